//! A whole game, as its `mod.rs` gives it to the catalogue.

use super::contract::GameInfo;
use super::driver::{self, GameDriver, ModeEntry};
use crate::gfx::Gfx;
use crate::save::Record;
use crate::text::Text;

/// Fills the window of a game's booth, this many seconds into its animation: x from -88 to 88, and y from -182 to 0.
pub type Poster = fn(f32, &mut Gfx);

pub struct Game<R: Record> {
    pub info: GameInfo,
    /// The first is what a route with no mode opens, and has the daily challenge.
    pub modes: &'static [ModeEntry<R>],
    /// Each thing that the player would lose if an import replaced the first record with the second.
    pub losses: fn(&R, &R) -> Vec<Text>,
    pub poster: Poster,
}

impl<R: Record> Game<R> {
    pub fn driver(&self) -> Box<dyn GameDriver> {
        driver::for_game(self.info, self.modes)
    }
}
