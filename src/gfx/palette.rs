//! The fairground's colours.

use super::Color;
use crate::sim::Limited;

pub const INK: Color = Color::from_hex(0x1b1340);
pub const NIGHT: Color = Color::from_hex(0x120c33);
pub const DUSK: Color = Color::from_hex(0x35206e);
pub const LILAC: Color = Color::from_hex(0xcdc0f5);
pub const CREAM: Color = Color::from_hex(0xfff3d6);
pub const WHITE: Color = Color::from_hex(0xffffff);
pub const PALE_GOLD: Color = Color::from_hex(0xffec9e);
pub const GOLD: Color = Color::from_hex(0xffc94a);
pub const DEEP_GOLD: Color = Color::from_hex(0xf7a632);
pub const LAMPLIGHT: Color = Color::from_hex(0xffb765);
pub const RED: Color = Color::from_hex(0xe8435a);
pub const ORANGE: Color = Color::from_hex(0xff8a47);
pub const GREEN: Color = Color::from_hex(0x8fd65a);
pub const TEAL: Color = Color::from_hex(0x4cc9d9);
pub const VIOLET: Color = Color::from_hex(0x7d5cf0);

/// For confetti and balloons.
pub const FESTIVE: [Color; 6] = [RED, GOLD, TEAL, GREEN, VIOLET, ORANGE];

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let share = share.limited(0.0, 1.0);
    let between = |from: f32, to: f32| from + (to - from) * share;
    Color::new(between(from.r, to.r), between(from.g, to.g), between(from.b, to.b), between(from.a, to.a))
}
