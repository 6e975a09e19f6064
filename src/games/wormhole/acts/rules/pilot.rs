//! The bot for every act that is flown. Like the game's own, it sees late, allows for what it has pressed since, and misjudges.

use std::collections::VecDeque;

use crate::sim::act::{Act, ActBot, Input};
use crate::sim::{Reaction, Skill, Stream};

/// The standard deviation of a novice's judgement: of a place in units, or of a speed in units a second.
const NOVICE_ERROR: f32 = 30.0;
/// Ticks between one misjudgement and the next.
const GLANCE_TICKS: u32 = 40;

/// An act in which all moves steadily, so that a pilot can reckon where things have got to.
pub trait Flown: Act + Clone {
    /// What to press, going only by what is on screen.
    fn choose(&self, misjudgement: f32) -> Input;
}

pub struct Pilot<A> {
    reaction: Reaction<A>,
    /// What it has pressed since the moment that it is seeing.
    pressed: VecDeque<Input>,
    /// Ticks between decisions: no finger changes keys sixty times a second.
    pace: u32,
    error: f32,
    misjudgement: f32,
    nerves: Stream,
    ticks: u32,
}

impl<A: Flown> Pilot<A> {
    fn reckon(&self, mut seen: A) -> A {
        for input in &self.pressed {
            if seen.end().is_none() {
                seen.tick(*input, &mut Vec::new());
            }
        }
        seen
    }
}

impl<A: Flown> ActBot<A> for Pilot<A> {
    fn new(skill: Skill, nerves: Stream) -> Self {
        Self {
            reaction: Reaction::new(skill),
            pressed: VecDeque::new(),
            pace: 2 + skill.reaction_ticks() / 5,
            error: NOVICE_ERROR * skill.aim_error,
            misjudgement: 0.0,
            nerves,
            ticks: 0,
        }
    }

    fn input(&mut self, act: &A) -> Input {
        if self.ticks.is_multiple_of(GLANCE_TICKS) {
            self.misjudgement = self.error * self.nerves.wobble();
        }
        self.ticks += 1;
        let input = match self.reaction.notice(act.clone()) {
            Some(seen) if self.ticks.is_multiple_of(self.pace) => self.reckon(seen).choose(self.misjudgement),
            _ => self.pressed.back().copied().unwrap_or_default(),
        };
        self.pressed.push_back(input);
        if self.pressed.len() > self.reaction.ticks() as usize {
            self.pressed.pop_front();
        }
        input
    }
}
