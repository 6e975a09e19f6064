//! Spot the apple: there is one among the look-alikes in each of a few crates.

use super::Quota;
use crate::games::apples::rules::object::Kind;
use crate::sim::act::{Act, ActBot, End, Input, Level, merit_of_speed};
use crate::sim::{Skill, Stream};

/// How long one crate takes to make way for the next. Nothing can be picked meanwhile.
pub const CHANGING_TICKS: u32 = 18;
/// For a bot: the ticks to look at one thing, at best and more for a novice, and to move a finger.
const GLANCE_TICKS: [f32; 2] = [3.0, 4.0];
const REACHING_TICKS: u32 = 15;
/// The share of look-alikes that a novice takes for the apple.
const NOVICE_HASTE: f32 = 0.02;

#[derive(Clone, Copy)]
pub struct Item {
    pub kind: Kind,
    /// Clockwise.
    pub degrees: f32,
}

pub enum Event {
    /// With its place in the crate.
    Found(usize),
    Fooled,
}

pub struct SpotTheApple {
    /// The things along each side of a crate.
    pub across: usize,
    /// Each is row by row.
    pub crates: Vec<Vec<Item>>,
    /// The crate in front of the player, and the ticks until it has arrived.
    pub shown: usize,
    pub changing: u32,
    pub picked: Option<usize>,
    pub quota: Quota,
    ticks: u32,
}

impl Act for SpotTheApple {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        use Kind::*;
        let across = level.pick([3, 4, 5]);
        let quota = Quota::new(level.pick([2, 3, 3]), 0);
        // The more that are the apple's colour, the less it stands out.
        let look_alikes: &[Kind] =
            level.pick([&[Pepper, Carrot, Tube], &[Pepper, Pepper, Pepper, Carrot, Tube], &[Pepper]]);
        let tilt = level.pick([20.0, 50.0, 180.0]);
        let fill = |_| {
            let apple = chance.below(across * across);
            let item = |place| Item {
                kind: if place == apple { RedApple } else { *chance.pick(look_alikes) },
                degrees: chance.between(-tilt, tilt),
            };
            (0..across * across).map(item).collect()
        };
        let crates = (0..quota.wanted).map(fill).collect();
        Self { across, crates, shown: 0, changing: 0, picked: None, quota, ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        if self.changing > 0 {
            self.changing -= 1;
            return;
        }
        let items = &self.crates[self.shown];
        let Some(place) = input.pick.filter(|place| *place < items.len()) else { return };
        self.picked = Some(place);
        if !items[place].kind.is_apple() {
            self.quota.is_spoilt = true;
            return events.push(Event::Fooled);
        }
        self.quota.get();
        events.push(Event::Found(place));
        if self.quota.got < self.quota.wanted {
            self.shown += 1;
            self.changing = CHANGING_TICKS;
        }
    }

    fn end(&self) -> Option<End> {
        self.quota.end(merit_of_speed(self.ticks))
    }
}

/// Looks at one thing after another, in no order, until one seems to be the apple.
pub struct Searcher {
    skill: Skill,
    nerves: Stream,
    /// The place that it will pick, and the ticks until it does.
    plan: Option<(usize, u32)>,
}

impl Searcher {
    fn search(&mut self, items: &[Item]) -> (usize, u32) {
        let mut order: Vec<_> = (0..items.len()).collect();
        self.nerves.shuffle(&mut order);
        let haste = NOVICE_HASTE * self.skill.aim_error;
        let seems_right =
            |place: &usize| items[*place].kind.is_apple() || self.nerves.between(0.0, 1.0) < haste;
        let passed_over = order.iter().position(seems_right).unwrap_or(0);
        let glance = GLANCE_TICKS[0] + GLANCE_TICKS[1] * self.skill.aim_error;
        let looking = (glance * (passed_over + 1) as f32) as u32;
        (order[passed_over], self.skill.reaction_ticks() + looking + REACHING_TICKS)
    }
}

impl ActBot<SpotTheApple> for Searcher {
    fn new(skill: Skill, nerves: Stream) -> Self {
        Self { skill, nerves, plan: None }
    }

    fn input(&mut self, act: &SpotTheApple) -> Input {
        match self.plan.take() {
            _ if act.changing > 0 => {}
            None => self.plan = Some(self.search(&act.crates[act.shown])),
            Some((place, 0)) => return Input { pick: Some(place), ..Input::default() },
            Some((place, ticks)) => self.plan = Some((place, ticks - 1)),
        }
        Input::default()
    }
}
