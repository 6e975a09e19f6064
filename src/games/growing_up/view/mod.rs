//! Growing Up's pages, controls and menu.

mod about;
pub(super) mod art;
mod cells;
mod child;
mod download;
mod entries;
pub(super) mod figure;
mod forecast;
mod gauges;
mod handling;
mod home;
mod menu;
mod narration;
mod opening;
mod planner;
mod planner_note;
mod prompt;
mod remarks;
mod room;
mod run;
pub(super) mod scenes;
mod sheet;
mod tray;
pub(super) mod wording;

pub use crate::gfx::palette::ORANGE as COLOR;
pub use art::GRADUATION;
pub use entries::{boast, describe, details, guests, losses, pack, restart_loss, under_way, unpack};
pub use menu::{GrowingUpMenu, instructions};
pub use room::{poster, showcase};
pub use run::GrowingUpView;
