//! The medals of a game that can be won. Every win has the same score, so the better ones ask for lives and speed.

use super::rules::{LIVES, WINNING_SCORE, merit};
use crate::play::{Goal, Goals};
use crate::sim::TICKS_PER_SECOND;
use crate::text::text;

/// The rarest medal is for a win within `SECONDS`. That is a constant because its words cannot capture a variable.
pub const fn from<const SECONDS: u32>(bronze: u32) -> Goals {
    Goals([
        Goal::score(bronze),
        Goal::score(WINNING_SCORE),
        Goal {
            score: WINNING_SCORE,
            merit: merit(LIVES + 1, u32::MAX),
            feat: Some(|| text!(apples::win_with_lives, count = LIVES + 1)),
        },
        Goal {
            score: WINNING_SCORE,
            merit: merit(LIVES + 1, SECONDS * TICKS_PER_SECOND),
            feat: Some(|| text!(apples::win_in_time, count = LIVES + 1, seconds = SECONDS)),
        },
    ])
}
