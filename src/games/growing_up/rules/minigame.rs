//! The three minigames, and the ways in which a round can finish.

use serde::{Deserialize, Serialize};

use super::content::Stage;
use super::stats::Stat;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Minigame {
    Chess,
    PixelArt,
    Memory,
}

impl Minigame {
    pub const ALL: [Self; 3] = [Self::Chess, Self::PixelArt, Self::Memory];

    pub fn teaches(self) -> [Stat; 2] {
        match self {
            Self::Chess => [Stat::Iq, Stat::Creativity],
            Self::PixelArt => [Stat::Creativity, Stat::Eq],
            Self::Memory => [Stat::Memory, Stat::Eq],
        }
    }

    /// Each age after the first adds one, and keeps those before.
    pub fn twists(self, stage: Stage) -> &'static [Twist] {
        let all: &[Twist; 3] = match self {
            Self::Chess => &[Twist::Biscuits, Twist::Castling, Twist::PowerCut],
            Self::PixelArt => &[Twist::Folded, Twist::Secret, Twist::Paws],
            Self::Memory => &[Twist::Cat, Twist::Wanted, Twist::Swapping],
        };
        &all[..stage as usize]
    }

    pub fn seconds(self) -> u32 {
        match self {
            Self::Chess | Self::Memory => 60,
            Self::PixelArt => 120,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twist {
    /// They lie off the best way, and each is worth a point.
    Biscuits,
    /// The black king flees once, to where his rook stands.
    Castling,
    /// Once the king sets off, only the squares near him are lit.
    PowerCut,
    /// A right colour also paints the cell opposite, if that wants the same.
    Folded,
    /// A number shows only at the edge, or beside a finished cell.
    Secret,
    /// The cat treads on a finished cell now and then.
    Paws,
    /// She sits on a card, and moves after each try.
    Cat,
    /// One pair at a time wins more time.
    Wanted,
    /// Two cards that differ change places.
    Swapping,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Won,
    OutOfTime,
    Border,
    GaveUp,
}
