//! How the ring moves that is the finger for keys and pads. The rules never see it, but the view and a bot both do.

use super::thing::within_bounds;
use crate::sim::Point;

/// Units a second: on setting off, so that a tap is a nudge, and after [`WIND_UP_SECONDS`].
const SPEED: [f32; 2] = [640.0, 1150.0];
const WIND_UP_SECONDS: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Ring {
    pub at: Point,
    moving_for: f32,
}

impl Ring {
    pub fn new(at: Point) -> Self {
        Self { at, moving_for: 0.0 }
    }

    /// Each part of `heading` is -1, 0 or 1.
    pub fn steer(&mut self, heading: Point, seconds: f32) {
        let wound = ((self.moving_for + seconds / 2.0) / WIND_UP_SECONDS).min(1.0);
        let at = self.at + heading.resized((SPEED[0] + (SPEED[1] - SPEED[0]) * wound) * seconds);
        self.at = within_bounds(at);
        self.moving_for = if heading == Point::ZERO { 0.0 } else { self.moving_for + seconds };
    }
}
