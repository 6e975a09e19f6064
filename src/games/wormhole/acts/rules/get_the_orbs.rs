//! Get the orbs: a dolphin weaves ahead and leaves a trail of them. Gather enough before it runs out.

use super::craft::{Craft, MIDDLE};
use super::pilot::Flown;
use super::won_with;
use crate::games::wormhole::rules::physics::PICKUP_REACH;
use crate::games::wormhole::rules::tunnel;
use crate::sim::act::{Act, End, Input, Level};
use crate::sim::{Point, Stream, point};

pub const WANTED: usize = 15;
const ORBS: [usize; 3] = [18, 17, 17];
const SPEED: [f32; 3] = [260.0, 305.0, 345.0];
const FIRST_ORB: f32 = 130.0;
const ORB_SPACING: f32 = 70.0;
/// The trail swings from side to side: this far along from one bend to the next, and between these from the middle.
const BEND_SPACING: f32 = 300.0;
const SWING: [f32; 2] = [90.0, 165.0];
const BENDS: usize = 8;
/// How far from the middle the ship can go.
const ROOM: f32 = 190.0;
/// An orb this far behind the ship has been missed.
const MISSED: f32 = 70.0;

pub enum Event {
    Steered,
    /// With how many have now been gathered.
    Gathered(usize),
    RanOut,
}

#[derive(Clone)]
pub struct GetTheOrbs {
    pub craft: Craft,
    pub orbs: Vec<Point>,
    pub gathered: usize,
    /// Across the course. The first is where the ship starts.
    bends: [f32; BENDS],
    last_orb: f32,
}

impl GetTheOrbs {
    /// Where the trail is, this far along the course.
    pub fn trail(&self, x: f32) -> Point {
        let along = x / BEND_SPACING;
        let [from, to] = [0, 1].map(|next| self.bends[(along as usize + next).min(BENDS - 1)]);
        point(x, from + (to - from) * tunnel::smooth(along.fract()))
    }
}

impl Act for GetTheOrbs {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let mut bends = [MIDDLE; BENDS];
        let mut way = *chance.pick(&[-1.0, 1.0]);
        for bend in &mut bends[1..] {
            *bend += way * chance.between(SWING[0], SWING[1]);
            way = -way;
        }
        let along = |orb: usize| FIRST_ORB + ORB_SPACING * orb as f32;
        let count = level.pick(ORBS);
        let craft = Craft::new(level.pick(SPEED));
        let mut act = Self { craft, orbs: Vec::new(), gathered: 0, bends, last_orb: along(count - 1) };
        act.orbs = (0..count).map(|orb| act.trail(along(orb))).collect();
        act
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.craft.fly(input.steer) {
            events.push(Event::Steered);
        }
        if (self.craft.at.y - MIDDLE).abs() > ROOM {
            self.craft.at.y = self.craft.before.y;
            self.craft.velocity.y = 0.0;
        }
        let hull = self.craft.hull();
        if let Some(orb) = self.orbs.iter().position(|orb| hull.distance_to(orb.x, orb.y) < PICKUP_REACH) {
            self.orbs.remove(orb);
            self.gathered += 1;
            events.push(Event::Gathered(self.gathered));
        }
        if self.end() == Some(End::Lost) {
            events.push(Event::RanOut);
        }
    }

    fn end(&self) -> Option<End> {
        if self.gathered >= WANTED {
            return Some(won_with(self.craft.at.x / self.craft.top_speed));
        }
        (self.craft.at.x > self.last_orb + MISSED).then_some(End::Lost)
    }
}

impl Flown for GetTheOrbs {
    fn choose(&self, misjudgement: f32) -> Input {
        /// The ship slides, so it is steered for where the trail will be this much later.
        const LEAD_SECONDS: f32 = 0.3;
        let ahead = self.trail(self.craft.at.x + LEAD_SECONDS * self.craft.velocity.x);
        self.craft.steering_to(ahead.y + misjudgement)
    }
}
