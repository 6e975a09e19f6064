//! What a profile keeps of any drill: a summary of every round, and all that happened in the latest few.

use serde::{Deserialize, Serialize};

use super::rounds::Rounds;

/// So many rounds are kept in full.
pub const DETAILED_ROUNDS: usize = 10;

#[derive(Clone, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub struct Detail<Trial> {
    pub started: u32,
    pub trials: Vec<Trial>,
}

/// Both are oldest first.
#[derive(Clone, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub struct Log<Round, Trial> {
    pub rounds: Rounds<Round>,
    pub details: Vec<Detail<Trial>>,
}

impl<Round, Trial> Default for Log<Round, Trial> {
    fn default() -> Self {
        Self { rounds: Rounds::default(), details: Vec::new() }
    }
}

impl<Round: Copy + PartialEq, Trial: Clone + PartialEq> Log<Round, Trial> {
    pub fn add(&mut self, round: Round, detail: Detail<Trial>) {
        self.rounds.push(round);
        add_detail(&mut self.details, detail);
    }

    pub fn news_since(&self, known: &Self) -> Self {
        Self {
            rounds: self.rounds.not_in(&known.rounds),
            details: new_details(&self.details, &known.details).to_vec(),
        }
    }

    /// Adds to `stored` what this has gained since it was `before`.
    pub fn merge_into(&self, before: &Self, stored: &mut Self) {
        self.rounds.merge_into(&before.rounds, &mut stored.rounds);
        merge_details(&self.details, &before.details, &mut stored.details);
    }
}

pub fn add_detail<Trial>(details: &mut Vec<Detail<Trial>>, detail: Detail<Trial>) {
    details.push(detail);
    details.drain(..details.len().saturating_sub(DETAILED_ROUNDS));
}

pub fn merge_details<Trial: Clone + PartialEq>(
    ours: &[Detail<Trial>],
    before: &[Detail<Trial>],
    stored: &mut Vec<Detail<Trial>>,
) {
    new_details(ours, before).iter().for_each(|detail| add_detail(stored, detail.clone()));
}

pub fn new_details<'a, Trial: PartialEq>(
    ours: &'a [Detail<Trial>],
    before: &[Detail<Trial>],
) -> &'a [Detail<Trial>] {
    // Those before the last that both have are older than all of `before`, which has dropped them.
    let known = ours.iter().rposition(|detail| before.contains(detail)).map_or(0, |last| last + 1);
    &ours[known..]
}
