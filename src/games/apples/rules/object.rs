//! The things that fall, and what a touch on them is.

use crate::sim::TICK;

/// The playfield is this wide and this high. y points down.
pub const SIDE: f32 = 600.0;
/// Things appear at this height, under the leaves.
pub const TOP: f32 = 20.0;
/// On the bottle, in units a second, each second.
const GRAVITY: f32 = 420.0;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Kind {
    GreenApple,
    RedApple,
    Carrot,
    Tube,
    Pepper,
    Bottle,
}

impl Kind {
    /// Saves give a kind by its place here.
    pub const ALL: [Self; 6] =
        [Self::GreenApple, Self::RedApple, Self::Carrot, Self::Tube, Self::Pepper, Self::Bottle];

    pub fn is_apple(self) -> bool {
        matches!(self, Self::GreenApple | Self::RedApple)
    }

    pub fn is_distractor(self) -> bool {
        matches!(self, Self::Carrot | Self::Tube | Self::Pepper)
    }

    /// A touch lands within a radius of a line that reaches this far across and down from the centre.
    /// What the player wants is larger than it is drawn, and what they do not is no larger.
    fn shape(self) -> (f32, f32, f32) {
        match self {
            Self::GreenApple | Self::RedApple => (50.0, 0.0, 0.0),
            Self::Bottle => (40.0, 0.0, 24.0),
            Self::Carrot => (18.0, 0.0, 30.0),
            Self::Tube => (18.0, 29.0, 0.0),
            Self::Pepper => (30.0, 0.0, 8.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
    /// Unique among those in play.
    pub id: u8,
    pub kind: Kind,
    pub x: f32,
    pub y: f32,
    /// Downwards, in units a second.
    pub speed: f32,
    /// Clockwise.
    pub radians: f32,
    /// Radians a second.
    pub spin: f32,
    /// The tick at which it appeared.
    pub appeared: u32,
    /// Ticks until it moves again.
    pub frozen: u32,
    /// Its height and turn a tick ago.
    pub before: (f32, f32),
}

impl Object {
    pub fn advance(&mut self) {
        self.before = (self.y, self.radians);
        if self.frozen > 0 {
            return self.frozen -= 1;
        }
        if self.kind == Kind::Bottle {
            self.speed += GRAVITY * TICK;
        }
        self.y += self.speed * TICK;
        self.radians += self.spin * TICK;
    }

    pub fn has_left(&self) -> bool {
        self.y > SIDE && self.speed > 0.0
    }

    /// Its height and turn as drawn, `blend` of the way from the tick before to this one.
    pub fn seen(&self, blend: f32) -> (f32, f32) {
        let (y, radians) = self.before;
        (y + (self.y - y) * blend, radians + (self.radians - radians) * blend)
    }

    /// How near the middle a touch is, from 0 to 1 at the edge, if it lands at all.
    pub fn touched_at(&self, x: f32, y: f32, blend: f32, size: f32) -> Option<f32> {
        let ((seen_y, radians), (radius, across, down)) = (self.seen(blend), self.kind.shape());
        let ((sin, cos), x, y) = (libm::sincosf(radians), (x - self.x) / size, (y - seen_y) / size);
        let (x, y) =
            (((x * cos + y * sin).abs() - across).max(0.0), ((y * cos - x * sin).abs() - down).max(0.0));
        Some((x * x + y * y).sqrt() / radius).filter(|share| *share <= 1.0)
    }
}
