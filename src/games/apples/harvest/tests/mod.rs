//! Harvest's rules, content and balance.

mod balance;
mod content;
mod rules;
mod twists;

use super::editions::FIRST;
use super::rules::code::Spot;
use super::rules::thing::{Kind, LookAlike, Thing, Variety};
use super::rules::touch::TAP_TICKS;
use super::rules::twist::Twist;
use super::rules::{Command, Event, Harvest};
use crate::sim::{Point, Rules, point};

const RED: Kind = Kind::Apple(Variety::Red);
const GREEN: Kind = Kind::Apple(Variety::Green);
const PEPPER: Kind = Kind::LookAlike(LookAlike::Pepper);
/// The ids of what a test has put in the field begin here.
const OURS: u32 = 1_000_000;

/// A field that has only what a test puts in it.
struct Field {
    rules: Harvest,
    events: Vec<Event>,
}

impl Field {
    fn new() -> Self {
        Self { rules: Harvest::new(&FIRST, &(), 7), events: Vec::new() }
    }

    fn with(twist: Twist) -> Self {
        let mut field = Self::new();
        field.rules.year.twists = vec![twist];
        field
    }

    fn put(&mut self, thing: Thing) {
        self.rules.things.push(Thing { id: OURS, ..thing });
    }

    fn drop_at(&mut self, kind: Kind, x: f32, y: f32) {
        self.put(Thing::new(kind, point(x, y)));
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.rules.tick(&mut self.events);
            if self.rules.crop.age.is_none() {
                self.rules.things.retain(|thing| thing.id >= OURS);
            }
        }
    }

    fn finger(&mut self, x: f32, y: f32) {
        _ = self.rules.apply(Command::Finger(Spot::nearest(point(x, y))), &mut self.events);
    }

    fn let_go(&mut self) {
        _ = self.rules.apply(Command::LetGo, &mut self.events);
    }

    /// Threads these at the top of the field, and lets the string hang straight down from there.
    fn thread(&mut self, kinds: &[Kind]) {
        self.finger(300.0, 100.0);
        self.wait(TAP_TICKS);
        for kind in kinds {
            self.drop_at(*kind, 300.0, 110.0);
            self.wait(1);
        }
        self.wait(60);
    }

    fn end_of_string(&self) -> Point {
        self.rules.twine.beads[0].at
    }

    fn has_seen(&self, is_it: fn(&Event) -> bool) -> bool {
        self.events.iter().any(is_it)
    }

    fn has_snapped(&self) -> bool {
        self.has_seen(|event| matches!(event, Event::Snapped { .. }))
    }
}
