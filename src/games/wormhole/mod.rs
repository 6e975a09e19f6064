//! Wormhole: an endless flight between two sound waves that pull the ship in.

mod bot;
mod rules;
mod save;
mod sound;
#[cfg(test)]
mod tests;
mod view;

pub use view::WormholeView;
