//! Growing Up: raise a child through three timetables and three minigames, and see who they become.

mod acts;
mod bot;
mod classic;
mod editions;
mod extras;
mod record;
mod rules;
mod saved_life;
mod sound;
#[cfg(test)]
mod tests;
mod view;

pub use acts::TROUPE;
pub use extras::EXTRAS;

use crate::play::{Game, GameInfo, ModeEntry};
use crate::text::text;

pub const GAME: Game<record::Family> = Game {
    info: GameInfo {
        id: "growing-up",
        number: 1,
        name: || text!(growing_up::name),
        tagline: || text!(growing_up::tagline),
        color: view::COLOR,
    },
    modes: &[ModeEntry::of::<classic::Classic>()],
    losses: view::losses,
    poster: view::poster,
};
