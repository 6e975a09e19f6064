//! One game's save: its top tens, and whatever else the game remembers.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Daily, Document, NAME_BYTES};

/// The part of a save that a game designs for itself.
pub trait Progress: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The version of the game's whole save.
    const VERSION: u32;
    fn is_valid(&self) -> bool;
    /// Stores what has changed since `before`. A game that collects things keeps those that another
    /// tab has added meanwhile.
    fn merge_into(&self, _before: &Self, stored: &mut Self) {
        stored.clone_from(self);
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Record<P> {
    version: u32,
    pub standings: Standings,
    pub progress: P,
}

/// The part of a save that is alike in every game.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Standings {
    boards: Vec<Board>,
    #[serde(skip_serializing_if = "Daily::is_empty")]
    pub daily: Daily,
    /// The code of a link to the run that holds the record, in a game with ghosts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_run: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interrupted: Option<Interrupted>,
}

/// A run that was left half way.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Interrupted {
    /// Of a link to it.
    pub code: String,
    /// Where to start instead if the rules have changed: the code of the options, and its name.
    pub options: u32,
    pub milestone: Option<String>,
}

/// A top ten, best first.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Board {
    id: String,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Entry {
    pub name: String,
    pub score: u32,
    /// Settles a tie between scores: more is better.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub merit: u32,
    /// Made with a slower game or a longer time limit.
    pub assisted: bool,
    /// Whatever else the game tells of the run, in a form of its own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub details: Vec<String>,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Entry {
    /// Higher is better.
    pub fn rank(&self) -> (u32, u32) {
        (self.score, self.merit)
    }
}

impl Standings {
    pub fn entries(&self, board: &str) -> &[Entry] {
        self.boards.iter().find(|other| other.id == board).map_or(&[], |board| &board.entries)
    }

    pub fn board_mut(&mut self, id: &str) -> &mut Board {
        let index = self.boards.iter().position(|board| board.id == id).unwrap_or_else(|| {
            self.boards.push(Board { id: id.to_owned(), entries: Vec::new() });
            self.boards.len() - 1
        });
        &mut self.boards[index]
    }

    /// The highest score on any board.
    pub fn best(&self) -> Option<&Entry> {
        self.boards.iter().filter_map(|board| board.entries.first()).max_by_key(|entry| entry.score)
    }
}

impl Board {
    pub const PLACES: usize = 10;

    /// Adds an entry if it is good enough, and says whether it was. On a tie the earlier score keeps its place.
    pub fn enter(&mut self, entry: Entry) -> bool {
        let place = self.entries.partition_point(|other| other.rank() >= entry.rank());
        self.entries.insert(place, entry);
        self.entries.truncate(Self::PLACES);
        place < Self::PLACES
    }

    /// Renames the latest entry equal to `entry`.
    pub fn rename(&mut self, entry: &Entry, name: &str) {
        if let Some(found) = self.entries.iter_mut().rfind(|other| *other == entry) {
            found.name = name.to_owned();
        }
    }

    fn is_valid(&self) -> bool {
        self.entries.len() <= Self::PLACES
            && self.entries.is_sorted_by(|above, below| above.rank() >= below.rank())
            && self
                .entries
                .iter()
                .all(|entry| entry.details.iter().chain([&entry.name]).all(|text| text.len() <= NAME_BYTES))
    }
}

impl<P: Progress> Default for Record<P> {
    fn default() -> Self {
        Self { version: P::VERSION, standings: Standings::default(), progress: P::default() }
    }
}

impl<P: Progress> Document for Record<P> {
    const VERSION: u32 = P::VERSION;

    fn is_valid(&self) -> bool {
        self.progress.is_valid() && self.standings.boards.iter().all(Board::is_valid)
    }
}
