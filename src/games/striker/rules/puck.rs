//! The puck on its rail, and what each height is worth. Heights are in rails: the bell is at 1.
#![deny(clippy::disallowed_methods)]

use crate::sim::{Limited, TICK};

/// The heights from which 1, 2, 3, 4 and 5 points are given. The tower is painted from these.
pub const BANDS: [f32; 5] = [0.125, 0.25, 0.5, 0.75, 1.0];
pub const BELL_POINTS: u32 = BANDS.len() as u32;
/// Pegs are spaced evenly up the rail, and each sounds a note as the puck passes.
pub const PEGS: u32 = 13;

/// Rails a second, each second.
const GRAVITY: f32 = 2.7;
/// The rail's drag against the motion, in rails a second, each second.
const FRICTION: f32 = 0.25;
/// Rails a second with which the bell throws the puck back.
const REBOUND: f32 = 0.45;

pub fn points(height: f32) -> u32 {
    BANDS.iter().filter(|band| height >= **band).count() as u32
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Puck {
    pub height: f32,
    /// The height a tick ago, for drawing between ticks.
    pub was: f32,
    /// The highest that it has been in this flight.
    pub peak: f32,
    /// Rails a second, upwards.
    speed: f32,
}

impl Puck {
    /// A puck leaving the lever. A `force` of 1 just reaches the bell.
    pub fn launched(force: f32) -> Self {
        Self { speed: force * (2.0 * (GRAVITY + FRICTION)).sqrt(), ..Self::default() }
    }

    pub fn is_rising(&self) -> bool {
        self.speed > 0.0
    }

    pub fn pegs_below(&self) -> u32 {
        (self.height * (PEGS + 1) as f32).min(PEGS as f32) as u32
    }

    pub fn tick(&mut self) {
        let before = self.speed;
        self.speed -= TICK * if self.is_rising() { GRAVITY + FRICTION } else { GRAVITY - FRICTION };
        self.was = self.height;
        self.height = (self.height + TICK * (before + self.speed) / 2.0).limited(0.0, 1.0);
        self.peak = self.peak.max(self.height);
        if self.height == 1.0 {
            self.speed = -REBOUND;
        }
    }

    /// Stays where it is for a tick.
    pub fn hold(&mut self) {
        self.was = self.height;
    }
}
