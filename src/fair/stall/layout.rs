//! Where the stall's parts go.

use crate::gfx::Rect;
use crate::ui::Layout;
use crate::ui::theme::{GAP, TOUCH};

const COUNTER_HEIGHT: f32 = 118.0;

pub struct StallLayout {
    pub title: Rect,
    pub tickets: Rect,
    /// Where the chosen prize is seen in use, and where the keeper stands. Both are on the counter.
    pub stage: Rect,
    pub keeper: Rect,
    pub counter: Rect,
    pub tabs: Rect,
    pub shelves: Rect,
}

impl StallLayout {
    pub fn new(screen: Rect) -> Self {
        let mut area = screen.inset(GAP);
        let mut header = area.cut_top(TOUCH, 4.0);
        header.cut_left(TOUCH, GAP);
        let tickets = header.cut_right(150.0, 0.0);
        let (mut front, mut shelves) = if screen.is_tall() {
            area = area.centred(460.0, 860.0);
            (area.cut_top(COUNTER_HEIGHT + (0.5 * area.h - 160.0).min(230.0), GAP), area)
        } else {
            area = area.centred(860.0, 480.0);
            (area.cut_right(0.47 * area.w, GAP), area)
        };
        let counter = front.cut_bottom(COUNTER_HEIGHT, 0.0);
        let keeper = front.cut_right(0.33 * front.w, 0.0);
        let tabs = shelves.cut_top(TOUCH, 4.0);
        Self { title: header, tickets, stage: front, keeper, counter, tabs, shelves }
    }

    /// The place of one of `count` prizes. Six to a row keeps each game's on one shelf.
    pub fn place(&self, index: usize, count: usize) -> Rect {
        self.shelves.cell(index, Self::grid(count), 0.0)
    }

    pub fn grid(count: usize) -> (usize, usize) {
        let columns = if count > 12 { 6 } else { 4 };
        (columns, count.div_ceil(columns))
    }
}
