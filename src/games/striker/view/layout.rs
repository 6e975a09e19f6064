//! Where the playfield and the HUD go on a screen of any shape.

use crate::gfx::{Pose, Rect, vec2};
use crate::play::pause_corner;
use crate::ui::Layout;
use crate::ui::theme::{GAP, TOUCH};

/// Everything in play, around the ground under the tower.
pub const PLAYFIELD: Rect = Rect::new(-168.0, -604.0, 490.0, 626.0);
/// The middle of the lever, under which `Strike!` goes.
const LEVER_X: f32 = 60.0;
const READING_HEIGHT: f32 = 32.0;

pub struct ScreenLayout {
    pub playfield: Pose,
    /// Points, bells and attempts.
    pub readings: [Rect; 3],
    /// The awards for the scored strikes.
    pub card: Rect,
    /// The first row of the list of players.
    pub roster: Rect,
    /// Over the striker's head.
    pub hint: Rect,
    pub strike: Rect,
    pub clear: Rect,
}

impl ScreenLayout {
    pub fn new(screen: Rect) -> Self {
        let mut area = screen.inset(GAP);
        let corner = pause_corner(screen);
        let mut controls =
            area.cut_bottom(if screen.is_tall() { 64.0 } else { (screen.h * 0.12).max(TOUCH) }, 2.0);
        let (readings, card, roster, clear);
        if screen.is_tall() {
            card = Rect { w: (area.w - TOUCH - 28.0).min(330.0), ..area.cut_top(TOUCH, 4.0) };
            let row = area.cut_top(READING_HEIGHT, 2.0);
            readings = [0, 1, 2].map(|index| row.column(index, 3, 4.0));
            roster = Rect::new(corner.right() - 134.0, area.y + 4.0, 134.0, 26.0);
            clear = controls.cut_right(80.0, GAP).centred(80.0, TOUCH);
            area.cut_bottom(((area.h - area.w * PLAYFIELD.h / PLAYFIELD.w) / 3.0).max(0.0), 0.0);
        } else {
            let mut side = Rect { w: 156.0, ..area };
            readings = [(); 3].map(|()| side.cut_top(READING_HEIGHT, 4.0));
            card = side.cut_top(66.0, 0.0);
            roster = Rect::new(corner.right() - 150.0, corner.bottom() + GAP, 150.0, 26.0);
            clear = Rect::new(area.x, controls.bottom() - TOUCH, 90.0, TOUCH);
        }
        let mut playfield = Pose::fitting(PLAYFIELD, area);
        playfield.at.y = area.bottom() - PLAYFIELD.bottom() * playfield.size;
        let strike = Rect { x: playfield.place(vec2(LEVER_X, 0.0)).x - 86.0, w: 172.0, ..controls };
        let above_striker = playfield.place(vec2(112.0, -268.0));
        let hint = Rect::new(above_striker.x, above_striker.y - 56.0, 144.0, 56.0);
        Self { playfield, readings, card, roster, hint, strike, clear }
    }
}
