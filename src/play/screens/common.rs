//! What all the screens agree on.

use crate::gfx::palette::NIGHT;
use crate::gfx::{Fill, Gfx, Rect, vec2};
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
    Help,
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

/// A demo has `Play` in that corner, which is wider.
pub fn play_corner(screen: Rect) -> Rect {
    let corner = pause_corner(screen);
    Rect { x: corner.x - 20.0, w: corner.w + 20.0, ..corner }
}

/// Darkens the picture for words to stand on. It is clear at `edge`, and dark from `depth` further on to the screen's end.
pub fn veil(edge: Edge, depth: f32, gfx: &mut Gfx) {
    let dark = NIGHT.with_alpha(0.88);
    let screen = gfx.screen();
    let line = |further: f32| match edge {
        Edge::Below(y) => [vec2(0.0, y + further), vec2(screen.w, y + further)],
        Edge::Above(y) => [vec2(0.0, y - further), vec2(screen.w, y - further)],
        Edge::RightOf(x) => [vec2(x + further, 0.0), vec2(x + further, screen.h)],
    };
    let band = |from: f32, to: f32| (0..2).map(move |end| [line(from)[end], line(to)[end]]);
    gfx.ribbon(band(depth, 0.0), Fill::fading(dark));
    gfx.ribbon(band(depth, depth + screen.size().max_element()), dark);
}

/// The part of the screen that a veil is on.
#[derive(Clone, Copy)]
pub enum Edge {
    Below(f32),
    Above(f32),
    RightOf(f32),
}
