//! What a game provides so that its acts can be played in A Night at the Fair. `docs/acts.md` explains how to write one.

mod go;

pub use go::Go;

use super::contract::Sign;
use crate::audio::Audio;
use crate::gfx::{Color, Gfx, Rect};
use crate::sim::act::{Act, ActBot, End, Level};
use crate::text::Text;

/// All that matters in an act lies within this. It is scaled to fit the screen.
pub const FIELD: Rect = Rect::new(-180.0, -200.0, 360.0, 400.0);
/// The same for one player's part of an act that is played together. Up to four stand side by side.
pub const LANE: Rect = Rect::new(-45.0, -200.0, 90.0, 400.0);

/// What the night knows of an act before its game has been downloaded.
#[derive(Clone, Copy)]
pub struct Billing {
    /// Unique in the fair. Saves name it, so never change it.
    pub id: &'static str,
    pub control: Control,
    /// From 5 to 15.
    pub seconds: u32,
    /// Whether it can be played with no sight at all, by its sounds and the words that a screen reader is given.
    pub is_by_ear: bool,
    /// The first edition of the daily show that it can be in. An act added after a release has the next number.
    pub edition: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// One button, which is the whole screen.
    Tap,
    /// The same, where it matters how long it is down.
    Hold,
    /// Left and right, by keys or by following a finger.
    Steer,
    /// A choice among targets that stand still. Nothing but the time limit hurries it, so that can be relaxed.
    Pick,
    /// Taps, in a [`LANE`], by up to four players at once.
    Together,
}

/// A game's acts.
#[derive(Clone, Copy)]
pub struct Troupe {
    pub billings: &'static [Billing],
    /// In the same order. There are none until they have been downloaded, and asking sets that going.
    pub scripts: fn(is_awaited: bool) -> Option<&'static [Script]>,
}

/// The rest of an act.
pub struct Script {
    /// A word or two that say what to do.
    pub order: fn() -> Text,
    /// The same in a sentence or two, with all that someone who cannot see needs to know.
    pub explanation: fn() -> Text,
    /// The same as a picture of up to five signs.
    pub picture: &'static [Sign],
    pub start: fn(Level, seed: u32) -> Box<dyn Go>,
}

/// For [`Script::start`].
pub fn start<V: ActView>(level: Level, seed: u32) -> Box<dyn Go> {
    Box::new(go::Typed::<V>::new(level, seed))
}

/// Something that can be picked.
pub struct Target {
    /// What it is, for a screen reader.
    pub label: Text,
    /// In the field. It is at least 52 units each way, and overlaps no other.
    pub rect: Rect,
}

/// All that a view is told as it draws.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The whole screen, in the field's units. It contains the field, and may reach 400 units beyond it on any side.
    pub view: Rect,
    /// How far it is from the last tick to the next.
    pub blend: f32,
    /// Since the act first showed. It stands still at its first tick for a moment, while the player reads the order.
    pub seconds: f32,
    /// How it ended, and how many seconds ago. It stays on screen for over a second.
    pub end: Option<(End, f32)>,
    /// The player's own colour.
    pub color: Color,
}

impl Moment {
    /// It is 0 while the act goes on.
    pub fn since_end(&self) -> f32 {
        self.end.map_or(0.0, |(_, seconds)| seconds)
    }

    pub fn since_win(&self) -> Option<f32> {
        self.end.filter(|(end, _)| *end != End::Lost).map(|(_, seconds)| seconds)
    }

    pub fn since_loss(&self) -> Option<f32> {
        self.end.filter(|(end, _)| *end == End::Lost).map(|(_, seconds)| seconds)
    }
}

pub trait ActView: 'static {
    type Act: Act;
    type Bot: ActBot<Self::Act>;

    fn new(act: &Self::Act) -> Self;
    /// Turns an event into sound and motion, and gives any words for a screen reader.
    fn react(&mut self, event: <Self::Act as Act>::Event, act: &Self::Act, audio: &mut Audio)
    -> Option<Text>;
    /// Moves on whatever only decorates.
    fn animate(&mut self, _seconds: f32) {}
    /// Fills `moment.view`. It is drawn once, however many are playing.
    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx);
    /// Draws in the [`FIELD`], or in a [`LANE`] if the act is played together.
    fn draw(&self, act: &Self::Act, moment: Moment, gfx: &mut Gfx);

    /// For [`Control::Pick`]. While there are none, nothing can be picked.
    fn targets(&self, _act: &Self::Act) -> Vec<Target> {
        Vec::new()
    }
    /// For [`Control::Steer`]: where across the field the thing being steered would come to rest if it were let go.
    fn steered_x(&self, _act: &Self::Act) -> f32 {
        0.0
    }
}
