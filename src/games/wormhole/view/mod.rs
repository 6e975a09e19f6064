//! Wormhole's picture, controls, menu and hangar.

pub mod art;
pub mod controls;
pub mod flourishes;
pub mod gauges;
mod hangar;
pub mod hud;
pub mod layout;
pub mod lessons;
pub mod menu;
pub mod props;
mod run;
pub mod space;
mod stage;

pub use crate::gfx::palette::VIOLET as COLOR;
pub use art::SHIPS;
pub use controls::instructions;
pub use hangar::losses;
pub use hud::cause_in_words;
pub use lessons::LESSONS;
pub use menu::WormholeMenu;
pub use run::WormholeView;
pub use space::{poster, showcase};
