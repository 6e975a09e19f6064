//! What every game has, written once: start screen, clock, pause, results, top tens, sharing and demo.
//!
//! A game supplies its [`Rules`](crate::sim::Rules) and a [`View`]. Its scene is then [`Play`].

mod board;
mod clock;
mod demo;
mod interruption;
mod occasion;
mod pause;
mod replay;
mod results;
mod scene;
mod session;
mod share;
mod start;
mod view;

pub use board::score as marked_score;
pub use demo::Demo;
pub use occasion::Occasion;
pub use pause::question;
pub use replay::Replay;
pub use scene::Play;
pub use view::{Ending, Game, Menu, Request, View};

use crate::gfx::Rect;
use crate::ui::theme::{GAP, TOUCH};

/// How long a screen that arrives unasked ignores input, so that a last press cannot dismiss it.
pub const DEAF_SECONDS: f32 = 0.7;

/// What the player picked from one of the shared screens.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Play,
    Restart,
    Resume,
    Encore,
    Start,
    TopTen,
    Settings,
    Leave,
    Watch,
    RaceGhost,
}

/// The corner that games must leave free for the pause button.
pub fn pause_corner(screen: Rect) -> Rect {
    Rect::new(screen.w - GAP - TOUCH, GAP, TOUCH, TOUCH)
}
