//! Wormhole's sprites and colours.

use crate::games::wormhole::rules::tunnel::Side;
use crate::gfx::palette::mix;
use crate::gfx::{Color, Gfx, Sprite, sprite, sprites};

/// In the order of the models.
pub static SHIPS: [Sprite; 4] = sprites!("wormhole/": "ship-dart" "ship-bumble" "ship-wisp" "ship-comet");
pub static DEBRIS: [Sprite; 3] = sprites!("wormhole/": "debris-1" "debris-2" "debris-3");
/// Debris is drawn with this half side.
pub const DEBRIS_HALF: f32 = 50.0;
pub static POWERS: [Sprite; 2] = sprites!("wormhole/": "overdrive" "magnet");
pub static UPGRADES: [Sprite; 3] = sprites!("wormhole/": "tank" "thrust" "duration");
/// One for each zone.
pub static WONDERS: [Sprite; 5] = sprites!("wormhole/": "far-1" "far-2" "far-3" "far-4" "far-5");
pub static FLAME: Sprite = sprite!("wormhole/flame");
pub static ORB: Sprite = sprite!("wormhole/orb");
pub static WAVE: Sprite = sprite!("wormhole/wave");
pub static FLAG: Sprite = sprite!("wormhole/flag");

pub const ENERGY: Color = Color::from_hex(0x6ff3ff);
pub const POWER_COLORS: [Color; 2] = [Color::from_hex(0xffb23e), Color::from_hex(0xff7a8c)];

#[derive(Clone, Copy)]
pub struct ZoneColors {
    pub ceiling: Color,
    pub floor: Color,
    pub space: Color,
}

impl ZoneColors {
    pub const fn of(ceiling: u32, floor: u32, space: u32) -> Self {
        Self {
            ceiling: Color::from_hex(ceiling),
            floor: Color::from_hex(floor),
            space: Color::from_hex(space),
        }
    }

    /// This far on the way to another zone's.
    pub fn turning(self, to: Self, share: f32) -> Self {
        Self {
            ceiling: mix(self.ceiling, to.ceiling, share),
            floor: mix(self.floor, to.floor, share),
            space: mix(self.space, to.space, share),
        }
    }

    pub fn wave(self, side: Side) -> Color {
        match side {
            Side::Ceiling => self.ceiling,
            Side::Floor => self.floor,
        }
    }
}

/// In the order of Classic's zones.
pub const ZONE_COLORS: [ZoneColors; 5] = [
    ZoneColors::of(0xff5fc8, 0x54e6ff, 0x1f1466),
    ZoneColors::of(0x6dff9c, 0x38c8ff, 0x07323f),
    ZoneColors::of(0xffd23e, 0xff6a4a, 0x3f1030),
    ZoneColors::of(0xcfe8ff, 0x7f9cff, 0x0e2358),
    ZoneColors::of(0xc77dff, 0xff4f79, 0x21062e),
];

/// What comes out of a ship's main engine.
pub fn trail(gfx: &Gfx) -> &'static Sprite {
    gfx.outfit.sprite("trail").unwrap_or(&FLAME)
}
