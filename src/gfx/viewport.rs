//! From the window's pixels to the units that layouts are written in.

use super::{Rect, Vec2, vec2};

/// Every layout fits this, turned either way. On such a phone a unit is one CSS pixel.
const SMALLEST: Vec2 = vec2(640.0, 360.0);
/// On a screen twice that size or more, the interface takes this share of the room that it could.
const ROOMY_SHARE: f32 = 0.72;

/// A sliver of a window is drawn as if it were this shape, or its scenery would run on for miles.
const MOST_ELONGATED: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub pixels: Vec2,
    pub pixels_per_unit: f32,
    /// CSS pixels to the unit.
    pub zoom: f32,
}

impl Viewport {
    /// Of a picture to share, which is laid out as a phone of 360 by 480 would be.
    pub const PICTURE: Self = Self { pixels: vec2(960.0, 1280.0), pixels_per_unit: 8.0 / 3.0, zoom: 1.0 };

    pub fn new(pixels: Vec2, pixel_ratio: f32) -> Self {
        let pixels = pixels.max(Vec2::splat(1.0_f32.max(pixels.max_element() / MOST_ELONGATED)));
        let fit = (vec2(pixels.max_element(), pixels.min_element()) / pixel_ratio / SMALLEST).min_element();
        let zoom = match fit {
            ..1.0 => fit,
            ..2.0 => 1.0 + (fit - 1.0) * (2.0 * ROOMY_SHARE - 1.0),
            _ => fit * ROOMY_SHARE,
        };
        Self { pixels, pixels_per_unit: zoom * pixel_ratio, zoom }
    }

    pub fn screen(&self) -> Rect {
        let size = self.pixels / self.pixels_per_unit;
        Rect::new(0.0, 0.0, size.x, size.y)
    }
}
