//! Layout by cutting pieces off rectangles.

use crate::gfx::{Rect, Vec2};

pub trait Layout: Sized {
    fn is_tall(&self) -> bool;
    fn inset(&self, by: f32) -> Rect;
    /// A rectangle of this size, or of all the room there is, around the same centre.
    fn centred(&self, width: f32, height: f32) -> Rect;
    /// Each `cut_` takes a strip off one side, and throws away `gap` more.
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    /// One of `count` equal columns.
    fn column(&self, index: usize, count: usize, gap: f32) -> Rect;
    fn row(&self, index: usize, count: usize, gap: f32) -> Rect;
    /// One cell of a grid of `(columns, rows)`, counted along each row in turn.
    fn cell(&self, index: usize, (columns, rows): (usize, usize), gap: f32) -> Rect {
        self.row(index / columns, rows, gap).column(index % columns, columns, gap)
    }
}

impl Layout for Rect {
    fn is_tall(&self) -> bool {
        self.h > self.w
    }

    fn inset(&self, by: f32) -> Rect {
        Rect::new(self.x + by, self.y + by, self.w - 2.0 * by, self.h - 2.0 * by)
    }

    fn centred(&self, width: f32, height: f32) -> Rect {
        let size = self.size().min(Vec2::new(width, height));
        Rect::new(self.center().x - size.x / 2.0, self.center().y - size.y / 2.0, size.x, size.y)
    }

    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        self.y += height + gap;
        self.h -= height + gap;
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect { y: self.bottom() - height, h: height, ..*self };
        self.h -= height + gap;
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        self.x += width + gap;
        self.w -= width + gap;
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect { x: self.right() - width, w: width, ..*self };
        self.w -= width + gap;
        strip
    }

    fn column(&self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.w + gap) / count as f32;
        Rect { x: self.x + pitch * index as f32, w: pitch - gap, ..*self }
    }

    fn row(&self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.h + gap) / count as f32;
        Rect { y: self.y + pitch * index as f32, h: pitch - gap, ..*self }
    }
}
