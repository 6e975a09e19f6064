//! The child's two traits, and how the parent finds them out.

use super::content::{Content, Stage, Trait};
use super::heritage::Heritage;
use super::teaching::Nature;
use super::{Life, Lot, Streak};

/// Each lesson that a trait touches is one clue to it.
const CLUES_TO_KNOW: u32 = 6;
/// The clues in a question that only that trait opens, and in growing up. So none is a secret in the teens.
pub const PLAIN_SIGN: u32 = 3;

/// The first is the parent's, if there is one.
pub fn born_with(content: &Content, heritage: Option<Heritage>, seed: u32) -> Vec<Streak> {
    let mut order: Vec<_> = (0..content.traits.len()).collect();
    Lot::Traits.stream(seed).shuffle(&mut order);
    let Some(first) = heritage.map(|heritage| heritage.streak).or(order.pop()) else { return Vec::new() };
    let goes_with_first =
        |other: &usize| *other != first && !content.traits[first].unlike.contains(&content.traits[*other].id);
    let both = [first].into_iter().chain(order.into_iter().find(goes_with_first));
    both.map(|index| Streak { index, clues: 0, is_known: false }).collect()
}

impl Life {
    pub fn trait_of(&self, streak: Streak) -> &'static Trait {
        &self.content.traits[streak.index]
    }

    pub fn nature(&self) -> Nature {
        self.nature_with(|_| true)
    }

    /// What the planner goes by.
    pub fn known_nature(&self) -> Nature {
        self.nature_with(|streak| streak.is_known)
    }

    fn nature_with(&self, is_counted: fn(&Streak) -> bool) -> Nature {
        Nature {
            traits: self
                .traits
                .iter()
                .copied()
                .filter(is_counted)
                .map(|streak| self.trait_of(streak))
                .collect(),
            dream: self.dream(),
            keepsake: self.heritage.map(|heritage| heritage.keepsake),
        }
    }

    pub(super) fn add_clues(&mut self, clues: u32, is_shown: impl Fn(&Trait) -> bool) {
        for streak in &mut self.traits {
            if is_shown(&self.content.traits[streak.index]) {
                streak.clues += clues;
            }
        }
    }

    /// Makes known a trait that has had clues enough, if this turn has shown it, and says which. A teenager hides none.
    pub(super) fn discover(&mut self, turn: usize) -> Option<usize> {
        let is_plain = |streak: &Streak| {
            self.stage == Stage::Teen || self.timetable.stirs(turn, self.trait_of(*streak)).is_some()
        };
        let is_due = |streak: &Streak| !streak.is_known && streak.clues >= CLUES_TO_KNOW && is_plain(streak);
        let which = self.traits.iter().position(is_due)?;
        self.traits[which].is_known = true;
        Some(which)
    }
}
