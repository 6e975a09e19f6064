//! A player with one finger, who notices things late, mistakes some, and aims worse the faster they fall.
#![deny(clippy::disallowed_methods)]

use super::rules::object::Drawn;
use super::rules::object::{Kind, Object, SIDE};
use super::rules::{Orchard, Touch};
use crate::sim::{Bot, Purpose, Reaction, Skill, Stream, TICK};

/// The standard deviation of a novice's aim at something still, in units, and of their timing, in seconds.
const NOVICE_ERROR: f32 = 18.0;
pub const NOVICE_LATENESS: f32 = 0.11;
/// The share of look-alikes that a novice takes for apples.
pub const NOVICE_CONFUSION: f32 = 0.25;
/// How far the finger moves in a tick.
const FINGER_SPEED: f32 = 22.0;

#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
}

/// A move of the finger.
struct Reach {
    to: Point,
    ticks_to_go: u32,
}

#[derive(PartialEq)]
struct Judgement {
    id: u8,
    is_wanted: bool,
}

pub struct Picker {
    /// The share of distractors that it takes for apples. At 1 it touches everything.
    pub confusion: f32,
    skill: Skill,
    reaction: Reaction<Vec<Object>>,
    nerves: Stream,
    /// One for each object in sight.
    judged: Vec<Judgement>,
    finger: Point,
    reach: Option<Reach>,
    /// Ticks until it has seen what its last touch did.
    looking: u32,
}

impl Picker {
    fn judge(&mut self, seen: &[Object]) {
        self.judged.retain(|judged| seen.iter().any(|object| object.id == judged.id));
        for object in seen {
            if self.judged.iter().all(|judged| judged.id != object.id) {
                let likeness = if object.kind == Kind::Carrot { self.confusion } else { 1.0 };
                let is_wanted =
                    !object.kind.is_distractor() || self.nerves.between(0.0, 1.0) < self.confusion * likeness;
                self.judged.push(Judgement { id: object.id, is_wanted });
            }
        }
    }

    /// Goes for whatever will be lost soonest, if there is still time.
    fn choose(&mut self, seen: &[Object]) -> Option<Reach> {
        let forecast = |object: &Object| {
            let travel = ((object.x - self.finger.x).abs().max((object.y - self.finger.y).abs())
                / FINGER_SPEED) as u32;
            let mut later = *object;
            for _ in 0..self.reaction.ticks() + travel + 1 {
                later.advance();
            }
            (later, travel)
        };
        let wanted =
            seen.iter().filter(|object| self.judged.contains(&Judgement { id: object.id, is_wanted: true }));
        let in_time = wanted.map(forecast).filter(|(later, _)| later.y < SIDE);
        let (target, travel) = in_time.max_by(|a, b| a.0.y.total_cmp(&b.0.y))?;
        let speed = (target.y - target.before.y) / TICK;
        let mut slip = |spread: f32| spread * self.skill.aim_error * self.nerves.wobble();
        let x = target.x + slip(NOVICE_ERROR);
        let y = target.y + slip(NOVICE_ERROR) + slip(NOVICE_LATENESS * speed);
        Some(Reach { to: Point { x, y }, ticks_to_go: travel })
    }
}

impl Bot<Orchard> for Picker {
    fn new(skill: Skill, seed: u32) -> Self {
        Self {
            confusion: NOVICE_CONFUSION * skill.aim_error,
            skill,
            reaction: Reaction::new(skill),
            nerves: Stream::new(seed, Purpose::Bot),
            judged: Vec::new(),
            finger: Point { x: SIDE / 2.0, y: SIDE / 2.0 },
            reach: None,
            looking: 0,
        }
    }

    fn act(&mut self, orchard: &Orchard) -> Option<Touch> {
        let seen = self.reaction.notice(orchard.objects.clone())?;
        self.judge(&seen);
        match self.reach.take() {
            _ if self.looking > 0 => self.looking -= 1,
            None => self.reach = self.choose(&seen),
            Some(Reach { to, ticks_to_go: 0 }) => {
                self.finger = to;
                self.looking = self.reaction.ticks();
                return orchard.under(to.x, to.y, Drawn::plainly(1.0), &[]);
            }
            Some(Reach { to, ticks_to_go }) => self.reach = Some(Reach { to, ticks_to_go: ticks_to_go - 1 }),
        }
        None
    }
}
