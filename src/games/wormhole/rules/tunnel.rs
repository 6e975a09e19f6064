//! The two waves, as the zones shape them.
//!
//! Everything here is a function of how far the ship has flown, so a picture between two ticks
//! needs only a distance between theirs.

use std::f32::consts::TAU;

use super::HEIGHT;
use super::zone::{Content, Partial, Zone};
use crate::sim::Limited;

pub const ZONE_LENGTH: f32 = 7000.0;
/// A zone's waves grow out of the last one's over this stretch.
const BLEND_LENGTH: f32 = 600.0;
/// Where the course is half as hard as it ever gets.
const HALF_HARD: f32 = 22_000.0;
/// From the middle to a wave's resting line, at the start and at the hardest.
const HALF_WIDTH: [f32; 2] = [200.0, 150.0];
/// The waves run towards the ship at this share of its speed. They differ, so no shape repeats.
const WAVE_DRIFT: [f32; 2] = [0.25, 0.1];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Ceiling,
    Floor,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Ceiling, Self::Floor];

    /// The one that lies this way along y.
    pub fn towards(way: f32) -> Self {
        if way < 0.0 { Self::Ceiling } else { Self::Floor }
    }

    pub fn opposite(self) -> Self {
        Self::towards(-self.sign())
    }

    /// The way to it along y, which points down.
    pub fn sign(self) -> f32 {
        if self == Self::Ceiling { -1.0 } else { 1.0 }
    }
}

/// Counted from 0, and on past the last zone.
pub fn zone_number(x: f32) -> usize {
    (x / ZONE_LENGTH) as usize
}

/// Two zones, by their numbers, of which one is turning into the other.
pub struct Blend {
    pub before: usize,
    pub now: usize,
    /// How far that has got, from 0 to 1.
    pub share: f32,
}

pub fn blend_at(x: f32) -> Blend {
    let now = zone_number(x);
    let share = ((x - now as f32 * ZONE_LENGTH) / BLEND_LENGTH).limited(0.0, 1.0);
    Blend { before: now.saturating_sub(1), now, share: smooth(share) }
}

pub fn smooth(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// Goes from the first value at the start towards the second, which it never reaches.
pub fn by_difficulty([easy, hard]: [f32; 2], x: f32) -> f32 {
    easy + (hard - easy) * x.max(0.0) / (x.max(0.0) + HALF_HARD)
}

pub fn half_width(x: f32) -> f32 {
    by_difficulty(HALF_WIDTH, x)
}

pub fn middle(x: f32) -> f32 {
    HEIGHT / 2.0 + by_difficulty([0.0, 55.0], x) * libm::sinf(x / 2300.0 * TAU)
}

/// The height of a wave at `x` along the course, when the ship has flown `distance`.
pub fn wave(content: &Content, side: Side, x: f32, distance: f32) -> f32 {
    let along = x + WAVE_DRIFT[side as usize] * distance;
    let swing = |zone: &Zone| -> f32 {
        let sine = |&Partial { multiple, height }: &Partial| {
            height * libm::sinf(multiple * along / zone.wavelength * TAU)
        };
        zone.partials.iter().map(sine).sum()
    };
    let Blend { before, now, share } = blend_at(x);
    let fading = if share < 1.0 { (1.0 - share) * swing(content.zone(before)) } else { 0.0 };
    middle(x) + side.sign() * (half_width(x) + fading + share * swing(content.zone(now)))
}
