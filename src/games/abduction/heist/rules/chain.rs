//! The chain: a length of ray from the hatch, and then each link hanging from the one before.
//!
//! Every joint is put at exactly its distance from the joint above, so the chain cannot stretch. It takes only
//! arithmetic and square roots, which give the same bits on every machine.

use super::kind::{Kind, Who};
use super::street::Snag;
use crate::sim::{Limited, Point, TICK, point};

/// The ray's length when it is drawn up.
pub const SHORTEST_RAY: f32 = 30.0;
/// Units a second.
const LOWERING: f32 = 640.0;
const RAISING: f32 = 560.0;
/// Near the ground, the ray goes this share of the rest of the way in a tick.
const SETTLING: f32 = 0.3;
const FASTEST: f32 = 900.0;
/// Units a second, each second.
const GRAVITY: f32 = 1700.0;
/// The share of its speed through the air that a joint loses in a second.
const DRAG: f32 = 1.2;
/// The ray draws each joint under the hatch, as a damped spring would. Under the cloak everyone keeps still.
pub const SWINGING: Spring = Spring { pull: 1.5, damping: 0.8 };
pub const KEEPING_STILL: Spring = Spring { pull: 22.0, damping: 7.0 };
/// Keeping its end at one height pumps a chain, as a child pumps a swing. This damps more than that adds.
pub const LOWERED: Spring = Spring { pull: 1.5, damping: 2.6 };
/// How much of the pull on a joint is passed to the one above. With none, the top would swing as if it had no load.
const LOAD: f32 = 0.9;
/// The sine of the steepest lean that a link can have.
const MOST_LEAN: f32 = 0.88;
/// A link that meets a snag slower than this slips past.
const SNAGGING_SPEED: f32 = 70.0;

pub struct Spring {
    pull: f32,
    damping: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Joint {
    pub at: Point,
    pub before: Point,
    pub velocity: Point,
}

impl Joint {
    fn still(at: Point) -> Self {
        Self { at, before: at, velocity: Point::ZERO }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub who: Who,
    pub foot: Joint,
}

impl Link {
    /// The part of it that a light must find.
    pub fn middle(&self) -> Point {
        self.foot.at - point(0.0, 24.0)
    }
}

#[derive(Clone, Debug)]
pub struct Chain {
    pub ray: f32,
    /// Where the ray ends, and the first link holds on.
    pub top: Joint,
    pub links: Vec<Link>,
    /// Nobody has had a good look since its first link was lifted.
    pub is_unseen: bool,
}

impl Chain {
    pub fn new(hatch: Point) -> Self {
        Self {
            ray: SHORTEST_RAY,
            top: Joint::still(hatch + point(0.0, SHORTEST_RAY)),
            links: Vec::new(),
            is_unseen: true,
        }
    }

    pub fn end(&self) -> Joint {
        self.links.last().map_or(self.top, |link| link.foot)
    }

    fn joints_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Joint> {
        std::iter::once(&mut self.top).chain(self.links.iter_mut().map(|link| &mut link.foot))
    }

    pub fn kinds(&self) -> impl Iterator<Item = Kind> + Clone {
        self.links.iter().map(|link| link.who.kind)
    }

    pub fn people(&self) -> usize {
        self.kinds().filter(|kind| kind.is_person()).count()
    }

    /// Without the ray.
    pub fn length(&self) -> f32 {
        self.kinds().map(Kind::length).sum()
    }

    pub fn attach(&mut self, who: Who) {
        self.is_unseen |= self.links.is_empty();
        let end = self.end();
        let at = end.at + point(0.0, who.kind.length());
        self.links.push(Link { who, foot: Joint { at, before: at, velocity: end.velocity * 0.5 } });
    }

    pub fn knock_end(&mut self, velocity: Point) {
        if let Some(end) = self.joints_mut().next_back() {
            end.velocity = velocity;
        }
    }

    /// Lowers the end towards `floor`, or with none draws it up.
    pub fn reel(&mut self, hatch: Point, floor: Option<f32>) {
        let wanted = floor.map_or(f32::MIN, |floor| SETTLING * (floor - self.end().at.y));
        // However far the chain leans, no more is let out than a little over the way straight down.
        let longest = (1.1 * -hatch.y - self.length()).max(SHORTEST_RAY);
        let ray =
            (self.ray + wanted.limited(-RAISING * TICK, LOWERING * TICK)).limited(SHORTEST_RAY, longest);
        // The whole chain is carried along. Pushed from the top, it would buckle.
        let step = (self.top.at - hatch).resized(ray - self.ray);
        self.ray = ray;
        for joint in self.joints_mut() {
            joint.before = joint.at;
            joint.at += step;
        }
    }

    /// One tick, after `reel`. `wind` is in units a second, each second.
    pub fn swing(&mut self, hatch: Point, hatch_velocity: f32, spring: Spring, wind: f32) {
        let Spring { pull, damping } = spring;
        let lengths: Vec<_> = std::iter::once(self.ray).chain(self.kinds().map(Kind::length)).collect();
        let mut above: Option<&mut Joint> = None;
        for (joint, length) in self.joints_mut().zip(lengths) {
            let anchor = above.as_ref().map_or(hatch, |above| above.at);
            let push = wind + pull * (hatch.x - joint.at.x) + damping * (hatch_velocity - joint.velocity.x);
            let velocity = joint.velocity * (1.0 - DRAG * TICK) + point(push, GRAVITY) * TICK;
            let free = joint.at + velocity.resized(velocity.length().min(FASTEST)) * TICK;
            let lean = (free - anchor).resized(1.0).x.limited(-MOST_LEAN, MOST_LEAN);
            let start = joint.at;
            joint.at = anchor + point(lean, (1.0 - lean * lean).sqrt()) * length;
            joint.velocity = (joint.at - start) * (1.0 / TICK);
            if let Some(above) = above {
                above.velocity.x += (free.x - joint.at.x) * LOAD / TICK;
            }
            above = Some(joint);
        }
    }

    /// Stops the picture from moving between ticks, while the rules stand still.
    pub fn hold_still(&mut self) {
        for joint in self.joints_mut() {
            joint.before = joint.at;
        }
    }

    /// The first link that has just run into this.
    pub fn snagged_on(&self, snag: &Snag) -> Option<usize> {
        self.links.iter().position(|Link { foot, .. }| {
            let is_fast = (foot.at.x - foot.before.x).abs() > SNAGGING_SPEED * TICK;
            is_fast && snag.spans(foot.at.x) && !snag.spans(foot.before.x) && foot.at.y > snag.top() + 14.0
        })
    }
}
