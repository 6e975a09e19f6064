//! Wormhole's picture, controls, menu and hangar.

mod art;
mod hangar;
mod hud;
mod menu;
mod run;
mod space;
mod stage;

pub use crate::gfx::palette::VIOLET as COLOR;
pub use hangar::losses;
pub use hud::{cause_in_words, instructions};
pub use menu::WormholeMenu;
pub use run::WormholeView;
pub use space::poster;
