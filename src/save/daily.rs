//! The days on which a game's challenge was done.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Daily {
    /// The first and last of each unbroken run of days, counted from 1970 in UTC.
    days: Vec<[u32; 2]>,
    /// The latest day, and the best score on it.
    latest: [u32; 2],
    /// Whether that score had help.
    assisted: bool,
}

impl Daily {
    pub fn note(&mut self, day: u32, score: u32, assisted: bool) {
        if [day, score] > self.latest {
            (self.latest, self.assisted) = ([day, score], assisted);
        }
        if self.run_from(day).is_none() {
            match self.days.iter_mut().find(|[_, last]| last.saturating_add(1) == day) {
                Some([_, last]) => *last = day,
                None => self.days.push([day, day]),
            }
        }
    }

    /// The first day of the run that `day` is in, if it was done.
    pub fn run_from(&self, day: u32) -> Option<u32> {
        self.days.iter().find(|[first, last]| (first..=last).contains(&&day)).map(|[first, _]| *first)
    }

    /// With whether it had help.
    pub fn best(&self, day: u32) -> Option<(u32, bool)> {
        self.run_from(day).filter(|_| self.latest[0] == day).map(|_| (self.latest[1], self.assisted))
    }

    pub fn is_empty(&self) -> bool {
        self.days.is_empty()
    }
}
