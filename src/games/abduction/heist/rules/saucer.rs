//! The saucer: how it flies under a load, and how long it can hide.

use super::chain::{Chain, SHORTEST_RAY};
use super::gadget::{Gadget, Kit};
use super::kind::{Kind, LINK};
use super::street::{LENGTH, START};
use crate::games::abduction::rules::saucer::{ACCELERATION, Steer};
use crate::sim::{Limited, Point, TICK, point};

/// The end of a chain that is drawn up hangs no lower than this, which clears every snag.
pub const CARRY: f32 = 240.0;
/// The saucer begins to climb once its chain is longer than this.
const SLACK: f32 = 3.0 * LINK;
/// The height of the hatch, with a short chain or none.
pub const LOWEST: f32 = CARRY + SHORTEST_RAY + SLACK;
/// Units a second.
const TOP_SPEED: f32 = 330.0;
const TRAWLING_SPEED: f32 = 200.0;
const CLIMB: f32 = 240.0;
/// What each person's weight adds to the time that a flight takes.
const BURDEN: f32 = 0.035;
const CAPE_WEIGHT: f32 = 4.0;
/// In ticks. It refills twice as fast as it drains.
pub const FULL_CLOAK: u32 = 360;
pub const LOW_CLOAK: u32 = 80;

#[derive(Clone, Copy, Debug)]
pub struct Saucer {
    pub hatch: Point,
    pub before: Point,
    pub velocity: f32,
    pub steer: Steer,
    /// The ticks for which Ray has been held.
    pub ray: Option<u32>,
    pub is_hidden: bool,
    pub cloak: u32,
}

fn height_for(chain_length: f32) -> f32 {
    -(CARRY + SHORTEST_RAY + chain_length.max(SLACK))
}

impl Saucer {
    pub fn new() -> Self {
        let hatch = point(START, height_for(0.0));
        Self {
            hatch,
            before: hatch,
            velocity: 0.0,
            steer: Steer::Still,
            ray: None,
            is_hidden: false,
            cloak: FULL_CLOAK,
        }
    }

    pub fn speed(chain: &Chain, is_lowering: bool, kit: &Kit) -> f32 {
        let cape = if kit.has(Gadget::Cape) { CAPE_WEIGHT } else { 0.0 };
        let weight = (cape + chain.kinds().map(Kind::weight).sum::<f32>()).max(0.0);
        let speed = if is_lowering && !kit.has(Gadget::Butter) { TRAWLING_SPEED } else { TOP_SPEED };
        speed / (1.0 + if kit.has(Gadget::Booster) { 0.0 } else { BURDEN * weight })
    }

    pub fn fly(&mut self, chain: &Chain, is_lowering: bool, kit: &Kit) {
        let wanted = self.steer.sign() * Self::speed(chain, is_lowering, kit);
        self.velocity += (wanted - self.velocity).limited(-ACCELERATION * TICK, ACCELERATION * TICK);
        self.before = self.hatch;
        self.hatch.x = (self.hatch.x + self.velocity * TICK).limited(0.0, LENGTH);
        self.hatch.y +=
            (height_for(chain.length()) - self.hatch.y).limited(-CLIMB * TICK, 2.0 * CLIMB * TICK);
        if self.hatch.x == self.before.x {
            self.velocity = 0.0;
        }
    }

    pub fn steer_to(&self, x: f32) -> Steer {
        Steer::to_rest(x - self.hatch.x, self.velocity)
    }
}
