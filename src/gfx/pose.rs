//! Where and how a sprite or a group is drawn.

use macroquad::math::Affine2;

use super::{Color, Rect, Vec2, palette, vec2};
use crate::sim::{Limited, Point};

#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec2,
    pub size: f32,
    stretch: Vec2,
    pub degrees: f32,
    pub(super) tint: Color,
}

impl Pose {
    pub fn at(x: f32, y: f32) -> Self {
        vec2(x, y).into()
    }

    /// Makes `extent` as large as it can be in the middle of `area`.
    pub fn fitting(extent: Rect, area: Rect) -> Self {
        let size = (area.size() / extent.size()).min_element().max(0.01);
        Self::from(area.center() - extent.center() * size).size(size)
    }

    /// Scale that comes from the layout. Art is rasterised to match, so never animate it.
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Scale that comes from animation, which stretches the pixels already there.
    pub fn swell(self, scale: f32) -> Self {
        self.stretch(scale, scale)
    }

    /// As [`Pose::swell`], for each axis. A negative scale mirrors.
    pub fn stretch(self, x: f32, y: f32) -> Self {
        Self { stretch: self.stretch * vec2(x, y), ..self }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { at: self.at + by, ..self }
    }

    /// Clockwise.
    pub fn turn(self, degrees: f32) -> Self {
        Self { degrees, ..self }
    }

    /// Multiplies every colour, so white art takes exactly this one.
    pub fn tint(self, color: Color) -> Self {
        Self { tint: color.with_alpha(color.a * self.tint.a), ..self }
    }

    pub fn fade(self, opacity: f32) -> Self {
        Self { tint: self.tint.with_alpha(self.tint.a * opacity.limited(0.0, 1.0)), ..self }
    }

    /// Where a point of the posed thing ends up.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.transform().transform_point2(point)
    }

    /// Where a part of the posed thing ends up. The pose must not be turned.
    pub fn place_rect(&self, part: Rect) -> Rect {
        let corner = self.place(part.point());
        let size = part.size() * self.size;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The point of the posed thing that ends up at `place`.
    pub fn point_at(&self, place: Vec2) -> Vec2 {
        self.transform().inverse().transform_point2(place)
    }

    /// The part of the posed thing that ends up in `area`. The pose may be turned only by right angles.
    pub fn part_in(&self, area: Rect) -> Rect {
        let [one, other] = [area.point(), area.point() + area.size()].map(|corner| self.point_at(corner));
        let corner = one.min(other);
        let size = (other - one).abs();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub(super) fn transform(&self) -> Affine2 {
        let scale = self.stretch * self.size;
        // Most things are upright, and need no sine.
        let across = if self.degrees == 0.0 { Vec2::X } else { Vec2::from_angle(self.degrees.to_radians()) };
        Affine2::from_cols(across * scale.x, across.perp() * scale.y, self.at)
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        vec2(point.x, point.y)
    }
}

impl From<Vec2> for Pose {
    fn from(at: Vec2) -> Self {
        Self { at, size: 1.0, stretch: Vec2::ONE, degrees: 0.0, tint: palette::WHITE }
    }
}
