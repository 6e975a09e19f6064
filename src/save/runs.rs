//! Every game's unfinished runs. They have a small save to themselves, since it is written every few seconds.

use serde::{Deserialize, Serialize};

use super::document::{Document, add_latest};
use super::game_save::Interrupted;

const FINISHED_KEPT: usize = 20;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Runs {
    version: u32,
    /// The one played last comes last.
    pub runs: Vec<KeptRun>,
    /// The ids of the latest that were played to their end. A tab that has one paused must not bring it back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    finished: Vec<u32>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct KeptRun {
    pub game: String,
    /// Tells it from other runs on the same seed.
    pub id: u32,
    /// How far it has gone. Two tabs may be playing it, and the one that is further on counts.
    pub ticks: u32,
    pub run: Interrupted,
}

impl KeptRun {
    fn is_same_run(&self, other: &Self) -> bool {
        self.id == other.id && self.game == other.game
    }
}

impl Runs {
    pub const NAME: &str = "runs";

    /// The same run, if another tab has taken it further.
    pub fn further_than(&self, run: &KeptRun) -> Option<&KeptRun> {
        self.runs.iter().find(|other| other.is_same_run(run) && other.ticks > run.ticks)
    }

    pub fn is_finished(&self, run: &KeptRun) -> bool {
        self.finished.contains(&run.id)
    }

    pub fn finish(&mut self, id: u32) {
        self.runs.retain(|run| run.id != id);
        add_latest(&mut self.finished, id, FINISHED_KEPT);
    }

    pub fn keep(&mut self, run: &KeptRun) {
        if self.further_than(run).is_none() && !self.is_finished(run) {
            self.forget(run);
            self.runs.push(run.clone());
        }
    }

    pub fn forget(&mut self, run: &KeptRun) {
        self.runs.retain(|other| !other.is_same_run(run) || other.ticks > run.ticks);
    }
}

impl Default for Runs {
    fn default() -> Self {
        Self { version: Self::VERSION, runs: Vec::new(), finished: Vec::new() }
    }
}

impl Document for Runs {
    fn is_valid(&self) -> bool {
        true
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        for id in self.finished.iter().filter(|id| !before.finished.contains(id)) {
            stored.finish(*id);
        }
        for run in before.runs.iter().filter(|run| !self.runs.contains(run)) {
            stored.forget(run);
        }
        for run in self.runs.iter().filter(|run| !before.runs.contains(run)) {
            stored.keep(run);
        }
    }
}
