//! Where the tunnel and the HUD go. On an upright screen the flight is turned to go up it.

use crate::games::wormhole::rules::{AHEAD, BEHIND, HEIGHT};
use crate::gfx::{Pose, Rect, Vec2, vec2};
use crate::input::Action;
use crate::play::pause_corner;
use crate::ui::Layout;
use crate::ui::theme::GAP;

/// Beyond the playfield things fade out over this much.
pub const FADE: f32 = 110.0;
/// Every screen shows debris and orbs this far ahead, and none further.
pub const SIGHT: f32 = AHEAD + FADE;
/// As much of the playfield's height as the waves ever reach, with a little of what is behind them.
const TUNNEL: f32 = 520.0;
/// Upright, there is at least this much behind the ship, for thumbs to rest on.
const TAIL: f32 = 190.0;
const THUMB: f32 = 56.0;

pub struct ScreenLayout {
    /// It has the ship at x = 0.
    pub playfield: Pose,
    /// The directions on screen that lead to the ceiling and to the floor.
    pub steering: [Action; 2],
    pub number: Rect,
    pub best: Rect,
    pub message: Rect,
    pub lesson: Rect,
    /// A good place to press for each of those.
    pub thumbs: [Rect; 2],
}

/// The playfield behind a start screen, with the middle of the tunnel in the middle of `clear`.
pub fn cover(screen: Rect, clear: Rect) -> Pose {
    let (size, degrees) =
        if screen.is_tall() { (screen.w / TUNNEL, -90.0) } else { (screen.h / HEIGHT, 0.0) };
    let about_ship = Pose::from(clear.center()).size(size).turn(degrees);
    about_ship.moved(about_ship.place(Vec2::NEG_Y * HEIGHT / 2.0) - about_ship.at)
}

impl ScreenLayout {
    pub fn new(screen: Rect) -> Self {
        if screen.is_tall() { Self::upright(screen) } else { Self::wide(screen) }
    }

    fn upright(screen: Rect) -> Self {
        let size = (screen.w / TUNNEL).min(screen.h / (SIGHT + TAIL));
        let ship = (SIGHT * size).max(0.76 * screen.h);
        let playfield = Pose::at(screen.center().x - size * HEIGHT / 2.0, ship).size(size).turn(-90.0);
        let mut area = screen.inset(GAP);
        let number = area.cut_top(54.0, 22.0).centred(150.0, 54.0);
        let mut foot = area.cut_bottom(92.0, 0.0);
        let thumbs = [foot.cut_left(THUMB, 4.0), foot.cut_right(THUMB, 4.0)];
        Self {
            playfield,
            steering: [Action::Left, Action::Right],
            best: Rect::new(GAP, GAP, number.x - GAP, 40.0),
            number,
            message: area,
            lesson: foot,
            thumbs: thumbs.map(|mut column| column.cut_bottom(THUMB, 0.0)),
        }
    }

    fn wide(screen: Rect) -> Self {
        let size = (screen.h / HEIGHT).min(screen.w / (BEHIND + SIGHT));
        let ship = (screen.center().x - size * (AHEAD - BEHIND) / 2.0).min(screen.w - size * SIGHT);
        let playfield = Pose::at(ship, screen.center().y - size * HEIGHT / 2.0).size(size);
        let mut area = screen.inset(GAP);
        let number = Rect::new(area.x, area.y, 130.0, 50.0);
        let corner = pause_corner(screen);
        let thumbs = [-1.0, 1.0].map(|side| {
            let centre = playfield.place(vec2(0.0, HEIGHT / 2.0 + 120.0 * side));
            Rect::new(centre.x - THUMB / 2.0, centre.y - THUMB / 2.0, THUMB, THUMB)
        });
        Self {
            playfield,
            steering: [Action::Up, Action::Down],
            best: Rect::new(number.x, number.bottom() + 20.0, number.w, 36.0),
            message: Rect::new(number.right(), area.y, corner.x - GAP - number.right(), 60.0),
            number,
            lesson: area.cut_bottom(56.0, 0.0),
            thumbs,
        }
    }
}
