//! Getting people on to the chain, losing them from it, and delivering them.

use super::being::{Being, Doing, FADE_TICKS};
use super::content::Happening;
use super::gadget::Gadget;
use super::kind::{HEADQUARTERS_HEIGHT, Kind, Who};
use super::night::Theft;
use super::street::{LANDMARK, LENGTH};
use super::{Event, Heist, Phase};
use crate::sim::{Point, TICK, point};

/// From the end of the chain to whatever it takes.
pub const REACH: f32 = 25.0;
const GLUED_REACH: f32 = 34.0;
/// A lowered chain stops this far above the ground, which is level with people's heads.
const HEAD_HEIGHT: f32 = 44.0;
const TRAILING_TICKS: u32 = 90;
pub const HOOK: Point = point(LANDMARK, -HEADQUARTERS_HEIGHT);
const HOOK_REACH: f32 = 70.0;

/// A chain is taken from a saucer that is this near the middle of the beam, and no faster than this.
pub const BEAM_REACH: f32 = 80.0;
const DOCKING_SPEED: f32 = 130.0;
/// Units a second: to its next place, and after a whistle.
const MOTHERSHIP_SPEED: f32 = 300.0;
const WHISTLED_SPEED: f32 = 55.0;
/// After a delivery its beam is off for this long, so that many short chains do not make a long one.
pub const BUSY_TICKS: u32 = 10 * 60;

/// The first on a chain pays this. The second pays twice this more, the third three times this more, and so on.
const PAY: f32 = 10.0;
/// A chain that nobody has had a good look at pays this many times over.
pub const UNSEEN_TIMES: u32 = 3;
/// Each animal or dustbin divides the pay by this.
const SPOILED_TIMES: u32 = 3;
const CONGA_PLACES: u32 = 1;
/// For each person in an order.
const ORDER_PAY: f32 = 50.0;
const HEADQUARTERS_PAY: f32 = 1000.0;
/// With the moon anchor, each person delivered holds back the dawn for this many ticks.
const MOON_TICKS: u32 = 36;

#[derive(Clone, Copy, Debug)]
pub struct Mothership {
    pub x: f32,
    pub before: f32,
    pub goal: f32,
    /// The ticks until its beam comes on again.
    pub busy: u32,
}

impl Heist {
    pub fn is_lowering(&self) -> bool {
        let is_allowed = !self.saucer.is_hidden || self.kit.has(Gadget::Ghost);
        self.saucer.ray.is_some() && is_allowed && self.night.theft != Theft::Aloft
    }

    /// Whether the chain has been down for so long that cats and dogs chase it.
    pub fn is_trailing(&self) -> bool {
        self.saucer.ray > Some(TRAILING_TICKS) && !self.night.is_first()
    }

    /// The height to which the end of the chain is being lowered.
    pub(super) fn floor(&self) -> Option<f32> {
        let x = self.chain.end().at.x;
        let is_over_hook =
            self.night.theft == Theft::Open && (self.saucer.hatch.x - HOOK.x).abs() < 3.0 * HOOK_REACH;
        self.is_lowering().then(|| if is_over_hook { HOOK.y } else { self.street.surface(x) - HEAD_HEIGHT })
    }

    pub(super) fn lift(&mut self, events: &mut Vec<Event>) {
        let end = self.chain.end().at;
        if self.night.theft == Theft::Open {
            if end.distance(HOOK) < HOOK_REACH {
                self.enter(Phase::Wrenching(0), events);
            }
            return;
        }
        let is_in_reach = |being: &Being| {
            let is_glued = being.who.kind.is_person() && self.kit.has(Gadget::Glue);
            being.can_be_lifted() && being.handle().distance(end) < if is_glued { GLUED_REACH } else { REACH }
        };
        // People are in front.
        let beings = self.crowd.beings.iter().enumerate().filter(|(_, being)| is_in_reach(being));
        let Some((place, _)) = beings.min_by_key(|(_, being)| being.who.kind.is_junk()) else { return };
        let being = &mut self.crowd.beings[place];
        if std::mem::take(&mut being.has_umbrella_up) {
            being.face(end.x);
            being.begin(Doing::Annoyed);
            self.chain.knock_end(point(700.0 * being.facing, 0.0));
            return events.push(Event::Swatted(end));
        }
        let who = self.crowd.beings.remove(place).who;
        self.chain.attach(who);
        events.push(Event::Linked(who.kind));
        let is_noticed =
            who.kind.is_person() && who.kind != Kind::Sleeper && !self.night.has(Happening::Fireworks);
        if is_noticed && self.crowd.see_lifting(end.x, &self.street, self.night.ticks) {
            events.push(Event::Witnessed);
        }
    }

    pub(super) fn uproot(&mut self) {
        self.night.theft = Theft::Aloft;
        self.chain.attach(Who { kind: Kind::Headquarters, look: 0 });
    }

    /// The link at this place falls, and so do all below it.
    pub(super) fn shed(&mut self, first: usize) {
        let way = if self.saucer.velocity < 0.0 { -1.0 } else { 1.0 };
        for (place, link) in self.chain.links.drain(first..).enumerate() {
            // They scatter, so that each can be seen.
            let velocity = point(link.foot.velocity.x + [0.0, 110.0, -110.0, 55.0, -55.0][place % 5], -120.0);
            let mut being = Being::new(link.who, point(link.foot.at.x, link.foot.at.y.min(-1.0)), way);
            being.doing = Doing::Falling(velocity);
            being.age = FADE_TICKS;
            being.has_umbrella_up = false;
            self.crowd.beings.push(being);
        }
    }

