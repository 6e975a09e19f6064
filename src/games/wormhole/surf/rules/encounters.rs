//! What happens when the ship meets a wave, a hazard, a creature or something to pick up.

use super::chase::{BITE, MOST_LEAD};
use super::meter::Meter;
use super::ride::{self, Ride};
use super::thing::{Danger, Hazard, Pickup, Prize};
use super::trick::{CLOSE, Trick};
use super::{Cause, Event, SHIELD_TICKS, Surf};
use crate::games::wormhole::rules::physics::{self, NEAR_MISS, PICKUP_REACH};
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::rules::{self as classic, FATAL_CONTACT, ORB_ENERGY, Power};
use crate::sim::{Limited, TICK, point};

const STAR_POINTS: f32 = 25.0;
/// A ride's bubble is this much larger than anything else that is picked up.
const BUBBLE: f32 = 26.0;
/// A ship that is this far out through a gap is lost.
pub const GAP_DEPTH: f32 = 44.0;
/// Units a second: the most at which a wave throws the ship off, and that at which it leaves a ride.
const MOST_REBOUND: f32 = 500.0;
const DISMOUNT_SPEED: f32 = 420.0;
/// A hazard is heeded while it is within this of the ship, along the course.
const HEED: f32 = 60.0;
/// The widest gaps that count as these tricks.
const THREAD: f32 = 60.0;
const SLINGSHOT: f32 = 60.0;
const BULLSEYE: f32 = 16.0;

impl Surf {
    pub(super) fn touch_waves(&mut self, events: &mut Vec<Event>) -> Option<Cause> {
        let tunnel = &self.course.tunnel;
        let limits = self.ship.limits(tunnel);
        let side = Side::towards(physics::lean(self.ship.y, limits));
        let limit = limits[side as usize];
        let is_open = tunnel.is_open(side, self.ship.x(), self.ship.y);
        if side.sign() * (self.ship.y - limit) <= if is_open { GAP_DEPTH } else { 0.0 } {
            self.contact = 0;
            return None;
        }
        if is_open && self.shield == 0 && self.ship.ride.is_none() {
            return Some(Cause::Gap);
        }
        if let Some(y) = physics::held(self.ship.y, side, limit) {
            self.ship.y = y;
            self.ship.velocity = ((y - self.before.y) / TICK).limited(-MOST_REBOUND, MOST_REBOUND);
        }
        self.judge.interrupt();
        if self.is_spared(events) {
            self.ship.velocity = -side.sign() * DISMOUNT_SPEED;
            return None;
        }
        self.contact += 1;
        events.push(Event::Scraped(side));
        if std::mem::replace(&mut self.meter, Meter::EMPTY).multiplier > 1 {
            events.push(Event::WipedOut);
        }
        let cause =
            if self.ship.energy > 0.0 { classic::Cause::Wave(side) } else { classic::Cause::Stranded };
        (self.contact >= FATAL_CONTACT).then_some(Cause::AsInClassic(cause))
    }

    /// Whether a ride or the shield takes a hit in the ship's place.
    fn is_spared(&mut self, events: &mut Vec<Event>) -> bool {
        if self.shield == 0 {
            self.dismount(true, events);
        }
        self.shield > 0
    }

    /// The ship is thrown clear of the wave, since its player was not steering for the pull.
    pub(super) fn dismount(&mut self, was_hit: bool, events: &mut Vec<Event>) {
        let Some(ride) = self.ship.ride.take() else { return };
        self.ship.velocity = -self.ship.lean(&self.course.tunnel) * DISMOUNT_SPEED;
        self.ride_ticks = 0;
        self.shield = SHIELD_TICKS;
        events.push(Event::Dismounted { ride, was_hit });
    }

    pub(super) fn meet_hazards(&mut self, events: &mut Vec<Event>) -> Option<Cause> {
        let x = self.ship.x();
        for hazard in self.course.hazards.iter_mut() {
            if (hazard.at.x - x).abs() < hazard.half_length() + HEED {
                let gaps = self.ship.hulls().map(|hull| hazard.clearance(&hull, self.ship.ride));
                hazard.nearest = gaps.fold(hazard.nearest, f32::min);
            }
            let start = hazard.at.x - hazard.half_length();
            if matches!(hazard.danger, Danger::Blast(_)) && (self.before.x()..x).contains(&start) {
                events.push(Event::Blasted);
            }
        }
        self.destroy_what_is_touched(events);
        for place in 0..self.course.hazards.len() {
            let hazard = self.course.hazards[place];
            if hazard.is_spent {
                continue;
            }
            if hazard.nearest < 0.0 {
                if !self.is_spared(events) {
                    return Some(self.cause_of(hazard.danger));
                }
                self.course.hazards[place].is_spent = true;
            } else if let Some(trick) = self.trick_round(&hazard) {
                self.perform(trick, events);
                // Both sides of a thread are one trick.
                for other in self.course.hazards.iter_mut().filter(|other| other.at.x == hazard.at.x) {
                    other.is_spent = true;
                }
            }
        }
        None
    }

