//! Abduction: beam up people, spare the animals, and hide from the Men in Black.

mod bot;
mod rules;
mod save;
mod sound;
#[cfg(test)]
mod tests;
mod view;

pub use view::AbductionView;
