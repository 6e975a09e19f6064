//! How Growing Up's acts look: each is played on a table in the child's room, at bedtime.
//!
//! They name their own sprites, since the game's galleries would bring all the rest with them.

mod cards;
mod chessboard;
mod child;
pub mod find_the_pair;
pub mod fix_the_picture;
mod paints;
pub mod snap;
pub mod take_the_king;
pub mod which_card_moved;

use crate::gfx::palette::{GOLD, INK, WHITE, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, ease, sprites, vec2};
use crate::ui::icons;

static FURNITURE: [Sprite; 3] = sprites!("growing-up/rooms/2-": "left" "middle" "right");

/// The far edge of the table, and the part of it that is played on.
const EDGE: f32 = -92.0;
const TABLE: Rect = Rect::new(-174.0, -76.0, 348.0, 272.0);

const BAIZE: Color = Color::from_hex(0x1f7a6b);
const WALL: Color = Color::from_hex(0x45307f);
const DUSK_LIGHT: Color = Color::from_hex(0x7560b0);
const WOOD: Color = Color::from_hex(0xb06f45);
const STRIPE: f32 = 30.0;

fn draw_room(cloth: Color, view: Rect, gfx: &mut Gfx) {
    let wall = Rect { h: EDGE - view.y, ..view };
    gfx.rect(wall, Fill { top: mix(WALL, INK, 0.6), foot: WALL });
    for stripe in (view.x / STRIPE / 2.0).floor() as i32..=(view.right() / STRIPE / 2.0) as i32 {
        gfx.rect(Rect { x: 2.0 * STRIPE * stripe as f32, w: STRIPE, ..wall }, WHITE.with_alpha(0.035));
    }
    for (sprite, x) in FURNITURE.iter().zip([-255.0, 0.0, 255.0]) {
        gfx.sprite(sprite, Pose::at(x, EDGE + 45.0).size(0.55).tint(DUSK_LIGHT).fade(0.6));
    }
    let table = Rect { y: EDGE, h: view.bottom() - EDGE, ..view };
    gfx.rect(table, Fill { top: mix(cloth, INK, 0.2), foot: mix(cloth, INK, 0.6) });
    gfx.glow(TABLE.center(), vec2(290.0, 200.0), mix(cloth, WHITE, 0.25).with_alpha(0.55));
    gfx.rect(Rect { h: 20.0, ..table }, Fill::fading(INK.with_alpha(0.6)));
    gfx.rect(Rect { h: 9.0, ..table }, Fill::lit(WOOD));
}

/// Marks the thing that matters.
fn highlight(area: Rect, gfx: &mut Gfx) {
    gfx.glow(area.center(), area.size(), GOLD.with_alpha(0.6));
    gfx.border(area, 12.0, 14.0, INK);
    gfx.border(area, 12.0, 9.0, GOLD);
}

/// A ring of stars that flies out from a success.
fn burst(centre: Vec2, reach: f32, age: f32, gfx: &mut Gfx) {
    const STARS: usize = 9;
    const SECONDS: f32 = 0.8;
    let flown = if gfx.is_calm() { 1.0 } else { ease::out(age / SECONDS) };
    for star in 0..STARS {
        let outward = Vec2::from_angle(std::f32::consts::TAU * star as f32 / STARS as f32);
        let pose = Pose::from(centre + outward * reach * (0.4 + 0.6 * flown)).turn(90.0 * flown);
        gfx.sprite(&icons::STAR, pose.tint(GOLD).fade(3.0 * (1.0 - age / SECONDS)));
    }
}

/// An outlined arrowhead that points along `forward`, which is also its length.
fn arrowhead(centre: Vec2, forward: Vec2, color: Color, gfx: &mut Gfx) {
    for (scale, color) in [(1.0, INK), (0.66, color)] {
        let reach = forward * scale;
        let back = centre - 0.55 * reach;
        gfx.polygon(&[centre + reach, back + reach.perp(), back - reach.perp()], color);
    }
}
