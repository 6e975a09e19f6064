//! What Circuit remembers: the rivals reached, and the best bout against each.

use serde::{Deserialize, Serialize};

use super::rules::Summary;
use super::rules::rival::RIVALS;
use crate::save::merge_value;

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Career {
    /// In the order that they were reached.
    rivals: Vec<Best>,
    /// The number of the one that a party plays.
    pub chosen: usize,
}

/// The highest bout against a rival, and the most stars, which may be from another.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Best {
    id: String,
    pub height: u32,
    pub assisted: bool,
    pub stars: u8,
}

impl Career {
    /// There is none until the rival has been reached.
    pub fn against(&self, id: &str) -> Option<&Best> {
        self.rivals.iter().find(|best| best.id == id)
    }

    /// The rivals reached here who are not in `other`, and the stars that it lacks.
    pub fn lead_over(&self, other: &Self) -> (usize, u32) {
        let lost =
            |best: &Best| best.stars.saturating_sub(other.against(&best.id).map_or(0, |theirs| theirs.stars));
        let unreached = self.rivals.iter().filter(|best| other.against(&best.id).is_none());
        (unreached.count(), self.rivals.iter().map(|best| u32::from(lost(best))).sum())
    }

    pub fn stars(&self) -> u32 {
        self.rivals.iter().map(|best| u32::from(best.stars)).sum()
    }

    pub fn is_new(&self) -> bool {
        *self == Self::default()
    }

    fn note(&mut self, bout: Best) {
        let Some(best) = self.rivals.iter_mut().find(|best| best.id == bout.id) else {
            return self.rivals.push(bout);
        };
        best.stars = best.stars.max(bout.stars);
        if (bout.height, !bout.assisted) > (best.height, !best.assisted) {
            (best.height, best.assisted) = (bout.height, bout.assisted);
        }
    }

    /// A party's bouts may be anyone's, so they leave nothing.
    pub fn remember(&mut self, run: &Summary, earlier: &Summary, assisted: bool) {
        if run.is_party {
            return;
        }
        for played in &run.played[earlier.played.len()..] {
            self.note(Best {
                id: played.rival.to_owned(),
                height: played.height,
                assisted,
                stars: played.stars,
            });
        }
        if run.rival != earlier.rival {
            self.note(Best { id: run.rival.to_owned(), ..Best::default() });
        }
    }

    pub fn is_valid(&self) -> bool {
        // A rival who is not known may be from a later edition, whose stars must be kept.
        self.chosen <= RIVALS && self.rivals.iter().all(|best| best.stars <= MOST_STARS)
    }

    pub fn merge_into(&self, before: &Self, stored: &mut Self) {
        merge_value(&self.chosen, &before.chosen, &mut stored.chosen);
        for best in self.rivals.iter().filter(|best| !before.rivals.contains(best)) {
            stored.note(best.clone());
        }
    }
}
