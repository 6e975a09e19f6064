//! What Abduction remembers: the stars won on each level.

use serde::{Deserialize, Serialize};

use super::rules::Summary;
use super::rules::level::{Content, Level};
use crate::save::{Record, Remembers, Sitting};

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct StarChart {
    /// The id of each level completed, and the most stars won on it.
    levels: Vec<(String, u8)>,
}

impl StarChart {
    pub fn stars(&self, level: &Level) -> u8 {
        self.levels.iter().find(|(id, _)| *id == level.id).map_or(0, |(_, stars)| *stars)
    }

    fn award(&mut self, id: &str, stars: u8) {
        match self.levels.iter_mut().find(|(other, _)| other == id) {
            Some((_, best)) => *best = stars.max(*best),
            None => self.levels.push((id.to_owned(), stars)),
        }
    }

    /// Whether a level, or after the last the endless nights, can be chosen.
    pub fn has_reached(&self, content: &Content, number: u32) -> bool {
        number == 0 || self.stars(content.level(number - 1)) > 0
    }
}

impl Remembers<Summary> for StarChart {
    fn remember(&mut self, run: &Summary, earlier: &Summary, _sitting: &Sitting) {
        for completion in &run.completed[earlier.completed.len()..] {
            self.award(completion.level, completion.stars);
        }
    }
}

impl Record for StarChart {
    /// Stars are won only in play.
    type Edit = ();

    fn edit(&mut self, _edit: ()) {}

    fn is_valid(&self) -> bool {
        // A level that is not known may be from a later edition, whose stars must be kept.
        self.levels.iter().all(|(_, stars)| (1..=3).contains(stars))
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        for (id, stars) in self.levels.iter().filter(|level| !before.levels.contains(level)) {
            stored.award(id, *stars);
        }
    }
}
