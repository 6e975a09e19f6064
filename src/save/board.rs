//! A top ten.

use serde::{Deserialize, Serialize};

use super::document::merge_value;
use super::edition::EditionNumber;
use crate::sim::link::NAME_BYTES;

/// Best first.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Board {
    pub id: String,
    entries: Vec<Entry>,
    /// The code of a link to the run that is first on it, in a mode with ghosts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_run: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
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
    /// That of the run, or 0 if it is not known.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub seed: u32,
    #[serde(default, skip_serializing_if = "EditionNumber::is_first")]
    pub edition: EditionNumber,
    /// The code of the run's options, in a mode whose entries can be shared at any time.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub options: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Entry {
    /// Higher is better.
    pub fn rank(&self) -> (u32, u32) {
        (self.score, self.merit)
    }

    /// Whether both tell of one run, under whatever name.
    pub fn is_same_run(&self, other: &Self) -> bool {
        let seeds_agree = self.seed == other.seed || self.seed == 0 || other.seed == 0;
        // A link, or an older release, may have only the first of the details.
        let details_agree = self.details.iter().zip(&other.details).all(|(ours, theirs)| ours == theirs);
        seeds_agree && self.rank() == other.rank() && details_agree
    }
}

impl Board {
    pub const PLACES: usize = 10;

    pub fn new(id: &str) -> Self {
        Self { id: id.to_owned(), ..Self::default() }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Adds an entry if it is good enough, and says whether it was. On a tie the earlier score keeps its place.
    pub fn enter(&mut self, entry: Entry) -> bool {
        let place = self.entries.partition_point(|other| other.rank() >= entry.rank());
        self.entries.insert(place, entry);
        self.entries.truncate(Self::PLACES);
        place < Self::PLACES
    }

    /// Renames the latest entry equal to `entry`, and says whether there was one.
    pub fn rename(&mut self, entry: &Entry, name: &str) -> bool {
        let Some(found) = self.entries.iter_mut().rfind(|other| *other == entry) else { return false };
        found.name = name.to_owned();
        true
    }

    /// The entries that have no match among `others`. Two that are alike need two to match them.
    pub fn entries_not_in(&self, others: &[Entry], matches: fn(&Entry, &Entry) -> bool) -> Vec<Entry> {
        let mut left = self.entries.clone();
        for other in others {
            if let Some(place) = left.iter().position(|entry| matches(entry, other)) {
                left.remove(place);
            }
        }
        left
    }

    /// What it has gained since it was `known`.
    pub fn news_since(&self, known: &Self) -> Self {
        let best_run = self.best_run.clone().filter(|_| self.best_run != known.best_run);
        Self { id: self.id.clone(), entries: self.entries_not_in(&known.entries, Entry::eq), best_run }
    }

    /// As [`Document::merge_into`](super::Document::merge_into).
    pub fn merge_into(&self, before: &Self, stored: &mut Self) {
        if self.entries.first().map(Entry::rank) > stored.entries.first().map(Entry::rank) {
            merge_value(&self.best_run, &before.best_run, &mut stored.best_run);
        }
        let gone = before.entries_not_in(&self.entries, Entry::eq);
        for entry in self.entries_not_in(&before.entries, Entry::eq) {
            let earlier = gone.iter().find(|earlier| earlier.is_same_run(&entry));
            if !earlier.is_some_and(|earlier| stored.rename(earlier, &entry.name)) {
                stored.enter(entry);
            }
        }
    }

    pub fn is_valid(&self) -> bool {
        self.entries.len() <= Self::PLACES
            && self.entries.is_sorted_by(|above, below| above.rank() >= below.rank())
            && self
                .entries
                .iter()
                .all(|entry| entry.details.iter().chain([&entry.name]).all(|text| text.len() <= NAME_BYTES))
    }
}
