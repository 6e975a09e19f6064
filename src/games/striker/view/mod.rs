//! High Striker's picture, controls and menu.

mod hero;
mod hud;
mod layout;
mod lessons;
mod menu;
mod run;
mod stage;
mod tower;

pub use crate::gfx::palette::RED as COLOR;
pub use hud::instructions;
pub use lessons::LESSONS;
pub use menu::{StrikerMenu, style_name};
pub use run::StrikerView;
pub use stage::poster;
pub use tower::BELL;
