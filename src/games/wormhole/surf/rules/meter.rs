//! The multiplier, and the meter that fills towards its next step.

use crate::sim::TICK;

/// Here the ship breaks out of the wormhole.
pub const TOP: u32 = 6;
/// What it comes back with.
const ON_RETURN: u32 = 3;

/// The seconds that each step takes, with the hull against the wave.
const STEP_SECONDS: [f32; TOP as usize - 1] = [1.1, 2.0, 3.5, 5.5, 8.0];
/// The closeness that it takes to hold the meter still rises by this with each step.
const LEAK: f32 = 0.1;
/// Away from the waves the meter waits this long, which is enough to cross, and then loses this much a second.
const PATIENCE_TICKS: u32 = 60;
const DRAIN: f32 = 0.6;
/// After a step up, the meter is this far from a step down, and the other way round. So the music does not stutter.
const MARGIN: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Meter {
    pub multiplier: u32,
    /// From 0 to 1.
    pub fill: f32,
    /// Ticks in a row without surfing.
    idle: u32,
}

impl Meter {
    pub const EMPTY: Self = Self { multiplier: 1, fill: 0.0, idle: 0 };
    pub const RETURNED: Self = Self { multiplier: ON_RETURN, fill: 0.5, idle: 0 };

    pub fn is_draining(&self) -> bool {
        self.idle > PATIENCE_TICKS
    }

    /// One tick with this much spray, which is none away from the waves.
    pub fn surf(&mut self, spray: f32) {
        self.idle = if spray > 0.0 { 0 } else { self.idle + 1 };
        if spray > 0.0 {
            self.add((spray - LEAK * (self.multiplier - 1) as f32) * TICK);
        } else if self.is_draining() {
            self.fill -= DRAIN * TICK;
        }
        if self.fill >= 1.0 {
            self.multiplier += 1;
            self.fill = MARGIN;
        } else if self.fill < 0.0 && self.multiplier > 1 {
            self.multiplier -= 1;
            self.fill = 1.0 - MARGIN;
        }
        self.fill = self.fill.max(0.0);
    }

    /// As much as this many seconds against a wave would.
    pub fn add(&mut self, seconds: f32) {
        self.fill += seconds / STEP_SECONDS[self.multiplier as usize - 1];
    }
}
