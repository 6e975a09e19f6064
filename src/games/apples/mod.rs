//! Catch the Apple: spot and touch falling apples among look-alikes, for fun or as daily practice.

mod acts;
mod bot;
mod classic;
mod extras;
mod goals;
mod harvest;
mod record;
pub mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod training;
mod view;

pub use acts::TROUPE;
pub use extras::EXTRAS;

use crate::play::{Game, GameInfo, deferred_mode};
use crate::text::text;

pub const GAME: Game<record::Register> = Game {
    info: GameInfo {
        id: "apples",
        number: 3,
        name: || text!(apples::name),
        tagline: || text!(apples::tagline),
        color: view::COLOR,
    },
    modes: &[
        deferred_mode!("apples-classic", classic::Classic),
        deferred_mode!("apples-harvest", harvest::Harvest),
    ],
    losses: view::losses,
    poster: view::poster,
};
