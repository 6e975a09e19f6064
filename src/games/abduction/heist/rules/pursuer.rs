//! The Men in Black: how each kind patrols, what it sees, and how it makes up its mind.

use std::f32::consts::TAU;

use super::being::BOLT_TICKS;
use super::street::LENGTH;
use crate::sim::{Limited, Point, TICK, point};

/// Angles are in turns, clockwise from the right.
const UP: f32 = -0.25;
/// A newcomer's light comes on after this many ticks.
pub const ARRIVAL_TICKS: u32 = 70;
pub const SEARCH_TICKS: u32 = 100;
const REST_TICKS: u32 = 170;
/// Suspicion lost in a second, with nothing in sight.
const DOUBT: f32 = 0.45;
/// With this much suspicion it has had a good look.
pub const GOOD_LOOK: f32 = 0.3;
/// The car turns round this far beyond each end of the street.
const RUN_OFF: f32 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Walker,
    Car,
    /// It has a searchlight, which reaches any height.
    Van,
    Helicopter,
    /// A walker, who passes for a stroller until the chain comes near.
    Spy,
    /// A lighthouse or a watchtower.
    Tower,
}

struct Build {
    /// Units a second: on patrol, and with something to go after.
    pace: f32,
    haste: f32,
    /// The light's place above the pursuer's own, how far it reaches, and half of its angle.
    eye: f32,
    reach: f32,
    spread: f32,
    /// On patrol it points this far forward of straight up, and sweeps this far each way in this many seconds.
    tilt: f32,
    sweep: f32,
    seconds: f32,
    /// Turns a second.
    agility: f32,
}

impl Role {
    fn build(self) -> Build {
        let walker = Build {
            pace: 46.0,
            haste: 120.0,
            eye: 34.0,
            reach: 370.0,
            spread: 0.042,
            tilt: 0.13,
            sweep: 0.075,
            seconds: 4.4,
            agility: 0.3,
        };
        let searchlight = Build {
            pace: 0.0,
            haste: 0.0,
            eye: 200.0,
            reach: 760.0,
            spread: 0.018,
            tilt: 0.0,
            sweep: 0.21,
            seconds: 11.0,
            agility: 0.075,
        };
        match self {
            Self::Walker | Self::Spy => walker,
            Self::Car => Build {
                pace: 210.0,
                haste: 310.0,
                eye: 62.0,
                reach: 600.0,
                spread: 0.036,
                tilt: 0.09,
                sweep: 0.0,
                ..walker
            },
            Self::Van => Build {
                pace: 40.0,
                haste: 80.0,
                eye: 104.0,
                reach: 1050.0,
                sweep: 0.12,
                seconds: 8.0,
                ..searchlight
            },
            Self::Helicopter => Build {
                pace: 125.0,
                haste: 170.0,
                eye: -20.0,
                reach: 330.0,
                tilt: 0.32,
                sweep: 0.04,
                ..walker
            },
            Self::Tower => searchlight,
        }
    }

    pub fn is_on_foot(self) -> bool {
        matches!(self, Self::Walker | Self::Spy)
    }

    pub fn is_on_wheels(self) -> bool {
        matches!(self, Self::Car | Self::Van)
    }
}

/// A light. It is drawn exactly as it sees.
#[derive(Clone, Copy, Debug)]
pub struct Cone {
    pub apex: Point,
    pub aim: f32,
    pub spread: f32,
    pub reach: f32,
}

