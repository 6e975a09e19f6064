//! Renders what [`Audio`] asks for, and plays it through quad-snd.

use quad_snd::{AudioContext, PlaySoundParams};

use super::band::{Band, Gains};
use super::shelf::Shelf;
use super::{Audio, Sound, render, score};
use crate::platform::{self, Drone, SoundJob};
use crate::sim::Limited;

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
    band: Band,
    shelf: Shelf,
    /// What is being rendered in the background.
    rendering: Option<(Sound, SoundJob)>,
    /// Effects yet to start, with the time that each has waited.
    due: Vec<(Sound, f32)>,
    /// The tune and the interlude that are playing, each with its gain.
    decks: [(Option<Sound>, f32); 2],
    effects_gain: f32,
    was_paused: bool,
}

impl Speaker {
    pub fn new() -> Self {
        Self {
            device: AudioContext::new(),
            drone: Drone::new(&TIMBRE, render::mono_wav),
            band: Band::default(),
            shelf: Shelf::default(),
            rendering: None,
            due: Vec::new(),
            decks: [(None, 0.0); 2],
            effects_gain: 0.0,
            was_paused: false,
        }
    }

    /// Call it as a frame begins, at `now`. `timing_offset` is the player's setting, in seconds.
    pub fn listen(&mut self, audio: &mut Audio, now: f64, timing_offset: f32) {
        audio.time_heard = self.band.listen(now, timing_offset);
    }

    /// Takes this frame's requests. Volumes are from 0 to 1.
    pub fn play(&mut self, audio: &mut Audio, music_volume: f32, effects_volume: f32, seconds: f32) {
        let effects = std::mem::take(&mut audio.effects);
        let tone = audio.tone.take();
        let timed = audio.timed.take();
        let is_hushed = std::mem::take(&mut audio.is_music_hushed);
        if !platform::sound_device_works() {
            return;
        }
        if audio.paused && !self.was_paused {
            self.due.clear();
            for effect in self.shelf.effects() {
                effect.stop(&self.device);
            }
        }
        self.was_paused = audio.paused;
        // Squared, since loudness is heard on a roughly logarithmic scale.
        self.play_effects(effects, effects_volume * effects_volume, seconds);
        let music_gain = music_volume * music_volume;
        match &timed {
            Some(timed) => {
                let gains = Gains { music: music_gain, effects: self.effects_gain };
                self.band.play(timed, gains, &mut self.shelf, &self.device)
            }
            None if audio.paused => self.band.stop(&self.device),
            None => self.band.pack_up(&self.device),
        }
        let gain = if audio.paused || is_hushed || timed.is_some() { 0.0 } else { music_gain };
        let interlude = audio.interlude.filter(|(_, is_due)| *is_due).map(|(tune, _)| tune);
        self.play_music(1, interlude, gain, seconds);
        self.play_music(0, audio.music, if self.decks[1].0.is_some() { 0.0 } else { gain }, seconds);
        self.drone.hold(&self.device, tone.map(|tone| (tone.hertz, tone.level * self.effects_gain)));
        self.render_ahead(audio);
        self.forget_oldest_tune(audio);
    }

    fn play_effects(&mut self, effects: Vec<Sound>, gain: f32, seconds: f32) {
        if gain != self.effects_gain {
            self.effects_gain = gain;
            for effect in self.shelf.effects() {
                effect.set_volume(&self.device, gain);
            }
        }
        for effect in effects.into_iter().filter(|_| gain > 0.0) {
            self.shelf.make_now(effect, &self.device);
            self.due.push((effect, 0.0));
        }
        for (effect, waited) in std::mem::take(&mut self.due) {
            if let Some(loaded) = self.shelf.ready(effect) {
                loaded.play(&self.device, PlaySoundParams { looped: false, volume: gain });
            } else if waited < STALE_SECONDS {
                self.due.push((effect, waited + seconds));
            }
        }
    }

    /// Fades the deck's old tune out before the new one starts.
    fn play_music(&mut self, deck: usize, wanted: Option<Sound>, gain: f32, seconds: f32) {
        let (playing, before) = self.decks[deck];
        let Some(tune) = playing.and_then(|tune| self.shelf.find(tune)) else {
            if let Some(tune) = wanted.and_then(|tune| self.shelf.ready(tune)) {
                tune.play(&self.device, PlaySoundParams { looped: true, volume: 0.0 });
                self.decks[deck] = (wanted, 0.0);
            }
            return;
        };
        let target = if playing == wanted { gain } else { 0.0 };
        let step = seconds / MUSIC_FADE_SECONDS;
        let faded = target.limited(before - step, before + step);
        if faded != before {
            tune.set_volume(&self.device, faded);
            self.decks[deck].1 = faded;
        } else if playing != wanted {
            tune.stop(&self.device);
            self.decks[deck].0 = None;
        }
    }

    /// Has the wanted tune made, then the effects that go with it, and then the interlude.
    fn render_ahead(&mut self, audio: &Audio) {
        let (music, interlude) = (audio.music.into_iter(), audio.interlude.map(|(tune, _)| tune));
        let mut wanted = music.clone().chain(music.flat_map(Sound::companions)).chain(interlude);
        let next = wanted.find(|sound| self.shelf.find(*sound).is_none());
        // There is one job at a time, and the band's is the more urgent.
        let Some(next) = next.filter(|_| !self.band.is_rendering()) else {
            return self.rendering = None;
        };
        match &mut self.rendering {
            Some((sound, job)) if *sound == next => {
                if let Some(loaded) = job.finish(&self.device) {
                    self.shelf.sounds.push((next, loaded));
                    self.rendering = None;
                }
            }
            _ => self.rendering = Some((next, SoundJob::start(render_order, next.order()))),
        }
    }

    fn forget_oldest_tune(&mut self, audio: &Audio) {
        let tunes = || self.shelf.sounds.iter().enumerate().filter(|(_, (sound, _))| sound.score.is_tune());
        let in_use = [self.decks[0].0, self.decks[1].0, audio.music, audio.interlude.map(|(tune, _)| tune)];
        let idle = tunes().find(|(_, (tune, _))| !in_use.contains(&Some(*tune)));
        if let Some((index, _)) = idle.filter(|_| tunes().count() > TUNES_KEPT) {
            self.shelf.sounds.remove(index).1.delete(&self.device);
        }
    }
}

pub(super) fn render_order(order: &[u8]) -> Vec<u8> {
    let (score, semitones) = score::read_order(order);
    render::wav(&score, semitones)
}
