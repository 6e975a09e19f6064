//! Abduction's sprites and colours.

use crate::gfx::{Color, Sprite, Vec2, sprite, sprites, vec2};

/// Of its booth, its panels and the saucer's glow.
pub const COLOR: Color = Color::from_hex(0x22b3b8);
/// Of the cloak's gauge, and of what the cloak hides.
pub const CLOAK: Color = Color::from_hex(0x6ff3ff);
/// For bad news in words, since red is too dark against the night.
pub const WARNING: Color = Color::from_hex(0xff8f9c);

macro_rules! named {
    ($($name:literal)*) => { [$(($name, sprite!("abduction/", $name))),*] };
}

/// All that a level can name.
static SCENERY: &[(&str, Sprite)] = &named!(
    "townhouse" "flats" "corner-shop" "villa" "pavilion" "barn" "farmhouse" "silo" "store" "cinema" "hotel"
    "beach-huts" "warehouse" "containers" "tower" "bureau" "tree" "palm" "street-lamp" "fence" "crane" "awning"
    "shelter" "far-town" "far-park" "far-farm" "far-sea" "far-docks" "far-city"
);

/// Panics if there is no such picture, as indexing would.
pub fn scenery(name: &str) -> &'static Sprite {
    SCENERY
        .iter()
        .find(|(other, _)| *other == name)
        .map(|(_, sprite)| sprite)
        .expect("tests draw every level")
}

pub static PEOPLE: [Sprite; 10] = sprites!("abduction/person-": "1" "2" "3" "4" "5" "6" "7" "8" "9" "10");
/// The skin and trousers of each.
pub const PEOPLE_COLORS: [[u32; 2]; 10] = [
    [0xc98a5b, 0x7d5cf0],
    [0xb87848, 0xe8dcc0],
    [0xffd9c0, 0xb58ad8],
    [0x96603c, 0x4f8fe8],
    [0xf5c19b, 0x5b7fd6],
    [0xe8b184, 0xa9b0cc],
    [0xffdfc8, 0xe8435a],
    [0xd99c68, 0x3fb4e8],
    [0xa86c44, 0xff5c8a],
    [0xf7b896, 0x4a86e0],
];
pub static FACES: [Sprite; 4] = sprites!("abduction/face-": "calm" "notice" "panic" "dizzy");
pub static ARM: Sprite = sprite!("abduction/arm");
pub static LEG: Sprite = sprite!("abduction/leg");
pub static ALARM: Sprite = sprite!("abduction/alarm");
/// Dog, cat and cow: two steps, and lifted.
pub static ANIMALS: [[Sprite; 3]; 3] = [
    sprites!("abduction/dog-": "1" "2" "lifted"),
    sprites!("abduction/cat-": "1" "2" "lifted"),
    sprites!("abduction/cow-": "1" "2" "lifted"),
];
/// In the order of the kinds.
pub static CLUTTER: [Sprite; 6] = sprites!("abduction/": "bin" "cone" "hydrant" "crate" "hay" "gnome");

pub static UFO: Sprite = sprite!("abduction/ufo");
pub static SHIMMER: Sprite = sprite!("abduction/ufo-shimmer");
/// Where the alien's face goes on the saucer.
pub const HEAD: Vec2 = vec2(0.0, -17.0);
/// In the order of [`Mood`].
pub static MOODS: [Sprite; 4] = sprites!("abduction/alien-": "calm" "glad" "oops" "shh");
pub static CAR: Sprite = sprite!("abduction/car");
pub static WHEEL: Sprite = sprite!("abduction/wheel");
pub static AGENT: Sprite = sprite!("abduction/agent");
pub static RAILING: Sprite = sprite!("abduction/railing");
pub static FOG: Sprite = sprite!("abduction/fog");
pub static LEFT_ICON: Sprite = sprite!("abduction/icon-left");
pub static RIGHT_ICON: Sprite = sprite!("abduction/icon-right");
pub static RAY_ICON: Sprite = sprite!("abduction/icon-ray");
pub static HIDE_ICON: Sprite = sprite!("abduction/icon-hide");
pub static PADLOCK: Sprite = sprite!("abduction/padlock");
/// Not won, and won.
pub static STARS: [Sprite; 2] = sprites!("abduction/": "star-empty" "star");

/// The alien's.
#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Glad,
    Dismayed,
    Hushed,
}
