//! The lamplit path that winds along each row of booths and down to the promenade.

use super::layout::HubLayout;
use crate::gfx::ease::{scatter, wave};
use crate::gfx::palette::LILAC;
use crate::gfx::{Color, Fill, Gfx, Rect, vec2};

const PAVING: Fill = Fill { top: Color::from_hex(0x573084), foot: Color::from_hex(0x33205f) };

pub fn draw(layout: &HubLayout, gfx: &mut Gfx) {
    let screen = gfx.screen();
    let mut rows: Vec<f32> = layout.booths.iter().map(|(pose, _)| pose.at.y).collect();
    rows.dedup();
    for (row, &front) in rows.iter().enumerate() {
        let is_last = row + 1 == rows.len();
        let depth = if is_last { layout.promenade.bottom() + 10.0 - front } else { 46.0 };
        let rung = |step: i32| {
            let share = step as f32 / 24.0;
            let bend = 7.0 * wave(1.2 * share + 0.4 * row as f32);
            [vec2(screen.w * share, front - 14.0 + bend), vec2(screen.w * share, front + depth + bend)]
        };
        gfx.ribbon((0..25).map(rung), PAVING);
        for stone in (0..(screen.w * depth / 700.0) as usize).map(|stone| 2 * stone + 301 * row) {
            let at = vec2(screen.w * scatter(stone), front + (depth - 10.0) * scatter(stone + 1));
            gfx.rect(Rect::new(at.x, at.y, 11.0, 2.0), LILAC.with_alpha(0.08));
        }
    }
}
