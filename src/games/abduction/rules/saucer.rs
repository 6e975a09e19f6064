//! The saucer: how it flies, and how long it can hide.

use super::lane::Lane;
use crate::sim::{Limited, TICK};

/// The ray comes out at this height.
pub const HATCH: f32 = 104.0;
/// Units a second, and units a second each second.
const TOP_SPEED: f32 = 320.0;
const BEAMING_SPEED: f32 = 190.0;
pub const ACCELERATION: f32 = 1900.0;
/// A full gauge hides it for this many ticks, and it refills twice as fast as it drains.
pub const FULL_GAUGE: u32 = 540;
pub const REFILL: u32 = 2;
pub const LOW_GAUGE: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    Left,
    Still,
    Right,
}

impl Steer {
    pub fn sign(self) -> f32 {
        [-1.0, 0.0, 1.0][self as usize]
    }

    /// The way to steer to come to rest `gap` further to the right.
    pub fn to_rest(gap: f32, velocity: f32) -> Self {
        match gap - velocity * velocity.abs() / (2.0 * ACCELERATION) {
            ..-10.0 => Self::Left,
            10.0.. => Self::Right,
            _ => Self::Still,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saucer {
    pub x: f32,
    pub before: f32,
    pub velocity: f32,
    pub steer: Steer,
    /// How far down the ray has reached, while it is on.
    pub ray: Option<f32>,
    pub hidden: bool,
    pub gauge: u32,
}

impl Saucer {
    pub fn at(x: f32) -> Self {
        Self { x, before: x, velocity: 0.0, steer: Steer::Still, ray: None, hidden: false, gauge: FULL_GAUGE }
    }

    pub fn fly(&mut self) {
        let speed = if self.ray.is_some() { BEAMING_SPEED } else { TOP_SPEED };
        let wanted = self.steer.sign() * speed;
        self.velocity += (wanted - self.velocity).limited(-ACCELERATION * TICK, ACCELERATION * TICK);
        self.before = self.x;
        self.x = (self.x + self.velocity * TICK).limited(Lane::STREET.from, Lane::STREET.to);
        if self.x == self.before {
            self.velocity = 0.0;
        }
    }

    /// The way to steer to come to rest over `x`.
    pub fn steer_to(&self, x: f32) -> Steer {
        Steer::to_rest(x - self.x, self.velocity)
    }
}
