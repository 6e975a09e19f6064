//! The ships and upgrades of the hangar, and how they handle.

use super::debris::Hull;
use crate::sim::TICKS_PER_SECOND;

pub struct Model {
    /// Its name in saves. Never change it.
    pub id: &'static str,
    /// In orbs.
    pub price: u32,
    /// Units a second, each second.
    pub thrust: f32,
    /// The share of its climb or dive that it loses each second.
    pub drag: f32,
    /// How hard the waves pull it, how large it is and how fast it flies, beside the first ship.
    pub pull: f32,
    pub size: f32,
    pub speed: f32,
    tank: f32,
}

const DART: Model =
    Model { id: "dart", price: 0, thrust: 1750.0, drag: 4.8, pull: 1.0, size: 1.0, speed: 1.0, tank: 100.0 };

/// A link gives a ship by its place here, so add to the end.
pub static MODELS: [Model; 4] = [
    DART,
    Model { id: "bumble", price: 150, thrust: 1900.0, drag: 6.4, pull: 0.7, size: 1.15, tank: 125.0, ..DART },
    Model { id: "wisp", price: 350, thrust: 2600.0, drag: 6.0, pull: 1.2, size: 0.78, tank: 80.0, ..DART },
    Model { id: "comet", price: 700, thrust: 1900.0, drag: 4.0, speed: 1.2, ..DART },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Upgrade {
    Tank,
    Efficiency,
    Duration,
}

impl Upgrade {
    pub const ALL: [Self; 3] = [Self::Tank, Self::Efficiency, Self::Duration];
    /// In orbs, for each level in turn.
    pub const PRICES: [u32; 3] = [60, 160, 320];

    pub fn id(self) -> &'static str {
        match self {
            Self::Tank => "tank",
            Self::Efficiency => "efficiency",
            Self::Duration => "duration",
        }
    }
}

/// What the player sets out in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loadout {
    /// A place in [`MODELS`].
    pub model: u8,
    /// The level of each [`Upgrade`].
    pub levels: [u8; 3],
}

impl Loadout {
    pub fn model(&self) -> &'static Model {
        &MODELS[usize::from(self.model)]
    }

    /// Smaller than the ship is drawn.
    pub fn hull(&self, x: f32, y: f32) -> Hull {
        let size = self.model().size;
        Hull { x, y, reach: 14.0 * size, radius: 11.0 * size }
    }

    fn level(&self, upgrade: Upgrade) -> f32 {
        f32::from(self.levels[upgrade as usize])
    }

    pub fn tank(&self) -> f32 {
        self.model().tank + 20.0 * self.level(Upgrade::Tank)
    }

    /// Energy for a second of thrust.
    pub fn thirst(&self) -> f32 {
        17.5 * (1.0 - 0.1 * self.level(Upgrade::Efficiency))
    }

    /// How many times as long as usual a power-up lasts.
    pub fn duration(&self) -> f32 {
        1.0 + 0.25 * self.level(Upgrade::Duration)
    }

    /// How long a power-up lasts, if it usually lasts this many seconds.
    pub fn ticks_of(&self, seconds: f32) -> u32 {
        (seconds * self.duration() * TICKS_PER_SECOND as f32) as u32
    }
}
