//! Growing Up: raise a child through three timetables and three minigames, and see who they become.

mod bot;
mod rules;
mod save;
mod saved_life;
mod sound;
#[cfg(test)]
mod tests;
mod view;

pub use view::GrowingUpView;
