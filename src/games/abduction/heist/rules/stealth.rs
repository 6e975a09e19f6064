//! What the Men in Black see and hear, the alarm, and being caught.

use super::being::{Being, Deed, Doing};
use super::chain::Link;
use super::content::Landmark;
use super::gadget::Gadget;
use super::kind::Kind;
use super::night::MOST_ALARM;
use super::pursuer::{GOOD_LOOK, Mind, Pursuer, Role, SEARCH_TICKS};
use super::street::{self, Cover, LANDMARK, LENGTH, START};
use super::{Event, Heist, Phase};
use crate::sim::{Limited, Point, point};

/// From the hatch to the middle of the saucer.
const HULL: Point = point(0.0, -22.0);
/// How far off a fall, a band and a dustbin are heard.
const THUD: f32 = 380.0;
const OOMPAH: f32 = 480.0;
const CLANG: f32 = 1400.0;
const OOMPAH_TICKS: u32 = 150;
const CLANG_TICKS: u32 = 6 * 60;
/// How near a dog must land to a guard, a cow must be to a vehicle, and a chain must come to a spy.
const SCENT: f32 = 900.0;
const BUMPER: f32 = 150.0;
const UNMASKING: f32 = 85.0;
/// No pursuer comes on duty nearer than this to the saucer.
const NOTICE: f32 = 620.0;
/// After a catch or a smoke bomb, the lights are out for this long.
const RESPITE_TICKS: u32 = 110;

impl Heist {
    /// The parts of the saucer and its chain that a light would show, from the end up.
    pub fn exposed(&self) -> Vec<Point> {
        let is_hidden = self.saucer.is_hidden;
        let cloaked = if is_hidden { self.kit.cloaked_links() } else { 0 };
        let middles = self.chain.links.iter().skip(cloaked).rev().map(Link::middle);
        let (hatch, top) = (self.saucer.hatch, self.chain.top.at);
        let ray = [0.0, 0.25, 0.5, 0.75].map(|share| top.lerp(hatch, share));
        let own = ray.into_iter().chain([hatch + HULL]).filter(|_| !is_hidden);
        middles.chain(own).filter(|at| !self.street.hides(*at)).collect()
    }

    pub fn is_watched(&self) -> bool {
        self.pursuers.iter().any(|pursuer| matches!(pursuer.mind, Mind::Watching(_)))
    }

    pub fn is_suspected(&self) -> bool {
        self.pursuers.iter().any(|pursuer| pursuer.suspicion > 0.0)
    }

    pub(super) fn post_pursuers(&mut self) {
        match self.night.place.landmark {
            Landmark::Lighthouse => self.pursuers.push(Pursuer::new(Role::Tower, LANDMARK + 400.0, 1.0)),
            Landmark::Headquarters => {
                self.pursuers.push(Pursuer::new(Role::Tower, LANDMARK + 400.0, 1.0));
                self.pursuers.push(Pursuer::new(Role::Walker, LANDMARK + 260.0, 1.0));
            }
            _ => {}
        }
        for _ in 0..self.night.pursuers_at_dusk() {
            self.call_out(START);
        }
    }

    /// The next on the place's list comes on duty, well away from `x`.
    fn call_out(&mut self, x: f32) {
        let roles = self.night.place.pursuers;
        let role = roles[self.called_out % roles.len()];
        let preferred = if self.called_out.is_multiple_of(2) { 1.0 } else { -1.0 };
        let side = if (0.0..LENGTH).contains(&(x + preferred * NOTICE)) { preferred } else { -preferred };
        let start = x + side * (NOTICE + self.chance.between(0.0, 380.0));
        let start = if role == Role::Car { start + side * 800.0 } else { start.limited(0.0, LENGTH) };
        self.called_out += 1;
        self.pursuers.push(Pursuer::new(role, start, -side));
    }

    pub(super) fn raise_alarm(&mut self, events: &mut Vec<Event>) {
        if self.night.alarm < MOST_ALARM {
            self.night.alarm += 1;
            if !self.kit.has(Gadget::Jammer) {
                self.call_out(self.saucer.hatch.x);
            }
            events.push(Event::Alarmed);
        }
    }

    pub(super) fn stun_pursuers(&mut self) {
        for pursuer in &mut self.pursuers {
            pursuer.suspicion = 0.0;
            pursuer.think(Mind::Aghast);
        }
    }

    /// Whoever is within earshot, and has nothing better to look at, goes to look.
    fn make_noise(&mut self, at: Point, earshot: f32, ticks: u32) {
        for pursuer in self.pursuers.iter_mut().filter(|pursuer| (pursuer.at.x - at.x).abs() < earshot) {
            let is_busy = matches!(pursuer.mind, Mind::Watching(_));
            if pursuer.is_alert() && (!is_busy || earshot == CLANG) {
                pursuer.think(Mind::Searching(at, ticks));
            }
        }
    }

