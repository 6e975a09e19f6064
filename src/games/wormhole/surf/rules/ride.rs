//! The three rides, and how each handles.

use crate::games::wormhole::rules::ship::Model;

/// How long a ride lasts, before any upgrade.
pub const SECONDS: f32 = 12.0;

/// The board keeps this far from its wave, and flips to the other at this many units a second.
pub const BOARD_GAP: f32 = 24.0;
pub const BOARD_SPEED: f32 = 820.0;
/// What of the whale can be hit, as in a hull.
pub const WHALE_REACH: f32 = 26.0;
pub const WHALE_RADIUS: f32 = 23.0;
/// The twins are on a spring, which at its longest draws each this hard to the middle.
pub const TWIN_SPRING: f32 = 620.0;
/// Two ships make more spray than one.
pub const TWIN_SPRAY: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ride {
    /// It sticks to one wave, and flips to the other.
    Board,
    /// It is slow to turn and slow to stop, and it swallows debris.
    Whale,
    /// A second ship mirrors the first.
    Twins,
}

/// As in a ship's [`Model`].
#[derive(Clone, Copy)]
pub struct Handling {
    pub thrust: f32,
    pub drag: f32,
    pub pull: f32,
}

impl Handling {
    pub fn of(model: &Model, ride: Option<Ride>) -> Self {
        let own = Self { thrust: model.thrust, drag: model.drag, pull: model.pull };
        match ride {
            Some(Ride::Whale) => Self { thrust: 1100.0, drag: 2.8, pull: 0.25 },
            Some(Ride::Twins) => Self { pull: 0.0, ..own },
            Some(Ride::Board) | None => own,
        }
    }
}

impl Ride {
    pub const ALL: [Self; 3] = [Self::Board, Self::Whale, Self::Twins];
}
