//! The rules of the game's acts, in the field's units, and what they share.
#![deny(clippy::disallowed_methods)]

pub mod apple_grab;
pub mod count_them;
pub mod find_the_worm;
pub mod only_the_red;
pub mod spot_the_apple;
pub mod steering;
pub mod thread_them;

use crate::games::apples::bot::NOVICE_CONFUSION;
use crate::games::apples::rules::object::{Kind, Object, Posture};
use crate::sim::act::End;
use crate::sim::{Point, Skill, Stream};

/// A novice could follow nothing that was over in this many ticks.
const BLUR_TICKS: f32 = 8.0;
/// Nothing shows above this.
pub const TOP: f32 = -215.0;

/// How many apples are wanted, and how it is going.
#[derive(Clone, Copy)]
pub struct Quota {
    pub wanted: usize,
    pub got: usize,
    /// Those that have been neither got nor missed.
    to_come: usize,
    /// Whether something was taken that should have been left.
    pub is_spoilt: bool,
}

impl Quota {
    /// `spare` apples may be missed.
    fn new(wanted: usize, spare: usize) -> Self {
        Self { wanted, got: 0, to_come: wanted + spare, is_spoilt: false }
    }

    fn get(&mut self) {
        self.got += 1;
        self.to_come -= 1;
    }

    fn miss(&mut self) {
        self.to_come -= 1;
    }

    fn end(&self, merit: u32) -> Option<End> {
        if self.is_spoilt || self.got + self.to_come < self.wanted {
            return Some(End::Lost);
        }
        (self.got >= self.wanted).then_some(End::Won { merit })
    }
}

/// Upright, at `speed` units a second.
fn falling(id: usize, kind: Kind, Point { x, y }: Point, speed: f32) -> Object {
    let before = Posture { y, radians: 0.0 };
    Object { id: id as u8, kind, x, y, speed, radians: 0.0, spin: 0.0, appeared: 0, frozen: 0, before }
}

fn has_just_passed(object: &Object, y: f32) -> bool {
    object.before.y < y && object.y >= y
}

/// Whether a bot loses track of something that is over in `ticks`.
fn loses_track(skill: Skill, ticks: u32, nerves: &mut Stream) -> bool {
    let blur = BLUR_TICKS / ticks as f32;
    nerves.between(0.0, 1.0) < skill.aim_error * blur * blur
}

/// Whether a bot goes for something that is plainly wrong, as the game's own bot does for a carrot.
fn is_fooled(skill: Skill, nerves: &mut Stream) -> bool {
    let confusion = NOVICE_CONFUSION * skill.aim_error;
    nerves.between(0.0, 1.0) < confusion * confusion
}
