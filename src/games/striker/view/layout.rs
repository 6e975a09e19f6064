//! Where the playfield and the HUD go on a screen of any shape.

use crate::gfx::{Pose, Rect, vec2};
use crate::play::pause_corner;
use crate::ui::Layout;
use crate::ui::theme::{GAP, TOUCH};

/// Everything in play, around the ground under a tower of the least height.
pub const PLAYFIELD: Rect = Rect::new(-168.0, -604.0, 490.0, 626.0);
/// The middle of the lever, under which `Strike!` goes.
const LEVER_X: f32 = 60.0;
/// Where the sky to the right of the tower begins, and where the striker's head and the barker's words end it.
const SKY_CORNER: [f32; 2] = [112.0, -310.0];
const STRIKE_WIDTH: f32 = 180.0;

/// The tower grows to fill a tall screen.
#[derive(Clone, Copy)]
pub struct Grounds {
    pub pose: Pose,
    /// By how much, in the playfield's units.
    pub growth: f32,
}

impl Grounds {
    pub fn filling(area: Rect) -> Self {
        let mut pose = Pose::fitting(PLAYFIELD, area);
        pose.at.y = area.bottom() - PLAYFIELD.bottom() * pose.size;
        Self { pose, growth: (area.h / pose.size - PLAYFIELD.h).max(0.0) }
    }
}

pub struct ScreenLayout {
    pub grounds: Grounds,
    pub points: Rect,
    /// The awards for the scored strikes.
    pub card: Rect,
    /// The first row of the list of players.
    pub roster: Rect,
    pub lesson: Rect,
    pub strike: Rect,
    /// The bottom left and right, for `Clear`.
    pub corners: [Rect; 2],
}

impl ScreenLayout {
    pub fn new(screen: Rect) -> Self {
        let mut area = screen.inset(GAP);
        let is_tall = screen.is_tall();
        let pause = pause_corner(screen);
        let controls = area.cut_bottom(if is_tall { 64.0 } else { (screen.h * 0.12).max(TOUCH) }, 2.0);
        let card =
            if is_tall { area.cut_bottom(36.0, 0.0) } else { Rect::new(area.x, area.y + 84.0, 150.0, 66.0) };
        let grounds = Grounds::filling(area);
        let corner = grounds.pose.place(SKY_CORNER.into());
        let mut sky =
            Rect::new(corner.x, pause.bottom(), pause.right() - corner.x, corner.y - pause.bottom());
        let points = if is_tall { sky.cut_top(64.0, 22.0) } else { Rect::new(area.x, area.y, 150.0, 58.0) };
        let lever = grounds.pose.place(vec2(LEVER_X, 0.0)).x;
        let corner = |x| Rect::new(x, controls.bottom() - TOUCH, TOUCH, TOUCH);
        Self {
            grounds,
            points,
            card,
            roster: Rect::new(pause.right() - 134.0, sky.y + 4.0, 134.0, 26.0),
            lesson: Rect { y: sky.y + 4.0, w: sky.w.min(230.0), h: sky.h.max(100.0), ..sky },
            strike: Rect { x: lever - STRIKE_WIDTH / 2.0, w: STRIKE_WIDTH, ..controls },
            corners: [corner(controls.x), corner(controls.right() - TOUCH)],
        }
    }
}
