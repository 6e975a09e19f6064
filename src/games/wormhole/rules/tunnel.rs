//! The two waves, and the zones that shape them.
//!
//! Everything here is a function of how far the ship has flown, so a picture between two ticks
//! needs only a distance between theirs.

use std::f32::consts::TAU;

use super::HEIGHT;
use super::course::Pattern::{self, Drifter, Gate, Lone, Slalom, Swarm};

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

    /// The way to it along y, which points down.
    pub fn sign(self) -> f32 {
        if self == Self::Ceiling { -1.0 } else { 1.0 }
    }
}

pub struct Zone {
    pub name: &'static str,
    wavelength: f32,
    /// Each sine in the wave, as its multiple of the lowest frequency and its height.
    partials: [(f32, f32); 3],
    pub patterns: &'static [Pattern],
}

/// After the last they come round again, harder.
pub static ZONES: [Zone; 5] = [
    Zone {
        name: "Sine Shallows",
        wavelength: 330.0,
        partials: [(1.0, 22.0), (0.37, 7.0), (2.0, 0.0)],
        patterns: &[Lone],
    },
    Zone {
        name: "Triangle Trench",
        wavelength: 300.0,
        partials: [(1.0, 27.0), (3.0, -3.0), (5.0, 1.1)],
        patterns: &[Gate, Gate, Lone],
    },
    Zone {
        name: "Sawtooth Strait",
        wavelength: 340.0,
        partials: [(1.0, 20.0), (2.0, 9.0), (3.0, 4.5)],
        patterns: &[Slalom, Slalom, Gate],
    },
    Zone {
        name: "Square Squall",
        wavelength: 400.0,
        partials: [(1.0, 27.0), (3.0, 7.5), (5.0, 3.0)],
        patterns: &[Drifter, Drifter, Slalom],
    },
    Zone {
        name: "Beat Abyss",
        wavelength: 150.0,
        partials: [(1.0, 11.0), (1.2, 11.0), (0.2, 9.0)],
        patterns: &[Swarm, Swarm, Drifter, Gate],
    },
];

/// Counted from 0, and on past the end of [`ZONES`].
pub fn zone_number(x: f32) -> usize {
    (x / ZONE_LENGTH) as usize
}

/// The zone before `x`, the zone at it, and how far the one has turned into the other.
pub fn zones_at(x: f32) -> (usize, usize, f32) {
    let number = zone_number(x);
    let share = ((x - number as f32 * ZONE_LENGTH) / BLEND_LENGTH).clamp(0.0, 1.0);
    (number.saturating_sub(1) % ZONES.len(), number % ZONES.len(), smooth(share))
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
pub fn wave(side: Side, x: f32, distance: f32) -> f32 {
    let along = x + WAVE_DRIFT[side as usize] * distance;
    let swing = |zone: &Zone| -> f32 {
        let sine =
            |&(multiple, height): &(f32, f32)| height * libm::sinf(multiple * along / zone.wavelength * TAU);
        zone.partials.iter().map(sine).sum()
    };
    let (before, now, share) = zones_at(x);
    let fading = if share < 1.0 { (1.0 - share) * swing(&ZONES[before]) } else { 0.0 };
    middle(x) + side.sign() * (half_width(x) + fading + share * swing(&ZONES[now]))
}
