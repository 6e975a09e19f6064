//! How one measure has gone over a profile's rounds.

use super::round::Round;

/// With more rounds than this, each bar is the mean of several.
const MOST_BARS: usize = 40;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Measure {
    #[default]
    Speed,
    Sensitivity,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub mean: f32,
    /// Whether any of its rounds was in a slowed game, which makes it no match for the rest.
    pub is_slowed: bool,
}

#[derive(Debug, PartialEq)]
pub struct Trend {
    pub rounds_a_bar: usize,
    /// Missing where there was too little data.
    pub bars: Vec<Option<Bar>>,
    /// Of any one round at full speed or, with none at full speed, of any.
    pub highest: Option<f32>,
    /// The mean of the first bar and of the last, counting only rounds at the game speed of the latest.
    pub change: Option<[f32; 2]>,
    /// That speed, in percent, if any round was slowed.
    pub compared_at: Option<u32>,
}

impl Measure {
    fn of(self, round: &Round) -> Option<f32> {
        match self {
            Self::Speed => Some(round.speed as f32),
            Self::Sensitivity => round.sensitivity(),
            Self::Time => round.times().map(|[_, median, _]| median as f32 / 1000.0),
        }
    }
}

/// One round's value, and the game speed that it was at.
#[derive(Clone, Copy)]
struct Point {
    value: f32,
    pace: u32,
}

fn mean<'a>(points: impl Iterator<Item = &'a Point>) -> Option<f32> {
    let (sum, count) = points.fold((0.0, 0.0), |(sum, count), point| (sum + point.value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

impl Trend {
    pub fn of(rounds: &[Round], measure: Measure) -> Self {
        let point = |round: &Round| Some(Point { value: measure.of(round)?, pace: round.pace });
        let rounds_a_bar = rounds.len().div_ceil(MOST_BARS).max(1);
        let groups: Vec<Vec<_>> =
            rounds.chunks(rounds_a_bar).map(|rounds| rounds.iter().filter_map(point).collect()).collect();
        let bar = |group: &Vec<Point>| {
            Some(Bar { mean: mean(group.iter())?, is_slowed: group.iter().any(|point| point.pace < 100) })
        };
        let points = || groups.iter().flatten();
        let at_full_speed =
            points().filter(|point| point.pace >= 100).map(|point| point.value).reduce(f32::max);
        let pace = points().next_back().map(|point| point.pace);
        let mut alike =
            groups.iter().filter_map(|group| mean(group.iter().filter(|point| Some(point.pace) == pace)));
        Self {
            rounds_a_bar,
            bars: groups.iter().map(bar).collect(),
            highest: at_full_speed.or(points().map(|point| point.value).reduce(f32::max)),
            change: alike.next().zip(alike.next_back()).map(<[f32; 2]>::from),
            compared_at: pace.filter(|_| points().any(|point| point.pace < 100)),
        }
    }
}
