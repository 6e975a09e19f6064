//! Where an act's field, its order and the players' buttons go.

use crate::gfx::{Pose, Rect};
use crate::play::act::{FIELD, LANE};
use crate::ui::Layout;
use crate::ui::theme::{GAP, TOUCH};

const FUSE_HEIGHT: f32 = 22.0;

pub struct StageLayout {
    pub field: Pose,
    pub order: Rect,
    pub picture: Rect,
    pub fuse: Rect,
    /// For whose go it is, or for the lives that are left.
    pub badge: Rect,
    screen: Rect,
}

impl StageLayout {
    pub fn new(screen: Rect, is_together: bool) -> Self {
        let mut area = screen;
        let badge = Rect::new(GAP, GAP, 130.0, TOUCH);
        if screen.is_tall() {
            area.cut_top(if is_together { 0.0 } else { TOUCH - 4.0 }, 0.0);
            let field_height =
                (screen.w * FIELD.h / FIELD.w).min(area.h - if is_together { 290.0 } else { 170.0 });
            let spare = area.h - field_height;
            let mut top = area.cut_top(0.5 * spare, 0.0);
            let mut foot = area.cut_bottom(0.5 * spare, 0.0);
            let fuse = foot.cut_top(FUSE_HEIGHT, 0.0).centred(screen.w - 4.0 * GAP, FUSE_HEIGHT);
            let (order, picture) = match is_together {
                true => (top.cut_bottom(46.0, 0.0), foot.centred(112.0, 64.0)),
                false => (top.centred(top.w, 62.0), foot.centred(280.0, 58.0)),
            };
            let order = order.centred(screen.w - 2.0 * GAP, order.h);
            return Self { field: Pose::fitting(FIELD, area), order, picture, fuse, badge, screen };
        }
        let side = ((screen.w - screen.h * FIELD.w / FIELD.h) / 2.0).max(150.0);
        let [left, right] =
            [area.cut_left(side, 0.0), area.cut_right(side, 0.0)].map(|column| column.inset(GAP));
        let mut middle = right.centred(220.0, 96.0);
        let picture = middle.cut_top(58.0, GAP);
        Self {
            field: Pose::fitting(FIELD, area),
            order: left.centred(left.w, 120.0),
            picture,
            fuse: middle,
            badge,
            screen,
        }
    }

    /// Where one of `count` lanes is, within the field.
    pub fn lane(index: usize, count: usize) -> Pose {
        let pitch = (FIELD.w / count as f32).min(1.5 * LANE.w);
        Pose::at(pitch * (index as f32 - (count - 1) as f32 / 2.0), 0.0)
    }

    /// The corner of the screen that is a player's button. The lanes on the left have the corners on the left.
    pub fn corner(&self, index: usize, count: usize) -> Rect {
        let field = self.field.place_rect(FIELD);
        let (width, height) = match self.screen.is_tall() {
            true => (self.screen.w / 2.0 - 66.0, (self.order.y - 2.0 * GAP).min(140.0)),
            false => ((field.x - 2.0 * GAP).min(190.0), (self.screen.h / 2.0 - 76.0).min(150.0)),
        };
        let is_left = 2 * index < count;
        let is_top = count > 2 && (index == 1 || index == 2 && count == 4);
        let x = if is_left { GAP } else { self.screen.w - GAP - width };
        let y = if is_top { GAP } else { self.screen.h - GAP - height };
        Rect::new(x, y, width, height)
    }

    /// It is in its usual corner, unless all four are players' buttons.
    pub fn pause(&self, players: usize) -> Rect {
        let x = if players == 4 { self.screen.center().x - TOUCH / 2.0 } else { self.screen.w - GAP - TOUCH };
        Rect::new(x, GAP, TOUCH, TOUCH)
    }
}
