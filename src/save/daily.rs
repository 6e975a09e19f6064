//! The days on which a game's challenge was done. A day is a date on the player's calendar, counted from 1970.

use serde::{Deserialize, Serialize};

/// Enough for today and yesterday, beside a day or two on which the clock was wrong.
const BESTS_KEPT: usize = 4;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Daily {
    /// The first and last of each unbroken run of days.
    days: Vec<[u32; 2]>,
    /// For the days played most recently.
    bests: Vec<Best>,
    /// Version 1 counted days in UTC. These are the last day that it counted, and the day in UTC on which
    /// the first challenge since then was done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_utc_day: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    next_utc_day: Option<u32>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Best {
    day: u32,
    pub score: u32,
    pub assisted: bool,
}

impl Daily {
    pub fn note(&mut self, day: u32, utc_day: u32, score: u32, assisted: bool) {
        self.add_days([day, day]);
        self.add_best(Best { day, score, assisted });
        self.next_utc_day.get_or_insert(utc_day);
    }

    pub fn is_done(&self, day: u32) -> bool {
        self.run_from(day).is_some()
    }

    pub fn best(&self, day: u32) -> Option<Best> {
        self.bests.iter().find(|best| best.day == day).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.days.is_empty()
    }

    /// How many of these days `other` lacks.
    pub fn days_not_in(&self, other: &Self) -> u32 {
        let mut both = other.clone();
        self.merge_into(&mut both);
        both.count().saturating_sub(other.count())
    }

    /// Nothing is ever taken away, so a merge is a union.
    pub fn merge_into(&self, stored: &mut Self) {
        for days in &self.days {
            stored.add_days(*days);
        }
        for best in &self.bests {
            stored.add_best(*best);
        }
        stored.last_utc_day = stored.last_utc_day.max(self.last_utc_day);
        stored.next_utc_day = stored.next_utc_day.or(self.next_utc_day);
    }

    fn count(&self) -> u32 {
        let length = |[first, last]: &[u32; 2]| last.saturating_sub(*first).saturating_add(1);
        self.days.iter().map(length).fold(0, u32::saturating_add)
    }

    fn add_days(&mut self, [mut first, mut last]: [u32; 2]) {
        let touches =
            |[from, to]: &mut [u32; 2]| *from <= last.saturating_add(1) && first <= to.saturating_add(1);
        let joined: Vec<_> = self.days.extract_if(.., touches).collect();
        for [from, to] in joined {
            first = first.min(from);
            last = last.max(to);
        }
        self.days.push([first, last]);
    }

    fn add_best(&mut self, best: Best) {
        if self.best(best.day).is_some_and(|before| before.score >= best.score) {
            return;
        }
        self.bests.retain(|other| other.day != best.day);
        self.bests.push(best);
        self.bests.drain(..self.bests.len().saturating_sub(BESTS_KEPT));
    }

    /// The first day of the run that `day` is in, if it was done.
    fn run_from(&self, day: u32) -> Option<u32> {
        self.days.iter().find(|[first, last]| (first..=last).contains(&&day)).map(|[first, _]| *first)
    }
}

/// Days in a row with any challenge done. A streak is not broken until today is over.
pub fn streak(games: &[Daily], today: u32, utc_today: u32) -> u32 {
    let is_done = |day: u32| games.iter().any(|daily| daily.is_done(day));
    // East of Greenwich, the change from UTC skipped a date for someone who played every morning.
    let was_skipped = |day: u32| {
        games.iter().any(|daily| daily.last_utc_day.and_then(|last| last.checked_add(1)) == Some(day))
            && (utc_today == day || games.iter().any(|daily| daily.next_utc_day == Some(day)))
    };
    // West of it, an evening's challenge was counted as tomorrow's.
    let latest = [utc_today.max(today), today].into_iter().find(|day| is_done(*day));
    let latest = latest.unwrap_or(today.saturating_sub(1));
    let (mut length, mut next) = (0_u32, Some(latest));
    while let Some(day) = next {
        next = match games.iter().filter_map(|daily| daily.run_from(day)).min() {
            Some(first) => {
                length = length.saturating_add(day - first).saturating_add(1);
                first.checked_sub(1)
            }
            None if was_skipped(day) => day.checked_sub(1),
            None => None,
        };
    }
    length
}
