//! Follow: keep track of the marked apples among eight that are alike. `docs/training.md` gives its formulas.
#![deny(clippy::disallowed_methods)]

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::sim::{Limited, Point, Purpose, Stream, TICK, TICKS_PER_SECOND, point};

pub const APPLES: usize = 8;
pub const MARKS: RangeInclusive<u8> = 1..=4;
pub const SPEEDS: RangeInclusive<u8> = 1..=25;
pub const TRIALS: usize = 12;
/// The side of the square field, and of the square that each apple has to itself at rest.
pub const SIDE: f32 = 600.0;
pub const CELL: f32 = 92.0;
/// In ticks: how long the worms show, how long all is then still, and how long the apples wander.
const MARKING: u32 = 2 * TICKS_PER_SECOND;
const HIDING: u32 = TICKS_PER_SECOND / 3;
const WANDERING: u32 = 6 * TICKS_PER_SECOND;
/// Units a second at the first speed, and what each step multiplies that by.
const SLOWEST: f32 = 50.0;
const STEP: f32 = 1.12;
/// The most that an apple veers, in turns for each unit that it goes.
const VEERING: f32 = 0.0012;
/// Units a tick at which apples that have stopped on each other move apart.
const PARTING: f32 = 2.5;

/// One step up and three down, which settles where three trials in four are right.
#[derive(Clone, Debug)]
pub struct Staircase {
    pub speed: u8,
    pub trials: Vec<Trial>,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(from = "[u8; 3]", into = "[u8; 3]")]
pub struct Trial {
    pub speed: u8,
    pub marked: u8,
    /// The marked apples that were picked.
    pub right: u8,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.right == self.marked
    }
}

impl Staircase {
    pub fn new(speed: u8) -> Self {
        Self { speed, trials: Vec::new() }
    }

    /// The number of the first trial that did not go as the one before it did.
    fn first_reversal(&self) -> Option<usize> {
        self.trials.iter().position(|trial| trial.is_right() != self.trials[0].is_right())
    }

