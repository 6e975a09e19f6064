//! One thing after another pops out of a manhole. Tap to beam up three people, quickly, and no animal.

use super::{LOOKS, ticks_between};
use crate::games::abduction::rules::thing::Kind;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

pub const WANTED: usize = 3;
const ANIMALS: [Kind; 3] = [Kind::Dog, Kind::Cat, Kind::Cow];
/// So many animals come before the third person.
const DECOYS: [usize; 3] = [2, 3, 4];
const OPEN_TICKS: [u32; 3] = [54, 39, 35];
const SHUT_TICKS: [u32; 2] = [18, 38];
const FIRST_TICK: u32 = 24;
/// A shot at the lid jams the ray for this long, so that guessing is slower than looking.
const JAM_TICKS: u32 = 24;
/// A catch is worth this, less one for each tick that it took.
const FULL_POINTS: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub struct Visitor {
    pub kind: Kind,
    pub look: usize,
    /// The ticks at which they pop up, and duck.
    pub from: u32,
    pub until: u32,
}

pub enum Event {
    Popped(Kind),
    Blocked,
    Taken { kind: Kind, points: u32 },
}

pub struct PeopleOnly {
    /// Those who have neither ducked nor been taken. Their times are the same whatever the player does.
    pub visitors: Vec<Visitor>,
    pub taken: Vec<Visitor>,
    pub points: u32,
    pub jam: u32,
    pub ticks: u32,
}

impl PeopleOnly {
    pub fn visitor(&self) -> Option<Visitor> {
        self.visitors.first().copied().filter(|visitor| visitor.from <= self.ticks)
    }

    fn shoot(&mut self) -> Event {
        let Some(visitor) = self.visitor() else {
            self.jam = JAM_TICKS;
            return Event::Blocked;
        };
        let points = if visitor.kind.is_person() { FULL_POINTS - (self.ticks - visitor.from) } else { 0 };
        self.points += points;
        self.taken.push(self.visitors.remove(0));
        Event::Taken { kind: visitor.kind, points }
    }
}

impl Act for PeopleOnly {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let mut kinds = vec![Kind::Person; WANTED - 1];
        kinds.extend((0..level.pick(DECOYS)).map(|_| *chance.pick(&ANIMALS)));
        chance.shuffle(&mut kinds);
        // The last is a second chance for anyone who has missed one.
        kinds.extend([Kind::Person, *chance.pick(&ANIMALS), Kind::Person]);
        let mut look = chance.below(LOOKS);
        let mut until = FIRST_TICK;
        let schedule = |kind: Kind| {
            let from = until + ticks_between(SHUT_TICKS, &mut chance);
            until = from + level.pick(OPEN_TICKS);
            look = (look + usize::from(kind.is_person())) % LOOKS;
            Visitor { kind, look, from, until }
        };
        Self {
            visitors: kinds.into_iter().map(schedule).collect(),
            taken: Vec::new(),
            points: 0,
            jam: 0,
            ticks: 0,
        }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        self.jam = self.jam.saturating_sub(1);
        self.visitors.retain(|visitor| visitor.until > self.ticks);
        let newcomer = self.visitor().filter(|visitor| visitor.from == self.ticks);
        events.extend(newcomer.map(|visitor| Event::Popped(visitor.kind)));
        if input.is_pressed && self.jam == 0 {
            events.push(self.shoot());
        }
    }

    fn end(&self) -> Option<End> {
        let to_come = self.visitors.iter().filter(|visitor| visitor.kind.is_person()).count();
        if self.taken.iter().any(|visitor| visitor.kind.is_animal()) || self.taken.len() + to_come < WANTED {
            return Some(End::Lost);
        }
        // Whoever needed the second chance comes after all who did not.
        let head_start = (to_come * WANTED) as u32 * FULL_POINTS;
        (self.taken.len() == WANTED).then_some(End::Won { merit: head_start + self.points })
    }
}

/// The standard deviation of the ticks that a novice takes, beyond its reaction, to make up its mind.
const NOVICE_DITHERING: f32 = 10.0;
/// The share of animals that a novice shoots at all the same.
const NOVICE_RASHNESS: f32 = 0.08;

pub struct Snatcher {
    skill: Skill,
    chance: Stream,
    reaction: Reaction<Option<Visitor>>,
    seen: Option<Visitor>,
    /// Ticks until it taps.
    wait: Option<u32>,
}

impl ActBot<PeopleOnly> for Snatcher {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { skill, chance, reaction: Reaction::new(skill), seen: None, wait: None }
    }

    fn input(&mut self, act: &PeopleOnly) -> Input {
        let seen = self.reaction.notice(act.visitor()).flatten();
        self.wait = self.wait.and_then(|ticks| ticks.checked_sub(1));
        if let Some(visitor) = seen.filter(|_| seen != self.seen) {
            let is_rash = self.chance.between(0.0, 1.0) < NOVICE_RASHNESS * self.skill.aim_error;
            let dithering = NOVICE_DITHERING * self.skill.aim_error * self.chance.wobble().abs();
            self.wait = (visitor.kind.is_person() || is_rash).then_some(dithering as u32);
        }
        self.seen = seen;
        Input { is_pressed: self.wait == Some(0), ..Input::default() }
    }
}
