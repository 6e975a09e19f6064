//! The sounds that have been rendered, ready to play.

use quad_snd::AudioContext;

use super::{Sound, render};
use crate::platform;

#[derive(Default)]
pub struct Shelf {
    /// Oldest first.
    pub sounds: Vec<(Sound, quad_snd::Sound)>,
}

impl Shelf {
    pub fn find(&self, sound: Sound) -> Option<&quad_snd::Sound> {
        self.sounds.iter().find(|(other, _)| *other == sound).map(|(_, loaded)| loaded)
    }

    pub fn ready(&self, sound: Sound) -> Option<&quad_snd::Sound> {
        self.find(sound).filter(|loaded| platform::is_decoded(loaded) && platform::is_audible())
    }

    pub fn effects(&self) -> impl Iterator<Item = &quad_snd::Sound> {
        self.sounds.iter().filter(|(sound, _)| !sound.score.is_tune()).map(|(_, loaded)| loaded)
    }

    /// For an effect that cannot wait its turn in the background.
    pub fn make_now(&mut self, effect: Sound, device: &AudioContext) {
        if self.find(effect).is_none() {
            let wav = render::wav(effect.score, effect.semitones);
            self.sounds.push((effect, quad_snd::Sound::load(device, &wav)));
        }
    }
}
