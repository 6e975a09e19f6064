//! What Circuit remembers: the rivals reached, and the best bout against each.

use serde::{Deserialize, Serialize};

use crate::save::merge_value;

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Career {
    /// In the order that they were reached.
    rivals: Vec<Best>,
    /// The id of the one that a party plays. With none, it is the first.
    pub chosen: Option<String>,
}

/// The highest bout against a rival, and the most stars, which may be from another.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Best {
    pub id: String,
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

    pub fn note(&mut self, bout: Best) {
        let Some(best) = self.rivals.iter_mut().find(|best| best.id == bout.id) else {
            return self.rivals.push(bout);
        };
        best.stars = best.stars.max(bout.stars);
        if (bout.height, !bout.assisted) > (best.height, !best.assisted) {
            (best.height, best.assisted) = (bout.height, bout.assisted);
        }
    }

    pub fn is_valid(&self) -> bool {
        // A rival who is not known may be from a later edition, whose stars must be kept.
        self.rivals.iter().all(|best| best.stars <= MOST_STARS)
    }

    pub fn merge_into(&self, before: &Self, stored: &mut Self) {
        merge_value(&self.chosen, &before.chosen, &mut stored.chosen);
        for best in self.rivals.iter().filter(|best| !before.rivals.contains(best)) {
            stored.note(best.clone());
        }
    }
}
