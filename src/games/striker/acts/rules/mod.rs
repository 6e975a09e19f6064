//! The rules of High Striker's acts, and their bots.
#![deny(clippy::disallowed_methods)]

pub mod blow_it_up;
pub mod copy_the_beat;
pub mod gauge;
pub mod ring_it;
pub mod smash_the_melons;
pub mod timing;
pub mod tower_race;
pub mod wake_the_moon;

use crate::sim::TICKS_PER_SECOND;

/// Until then a press only waggles the mallet.
const SAFE_TICKS: u32 = TICKS_PER_SECOND / 2;
/// The merit of a flawless go. Each tick's worth of error is taken from it.
const FULL_MERIT: u32 = 10_000;
