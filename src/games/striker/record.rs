//! What High Striker remembers: the choices on its start screen, and whether the player has got the hang of the meter.

use serde::{Deserialize, Serialize};

use super::rules::{MOST_PLAYERS, Options, Style, Summary};
use crate::save::{Record, Remembers, Sitting, merge_value};

/// A timed strike that wins this much shows that the player has understood the meter.
pub const TAUGHT_POINTS: u32 = 3;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Preferences {
    #[serde(rename = "mode")]
    style: Style,
    players: usize,
    pub taught: bool,
}

impl Preferences {
    pub fn options(&self) -> Options {
        Options { style: self.style, players: self.players }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self { style: Style::Timing, players: 1, taught: false }
    }
}

impl Record for Preferences {
    /// The options now chosen.
    type Edit = Options;

    fn edit(&mut self, options: Options) {
        self.style = options.style;
        self.players = options.players;
    }

    fn is_valid(&self) -> bool {
        (1..=MOST_PLAYERS).contains(&self.players)
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        merge_value(&self.style, &before.style, &mut stored.style);
        merge_value(&self.players, &before.players, &mut stored.players);
        stored.taught |= self.taught;
    }
}

impl Remembers<Summary> for Preferences {
    fn remember(&mut self, run: &Summary, _earlier: &Summary, _sitting: &Sitting) {
        self.taught |= run.style == Style::Timing && run.best_award >= TAUGHT_POINTS;
    }
}
