//! What an edition gives the rules: its places, and whom the mothership may order.

use super::kind::Kind;
use super::pursuer::Role;
use super::street::{CoverKind, SnagKind};
use crate::sim::{Purpose, Stream};

/// Every sixth night is at the headquarters.
pub const WEEK: u32 = 6;

#[derive(Debug)]
pub struct Content {
    pub first: Place,
    /// The first of these is in every week. The seed picks the rest.
    pub middle: &'static [Place],
    pub last: Place,
    /// The first night has the first two.
    pub orders: &'static [&'static [Kind]],
    pub band: &'static [Kind],
}

#[derive(Debug)]
pub struct Place {
    pub id: &'static str,
    pub landmark: Landmark,
    pub happening: Happening,
    pub covers: [CoverKind; 2],
    pub snags: [SnagKind; 3],
    /// From 0 to 1.
    pub wind: f32,
    /// Who is about, besides ordinary strollers.
    pub folk: &'static [Kind],
    pub junk: &'static [Kind],
    /// In the order in which they come on duty.
    pub pursuers: &'static [Role],
}

/// It stands near the middle of the street.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landmark {
    Cinema,
    Bandstand,
    Barn,
    Hotel,
    /// Its beam is a pursuer's.
    Lighthouse,
    /// People ride on it.
    BigWheel,
    /// It has the Director, and a watchtower.
    Headquarters,
}

/// It comes once in a night.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    /// A crowd comes out of the landmark.
    Audience,
    Parade,
    Stampede,
    FunRun,
    /// Every light reaches less far.
    Fog,
    /// People stand and watch, and witness nothing.
    Fireworks,
    /// The alarm goes up a step.
    Lockdown,
}

/// What a seed decides afresh for each night, or week, whatever the player has done.
#[derive(Clone, Copy)]
pub enum Dice {
    Places,
    Street,
    Gadgets,
}

impl Dice {
    pub fn stream(self, seed: u32, number: u32) -> Stream {
        Stream::numbered(seed, Purpose::Course, 3 * number + self as u32)
    }
}

impl Content {
    /// `night` is counted from 0.
    pub fn place(&self, seed: u32, night: u32) -> &Place {
        let mut chance = Dice::Places.stream(seed, night / WEEK);
        let mut week: Vec<_> = self.middle.iter().collect();
        chance.shuffle(&mut week[1..]);
        week.truncate(WEEK as usize - 2);
        chance.shuffle(&mut week);
        week.insert(0, &self.first);
        week.push(&self.last);
        week[(night % WEEK) as usize]
    }
}
