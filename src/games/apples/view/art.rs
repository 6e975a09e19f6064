//! The sprites of the things in play.

use crate::gfx::{Sprite, sprite, sprites};

/// In the order of the kinds.
pub static OBJECTS: [Sprite; 6] =
    sprites!("apples/": "apple-green" "apple-red" "carrot" "tube" "pepper" "bottle");
/// At ease, cheering and dismayed.
pub static HEDGEHOG: [Sprite; 3] = sprites!("apples/": "hedgehog" "hedgehog-cheer" "hedgehog-oops");
pub static BASKET: [Sprite; 2] = sprites!("apples/": "basket-back" "basket-front");
pub static HEARTS: [Sprite; 2] = sprites!("apples/": "heart-lost" "heart");
pub static ICE: Sprite = sprite!("apples/ice");
pub static BUBBLE: Sprite = sprite!("apples/bubble");
pub static CURSOR: Sprite = sprite!("apples/cursor");

pub const GREEN: crate::gfx::Color = crate::gfx::Color::from_hex(0x4fb35a);
