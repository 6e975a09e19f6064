//! Surf's sprites and colours.

use crate::games::wormhole::surf::rules::beat::{BEAT, LEG_BEATS, leg_at};
use crate::games::wormhole::surf::rules::itinerary::Itinerary;
use crate::games::wormhole::surf::rules::meter::TOP;
use crate::games::wormhole::view::art::ZoneColors;
use crate::gfx::palette::{GOLD, GREEN, ORANGE, WHITE};
use crate::gfx::{Color, Sprite, ease, sprite, sprites};

pub static EMBLEM: Sprite = sprite!("surf/emblem");
/// In the order of the rides.
pub static RIDES: [Sprite; 3] = sprites!("surf/": "board" "whale" "twins");
pub static WHALE_TAIL: Sprite = sprite!("surf/whale-tail");
pub static BUBBLE: Sprite = sprite!("surf/bubble");
pub static STAR: Sprite = sprite!("surf/star");
pub static CURL: Sprite = sprite!("surf/curl");
pub static KICKER: Sprite = sprite!("surf/kicker");
pub static POST: Sprite = sprite!("surf/post");
pub static HOLE: Sprite = sprite!("surf/hole");
pub static MINE: Sprite = sprite!("surf/mine");
/// In the order of the creatures.
pub static CREATURES: [Sprite; 3] = sprites!("surf/": "hiss" "crackle" "howl");
pub static LIMBS: [Sprite; 3] = sprites!("surf/": "hiss-limb" "crackle-limb" "howl-limb");
pub static CALM_SIGN: Sprite = sprite!("surf/sign-calm");
pub static RICH_SIGN: Sprite = sprite!("surf/sign-rich");
/// In the order of the content's zones.
pub static LANDMARKS: [Sprite; 9] = sprites!("surf/":
    "far-swell" "far-ramps" "far-breakers" "far-gaps" "far-gates" "far-current" "far-holes" "far-dark" "far-echo");
pub static PLANET: Sprite = sprite!("surf/planet");
pub static GALAXY: Sprite = sprite!("surf/galaxy");
pub static DOLPHIN: Sprite = sprite!("surf/dolphin");

/// Whatever is about to hurt.
pub const DANGER: Color = Color::from_hex(0xff4f6d);
/// For each step of the multiplier, which is also a part of the tune and a line of the ship's trail.
pub const STEP_COLORS: [Color; TOP as usize] =
    [Color::from_hex(0x8fe3ff), GREEN, GOLD, ORANGE, Color::from_hex(0xff7ad9), WHITE];

/// In the order of the content's zones.
pub const ZONE_COLORS: [ZoneColors; 9] = [
    ZoneColors::of(0xffc94a, 0x45f0d8, 0x14307a),
    ZoneColors::of(0xff8a9c, 0xffb14a, 0x3d1656),
    ZoneColors::of(0x54e6ff, 0x5fa0ff, 0x073a5c),
    ZoneColors::of(0xb8f25a, 0x4fe0a0, 0x0b3a35),
    ZoneColors::of(0xc77dff, 0x54e6ff, 0x26126b),
    ZoneColors::of(0x6dffc8, 0x38c8ff, 0x06344a),
    ZoneColors::of(0xff7ad9, 0xb48cff, 0x3a1458),
    ZoneColors::of(0x7f9cff, 0x6ff3ff, 0x0b1245),
    ZoneColors::of(0xffd9a0, 0xffa25e, 0x1c2450),
];
const CHASE_COLORS: ZoneColors = ZoneColors::of(0xc8ff7a, 0xd9a6ff, 0x241048);

/// Those of a leg come in over its first two beats.
pub fn colors_at(x: f32, itinerary: &Itinerary) -> ZoneColors {
    let of_leg = |number| {
        let leg = itinerary.leg(number);
        if leg.creature.is_some() { CHASE_COLORS } else { ZONE_COLORS[leg.zone] }
    };
    let share = ease::smooth(x / BEAT % LEG_BEATS as f32 / 2.0);
    of_leg(leg_at(x).saturating_sub(1)).turning(of_leg(leg_at(x)), share)
}
