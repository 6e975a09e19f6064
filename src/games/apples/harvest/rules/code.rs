//! Harvest's commands as numbers. The finger's places are few enough that each move is two bytes of a recording.

use super::Command;
use super::thing::{HEIGHT, WIDTH, within_bounds};
use crate::sim::{Code, Counted, Point, point};

/// Between two places that the finger can be at.
const PITCH: f32 = 12.5;
const COLUMNS: u32 = (WIDTH / PITCH) as u32 + 1;
const ROWS: u32 = (HEIGHT / PITCH) as u32 + 1;
/// A moving finger is reported once in this many ticks.
pub const SAMPLE_TICKS: u32 = 3;

/// One of those places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot(u32);

impl Spot {
    pub fn nearest(at: Point) -> Self {
        let step = |length: f32, steps: u32| ((length / PITCH).round() as u32).min(steps - 1);
        Self(step(at.y, ROWS) * COLUMNS + step(at.x, COLUMNS))
    }

    pub fn point(self) -> Point {
        within_bounds(point((self.0 % COLUMNS) as f32, (self.0 / COLUMNS) as f32) * PITCH)
    }
}

impl Counted for Command {
    const COUNT: u32 = 1 + COLUMNS * ROWS;
}

impl Code for Command {
    fn code(&self) -> u32 {
        match self {
            Self::LetGo => 0,
            Self::Finger(spot) => 1 + spot.0,
        }
    }

    fn from_code(code: u32) -> Option<Self> {
        (code < Self::COUNT).then(|| code.checked_sub(1).map_or(Self::LetGo, |spot| Self::Finger(Spot(spot))))
    }
}
