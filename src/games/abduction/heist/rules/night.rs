//! One night: its place, what the mothership wants of it, and how long is left.

use super::content::{Content, Happening, Landmark, Place};
use super::kind::Kind;
use crate::sim::{Stream, TICK};

pub const TICKS: u32 = 60 * 60;
/// The happening begins and ends at these ticks.
pub const HAPPENING: std::ops::Range<u32> = 24 * 60..36 * 60;
pub const MOST_ALARM: u32 = 4;
/// No night asks for more people than this.
pub const MOST_WANTED: u32 = 22;
const FOG_CLARITY: f32 = 0.45;

/// People for whom the mothership pays extra, once it has them all.
#[derive(Clone, Debug)]
pub struct Order {
    pub kinds: &'static [Kind],
    pub missing: Vec<Kind>,
}

/// How the theft of the headquarters stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theft {
    NotYet,
    /// The Director has been delivered, so the hook on its roof can be taken.
    Open,
    Aloft,
    Done,
}

#[derive(Clone, Debug)]
pub struct Night {
    /// Counted from 0.
    pub number: u32,
    pub place: &'static Place,
    pub ticks: u32,
    pub ticks_left: u32,
    pub delivered: u32,
    pub orders: Vec<Order>,
    pub alarm: u32,
    pub has_smoked: bool,
    pub theft: Theft,
}

impl Night {
    pub fn new(content: &'static Content, seed: u32, number: u32, chance: &mut Stream) -> Self {
        let place = content.place(seed, number);
        let mut wanted = content.orders.to_vec();
        if number > 0 {
            chance.shuffle(&mut wanted);
        }
        if place.landmark == Landmark::Headquarters {
            wanted[0] = &[Kind::Director];
        }
        Self {
            number,
            place,
            ticks: 0,
            ticks_left: TICKS,
            delivered: 0,
            orders: wanted[..2].iter().map(|kinds| Order { kinds, missing: kinds.to_vec() }).collect(),
            alarm: 0,
            has_smoked: false,
            theft: Theft::NotYet,
        }
    }

    /// It has one slow guard, and leaves some troubles for later.
    pub fn is_first(&self) -> bool {
        self.number == 0
    }

    pub fn junk(&self) -> &'static [Kind] {
        if self.is_first() { &self.place.junk[..2] } else { self.place.junk }
    }

    pub fn wanted(&self) -> u32 {
        (5 + 5 * self.number / 4).min(MOST_WANTED)
    }

    /// The headquarters makes up for any number of people.
    pub fn is_short(&self) -> bool {
        self.delivered < self.wanted() && self.theft == Theft::NotYet
    }

    pub fn is_ordered(&self, kind: Kind) -> bool {
        self.orders.iter().any(|order| order.missing.contains(&kind))
    }

    /// What all pay is multiplied by.
    pub fn rate(&self) -> f32 {
        (1.0 + 0.2 * self.number as f32) * (1.0 + 0.25 * self.alarm as f32)
    }

    pub fn pursuers_at_dusk(&self) -> usize {
        if self.is_first() { 1 } else { 2 + 2 * self.number as usize / 3 }
    }

    /// How long a pursuer must watch to be sure.
    pub fn sure_seconds(&self) -> f32 {
        let grace = if self.is_first() { 1.0 } else { 0.0 };
        (1.9 + grace - 0.12 * self.number as f32 - 0.08 * self.alarm as f32).max(super::LEAST_WARNING)
    }

    pub fn has(&self, happening: Happening) -> bool {
        self.place.happening == happening && HAPPENING.contains(&self.ticks)
    }

    /// The share of their reach that lights have. Fog rolls in and lifts over a second.
    pub fn clarity(&self) -> f32 {
        if !self.has(Happening::Fog) {
            return 1.0;
        }
        let depth = ((self.ticks - HAPPENING.start).min(HAPPENING.end - self.ticks) as f32 * TICK).min(1.0);
        1.0 - (1.0 - FOG_CLARITY) * depth
    }

    /// In units a second, each second. It comes in gusts, always from the left.
    pub fn wind(&self) -> f32 {
        self.place.wind * 520.0 * libm::sinf(self.ticks as f32 / 75.0).max(0.0)
    }
}
