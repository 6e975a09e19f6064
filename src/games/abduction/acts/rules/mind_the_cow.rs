//! People and cows file under the saucer. Hold the ray on three people, and never on a cow.

use super::LOOKS;
use crate::games::abduction::rules::thing::Kind;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream, TICK};

pub const WANTED: usize = 3;
/// So one may be missed.
const PEOPLE: usize = WANTED + 1;
/// The ray must stay on someone this long.
pub const LIFT_TICKS: u32 = 19;
/// Units a second.
const PACES: [f32; 3] = [78.0, 100.0, 120.0];
const FIRST_X: f32 = -74.0;
const SPACING: [f32; 2] = [79.0, 87.0];

#[derive(Clone, Copy)]
pub struct Walker {
    pub kind: Kind,
    pub look: usize,
    /// Of their place in the file. The ray is at 0.
    pub x: f32,
    /// From 0, on the ground, to [`LIFT_TICKS`], aboard.
    pub lift: u32,
}

pub enum Event {
    Shone,
    Grabbed(Kind),
    Dropped,
    Taken,
}

pub struct MindTheCow {
    pub walkers: Vec<Walker>,
    /// Units a tick.
    pub step: f32,
    pub is_beaming: bool,
    /// The index of whoever is in the ray.
    pub cargo: Option<usize>,
    pub taken: usize,
    pub ticks: u32,
}

impl MindTheCow {
    pub fn has_cow(&self) -> bool {
        self.cargo.is_some_and(|index| self.walkers[index].kind == Kind::Cow)
    }

    fn shine(&mut self, events: &mut Vec<Event>) {
        let Some(index) = self.cargo else {
            self.cargo = self.walkers.iter().position(|walker| walker.x.abs() < walker.kind.reach());
            return events.extend(self.cargo.map(|index| Event::Grabbed(self.walkers[index].kind)));
        };
        self.walkers[index].lift += 1;
        if self.walkers[index].lift == LIFT_TICKS {
            self.walkers.remove(index);
            self.cargo = None;
            self.taken += 1;
            events.push(Event::Taken);
        }
    }
}

impl Act for MindTheCow {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        // Two cows together break the rhythm.
        let pair_after = chance.below(PEOPLE - 1);
        let first_look = chance.below(LOOKS);
        let mut walkers = Vec::new();
        let mut x = FIRST_X;
        for person in 0..PEOPLE {
            let count = if person == pair_after { 3 } else { 2 };
            for kind in [Kind::Person, Kind::Cow, Kind::Cow].into_iter().take(count) {
                walkers.push(Walker { kind, look: (first_look + person) % LOOKS, x, lift: 0 });
                x -= chance.between(SPACING[0], SPACING[1]);
            }
        }
        Self { walkers, step: level.pick(PACES) * TICK, is_beaming: false, cargo: None, taken: 0, ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        for (index, walker) in self.walkers.iter_mut().enumerate() {
            walker.x += self.step;
            if self.cargo != Some(index) {
                walker.lift = walker.lift.saturating_sub(1);
            }
        }
        if input.is_held && !self.is_beaming {
            events.push(Event::Shone);
        }
        self.is_beaming = input.is_held;
        if self.is_beaming {
            self.shine(events);
        } else if self.cargo.take().is_some() {
            events.push(Event::Dropped);
        }
    }

    fn end(&self) -> Option<End> {
        if self.taken == WANTED {
            return Some(End::Won { merit: u32::MAX - self.ticks });
        }
        let is_to_come = |walker: &&Walker| walker.x < walker.kind.reach() || walker.lift > 0;
        let left = self.walkers.iter().filter(is_to_come).filter(|walker| walker.kind.is_person()).count();
        (self.has_cow() || self.taken + left < WANTED).then_some(End::Lost)
    }
}

/// The standard deviation of a novice's timing, in ticks.
const NOVICE_ERROR: f32 = 6.5;
/// It means to hold a little longer than it must.
const HOLD_TICKS: f32 = LIFT_TICKS as f32 + 9.0;

/// It sees each person coming, and centres its hold on their passing.
pub struct Rustler {
    skill: Skill,
    chance: Stream,
    reaction: Reaction<Vec<Walker>>,
    lateness: f32,
    ticks_to_hold: u32,
    last_look: Option<usize>,
}

impl ActBot<MindTheCow> for Rustler {
    fn new(skill: Skill, mut chance: Stream) -> Self {
        let lateness = NOVICE_ERROR * skill.aim_error * chance.wobble();
        Self { skill, chance, reaction: Reaction::new(skill), lateness, ticks_to_hold: 0, last_look: None }
    }

    fn input(&mut self, act: &MindTheCow) -> Input {
        let seen = self.reaction.notice(act.walkers.clone()).unwrap_or_default();
        let lead = self.reaction.ticks() as f32 + HOLD_TICKS / 2.0 - self.lateness;
        let due = seen.iter().rfind(|walker| walker.kind.is_person() && walker.x + lead * act.step >= 0.0);
        self.ticks_to_hold = self.ticks_to_hold.saturating_sub(1);
        if let Some(person) = due.filter(|person| person.x < 0.0 && Some(person.look) != self.last_look) {
            let error = NOVICE_ERROR * self.skill.aim_error;
            self.last_look = Some(person.look);
            self.ticks_to_hold = (HOLD_TICKS + error * self.chance.wobble()) as u32;
            self.lateness = error * self.chance.wobble();
        }
        Input { is_held: self.ticks_to_hold > 0, ..Input::default() }
    }
}
