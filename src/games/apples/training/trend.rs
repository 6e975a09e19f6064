//! How one measure has gone over a profile's rounds of one drill.

use super::drills::{Drills, Exercise};
use super::round::Round;
use super::rounds::Rounds;
use super::{follow, search};

/// With more rounds than this, each bar is the mean of several.
const MOST_BARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Speed,
    Sensitivity,
    CatchTime,
    SpeedHeld,
    ShareRight,
    SearchTime,
    Missed,
    Centre,
}

impl Exercise {
    pub fn measures(self) -> &'static [Measure] {
        match self {
            Self::Catch => &[Measure::Speed, Measure::Sensitivity, Measure::CatchTime],
            Self::Follow => &[Measure::SpeedHeld, Measure::ShareRight],
            Self::Search => &[Measure::SearchTime, Measure::Missed, Measure::Centre],
        }
    }
}

/// One round, as a chart sees it.
#[derive(Clone, Copy)]
pub struct Point {
    pub started: u32,
    /// Missing where there was too little data.
    pub value: Option<f32>,
    /// The game speed, in percent.
    pace: u32,
    /// Rounds can be compared only if these are the same.
    settings: [u32; 4],
}

impl Measure {
    pub fn points(self, catches: &Rounds<Round>, drills: &Drills) -> Vec<Point> {
        let of_catch = |value: fn(&Round) -> Option<f32>| {
            let point = |round: &Round| {
                // A speed that does not adapt is a setting.
                let speed = if round.adaptive { 0 } else { round.speed };
                let settings = [round.minutes, round.size, speed, round.is_plain.into()];
                Point { started: round.started, value: value(round), pace: round.pace, settings }
            };
            catches.iter().map(point).collect()
        };
        let of_follow = |value: fn(&follow::Round) -> f32| {
            let point = |round: &follow::Round| {
                let settings = [round.marked, round.is_plain.into(), 0, 0];
                Point { started: round.started, value: Some(value(round)), pace: round.pace, settings }
            };
            drills.follow.rounds.iter().map(point).collect()
        };
        let of_search = |value: fn(&search::Round) -> Option<f32>| {
            let point = |round: &search::Round| {
                let settings = [round.density.into(), round.is_plain.into(), round.scanning.into(), 0];
                Point { started: round.started, value: value(round), pace: 100, settings }
            };
            drills.search.rounds.iter().map(point).collect()
        };
        match self {
            Self::Speed => of_catch(|round| Some(round.speed as f32)),
            Self::Sensitivity => of_catch(Round::sensitivity),
            Self::CatchTime => of_catch(|round| round.times().map(|[_, median, _]| median as f32 / 1000.0)),
            Self::SpeedHeld => of_follow(|round| round.speed_held as f32 / 10.0),
            Self::ShareRight => of_follow(|round| round.percent_right() as f32),
            Self::SearchTime => of_search(|round| Some(round.time as f32 / 10.0)),
            Self::Missed => of_search(|round| Some(round.missed() as f32)),
            Self::Centre => of_search(|round| Some(f32::from(round.centre?) / 1000.0)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub mean: f32,
    /// Whether any of its rounds was in a slowed game, or had other settings than the latest round.
    pub is_unlike: bool,
}

#[derive(Debug, PartialEq)]
pub struct Trend {
    pub rounds: usize,
    /// When the first round and the last began.
    pub span: Option<[u32; 2]>,
    pub rounds_a_bar: usize,
    /// Missing where there was too little data.
    pub bars: Vec<Option<Bar>>,
    /// Of any one round with the latest settings, at full speed if there is one.
    pub highest: Option<f32>,
    /// The mean of the first bar and of the last, counting only rounds with the settings and game speed of the latest.
    pub change: Option<[f32; 2]>,
    /// That speed, in percent, if any round was slowed.
    pub compared_at: Option<u32>,
    pub has_other_settings: bool,
}

fn mean<'a>(points: impl Iterator<Item = &'a Point>) -> Option<f32> {
    let values = points.filter_map(|point| point.value);
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

impl Trend {
    pub fn of(rounds: &[Point]) -> Self {
        let rounds_a_bar = rounds.len().div_ceil(MOST_BARS).max(1);
        let points = || rounds.iter().filter(|point| point.value.is_some());
        let latest = points().next_back();
        let is_set_alike = |point: &&Point| latest.is_some_and(|latest| latest.settings == point.settings);
        let is_comparable =
            |point: &&Point| is_set_alike(point) && latest.is_some_and(|latest| latest.pace == point.pace);
        let bar = |group: &[Point]| {
            let mut measured = group.iter().filter(|point| point.value.is_some());
            Some(Bar {
                mean: mean(group.iter())?,
                is_unlike: measured.any(|point| point.pace < 100 || !is_set_alike(&point)),
            })
        };
        let highest = |least_pace| {
            let alike = points().filter(is_set_alike).filter(|point| point.pace >= least_pace);
            alike.filter_map(|point| point.value).reduce(f32::max)
        };
        let mut means =
            rounds.chunks(rounds_a_bar).filter_map(|group| mean(group.iter().filter(is_comparable)));
        Self {
            rounds: rounds.len(),
            span: rounds.first().zip(rounds.last()).map(|(first, last)| [first.started, last.started]),
            rounds_a_bar,
            bars: rounds.chunks(rounds_a_bar).map(bar).collect(),
            highest: highest(100).or(highest(0)),
            change: means.next().zip(means.next_back()).map(<[f32; 2]>::from),
            compared_at: latest.map(|latest| latest.pace).filter(|_| points().any(|point| point.pace < 100)),
            has_other_settings: !points().all(|point| is_set_alike(&point)),
        }
    }

    /// Where a chart's line at zero is, and each bar's top and foot, as shares of its height from the top.
    pub fn layout(&self, measure: Measure) -> (f32, impl Fn(&Bar) -> (f32, f32)) {
        let means = || self.bars.iter().flatten().map(|bar| bar.mean);
        // Scaled to itself, a Centre of nearly nothing would fill the chart.
        let least = if measure == Measure::Centre { 1.0 } else { 0.0 };
        let (top, bottom) = (means().fold(least, f32::max), means().fold(-least, f32::min));
        let range = (top - bottom).max(f32::EPSILON);
        let zero = if bottom < 0.0 { top / range } else { 1.0 };
        (zero, move |bar: &Bar| (zero - bar.mean.max(0.0) / range, zero - bar.mean.min(0.0) / range))
    }
}
