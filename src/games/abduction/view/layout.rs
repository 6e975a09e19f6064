//! Where the playfield, the HUD and the thumbs go on a screen of any shape.

use crate::games::abduction::rules::{HEIGHT, WIDTH};
use crate::gfx::{Pose, Rect, vec2};
use crate::play::pause_corner;
use crate::ui::Layout;
use crate::ui::theme::{GAP, TOUCH};

pub const PLAYFIELD: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
const ROW: f32 = 38.0;

pub struct ScreenLayout {
    pub playfield: Pose,
    /// Score, level, total and the gauge.
    pub readings: [Rect; 4],
    pub message: Rect,
    /// Left and right.
    pub steering: [Rect; 2],
    pub ray: Rect,
    pub hide: Rect,
}

impl ScreenLayout {
    pub fn new(screen: Rect) -> Self {
        let mut area = screen.inset(GAP);
        // Squarer than this, there is no room beside the playfield.
        if screen.w < 1.6 * screen.h {
            let top = Rect {
                w: (pause_corner(screen).x - 28.0 - GAP).min(420.0),
                h: ROW,
                ..area.cut_top(TOUCH - 2.0, 0.0)
            };
            let second = Rect { w: top.w, ..area.cut_top(ROW, 4.0) };
            let readings = [
                top.column(0, 2, 4.0),
                top.column(1, 2, 4.0),
                second.column(0, 2, 4.0),
                second.column(1, 2, 4.0),
            ];
            let mut thumbs = area.cut_bottom(if screen.is_tall() { 140.0 } else { 110.0 }, GAP);
            let mut right = thumbs.cut_right(132.0, GAP);
            let pad = thumbs.cut_left(176.0, 0.0).cut_bottom(84.0, 0.0);
            let mut playfield = Pose::fitting(PLAYFIELD, Rect { x: 0.0, w: screen.w, ..area });
            playfield.at.y = area.bottom() - HEIGHT * playfield.size;
            let hide = right.cut_top(48.0, GAP);
            let message = area.cut_top(52.0, 0.0);
            Self {
                playfield,
                readings,
                message,
                steering: [0, 1].map(|side| pad.column(side, 2, 4.0)),
                ray: right,
                hide,
            }
        } else {
            let playfield = Pose::fitting(PLAYFIELD, screen);
            let side = (playfield.at.x - GAP - 2.0).clamp(104.0, 150.0);
            let mut left = area.cut_left(side, 4.0);
            let mut right = area.cut_right(side, 4.0);
            let readings = [(); 4].map(|()| left.cut_top(ROW, 4.0));
            let pad = left.cut_bottom(84.0, 0.0);
            let ray = right.cut_bottom(84.0, GAP);
            let hide = right.cut_bottom(56.0, 0.0);
            // On the road, where there is nothing to catch.
            let message = area.cut_bottom(30.0, 0.0).offset(vec2(0.0, 6.0));
            Self {
                playfield,
                readings,
                message,
                steering: [0, 1].map(|side| pad.column(side, 2, 4.0)),
                ray,
                hide,
            }
        }
    }
}
