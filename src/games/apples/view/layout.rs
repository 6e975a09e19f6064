//! Where the playfield and the HUD go. On a tall screen the fall is stretched to fill it, and nothing that falls is.

use crate::games::apples::rules::object::{Drawn, SIDE};
use crate::gfx::{Pose, Rect, Vec2, ease, vec2};
use crate::sim::Limited;
use crate::ui::Layout;
use crate::ui::theme::GAP;

/// Upright, the leaves take this much above the playfield, and the lawn this much below.
const LEAVES: f32 = 56.0;
const LAWN: f32 = 84.0;
/// With more room to fall in, things can be this much larger without crowding.
const MOST_ENLARGED: f32 = 1.2;

/// The picture is drawn in units of the playfield's width, in which its height is `stretch` times as much.
#[derive(Clone, Copy)]
pub struct Field {
    pub pose: Pose,
    pub stretch: f32,
}

impl Field {
    pub fn new(screen: Rect) -> Self {
        let stretch = (screen.h - LEAVES - LAWN) / screen.w;
        if stretch > 1.0 {
            Self { pose: Pose::at(0.0, LEAVES).size(screen.w / SIDE), stretch }
        } else {
            Self { pose: Pose::fitting(Rect::new(0.0, 0.0, SIDE, SIDE), screen), stretch: 1.0 }
        }
    }

    /// Where a place in the playfield is in the picture.
    pub fn spread(&self, at: Vec2) -> Vec2 {
        at * vec2(1.0, self.stretch)
    }

    pub fn on_screen(&self, at: Vec2) -> Vec2 {
        self.pose.place(self.spread(at))
    }

    /// The place in the playfield that is drawn at a place on the screen.
    pub fn under(&self, place: Vec2) -> Vec2 {
        self.pose.point_at(place) / vec2(1.0, self.stretch)
    }

    /// How much lower the ground is than in a square picture.
    pub fn drop(&self) -> f32 {
        SIDE * (self.stretch - 1.0)
    }

    pub fn drawn(&self, blend: f32) -> Drawn {
        Drawn {
            blend,
            stretch: self.stretch,
            size: ease::lerp(1.0, MOST_ENLARGED, (self.stretch - 1.0) / 0.3),
        }
    }

    /// In the picture. It stands where there is room outside the playfield: under it, or beside it.
    pub fn basket(&self, screen: Rect) -> Vec2 {
        let ground = SIDE + self.drop();
        let below = self.pose.part_in(screen).bottom() - ground;
        if below > 75.0 {
            vec2(SIDE / 2.0 + 30.0, ground + (below - 12.0).min(125.0))
        } else {
            vec2(SIDE + 70.0, SIDE - 4.0)
        }
    }
}

pub struct ScreenLayout {
    pub number: Rect,
    /// Under the number: the way to a win, the time left, or what an apple is worth.
    pub gauge: Rect,
    pub hearts: Rect,
    /// Where nothing falls.
    pub lesson: Rect,
    /// For a first run that holds still, when the lesson can be larger and out from under the thumbs.
    pub first_lesson: Rect,
}

impl ScreenLayout {
    pub fn new(screen: Rect) -> Self {
        let field = Field::new(screen);
        let basket = field.pose.place(field.basket(screen));
        let half_basket = 80.0 * field.pose.size;
        let mut area = screen.inset(GAP);
        if screen.is_tall() {
            let number = area.cut_top(46.0, 0.0).centred(150.0, 46.0);
            let gauge = area.cut_top(16.0, 2.0).centred(96.0, 16.0);
            let hearts = Rect::new(
                GAP,
                (basket.y - 40.0).min(screen.h - 44.0),
                (basket.x - half_basket - GAP).min(screen.w / 2.0),
                36.0,
            );
            let first_lesson = area.cut_top(78.0, 0.0);
            let mut lesson = area.cut_bottom(LAWN - 2.0 * GAP, 0.0);
            lesson.cut_left(hearts.w, 0.0);
            Self { number, gauge, hearts, lesson, first_lesson }
        } else {
            // Beside the playfield, where nothing falls.
            let width = (field.pose.at.x - GAP - 4.0).limited(128.0, 200.0);
            let mut side = area.cut_left(width, 0.0);
            let number = side.cut_top(58.0, 0.0);
            let gauge = side.cut_top(16.0, GAP).centred(96.0, 16.0);
            let left = (basket.x - half_basket).min(screen.w - GAP - 124.0);
            let hearts = Rect::new(left, basket.y - 120.0 * field.pose.size - 30.0, 124.0, 30.0);
            Self { number, gauge, hearts, lesson: side, first_lesson: side }
        }
    }
}
