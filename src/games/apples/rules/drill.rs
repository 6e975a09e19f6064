//! A round of training: an even spread of objects, a staircase for their speed, and a note of each.

use std::ops::RangeInclusive;

use super::object::{Kind, Object, SIDE};
use crate::sim::{Stream, TICKS_PER_SECOND};

/// Each step of speed is this many units a second.
pub const STEP: f32 = 20.0;
pub const SPEEDS: RangeInclusive<u8> = 2..=90;
pub const MINUTES: [u8; 3] = [1, 3, 5];
/// In place of the minutes, for a short round that is not kept.
pub const PRACTICE: u8 = 0;
const PRACTICE_SECONDS: u32 = 20;
/// Small, medium and large.
pub const SIZES: [f32; 3] = [0.75, 1.0, 1.3];
const CATCHES_TO_SPEED_UP: u32 = 3;

/// What is chosen before a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrillSettings {
    pub minutes: u8,
    /// In steps, at the start.
    pub speed: u8,
    pub adaptive: bool,
    /// A place in [`SIZES`].
    pub size: u8,
}

/// One object, and what became of it.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Trial {
    pub kind: Kind,
    pub x: u32,
    /// In ticks from the start of the round.
    pub appeared: u32,
    /// In steps.
    pub speed: u32,
    /// The ticks until it was touched, if it was.
    pub response: Option<u32>,
}

impl Trial {
    pub fn is_left(&self) -> bool {
        (self.x as f32) < SIDE / 2.0
    }
}

/// One of a shuffled set, which keeps apples and sides even.
#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    is_apple: bool,
    is_left: bool,
}

/// The next object to fall.
pub struct Deal {
    pub kind: Kind,
    pub is_left: bool,
    pub ticks_to_next: u32,
}

#[derive(Clone, Debug)]
pub struct Drill {
    pub settings: DrillSettings,
    /// In steps.
    pub speed: u8,
    pub trials: Vec<Trial>,
    /// Catches in a row since the last step.
    catches: u32,
    /// What is still to come of the present set.
    bag: Vec<Slot>,
}

impl Drill {
    pub fn new(settings: DrillSettings) -> Self {
        Self { settings, speed: settings.speed, trials: Vec::new(), catches: 0, bag: Vec::new() }
    }

    pub fn length(&self) -> u32 {
        let minutes = self.settings.minutes;
        TICKS_PER_SECOND * if minutes == PRACTICE { PRACTICE_SECONDS } else { 60 * u32::from(minutes) }
    }

    pub fn deal(&mut self, chance: &mut Stream) -> Deal {
        if self.bag.is_empty() {
            self.bag = [true, true, false]
                .into_iter()
                .flat_map(|is_apple| [true, false].map(|is_left| Slot { is_apple, is_left }))
                .collect();
            chance.shuffle(&mut self.bag);
        }
        let Slot { is_apple, is_left } = self.bag.pop().unwrap_or_default();
        let kinds = if is_apple { &Kind::ALL[..2] } else { &Kind::ALL[2..5] };
        // Slow objects come less often, so that the screen never crowds.
        let ticks_to_next = (560 / u32::from(self.speed)).max(45);
        Deal { kind: *chance.pick(kinds), is_left, ticks_to_next }
    }

    /// Notes an object that has been touched at tick `touched`, or has left.
    pub fn note(&mut self, object: &Object, touched: Option<u32>) {
        self.trials.push(Trial {
            kind: object.kind,
            x: object.x as u32,
            appeared: object.appeared,
            speed: (object.speed / STEP) as u32,
            response: touched.map(|tick| tick - object.appeared),
        });
        if !object.kind.is_apple() || !self.settings.adaptive {
            return;
        }
        self.catches = if touched.is_some() { self.catches + 1 } else { 0 };
        if touched.is_none() {
            self.speed = (self.speed - 1).max(*SPEEDS.start());
        } else if self.catches == CATCHES_TO_SPEED_UP {
            self.speed = (self.speed + 1).min(*SPEEDS.end());
            self.catches = 0;
        }
    }
}
