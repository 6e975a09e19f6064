//! Renders what [`Audio`] asks for, and plays it through quad-snd.

use quad_snd::{AudioContext, PlaySoundParams};

use super::render::{Render, mono_wav};
use super::{Audio, Sound};
use crate::platform::{self, Drone};

/// Seconds of sound rendered in the background for each second that passes.
const RENDER_SPEED: f32 = 40.0;
const MUSIC_FADE_SECONDS: f32 = 0.2;
/// A decoded minute takes about 21 MB, so keep only the tune playing and the one before.
const TUNES_KEPT: usize = 2;
/// An effect that has waited this long for the browser to decode it would come too late.
const STALE_SECONDS: f32 = 0.3;

/// The tone's harmonics. A phone's speaker has little below 300 Hz, so it needs the upper ones.
const TIMBRE: [f32; 4] = [0.62, 0.28, 0.13, 0.05];

pub struct Speaker {
    device: AudioContext,
    drone: Drone,
    /// Oldest first.
    rendered: Vec<(Sound, quad_snd::Sound)>,
    rendering: Option<Render>,
    /// Effects yet to start, with the time that each has waited.
    due: Vec<(Sound, f32)>,
    playing: Option<Sound>,
    music_gain: f32,
    effects_gain: f32,
    was_paused: bool,
}

impl Speaker {
    pub fn new() -> Self {
        Self {
            device: AudioContext::new(),
            drone: Drone::new(&TIMBRE, mono_wav),
            rendered: Vec::new(),
            rendering: None,
            due: Vec::new(),
            playing: None,
            music_gain: 0.0,
            effects_gain: 0.0,
            was_paused: false,
        }
    }

    /// Takes this frame's requests. Volumes are from 0 to 1.
    pub fn play(&mut self, audio: &mut Audio, music_volume: f32, effects_volume: f32, seconds: f32) {
        let (effects, tone) = (std::mem::take(&mut audio.effects), audio.tone.take());
        if !platform::sound_device_works() {
            return;
        }
        if audio.paused && !self.was_paused {
            self.due.clear();
            self.effects().for_each(|effect| effect.stop(&self.device));
        }
        self.was_paused = audio.paused;
        // Squared, since loudness is heard on a roughly logarithmic scale.
        self.play_effects(effects, effects_volume * effects_volume, seconds);
        self.play_music(audio.music, if audio.paused { 0.0 } else { music_volume * music_volume }, seconds);
        self.drone.hold(&self.device, tone.map(|tone| (tone.hertz, tone.level * self.effects_gain)));
        self.render_ahead(audio.music, seconds);
    }

    fn find(&self, sound: Sound) -> Option<&quad_snd::Sound> {
        self.rendered.iter().find(|(other, _)| *other == sound).map(|(_, loaded)| loaded)
    }

    fn ready(&self, sound: Sound) -> Option<&quad_snd::Sound> {
        self.find(sound).filter(|loaded| platform::is_decoded(loaded))
    }

    fn effects(&self) -> impl Iterator<Item = &quad_snd::Sound> {
        self.rendered.iter().filter(|(sound, _)| !sound.score.is_tune()).map(|(_, loaded)| loaded)
    }

    fn play_effects(&mut self, effects: Vec<Sound>, gain: f32, seconds: f32) {
        if gain != self.effects_gain {
            self.effects_gain = gain;
            self.effects().for_each(|effect| effect.set_volume(&self.device, gain));
        }
        for effect in effects.into_iter().filter(|_| gain > 0.0) {
            if self.find(effect).is_none() {
                self.finish(Render::new(effect), f32::MAX);
            }
            self.due.push((effect, 0.0));
        }
        for (effect, waited) in std::mem::take(&mut self.due) {
            if let Some(loaded) = self.ready(effect) {
                loaded.play(&self.device, PlaySoundParams { looped: false, volume: gain });
            } else if waited < STALE_SECONDS {
                self.due.push((effect, waited + seconds));
            }
        }
    }

    /// Fades the old tune out before the new one starts.
    fn play_music(&mut self, wanted: Option<Sound>, gain: f32, seconds: f32) {
        let Some(tune) = self.playing.and_then(|tune| self.find(tune)) else {
            if let Some(tune) = wanted.and_then(|tune| self.ready(tune)) {
                tune.play(&self.device, PlaySoundParams { looped: true, volume: 0.0 });
                (self.playing, self.music_gain) = (wanted, 0.0);
            }
            return;
        };
        let target = if self.playing == wanted { gain } else { 0.0 };
        let step = seconds / MUSIC_FADE_SECONDS;
        let faded = target.clamp(self.music_gain - step, self.music_gain + step);
        if faded != self.music_gain {
            tune.set_volume(&self.device, faded);
            self.music_gain = faded;
        } else if self.playing != wanted {
            tune.stop(&self.device);
            self.playing = None;
        }
    }

    /// Works on the wanted tune, and then on the effects that go with it.
    fn render_ahead(&mut self, music: Option<Sound>, seconds: f32) {
        let mut wanted = music.into_iter().chain(music.into_iter().flat_map(Sound::companions));
        let Some(next) = wanted.find(|sound| self.find(*sound).is_none()) else {
            self.rendering = None;
            return;
        };
        let render =
            self.rendering.take().filter(|render| render.sound == next).unwrap_or_else(|| Render::new(next));
        self.rendering = self.finish(render, RENDER_SPEED * seconds);
    }

    /// Advances a render and loads the result, or hands the render back if there is more to do.
    fn finish(&mut self, mut render: Render, seconds: f32) -> Option<Render> {
        let sound = render.sound;
        let Some(wav) = render.advance(seconds) else { return Some(render) };
        let loaded = quad_snd::Sound::load(&self.device, wav);
        let is_tune = |(sound, _): &(Sound, quad_snd::Sound)| sound.score.is_tune();
        if sound.score.is_tune() && self.rendered.iter().filter(|entry| is_tune(entry)).count() >= TUNES_KEPT
        {
            let idle = self.rendered.iter().position(|entry| is_tune(entry) && Some(entry.0) != self.playing);
            idle.into_iter().for_each(|index| self.rendered.remove(index).1.delete(&self.device));
        }
        self.rendered.push((sound, loaded));
        None
    }
}
