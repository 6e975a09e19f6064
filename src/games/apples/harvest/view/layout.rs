//! Where the field, the stall and the HUD go. The field keeps its shape, and the rest fits around it.

use crate::games::apples::harvest::rules::thing::{HEIGHT, LEAVES, WIDTH};
use crate::gfx::{Pose, Rect};
use crate::play::pause_corner;
use crate::sim::Limited;
use crate::ui::Layout;
use crate::ui::theme::GAP;

/// Upright, the least room above the field and below it.
const CROWN: f32 = 36.0;
const LAWN: f32 = 88.0;
/// What the stall and a customer take up, and what the basket does, around their feet.
const COUNTER: Rect = Rect::new(-80.0, -170.0, 160.0, 170.0);
const BASKET: Rect = Rect::new(-80.0, -125.0, 160.0, 125.0);

pub struct ScreenLayout {
    pub field: Pose,
    pub score: Rect,
    pub counter: Pose,
    pub basket: Pose,
    /// The customer's speech bubble.
    pub order: Rect,
    /// Where nothing falls, and a larger place for a first run that holds still.
    pub lesson: Rect,
    pub first_lesson: Rect,
}

/// As large as fits, standing on the foot of `area`.
fn standing(extent: Rect, area: Rect) -> Pose {
    Pose::at(area.center().x, area.bottom()).size(Pose::fitting(extent, area).size)
}

impl ScreenLayout {
    pub fn new(screen: Rect) -> Self {
        let above_and_below = if screen.is_tall() { CROWN + LAWN } else { 0.06 * screen.h };
        let size = (screen.w / WIDTH).min((screen.h - above_and_below) / HEIGHT);
        let spare = screen.h - HEIGHT * size - above_and_below;
        let top = if screen.is_tall() { CROWN + 0.5 * spare } else { 0.8 * above_and_below };
        let field = Pose::at((screen.w - WIDTH * size) / 2.0, top).size(size);
        let area = field.place_rect(Rect::new(0.0, 0.0, WIDTH, HEIGHT));
        let pause = pause_corner(screen);
        if screen.is_tall() {
            let lawn = Rect::new(0.0, area.bottom(), screen.w, screen.h - area.bottom()).inset(4.0);
            let mut row = lawn.centred(440.0, 130.0);
            // It hides the score for a moment, which matters less than the order does.
            let lesson = Rect::new(2.0, 2.0, pause.x - 6.0, (top + LEAVES * size).max(66.0));
            let counter = standing(COUNTER, row.cut_right(0.29 * row.w, 2.0));
            let basket = standing(BASKET, row.cut_left(0.27 * row.w, 4.0));
            let first_lesson = Rect::new(GAP, pause.bottom() + 4.0, screen.w - 2.0 * GAP, 92.0);
            let score = Rect::new(GAP, GAP, 0.33 * screen.w, 44.0);
            return Self {
                field,
                score,
                counter,
                basket,
                order: row.centred(row.w, 58.0),
                lesson,
                first_lesson,
            };
        }
        // Each side begins beyond the trunk.
        let width = (area.x - 80.0 * size - GAP).limited(124.0, 220.0);
        let mut left = Rect::new((area.x - 80.0 * size - width).max(GAP), GAP, width, screen.h - 2.0 * GAP);
        let mut right = Rect { x: screen.w - left.right(), ..left };
        let score = left.cut_top(56.0, GAP);
        let basket = standing(BASKET, left.cut_bottom(0.24 * screen.h, GAP));
        let counter = standing(COUNTER, right.cut_bottom(0.4 * screen.h, GAP));
        Self {
            field,
            score,
            counter,
            basket,
            order: right.cut_bottom(58.0, 0.0),
            lesson: left,
            first_lesson: left,
        }
    }
}
