//! Harvest's picture, controls and menu.

mod art;
mod finger;
mod flourishes;
mod hud;
mod layout;
pub mod lessons;
mod menu;
mod run;
mod stall;
mod string;
mod things;
mod tree;
mod weather;

pub use art::EMBLEM;
pub use hud::{date, instructions};
pub use lessons::LESSONS;
pub use menu::HarvestMenu;
pub use run::HarvestView;
