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

    /// What the player wants is larger than it is drawn, and what they do not is no larger.
    fn shape(self) -> Shape {
        match self {
            Self::GreenApple | Self::RedApple => Shape { radius: 50.0, across: 0.0, down: 0.0 },
            Self::Bottle => Shape { radius: 40.0, across: 0.0, down: 24.0 },
            Self::Carrot => Shape { radius: 18.0, across: 0.0, down: 30.0 },
            Self::Tube => Shape { radius: 18.0, across: 29.0, down: 0.0 },
            Self::Pepper => Shape { radius: 30.0, across: 0.0, down: 8.0 },
        }
    }
}

/// A touch lands within `radius` of a line that reaches this far across and down from the centre.
struct Shape {
    radius: f32,
    across: f32,
    down: f32,
}

/// How a screen has drawn the objects, which is what a touch is judged against.
#[derive(Clone, Copy, Debug)]
pub struct Drawn {
    /// How far from the tick before to this one.
    pub blend: f32,
    /// Heights were this many times as far apart as in the playfield.
    pub stretch: f32,
    /// Each object was this many times its usual size.
    pub size: f32,
}

impl Drawn {
    /// Neither stretched nor enlarged.
    pub fn plainly(blend: f32) -> Self {
        Self { blend, stretch: 1.0, size: 1.0 }
    }
}

/// What changes as an object falls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posture {
    pub y: f32,
    pub radians: f32,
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
    /// A tick ago.
    pub before: Posture,
}

impl Object {
    /// Stays where it is for a tick.
    pub fn hold(&mut self) {
        self.before = Posture { y: self.y, radians: self.radians };
    }

    pub fn advance(&mut self) {
        self.hold();
        if self.frozen > 0 {
            self.frozen -= 1;
            return;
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

    /// As it is drawn, `blend` of the way from the tick before to this one.
    pub fn seen(&self, blend: f32) -> Posture {
        let Posture { y, radians } = self.before;
        Posture { y: y + (self.y - y) * blend, radians: radians + (self.radians - radians) * blend }
    }

    /// How near the middle a touch is, from 0 to 1 at the edge, if it lands at all.
    pub fn touched_at(&self, x: f32, y: f32, drawn: Drawn) -> Option<f32> {
        let seen = self.seen(drawn.blend);
        let shape = self.kind.shape();
        let (sin, cos) = libm::sincosf(seen.radians);
        let x = (x - self.x) / drawn.size;
        let y = (y - seen.y) * drawn.stretch / drawn.size;
        let across = ((x * cos + y * sin).abs() - shape.across).max(0.0);
        let down = ((y * cos - x * sin).abs() - shape.down).max(0.0);
        Some((across * across + down * down).sqrt() / shape.radius).filter(|share| *share <= 1.0)
    }
}
