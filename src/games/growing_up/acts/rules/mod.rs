//! The rules of Growing Up's acts, and what their bots have in common.
#![deny(clippy::disallowed_methods)]

pub mod find_the_pair;
pub mod fix_the_picture;
pub mod glides;
pub mod snap;
pub mod take_the_king;
pub mod which_card_moved;

use crate::sim::act::Input;
use crate::sim::{Skill, Stream, TICKS_PER_SECOND};

/// How many different pictures the cards have.
pub const FACES: usize = 8;
/// No mistake counts until then.
const SAFE_TICKS: u32 = TICKS_PER_SECOND / 2;
/// The chance that a novice slips, for each thing that has to be kept in mind or told apart.
const SLIP: f32 = 0.07;

/// The numbers below `count`, in any order.
fn shuffled(count: usize, chance: &mut Stream) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..count).collect();
    chance.shuffle(&mut numbers);
    numbers
}

/// A bot's human limits: it takes time to think, and sometimes slips.
struct Wits {
    skill: Skill,
    chance: Stream,
    /// Ticks until it has made up its mind.
    thinking: Option<u32>,
}

impl Wits {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { skill, chance, thinking: None }
    }

    fn slips(&mut self, things: usize) -> bool {
        self.chance.between(0.0, 1.0) < SLIP * self.skill.aim_error * things as f32
    }

    /// Call it at every tick of a thought that takes a novice about `seconds`. It is true at the last.
    fn has_thought(&mut self, seconds: f32) -> bool {
        let left = self.thinking.unwrap_or_else(|| {
            let slowness = 0.4 + self.skill.aim_error * (0.6 + 0.35 * self.chance.wobble());
            (seconds * slowness * TICKS_PER_SECOND as f32) as u32
        });
        self.thinking = left.checked_sub(1);
        left == 0
    }

    /// Picks the `right` one of `count` targets, unless it slips over so many `things` and has to guess.
    fn pick(&mut self, right: usize, count: usize, things: usize) -> Input {
        let pick = if self.slips(things) { self.chance.below(count) } else { right };
        Input { pick: Some(pick), ..Input::default() }
    }
}
