//! The Men in Black's car: when it comes, and where it is.

use super::WIDTH;
use super::level::{Content, Twist};
use crate::sim::{Purpose, Stream, TICKS_PER_SECOND};

/// Sooner than any level can be finished.
const FIRST_SIREN_TICKS: u32 = 420;
/// For one car to cross, and between the first and the second where there are two.
const CROSSING_TICKS: u32 = 150;
const STAGGER_TICKS: u32 = 110;
/// A car starts and ends this far outside the playfield.
const RUN_OFF: f32 = 100.0;
/// Endless nights wear the warning and the quiet down to these, in seconds.
const LEAST_WARNING: f32 = 1.3;
pub const LEAST_INTERVAL: f32 = 6.0;
/// The quiet varies by this share either way.
pub const IRREGULARITY: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Car {
    /// With the ticks until the siren.
    Away(u32),
    /// With the ticks until it arrives.
    Coming(u32),
    /// With the ticks since it arrived.
    Passing(u32),
}

#[derive(Clone, Debug)]
pub struct Patrol {
    pub car: Car,
    /// 1 if the next car drives to the right, and -1 if to the left.
    pub heading: f32,
    cars: u32,
    warning: f32,
    interval: f32,
    chance: Stream,
}

pub struct CarPlace {
    pub x: f32,
    /// 1 to the right, and -1 to the left.
    pub heading: f32,
}

fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32) as u32
}

impl Patrol {
    pub fn new(content: &Content, seed: u32, number: u32) -> Self {
        let level = content.level(number);
        let nights = (number + 1).saturating_sub(content.level_count()) as f32;
        let basis = if nights > 0.0 { content.level(content.level_count() - 1) } else { level };
        Self {
            car: Car::Away(FIRST_SIREN_TICKS),
            heading: 1.0,
            cars: if level.has(Twist::TwoCars) { 2 } else { 1 },
            warning: (basis.warning - 0.05 * nights).max(LEAST_WARNING),
            interval: (basis.interval - 0.15 * nights).max(LEAST_INTERVAL),
            // Numbered clear of the crowd's streams.
            chance: Stream::numbered(seed, Purpose::Course, 1 << 20 | number),
        }
    }

    pub fn warning_ticks(&self) -> u32 {
        ticks(self.warning)
    }

    pub fn passing_ticks(&self) -> u32 {
        CROSSING_TICKS + STAGGER_TICKS * (self.cars - 1)
    }

    pub fn tick(&mut self) {
        self.car = match self.car {
            Car::Away(1) => Car::Coming(self.warning_ticks()),
            Car::Away(left) => Car::Away(left - 1),
            Car::Coming(1) => Car::Passing(0),
            Car::Coming(left) => Car::Coming(left - 1),
            Car::Passing(since) if since + 1 < self.passing_ticks() => Car::Passing(since + 1),
            Car::Passing(_) => {
                self.heading = *self.chance.pick(&[-1.0, 1.0]);
                Car::Away(ticks(self.interval * (1.0 + self.chance.between(-IRREGULARITY, IRREGULARITY))))
            }
        };
    }

    /// From the siren until the last car has gone.
    pub fn is_near(&self) -> bool {
        !matches!(self.car, Car::Away(_))
    }

    /// The whole seconds that the countdown shows.
    pub fn countdown(&self) -> Option<u32> {
        if let Car::Coming(left) = self.car { Some(left.div_ceil(TICKS_PER_SECOND)) } else { None }
    }

    /// Where each car is, `since` ticks after the first arrived. One may be far off the playfield.
    pub fn places(&self, since: f32) -> impl Iterator<Item = CarPlace> {
        (0..self.cars).map(move |car| {
            let share = (since - (STAGGER_TICKS * car) as f32) / CROSSING_TICKS as f32;
            let heading = if car == 0 { self.heading } else { -self.heading };
            CarPlace { x: WIDTH / 2.0 + heading * (share - 0.5) * (WIDTH + 2.0 * RUN_OFF), heading }
        })
    }
}
