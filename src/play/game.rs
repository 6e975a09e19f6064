//! A whole game, as its `mod.rs` gives it to the catalogue.

use super::contract::{BoardInfo, GameInfo, ModeInfo};
use super::driver::{self, GameDriver, ModeEntry};
use crate::gfx::Gfx;
use crate::route::Route;
use crate::save::Record;
use crate::text::Text;

/// Fills the window of a game's booth, this many seconds into its animation: x from -88 to 88, and y from -182 to 0.
pub type Poster = fn(f32, &mut Gfx);

/// The boards of each of a game's modes. Most games leave the last few empty.
pub type Boards = [&'static [BoardInfo]; MOST_MODES];
pub type ModeNames = [fn() -> Text; MOST_MODES];
const MOST_MODES: usize = 4;

pub struct Game<R: Record> {
    pub info: GameInfo,
    /// The first is what a route with no mode opens, and has the daily challenge.
    pub modes: &'static [ModeEntry<R>],
    /// Each thing that the player would lose if an import replaced the first record with the second.
    pub losses: fn(&R, &R) -> Vec<Text>,
    pub poster: Poster,
}

impl<R: Record> Game<R> {
    /// For the hub, which must not refer to the modes themselves, or it would have to download them.
    pub const fn boards(&self) -> Boards {
        let mut boards: Boards = [&[]; MOST_MODES];
        let mut mode = 0;
        while mode < self.modes.len() {
            boards[mode] = self.modes[mode].info.boards;
            mode += 1;
        }
        boards
    }

    /// In the order of [`Game::boards`].
    pub const fn mode_names(&self) -> ModeNames {
        let mut names: ModeNames = [self.modes[0].info.name; MOST_MODES];
        let mut mode = 1;
        while mode < self.modes.len() {
            names[mode] = self.modes[mode].info.name;
            mode += 1;
        }
        names
    }

    /// With the one mode that a route leads to, once that has been downloaded. Asking sets the download going.
    pub fn driver_for(&self, route: &Route) -> Option<Box<dyn GameDriver>> {
        let is_named = |mode: &&ModeInfo| match route {
            Route::Game { mode: id, .. } => id.as_deref() == Some(mode.id),
            Route::Challenge(link) | Route::Replay(link) => link.header.mode == mode.number,
            Route::Hub | Route::Prizes | Route::Daily(_) => false,
        };
        let wanted = self.modes.iter().map(|mode| mode.info).find(is_named).unwrap_or(self.modes[0].info);
        driver::for_game(self.info, self.modes, &|mode| mode.id == wanted.id)
    }

    #[cfg(test)]
    pub fn driver(&self) -> Box<dyn GameDriver> {
        driver::for_game(self.info, self.modes, &|_| true).unwrap()
    }
}
