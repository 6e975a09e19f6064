//! Where the hub's title, booths and buttons go on a screen of any shape.

use super::booth;
use crate::gfx::{Pose, Rect, vec2};
use crate::ui::Layout;
use crate::ui::theme::{GAP, TOUCH};

const CAPTIONS_HEIGHT: f32 = 42.0;

pub struct HubLayout {
    /// For the daily challenge.
    pub foot: Rect,
    pub title: Rect,
    pub subtitle: Rect,
    /// Each booth, and the room for the words under it.
    pub booths: Vec<(Pose, Rect)>,
    pub horizon: f32,
    /// The scale of the scenery.
    pub size: f32,
}

impl HubLayout {
    /// For `count` booths.
    pub fn new(screen: Rect, count: usize) -> Self {
        let tall = screen.is_tall();
        let mut area = screen.centred(screen.w - 2.0 * GAP, screen.w * 2.1);
        area.cut_top(if tall { 50.0 } else { screen.h * 0.025 }, 0.0);
        let foot = screen.inset(GAP).cut_bottom(TOUCH, 0.0).centred(440.0, TOUCH);
        area.h = area.h.min(foot.y - area.y);
        let title = area.cut_top((screen.h * 0.16).min(screen.w * 0.175), 0.0);
        let subtitle = area.cut_top(24.0, 4.0);

        // As many columns as make the booths largest.
        let cell = |columns: usize| area.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
        let fit = |columns| {
            ((cell(columns) - vec2(GAP, CAPTIONS_HEIGHT)) / booth::EXTENT.size()).min_element().min(1.05)
        };
        let columns = (1..=count).max_by(|a, b| fit(*a).total_cmp(&fit(*b))).unwrap_or(1);
        let size = fit(columns).max(0.01);
        let pitch = cell(columns).min(booth::EXTENT.size() * size + vec2(56.0, CAPTIONS_HEIGHT));
        let rows = count.div_ceil(columns);
        // Any room to spare goes half to the sky and half to the crowd.
        let spare = area.h - pitch.y * rows as f32;
        area.cut_bottom(0.55 * spare, 0.0);
        let place = |index: usize| {
            let row = index / columns;
            let column = index % columns;
            let in_row = columns.min(count - row * columns);
            let x = area.center().x + pitch.x * (column as f32 - (in_row - 1) as f32 / 2.0);
            let y = area.bottom() - CAPTIONS_HEIGHT - pitch.y * (rows - 1 - row) as f32;
            (Pose::at(x, y).size(size), Rect::new(x - pitch.x / 2.0, y + 4.0, pitch.x, CAPTIONS_HEIGHT - 4.0))
        };
        let booths: Vec<_> = (0..count).map(place).collect();
        let scenery = (screen.h / 720.0).min(screen.w / 560.0);
        Self { foot, title, subtitle, horizon: booths[0].0.at.y - 130.0 * scenery, booths, size: scenery }
    }
}
