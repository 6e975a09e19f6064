//! Surf's picture, controls and menu.

mod art;
mod camera;
mod creature;
mod hud;
mod lessons;
mod menu;
mod rider;
mod run;
mod sky;
mod stage;
mod things;
mod wake;
mod waves;
mod words;

pub use art::EMBLEM;
pub use lessons::LESSONS;
pub use menu::SurfMenu;
pub use run::SurfView;
pub use words::cause_in_words;
