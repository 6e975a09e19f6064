//! The game's colour, and the sprites of the things in play.

use crate::gfx::{Color, Gfx, Sprite, sprite, sprites};

/// Of its booth and its panels.
pub const COLOR: Color = Color::from_hex(0x4fb35a);

/// In the order of the kinds.
pub static OBJECTS: [Sprite; 6] =
    sprites!("apples/": "apple-green" "apple-red" "carrot" "tube" "pepper" "bottle");
/// In the order of the moods.
pub static HEDGEHOG: [Sprite; 3] = sprites!("apples/": "hedgehog" "hedgehog-cheer" "hedgehog-oops");
pub static BASKET: [Sprite; 2] = sprites!("apples/": "basket-back" "basket-front");
pub static HEARTS: [Sprite; 2] = sprites!("apples/": "heart-lost" "heart");
pub static ENDLESS: Sprite = sprite!("apples/endless");
pub static ICE: Sprite = sprite!("apples/ice");
pub static BUBBLE: Sprite = sprite!("apples/bubble");
pub static CURSOR: Sprite = sprite!("apples/cursor");
/// It goes over an apple.
pub static WORM: Sprite = sprite!("apples/harvest/worm");

/// The back and the front of the basket that the player has chosen.
pub fn basket(gfx: &Gfx) -> &'static [Sprite] {
    gfx.outfit.layers("basket").unwrap_or(&BASKET)
}
