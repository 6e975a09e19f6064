//! Heist's picture, controls and menu.

mod agents;
mod art;
mod camera;
mod dangling;
mod folk;
mod gadgets;
mod hud;
mod layout;
mod lessons;
mod markers;
mod menu;
mod mothership;
mod run;
mod scenery;
mod stage;
mod words;

pub use lessons::{EMBLEM, LESSONS, instructions};
pub use menu::HeistMenu;
pub use run::HeistView;
pub use words::fate_in_words;
