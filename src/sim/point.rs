//! A place or a direction on a plane, for rules, which cannot use the graphics library's vectors.

use std::f32::consts::TAU;
use std::ops::{Add, AddAssign, Mul, Sub};

use super::Limited;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub const ZERO: Self = point(0.0, 0.0);

    /// Of length 1, this many whole turns clockwise from the right.
    pub fn heading(turns: f32) -> Self {
        point(libm::cosf(TAU * turns), libm::sinf(TAU * turns))
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// The same way, but of this length. What has no length has no way, and stays so.
    pub fn resized(self, length: f32) -> Self {
        self * (length / self.length().max(f32::EPSILON))
    }

    /// Moved up to `step` nearer to `goal`.
    pub fn towards(self, goal: Self, step: f32) -> Self {
        self + (goal - self).resized(step.min(self.distance(goal)))
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The share of the way along a line at which it comes nearest.
    pub fn share_along(self, from: Self, to: Self) -> f32 {
        ((self - from).dot(to - from) / (to - from).dot(to - from).max(f32::EPSILON)).limited(0.0, 1.0)
    }

    pub fn distance_to_line(self, from: Self, to: Self) -> f32 {
        self.distance(from.lerp(to, self.share_along(from, to)))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, scale: f32) -> Self {
        point(self.x * scale, self.y * scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_ends_at_its_ends_and_may_have_no_length() {
        let (from, to) = (point(0.0, 0.0), point(10.0, 0.0));
        assert_eq!([point(5.0, 3.0), point(13.0, 4.0)].map(|at| at.distance_to_line(from, to)), [3.0, 5.0]);
        assert_eq!(point(3.0, 4.0).distance_to_line(from, from), 5.0);
        assert_eq!(
            [from.towards(to, 4.0), from.towards(to, 40.0), to.towards(to, 1.0)],
            [point(4.0, 0.0), to, to]
        );
    }
}
