//! What happens when the ship meets a wave, debris or something to pick up.

use super::course::Pickup;
use super::debris::length;
use super::tunnel::Side;
use super::{Cause, Event, FATAL_CONTACT, Flight, MAGNET_RANGE, ORB_ENERGY, Power};
use crate::sim::TICK;

/// A ship that is touching lies this deep in the wave, so that it takes a moment to get clear.
const CONTACT_DEPTH: f32 = 0.4;
/// From the hull to the middle of what it picks up.
const PICKUP_REACH: f32 = 24.0;
/// Units a second, on top of the ship's own.
const MAGNET_SPEED: f32 = 420.0;
const NEAR_MISS: f32 = 20.0;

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
        if side.sign() * (self.y - limit) > CONTACT_DEPTH {
            self.y = limit + side.sign() * CONTACT_DEPTH;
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
        let step = (MAGNET_SPEED + self.speed()) * TICK;
        let attracts = self.has(Power::Magnet);
        for orb in self.course.pickups.iter_mut().filter(|pickup| attracts && pickup.power.is_none()) {
            let x = hull.x - orb.x;
            let y = hull.y - orb.y;
            if length(x, y) < MAGNET_RANGE {
                let share = step / length(x, y).max(step);
                orb.x += x * share;
                orb.y += y * share;
            }
        }
        let in_reach = |pickup: &mut Pickup| hull.distance_to(pickup.x, pickup.y) < PICKUP_REACH;
        for pickup in self.course.pickups.extract_if(.., in_reach).collect::<Vec<_>>() {
            match pickup.power {
                Some(power) => self.powers[power as usize] = self.full_ticks(power),
                None => {
                    self.energy = (self.energy + ORB_ENERGY).min(self.loadout.tank());
                    self.orbs += 1;
                }
            }
            events.push(pickup.power.map_or(Event::Orb, Event::Gained));
        }
    }
}
