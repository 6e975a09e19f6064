//! Someone or something in the street, and how each behaves.

use super::kind::{Kind, Nerve, Who};
use super::street::{LANDMARK, LENGTH};
use crate::sim::{Limited, Point, TICK, point};

/// A newcomer fades in over this many ticks.
pub const FADE_TICKS: u32 = 30;
const STARE_TICKS: u32 = 32;
/// Each look runs a little longer than the one before, so that a crowd does not end up in a heap.
const FLEE_TICKS: u32 = 28;
const SULK_TICKS: u32 = 80;
pub const DIAL_TICKS: u32 = 100;
pub const BOLT_TICKS: u32 = 7 * 60;
const ROLL_TICKS: u32 = 80;
const SIT_TICKS: u32 = 15 * 60;
/// Units a second.
const RUN: f32 = 110.0;
const FLIGHT: f32 = 175.0;
const SPRINT: f32 = 230.0;
const ROLL: f32 = 340.0;
const CHIMED_PACE: f32 = 80.0;
const GRAVITY: f32 = 1300.0;
/// How far off a burglar sees the saucer, and how far off anyone is drawn to it.
const WARY: f32 = 230.0;
const LURE: f32 = 460.0;
/// How near a lowered chain must come to startle someone.
const STARTLING: f32 = 150.0;

pub const WHEEL_AXLE: Point = point(LANDMARK, -150.0);
pub const WHEEL_RADIUS: f32 = 120.0;
pub const CABINS: u8 = 6;
/// From the rim to a cabin's floor.
pub const CABIN_DEPTH: f32 = 24.0;
const WHEEL_TURN_TICKS: f32 = 14.0 * 60.0;

/// The floor of a cabin of the big wheel.
pub fn cabin(number: u8, ticks: f32) -> Point {
    let turns = f32::from(number) / f32::from(CABINS) + ticks / WHEEL_TURN_TICKS;
    WHEEL_AXLE + Point::heading(turns) * WHEEL_RADIUS + point(0.0, CABIN_DEPTH)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    Roaming,
    /// At the saucer, before running away or, with one of these, to the telephone there.
    Staring(Option<f32>),
    Fleeing,
    Phoning(f32),
    Dialling,
    /// To the saucer.
    Hurrying,
    /// In this cabin of the big wheel.
    Riding(u8),
    Falling(Point),
    /// After a fall, or after using an umbrella.
    Annoyed,
    /// A dog with a guard after it, or a cow in a stampede.
    Bolting,
    /// A dustbin, to where it will crash.
    Rolling,
    /// A cow, in the road.
    Sitting,
}

/// What has just come of that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Landed,
    Called,
    Crashed,
}

/// What all can see of the night.
pub struct Surroundings<'a> {
    /// Where the saucer is, unless it is hidden.
    pub saucer: Option<f32>,
    pub chime: Option<f32>,
    /// The end of the chain, while it is being lowered in plain view.
    pub dangling: Option<Point>,
    /// The same, once it has been down for so long that cats and dogs chase it.
    pub trailing: Option<Point>,
    pub chain: &'a [Kind],
    pub has_fireworks: bool,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Being {
    pub who: Who,
    /// Its feet.
    pub at: Point,
    pub before: Point,
    pub facing: f32,
    pub doing: Doing,
    /// The ticks for which it has been doing that, and for which it has been here.
    pub since: u32,
    pub age: u32,
    /// The ends of its beat.
    pub beat: [f32; 2],
    pub has_umbrella_up: bool,
}

impl Being {
    pub fn new(who: Who, at: Point, facing: f32) -> Self {
        Self {
            who,
            at,
            before: at,
            facing,
            doing: Doing::Roaming,
            since: 0,
            age: 0,
            beat: beat_round(at.x, who.kind),
            has_umbrella_up: who.kind == Kind::Granny,
        }
    }

    pub fn begin(&mut self, doing: Doing) {
        self.doing = doing;
        self.since = 0;
    }

    /// Where the end of the chain must come.
    pub fn handle(&self) -> Point {
        self.at - point(0.0, if self.who.kind.is_person() { 44.0 } else { 26.0 })
    }

    pub fn can_be_lifted(&self) -> bool {
        self.age >= FADE_TICKS && !matches!(self.doing, Doing::Falling(_) | Doing::Annoyed | Doing::Rolling)
    }

    pub fn is_witness(&self) -> bool {
        matches!(self.doing, Doing::Staring(Some(_)) | Doing::Phoning(_) | Doing::Dialling)
    }

    pub fn is_in_street(&self) -> bool {
        self.at.y == 0.0
    }

    pub fn face(&mut self, x: f32) {
        self.facing = if x < self.at.x { -1.0 } else { 1.0 };
    }

    fn step(&mut self, speed: f32) {
        self.at.x = (self.at.x + self.facing * speed * TICK).limited(0.0, LENGTH);
    }

    /// Says whether it is there.
    fn make_for(&mut self, x: f32, speed: f32) -> bool {
        let has_arrived = (x - self.at.x).abs() < 12.0;
        if !has_arrived {
            self.face(x);
            self.step(speed);
        }
        has_arrived
    }

