//! High Striker's picture, controls and menu.

pub mod hero;
mod hud;
mod layout;
mod lessons;
mod menu;
pub mod party;
mod run;
mod stage;
pub mod tower;

pub use crate::gfx::palette::RED as COLOR;
pub use hud::instructions;
pub use lessons::LESSONS;
pub use menu::{StrikerMenu, style_name};
pub use run::StrikerView;
pub use stage::{BURST, PLATFORM, poster, showcase};
pub use tower::{AWARD_COLORS, BELL, FLAME, PUCK, TOWER};
