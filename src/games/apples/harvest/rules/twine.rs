//! The string: the apples on it, what they are worth, and how it trails.

use super::thing::{GROUND, Variety, WIDTH};
use crate::sim::{Limited, Point, point};

/// From one apple to the next.
const LINK: f32 = 39.0;
/// How far each apple sinks in a tick, where the string lets it.
const SAG: f32 = 3.5;
/// How near to the string a look-alike's middle must come.
pub const SNAPPING_DISTANCE: f32 = 26.0;
pub const RIPE_BONUS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bead {
    pub variety: Variety,
    pub is_ripe: bool,
    /// Where it is, and where it was a tick before.
    pub at: Point,
    pub before: Point,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Twine {
    /// In the order that they were threaded, so the last is next to the finger.
    pub beads: Vec<Bead>,
    /// It follows the finger, which moves in steps.
    pub head: Point,
    /// The years gone by, each of which adds the string's worth again.
    pub bonus_years: u32,
}

impl Twine {
    pub fn count(&self) -> u32 {
        self.beads.len() as u32
    }

    /// The first apple is worth 1, the second 2, and so on. Each golden one adds the whole again.
    pub fn worth(&self) -> u32 {
        let ripe = self.beads.iter().filter(|bead| bead.is_ripe).count() as u32;
        (self.count() * (self.count() + 1) / 2 + RIPE_BONUS * ripe) * self.multiple() * (1 + self.bonus_years)
    }

    pub fn multiple(&self) -> u32 {
        1 + self.beads.iter().filter(|bead| bead.variety == Variety::Golden).count() as u32
    }

    /// One tick. `wind` is in units a tick.
    pub fn trail(&mut self, finger: Point, wind: f32) {
        self.head = self.head.lerp(finger, 0.6);
        let mut leader = self.head;
        for bead in self.beads.iter_mut().rev() {
            bead.before = bead.at;
            let pulled = leader + (bead.at + point(wind, SAG) - leader).resized(LINK);
            bead.at = point(pulled.x.limited(0.0, WIDTH), pulled.y.min(GROUND));
            leader = bead.at;
        }
    }

    /// From a place to the nearest part of the string. An empty one is nowhere.
    pub fn distance(&self, to: Point) -> f32 {
        let mut leader = self.head;
        let of_link = |bead: &Bead| to.distance_to_line(std::mem::replace(&mut leader, bead.at), bead.at);
        self.beads.iter().rev().map(of_link).fold(f32::INFINITY, f32::min)
    }
}
