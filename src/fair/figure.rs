//! The player's own figure, with whatever it wears and carries.

use crate::gfx::ease::wave;
use crate::gfx::palette::NIGHT;
use crate::gfx::{Gfx, Pose, Sprite, Vec2, sprites, vec2};
use crate::text::{Text, text};

static BODIES: [Sprite; Figure::COUNT] = sprites!("figures/": "1" "2" "3" "4" "5" "6" "7" "8");
static LEGS: [Sprite; Figure::COUNT] =
    sprites!("figures/": "1-leg" "2-leg" "3-leg" "4-leg" "5-leg" "6-leg" "7-leg" "8-leg");
/// This one's "leg" is a wheel of its chair.
const ON_WHEELS: usize = 7;

/// Any number from a save stands for one of the figures.
#[derive(Clone, Copy)]
pub struct Figure(pub u8);

impl Figure {
    pub const COUNT: usize = 8;

    fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn next(self) -> Self {
        Self(((self.index() + 1) % Self::COUNT) as u8)
    }

    pub fn name(self) -> Text {
        text!(hub::figure[(self.index() + 1).to_string()])
    }

    /// Around its feet. `strides` counts up as it walks, and is a whole number when it stands.
    pub fn draw(self, strides: f32, gfx: &mut Gfx) {
        let (index, swing) = (self.index(), wave(strides));
        gfx.glow(Vec2::ZERO, vec2(36.0, 7.0), NIGHT);
        for side in [-1.0, 1.0] {
            let leg = if index == ON_WHEELS {
                Pose::at(14.0 * side, -15.0).stretch(0.45, 1.0)
            } else {
                Pose::at(6.0 * side, -20.0 - 4.0 * (side * swing).max(0.0))
                    .turn(22.0 * side * swing)
                    .stretch(side, 1.0)
            };
            let roll = if index == ON_WHEELS { 180.0 * strides } else { 0.0 };
            gfx.group(leg, |gfx| gfx.sprite(&LEGS[index], Pose::at(0.0, 0.0).turn(roll)));
        }
        let bounce = if index == ON_WHEELS { 0.0 } else { swing };
        gfx.group(Pose::at(0.0, -2.5 * bounce.abs()).turn(3.0 * bounce), |gfx| {
            let worn = |slot| gfx.outfit.sprite(slot);
            let layers = [worn("hand"), Some(&BODIES[index]), worn("face"), worn("hat")];
            layers.into_iter().flatten().for_each(|layer| gfx.sprite(layer, Vec2::ZERO));
        });
    }
}
