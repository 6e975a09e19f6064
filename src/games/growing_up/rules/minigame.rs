//! The three minigames, and the ways in which a round can finish.

use serde::{Deserialize, Serialize};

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

    pub fn seconds(self) -> u32 {
        match self {
            Self::Chess | Self::Memory => 60,
            Self::PixelArt => 120,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Won,
    OutOfTime,
    Border,
    GaveUp,
}
