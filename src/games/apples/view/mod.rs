//! Catch the Apple's picture, controls and menu, and the pages of its training.

mod art;
mod cursor;
mod hud;
mod layout;
mod lessons;
mod menu;
mod run;
pub mod scenery;
mod stage;
mod training;

pub use art::{BASKET, COLOR, CURSOR, HEDGEHOG, ICE, OBJECTS, WORM, basket};
pub use hud::{instructions, level_name};
pub use lessons::{LESSONS, around_the_ring};
pub use menu::ApplesMenu;
pub use run::ApplesView;
pub use scenery::{poster, showcase};
pub use training::losses;