impl Cone {
    pub fn holds(&self, at: Point) -> bool {
        let way = at - self.apex;
        way.length() < self.reach
            && way.dot(Point::heading(self.aim)) > way.length() * libm::cosf(TAU * self.spread)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mind {
    Arriving,
    /// It has given up a search, and moves on with its light off.
    Resting,
    Disguised,
    Patrolling,
    /// It can see this.
    Watching(Point),
    /// It looks here, for this many ticks.
    Searching(Point, u32),
    /// By a dog, which ran this way.
    LedAway(f32),
    /// By a cow in the road.
    Blocked,
    /// At the theft of the headquarters.
    Aghast,
}

#[derive(Clone, Copy, Debug)]
pub struct Pursuer {
    pub role: Role,
    /// Its feet or its wheels, or the middle of a helicopter.
    pub at: Point,
    pub before: Point,
    pub facing: f32,
    aim: f32,
    pub mind: Mind,
    /// The ticks for which it has been of that mind, and for which it has been here.
    pub since: u32,
    pub age: u32,
    /// At 1 it is sure.
    pub suspicion: f32,
    beat: [f32; 2],
}

impl Pursuer {
    pub fn new(role: Role, x: f32, facing: f32) -> Self {
        let at = point(x, if role == Role::Helicopter { -520.0 } else { 0.0 });
        let beat = match role {
            Role::Car => [-RUN_OFF, LENGTH + RUN_OFF],
            Role::Walker | Role::Spy => [(x - 380.0).max(0.0), (x + 380.0).min(LENGTH)],
            _ => [0.0, LENGTH],
        };
        let mind = if role == Role::Spy { Mind::Disguised } else { Mind::Arriving };
        Self { role, at, before: at, facing, aim: UP, mind, since: 0, age: 0, suspicion: 0.0, beat }
    }

    pub fn think(&mut self, mind: Mind) {
        self.mind = mind;
        self.since = 0;
    }

    pub fn is_alert(&self) -> bool {
        matches!(self.mind, Mind::Patrolling | Mind::Watching(_) | Mind::Searching(..))
    }

    /// Where its main light is and points, whether or not that is on.
    pub fn lamp(&self) -> Cone {
        let Build { eye, reach, spread, .. } = self.role.build();
        Cone { apex: self.at - point(0.0, eye), aim: self.aim, spread, reach }
    }

    /// `clarity` is the share of their reach that lights have tonight.
    pub fn cones(&self, clarity: f32) -> impl Iterator<Item = Cone> + Clone + use<> {
        let headlights = self.role.is_on_wheels().then(|| Cone {
            apex: self.at + point(80.0 * self.facing, -26.0),
            aim: UP + 0.235 * self.facing,
            spread: 0.02,
            reach: 260.0,
        });
        let is_alert = self.is_alert();
        let lights = [Some(self.lamp()), headlights].into_iter().flatten().filter(move |_| is_alert);
        lights.map(move |cone| Cone { reach: cone.reach * clarity, ..cone })
    }

    /// `sure_seconds` of watching make it sure.
    pub fn watch(&mut self, seen: Option<Point>, sure_seconds: f32) {
        match (seen, self.mind) {
            (Some(at), _) => self.think(Mind::Watching(at)),
            (None, Mind::Watching(at)) => self.think(Mind::Searching(at, SEARCH_TICKS)),
            _ => {}
        }
        let change = if seen.is_some() { 1.0 / sure_seconds } else { -DOUBT };
        self.suspicion = (self.suspicion + change * TICK).limited(0.0, 1.0);
    }

    /// One tick of moving and turning. A helicopter keeps near `height`.
    pub fn tick(&mut self, height: f32) {
        self.before = self.at;
        self.since += 1;
        self.age += 1;
        let build = self.role.build();
        if self.role == Role::Helicopter {
            self.at.y += (height - self.at.y).limited(-50.0 * TICK, 50.0 * TICK);
        }
        let wave = |seconds: f32| libm::sinf(TAU * self.age as f32 * TICK / seconds);
        let wanted = match self.mind {
            Mind::Watching(at) => self.bearing(at),
            Mind::Searching(at, _) => self.bearing(at) + 0.03 * wave(1.3),
            _ => UP + self.facing * build.tilt + build.sweep * wave(build.seconds),
        };
        let turn = (wanted - self.aim + 0.5).rem_euclid(1.0) - 0.5;
        self.aim += turn.limited(-build.agility * TICK, build.agility * TICK);

        match self.mind {
            Mind::Arriving if self.since >= ARRIVAL_TICKS => self.think(Mind::Patrolling),
            Mind::Searching(_, ticks) if self.since >= ticks => self.think(Mind::Resting),
            Mind::Resting if self.since >= REST_TICKS => self.think(Mind::Patrolling),
            Mind::LedAway(_) if self.since >= BOLT_TICKS => self.think(Mind::Patrolling),
            Mind::Watching(at) | Mind::Searching(at, _) => self.close_in(at.x, &build),
            Mind::LedAway(way) => {
                self.facing = way;
                self.at.x = (self.at.x + way * build.haste * TICK).limited(0.0, LENGTH);
            }
            Mind::Arriving | Mind::Resting | Mind::Patrolling | Mind::Disguised => {
                if self.at.x < self.beat[0] || self.at.x > self.beat[1] {
                    self.facing = (self.beat[0] - self.at.x).signum();
                }
                self.at.x +=
                    self.facing * build.pace * TICK * if self.mind == Mind::Disguised { 0.6 } else { 1.0 };
            }
            Mind::Blocked | Mind::Aghast => {}
        }
    }

    fn bearing(&self, at: Point) -> f32 {
        let way = at - self.lamp().apex;
        libm::atan2f(way.y, way.x) / TAU
    }

    /// It stops where it has a good view.
    fn close_in(&mut self, x: f32, build: &Build) {
        if (x - self.at.x).abs() > (0.4 * build.reach).min(220.0) {
            self.facing = (x - self.at.x).signum();
            self.at.x += self.facing * build.haste * TICK;
        }
    }
}
