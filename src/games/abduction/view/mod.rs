//! Abduction's picture, controls and menu.

mod aim;
mod art;
mod cast;
mod controls;
mod hud;
mod layout;
mod lessons;
mod levels;
mod markers;
mod menu;
mod pages;
mod rank;
mod run;
mod stage;
mod town;

pub use art::{COLOR, UFO};
pub use controls::instructions;
pub use hud::fate_in_words;
pub use lessons::LESSONS;
pub use levels::losses;
pub use menu::AbductionMenu;
pub use rank::Rank;
pub use run::AbductionView;
pub use stage::poster;
