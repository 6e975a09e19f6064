//! Stand-in players with human limits, for the demos and the balance tests.

use std::collections::VecDeque;

use super::{Rules, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub reaction_ms: u32,
    /// How far off the bot's aim is, as a share of a novice's error.
    pub aim_error: f32,
}

impl Skill {
    #[cfg(test)]
    pub const NOVICE: Self = Self { reaction_ms: 450, aim_error: 1.0 };
    pub const AVERAGE: Self = Self { reaction_ms: 300, aim_error: 0.5 };
    pub const EXPERT: Self = Self { reaction_ms: 180, aim_error: 0.2 };

    pub fn reaction_ticks(&self) -> u32 {
        (self.reaction_ms * TICKS_PER_SECOND).div_ceil(1000)
    }
}

pub trait Bot<R: Rules> {
    fn new(skill: Skill, seed: u32) -> Self;
    /// Called once before every tick. A bot may read only what the screen shows.
    fn act(&mut self, rules: &R) -> Option<R::Command>;
}

/// The lag between a thing being on screen and a player knowing of it.
pub struct Reaction<Sight> {
    ticks: u32,
    unnoticed: VecDeque<Sight>,
}

impl<Sight> Reaction<Sight> {
    pub fn new(skill: Skill) -> Self {
        Self { ticks: skill.reaction_ticks(), unnoticed: VecDeque::new() }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Takes this tick's sight, and gives back the one from a reaction time ago.
    pub fn notice(&mut self, now: Sight) -> Option<Sight> {
        self.unnoticed.push_back(now);
        if self.unnoticed.len() > self.ticks as usize { self.unnoticed.pop_front() } else { None }
    }
}
