//! Growing Up's pages, controls and menu.

mod album;
pub(super) mod art;
mod career;
mod chess;
mod entries;
mod gauges;
mod handling;
mod home;
mod memory;
mod menu;
mod minigame;
mod narration;
mod opening;
mod pixel_art;
mod planner;
mod room;
mod run;
mod sheet;
mod table;
mod week;

pub use crate::gfx::palette::ORANGE as COLOR;
pub use entries::{boast, describe, losses};
pub use menu::{GrowingUpMenu, instructions};
pub use room::poster;
pub use run::GrowingUpView;
