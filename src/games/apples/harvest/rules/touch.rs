//! What the finger and the string do to whatever they meet, and what becomes of a string.

use super::thing::{Coat, Kind, Thing};
use super::twine::{Bead, SNAPPING_DISTANCE, Twine};
use super::{Event, Harvest, Haul};
use crate::sim::{Point, TICKS_PER_SECOND};

/// After a snap, nothing can be threaded for this many ticks.
pub const NUMB: u32 = 30;
pub const MAGNET: u32 = 7 * TICKS_PER_SECOND;
/// A banked string clears one fallen apple for each so many on it.
pub const APPLES_TO_CLEAR_ONE: u32 = 6;
pub const SHOOING_PAY: u32 = 20;
/// A press is a tap until it has lasted this long or moved this far.
pub const TAP_TICKS: u32 = 12;
const TAP_DISTANCE: f32 = 20.0;

impl Harvest {
    /// Meets all that lies along a stroke of the finger, in order.
    pub(super) fn sweep(&mut self, from: Point, to: Point, events: &mut Vec<Event>) {
        let is_met =
            |thing: &Thing| thing.is_in_play() && thing.at.distance_to_line(from, to) <= thing.kind.reach();
        let order = |thing: &Thing| from.distance(thing.at);
        while self.numb == 0 && !self.is_tap_spent() {
            let met = self.things.iter().enumerate().filter(|(_, thing)| is_met(thing) && !thing.is_touched);
            let Some((index, _)) = met.min_by(|(_, one), (_, other)| order(one).total_cmp(&order(other)))
            else {
                return;
            };
            self.meet(index, events);
        }
    }

    /// A tap takes only the nearest apple, however many are within reach.
    fn is_tap_spent(&self) -> bool {
        let is_tap =
            self.ticks < self.pressed_at + TAP_TICKS && self.finger.distance(self.pressed_on) < TAP_DISTANCE;
        is_tap && self.twine.count() > 0
    }

    pub(super) fn check_string(&mut self, events: &mut Vec<Event>) {
        let snaps =
            |thing: &Thing| thing.can_snap_string() && self.twine.distance(thing.at) <= SNAPPING_DISTANCE;
        if let Some(index) = self.things.iter().position(snaps) {
            self.meet(index, events);
        }
    }

    fn meet(&mut self, index: usize, events: &mut Vec<Event>) {
        let thing = &mut self.things[index];
        match (thing.kind, thing.coat) {
            (Kind::Apple(_), Coat::Ice) => {
                thing.coat = Coat::CrackedIce;
                thing.is_touched = true;
                events.push(Event::Cracked(*thing));
            }
            (Kind::Crow, _) => {
                thing.is_leaving = true;
                self.score += SHOOING_PAY;
                events.push(Event::Shooed(*thing));
            }
            _ => {
                let thing = self.things.remove(index);
                self.take(thing, events);
            }
        }
    }

    /// For a thing that has left the field by being met.
    fn take(&mut self, thing: Thing, events: &mut Vec<Event>) {
        match thing.kind {
            Kind::Apple(variety) => {
                let was_ready = self.is_order_ready();
                let is_ripe = thing.coat == Coat::Ripe;
                self.twine.beads.push(Bead { variety, is_ripe, at: thing.at, before: thing.at });
                events.push(Event::Threaded(thing, self.twine.count()));
                events.extend((self.is_order_ready() && !was_ready).then_some(Event::OrderReady));
            }
            Kind::Leaves => events.push(Event::Took(thing)),
            Kind::Magnet => {
                self.magnet = MAGNET;
                events.push(Event::Took(thing));
            }
            Kind::Acorn => {
                self.has_shield = true;
                events.push(Event::Took(thing));
            }
            _ if std::mem::take(&mut self.has_shield) => events.push(Event::Shielded(thing)),
            _ => {
                self.numb = NUMB;
                events.push(Event::Snapped { by: thing, twine: self.take_twine() });
            }
        }
    }

    pub(super) fn bank(&mut self, events: &mut Vec<Event>) {
        let twine = self.take_twine();
        if twine.beads.is_empty() {
            return;
        }
        let pay = self.stall.serve(&twine);
        let cleared = (twine.count() / APPLES_TO_CLEAR_ONE).min(self.fallen);
        self.fallen -= cleared;
        self.score = self.score.saturating_add(twine.worth() + pay.unwrap_or(0));
        self.longest = self.longest.max(twine.count());
        self.crop.note_banked(twine.count());
        events.push(Event::Banked(Haul { twine, pay, cleared }));
    }

    fn take_twine(&mut self) -> Twine {
        Twine { beads: std::mem::take(&mut self.twine.beads), ..self.twine }
    }
}
