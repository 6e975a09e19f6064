//! What High Striker remembers: the choices on its start screen, whether the player has got the hang of the meter,
//! and their career in Circuit.

pub mod career;

use serde::{Deserialize, Serialize};

use super::rules::{MOST_PLAYERS, Options, Style, Summary};
use crate::save::{Record, Remembers, Sitting, merge_value};
use career::Career;

/// A timed strike that wins this much shows that the player has understood the meter.
pub const TAUGHT_POINTS: u32 = 3;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Preferences {
    #[serde(rename = "mode")]
    style: Style,
    pub players: usize,
    pub taught: bool,
    #[serde(default, skip_serializing_if = "Career::is_new")]
    pub circuit: Career,
}

/// A choice on a start screen.
pub enum Choice {
    Style(Style),
    /// In either mode.
    Players(usize),
    /// The id of the one that a party plays.
    Rival(&'static str),
}

impl Preferences {
    pub fn options(&self) -> Options {
        Options { style: self.style, players: self.players }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self { style: Style::Timing, players: 1, taught: false, circuit: Career::default() }
    }
}

impl Record for Preferences {
    type Edit = Choice;

    fn edit(&mut self, choice: Choice) {
        match choice {
            Choice::Style(style) => self.style = style,
            Choice::Players(players) => self.players = players,
            Choice::Rival(id) => self.circuit.chosen = Some(id.to_owned()),
        }
    }

    fn is_valid(&self) -> bool {
        (1..=MOST_PLAYERS).contains(&self.players) && self.circuit.is_valid()
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        merge_value(&self.style, &before.style, &mut stored.style);
        merge_value(&self.players, &before.players, &mut stored.players);
        stored.taught |= self.taught;
        self.circuit.merge_into(&before.circuit, &mut stored.circuit);
    }
}

impl Remembers<Summary> for Preferences {
    fn remember(&mut self, run: &Summary, _earlier: &Summary, _sitting: &Sitting) {
        self.taught |= run.style == Style::Timing && run.best_award >= TAUGHT_POINTS;
    }
}
