//! Circuit's picture, controls and menu.

mod art;
mod booth;
mod cards;
mod cast;
mod flight;
mod hud;
mod lane;
mod layout;
mod lessons;
mod menu;
mod moves;
mod punctuality;
mod rivals;
mod run;
mod sky;
mod towers;

pub use art::EMBLEM;
pub use lessons::LESSONS;
pub use menu::CircuitMenu;
pub use run::CircuitView;
