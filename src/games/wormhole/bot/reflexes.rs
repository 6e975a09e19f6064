//! The human limits of a pilot in either mode: late eyes, slow fingers and an aim that wanders.

use std::collections::VecDeque;

use crate::games::wormhole::rules::Thrust;
use crate::sim::{Purpose, Reaction, Skill, Stream};

/// The standard deviation of a novice's aim, in units.
const NOVICE_ERROR: f32 = 30.0;
/// Ticks between one misjudgement and the next.
const GLANCE_TICKS: u32 = 40;

pub struct Reflexes<Rules> {
    /// What it has pressed since the moment that it is seeing.
    pub pressed: VecDeque<Thrust>,
    /// Ticks between decisions: no finger changes keys sixty times a second.
    pub pace: u32,
    /// The standard deviation of its misjudgements.
    pub error: f32,
    pub misjudgement: f32,
    reaction: Reaction<Rules>,
    nerves: Stream,
    ticks: u32,
}

impl<Rules: Clone> Reflexes<Rules> {
    pub fn new(skill: Skill, seed: u32) -> Self {
        Self {
            pressed: VecDeque::new(),
            pace: 2 + skill.reaction_ticks() / 5,
            error: NOVICE_ERROR * skill.aim_error,
            misjudgement: 0.0,
            reaction: Reaction::new(skill),
            nerves: Stream::new(seed, Purpose::Bot),
            ticks: 0,
        }
    }

    /// Call it at every tick. When it is time for a decision, it gives what the pilot is seeing.
    pub fn watch(&mut self, now: &Rules) -> Option<Rules> {
        self.ticks += 1;
        if self.ticks.is_multiple_of(GLANCE_TICKS) {
            self.misjudgement = self.error * self.nerves.wobble();
        }
        self.reaction.notice(now.clone()).filter(|_| self.ticks.is_multiple_of(self.pace))
    }

    /// Call it at every tick too. It gives a command if the decision differs from what is `held`.
    pub fn press(&mut self, decision: Option<Thrust>, held: Thrust) -> Option<Thrust> {
        self.pressed.push_back(decision.unwrap_or(held));
        if self.pressed.len() > self.reaction.ticks() as usize {
            self.pressed.pop_front();
        }
        decision.filter(|thrust| *thrust != held)
    }
}
