//! The four things that a child learns.

use std::ops::Index;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Iq,
    Eq,
    Memory,
    Creativity,
}

impl Stat {
    pub const ALL: [Self; 4] = [Self::Iq, Self::Eq, Self::Memory, Self::Creativity];
}

/// A child's stats, or a change to them.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    iq: i32,
    eq: i32,
    memory: i32,
    creativity: i32,
}

impl Stats {
    pub fn from_fn(value: impl Fn(Stat) -> i32) -> Self {
        let [iq, eq, memory, creativity] = Stat::ALL.map(value);
        Self { iq, eq, memory, creativity }
    }

    pub fn total(&self) -> i32 {
        Stat::ALL.iter().map(|stat| self[*stat]).sum()
    }

    /// These stats after a change. None goes below zero.
    pub fn plus(&self, change: Self) -> Self {
        Self::from_fn(|stat| (self[stat] + change[stat]).max(0))
    }

    /// The change that leads from `earlier` to these.
    pub fn since(&self, earlier: Self) -> Self {
        Self::from_fn(|stat| self[stat] - earlier[stat])
    }

    /// Each stat that is not zero, with its value.
    pub fn changes(self) -> impl Iterator<Item = (Stat, i32)> {
        Stat::ALL.into_iter().map(move |stat| (stat, self[stat])).filter(|(_, value)| *value != 0)
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        [&self.iq, &self.eq, &self.memory, &self.creativity][stat as usize]
    }
}
