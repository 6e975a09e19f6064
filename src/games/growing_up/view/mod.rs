//! Growing Up's pages, controls and menu.

mod album;
pub(super) mod art;
mod career;
mod chess;
mod child;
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
mod prompt;
mod room;
mod round_hud;
mod round_layout;
mod run;
mod sheet;
mod table;
mod week;
pub(super) mod wording;

pub use crate::gfx::palette::ORANGE as COLOR;
pub use art::GRADUATION;
pub use entries::{boast, describe, details, losses, restart_loss, under_way};
pub use menu::{GrowingUpMenu, instructions};
pub use room::poster;
pub use run::GrowingUpView;
