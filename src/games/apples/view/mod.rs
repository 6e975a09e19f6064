//! Catch the Apple's picture, controls and menu, and the pages of its training.

mod art;
mod cursor;
mod history;
mod hud;
mod layout;
mod lessons;
mod menu;
mod profiles;
mod report;
mod run;
mod scenery;
mod stage;
mod training;

pub use art::{COLOR, OBJECTS};
pub use hud::{instructions, level_name};
pub use lessons::LESSONS;
pub use menu::ApplesMenu;
pub use profiles::losses;
pub use run::ApplesView;
pub use scenery::poster;