    fn settle(&mut self) {
        self.beat = beat_round(self.at.x, self.who.kind);
        self.begin(Doing::Roaming);
    }

    pub fn tick(&mut self, around: &Surroundings) -> Option<Deed> {
        self.before = self.at;
        self.since += 1;
        self.age += 1;
        let kind = self.who.kind;
        match self.doing {
            Doing::Roaming => self.roam(around),
            Doing::Staring(phone) if self.since > STARE_TICKS => {
                self.facing = -self.facing;
                self.begin(phone.map_or(Doing::Fleeing, Doing::Phoning));
            }
            Doing::Fleeing if self.since <= FLEE_TICKS + 9 * u32::from(self.who.look) => {
                self.step(if kind == Kind::Burglar { SPRINT } else { FLIGHT })
            }
            Doing::Phoning(x) => {
                if self.make_for(x, if kind == Kind::Reporter { 1.4 * RUN } else { RUN }) {
                    self.begin(Doing::Dialling);
                }
            }
            Doing::Dialling if self.since > DIAL_TICKS => {
                self.settle();
                return Some(Deed::Called);
            }
            Doing::Hurrying => match self.longing(around) {
                Some(x) => _ = self.make_for(x, RUN),
                None => self.settle(),
            },
            Doing::Riding(number) => self.at = cabin(number, around.ticks as f32),
            Doing::Falling(velocity) => return self.fall(velocity),
            Doing::Bolting if self.since <= BOLT_TICKS => {
                self.step(if kind == Kind::Cow { SPRINT } else { 150.0 })
            }
            Doing::Rolling if self.since <= ROLL_TICKS => self.step(ROLL),
            Doing::Rolling => {
                self.settle();
                return Some(Deed::Crashed);
            }
            Doing::Annoyed if self.since > SULK_TICKS => self.settle(),
            Doing::Sitting if self.since > SIT_TICKS => self.settle(),
            Doing::Fleeing | Doing::Bolting => self.settle(),
            Doing::Staring(_) | Doing::Dialling | Doing::Annoyed | Doing::Sitting => {}
        }
        None
    }

    /// Where the saucer is, if they want to be lifted by it.
    fn longing(&self, around: &Surroundings) -> Option<f32> {
        let kind = self.who.kind;
        let misses_partner = kind.partner().is_some_and(|partner| around.chain.contains(&partner));
        let is_drawn =
            |x: &f32| misses_partner || kind.nerve() == Nerve::Approaches && (x - self.at.x).abs() < LURE;
        around.saucer.filter(is_drawn)
    }

    fn roam(&mut self, around: &Surroundings) {
        let kind = self.who.kind;
        if kind == Kind::Clown {
            self.at.y =
                (self.since as f32).min(70.0) * (0.8 * libm::cosf(self.since as f32 / 50.0) - 1.0) - 1.0;
        }
        if self.is_in_street() && kind.is_person() {
            if self.longing(around).is_some() {
                return self.begin(Doing::Hurrying);
            }
            if let Some(x) =
                around.saucer.filter(|x| kind.nerve() == Nerve::Bolts && (x - self.at.x).abs() < WARY)
            {
                self.face(x);
                return self.begin(Doing::Staring(None));
            }
            let is_timid = matches!(kind.nerve(), Nerve::Flees | Nerve::Tells) && !around.has_fireworks;
            if let Some(end) =
                around.dangling.filter(|end| is_timid && end.distance(self.handle()) < STARTLING)
            {
                self.face(end.x);
                return self.begin(Doing::Staring(None));
            }
            if let Some(x) = around.chime.filter(|x| kind.pace() < RUN && (x - self.at.x).abs() < LURE) {
                self.make_for(x, CHIMED_PACE);
                return;
            }
        }
        let is_pet = matches!(kind, Kind::Dog | Kind::Cat);
        if let Some(end) = around.trailing.filter(|end| is_pet && (end.x - self.at.x).abs() < LURE) {
            self.make_for(end.x, SPRINT);
            return;
        }
        let is_serving = kind == Kind::Chef && self.age % 130 > 56;
        if is_serving || around.has_fireworks && kind.is_person() {
            return;
        }
        if self.at.x <= self.beat[0] || self.at.x >= self.beat[1] {
            self.face((self.beat[0] + self.beat[1]) / 2.0);
        }
        self.step(kind.pace());
    }

    /// Everything lands in the street, unharmed.
    fn fall(&mut self, velocity: Point) -> Option<Deed> {
        self.at += velocity * TICK;
        self.at.x = self.at.x.limited(0.0, LENGTH);
        self.doing = Doing::Falling(point(0.98 * velocity.x, velocity.y + GRAVITY * TICK));
        if self.at.y < 0.0 {
            return None;
        }
        self.at.y = 0.0;
        self.begin(match self.who.kind {
            Kind::Cow => Doing::Sitting,
            Kind::Dog => Doing::Bolting,
            Kind::Bin => Doing::Rolling,
            _ => Doing::Annoyed,
        });
        Some(Deed::Landed)
    }
}

fn beat_round(x: f32, kind: Kind) -> [f32; 2] {
    [(x - kind.range()).max(20.0), (x + kind.range()).min(LENGTH - 20.0)]
}
