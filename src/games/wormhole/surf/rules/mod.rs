//! The rules of Surf. `docs/surf.md` gives them in words.
//!
//! x runs along the course and y down the playfield, as in Classic.
#![deny(clippy::disallowed_methods)]

pub mod beat;
pub mod chase;
pub mod content;
pub mod course;
mod deeds;
mod encounters;
pub mod itinerary;
pub mod meter;
pub mod outside;
pub mod ride;
pub mod ship;
pub mod thing;
pub mod trick;
pub mod tunnel;

use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::rules::{
    self as classic, AHEAD, BEHIND, Power, SURROUND, Summary, Thrust, UNITS_PER_LIGHT_YEAR, WARNING_TICKS,
    WRECK_TICKS, physics,
};
use crate::sim::{Deeds, Limited, Outcome, Point, Refusal, Rules, Status, TICK, point};
use beat::{BAR_BEATS, BEAT, LEG_BEATS};
use chase::Chase;
use content::Content;
use course::Course;
use itinerary::{Creature, Leg};
use meter::Meter;
use outside::Outside;
use ride::Ride;
use ship::{Ship, Surfing};
use thing::{Danger, Hazard, MIDDLE, Pickup, Prize};
use trick::{Judge, Trick};

/// Energy a second from surfing, at the edge of its reach and against the wave.
const REFILL: [f32; 2] = [8.0, 30.0];
/// A fresh trick fills the meter as much as a second against the wave does, for this many of its points.
const POINTS_TO_A_SECOND: f32 = 170.0;
/// An echo is cast this far ahead of the ship.
pub const ECHO_LEAD: f32 = 4.0 * BEAT;
/// In the dark, how far the ship sees with no spray at all.
const GLOOM: f32 = 250.0;
/// The light rises this much a second against the wave, and falls this much without spray.
const LIGHT_RISE: f32 = 3.0;
const LIGHT_FALL: f32 = 0.4;
/// Nothing hurts for this long after a ride is lost, or the ship comes back in.
pub const SHIELD_TICKS: u32 = 80;
const ESCAPE_POINTS: f32 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    AsInClassic(classic::Cause),
    /// Sucked out through a gap.
    Gap,
    Gate,
    Hole,
    Echo,
    Attacked(Creature),
    Caught(Creature),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Orb,
    Star,
    Gained(Power),
    Mounted(Ride),
    /// A power-up or a ride is about to end.
    Expiring,
    Dismounted {
        ride: Ride,
        was_hit: bool,
    },
    Flipped,
    /// One tick of contact.
    Scraped(Side),
    EnergyLow,
    EnergyOut,
    /// The multiplier has gone up or down a step.
    Stepped {
        is_up: bool,
    },
    /// A scrape has cost the multiplier.
    WipedOut,
    Trick {
        trick: Trick,
        points: u32,
        is_fresh: bool,
    },
    /// The whale or Overdrive has done away with something here.
    Destroyed(Point),
    Zone(Leg),
    /// A fork's sign has come into sight. The narrow way is on this side.
    Signed(Side),
    Chased(Creature),
    Warned(Creature),
    /// A blast has begun.
    Blasted,
    Escaped {
        points: u32,
    },
    BrokeOut(Side),
    CameBack,
    Wrecked(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wreck {
    pub cause: Cause,
    pub ticks_since: u32,
}

#[derive(Clone, Debug)]
pub struct Surf {
    pub course: Course,
    pub ship: Ship,
    /// The ship as it was a tick ago, to draw between the two.
    pub before: Ship,
    pub surfing: Option<Surfing>,
    pub meter: Meter,
    pub judge: Judge,
    pub chase: Option<Chase>,
    pub outside: Option<Outside>,
    /// Ticks in a row of touching a wave.
    pub contact: u32,
    /// The ticks left of the ride, and of the shield.
    pub ride_ticks: u32,
    pub shield: u32,
    /// What the spray has lit of a dark zone, from 0 to 1.
    pub light: f32,
    points: f64,
    pub orbs: u32,
    pub tricks: u32,
    pub best_multiplier: u32,
    pub wreck: Option<Wreck>,
}

impl Surf {
    pub fn score(&self) -> u32 {
        self.points as u32
    }

    pub fn leg(&self) -> Leg {
        self.course.itinerary.leg(self.ship.progress.leg())
    }

    /// From 0 to 1. Night falls over a dark zone's first eight beats, and lifts over its last two.
    pub fn darkness(&self) -> f32 {
        let leg = self.leg();
        if !self.course.itinerary.zone(leg).is_dark || leg.creature.is_some() {
            return 0.0;
        }
        let beats = self.ship.x() / BEAT % LEG_BEATS as f32;
        (beats / 8.0).min((LEG_BEATS as f32 - beats) / 2.0).min(1.0)
    }

    /// How far ahead the player can see.
    pub fn sight(&self) -> f32 {
        AHEAD - (AHEAD - GLOOM) * self.darkness() * (1.0 - self.light)
    }

    /// From 0, away from the waves, to 1 against one, or more for the twins.
    pub fn spray(&self) -> f32 {
        let ships = if self.ship.ride == Some(Ride::Twins) { ride::TWIN_SPRAY } else { 1.0 };
        self.surfing.map_or(0.0, |surfing| surfing.closeness * ships)
    }

    /// Adds points, times the multiplier, and says what they came to.
    fn earn(&mut self, points: f32) -> u32 {
        let earned = points * self.meter.multiplier as f32;
        self.points += f64::from(earned);
        earned as u32
    }

    fn perform(&mut self, trick: Trick, events: &mut Vec<Event>) {
        let freshness = self.judge.freshness(trick);
        let points = self.earn(trick.points() * freshness);
        self.meter.add(trick.points() * freshness / POINTS_TO_A_SECOND);
        self.judge.note(trick);
        self.tricks += 1;
        events.push(Event::Trick { trick, points, is_fresh: freshness == 1.0 });
    }

    fn count_down(&mut self, events: &mut Vec<Event>) {
        self.shield = self.shield.saturating_sub(1);
        for left in self.ship.powers.iter_mut().chain([&mut self.ride_ticks]) {
            *left = left.saturating_sub(1);
            if *left == WARNING_TICKS {
                events.push(Event::Expiring);
            }
        }
        if self.ride_ticks == 0 {
            self.dismount(false, events);
        }
    }

    fn fly_inside(&mut self, events: &mut Vec<Event>) -> Option<Cause> {
        self.count_down(events);
        let is_launched = self.ship.steer(&self.course);
        if self.ship.clings_to != self.before.clings_to {
            events.push(Event::Flipped);
        }
        let scrape = self.touch_waves(events);
        self.surfing = self.ship.surfing(&self.course.tunnel).filter(|_| self.contact == 0);
        if self.contact == 0 {
            let tricks = self.judge.watch(&self.ship, &self.course.tunnel);
            for trick in tricks.into_iter().flatten().chain(is_launched.then_some(Trick::Launch)) {
                self.perform(trick, events);
            }
        }
        let cause = scrape.or_else(|| self.meet_hazards(events)).or_else(|| self.be_chased(events));
        if cause.is_none() {
            self.throw_spray(events);
        }
        cause
    }

    fn throw_spray(&mut self, events: &mut Vec<Event>) {
        let spray = self.spray();
        if spray > 0.0 {
            self.refuel((REFILL[0] + (REFILL[1] - REFILL[0]) * spray) * TICK);
        }
        if physics::has_run_low(self.before.energy, self.ship.energy) {
            events.push(Event::EnergyLow);
        }
        if physics::has_run_out(self.before.energy, self.ship.energy) {
            events.push(Event::EnergyOut);
        }
        self.light = (self.light + (LIGHT_RISE * spray - LIGHT_FALL) * TICK).limited(0.0, 1.0);
        let before = self.meter.multiplier;
        self.meter.surf(spray);
        self.best_multiplier = self.best_multiplier.max(self.meter.multiplier);
        if self.meter.multiplier == meter::TOP {
            self.break_out(events);
        } else if self.meter.multiplier != before {
            events.push(Event::Stepped { is_up: self.meter.multiplier > before });
        }
    }

    fn refuel(&mut self, energy: f32) {
        self.ship.energy = (self.ship.energy + energy).min(self.ship.loadout.tank());
    }

    fn break_out(&mut self, events: &mut Vec<Event>) {
        let outside = Outside::new(Side::towards(self.ship.y - MIDDLE), &self.ship);
        self.course.pickups.extend(outside.stars());
        self.outside = Some(outside);
        self.surfing = None;
        self.light = 1.0;
        self.refuel(f32::MAX);
        self.judge.interrupt();
        events.push(Event::BrokeOut(outside.side));
    }

    /// Power-ups and rides do not run down meanwhile.
    fn fly_outside(&mut self, mut outside: Outside, events: &mut Vec<Event>) {
        outside.steer(&mut self.ship, &self.course.tunnel);
        self.outside = Some(outside);
        if let Some(chase) = &mut self.chase {
            chase.follow(1.0);
        }
        if self.ship.x() >= outside.end() {
            self.outside = None;
            self.ship.velocity = 0.0;
            self.meter = Meter::RETURNED;
            self.shield = SHIELD_TICKS;
            events.push(Event::CameBack);
        }
    }

    /// All that happens on a beat, which is counted from the start of its leg.
    fn keep_time(&mut self, beat: u32, events: &mut Vec<Event>) {
        let leg = self.leg();
        let ship = self.ship.at();
        if beat.is_multiple_of(BAR_BEATS) {
            self.judge.forget_oldest();
        }
        match (leg.creature, self.chase) {
            (None, _) if beat == 0 => events.push(Event::Zone(leg)),
            (Some(creature), None) if beat == chase::COMES => {
                self.chase = Some(Chase::new(creature));
                events.push(Event::Chased(creature));
            }
            (_, Some(_)) if beat == chase::BURSTS => self.escape(events),
            (_, Some(chase)) if Chase::attacks_at(beat) && self.outside.is_none() => {
                self.course.hazards.extend(chase.attack(ship));
                events.push(Event::Warned(chase.creature));
            }
            _ => {}
        }
        let tunnel = &self.course.tunnel;
        if tunnel.column(ship.x + ECHO_LEAD).has_echo && self.outside.is_none() {
            self.course.hazards.push(Hazard::new(ship + point(ECHO_LEAD, 0.0), Danger::Echo));
        }
        let signs = tunnel.islands.iter().filter(|island| island.is_signed_at(ship.x));
        events.extend(signs.map(|island| Event::Signed(island.side)));
    }

    /// The creature bursts into orbs, which land ahead.
    fn escape(&mut self, events: &mut Vec<Event>) {
        self.chase = None;
        let ring = point(self.ship.x() + 4.0 * BEAT, MIDDLE);
        let orb = |place: u8| ring + Point::heading(f32::from(place) / 7.0) * (60.0 + 5.0 * f32::from(place));
        self.course.pickups.extend((0..21).map(|place| Pickup { at: orb(place), prize: Prize::Orb }));
        self.ship.powers[Power::Magnet as usize] = self.ship.loadout.ticks_of(Power::Magnet.seconds());
        events.push(Event::Escaped { points: self.earn(ESCAPE_POINTS) });
    }

    fn lay_course(&mut self) {
        self.course.cover(self.ship.x() - BEHIND - SURROUND, self.ship.x() + AHEAD + SURROUND + BEAT);
    }
}

impl Rules for Surf {
    const REVISION: u16 = 1;
    type Content = Content;
    type Options = Loadout;
    type Command = Thrust;
    type Event = Event;
    type Summary = Summary;

    fn new(content: &'static Content, &loadout: &Loadout, seed: u32) -> Self {
        let ship = Ship::new(loadout);
        let mut surf = Self {
            course: Course::new(content, seed),
            ship,
            before: ship,
            surfing: None,
            meter: Meter::EMPTY,
            judge: Judge::default(),
            chase: None,
            outside: None,
            contact: 0,
            ride_ticks: 0,
            shield: 0,
            light: 0.0,
            points: 0.0,
            orbs: 0,
            tricks: 0,
            best_multiplier: 1,
            wreck: None,
        };
        surf.lay_course();
        surf
    }

    fn apply(&mut self, thrust: Thrust, _events: &mut Vec<Event>) -> Result<(), Refusal> {
        if thrust == self.ship.thrust || self.wreck.is_some() {
            return Err(Refusal);
        }
        self.ship.thrust = thrust;
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.before = self.ship;
        if let Some(wreck) = &mut self.wreck {
            wreck.ticks_since += 1;
            return;
        }
        self.ship.advance();
        self.lay_course();
        // Every ship keeps to the beat, so what would have been speed is paid as points.
        let haste = self.ship.loadout.model().speed * physics::boosted(self.ship.boost());
        self.earn(haste * self.before.progress.speed() * TICK / UNITS_PER_LIGHT_YEAR);
        if let Some(outside) = self.outside {
            self.fly_outside(outside, events);
        } else if let Some(cause) = self.fly_inside(events) {
            self.wreck = Some(Wreck { cause, ticks_since: 0 });
            self.surfing = None;
            return events.push(Event::Wrecked(cause));
        }
        self.gather(events);
        if let Some(beat) = self.ship.progress.new_beat() {
            self.keep_time(beat, events);
        }
    }

    fn status(&self) -> Status {
        match self.wreck {
            Some(Wreck { ticks_since: WRECK_TICKS.., .. }) => Status::Over(Outcome::solo(self.score())),
            _ => Status::Running,
        }
    }

    /// The farthest flight is Classic's alone.
    fn note_deeds(&self, events: &[Event], deeds: &mut Deeds) {
        deeds::note(self, events, deeds);
    }

    fn summary(&self) -> Summary {
        Summary { orbs: self.orbs, light_years: None }
    }

    fn fingerprint(&self) -> [u32; 4] {
        let hazards = self.course.hazards.iter().map(|hazard| hazard.at.y).sum::<f32>();
        [self.points as f32, self.ship.y, self.ship.energy + self.meter.fill, hazards].map(f32::to_bits)
    }
}
