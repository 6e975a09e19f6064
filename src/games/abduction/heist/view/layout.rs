//! Where the HUD goes, round the street.

use crate::games::abduction::view::layout::has_sides;
use crate::gfx::Rect;
use crate::play::pause_corner;
use crate::ui::Layout;
use crate::ui::theme::GAP;

pub struct HudLayout {
    pub score: Rect,
    pub lives: Rect,
    /// For the dawn, the people wanted, the orders and the alarm.
    pub night: Rect,
    pub message: Rect,
    pub lesson: Rect,
}

impl HudLayout {
    pub fn new(screen: Rect) -> Self {
        let area = screen.inset(GAP);
        let lives = Rect { w: 96.0, h: 44.0, ..area };
        if has_sides(screen) {
            // The middle belongs to the saucer, so lessons go on one side of it and messages on the other.
            let side = Rect::new(area.x, 60.0, area.w / 2.0 - 60.0, 76.0);
            Self {
                score: Rect { x: lives.right(), w: 120.0, ..lives },
                lives,
                night: Rect::new(pause_corner(screen).x - 350.0, area.y + 4.0, 300.0, 36.0),
                message: Rect { x: area.right() - side.w, ..side },
                lesson: Rect { h: 116.0, ..side },
            }
        } else {
            // Lessons have the sky over the saucer.
            let below = Rect { y: 94.0, h: if screen.h > 740.0 { 108.0 } else { 86.0 }, ..area };
            Self {
                score: Rect { h: 44.0, ..area }.centred(150.0, 44.0),
                lives,
                night: Rect { y: 54.0, h: 36.0, ..area }.centred(344.0, 36.0),
                // On the road, where nothing hangs.
                message: Rect { y: screen.h - 122.0, h: 30.0, ..area },
                lesson: below,
            }
        }
    }
}
