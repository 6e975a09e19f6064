//! Lays out orbs, debris and power-ups from the seed, a stretch at a time.
//!
//! It is fair by construction: a line that the ship can fly is drawn first, orbs go on it, and
//! debris keeps clear of it.

use std::f32::consts::{SQRT_2, TAU};

use super::Power;
use super::debris::{Debris, Square};
use super::tunnel::{self, by_difficulty};
use super::zone::{Content, Pattern};
use crate::sim::{Purpose, Stream};

/// Where the first stretch begins. Nothing before its end can hurt.
const START: f32 = 500.0;
const STRETCH: f32 = 620.0;
/// Each orb's share of the way along a stretch.
const TRAIL_SHARES: [f32; 5] = [0.52, 0.6, 0.68, 0.76, 0.84];
/// Each orb's share of the way out to [`TRAIL_STRAY`].
const TRAIL_SWINGS: [f32; 5] = [0.7, 0.95, 1.0, 0.85, 0.5];
const TRAIL_STRAY: f32 = 0.56;
/// How far the line strays from the middle, as a share of the way to a wave.
const STRAY: [f32; 2] = [0.12, 0.42];
/// Between the line and the circle that a square sweeps, at the start and at the hardest.
const CLEARANCE: [f32; 2] = [84.0, 10.0];
const STRETCHES_TO_A_POWER: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub x: f32,
    pub y: f32,
    /// An orb has none.
    pub power: Option<Power>,
}

#[derive(Clone, Debug)]
pub struct Course {
    pub pickups: Vec<Pickup>,
    pub debris: Vec<Debris>,
    content: &'static Content,
    chance: Stream,
    stretches: u32,
    /// Where the line ends so far, from -1 at the ceiling to 1 at the floor.
    stray: f32,
}

fn height(stray: f32, x: f32) -> f32 {
    tunnel::middle(x) + stray * tunnel::half_width(x)
}

impl Course {
    pub fn new(content: &'static Content, seed: u32) -> Self {
        let chance = Stream::new(seed, Purpose::Course);
        Self { pickups: Vec::new(), debris: Vec::new(), content, chance, stretches: 0, stray: 0.0 }
    }

    /// Makes sure that all between these two places is laid out, and forgets what lies behind.
    pub fn cover(&mut self, behind: f32, ahead: f32) {
        while self.end() < ahead {
            self.lay_stretch();
        }
        self.pickups.retain(|pickup| pickup.x > behind);
        self.debris.retain(|debris| debris.met.x > behind);
    }

    fn end(&self) -> f32 {
        START + STRETCH * self.stretches as f32
    }

    fn lay_stretch(&mut self) {
        let start = self.end();
        let from = self.stray;
        self.stretches += 1;
        let end = self.end();
        let pattern = *self.chance.pick(self.content.zone(tunnel::zone_number(end)).patterns);
        let crosses = pattern == Pattern::Slalom || self.chance.below(2) == 0;
        let side = if self.stretches == 1 { *self.chance.pick(&[-1.0, 1.0]) } else { from.signum() };
        self.stray = if crosses { -side } else { side } * self.chance.between(STRAY[0], STRAY[1]);

        // The trail swings out towards a wave before it leads into the gap, so energy has its risk.
        for (orb, (share, swing)) in TRAIL_SHARES.into_iter().zip(TRAIL_SWINGS).enumerate() {
            let x = start + share * STRETCH;
            let stray = self.stray + swing * (TRAIL_STRAY * self.stray.signum() - self.stray);
            let has_power = orb == TRAIL_SHARES.len() / 2 && self.stretches % STRETCHES_TO_A_POWER == 6;
            let power = has_power.then(|| *self.chance.pick(&Power::ALL));
            self.pickups.push(Pickup { x, y: height(stray, x), power });
        }
        self.lay_debris(pattern, end);
    }

    fn lay_debris(&mut self, pattern: Pattern, x: f32) {
        let inward = -self.stray.signum();
        match pattern {
            Pattern::Lone => self.place(x, inward, 0.0, [36.0, 48.0], 0.0),
            Pattern::Gate => {
                self.place(x, inward, 0.0, [42.0, 54.0], 0.0);
                self.place(x, -inward, 0.0, [30.0, 36.0], 0.0);
            }
            Pattern::Slalom => self.place(x, inward, 0.0, [58.0, 68.0], 0.0),
            Pattern::Drifter => self.place(x, inward, 0.0, [40.0, 50.0], 130.0),
            Pattern::Swarm => {
                for rank in [0.0, 1.0, 2.0] {
                    self.place(x - 45.0 * rank, inward, 76.0 * rank, [26.0, 31.0], 0.0);
                }
                self.place(x + 20.0, -inward, 0.0, [26.0, 31.0], 0.0);
            }
        }
    }

    /// Puts a square to one `side` of the line's end, `further` off than it must be.
    fn place(&mut self, x: f32, side: f32, further: f32, [least, most]: [f32; 2], swing: f32) {
        let half = self.chance.between(least, most);
        let y = height(self.stray, x) + side * (by_difficulty(CLEARANCE, x) + half * SQRT_2 + further);
        let met = Square { x, y, half, radians: self.chance.between(0.0, TAU) };
        let spin = self.chance.between(0.002, 0.005) * self.chance.pick(&[-1.0, 1.0]);
        // One that is mostly beyond a wave would only be clutter.
        if (y - tunnel::middle(x)).abs() < tunnel::half_width(x) {
            self.debris.push(Debris { met, spin, swing: side * swing, nearest: f32::MAX });
        }
    }
}
