//! The paints of the little pixel pictures. Each has a mark of its own, so that none is told by colour alone.

use crate::games::growing_up::acts::rules::fix_the_picture::PAINTS;
use crate::gfx::palette::{INK, WHITE, mix};
use crate::gfx::{Color, Gfx, Rect, vec2};
use crate::text::{Text, text};
use crate::ui::Layout;

enum Mark {
    None,
    Dot,
    Ring,
    Dash,
    Square,
    Diamond,
}

/// Each has its id in the catalogue.
const PALETTE: [(&str, u32, Mark); PAINTS] = [
    ("sky", 0x8fd8fa, Mark::None),
    ("red", 0xe8413c, Mark::Dot),
    ("yellow", 0xffcf33, Mark::Diamond),
    ("green", 0x54b948, Mark::Dash),
    ("black", 0x2b2b3a, Mark::Square),
    ("white", 0xffffff, Mark::Ring),
];

pub fn name(paint: usize) -> Text {
    let (id, ..) = PALETTE[paint];
    text!(growing_up::paint[id])
}

pub fn draw_cell(paint: usize, cell: Rect, gfx: &mut Gfx) {
    let (_, hex, mark) = &PALETTE[paint];
    let color = Color::from_hex(*hex);
    gfx.rect(cell, mix(color, INK, 0.16));
    gfx.rect(cell.inset(0.02 * cell.w), color);
    let ink = mix(color, if matches!(mark, Mark::Square) { WHITE } else { INK }, 0.22);
    let centre = cell.center();
    let reach = 0.15 * cell.w;
    match mark {
        Mark::None => {}
        Mark::Dot => gfx.circle(centre, reach, ink),
        Mark::Ring => gfx.ring(centre, reach, reach / 2.0, ink),
        Mark::Dash => gfx.rect(cell.centred(2.6 * reach, 0.8 * reach), ink),
        Mark::Square => gfx.rect(cell.centred(1.7 * reach, 1.7 * reach), ink),
        Mark::Diamond => {
            let corners = [vec2(0.0, -1.2), vec2(1.2, 0.0), vec2(0.0, 1.2), vec2(-1.2, 0.0)];
            gfx.polygon(&corners.map(|corner| centre + corner * reach), ink);
        }
    }
}
