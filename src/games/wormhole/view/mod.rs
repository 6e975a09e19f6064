//! Wormhole's picture, controls, menu and hangar.

mod art;
mod controls;
mod gauges;
mod hangar;
mod hud;
mod layout;
mod lessons;
mod menu;
mod run;
mod space;
mod stage;

pub use crate::gfx::palette::VIOLET as COLOR;
pub use art::SHIPS;
pub use controls::instructions;
pub use hangar::losses;
pub use hud::cause_in_words;
pub use lessons::LESSONS;
pub use menu::WormholeMenu;
pub use run::WormholeView;
pub use space::poster;
