//! What all the screens agree on.

use crate::gfx::Rect;
use crate::ui::theme::{GAP, TOUCH};

/// How long a screen that arrives unasked ignores input, so that a last press cannot dismiss it.
pub const DEAF_SECONDS: f32 = 0.7;

/// A button on one of the shared screens.
#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    /// Closes this screen.
    Close,
    Play,
    /// The start screen of the mode with this id.
    Mode(&'static str),
    Restart,
    Encore,
    /// Back to the start screen.
    Menu,
    TopTen,
    ChooseEntry,
    Settings,
    Leave,
    Watch,
    ShareChallenge,
    ShareReplay,
    RaceGhost,
}

/// The corner that games must leave free for the pause button.
pub fn pause_corner(screen: Rect) -> Rect {
    Rect::new(screen.w - GAP - TOUCH, GAP, TOUCH, TOUCH)
}
