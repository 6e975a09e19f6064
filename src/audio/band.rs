//! Plays what [`Timed`] asks for on the sound device's own clock, and says how far the game must move to keep up.

use quad_snd::{AudioContext, Playback};

use super::clock::SmoothClock;
use super::shelf::Shelf;
use super::timed::{self, Backing, Cue, Timed};
use super::{render, score};
use crate::platform::{self, SoundJob, Tape};

/// If the game is further than this from the music, the music starts again from where the game is.
const MOST_APART: f64 = 0.02;
/// A cue that is later than this would mislead.
const LATEST_CUE: f64 = 0.02;
/// The cues must stand out over the tune.
const BACKING_LEVEL: f32 = 0.8;
const HUSH_FADE_SECONDS: f32 = 0.05;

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

struct Tune {
    backing: Backing,
    speed: f32,
    state: TuneState,
}

enum TuneState {
    Rendering(SoundJob),
    Ready(Tape),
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
    tune: Option<Tune>,
    deck: Deck,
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
        Some((self.times?.heard - self.origin? - self.shown) as f32)
    }

    pub fn is_rendering(&self) -> bool {
        matches!(self.tune, Some(Tune { state: TuneState::Rendering(_), .. }))
    }

    pub fn play(
        &mut self,
        timed: &Timed,
        gains: Gains,
        seconds: f32,
        shelf: &mut Shelf,
        device: &AudioContext,
    ) {
        self.load(timed, device);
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
        if timed.backing.is_some() {
            self.play_backing(
                origin,
                times.mixing,
                if is_hushed { 0.0 } else { BACKING_LEVEL * gains.music },
                seconds,
                device,
            );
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
        if let Some(Tune { state: TuneState::Ready(tape), .. }) = &self.tune
            && std::mem::take(&mut self.deck) != Deck::Stopped
        {
            tape.stop(device);
        }
    }

    /// Falls silent, and frees the tune's memory.
    pub fn pack_up(&mut self, device: &AudioContext) {
        self.stop(device);
        if let Some(Tune { state: TuneState::Ready(tape), .. }) = self.tune.take() {
            tape.delete(device);
        }
    }

    fn load(&mut self, timed: &Timed, device: &AudioContext) {
        let Some(backing) = &timed.backing else { return };
        match &mut self.tune {
            Some(tune) if tune.backing == *backing && tune.speed == timed.speed => {
                if let TuneState::Rendering(job) = &mut tune.state
                    && let Some(tape) = job.finish_tape(device)
                {
                    tune.state = TuneState::Ready(tape);
                }
            }
            _ => {
                self.pack_up(device);
                let state = TuneState::Rendering(SoundJob::start(render_order, backing.order(timed.speed)));
                self.tune = Some(Tune { backing: backing.clone(), speed: timed.speed, state });
            }
        }
    }

    fn play_backing(&mut self, origin: f64, mixing: f64, gain: f32, seconds: f32, device: &AudioContext) {
        let Some(Tune { state: TuneState::Ready(tape), .. }) = &mut self.tune else { return };
        if self.deck == Deck::Stopped && origin - mixing < Tape::WINDING_SECONDS + platform::SOUND_NOTICE {
            let start = origin.max(mixing + Tape::WINDING_SECONDS);
            tape.wind(device, start - origin);
            self.deck = Deck::Wound(start);
        }
        match self.deck {
            Deck::Wound(start) if start - mixing < platform::SOUND_NOTICE => {
                tape.play_at(device, start, gain);
                self.deck = Deck::Playing(gain);
            }
            Deck::Playing(before) if before != gain => {
                let step = seconds / HUSH_FADE_SECONDS * before.max(gain);
                let faded = gain.clamp(before - step, before + step);
                tape.set_volume(device, faded);
                self.deck = Deck::Playing(faded);
            }
            _ => {}
        }
    }
}

pub(super) fn render_order(order: &[u8]) -> Vec<u8> {
    let (beats, tune) = timed::read_order(order);
    render::paced_wav(&score::read_order(tune).0, &beats)
}
