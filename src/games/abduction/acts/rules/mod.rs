//! The rules of Abduction's acts, each with its bot. Lengths are in the game's own units.
#![deny(clippy::disallowed_methods)]

pub mod find_the_cow;
pub mod hide;
pub mod mind_the_cow;
pub mod people_only;
pub mod stop_thief;

use crate::sim::Stream;

/// The looks that anyone may have.
const LOOKS: usize = 8;

/// Both ends are possible.
fn ticks_between([least, most]: [u32; 2], chance: &mut Stream) -> u32 {
    least + chance.below((most - least + 1) as usize) as u32
}
