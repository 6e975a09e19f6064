//! What happens when the ship meets a wave, debris or something to pick up.

use super::course::Pickup;
use super::physics::{self, NEAR_MISS, PICKUP_REACH};
use super::tunnel::Side;
use super::{Cause, Event, FATAL_CONTACT, Flight, ORB_ENERGY, Power};
use crate::sim::TICK;

impl Flight {
    pub(super) fn touch_waves(&mut self, events: &mut Vec<Event>) -> Option<Cause> {
        let limits = Side::BOTH.map(|side| (side, self.limit(side)));
        let Some((side, limit)) =
            limits.into_iter().find(|(side, limit)| side.sign() * (self.y - limit) > 0.0)
        else {
            self.contact = 0;
            return None;
        };
        // The ship rides on the wave, and so leaves it at the wave's own speed.
        if let Some(y) = physics::held(self.y, side, limit) {
            self.y = y;
            self.velocity = (self.y - self.before.y) / TICK;
        }
        self.contact += 1;
        events.push(Event::Scraped(side));
        let cause = if self.energy > 0.0 { Cause::Wave(side) } else { Cause::Stranded };
        (self.contact >= FATAL_CONTACT).then_some(cause)
    }

    pub(super) fn meet_debris(&mut self, events: &mut Vec<Event>) -> Option<Cause> {
        let hull = self.hull();
        let smashing = self.has(Power::Overdrive);
        let mut hit = false;
        self.course.debris.retain_mut(|debris| {
            let ahead = debris.met.x - hull.x;
            let range = 1.5 * debris.met.half + hull.reach + hull.radius;
            if ahead.abs() > range {
                if ahead < 0.0 {
                    if debris.nearest < NEAR_MISS && !smashing {
                        events.push(Event::NearMiss);
                    }
                    // So that it counts only once.
                    debris.nearest = f32::MAX;
                }
                return true;
            }
            let square = debris.at(hull.x);
            debris.nearest = debris.nearest.min(square.clearance(&hull));
            let touches = debris.nearest < 0.0;
            hit |= touches && !smashing;
            if touches && smashing {
                events.push(Event::Smashed(square));
            }
            !(touches && smashing)
        });
        hit.then_some(Cause::Debris)
    }

    pub(super) fn gather(&mut self, events: &mut Vec<Event>) {
        let hull = self.hull();
        let speed = self.speed();
        let attracts = self.has(Power::Magnet);
        for orb in self.course.pickups.iter_mut().filter(|pickup| attracts && pickup.power.is_none()) {
            [orb.x, orb.y] = physics::attracted([orb.x, orb.y], &hull, speed);
        }
        let in_reach = |pickup: &mut Pickup| hull.distance_to(pickup.x, pickup.y) < PICKUP_REACH;
        for pickup in self.course.pickups.extract_if(.., in_reach).collect::<Vec<_>>() {
            match pickup.power {
                Some(power) => self.powers[power as usize] = self.loadout.ticks_of(power.seconds()),
                None => {
                    self.energy = (self.energy + ORB_ENERGY).min(self.loadout.tank());
                    self.orbs += 1;
                }
            }
            events.push(pickup.power.map_or(Event::Orb, Event::Gained));
        }
    }
}