    pub(super) fn hear_of(&mut self, deed: Deed, place: usize, events: &mut Vec<Event>) {
        let Being { at, who, .. } = self.crowd.beings[place];
        match (deed, who.kind) {
            (Deed::Called, _) => return self.raise_alarm(events),
            (Deed::Crashed, _) => {
                self.make_noise(at, CLANG, CLANG_TICKS);
                return events.push(Event::Clanged(at));
            }
            (Deed::Landed, Kind::Dog) => self.lead_away(place),
            (Deed::Landed, Kind::Cow | Kind::Bin) => {}
            (Deed::Landed, _) => self.make_noise(at, THUD, SEARCH_TICKS),
        }
        events.push(Event::Landed(who.kind, at));
    }

    /// The dog runs past the nearest guard, who goes after it.
    fn lead_away(&mut self, dog: usize) {
        let dog = &mut self.crowd.beings[dog];
        let guards =
            self.pursuers.iter_mut().filter(|guard| guard.role.is_on_foot() && guard.mind != Mind::Aghast);
        let nearest = street::nearest(dog.at.x, guards, |guard| guard.at.x);
        if let Some(guard) = nearest.filter(|guard| (guard.at.x - dog.at.x).abs() < SCENT) {
            dog.face(guard.at.x);
            guard.think(Mind::LedAway(dog.facing));
        }
    }

    pub(super) fn be_pursued(&mut self, events: &mut Vec<Event>) {
        if self.night.ticks.is_multiple_of(OOMPAH_TICKS) && self.chain.kinds().any(Kind::is_in_band) {
            self.make_noise(self.chain.end().at, OOMPAH, SEARCH_TICKS / 2);
            events.push(Event::Oompah);
        }
        self.respite = self.respite.saturating_sub(1);
        let exposed = if self.respite > 0 { Vec::new() } else { self.exposed() };
        let end = self.chain.end().at;
        for pursuer in &mut self.pursuers {
            let was = *pursuer;
            let is_in_way = |cow: &Being| {
                let is_in_road =
                    cow.who.kind == Kind::Cow && matches!(cow.doing, Doing::Sitting | Doing::Bolting);
                is_in_road && (-60.0..BUMPER).contains(&((cow.at.x - was.at.x) * was.facing))
            };
            let is_blocked = was.role.is_on_wheels() && self.crowd.beings.iter().any(is_in_way);
            match was.mind {
                Mind::Blocked if !is_blocked => pursuer.think(Mind::Patrolling),
                Mind::Disguised if end.distance(was.lamp().apex) < UNMASKING => {
                    pursuer.think(Mind::Searching(end, 2 * SEARCH_TICKS));
                    events.push(Event::Unmasked(was.at));
                }
                _ if is_blocked && was.is_alert() => pursuer.think(Mind::Blocked),
                _ => {}
            }
            pursuer.tick(self.saucer.hatch.y - 70.0);
            let cones = pursuer.cones(self.night.clarity());
            let seen = exposed.iter().copied().find(|at| cones.clone().any(|cone| cone.holds(*at)));
            pursuer.watch(seen, self.night.sure_seconds());
            match (was.suspicion > 0.0, pursuer.suspicion > 0.0) {
                (false, true) => events.push(Event::Noticed(was.role)),
                (true, false) => events.push(Event::Shrugged),
                _ => {}
            }
        }
        let has_good_look =
            |pursuer: &Pursuer| matches!(pursuer.mind, Mind::Watching(_)) && pursuer.suspicion >= GOOD_LOOK;
        if self.chain.is_unseen && !self.chain.links.is_empty() && self.pursuers.iter().any(has_good_look) {
            self.chain.is_unseen = false;
            events.push(Event::Seen);
        }
        if let Some(captor) = self.pursuers.iter().position(|pursuer| pursuer.suspicion >= 1.0) {
            self.be_caught(captor, events);
        }
    }

    fn be_caught(&mut self, captor: usize, events: &mut Vec<Event>) {
        if self.kit.has(Gadget::Smoke) && !std::mem::replace(&mut self.night.has_smoked, true) {
            self.street.covers.push(Cover::cloud(self.chain.end().at - point(0.0, 100.0), 8.0));
            self.shed(self.chain.links.len() / 2);
            self.shake_off();
            return events.push(Event::Smoked);
        }
        self.lives -= 1;
        self.shed(0);
        self.enter(Phase::Caught { captor, ticks: 0 }, events);
    }

    pub(super) fn shake_off(&mut self) {
        self.respite = RESPITE_TICKS;
        for pursuer in self.pursuers.iter_mut().filter(|pursuer| pursuer.is_alert()) {
            pursuer.suspicion = 0.0;
            pursuer.think(Mind::Arriving);
        }
    }
}
