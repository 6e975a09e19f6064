//! Holding fills a balloon. Let go while it is in the ring, before it reaches the pins. There are two to fill.

use super::timing::Nerves;
use super::{FULL_MERIT, SAFE_TICKS};
use crate::games::striker::rules::meter::NOTCHES;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

pub const BALLOONS: usize = 2;
const LIMP_RADIUS: f32 = 30.0;
/// Units of radius a tick.
const RATES: [f32; 3] = [0.8, 1.05, 1.35];
/// In ticks, to each side of the middle of the ring.
const LEEWAY: [u32; 3] = [13, 9, 6];
/// The least radius of a small ring and of a large one, and how much more each may have.
const RING_RADII: [f32; BALLOONS] = [84.0, 108.0];
const RING_SPREAD: f32 = 16.0;

pub enum Event {
    Began,
    /// As the meter's, with the last in the middle of the ring.
    Notch(u32),
    /// It was let go so soon that it only went down again.
    Sighed,
    Tied {
        air: u32,
    },
    Escaped,
    Popped,
}

pub struct BlowItUp {
    pub tied: usize,
    /// In ticks of holding, as the rings are.
    pub air: u32,
    rings: [u32; BALLOONS],
    leeway: u32,
    rate: f32,
    error: u32,
    is_spoilt: bool,
}

impl BlowItUp {
    fn ring(&self) -> u32 {
        self.rings[self.tied.min(BALLOONS - 1)]
    }

    pub fn radius(&self, air: u32) -> f32 {
        LIMP_RADIUS + self.rate * air as f32
    }

    /// The least and the most air that will do.
    pub fn limits(&self) -> [u32; 2] {
        [self.ring() - self.leeway, self.ring() + self.leeway]
    }

    fn blow(&mut self, events: &mut Vec<Event>) {
        events.extend((self.air == 0).then_some(Event::Began));
        let below = self.air * NOTCHES / self.ring();
        self.air += 1;
        let notch = self.air * NOTCHES / self.ring();
        events.extend((notch > below && notch <= NOTCHES).then_some(Event::Notch(notch)));
        self.is_spoilt = self.air > self.limits()[1];
        events.extend(self.is_spoilt.then_some(Event::Popped));
    }

    fn let_go(&mut self) -> Event {
        if self.air <= SAFE_TICKS {
            self.air = 0;
            return Event::Sighed;
        }
        if self.air < self.limits()[0] {
            self.is_spoilt = true;
            return Event::Escaped;
        }
        self.error += self.air.abs_diff(self.ring());
        self.tied += 1;
        Event::Tied { air: std::mem::take(&mut self.air) }
    }
}

impl Act for BlowItUp {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let rate = level.pick(RATES);
        let radii = RING_RADII.map(|least| chance.between(least, least + RING_SPREAD));
        let mut rings = radii.map(|radius| ((radius - LIMP_RADIUS) / rate) as u32);
        chance.shuffle(&mut rings);
        Self { tied: 0, air: 0, rings, leeway: level.pick(LEEWAY), rate, error: 0, is_spoilt: false }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if input.is_held {
            self.blow(events);
        } else if self.air > 0 || input.is_pressed {
            events.push(self.let_go());
        }
    }

    fn end(&self) -> Option<End> {
        let won = End::Won { merit: FULL_MERIT - self.error };
        self.is_spoilt.then_some(End::Lost).or((self.tied == BALLOONS).then_some(won))
    }
}

pub struct Blower {
    /// Of whether a limp balloon is waiting.
    reaction: Reaction<bool>,
    nerves: Nerves,
    ticks_to_hold: u32,
}

impl ActBot<BlowItUp> for Blower {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { reaction: Reaction::new(skill), nerves: Nerves::new(skill, chance), ticks_to_hold: 0 }
    }

    fn input(&mut self, act: &BlowItUp) -> Input {
        let is_waiting = self.reaction.notice(act.air == 0) == Some(true);
        let is_pressed = is_waiting && act.air == 0;
        self.ticks_to_hold =
            if is_pressed { self.nerves.blur(act.ring()) } else { self.ticks_to_hold.saturating_sub(1) };
        Input { is_pressed, is_held: self.ticks_to_hold > 0, ..Input::default() }
    }
}
