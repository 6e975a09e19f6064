//! Melons and bombs ride a belt under the mallet. Every melon must be smashed, and no bomb.

use super::timing::{Opening, Timed};
use super::{FULL_MERIT, SAFE_TICKS};
use crate::sim::Stream;
use crate::sim::act::{Act, End, Input, Level};

const MELONS: [usize; 3] = [3, 4, 5];
const BOMBS: [usize; 3] = [2, 3, 3];
/// Units a tick.
const SPEEDS: [f32; 3] = [2.3, 3.0, 3.7];
/// From the mallet to the first thing, and from each to the next.
const LEAD: f32 = 76.0;
const SPACING: f32 = 96.0;
/// The mallet hits whatever is this near to it.
pub const REACH: f32 = 38.0;
/// A melon that has got this far has plainly got away.
const ESCAPE: f32 = 70.0;
const LIFT_TICKS: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Thing {
    Melon,
    Pulp,
    Bomb,
    Blast,
}

pub enum Event {
    Waggled,
    Whiffed,
    Smashed,
    Exploded,
}

pub struct SmashTheMelons {
    pub things: Vec<Thing>,
    speed: f32,
    ticks: u32,
    lifted_at: u32,
    /// The sum of how far off centre the blows were.
    error: f32,
}

impl SmashTheMelons {
    /// How far the belt has run, a fraction of a tick from now.
    pub fn travel(&self, ahead: f32) -> f32 {
        self.speed * (self.ticks as f32 + ahead - SAFE_TICKS as f32).max(0.0)
    }

    /// How far past the mallet a thing is.
    pub fn x(&self, place: usize, ahead: f32) -> f32 {
        self.travel(ahead) - LEAD - SPACING * place as f32
    }

    pub fn count(&self, kind: Thing) -> u32 {
        self.things.iter().filter(|thing| **thing == kind).count() as u32
    }

    fn strike(&mut self) -> Event {
        if self.ticks < self.lifted_at {
            return Event::Waggled;
        }
        self.lifted_at = self.ticks + LIFT_TICKS;
        let under = (0..self.things.len()).find(|place| self.x(*place, 0.0).abs() <= REACH);
        let Some(place) = under else { return Event::Whiffed };
        self.error += self.x(place, 0.0).abs();
        let (left, event) = match self.things[place] {
            Thing::Melon => (Thing::Pulp, Event::Smashed),
            Thing::Bomb => (Thing::Blast, Event::Exploded),
            remains => (remains, Event::Whiffed),
        };
        self.things[place] = left;
        event
    }
}

impl Act for SmashTheMelons {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        // One of each is in the first frame, and a melon comes last, so that a win ends on a smash.
        let mut first = vec![Thing::Melon, Thing::Bomb];
        let mut middle = vec![Thing::Melon; level.pick(MELONS) - 2];
        middle.extend(vec![Thing::Bomb; level.pick(BOMBS) - 1]);
        chance.shuffle(&mut first);
        chance.shuffle(&mut middle);
        let things = [first, middle, vec![Thing::Melon]].concat();
        Self { things, speed: level.pick(SPEEDS), ticks: 0, lifted_at: 0, error: 0.0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        events.extend(input.is_pressed.then(|| self.strike()));
        self.ticks += 1;
    }

    fn end(&self) -> Option<End> {
        let next_melon = self.things.iter().position(|thing| *thing == Thing::Melon);
        match next_melon {
            _ if self.count(Thing::Blast) > 0 => Some(End::Lost),
            Some(place) => (self.x(place, 0.0) > ESCAPE).then_some(End::Lost),
            None => Some(End::Won { merit: FULL_MERIT - self.error as u32 }),
        }
    }
}

impl Timed for SmashTheMelons {
    fn openings(&self) -> Vec<Opening> {
        let opening = |(place, thing): (usize, &Thing)| Opening {
            tick: SAFE_TICKS + ((LEAD + SPACING * place as f32) / self.speed).round() as u32,
            is_trap: *thing == Thing::Bomb,
        };
        self.things.iter().enumerate().map(opening).collect()
    }
}
