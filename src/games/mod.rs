//! One folder for each game. No game imports another.

pub mod abduction;
pub mod apples;
pub mod growing_up;
pub mod striker;
pub mod wormhole;
