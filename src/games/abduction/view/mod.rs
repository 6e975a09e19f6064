//! Abduction's picture, controls and menu.

pub mod aim;
pub mod art;
pub mod cast;
pub mod controls;
mod hud;
pub mod layout;
mod lessons;
mod levels;
pub mod markers;
mod menu;
mod pages;
mod rank;
mod run;
mod stage;
pub mod town;

pub use art::{COLOR, UFO};
pub use controls::instructions;
pub use hud::fate_in_words;
pub use lessons::LESSONS;
pub use levels::losses;
pub use menu::AbductionMenu;
pub use rank::Rank;
pub use run::AbductionView;
pub use stage::{poster, showcase};
