//! The rules of Wormhole's acts, and their bots.
#![deny(clippy::disallowed_methods)]

pub mod craft;
pub mod dodge;
pub mod gate_race;
pub mod get_the_orbs;
pub mod lift_off;
pub mod park_it;
pub mod pilot;

use crate::sim::act::End;

/// A win that is the better for a smaller `flaw`, such as seconds taken.
fn won_with(flaw: f32) -> End {
    const FLAWLESS: u32 = 1_000_000;
    End::Won { merit: FLAWLESS.saturating_sub((1000.0 * flaw) as u32) }
}
