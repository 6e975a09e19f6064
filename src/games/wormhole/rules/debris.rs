//! Spinning squares, and how near they come to the ship.

/// A square as it lies at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub x: f32,
    pub y: f32,
    /// Half its side.
    pub half: f32,
    /// Clockwise.
    pub radians: f32,
}

/// What of the ship can be hit: all within `radius` of a level line that reaches either way from its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hull {
    pub x: f32,
    pub y: f32,
    /// Under twice the radius, on which [`Square::clearance`] relies.
    pub reach: f32,
    pub radius: f32,
}

impl Hull {
    /// From its surface to a point. Negative within.
    pub fn distance_to(&self, x: f32, y: f32) -> f32 {
        length(((x - self.x).abs() - self.reach).max(0.0), y - self.y) - self.radius
    }
}

impl Square {
    /// The gap between it and the hull, which is negative if they overlap.
    ///
    /// The nearest points of a line and a square include an end of the one or a corner of the other.
    /// A line may also cut through the square, but one this short then has an end or a corner in range.
    pub fn clearance(&self, hull: &Hull) -> f32 {
        let (sin, cos) = libm::sincosf(self.radians);
        let ends = [-hull.reach, hull.reach].map(|end| {
            let x = hull.x + end - self.x;
            let y = hull.y - self.y;
            let outside = |along: f32| (along.abs() - self.half).max(0.0);
            length(outside(x * cos + y * sin), outside(y * cos - x * sin)) - hull.radius
        });
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y): (f32, f32)| {
            hull.distance_to(
                self.x + self.half * (x * cos - y * sin),
                self.y + self.half * (x * sin + y * cos),
            )
        });
        ends.into_iter().chain(corners).fold(f32::MAX, f32::min)
    }
}

pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// A piece of the course. It turns and bobs with the ship's progress, so it is met the same way at any speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Debris {
    /// As it lies when the ship draws level.
    pub met: Square,
    /// Radians for each unit flown.
    pub spin: f32,
    /// How far from there it swings, up or down.
    pub swing: f32,
    /// The least gap so far between it and the ship.
    pub nearest: f32,
}

impl Debris {
    /// Units flown in one swing there and back, over two pi.
    const SWING_LENGTH: f32 = 130.0;

    pub fn at(&self, distance: f32) -> Square {
        let past = distance - self.met.x;
        let swung = self.swing * (1.0 - libm::cosf(past / Self::SWING_LENGTH)) / 2.0;
        Square { y: self.met.y + swung, radians: self.met.radians + self.spin * past, ..self.met }
    }
}