    pub(super) fn meet_snags(&mut self, events: &mut Vec<Event>) {
        if self.kit.has(Gadget::Butter) || self.night.theft == Theft::Aloft {
            return;
        }
        if let Some(first) = self.street.snags.iter().find_map(|snag| self.chain.snagged_on(snag)) {
            events.push(Event::Snagged(self.chain.links[first].foot.at));
            // The jolt shakes off at least the lower half.
            self.shed(first.min(self.chain.links.len() / 2));
        }
    }

    /// Whether this would spoil a delivery.
    pub fn spoils(&self, kind: Kind) -> bool {
        kind.is_junk() && !self.kit.has(Gadget::Zoo)
    }

    pub fn is_spoiled(&self) -> bool {
        self.chain.kinds().any(|kind| self.spoils(kind))
    }

    /// What the chain would pay now, without any order.
    pub fn worth(&self) -> u32 {
        let count = self.chain.kinds().filter(|kind| !self.spoils(*kind)).count() as u32;
        let head_start = if self.kit.has(Gadget::Conga) { CONGA_PLACES } else { 0 };
        let places = (1..=count).map(|place| (place + head_start) as f32);
        self.rated(match self.night.theft {
            Theft::Aloft => HEADQUARTERS_PAY,
            _ => places.map(|place| PAY * place * (place + 1.0) / 2.0).sum(),
        })
    }

    /// With the night's rate, more for a chain that is unseen, and less for whatever spoils it.
    fn rated(&self, pay: f32) -> u32 {
        let times = if self.chain.is_unseen { UNSEEN_TIMES } else { 1 };
        let pay = (pay * times as f32 * self.night.rate()).round() as u32;
        self.chain.kinds().filter(|kind| self.spoils(*kind)).fold(pay, |pay, _| pay / SPOILED_TIMES)
    }

    pub(super) fn meet_mothership(&mut self, events: &mut Vec<Event>) {
        let Mothership { x, before, goal, busy } = &mut self.mothership;
        *busy = busy.saturating_sub(1);
        let saucer = self.saucer.hatch.x;
        *before = *x;
        if *x == *goal && self.kit.has(Gadget::Whistle) && (saucer - *x).abs() > 2.0 * BEAM_REACH {
            *goal += (saucer - *x).signum() * WHISTLED_SPEED * TICK;
        }
        *x = point(*x, 0.0).towards(point(*goal, 0.0), MOTHERSHIP_SPEED * TICK).x;
        if (*goal - *x).abs() < 0.01 {
            *x = *goal;
        }
        let is_docked =
            *busy == 0 && (saucer - *x).abs() < BEAM_REACH && self.saucer.velocity.abs() < DOCKING_SPEED;
        if is_docked && !self.is_lowering() && self.chain.kinds().any(|kind| !self.spoils(kind)) {
            self.deliver(events);
        }
    }

    fn deliver(&mut self, events: &mut Vec<Event>) {
        let (points, people) = (self.worth(), self.chain.people() as u32);
        let is_spoiled = self.is_spoiled();
        let was_short = self.night.is_short();
        self.score = self.score.saturating_add(points);
        self.night.delivered += people;
        if self.kit.has(Gadget::Moon) {
            self.night.ticks_left += MOON_TICKS * people;
        }
        events.push(Event::Delivered { people, points, is_spoiled });
        self.fill_orders(events);
        self.last_delivery = std::mem::take(&mut self.chain.links);
        if was_short && !self.night.is_short() {
            events.push(Event::HasEnough);
        }
        let has = |kind| self.last_delivery.iter().any(|link| link.who.kind == kind);
        if has(Kind::Headquarters) {
            self.night.theft = Theft::Done;
            self.enter(Phase::Dawn(0), events);
        } else if has(Kind::Director) {
            self.night.theft = Theft::Open;
            self.mothership.goal = if self.mothership.x < LANDMARK { 150.0 } else { LENGTH - 100.0 };
            self.stun_pursuers();
            events.push(Event::Unguarded);
        } else {
            self.move_mothership();
        }
    }

    fn fill_orders(&mut self, events: &mut Vec<Event>) {
        for place in 0..self.night.orders.len() {
            let order = &mut self.night.orders[place];
            let was_open = !order.missing.is_empty();
            order.missing.retain(|kind| self.chain.kinds().all(|other| other != *kind));
            if was_open && order.missing.is_empty() {
                let count = order.kinds.len() as f32;
                let points = self.rated(ORDER_PAY * count);
                self.score = self.score.saturating_add(points);
                events.push(Event::OrderFilled { points });
            }
        }
    }

    /// It goes well away, so that no one spot can be worked all night.
    fn move_mothership(&mut self) {
        self.mothership.busy = BUSY_TICKS;
        let x = self.mothership.x;
        let step = self.chance.between(550.0, 900.0) * self.chance.pick(&[-1.0, 1.0]);
        self.mothership.goal =
            if (150.0..LENGTH - 150.0).contains(&(x + step)) { x + step } else { x - step };
    }
}
