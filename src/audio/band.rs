//! Plays what [`Timed`] asks for on the sound device's own clock, and says how far the game must move to keep up.

use quad_snd::{AudioContext, Playback};

use super::clock::SmoothClock;
use super::shelf::Shelf;
use super::timed::{self, Backing, Cue, Timed};
use crate::platform::{self, SoundJob, Tape};

/// If the game is further than this from the music, the music starts again from where the game is.
const MOST_APART: f64 = 0.02;
/// A cue that is later than this would mislead.
const LATEST_CUE: f64 = 0.02;
/// The cues must stand out over the tune.
const BACKING_LEVEL: f32 = 0.8;
/// A frame longer than this is a hitch.
const HITCH_SECONDS: f32 = 0.07;

#[derive(Clone, Copy)]
pub struct Gains {
    pub music: f32,
    pub effects: f32,
}

/// Two times on the device's clock, at the start of a frame.
#[derive(Clone, Copy)]
struct DeviceTimes {
    /// The soonest that a sound can be started.
    mixing: f64,
    /// That of the sound now reaching the player.
    heard: f64,
}

/// A backing that has been rendered.
struct Take {
    backing: Backing,
    tape: Tape,
    deck: Deck,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Deck {
    #[default]
    Stopped,
    /// The tape has been wound to what must be played at this time.
    Wound(f64),
    /// At this gain.
    Playing(f32),
}

#[derive(Default)]
pub struct Band {
    clock: SmoothClock,
    times: Option<DeviceTimes>,
    /// The device's time at the start of the tune, while the game is keeping time with it.
    origin: Option<f64>,
    /// Real seconds from the start of the tune to what the last frame showed.
    shown: f64,
    waits_for_hitches: bool,
    /// The game speed for which the takes were rendered.
    speed: f32,
    takes: Vec<Take>,
    rendering: Option<(Backing, SoundJob)>,
    started: Vec<(Cue, Playback)>,
}

impl Band {
    /// The seconds by which the music has moved on from the last frame, if there is any to keep time with.
    /// `offset` is the part of the output's delay that the device does not know of.
    pub fn listen(&mut self, now: f64, offset: f32) -> Option<f32> {
        self.times = platform::sound_clock().map(|clock| DeviceTimes {
            mixing: clock.time,
            heard: self.clock.read(clock.time, now) - clock.latency - f64::from(offset),
        });
        let heard = (self.times?.heard - self.origin? - self.shown) as f32;
        (heard < HITCH_SECONDS || !self.waits_for_hitches).then_some(heard)
    }

    pub fn is_rendering(&self) -> bool {
        self.rendering.is_some()
    }

    pub fn play(&mut self, timed: &Timed, gains: Gains, shelf: &mut Shelf, device: &AudioContext) {
        self.load(timed, device);
        self.waits_for_hitches = timed.waits_for_hitches;
        let is_heard = !timed.is_still && gains.music + gains.effects > 0.0;
        let Some(times) = self.times.filter(|_| is_heard) else { return self.stop(device) };
        let real = |time: f32| f64::from(time / timed.speed);
        self.shown = real(timed.now);
        let wanted = times.heard - self.shown;
        if self.origin.is_some_and(|origin| (origin - wanted).abs() > MOST_APART) {
            self.stop(device);
        }
        let origin = *self.origin.get_or_insert(wanted);
        let is_hushed = (real(timed.hush.start)..real(timed.hush.end)).contains(&(times.mixing - origin));
        for take in self.takes.iter_mut().filter(|take| timed.backings.contains(&take.backing)) {
            let is_wanted = !is_hushed && take.backing.layer < timed.layers;
            let gain = if is_wanted { BACKING_LEVEL * gains.music } else { 0.0 };
            take.play(origin + real(take.backing.beats[0]), times.mixing, gain, device);
        }

        let notice = |cue: &Cue| origin + real(cue.time) - times.mixing;
        for (cue, playback) in self.started.extract_if(.., |(cue, _)| !timed.cues.contains(cue)) {
            if notice(&cue) > 0.0 {
                playback.stop(device);
            }
        }
        for cue in
            timed.cues.iter().filter(|cue| (-LATEST_CUE..platform::SOUND_NOTICE).contains(&notice(cue)))
        {
            if let Some(sound) = shelf.ready(cue.sound)
                && self.started.iter().all(|(other, _)| other != cue)
            {
                self.started
                    .push((*cue, platform::play_at(sound, device, origin + real(cue.time), gains.effects)));
            }
        }
        // One a frame, so that no frame is long.
        let mut needed = timed.cues.iter().map(|cue| cue.sound).chain(timed.likely.iter().copied());
        if let Some(effect) = needed.find(|effect| shelf.find(*effect).is_none()) {
            shelf.make_now(effect, device);
        }
    }

    /// Falls silent, but keeps the tune.
    pub fn stop(&mut self, device: &AudioContext) {
        self.origin = None;
        for (_, playback) in self.started.drain(..) {
            playback.stop(device);
        }
        for take in &mut self.takes {
            if std::mem::take(&mut take.deck) != Deck::Stopped {
                take.tape.stop(device);
            }
        }
    }

    /// Falls silent, and frees the tune's memory.
    pub fn pack_up(&mut self, device: &AudioContext) {
        self.stop(device);
        self.rendering = None;
        for take in self.takes.drain(..) {
            take.tape.delete(device);
        }
    }

    /// Has the backings rendered one after another, and frees those that are no longer listed.
    fn load(&mut self, timed: &Timed, device: &AudioContext) {
        // Cues alone, as when the timing offset is being found, leave a paused game its tune.
        if timed.backings.is_empty() {
            return;
        }
        if std::mem::replace(&mut self.speed, timed.speed) != timed.speed {
            self.pack_up(device);
        }
        for take in self.takes.extract_if(.., |take| !timed.backings.contains(&take.backing)) {
            take.tape.stop(device);
            take.tape.delete(device);
        }
        let is_missing = |backing: &&Backing| self.takes.iter().all(|take| take.backing != **backing);
        let Some(next) = timed.backings.iter().find(is_missing) else { return self.rendering = None };
        match &mut self.rendering {
            Some((backing, job)) if backing == next => {
                if let Some(tape) = job.finish_tape(device) {
                    self.takes.push(Take { backing: next.clone(), tape, deck: Deck::Stopped });
                    self.rendering = None;
                    self.load(timed, device);
                }
            }
            _ => {
                self.rendering =
                    Some((next.clone(), SoundJob::start(timed::render_order, next.order(timed.speed))))
            }
        }
    }
}

impl Take {
    /// `origin` is when it begins, or began.
    fn play(&mut self, origin: f64, mixing: f64, gain: f32, device: &AudioContext) {
        if self.deck == Deck::Stopped && origin - mixing < Tape::WINDING_SECONDS + platform::SOUND_NOTICE {
            let start = origin.max(mixing + Tape::WINDING_SECONDS);
            self.tape.wind(device, start - origin);
            self.deck = Deck::Wound(start);
        }
        match self.deck {
            Deck::Wound(start) if start - mixing < platform::SOUND_NOTICE => {
                self.tape.play_at(device, start, gain)
            }
            Deck::Playing(before) if before != gain => self.tape.set_volume(device, gain),
            _ => return,
        }
        self.deck = Deck::Playing(gain);
    }
}
