//! The orchard after sundown, which is behind every act.

use crate::gfx::ease::{scatter, wave};
use crate::gfx::palette::{CREAM, LAMPLIGHT, NIGHT, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};
use crate::play::act::Moment;

static LEAVES: Sprite = sprite!("apples/canopy-2");
static HILLS: Sprite = sprite!("apples/hills-far");
static TREE: Sprite = sprite!("apples/tree-2");
static TRUNK: Sprite = sprite!("apples/trunk");
static GRASS: Sprite = sprite!("apples/grass");

/// The top and the foot of the sky.
pub type Sky = [u32; 2];
pub const SUNSET: Sky = [0x3d2f86, 0xe89a78];
pub const TWILIGHT: Sky = [0x223a85, 0x5fb4c4];
pub const MOONLIGHT: Sky = [0x1d1858, 0x7d62c9];

const HORIZON: f32 = 105.0;
const GROUND: f32 = 152.0;
/// Where the lowest row of leaves is hung, and how far above it the next is.
const BOUGHS: f32 = -212.0;
const BOUGH_PITCH: f32 = 130.0;
const SHADE: Color = Color::from_hex(0x7f92bd);
const LAWN: Color = Color::from_hex(0x2c7351);

pub fn draw(sky: Sky, moment: Moment, gfx: &mut Gfx) {
    let view = moment.view;
    let [top, foot] = sky.map(Color::from_hex);
    let meadow = mix(LAWN, foot, 0.22);
    gfx.rect(view, top);
    gfx.rect(Rect { y: BOUGHS, h: HORIZON - BOUGHS, ..view }, Fill { top, foot });
    for star in 0..24 {
        let at = vec2(view.x + view.w * scatter(star), -165.0 + 150.0 * scatter(star + 40));
        gfx.circle(at, 0.8 + scatter(star + 80), CREAM.with_alpha(0.4));
    }
    gfx.tiles(&HILLS, view, Pose::at(-250.0, HORIZON + 2.0).size(0.6).tint(mix(top, foot, 0.4)));
    gfx.rect(Rect { y: HORIZON, h: GROUND - HORIZON + 2.0, ..view }, meadow);
    for tree in 0..14 {
        let at =
            vec2(78.0 * (tree as f32 - 7.0 + 0.6 * scatter(tree)), HORIZON + 4.0 + 10.0 * scatter(tree + 9));
        gfx.sprite(&TREE, Pose::from(at).size(0.6).tint(mix(SHADE, top, 0.3)));
    }
    for side in [-1.0, 1.0] {
        gfx.sprite(&TRUNK, Pose::at(side * 200.0, GROUND + 4.0).size(0.6).stretch(-side, 1.0).tint(SHADE));
    }
    gfx.tiles(&GRASS, view, Pose::at(0.0, GROUND + 1.0).size(0.7).tint(LAWN));
    let lawn = Rect { y: GROUND, h: view.bottom() - GROUND, ..view };
    gfx.rect(lawn, Fill { top: LAWN, foot: mix(LAWN, NIGHT, 0.6) });
    for row in 0..=((BOUGHS - view.y) / BOUGH_PITCH) as i32 + 1 {
        let row = row as f32;
        gfx.tiles(&LEAVES, view, Pose::at(170.0 * row, BOUGHS - BOUGH_PITCH * row).tint(SHADE));
    }
    fireflies(view, gfx.idle(moment.seconds), gfx);
}

fn fireflies(view: Rect, seconds: f32, gfx: &mut Gfx) {
    for fly in 0..10 {
        let turns = seconds / 7.0 + scatter(fly);
        let home = vec2(view.x + view.w * scatter(fly + 20), 70.0 + 150.0 * scatter(fly + 60));
        let at = home + vec2(14.0 * wave(turns), 7.0 * wave(2.0 * turns));
        gfx.glow(at, Vec2::splat(9.0), LAMPLIGHT.with_alpha(0.6));
        gfx.circle(at, 1.4, CREAM);
    }
}
