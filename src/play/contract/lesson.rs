//! How a mode teaches itself without words: lessons that are pictures, and gestures that show what to press.

use crate::gfx::{Gfx, Rect, Sprite, Vec2};
use crate::input::Action;
use crate::text::Text;
use crate::ui::Ui;

/// One idea. It is shown once when it first matters, and from the pause screen at any time.
pub struct Lesson {
    /// Its name in the game's save, which all the game's modes share. Never change it.
    pub id: &'static str,
    /// Read from left to right. Five signs fit a phone.
    pub picture: &'static [Sign],
    /// The same in a sentence or two.
    pub words: fn(&Ui) -> Text,
}

/// One piece of a lesson's picture.
#[derive(Clone, Copy)]
pub enum Sign {
    Thing(&'static Sprite),
    /// With a tick.
    Good(&'static Sprite),
    /// With a cross.
    Bad(&'static Sprite),
    /// An arrow.
    LeadsTo,
    /// The key or the pad's button for an action. For a pointer it is a hand, on this control if there is one.
    Press(Action, Option<&'static Sprite>),
    /// Something that takes more than one sprite. It is drawn around the origin, 48 units across.
    Drawn(fn(&mut Gfx)),
}

/// What a view has to teach in this frame.
#[derive(Default)]
pub struct Teaching {
    /// The ids of the lessons that now matter, most pressing first. Any that the player has seen is passed over.
    pub due: Vec<&'static str>,
    /// Where a lesson would hide none of the action. While it is too small for one, lessons wait.
    pub room: Rect,
    pub gestures: Vec<Gesture>,
}

impl Teaching {
    /// The ids of those lessons that matter.
    pub fn those_that(matter: impl IntoIterator<Item = (&'static str, bool)>) -> Vec<&'static str> {
        matter.into_iter().filter_map(|(id, matters)| matters.then_some(id)).collect()
    }
}

/// A ghost hand at a place on the screen. For keys or a pad, it is the button for `action` there instead.
#[derive(Clone, Copy)]
pub struct Gesture {
    pub action: Action,
    pub at: Vec2,
    pub motion: Motion,
}

#[derive(Clone, Copy)]
pub enum Motion {
    Tap,
    Hold,
    /// It is down for as long as this is true, to show the timing of a press.
    Timed(bool),
}

/// Whether a player's first run should hold still at this tick.
#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    Here,
    /// There is not yet anything to see or do. The ticks until there is are run unseen.
    Later,
    Never,
}
