//! High Striker: swing the mallet, send the puck up the tower and ring the bell.

mod acts;
mod bot;
mod circuit;
mod classic;
mod extras;
mod record;
mod rules;
mod sound;
#[cfg(test)]
mod tests;
mod view;

pub use acts::TROUPE;
pub use extras::EXTRAS;

use crate::play::{Game, GameInfo, deferred_mode};
use crate::text::text;

pub const GAME: Game<record::Preferences> = Game {
    info: GameInfo {
        id: "striker",
        number: 0,
        name: || text!(striker::name),
        tagline: || text!(striker::tagline),
        color: view::COLOR,
    },
    modes: &[
        deferred_mode!("striker-classic", classic::Classic),
        deferred_mode!("striker-circuit", circuit::Circuit),
    ],
    losses: circuit::losses,
    poster: view::poster,
};
