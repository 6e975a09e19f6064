//! Where the sky, the lane, the booth and the HUD go on a screen of any shape.

use crate::gfx::{Pose, Rect, vec2};
use crate::play::pause_corner;
use crate::sim::Limited;
use crate::ui::Layout;
use crate::ui::theme::{GAP, TOUCH};

/// What the booth must show, around the floor between the two strikers.
pub const STAGE: Rect = Rect::new(-255.0, -285.0, 520.0, 300.0);
/// The least of the sky that must show, in its own units.
const SKY_WIDTH: f32 = 330.0;
const SKY_HEIGHT: f32 = 420.0;
const TOWERS_WIDTH: f32 = 76.0;

pub struct ScreenLayout {
    /// Where the climb is shown. The sky itself runs on behind everything.
    pub sky: Rect,
    /// At the foot of the tower, before the camera has risen.
    pub ground: Pose,
    pub lane: Rect,
    /// From under the lane to the foot of the screen.
    pub booth: Rect,
    pub stage: Pose,
    pub strike: Rect,
    pub height: Rect,
    /// The rival's number and the lives, or whose turn it is.
    pub standing: Rect,
    pub towers: Rect,
    /// The choice between banking and going on.
    pub choice: Rect,
    /// The part of the sky that is free for cards and lessons.
    pub room: Rect,
}

impl ScreenLayout {
    pub fn new(screen: Rect) -> Self {
        let is_tall = screen.is_tall();
        let mut sky = screen;
        let mut column =
            if is_tall { screen } else { sky.cut_left((0.55 * screen.w).min(1.2 * screen.h), 0.0) };
        let button_height = if is_tall { (0.08 * screen.h).limited(TOUCH, 64.0) } else { TOUCH };
        let lane_height = (0.17 * column.w).limited(54.0, 72.0);
        let stage_room =
            if is_tall { 0.29 * screen.h } else { screen.h - button_height - lane_height - 104.0 };
        let size = (column.w / STAGE.w).min(stage_room / STAGE.h);
        let booth = column.cut_bottom(STAGE.h * size + button_height + 1.5 * GAP, 0.0);
        let lane = column.cut_bottom(lane_height, 0.0);
        let choice = column.cut_bottom(30.0, 0.0).offset(vec2(0.0, -6.0)).centred(350.0, 30.0);
        if is_tall {
            sky.h = lane.y;
        }
        let pause = pause_corner(screen);
        let foot = if is_tall { choice.y - GAP } else { screen.h - 2.0 * GAP };
        let towers = Rect::new(screen.w - TOWERS_WIDTH - 2.0, pause.bottom() + 48.0, TOWERS_WIDTH, 0.0);
        let towers = Rect { h: (foot - towers.y).min(420.0), ..towers };
        let height = Rect::new(GAP, GAP, 130.0, 44.0);
        let standing = if is_tall {
            Rect::new(GAP, height.bottom() + 4.0, 130.0, 48.0)
        } else {
            Rect::new(lane.right() - 130.0 - GAP, GAP, 130.0, 48.0)
        };
        let room_top = if is_tall { standing.bottom() + 4.0 } else { pause.bottom() + 4.0 };
        let stage_centre = vec2(booth.center().x - STAGE.center().x * size, booth.y - STAGE.y * size);
        let climb_x = sky.center().x - if is_tall { 12.0 } else { TOWERS_WIDTH / 3.0 };
        Self {
            sky,
            ground: Pose::at(climb_x, sky.bottom()).size((sky.w / SKY_WIDTH).min(sky.h / SKY_HEIGHT)),
            lane,
            booth,
            stage: Pose::from(stage_centre).size(size),
            strike: { booth }
                .cut_bottom(button_height + GAP, 0.0)
                .centred(200.0, button_height)
                .offset(vec2(0.0, -2.0)),
            height,
            standing,
            towers,
            choice,
            room: Rect::new(sky.x + GAP, room_top, towers.x - sky.x - GAP - 2.0, foot - room_top),
        }
    }
}
