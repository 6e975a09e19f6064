//! The theatre curtain that hides a change of scene.

use crate::gfx::palette::{GOLD, NIGHT};
use crate::gfx::{Color, Fill, Gfx, Rect, ease};

const CLOSING_SECONDS: f32 = 0.16;
const OPENING_SECONDS: f32 = 0.34;
/// It opens after this long even if some art has not arrived.
const PATIENCE_SECONDS: f32 = 2.0;
/// Kept shut for this long, it must be waiting on a download.
const SLOW_SECONDS: f32 = 0.6;
const FOLDS: usize = 7;

const VELVET: [Fill; 2] = [
    Fill { top: Color::from_hex(0x4a1238), foot: Color::from_hex(0x8f2247) },
    Fill { top: Color::from_hex(0x3a0f33), foot: Color::from_hex(0x741b40) },
];

pub struct Curtain {
    /// From 0, open, to 1.
    drawn: f32,
    waited: f32,
    closing_for: f32,
}

impl Curtain {
    pub fn shut() -> Self {
        Self { drawn: 1.0, waited: 0.0, closing_for: 0.0 }
    }

    pub fn is_shut(&self) -> bool {
        self.drawn >= 1.0
    }

    pub fn is_held_up(&self) -> bool {
        self.closing_for > SLOW_SECONDS
    }

    pub fn close(&mut self, seconds: f32) {
        self.drawn = (self.drawn + seconds / CLOSING_SECONDS).min(1.0);
        self.waited = 0.0;
        self.closing_for += seconds;
    }

    pub fn open(&mut self, seconds: f32, stage_is_set: bool) {
        self.waited += seconds;
        self.closing_for = 0.0;
        if stage_is_set || !self.is_shut() || self.waited > PATIENCE_SECONDS {
            self.drawn = (self.drawn - seconds / OPENING_SECONDS).max(0.0);
        }
    }

    pub fn draw(&self, gfx: &mut Gfx) {
        if self.is_shut() {
            gfx.cover();
        }
        let screen = gfx.screen();
        let drawn = ease::smooth(self.drawn);
        if drawn == 0.0 {
            return;
        }
        if gfx.is_calm() {
            return gfx.rect(screen, NIGHT.with_alpha(drawn));
        }
        let width = drawn * screen.w / 2.0;
        let fold = width / FOLDS as f32;
        for (left, hem) in [(0.0, width - 4.0), (screen.w - width, screen.w - width)] {
            for index in 0..FOLDS {
                gfx.rect(Rect::new(left + fold * index as f32, 0.0, fold, screen.h), VELVET[index % 2]);
            }
            gfx.rect(Rect::new(hem, 0.0, 4.0, screen.h), GOLD);
        }
    }
}
