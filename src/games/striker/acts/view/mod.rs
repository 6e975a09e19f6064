//! How High Striker's acts look and sound.

mod backdrop;
pub mod blow_it_up;
pub mod copy_the_beat;
mod mallet;
mod props;
pub mod ring_it;
pub mod smash_the_melons;
pub mod tower_race;
pub mod wake_the_moon;

use crate::input::Action;
use crate::play::Sign;

/// Where people stand in the field.
const FLOOR: f32 = 180.0;
/// The seconds since something that has not happened.
const LONG_AGO: f32 = 1000.0;
const PRESS: Sign = Sign::Press(Action::Confirm, None);
