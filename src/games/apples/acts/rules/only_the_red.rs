//! Only the red: carry the basket under the red apples, and away from the wormy green ones.

use super::steering::{Chaser, Slider};
use super::{Quota, TOP, falling, has_just_passed, is_fooled};
use crate::games::apples::rules::object::{Kind, Object};
use crate::sim::act::{Act, ActBot, End, Input, Level, merit_of_speed};
use crate::sim::{Skill, Stream, point};

/// The height of the basket's mouth.
pub const RIM: f32 = 62.0;
/// The furthest that a red apple falls from the middle.
const WIDEST: f32 = 135.0;
/// A basket that stays in the middle misses any apple this far out.
const ASIDE: f32 = 80.0;
const ROW_PITCH: f32 = 140.0;
/// At each level. It is in plain view, and a second from the basket.
const FIRST_ROW: [f32; 3] = [-80.0, -125.0, -152.0];
/// A green apple has to fall this much further inside the rim to count.
const MERCY: f32 = 18.0;

pub enum Event {
    SetOff,
    Caught(Object),
    Wormy,
    Missed,
}

pub struct OnlyTheRed {
    pub basket: Slider,
    /// From the middle of the basket to its rim.
    pub reach: f32,
    /// Lowest first.
    pub apples: Vec<Object>,
    pub quota: Quota,
    speed: f32,
    ticks: u32,
}

impl Act for OnlyTheRed {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let quota = Quota::new(level.pick([3, 4, 5]), 1);
        let speed = level.pick([130.0, 170.0, 215.0]);
        let apart = level.pick([150.0, 108.0, 88.0]);
        let mut apples = Vec::new();
        let mut x: f32 = 0.0;
        for row in 0..quota.to_come {
            x = match row % 2 {
                0 => chance.between(ASIDE, WIDEST) * chance.pick(&[-1.0, 1.0]),
                _ => x - chance.between(ASIDE, WIDEST + ASIDE).copysign(x),
            };
            let y = level.pick(FIRST_ROW) - ROW_PITCH * row as f32;
            let inwards = -x.signum() * apart;
            apples.push(falling(apples.len(), Kind::RedApple, point(x, y), speed));
            apples.push(falling(apples.len(), Kind::GreenApple, point(x + inwards, y), speed));
            if level == Level::Hard && (x - inwards).abs() < WIDEST {
                apples.push(falling(apples.len(), Kind::GreenApple, point(x - inwards, y), speed));
            }
        }
        let reach = level.pick([70.0, 58.0, 48.0]);
        Self { basket: Slider::CENTRED, reach, apples, quota, speed, ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        if self.basket.steer(input.steer) {
            events.push(Event::SetOff);
        }
        self.apples.iter_mut().for_each(Object::advance);
        self.apples.retain(|apple| {
            if !has_just_passed(apple, RIM) {
                return true;
            }
            let off = (apple.x - self.basket.x).abs();
            match apple.kind {
                Kind::RedApple if off <= self.reach => {
                    self.quota.get();
                    events.push(Event::Caught(*apple));
                    false
                }
                Kind::RedApple => {
                    self.quota.miss();
                    events.push(Event::Missed);
                    true
                }
                _ if off <= self.reach - MERCY => {
                    self.quota.is_spoilt = true;
                    events.push(Event::Wormy);
                    false
                }
                _ => true,
            }
        });
    }

    fn end(&self) -> Option<End> {
        self.quota.end(merit_of_speed(self.ticks))
    }
}

pub struct Carrier {
    chaser: Chaser,
    /// For each id, whether it would take that apple for a red one.
    mistakes: [bool; 18],
}

impl ActBot<OnlyTheRed> for Carrier {
    fn new(skill: Skill, mut nerves: Stream) -> Self {
        let mistakes = std::array::from_fn(|_| is_fooled(skill, &mut nerves));
        Self { chaser: Chaser::new(skill, nerves), mistakes }
    }

    fn input(&mut self, act: &OnlyTheRed) -> Input {
        let is_mistaken =
            |apple: &Object| apple.kind != Kind::RedApple && self.mistakes[usize::from(apple.id)];
        let shown = || act.apples.iter().filter(|apple| apple.y > TOP);
        let in_place_of = |red: &Object| {
            let chosen = shown().find(|apple| apple.y == red.y && is_mistaken(apple)).unwrap_or(red);
            point(chosen.x, chosen.y)
        };
        let wanted = shown().filter(|apple| apple.kind == Kind::RedApple).map(in_place_of).collect();
        self.chaser.chase(wanted, act.speed, RIM, &act.basket)
    }
}
