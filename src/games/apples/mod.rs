//! Catch the Apple: spot and touch falling apples among look-alikes, for fun or as daily practice.

mod bot;
pub mod rules;
mod save;
mod sound;
#[cfg(test)]
mod tests;
mod training;
mod view;

pub use view::ApplesView;
