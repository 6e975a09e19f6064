//! One player's go at an act, against its time limit.

use super::rules::Terms;
use crate::play::act::{Billing, Control, Go, Script};
use crate::sim::act::{End, Input};
use crate::sim::{Skill, TICKS_PER_SECOND};

pub struct Turn {
    pub go: Box<dyn Go>,
    pub terms: Terms,
    ticks: u32,
    /// There is none if the player has turned time limits off.
    limit: Option<u32>,
    pub has_acted: bool,
}

impl Turn {
    /// `stretch` is the player's setting for time limits.
    pub fn new(billing: &Billing, script: &Script, terms: Terms, stretch: Option<u32>) -> Self {
        let stretch = if billing.control == Control::Pick { stretch } else { Some(1) };
        let limit = stretch.map(|stretch| stretch * billing.seconds * TICKS_PER_SECOND);
        Self { go: (script.start)(terms.level, terms.seed), terms, ticks: 0, limit, has_acted: false }
    }

    pub fn tick(&mut self, input: Input) {
        if self.end().is_none() {
            self.has_acted |= input != Input::default();
            self.go.tick(input);
            self.ticks += 1;
        }
    }

    /// A bot is no quicker for the act being so. `seed` decides its mistakes.
    pub fn bot_input(&mut self, skill: Skill, seed: u32) -> Input {
        let speed = self.terms.speed;
        let skill = Skill {
            reaction_ms: skill.reaction_ms * speed / 100,
            aim_error: skill.aim_error * speed as f32 / 100.0,
        };
        self.go.bot_input(skill, seed)
    }

    pub fn end(&self) -> Option<End> {
        self.go.end().or(self.limit.filter(|limit| self.ticks >= *limit).map(|_| End::Lost))
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// From 1 to 0.
    pub fn time_left(&self) -> f32 {
        self.limit.map_or(1.0, |limit| 1.0 - self.ticks as f32 / limit as f32)
    }
}
