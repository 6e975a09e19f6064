//! Gate race: each tap dashes at the next gate, which opens and shuts. A shut one costs a life, and time.

use super::won_with;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Limited, Reaction, Skill, Stream, TICK};

pub const GATES: usize = 4;
pub const LIVES: u32 = 2;
/// For how long a gate is wide enough, and between what its whole round takes.
const OPEN_SECONDS: [f32; 3] = [0.56, 0.43, 0.3];
const ROUND_SECONDS: [f32; 2] = [1.15, 1.5];
/// From quite shut to quite open.
const SLIDE_SECONDS: f32 = 0.4;
/// For how long taps are ignored after each.
pub const DASH_SECONDS: f32 = 0.2;
const DAZE_SECONDS: f32 = 0.6;
/// A bump this early costs no life.
const SAFE_SECONDS: f32 = 0.5;

pub enum Event {
    Dashed,
    Bumped,
}

#[derive(Clone, Copy)]
struct Gate {
    round: f32,
    /// A time at which it is at its widest.
    widest: f32,
}

impl Gate {
    fn until_widest(&self, now: f32) -> f32 {
        (self.widest - now).rem_euclid(self.round)
    }
}

pub struct GateRace {
    pub passed: usize,
    pub lives: u32,
    gates: [Gate; GATES],
    open_seconds: f32,
    seconds: f32,
    /// When the next tap will count.
    ready_at: f32,
}

impl GateRace {
    /// From 0 to 1.
    pub fn opening(&self, gate: usize) -> f32 {
        let gate = self.gates[gate];
        let until = gate.until_widest(self.seconds);
        let to_spare = self.open_seconds / 2.0 - until.min(gate.round - until);
        (0.5 + to_spare / SLIDE_SECONDS).limited(0.0, 1.0)
    }

    pub fn is_open(&self, gate: usize) -> bool {
        self.opening(gate) >= 0.5
    }

    pub fn is_ready(&self) -> bool {
        self.seconds >= self.ready_at
    }
}

impl Act for GateRace {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let mut gates = [(); GATES].map(|()| {
            let round = chance.between(ROUND_SECONDS[0], ROUND_SECONDS[1]);
            Gate { round, widest: chance.between(0.0, round) }
        });
        // The first frame shows one gate shut and one open.
        gates[0].widest = gates[0].round * chance.between(0.5, 0.6);
        gates[1].widest = 0.0;
        let open_seconds = level.pick(OPEN_SECONDS);
        Self { passed: 0, lives: LIVES, gates, open_seconds, seconds: 0.0, ready_at: 0.0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.seconds += TICK;
        if !input.is_pressed || !self.is_ready() {
            return;
        }
        if self.is_open(self.passed) {
            self.passed += 1;
            self.ready_at = self.seconds + DASH_SECONDS;
            events.push(Event::Dashed);
        } else {
            self.lives -= u32::from(self.seconds > SAFE_SECONDS);
            self.ready_at = self.seconds + DAZE_SECONDS;
            events.push(Event::Bumped);
        }
    }

    fn end(&self) -> Option<End> {
        if self.lives == 0 {
            return Some(End::Lost);
        }
        (self.passed == GATES).then(|| won_with(self.seconds))
    }
}

/// Once it sees that its last go is over, it times the next for when the gate will be widest.
pub struct Racer {
    /// Whether the ship is ready.
    reaction: Reaction<bool>,
    skill: Skill,
    nerves: Stream,
    plan: Option<f32>,
    has_tapped: bool,
}

impl ActBot<GateRace> for Racer {
    fn new(skill: Skill, nerves: Stream) -> Self {
        Self { reaction: Reaction::new(skill), skill, nerves, plan: None, has_tapped: false }
    }

    fn input(&mut self, act: &GateRace) -> Input {
        /// The standard deviation of a novice's timing, in seconds.
        const NOVICE_ERROR: f32 = 0.2;
        let looks_ready = self.reaction.notice(act.is_ready()) == Some(true);
        self.has_tapped &= looks_ready;
        if looks_ready && !self.has_tapped && self.plan.is_none() {
            let slip = NOVICE_ERROR * self.skill.aim_error * self.nerves.wobble();
            self.plan = Some(act.seconds + act.gates[act.passed].until_widest(act.seconds) + slip);
        }
        let is_pressed = self.plan.take_if(|time| act.seconds >= *time).is_some();
        self.has_tapped |= is_pressed;
        Input { is_pressed, ..Input::default() }
    }
}
