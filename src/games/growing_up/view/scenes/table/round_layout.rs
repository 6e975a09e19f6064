//! Where the parts of a round go on the screen.

use crate::gfx::Rect;
use crate::play::play_corner;
use crate::ui::Layout;
use crate::ui::theme::{GAP, TOUCH};

/// The board is square, so turning a phone moves nothing on it.
pub struct RoundLayout {
    pub board: Rect,
    /// Beside or below the board, for a palette.
    pub tools: Rect,
    pub readings: [Rect; 2],
    pub instructions: Rect,
    pub give_up: Rect,
}

impl RoundLayout {
    pub fn new(screen: Rect) -> Self {
        let mut area = screen.inset(GAP);
        if screen.is_tall() {
            let top = Rect { w: play_corner(screen).x - 4.0 - area.x, ..area.cut_top(TOUCH, GAP) };
            let readings = [0, 1].map(|index| top.column(index, 2, GAP).centred(160.0, 36.0));
            let side = area.w.min(area.h - 190.0);
            area = area.centred(side, side + 210.0);
            let instructions = area.cut_top(70.0, GAP);
            let board = area.cut_top(side, GAP);
            Self {
                board,
                tools: area.cut_top(52.0, GAP),
                readings,
                instructions,
                give_up: area.centred(130.0, TOUCH),
            }
        } else {
            let side = area.h.min(area.w - 280.0);
            area = area.centred(side + 380.0, side);
            let margin = (area.w - side) / 2.0 - GAP;
            let mut left = area.cut_left(margin, GAP);
            let mut tools = area.cut_right(margin, GAP);
            tools.cut_top(TOUCH, GAP);
            let readings = [(); 2].map(|()| left.cut_top(36.0, GAP / 2.0));
            let give_up = left.cut_bottom(TOUCH, GAP);
            Self {
                board: area,
                tools,
                readings,
                instructions: Rect { h: left.h.min(160.0), ..left },
                give_up,
            }
        }
    }
}
