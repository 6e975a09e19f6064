//! The rules of Wormhole. `docs/wormhole.md` gives them in words.
//!
//! x runs along the course and y down the playfield. The ship is at x = `distance`.
#![deny(clippy::disallowed_methods)]

mod code;
pub mod course;
pub mod debris;
mod deeds;
mod encounters;
pub mod physics;
pub mod ship;
pub mod tunnel;
pub mod zone;

use crate::sim::{Deeds, Outcome, Refusal, Rules, Status, TICK};
use course::Course;
use debris::{Hull, Square};
use ship::Loadout;
use tunnel::Side;
use zone::Content;

pub const HEIGHT: f32 = 600.0;
/// The playfield reaches this far behind the ship, and this far ahead.
pub const BEHIND: f32 = 120.0;
pub const AHEAD: f32 = 600.0;
/// The course is kept this far beyond the playfield, for wide screens to show.
pub const SURROUND: f32 = 500.0;
pub const UNITS_PER_LIGHT_YEAR: f32 = 10.0;

/// This many ticks in a row of touching a wave are fatal.
pub const FATAL_CONTACT: u32 = 5;

pub const ORB_ENERGY: f32 = 4.0;
pub const LOW_ENERGY: f32 = 25.0;
pub const MAGNET_RANGE: f32 = 250.0;
/// A power-up warns this long before it ends. Overdrive spends that time slowing down.
pub const WARNING_TICKS: u32 = 90;
/// How long the wreck stays on screen.
pub const WRECK_TICKS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    Overdrive,
    Magnet,
}

impl Power {
    pub const ALL: [Self; 2] = [Self::Overdrive, Self::Magnet];

    /// How long it lasts, before any upgrade.
    pub fn seconds(self) -> f32 {
        [5.0, 8.0][self as usize]
    }
}

/// The only command. It holds until the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thrust {
    Off,
    Up,
    Down,
}

impl Thrust {
    pub const ALL: [Self; 3] = [Self::Off, Self::Up, Self::Down];

    /// The way to go to cover `gap`, downwards. A small one is not worth the energy.
    pub fn covering(gap: f32) -> Self {
        match gap {
            ..-14.0 => Self::Up,
            14.0.. => Self::Down,
            _ => Self::Off,
        }
    }

