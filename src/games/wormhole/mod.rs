//! Wormhole: an endless flight between two sound waves that pull the ship in.

mod acts;
mod bot;
mod classic;
mod editions;
mod extras;
mod record;
mod rules;
mod sound;
mod surf;
#[cfg(test)]
mod tests;
mod view;

pub use acts::TROUPE;
pub use extras::EXTRAS;

use crate::play::{Game, GameInfo, deferred_mode};
use crate::text::text;

pub const GAME: Game<record::Logbook> = Game {
    info: GameInfo {
        id: "wormhole",
        number: 2,
        name: || text!(wormhole::name),
        tagline: || text!(wormhole::tagline),
        color: view::COLOR,
    },
    modes: &[
        deferred_mode!("wormhole-classic", classic::Classic),
        deferred_mode!("wormhole-surf", surf::Surf),
    ],
    losses: view::losses,
    poster: view::poster,
};
