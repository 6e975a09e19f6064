//! Abduction: beam up people, spare the animals, and hide from the Men in Black.

mod acts;
mod bot;
mod classic;
mod editions;
mod extras;
mod heist;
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

pub const GAME: Game<record::StarChart> = Game {
    info: GameInfo {
        id: "abduction",
        number: 4,
        name: || text!(abduction::name),
        tagline: || text!(abduction::tagline),
        color: view::COLOR,
    },
    modes: &[
        deferred_mode!("abduction-classic", classic::Classic),
        deferred_mode!("abduction-heist", heist::Heist),
    ],
    losses: view::losses,
    poster: view::poster,
};
