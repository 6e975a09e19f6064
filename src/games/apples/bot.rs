//! A player with one finger, who notices things late, mistakes some, and aims worse the faster they fall.
#![deny(clippy::disallowed_methods)]

use super::rules::object::{Kind, Object, SIDE};
use super::rules::{Orchard, Touch};
use crate::sim::{Bot, Purpose, Reaction, Skill, Stream, TICK};

/// The standard deviation of a novice's aim at something still, in units, and of their timing, in seconds.
const NOVICE_ERROR: f32 = 18.0;
const NOVICE_LATENESS: f32 = 0.11;
/// The share of look-alikes that a novice takes for apples.
const NOVICE_CONFUSION: f32 = 0.25;
/// How far the finger moves in a tick.
const FINGER_SPEED: f32 = 22.0;

pub struct Picker {
    /// The share of distractors that it takes for apples. At 1 it touches everything.
    pub confusion: f32,
    skill: Skill,
    reaction: Reaction<Vec<Object>>,
    nerves: Stream,
    /// Each object in sight, and whether it looks worth touching.
    judged: Vec<(u8, bool)>,
    finger: (f32, f32),
    /// Where the finger is going, and the ticks until it lands.
    reach: Option<((f32, f32), u32)>,
    /// Ticks until it has seen what its last touch did.
    looking: u32,
}

impl Picker {
    fn judge(&mut self, seen: &[Object]) {
        self.judged.retain(|(id, _)| seen.iter().any(|object| object.id == *id));
        for object in seen {
            if self.judged.iter().all(|(id, _)| *id != object.id) {
                let likeness = if object.kind == Kind::Carrot { self.confusion } else { 1.0 };
                let is_wanted =
                    !object.kind.is_distractor() || self.nerves.between(0.0, 1.0) < self.confusion * likeness;
                self.judged.push((object.id, is_wanted));
            }
        }
    }

    /// Goes for whatever will be lost soonest, if there is still time.
    fn choose(&mut self, seen: &[Object]) -> Option<((f32, f32), u32)> {
        let forecast = |object: &Object| {
            let travel = ((object.x - self.finger.0).abs().max((object.y - self.finger.1).abs())
                / FINGER_SPEED) as u32;
            let mut later = *object;
            (0..self.reaction.ticks() + travel + 1).for_each(|_| later.advance());
            (later, travel)
        };
        let wanted = seen.iter().filter(|object| self.judged.contains(&(object.id, true)));
        let in_time = wanted.map(forecast).filter(|(later, _)| later.y < SIDE);
        let (target, travel) = in_time.max_by(|a, b| a.0.y.total_cmp(&b.0.y))?;
        let speed = (target.y - target.before.0) / TICK;
        let mut slip = |spread: f32| spread * self.skill.aim_error * self.nerves.wobble();
        Some((
            (target.x + slip(NOVICE_ERROR), target.y + slip(NOVICE_ERROR) + slip(NOVICE_LATENESS * speed)),
            travel,
        ))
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
            finger: (SIDE / 2.0, SIDE / 2.0),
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
            Some((to, 0)) => {
                (self.finger, self.looking) = (to, self.reaction.ticks());
                return orchard.under(to.0, to.1, 1.0, &[]);
            }
            Some((to, ticks)) => self.reach = Some((to, ticks - 1)),
        }
        None
    }
}
