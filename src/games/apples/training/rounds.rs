//! Every round of one drill, oldest first.

use std::ops::Index;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The rounds that were read from the save are shared between copies. So copying, comparing and merging cost the same
/// after years of training as after a day.
#[derive(Clone, Debug)]
pub struct Rounds<Round> {
    read: Rc<[Round]>,
    added: Vec<Round>,
}

impl<Round> Rounds<Round> {
    pub fn len(&self) -> usize {
        self.read.len() + self.added.len()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Round> + Clone {
        self.read.iter().chain(&self.added)
    }

    pub fn last(&self) -> Option<&Round> {
        self.iter().next_back()
    }

    pub fn push(&mut self, round: Round) {
        self.added.push(round);
    }
}

impl<Round: Copy + PartialEq> Rounds<Round> {
    pub fn to_vec(&self) -> Vec<Round> {
        [&self.read[..], &self.added].concat()
    }

    /// Those that `other` lacks.
    pub fn not_in(&self, other: &Self) -> Self {
        let added = if Rc::ptr_eq(&self.read, &other.read) {
            difference(&self.added, other.added.iter())
        } else {
            difference(&self.to_vec(), other.iter())
        };
        Self { added, ..Self::default() }
    }

    /// Adds to `stored` what this has gained since it was `before`.
    pub fn merge_into(&self, before: &Self, stored: &mut Self) {
        stored.added.extend(self.not_in(before).added);
    }
}

/// Each of theirs cancels one like it of ours.
fn difference<'a, Round: 'a + Copy + PartialEq>(
    ours: &[Round],
    theirs: impl Iterator<Item = &'a Round>,
) -> Vec<Round> {
    // Nearly always both are in the same order, so each search ends at once.
    let mut left: Vec<_> = ours.iter().rev().copied().collect();
    for round in theirs {
        if left.is_empty() {
            break;
        }
        if let Some(place) = left.iter().rposition(|other| other == round) {
            left.remove(place);
        }
    }
    left.reverse();
    left
}

impl<Round> Default for Rounds<Round> {
    fn default() -> Self {
        Self { read: Rc::default(), added: Vec::new() }
    }
}

impl<Round: PartialEq> PartialEq for Rounds<Round> {
    fn eq(&self, other: &Self) -> bool {
        if Rc::ptr_eq(&self.read, &other.read) {
            return self.added == other.added;
        }
        self.len() == other.len() && self.iter().eq(other.iter())
    }
}

impl<Round: Eq> Eq for Rounds<Round> {}

impl<Round> Index<usize> for Rounds<Round> {
    type Output = Round;

    fn index(&self, index: usize) -> &Round {
        self.read.get(index).unwrap_or_else(|| &self.added[index - self.read.len()])
    }
}

impl<Round: Serialize> Serialize for Rounds<Round> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.iter())
    }
}

impl<'de, Round: Deserialize<'de>> Deserialize<'de> for Rounds<Round> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(Self { read: Vec::deserialize(input)?.into(), added: Vec::new() })
    }
}
