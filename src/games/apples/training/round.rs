//! The measures of one round of Catch.

use serde::{Deserialize, Serialize};

use crate::games::apples::rules::drill::{Drill, Trial};
use crate::sim::TICKS_PER_SECOND;

/// With fewer than these, a measure would be mostly luck, and is not given.
const LEAST_APPLES: u32 = 10;
const LEAST_DISTRACTORS: u32 = 5;
const LEAST_CATCHES: u32 = 5;

/// The flags that share one number of a stored round.
const ADAPTIVE: u32 = 1;
const PLAIN: u32 = 2;

/// So many touched, of so many.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Rate {
    pub touched: u32,
    pub of: u32,
}

impl Rate {
    fn over<'a>(trials: impl Iterator<Item = &'a Trial> + Clone) -> Self {
        Self {
            touched: trials.clone().filter(|trial| trial.response.is_some()).count() as u32,
            of: trials.count() as u32,
        }
    }

    pub fn share(self) -> f32 {
        self.touched as f32 / self.of.max(1) as f32
    }

    /// The z-score of the rate, nudged away from 0 and 1, where it would be infinite.
    fn z(self) -> f32 {
        let rate = (self.touched as f32 + 0.5) / (self.of as f32 + 1.0);
        let (mut low, mut high) = (-6.0_f32, 6.0);
        for _ in 0..24 {
            let middle = (low + high) / 2.0;
            let is_under = libm::erfcf(-middle / std::f32::consts::SQRT_2) / 2.0 < rate;
            if is_under {
                low = middle;
            } else {
                high = middle;
            }
        }
        low
    }
}

/// Kept for every round for ever, so it is stored as a bare row of numbers. `docs/saves.md` names them.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(from = "[u32; 15]", into = "[u32; 15]")]
pub struct Round {
    /// Seconds since 1970, in UTC.
    pub started: u32,
    pub minutes: u32,
    pub size: u32,
    pub adaptive: bool,
    /// Whether the background was plain.
    pub is_plain: bool,
    /// The lowest game speed setting during the round, in percent.
    pub pace: u32,
    /// The apples on each side.
    pub left: Rate,
    pub right: Rate,
    pub distractors: Rate,
    /// The quartiles of the time to catch, in milliseconds.
    pub quartiles: [u32; 3],
    /// In steps, at the end.
    pub speed: u32,
}

pub fn milliseconds(ticks: u32) -> u32 {
    (ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND
}

/// In milliseconds, shortest first.
pub fn catch_times(trials: &[Trial]) -> Vec<u32> {
    let mut times = Vec::new();
    for time in trials
        .iter()
        .filter(|trial| trial.kind.is_apple())
        .filter_map(|trial| trial.response)
        .map(milliseconds)
    {
        times.insert(times.partition_point(|other| *other < time), time);
    }
    times
}

impl Round {
    pub fn of(drill: &Drill, started: u32, pace: u32) -> Self {
        let apples = |is_left| {
            drill.trials.iter().filter(move |trial| trial.kind.is_apple() && trial.is_left() == is_left)
        };
        let times = catch_times(&drill.trials);
        // Between the two nearest, as a spreadsheet's QUARTILE does.
        let quartile = |quarter: usize| {
            let place = quarter * times.len().saturating_sub(1) / 4;
            let part = (quarter * times.len().saturating_sub(1) % 4) as u32;
            let at = |place: usize| times.get(place).copied().unwrap_or(0);
            (at(place) * (4 - part) + at(place + 1) * part + 2) / 4
        };
        Self {
            started,
            minutes: drill.settings.minutes.into(),
            size: drill.settings.size.into(),
            adaptive: drill.settings.adaptive,
            is_plain: false,
            pace,
            left: Rate::over(apples(true)),
            right: Rate::over(apples(false)),
            distractors: Rate::over(drill.trials.iter().filter(|trial| !trial.kind.is_apple())),
            quartiles: [1, 2, 3].map(quartile),
            speed: drill.speed.into(),
        }
    }

    pub fn apples(&self) -> Rate {
        Rate { touched: self.left.touched + self.right.touched, of: self.left.of + self.right.of }
    }

    /// d', if there is enough to go on.
    pub fn sensitivity(&self) -> Option<f32> {
        (self.apples().of >= LEAST_APPLES && self.distractors.of >= LEAST_DISTRACTORS)
            .then(|| self.apples().z() - self.distractors.z())
    }

    /// The quartiles, if there is enough to go on.
    pub fn times(&self) -> Option<[u32; 3]> {
        (self.apples().touched >= LEAST_CATCHES).then_some(self.quartiles)
    }

    pub fn is_valid(&self) -> bool {
        [self.left, self.right, self.distractors]
            .iter()
            .all(|rate| rate.touched <= rate.of && rate.of <= 1000)
            && self.size < 3
            && self.speed <= 100
            && self.quartiles.iter().all(|time| *time <= 60_000)
    }
}

impl From<[u32; 15]> for Round {
    fn from(row: [u32; 15]) -> Self {
        let [started, minutes, size, flags, pace, .., lower, median, upper, speed] = row;
        let [left, right, distractors] = [5, 7, 9].map(|at| Rate { touched: row[at], of: row[at + 1] });
        Self {
            started,
            minutes,
            size,
            adaptive: flags & ADAPTIVE != 0,
            is_plain: flags & PLAIN != 0,
            pace,
            left,
            right,
            distractors,
            quartiles: [lower, median, upper],
            speed,
        }
    }
}

impl From<Round> for [u32; 15] {
    #[rustfmt::skip]
    fn from(Round { started, minutes, size, adaptive, is_plain, pace, left, right, distractors, quartiles, speed }: Round) -> Self {
        [
            started, minutes, size, ADAPTIVE * u32::from(adaptive) + PLAIN * u32::from(is_plain), pace,
            left.touched, left.of, right.touched, right.of, distractors.touched, distractors.of,
            quartiles[0], quartiles[1], quartiles[2], speed,
        ]
    }
}

/// Written out, since formatting a float would add its whole machinery to the download.
pub fn decimal(value: f32, places: usize) -> String {
    let scale = 10_i64.pow(places as u32);
    let whole = (value * scale as f32).round() as i64;
    format!("{}{}.{:0places$}", if whole < 0 { "-" } else { "" }, whole.abs() / scale, whole.abs() % scale)
}

pub fn hundredths(value: f32) -> String {
    decimal(value, 2)
}
