//! How the ring moves that is the finger for keys and pads. The rules never see it, but the view and a bot both do.

use super::thing::{Kind, Thing, within_bounds};
use crate::sim::Point;

/// Units a second: on setting off, so that a tap is a nudge, and after [`WIND_UP_SECONDS`].
const SPEED: [f32; 2] = [640.0, 1150.0];
const WIND_UP_SECONDS: f32 = 0.2;
/// It bends to an apple that is this near, and within about 40 degrees of its way.
const BENDING_REACH: f32 = 135.0;
const BENDING_COSINE: f32 = 0.76;

#[derive(Clone, Copy)]
pub struct Ring {
    pub at: Point,
    moving_for: f32,
}

impl Ring {
    pub fn new(at: Point) -> Self {
        Self { at, moving_for: 0.0 }
    }

    /// Keys go only in eight directions, so it bends a little towards the nearest of `things` that looks like an apple.
    pub fn steer(&mut self, heading: Point, seconds: f32, things: &[Thing]) {
        let heading = heading.resized(1.0);
        let apples = things
            .iter()
            .filter(|it| matches!(it.kind, Kind::Apple(_) | Kind::Maggoty(_)) && it.is_in_play());
        let is_ahead =
            |way: &Point| way.length() < BENDING_REACH && way.resized(1.0).dot(heading) > BENDING_COSINE;
        let ways = apples.map(|apple| apple.at - self.at).filter(is_ahead);
        let heading = ways.min_by(|one, other| one.length().total_cmp(&other.length())).unwrap_or(heading);
        let wound = ((self.moving_for + seconds / 2.0) / WIND_UP_SECONDS).min(1.0);
        let at = self.at + heading.resized((SPEED[0] + (SPEED[1] - SPEED[0]) * wound) * seconds);
        self.at = within_bounds(at);
        self.moving_for = if heading == Point::ZERO { 0.0 } else { self.moving_for + seconds };
    }
}
