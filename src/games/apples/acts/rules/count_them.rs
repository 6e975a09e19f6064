//! Count them: apples and carrots drop into a basket. How many were apples?

use super::{falling, loses_track};
use crate::games::apples::rules::object::{Kind, Object};
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream, TICK, point};

/// The numbers to choose from, which run on from the least.
pub const CHOICES: usize = 4;
/// The height at which a thing is out of sight in the basket.
pub const FLOOR: f32 = 72.0;
const FIRST_HEIGHT: f32 = -120.0;
/// Units a second, and how far from the middle things fall.
const SPEED: f32 = 300.0;
const SPREAD: f32 = 52.0;

pub enum Event {
    Landed(Kind),
    Asked,
    Picked,
}

pub struct CountThem {
    /// Lowest first.
    pub falling: Vec<Object>,
    pub landed: Vec<Kind>,
    pub least: usize,
    /// A place among the choices.
    pub picked: Option<usize>,
    /// From one thing to the next, on average.
    gap_ticks: u32,
    ticks: u32,
}

impl CountThem {
    pub fn apples(&self) -> usize {
        self.landed.iter().filter(|kind| kind.is_apple()).count()
    }

    pub fn is_asking(&self) -> bool {
        self.falling.is_empty()
    }
}

impl Act for CountThem {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let least = level.pick([2, 4, 6]);
        let gap_ticks = level.pick([34, 26, 21]);
        let mut kinds = vec![Kind::RedApple; least + chance.below(CHOICES)];
        kinds.extend(vec![Kind::Carrot; level.pick([0, 2, 3])]);
        // The first picture shows an apple.
        chance.shuffle(&mut kinds[1..]);
        let mut y = FIRST_HEIGHT;
        let drop = |(id, kind)| {
            let at = point(chance.between(-SPREAD, SPREAD), y);
            y -= SPEED * TICK * gap_ticks as f32 * chance.between(0.7, 1.3);
            falling(id, kind, at, SPEED)
        };
        let falling = kinds.into_iter().enumerate().map(drop).collect();
        Self { falling, landed: Vec::new(), least, picked: None, gap_ticks, ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        if self.is_asking() {
            self.picked = input.pick.filter(|place| *place < CHOICES);
            return events.extend(self.picked.map(|_| Event::Picked));
        }
        self.falling.iter_mut().for_each(Object::advance);
        for object in self.falling.extract_if(.., |object| object.y >= FLOOR) {
            self.landed.push(object.kind);
            events.push(Event::Landed(object.kind));
        }
        if self.is_asking() {
            events.push(Event::Asked);
        }
    }

    fn end(&self) -> Option<End> {
        self.picked.map(|place| End::after(self.ticks, self.least + place == self.apples()))
    }
}

/// The quicker things come, the more often it skips an apple or counts a carrot.
pub struct Counter {
    skill: Skill,
    nerves: Stream,
    reaction: Reaction<bool>,
    heard: usize,
    count: usize,
}

impl ActBot<CountThem> for Counter {
    fn new(skill: Skill, nerves: Stream) -> Self {
        Self { skill, nerves, reaction: Reaction::new(skill), heard: 0, count: 0 }
    }

    fn input(&mut self, act: &CountThem) -> Input {
        if let Some(kind) = act.landed.get(self.heard) {
            let slips = loses_track(self.skill, act.gap_ticks, &mut self.nerves);
            self.count += usize::from(kind.is_apple() != slips);
            self.heard += 1;
        }
        let is_asked = self.reaction.notice(act.is_asking()) == Some(true);
        let nearest = self.count.saturating_sub(act.least).min(CHOICES - 1);
        Input { pick: is_asked.then_some(nearest), ..Input::default() }
    }
}
