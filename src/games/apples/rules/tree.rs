//! What falls, where, how fast and how often.

use std::f32::consts::TAU;

use super::drill::{self, Deal};
use super::object::{Kind, Object, Posture, SIDE, TOP};
use super::{Event, IDS, Level, Options, Orchard};
use crate::sim::TICK;

const BOTTLE_TICKS: [f32; 2] = [700.0, 1000.0];
/// Upwards, in units a second.
const TOSS_SPEED: f32 = 610.0;
/// From the sides to the nearest that a centre comes.
const MARGIN: f32 = 60.0;
/// One object is at least this far across from the one before.
const SPACING: f32 = 110.0;

struct Pace {
    /// The usual one, in units a second.
    speed: f32,
    /// The share by which the speed varies either way.
    variation: f32,
    ticks_between: f32,
}

impl Level {
    /// What falls, in shuffled sets. Distractors outnumber apples, so touching everything loses ground.
    fn kinds(self) -> &'static [Kind] {
        use Kind::*;
        match self {
            Self::Easy => &[GreenApple],
            Self::Mid => &[GreenApple, GreenApple, Carrot, Tube, Tube],
            Self::Hard => &[GreenApple, RedApple, RedApple, Carrot, Tube, Pepper, Pepper],
        }
    }

    fn pace(self) -> Pace {
        match self {
            Self::Easy => Pace { speed: 135.0, variation: 0.0, ticks_between: 85.0 },
            Self::Mid => Pace { speed: 225.0, variation: 0.2, ticks_between: 42.0 },
            Self::Hard => Pace { speed: 350.0, variation: 0.25, ticks_between: 27.0 },
        }
    }
}

impl Orchard {
    fn add(&mut self, kind: Kind, x: f32, y: f32, speed: f32) {
        let spins = self.level == Level::Hard && self.drill.is_none();
        let radians = if spins || kind.is_distractor() { self.chance.between(0.0, TAU) } else { 0.0 };
        let spin = if spins { self.chance.between(1.0, 3.5) * self.chance.pick(&[-1.0, 1.0]) } else { 0.0 };
        let id = self.next_id;
        let appeared = self.ticks;
        let before = Posture { y, radians };
        self.objects.push(Object { id, kind, x, y, speed, radians, spin, appeared, frozen: 0, before });
        self.next_id = (self.next_id + 1) % IDS;
    }

    /// Between `from` and `to`, and clear of the last object if a few tries can manage it.
    fn place(&mut self, from: f32, to: f32) -> f32 {
        let tries = [(); 4].map(|()| self.chance.between(from, to).floor());
        self.last_x = tries.into_iter().find(|x| (x - self.last_x).abs() >= SPACING).unwrap_or(tries[0]);
        self.last_x
    }

    pub(super) fn drop_one(&mut self) {
        if let Some(drill) = &mut self.drill {
            let Deal { kind, is_left, ticks_to_next } = drill.deal(&mut self.chance);
            let speed = f32::from(drill.speed) * drill::STEP;
            let x =
                if is_left { self.place(MARGIN, SIDE / 2.0) } else { self.place(SIDE / 2.0, SIDE - MARGIN) };
            self.until_drop = ticks_to_next;
            return self.add(kind, x, TOP, speed);
        }
        let Pace { speed, variation, ticks_between } = self.level.pace();
        let seconds = self.ticks as f32 * TICK;
        // Endless starts gently and never levels off. The levels are soon over, and only creep up.
        let hurry = if self.options == Options::Endless {
            0.65 + seconds / 130.0
        } else {
            1.0 + seconds.min(90.0) / 200.0
        };
        if self.bag.is_empty() {
            self.bag = self.level.kinds().to_vec();
            self.chance.shuffle(&mut self.bag);
        }
        let kind = self.bag.remove(0);
        let x = self.place(MARGIN, SIDE - MARGIN);
        let speed = speed * hurry * (1.0 + self.chance.between(-variation, variation));
        self.until_drop = (ticks_between / hurry.sqrt() * self.chance.between(0.75, 1.25)) as u32 + 1;
        self.add(kind, x, TOP, speed);
    }

    pub(super) fn toss_bottle(&mut self, events: &mut Vec<Event>) {
        let x = self.place(2.0 * MARGIN, SIDE - 2.0 * MARGIN);
        self.add(Kind::Bottle, x, SIDE, -TOSS_SPEED);
        self.until_bottle = self.chance.between(BOTTLE_TICKS[0], BOTTLE_TICKS[1]) as u32;
        events.push(Event::Tossed);
    }
}
