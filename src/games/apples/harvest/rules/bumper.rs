//! The bumper crop: banked apples tickle the tree, until it sneezes and lets go of everything at once.

use crate::sim::TICKS_PER_SECOND;

/// The apples to bank for the first, and for each one after.
const FIRST: u32 = 90;
const LATER: u32 = 300;
/// In ticks: until the sneeze, and the longest that the slow motion then lasts.
pub const WIND_UP: u32 = 90;
pub const SLOW_MOTION: u32 = 7 * TICKS_PER_SECOND;
pub const SLOW_PACE: f32 = 0.16;

#[derive(Clone, Copy, Debug)]
pub struct Bumper {
    banked: u32,
    needed: u32,
    /// The ticks since one began, while it lasts.
    pub age: Option<u32>,
}

impl Bumper {
    pub fn new() -> Self {
        Self { banked: 0, needed: FIRST, age: None }
    }

    /// How much of the way to the next has been come.
    pub fn share(&self) -> f32 {
        (self.banked as f32 / self.needed as f32).min(1.0)
    }

    pub fn note_banked(&mut self, apples: u32) {
        self.banked += apples;
    }

    /// Says whether one has just begun.
    pub fn begin_if_due(&mut self) -> bool {
        let is_due = self.banked >= self.needed;
        if is_due {
            *self = Self { banked: 0, needed: LATER, age: Some(0) };
        }
        is_due
    }
}
