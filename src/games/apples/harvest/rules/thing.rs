//! Everything that moves through the field, and how it falls.

use crate::sim::{Limited, Point, point};

pub const WIDTH: f32 = 600.0;
pub const HEIGHT: f32 = 1000.0;
/// A thing has landed when its middle is this low.
pub const GROUND: f32 = 965.0;
/// Above this the leaves hide things, so nothing there does harm.
pub const LEAVES: f32 = 45.0;
/// Nothing's middle comes nearer than this to a side.
pub const MARGIN: f32 = 40.0;
/// Units a second, at the pace at which a run begins.
pub const FALL: f32 = 135.0;
/// Of what is thrown up, in units a second each second.
pub const GRAVITY: f32 = 280.0;
/// The share of what is left of its rush that a thing makes in a tick.
const RUSHING: f32 = 0.12;
/// The rush that is left when the finger can meet a thing, and, half a second later, when the string behind it can.
const NEARLY_SETTLED: f32 = 12.0;
const SETTLED: f32 = 0.3;
/// An apple with a blossom turns red here.
pub const RIPENING_LINE: f32 = 620.0;

/// The nearest place that a finger can be. The very edges would be a safe place to hang a string.
pub fn within_bounds(at: Point) -> Point {
    point(at.x.limited(25.0, WIDTH - 25.0), at.y.limited(50.0, GROUND))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variety {
    Green,
    Red,
    Golden,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LookAlike {
    Carrot,
    Tube,
    Pepper,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Apple(Variety),
    LookAlike(LookAlike),
    /// It passes for an apple, but for its wriggle.
    Maggoty(Variety),
    Icicle,
    Spider,
    Wasp,
    Crow,
    Leaves,
    Magnet,
    Acorn,
}

impl Kind {
    pub fn is_apple(self) -> bool {
        matches!(self, Self::Apple(_))
    }

    pub fn snaps(self) -> bool {
        matches!(self, Self::LookAlike(_) | Self::Maggoty(_) | Self::Icicle | Self::Spider | Self::Wasp)
    }

    /// How near to its middle the finger must come. An apple is 30 from its middle to its edge, so each favours the player.
    pub fn reach(self) -> f32 {
        match self {
            Self::Leaves => 105.0,
            Self::Crow => 70.0,
            _ if self.snaps() => 24.0,
            _ => 54.0,
        }
    }
}

/// What an apple has on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coat {
    Bare,
    /// It will ripen.
    Blossom,
    Ripe,
    Ice,
    CrackedIce,
    Bubble,
}

/// A circling, or with no height a swaying, around a thing's course.
#[derive(Clone, Copy, Debug, Default)]
pub struct Orbit {
    pub radii: Point,
    pub turns: f32,
    /// Turns a second.
    pub spin: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Thing {
    /// Given when it joins the field.
    pub id: u32,
    pub kind: Kind,
    pub coat: Coat,
    /// Where it is, and where it was a tick before.
    pub at: Point,
    pub before: Point,
    /// The middle of its orbit.
    pub course: Point,
    pub velocity: Point,
    pub gravity: f32,
    pub orbit: Orbit,
    /// The seconds until it sets off.
    pub wait: f32,
    /// How much further it will drop at a rush. A wave does, so that its whole shape is seen before any of it is taken.
    pub rush: f32,
    /// In ticks.
    pub age: u32,
    /// Whether it can land at no cost.
    pub is_spare: bool,
    /// Whether the finger is still on it from a pass that cracked its ice.
    pub is_touched: bool,
    pub has_bounced: bool,
    /// Whether it is a pest that has given up.
    pub is_leaving: bool,
}

impl Thing {
    /// Falling straight down.
    pub fn new(kind: Kind, at: Point) -> Self {
        Self {
            id: 0,
            kind,
            coat: Coat::Bare,
            at,
            before: at,
            course: at,
            velocity: point(0.0, FALL),
            gravity: 0.0,
            orbit: Orbit::default(),
            wait: 0.0,
            rush: 0.0,
            age: 0,
            is_spare: false,
            is_touched: false,
            has_bounced: false,
            is_leaving: false,
        }
    }

    /// Sends it up from where it is, to rise by `height`.
    pub fn throw(&mut self, height: f32, drift: f32) {
        self.course = self.at;
        self.orbit = Orbit::default();
        self.velocity = point(drift, -(2.0 * GRAVITY * height).sqrt());
        self.gravity = GRAVITY;
    }

    pub fn is_in_play(&self) -> bool {
        let top = if self.kind.snaps() { LEAVES } else { 0.0 };
        self.wait <= 0.0 && !self.is_leaving && self.at.y > top && self.rush < NEARLY_SETTLED
    }

    pub fn can_snap_string(&self) -> bool {
        self.kind.snaps() && self.is_in_play() && self.rush < SETTLED
    }

    /// The part of its last tick's drop that was its rush.
    pub fn last_rush(&self) -> f32 {
        self.rush * RUSHING / (1.0 - RUSHING)
    }

    pub fn has_landed(&self) -> bool {
        self.at.y > GROUND && self.at.y > self.before.y
    }

    /// One tick, which at the field's pace is this many `seconds`. `wind` is in units a second.
    pub fn fall(&mut self, seconds: f32, wind: f32) {
        self.before = self.at;
        if self.wait > 0.0 {
            self.wait -= seconds;
            return;
        }
        self.age += 1;
        let rushed = RUSHING * self.rush;
        self.rush -= rushed;
        self.velocity.y += self.gravity * seconds;
        self.course.y += self.velocity.y * seconds + rushed;
        // What is still in the tree keeps its place in the wave, and an icicle keeps to its track.
        if self.course.y > 0.0 && self.kind != Kind::Icicle {
            self.course.x += (self.velocity.x + wind) * seconds;
        }
        let room = WIDTH / 2.0 - MARGIN - self.orbit.radii.x;
        let from_middle = self.course.x - WIDTH / 2.0;
        if from_middle.abs() > room {
            self.course.x = WIDTH / 2.0 + room.copysign(from_middle);
            self.velocity.x = self.velocity.x.copysign(-from_middle);
        }
        self.orbit.turns += self.orbit.spin * seconds;
        self.place();
    }

    /// Puts it where its course and its orbit say.
    pub fn place(&mut self) {
        let Orbit { radii, turns, .. } = self.orbit;
        let heading = Point::heading(turns);
        self.at = self.course + point(radii.x * heading.x, radii.y * heading.y);
    }
}
