//! High Striker: swing the mallet, send the puck up the tower and ring the bell.

mod bot;
mod code;
mod hero;
mod hud;
mod layout;
mod meter;
mod puck;
mod rules;
mod sound;
mod stage;
#[cfg(test)]
mod tests;
mod tower;
mod view;

pub use view::StrikerView;
