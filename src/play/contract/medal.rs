//! The four medals, and what a board asks for each.

use crate::gfx::{Sprite, sprites};
use crate::save::Entry;
use crate::text::{Text, text};

static ART: [Sprite; 4] = sprites!("medals/": "bronze" "silver" "gold" "diamond");
static BADGES: [Sprite; 4] = sprites!("medals/": "bronze-small" "silver-small" "gold-small" "diamond-small");

#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];

    pub fn name(self) -> Text {
        match self {
            Self::Bronze => text!(medal::bronze),
            Self::Silver => text!(medal::silver),
            Self::Gold => text!(medal::gold),
            Self::Diamond => text!(medal::diamond),
        }
    }

    /// For beside a line of text. Each has a shape of its own.
    pub fn badge(self) -> &'static Sprite {
        &BADGES[self as usize]
    }

    /// With room in its middle for an emblem.
    pub fn art(self) -> &'static Sprite {
        &ART[self as usize]
    }
}

/// The least that wins a medal. It is compared as entries are: by score, and then by merit.
#[derive(Clone, Copy)]
pub struct Goal {
    pub score: u32,
    pub merit: u32,
    /// What it takes in words, where the score does not say it all.
    pub feat: Option<fn() -> Text>,
}

impl Goal {
    pub const fn score(score: u32) -> Self {
        Self { score, merit: 0, feat: None }
    }

    fn is_reached_by(&self, entry: &Entry) -> bool {
        entry.rank() >= (self.score, self.merit)
    }

    /// How much of the way to it an entry has come, which is short of 1 until it is reached.
    pub fn progress(&self, entry: &Entry) -> f32 {
        const NEARLY: f32 = 0.95;
        if self.is_reached_by(entry) {
            1.0
        } else if entry.score < self.score {
            entry.score as f32 / self.score as f32
        } else {
            NEARLY * entry.merit as f32 / self.merit as f32
        }
    }
}

/// A goal for each of [`Medal::ALL`]. Medals are worked out from scores, and never stored.
#[derive(Clone, Copy)]
pub struct Goals(pub [Goal; 4]);

impl Goals {
    pub const fn scores([bronze, silver, gold, diamond]: [u32; 4]) -> Self {
        Self([Goal::score(bronze), Goal::score(silver), Goal::score(gold), Goal::score(diamond)])
    }

    pub fn of(&self, medal: Medal) -> &Goal {
        &self.0[medal as usize]
    }

    pub fn won(&self, entry: &Entry) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|medal| self.of(*medal).is_reached_by(entry))
    }

    pub fn next(&self, entry: &Entry) -> Option<Medal> {
        Medal::ALL.into_iter().find(|medal| !self.of(*medal).is_reached_by(entry))
    }
}