    pub fn note(&mut self, marked: u8, right: u8) {
        self.trials.push(Trial { speed: self.speed, marked, right });
        // A long run of right answers at the start means that it began far too slow.
        let up = if self.first_reversal().is_none() && self.trials.len() >= 3 { 3 } else { 1 };
        let speed = if right == marked { self.speed + up } else { self.speed.saturating_sub(3) };
        self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end());
    }

    /// In tenths: the mean from the first reversal on or, with none, the speed of the last trial.
    pub fn speed_held(&self) -> u32 {
        let settled = &self.trials[self.first_reversal().unwrap_or(self.trials.len() - 1)..];
        let sum: u32 = settled.iter().map(|trial| u32::from(trial.speed)).sum();
        (10 * sum + settled.len() as u32 / 2) / settled.len() as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Marking,
    Moving,
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Apple {
    /// Where it is, and where it was a tick before.
    pub at: Point,
    pub before: Point,
    /// In turns, and in turns for each unit that it goes.
    heading: f32,
    veer: f32,
}

/// The eight apples of one trial. It knows nothing of which are marked, so that nothing in it can give them away.
#[derive(Clone, Debug)]
pub struct Swarm {
    pub apples: Vec<Apple>,
    ticks: u32,
    /// Units a tick.
    pace: f32,
    chance: Stream,
}

fn overlap(one: Point, other: Point) -> bool {
    (one.x - other.x).abs() < CELL && (one.y - other.y).abs() < CELL
}

fn inside(at: Point) -> Point {
    let clamp = |length: f32| length.limited(CELL / 2.0, SIDE - CELL / 2.0);
    point(clamp(at.x), clamp(at.y))
}

/// Which apples of a [`Swarm`] show a worm.
pub fn marks(count: u8, seed: u32) -> Vec<usize> {
    let mut apples: Vec<_> = (0..APPLES).collect();
    Stream::new(seed, Purpose::Outcomes).shuffle(&mut apples);
    apples[..count.into()].to_vec()
}

impl Swarm {
    pub fn new(speed: u8, seed: u32) -> Self {
        let mut chance = Stream::new(seed, Purpose::Course);
        let mut apples: Vec<Apple> = Vec::new();
        while apples.len() < APPLES {
            let [x, y] = [(); 2].map(|()| chance.between(CELL / 2.0, SIDE - CELL / 2.0));
            let at = point(x, y);
            if !apples.iter().any(|other| overlap(other.at, at)) {
                apples.push(Apple { at, before: at, heading: chance.between(0.0, 1.0), veer: 0.0 });
            }
        }
        Self { apples, ticks: 0, pace: SLOWEST * libm::powf(STEP, f32::from(speed - 1)) * TICK, chance }
    }

    pub fn phase(&self) -> Phase {
        match self.ticks {
            ..MARKING => Phase::Marking,
            ticks if ticks < MARKING + HIDING + WANDERING || self.crowding().is_some() => Phase::Moving,
            _ => Phase::Stopped,
        }
    }

    /// Two apples that are too close to be picked apart.
    fn crowding(&self) -> Option<(usize, usize)> {
        let mut pairs = (0..APPLES).flat_map(|one| (0..one).map(move |other| (one, other)));
        pairs.find(|(one, other)| overlap(self.apples[*one].at, self.apples[*other].at))
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.apples.iter_mut().for_each(|apple| apple.before = apple.at);
        match self.ticks.checked_sub(MARKING + HIDING) {
            None => {}
            Some(..WANDERING) => self.wander(),
            Some(_) => self.part(),
        }
    }

    fn wander(&mut self) {
        for apple in &mut self.apples {
            if self.ticks % TICKS_PER_SECOND == HIDING {
                apple.veer = self.chance.between(-VEERING, VEERING);
            }
            apple.heading += apple.veer * self.pace;
            let next = apple.at + Point::heading(apple.heading) * self.pace;
            apple.at = inside(next);
            if apple.at.x != next.x {
                apple.heading = 0.5 - apple.heading;
            }
            if apple.at.y != next.y {
                apple.heading = -apple.heading;
            }
        }
    }

    fn part(&mut self) {
        let places: Vec<_> = self.apples.iter().map(|apple| apple.at).collect();
        for (index, apple) in self.apples.iter_mut().enumerate() {
            let neighbours = places
                .iter()
                .enumerate()
                .filter(|(other, at)| *other != index && overlap(**at, apple.before));
            for (_, neighbour) in neighbours {
                // The small push of its own frees apples that are in a line along a side.
                let away = (apple.before - *neighbour).resized(PARTING);
                apple.at = inside(apple.at + away + Point::heading(self.chance.between(0.0, 1.0)) * 0.3);
            }
        }
    }

    /// The apples as they lie, from left to right. Their order in the list would be a way to know them.
    pub fn left_to_right(&self) -> Vec<usize> {
        let mut order = Vec::new();
        for (index, apple) in self.apples.iter().enumerate() {
            order.insert(order.partition_point(|other: &usize| self.apples[*other].at.x < apple.at.x), index);
        }
        order
    }
}

/// Kept for every round for ever, as a bare row of numbers. `docs/saves.md` names them.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(from = "[u32; 7]", into = "[u32; 7]")]
pub struct Round {
    pub started: u32,
    pub marked: u32,
    pub is_plain: bool,
    /// The game speed setting, in percent.
    pub pace: u32,
    /// In tenths.
    pub speed_held: u32,
    /// The marked apples that were picked, and the trials.
    pub right: u32,
    pub trials: u32,
}

impl Round {
    pub fn of(staircase: &Staircase, started: u32, is_plain: bool, pace: u32) -> Self {
        Self {
            started,
            marked: staircase.trials[0].marked.into(),
            is_plain,
            pace,
            speed_held: staircase.speed_held(),
            right: staircase.trials.iter().map(|trial| u32::from(trial.right)).sum(),
            trials: staircase.trials.len() as u32,
        }
    }

    pub fn percent_right(&self) -> u32 {
        let asked = self.marked * self.trials;
        (100 * self.right + asked / 2) / asked
    }

    pub fn is_valid(&self) -> bool {
        (1..=4).contains(&self.marked)
            && (1..=100).contains(&self.trials)
            && self.right <= self.marked * self.trials
            && self.speed_held <= 1000
    }
}

impl From<[u8; 3]> for Trial {
    fn from([speed, marked, right]: [u8; 3]) -> Self {
        Self { speed, marked, right }
    }
}

impl From<Trial> for [u8; 3] {
    fn from(Trial { speed, marked, right }: Trial) -> Self {
        [speed, marked, right]
    }
}

impl From<[u32; 7]> for Round {
    fn from([started, marked, plain, pace, speed_held, right, trials]: [u32; 7]) -> Self {
        Self { started, marked, is_plain: plain != 0, pace, speed_held, right, trials }
    }
}

impl From<Round> for [u32; 7] {
    fn from(Round { started, marked, is_plain, pace, speed_held, right, trials }: Round) -> Self {
        [started, marked, is_plain.into(), pace, speed_held, right, trials]
    }
}
