//! A player who sees the right moment coming, and is a little early or late.

use crate::games::striker::bot::NOVICE_ERROR_TICKS;
use crate::sim::act::{Act, ActBot, Input};
use crate::sim::{Reaction, Skill, Stream};

/// How often a novice strikes at something that should be left alone.
const NOVICE_SLIPS: f32 = 0.04;

/// A moment to press, or one that only looks like it.
#[derive(Clone, Copy)]
pub struct Opening {
    pub tick: u32,
    pub is_trap: bool,
}

impl Opening {
    pub fn at(tick: u32) -> Self {
        Self { tick, is_trap: false }
    }
}

pub trait Timed: Act {
    /// Those that can be foreseen from the steady motion on screen, in order.
    fn openings(&self) -> Vec<Opening>;
}

/// The errors of one player.
pub struct Nerves {
    aim_error: f32,
    chance: Stream,
}

impl Nerves {
    pub fn new(skill: Skill, chance: Stream) -> Self {
        Self { aim_error: skill.aim_error, chance }
    }

    /// What comes of meaning to take this many ticks.
    pub fn blur(&mut self, ticks: u32) -> u32 {
        let error = NOVICE_ERROR_TICKS * self.aim_error * self.chance.wobble();
        (ticks as f32 + error).round().max(1.0) as u32
    }

    fn slips(&mut self) -> bool {
        self.chance.between(0.0, 1.0) < NOVICE_SLIPS * self.aim_error
    }
}

pub struct TimingBot {
    reaction: Reaction<Vec<Opening>>,
    nerves: Nerves,
    ticks: u32,
    /// The tick of the last opening that it has made up its mind about.
    considered: u32,
    press_at: Option<u32>,
}

impl TimingBot {
    fn plan(&mut self, openings: &[Opening]) -> Option<u32> {
        let next = openings.iter().find(|opening| opening.tick > self.considered.max(self.ticks))?;
        self.considered = next.tick;
        (!next.is_trap || self.nerves.slips()).then(|| self.nerves.blur(next.tick))
    }
}

impl<A: Timed> ActBot<A> for TimingBot {
    fn new(skill: Skill, chance: Stream) -> Self {
        let nerves = Nerves::new(skill, chance);
        Self { reaction: Reaction::new(skill), nerves, ticks: 0, considered: 0, press_at: None }
    }

    fn input(&mut self, act: &A) -> Input {
        let openings = self.reaction.notice(act.openings()).unwrap_or_default();
        self.press_at = self.press_at.or_else(|| self.plan(&openings));
        let is_pressed = self.press_at.take_if(|tick| *tick <= self.ticks).is_some();
        self.ticks += 1;
        Input { is_pressed, ..Input::default() }
    }
}
