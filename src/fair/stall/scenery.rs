//! Draws the stall: its tent, its shelves, its counter and its keeper.

use super::layout::StallLayout;
use crate::fair::ticket::PINK;
use crate::gfx::palette::{CREAM, GOLD, INK, LAMPLIGHT, NIGHT, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, ease, fairground, sprites, vec2};
use crate::ui::Layout;

static KEEPER: [Sprite; 3] = sprites!("stall/": "keeper" "keeper-glad" "keeper-sorry");
const CANVAS: [Color; 2] = [Color::from_hex(0x4a1c5e), Color::from_hex(0x3d1754)];
const WOOD: Fill = Fill { top: Color::from_hex(0xeab670), foot: Color::from_hex(0xbd783c) };
/// A shelf's edge is deep enough for a price.
pub const PLANK: f32 = 17.0;

#[derive(Clone, Copy)]
pub enum Mood {
    Welcoming,
    Glad,
    Sorry,
}

pub fn tent(layout: &StallLayout, seconds: f32, gfx: &mut Gfx) {
    let screen = gfx.screen();
    let stripes = (screen.w / 44.0) as usize | 1;
    for stripe in 0..stripes {
        let (cloth, strip) = (CANVAS[stripe % 2], screen.column(stripe, stripes, -0.5));
        gfx.rect(strip, Fill { top: cloth, foot: mix(cloth, NIGHT, 0.7) });
    }
    let time = gfx.idle(seconds);
    let spot = layout.stage;
    gfx.glow(spot.center(), spot.size() * 0.85, LAMPLIGHT.with_alpha(0.6));
    let lamps = [vec2(spot.x - 10.0, spot.y - 2.0), vec2(layout.keeper.right() + 10.0, spot.y - 2.0)];
    fairground::festoon(gfx, lamps, 14.0, 0.7, time);
    for stripe in 0..stripes {
        let cloth = if stripe % 2 == 0 { PINK } else { CREAM };
        let scallop = Rect { y: -22.0, h: 44.0, ..screen.column(stripe, stripes, 0.0) };
        gfx.rounded(scallop.inset(-1.5), 22.0, INK);
        gfx.rounded(scallop.inset(1.0), 20.0, Fill { top: cloth, foot: mix(cloth, INK, 0.2) });
    }
}

pub fn shelves(area: Rect, rows: usize, gfx: &mut Gfx) {
    gfx.rounded(area, 8.0, Fill { top: mix(CANVAS[0], NIGHT, 0.68), foot: mix(CANVAS[0], NIGHT, 0.84) });
    for row in (0..rows).map(|row| area.row(row, rows, 0.0)) {
        gfx.glow(row.center(), row.size() * vec2(0.62, 0.6), LAMPLIGHT.with_alpha(0.3));
        plank({ row }.cut_bottom(PLANK, 0.0), gfx);
    }
}

fn plank(edge: Rect, gfx: &mut Gfx) {
    gfx.rounded(edge.inset(-1.5), 5.0, INK);
    gfx.rounded(edge, 4.0, WOOD);
}

pub fn counter(layout: &StallLayout, mood: Mood, since_mood: f32, seconds: f32, gfx: &mut Gfx) {
    let extent = KEEPER[0].extent();
    let size = (1.15 * layout.keeper.w / extent.w).min(layout.keeper.h / extent.h);
    let tall = 1.0 + gfx.idle(0.015 * ease::wave(seconds / 2.4) + 0.14 * ease::quiver(since_mood, 2.5, 0.6));
    let pose = Pose::at(layout.keeper.center().x - 4.0, layout.counter.y + 2.0).size(size);
    gfx.frame_of(&KEEPER, mood as usize, pose.stretch(1.0 / tall, tall));
    gfx.rounded(layout.counter, 10.0, INK);
    gfx.rounded(
        layout.counter.inset(2.5),
        8.0,
        Fill { top: Color::from_hex(0x7a2250), foot: Color::from_hex(0x4a1238) },
    );
    gfx.border(layout.counter.inset(4.0), 7.0, 1.5, GOLD.with_alpha(0.6));
    plank(Rect { h: 8.0, ..layout.counter }, gfx);
}
