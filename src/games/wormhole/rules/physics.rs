//! How the waves and the power-ups act on a ship. Every mode flies by these, so skill in one carries over to another.

use super::debris::{Hull, length};
use super::tunnel::Side;
use super::{LOW_ENERGY, MAGNET_RANGE, WARNING_TICKS};
use crate::sim::{Limited, TICK};

/// Units a second, each second: in the very middle, and against a wave.
const PULL: [f32; 2] = [210.0, 850.0];
/// The pull builds up over this many ticks, which makes the start safe.
const GRACE_TICKS: f32 = 200.0;
/// A ship that is touching lies this deep in the wave, so that it takes a moment to get clear.
const CONTACT_DEPTH: f32 = 0.4;
const OVERDRIVE_BOOST: f32 = 0.6;
/// Units a second, on top of the ship's own.
const MAGNET_SPEED: f32 = 420.0;

/// From the hull to the middle of what it picks up.
pub const PICKUP_REACH: f32 = 24.0;
/// To pass nearer than this is a near miss.
pub const NEAR_MISS: f32 = 20.0;

/// The height at which a hull would just touch a wave, whose height at each x is given.
pub fn limit(hull: &Hull, side: Side, wave: impl Fn(f32) -> f32) -> f32 {
    let depths = [hull.x - hull.reach, hull.x, hull.x + hull.reach].map(|x| side.sign() * wave(x));
    side.sign() * (depths.into_iter().fold(f32::MAX, f32::min) - hull.radius)
}

/// From -1 at the upper limit, through 0 midway, to 1 at the lower.
pub fn lean(y: f32, [top, foot]: [f32; 2]) -> f32 {
    (2.0 * (y - top) / (foot - top) - 1.0).limited(-1.0, 1.0)
}

/// Towards the nearer wave, in units a second, each second. `strength` is 1 for the Dart.
pub fn pull(lean: f32, strength: f32, ticks: u32) -> f32 {
    let grown = (ticks as f32 / GRACE_TICKS).min(1.0);
    lean.signum() * (PULL[0] + (PULL[1] - PULL[0]) * lean * lean) * strength * grown * grown
}

/// Where a wave holds a ship that has sunk too far into it.
pub fn held(y: f32, side: Side, limit: f32) -> Option<f32> {
    (side.sign() * (y - limit) > CONTACT_DEPTH).then(|| limit + side.sign() * CONTACT_DEPTH)
}

/// How far into Overdrive's extra speed a ship is, from 0 to 1, with this many ticks of it left.
pub fn boost(ticks_left: u32) -> f32 {
    (ticks_left as f32 / WARNING_TICKS as f32).min(1.0)
}

/// The speed that a boost gives, beside the ship's own.
pub fn boosted(boost: f32) -> f32 {
    1.0 + OVERDRIVE_BOOST * boost
}

/// Where the magnet has an orb after one more tick.
pub fn attracted([x, y]: [f32; 2], hull: &Hull, speed: f32) -> [f32; 2] {
    let step = (MAGNET_SPEED + speed) * TICK;
    let distance = length(hull.x - x, hull.y - y);
    if distance >= MAGNET_RANGE {
        return [x, y];
    }
    let share = step / distance.max(step);
    [x + (hull.x - x) * share, y + (hull.y - y) * share]
}

pub fn has_run_low(before: f32, energy: f32) -> bool {
    before > LOW_ENERGY && energy <= LOW_ENERGY
}

pub fn has_run_out(before: f32, energy: f32) -> bool {
    before > 0.0 && energy == 0.0
}