    pub fn sign(self) -> f32 {
        [0.0, -1.0, 1.0][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Wave(Side),
    /// A wave, with no energy to escape it.
    Stranded,
    Debris,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Orb,
    /// One tick of contact.
    Scraped(Side),
    EnergyLow,
    EnergyOut,
    Gained(Power),
    Expiring(Power),
    Smashed(Square),
    NearMiss,
    /// Counted from 0.
    Zone(usize),
    Wrecked(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wreck {
    pub cause: Cause,
    pub ticks_since: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub distance: f32,
    pub y: f32,
}

pub struct Summary {
    pub orbs: u32,
    /// How far the flight went, once it is over.
    pub light_years: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Flight {
    pub content: &'static Content,
    pub loadout: Loadout,
    pub course: Course,
    pub distance: f32,
    pub y: f32,
    /// Where the ship was a tick ago, to draw between the two.
    pub before: Position,
    /// Downwards, in units a second.
    pub velocity: f32,
    pub thrust: Thrust,
    pub energy: f32,
    /// Ticks in a row of touching a wave.
    pub contact: u32,
    /// The ticks left of each [`Power`].
    pub powers: [u32; 2],
    pub ticks: u32,
    pub orbs: u32,
    pub wreck: Option<Wreck>,
}

impl Flight {
    pub fn light_years(&self) -> u32 {
        (self.distance / UNITS_PER_LIGHT_YEAR) as u32
    }

    pub fn has(&self, power: Power) -> bool {
        self.powers[power as usize] > 0
    }

    pub fn is_thrusting(&self) -> bool {
        self.thrust != Thrust::Off && self.energy > 0.0 && self.wreck.is_none()
    }

    /// How far into Overdrive's extra speed the ship is, from 0 to 1.
    pub fn boost(&self) -> f32 {
        physics::boost(self.powers[Power::Overdrive as usize])
    }

    /// Along the course, in units a second.
    pub fn speed(&self) -> f32 {
        (260.0 + 0.9 * self.distance.sqrt()) * self.loadout.model().speed * physics::boosted(self.boost())
    }

    pub fn hull(&self) -> Hull {
        self.loadout.hull(self.distance, self.y)
    }

    /// The height at which the ship would just touch a wave.
    pub fn limit(&self, side: Side) -> f32 {
        physics::limit(&self.hull(), side, |x| tunnel::wave(self.content, side, x, self.distance))
    }

    /// From -1, touching the ceiling, through 0 midway to 1, touching the floor.
    pub fn lean(&self) -> f32 {
        physics::lean(self.y, Side::BOTH.map(|side| self.limit(side)))
    }

    /// Towards the nearer wave, in units a second, each second.
    pub fn pull(&self) -> f32 {
        if self.has(Power::Overdrive) {
            return 0.0;
        }
        physics::pull(self.lean(), self.loadout.model().pull, self.ticks)
    }

    fn fly(&mut self, events: &mut Vec<Event>) {
        let model = self.loadout.model();
        let energy_before = self.energy;
        let mut push = self.pull() - model.drag * self.velocity;
        if self.is_thrusting() {
            push += model.thrust * self.thrust.sign();
            self.energy = (self.energy - self.loadout.thirst() * TICK).max(0.0);
        }
        if physics::has_run_low(energy_before, self.energy) {
            events.push(Event::EnergyLow);
        }
        if physics::has_run_out(energy_before, self.energy) {
            events.push(Event::EnergyOut);
        }
        self.velocity += push * TICK;
        self.y += self.velocity * TICK;
        self.distance += self.speed() * TICK;
        let zone = tunnel::zone_number(self.distance);
        if zone > tunnel::zone_number(self.before.distance) {
            events.push(Event::Zone(zone));
        }
    }

    fn lay_course(&mut self) {
        self.course.cover(self.distance - BEHIND - SURROUND, self.distance + AHEAD + SURROUND);
    }
}

impl Rules for Flight {
    const REVISION: u16 = 1;
    type Content = Content;
    type Options = Loadout;
    type Command = Thrust;
    type Event = Event;
    type Summary = Summary;

    fn new(content: &'static Content, &loadout: &Loadout, seed: u32) -> Self {
        let mut flight = Self {
            content,
            loadout,
            course: Course::new(content, seed),
            distance: 0.0,
            y: HEIGHT / 2.0,
            before: Position { distance: 0.0, y: HEIGHT / 2.0 },
            velocity: 0.0,
            thrust: Thrust::Off,
            energy: loadout.tank(),
            contact: 0,
            powers: [0; 2],
            ticks: 0,
            orbs: 0,
            wreck: None,
        };
        flight.lay_course();
        flight
    }

    fn apply(&mut self, thrust: Thrust, _events: &mut Vec<Event>) -> Result<(), Refusal> {
        if thrust == self.thrust || self.wreck.is_some() {
            return Err(Refusal);
        }
        self.thrust = thrust;
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.before = Position { distance: self.distance, y: self.y };
        if let Some(wreck) = &mut self.wreck {
            wreck.ticks_since += 1;
            return;
        }
        self.ticks += 1;
        for (power, left) in Power::ALL.into_iter().zip(&mut self.powers) {
            *left = left.saturating_sub(1);
            if *left == WARNING_TICKS {
                events.push(Event::Expiring(power));
            }
        }
        self.fly(events);
        self.lay_course();
        self.gather(events);
        if let Some(cause) = self.touch_waves(events).or_else(|| self.meet_debris(events)) {
            self.wreck = Some(Wreck { cause, ticks_since: 0 });
            events.push(Event::Wrecked(cause));
        }
    }

    fn status(&self) -> Status {
        match self.wreck {
            Some(Wreck { ticks_since: WRECK_TICKS.., .. }) => Status::Over(Outcome::solo(self.light_years())),
            _ => Status::Running,
        }
    }

    fn note_deeds(&self, events: &[Event], deeds: &mut Deeds) {
        deeds::note(self, events, deeds);
    }

    fn summary(&self) -> Summary {
        let is_over = self.status() != Status::Running;
        Summary { orbs: self.orbs, light_years: is_over.then(|| self.light_years()) }
    }

    fn fingerprint(&self) -> [u32; 4] {
        let debris = self
            .course
            .debris
            .iter()
            .map(|debris| debris.at(self.distance))
            .map(|square| square.y + square.radians);
        [self.distance, self.y, self.energy, debris.sum::<f32>() + self.limit(Side::Floor)].map(f32::to_bits)
    }
}