    fn destroy_what_is_touched(&mut self, events: &mut Vec<Event>) {
        let trick = match self.ship.ride {
            Some(Ride::Whale) => Trick::Gulp,
            _ if self.ship.has(Power::Overdrive) => Trick::Smash,
            _ => return,
        };
        let is_touched = |hazard: &mut Hazard| hazard.is_loose() && hazard.nearest < 0.0 && !hazard.is_spent;
        for hazard in self.course.hazards.extract_if(.., is_touched).collect::<Vec<_>>() {
            events.push(Event::Destroyed(hazard.at));
            self.perform(trick, events);
        }
    }

    fn cause_of(&self, danger: Danger) -> Cause {
        match (danger, self.leg().creature) {
            (Danger::Gate { .. }, _) => Cause::Gate,
            (Danger::Hole, _) => Cause::Hole,
            (Danger::Echo, _) => Cause::Echo,
            (Danger::Mine | Danger::Blast(_), Some(creature)) => Cause::Attacked(creature),
            _ => Cause::AsInClassic(classic::Cause::Debris),
        }
    }

    /// What the ship has earned by this hazard, on the tick that it is clear of it.
    fn trick_round(&self, hazard: &Hazard) -> Option<Trick> {
        let hull = self.ship.hull();
        let clear = hazard.at.x + hazard.half_length() + hull.reach + hull.radius;
        if !(self.before.x()..hull.x).contains(&clear) {
            return None;
        }
        match hazard.danger {
            Danger::Gate { .. } if (hull.y - hazard.at.y).abs() < BULLSEYE => Some(Trick::Bullseye),
            Danger::Hole if hazard.nearest < SLINGSHOT => Some(Trick::Slingshot),
            _ if hazard.is_loose() && self.has_threaded(hazard) => Some(Trick::Thread),
            _ => (hazard.nearest < NEAR_MISS).then_some(Trick::NearMiss),
        }
    }

    fn has_threaded(&self, hazard: &Hazard) -> bool {
        let side_of = |hazard: &Hazard| Side::towards(hazard.at.y - self.ship.y);
        let beyond = side_of(hazard).opposite();
        let is_other_side =
            |other: &Hazard| other.at.x == hazard.at.x && other.nearest < THREAD && side_of(other) == beyond;
        let has_wave = self.surfing.is_some_and(|wave| wave.side == beyond && wave.closeness >= CLOSE);
        hazard.nearest < THREAD && (has_wave || self.course.hazards.iter().any(is_other_side))
    }

    pub(super) fn be_chased(&mut self, events: &mut Vec<Event>) -> Option<Cause> {
        let mut chase = self.chase?;
        chase.follow(self.spray());
        let is_bitten = chase.lead <= BITE;
        let is_caught = is_bitten && !self.is_spared(events);
        if is_bitten && !is_caught {
            chase.lead = MOST_LEAD / 2.0;
        }
        self.chase = Some(chase);
        is_caught.then_some(Cause::Caught(chase.creature))
    }

    pub(super) fn gather(&mut self, events: &mut Vec<Event>) {
        let ship = self.ship;
        if ship.has(Power::Magnet) {
            let is_light = |pickup: &&mut Pickup| matches!(pickup.prize, Prize::Orb | Prize::Star);
            for Pickup { at, .. } in self.course.pickups.iter_mut().filter(is_light) {
                let [x, y] = physics::attracted([at.x, at.y], &ship.hull(), ship.progress.speed());
                *at = point(x, y);
            }
        }
        let hulls = ship.hulls();
        let in_reach = |Pickup { at, prize }: &mut Pickup| {
            let reach = PICKUP_REACH + if matches!(prize, Prize::Ride(_)) { BUBBLE } else { 0.0 };
            hulls.clone().any(|hull| hull.distance_to(at.x, at.y) < reach)
        };
        for Pickup { prize, .. } in self.course.pickups.extract_if(.., in_reach).collect::<Vec<_>>() {
            events.push(self.take(prize));
        }
    }

    pub fn take(&mut self, prize: Prize) -> Event {
        match prize {
            Prize::Orb => {
                self.refuel(ORB_ENERGY);
                self.orbs += 1;
                Event::Orb
            }
            Prize::Star => {
                self.earn(STAR_POINTS);
                Event::Star
            }
            Prize::Power(power) => {
                self.ship.powers[power as usize] = self.ship.loadout.ticks_of(power.seconds());
                Event::Gained(power)
            }
            Prize::Ride(ride) => {
                self.ship.clings_to = Side::towards(self.ship.lean(&self.course.tunnel));
                self.ship.twin = self.ship.y;
                self.ship.ride = Some(ride);
                self.ride_ticks = self.ship.loadout.ticks_of(ride::SECONDS);
                Event::Mounted(ride)
            }
        }
    }
}
