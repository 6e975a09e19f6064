//! The sprites that several parts of the view share.

use crate::games::apples::harvest::rules::thing::{Kind, LookAlike, Variety};
use crate::games::apples::view::OBJECTS;
use crate::gfx::{Sprite, sprite, sprites};

pub static EMBLEM: Sprite = sprite!("apples/harvest/emblem");
pub static GOLDEN: Sprite = sprite!("apples/harvest/apple-gold");
pub static BLOSSOM: Sprite = sprite!("apples/harvest/blossom");
pub static CRACKED_ICE: Sprite = sprite!("apples/harvest/ice-cracked");
pub static BUBBLE: Sprite = sprite!("apples/harvest/bubble-big");
pub static NEST: Sprite = sprite!("apples/harvest/nest");
pub static WINDFALL: Sprite = sprite!("apples/harvest/windfall");
pub static SPIDER: Sprite = sprite!("apples/harvest/spider");
pub static ICICLE: Sprite = sprite!("apples/harvest/icicle");
pub static MAGNET: Sprite = sprite!("apples/harvest/magnet");
pub static ACORN: Sprite = sprite!("apples/harvest/acorn");
pub static LEAVES: Sprite = sprite!("apples/harvest/leaves");
pub static TOADSTOOL: Sprite = sprite!("apples/harvest/toadstool");
pub static LANTERN: Sprite = sprite!("apples/harvest/lantern");
pub static GUST: Sprite = sprite!("apples/harvest/gust");
/// With wings up, and down.
pub static WASP: [Sprite; 2] = sprites!("apples/harvest/": "wasp-1" "wasp-2");
pub static CROW: [Sprite; 2] = sprites!("apples/harvest/": "crow-1" "crow-2");

/// The scale of what falls, and of an apple on the string.
pub const FALLING: f32 = 0.8;
pub const THREADED: f32 = 0.46;

pub const fn apple(variety: Variety) -> &'static Sprite {
    match variety {
        Variety::Green => &OBJECTS[0],
        Variety::Red => &OBJECTS[1],
        Variety::Golden => &GOLDEN,
    }
}

pub const fn of(kind: Kind) -> &'static Sprite {
    match kind {
        Kind::Apple(variety) | Kind::Maggoty(variety) => apple(variety),
        Kind::LookAlike(LookAlike::Carrot) => &OBJECTS[2],
        Kind::LookAlike(LookAlike::Tube) => &OBJECTS[3],
        Kind::LookAlike(LookAlike::Pepper) => &OBJECTS[4],
        Kind::Icicle => &ICICLE,
        Kind::Spider => &SPIDER,
        Kind::Wasp => &WASP[0],
        Kind::Crow => &CROW[0],
        Kind::Leaves => &LEAVES,
        Kind::Magnet => &MAGNET,
        Kind::Acorn => &ACORN,
    }
}
