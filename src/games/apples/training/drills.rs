//! What a profile keeps beside the settings and rounds of Catch.

use serde::{Deserialize, Serialize};

use super::log::Log;
use super::{follow, scan, search};
use crate::save::merge_value;

#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Exercise {
    #[default]
    Catch,
    Follow,
    Search,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub struct Choices {
    pub drill: Exercise,
    /// Whether the background is plain.
    pub is_plain: bool,
    /// A place in [`scan::DWELLS`].
    pub scanning: u8,
    /// Follow's marked apples, and the speed that its next round starts at.
    pub marked: u8,
    pub speed: u8,
    /// A place in [`search::GRIDS`].
    pub density: u8,
    /// Whether CSV files have semicolons and decimal commas.
    pub semicolons: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            drill: Exercise::Catch,
            is_plain: false,
            scanning: 0,
            marked: 2,
            speed: 5,
            density: 1,
            semicolons: false,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, Eq, PartialEq, Serialize)]
pub struct Drills {
    pub choices: Choices,
    pub follow: Log<follow::Round, follow::Trial>,
    pub search: Log<search::Round, search::Item>,
}

impl Drills {
    pub fn is_new(&self) -> bool {
        *self == Self::default()
    }

    /// The number of rounds that `other` lacks.
    pub fn lead_over(&self, other: &Self) -> usize {
        self.follow.rounds.not_in(&other.follow.rounds).len()
            + self.search.rounds.not_in(&other.search.rounds).len()
    }

    pub fn is_valid(&self) -> bool {
        let Choices { scanning, marked, speed, density, .. } = self.choices;
        usize::from(scanning) < scan::DWELLS.len()
            && follow::MARKS.contains(&marked)
            && follow::SPEEDS.contains(&speed)
            && usize::from(density) < search::GRIDS.len()
            && self.follow.rounds.iter().all(follow::Round::is_valid)
            && self.search.rounds.iter().all(search::Round::is_valid)
    }

    pub fn merge_into(&self, before: &Self, stored: &mut Self) {
        let (ours, was, theirs) = (&self.choices, &before.choices, &mut stored.choices);
        merge_value(&ours.drill, &was.drill, &mut theirs.drill);
        merge_value(&ours.is_plain, &was.is_plain, &mut theirs.is_plain);
        merge_value(&ours.scanning, &was.scanning, &mut theirs.scanning);
        merge_value(&ours.marked, &was.marked, &mut theirs.marked);
        merge_value(&ours.speed, &was.speed, &mut theirs.speed);
        merge_value(&ours.density, &was.density, &mut theirs.density);
        merge_value(&ours.semicolons, &was.semicolons, &mut theirs.semicolons);
        self.follow.merge_into(&before.follow, &mut stored.follow);
        self.search.merge_into(&before.search, &mut stored.search);
    }
}
