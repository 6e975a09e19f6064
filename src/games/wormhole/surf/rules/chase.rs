//! A creature of static, which gains on a ship that is not surfing, and attacks it on the beat.

use super::beat::BEAT;
use super::itinerary::Creature;
use super::thing::{Danger, Hazard, MIDDLE};
use super::tunnel::HALF_WIDTH;
use crate::sim::{Limited, Point, TICK, point};

/// The beats of its leg at which it comes, and at which it bursts.
pub const COMES: u32 = 4;
pub const BURSTS: u32 = 57;
/// It attacks on every beat that is a multiple of this, up to the last.
const ATTACK_BEATS: u32 = 8;
const LAST_ATTACK: u32 = 48;
/// An attack is shown this far ahead of where it begins to hurt.
pub const NOTICE: f32 = 3.0 * BEAT;

/// From its mouth to the ship: the most, and that at which it bites.
pub const MOST_LEAD: f32 = 200.0;
pub const BITE: f32 = 20.0;
/// Units a second: its gain, and what surfing against the wave takes back.
const GAIN: f32 = 32.0;
const PUSH: f32 = 90.0;

#[derive(Clone, Copy, Debug)]
pub struct Chase {
    pub creature: Creature,
    pub lead: f32,
}

impl Chase {
    pub fn new(creature: Creature) -> Self {
        Self { creature, lead: MOST_LEAD }
    }

    /// One tick with this much spray in its face.
    pub fn follow(&mut self, spray: f32) {
        self.lead = (self.lead + (PUSH * spray - GAIN) * TICK).limited(BITE, MOST_LEAD);
    }

    pub fn attacks_at(beat: u32) -> bool {
        beat.is_multiple_of(ATTACK_BEATS) && beat <= LAST_ATTACK
    }

    /// What it aims at a ship that is here.
    pub fn attack(&self, ship: Point) -> Vec<Hazard> {
        let start = ship.x + NOTICE;
        let outward = (ship.y - MIDDLE).signum();
        let blast = |y: f32, half: Point| vec![Hazard::new(point(start + half.x, y), Danger::Blast(half))];
        match self.creature {
            // A thin beam, along the line that the ship is on.
            Creature::Hiss => blast(ship.y, point(0.75 * BEAT, 30.0)),
            // The whole of the nearer wave, for longer.
            Creature::Crackle => blast(MIDDLE + outward * HALF_WIDTH, point(1.5 * BEAT, 120.0)),
            // Mines, in a line that slants from that wave to the middle.
            Creature::Howl => {
                let mine =
                    |place: f32| point(start + 70.0 * place, MIDDLE + outward * (175.0 - 55.0 * place));
                [0.0, 1.0, 2.0, 3.0].map(|place| Hazard::new(mine(place), Danger::Mine)).to_vec()
            }
        }
    }
}
