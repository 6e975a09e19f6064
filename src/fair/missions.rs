//! Which of a game's missions are open, how far each has got, and which are done.

use serde::{Deserialize, Serialize};

use crate::play::Mission;
use crate::save::add_once;

pub const OPEN_AT_ONCE: usize = 3;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Log {
    pub game: String,
    /// One that is done keeps its place until the run has been left, so that the results can show it.
    pub open: Vec<Open>,
    pub done: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Open {
    pub id: String,
    /// The furthest that any run has got.
    pub best: u32,
}

/// A game's missions, as a player of one of its modes is offered them.
pub struct Roster {
    pub missions: Vec<Mission>,
    pub feats: Vec<Mission>,
    pub mode: &'static str,
}

impl Roster {
    pub fn new(json: &str, mode: &'static str) -> Self {
        let (feats, missions) = Mission::list(json).into_iter().partition(|mission| mission.prize.is_some());
        Self { missions, feats, mode }
    }

    pub fn find(&self, id: &str) -> Option<&Mission> {
        self.missions.iter().find(|mission| mission.id == id)
    }

    /// Whether any of these is for the mode being played.
    fn has_mode_among<'a>(&self, open: impl Iterator<Item = &'a Open>) -> bool {
        open.filter_map(|open| self.find(&open.id)).any(|mission| mission.mode == self.mode)
    }

    pub fn is_done(&self, open: &Open) -> bool {
        self.find(&open.id).is_some_and(|mission| open.best >= mission.goal)
    }
}

impl Log {
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), open: Vec::new(), done: Vec::new() }
    }

    pub fn is_valid(&self) -> bool {
        self.open.len() <= OPEN_AT_ONCE
    }

    /// With every place taken by a mission of the roster, and at least one of them for the mode being played.
    pub fn filled(mut self, roster: &Roster) -> Self {
        self.open.retain(|open| roster.find(&open.id).is_some());
        while self.open.len() < OPEN_AT_ONCE {
            self.open.push(self.next(None, roster));
        }
        if !roster.has_mode_among(self.open.iter()) {
            let least_begun =
                self.open.iter().rev().filter(|open| !roster.is_done(open)).min_by_key(|open| open.best);
            if let Some(id) = least_begun.map(|open| open.id.clone()) {
                self.swap(&id, roster);
            }
        }
        self
    }

    pub fn swap(&mut self, id: &str, roster: &Roster) {
        if let Some(place) = self.open.iter().position(|open| open.id == id) {
            self.open[place] = self.next(Some(id), roster);
        }
    }

    pub fn replace_done(&mut self, roster: &Roster) {
        for open in self.open.clone().iter().filter(|open| roster.is_done(open)) {
            self.swap(&open.id, roster);
        }
    }

    /// The first in the roster after the one that is `leaving`. One that is not yet done comes before any that is, and
    /// there is always one for the mode being played.
    fn next(&self, leaving: Option<&str>, roster: &Roster) -> Open {
        let all = &roster.missions;
        let start = all.iter().position(|mission| Some(&*mission.id) == leaving).unwrap_or(0);
        let staying = self.open.iter().filter(|open| Some(&*open.id) != leaving);
        let has_mode = roster.has_mode_among(staying);
        let free = all[start..]
            .iter()
            .chain(all)
            .filter(|mission| self.open.iter().all(|open| open.id != mission.id));
        let next = free.min_by_key(|mission| {
            (!has_mode && mission.mode != roster.mode, self.done.contains(&mission.id))
        });
        Open { id: next.expect("a game has more missions than are open").id.clone(), best: 0 }
    }

    /// Says whether this finishes a mission that was open.
    pub fn note(&mut self, mission: &Mission, progress: u32) -> bool {
        let Some(open) = self.open.iter_mut().find(|open| open.id == mission.id) else { return false };
        let is_finished = open.best < mission.goal && progress >= mission.goal;
        open.best = open.best.max(progress);
        if is_finished {
            add_once(&mut self.done, &mission.id);
        }
        is_finished
    }

    pub fn merge_into(&self, before: &Self, stored: &mut Self) {
        let ids = |log: &Self| log.open.iter().map(|open| open.id.clone()).collect::<Vec<_>>();
        let theirs = stored.open.clone();
        if ids(self) != ids(before) {
            stored.open.clone_from(&self.open);
        }
        for open in &mut stored.open {
            let same = self.open.iter().chain(&theirs).filter(|other| other.id == open.id);
            open.best = same.map(|other| other.best).fold(open.best, u32::max);
        }
        self.done.iter().for_each(|id| add_once(&mut stored.done, id));
    }
}
