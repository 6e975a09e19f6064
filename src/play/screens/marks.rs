//! The tick and the cross that say right and wrong in every game.

use crate::gfx::palette::{CREAM, GREEN, INK, RED};
use crate::gfx::{Gfx, Pose, Rect, Vec2};
use crate::ui::{Layout, icons};

pub fn draw_tick(centre: Vec2, radius: f32, gfx: &mut Gfx) {
    gfx.circle(centre, radius + 1.5, INK);
    gfx.circle(centre, radius, GREEN);
    gfx.sprite(&icons::CHECK, Pose::from(centre).size(radius / 16.0).tint(INK));
}

/// It differs from the tick in shape as well as colour.
pub fn draw_cross(centre: Vec2, radius: f32, gfx: &mut Gfx) {
    let square = Rect::new(centre.x - radius, centre.y - radius, 2.0 * radius, 2.0 * radius);
    gfx.rounded(square.inset(-1.5), 6.0, INK);
    gfx.rounded(square, 5.0, RED);
    gfx.sprite(&icons::CROSS, Pose::from(centre).size(radius / 16.0).tint(CREAM));
}
