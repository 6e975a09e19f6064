//! A player who sweeps to the nearest urgent apple, steers round what they have noticed, and lets go when the string is
//! in danger.
#![deny(clippy::disallowed_methods)]

mod eye;

use super::rules::code::{SAMPLE_TICKS, Spot};
use super::rules::ring::Ring;
use super::rules::stall::PATIENCE;
use super::rules::thing::{GROUND, HEIGHT, Kind, Variety, WIDTH};
use super::rules::touch::APPLES_TO_CLEAR_ONE;
use super::rules::twine::SNAPPING_DISTANCE;
use super::rules::{Command, Harvest, ROOM};
use crate::sim::{Bot, Point, Purpose, Skill, Stream, TICK, point};
use eye::{Eye, Sighting};

/// Units a second: anyone's finger, and what a novice's lacks of it.
const FINGER_SPEED: [f32; 2] = [1000.0, 480.0];
/// A novice's error in a move, as a share of its length.
const UNSTEADINESS: f32 = 0.3;
/// How wide a berth the finger gives to what would snap the string.
const BERTH: f32 = 75.0;
/// The ticks that it looks ahead for danger to the string.
const FORESIGHT: [f32; 3] = [4.0, 10.0, 16.0];
/// It comes down when it is this near to its apple.
const PRESSING_DISTANCE: f32 = 70.0;
/// The moves for which a key stays down: anyone's, and what a novice adds to them.
const MOVES_A_KEY: [f32; 2] = [2.0, 2.0];

pub struct Threader {
    /// If set, it lets go at this many apples, and at no other time.
    pub habit: Option<u32>,
    /// Whether it has only the ring, which goes in eight directions.
    pub uses_keys: bool,
    skill: Skill,
    nerves: Stream,
    eye: Eye,
    /// Where its finger is, whether or not that is down.
    ring: Ring,
    keys: Point,
    /// Each thing that it has just swept through, and the tick at which it will see whether that worked.
    swept: Vec<(u32, u32)>,
    /// Lifting a finger and choosing again takes until this tick.
    busy_until: u32,
}

impl Threader {
    fn wants_to_let_go(&self, rules: &Harvest, seen: &[Sighting]) -> bool {
        let count = rules.twine.count();
        if let Some(habit) = self.habit {
            return count >= habit;
        }
        let threatens = |thing: &Sighting| {
            let is_near =
                |ticks: f32| rules.twine.distance(thing.at + thing.step * ticks) < 1.7 * SNAPPING_DISTANCE;
            thing.kind.snaps() && !thing.is_overlooked && FORESIGHT.into_iter().any(is_near)
        };
        let needs_room = rules.fallen >= ROOM * 2 / 3 && count >= APPLES_TO_CLEAR_ONE;
        let is_order_due = rules.is_order_ready()
            && rules.stall.customer.as_ref().is_some_and(|customer| customer.waited + 90 > PATIENCE);
        // The less sure of itself it is, the less it will stake.
        let is_content = count as f32 >= 8.0 / self.skill.aim_error + 4.0 && rules.crop.age.is_none();
        needs_room || is_order_due || is_content || !rules.has_shield && seen.iter().any(threatens)
    }

    fn target(&self, rules: &Harvest, seen: &[Sighting]) -> Option<Sighting> {
        let customer = rules.stall.customer.as_ref();
        let wanted = customer.and_then(|customer| customer.order.get(customer.progress(&rules.twine)));
        let cost = |thing: &Sighting| {
            let liking = match thing.kind {
                Kind::Apple(Variety::Golden) | Kind::Magnet | Kind::Acorn => 260.0,
                Kind::Apple(variety) if Some(&variety) == wanted => 70.0,
                Kind::Apple(_) => 0.0,
                _ => -150.0,
            };
            let urgency = if thing.step.y > 0.0 && rules.crop.age.is_none() { 0.7 * thing.at.y } else { 0.0 };
            thing.at.distance(self.ring.at) - urgency - liking
        };
        let is_wanted = |thing: &&Sighting| {
            !thing.kind.snaps() && thing.at.y < GROUND && self.swept.iter().all(|(id, _)| *id != thing.id)
        };
        seen.iter().filter(is_wanted).min_by(|one, other| cost(one).total_cmp(&cost(other))).copied()
    }

    /// Of these moves, the one that comes nearest to the goal without passing anything that snaps.
    fn best_move(&self, moves: impl Iterator<Item = Point>, goal: Point, hazards: &[Sighting]) -> Point {
        let from = self.ring.at;
        let cost = |step: &Point| {
            let risk = |thing: &Sighting| {
                (BERTH - (thing.at + thing.step * 5.0).distance_to_line(from + *step * 0.4, from + *step))
                    .max(0.0)
            };
            goal.distance(from + *step) + 4.0 * hazards.iter().map(risk).sum::<f32>()
        };
        moves.chain([Point::ZERO]).min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or_default()
    }

    fn move_towards(&mut self, goal: Point, hazards: &[Sighting], rules: &Harvest) {
        let seconds = SAMPLE_TICKS as f32 * TICK;
        let compass = |length: f32| (0..8).map(move |way| Point::heading(way as f32 / 8.0) * length);
        if self.uses_keys {
            if (rules.ticks / SAMPLE_TICKS)
                .is_multiple_of((MOVES_A_KEY[0] + MOVES_A_KEY[1] * self.skill.aim_error) as u32)
            {
                self.keys = self.best_move(compass(60.0), goal, hazards);
            }
            return self.ring.steer(self.keys, seconds, &rules.things);
        }
        let length = (FINGER_SPEED[0] - FINGER_SPEED[1] * self.skill.aim_error) * seconds;
        let straight = self.ring.at.towards(goal, length) - self.ring.at;
        let step = self.best_move(compass(length).chain([straight]), goal, hazards);
        let error = point(self.nerves.wobble(), self.nerves.wobble()) * (UNSTEADINESS * self.skill.aim_error);
        self.ring.at += step + error * step.length();
    }
}

impl Bot<Harvest> for Threader {
    fn new(skill: Skill, seed: u32) -> Self {
        Self {
            habit: None,
            uses_keys: false,
            skill,
            nerves: Stream::new(seed, Purpose::Bot),
            eye: Eye::new(skill, seed),
            ring: Ring::new(point(WIDTH / 2.0, HEIGHT / 2.0)),
            keys: Point::ZERO,
            swept: Vec::new(),
            busy_until: 0,
        }
    }

    fn act(&mut self, rules: &Harvest) -> Option<Command> {
        let things = self.eye.look(rules);
        if !rules.ticks.is_multiple_of(SAMPLE_TICKS) || rules.ticks < self.busy_until {
            return None;
        }
        let seen: Vec<_> = things.iter().map(|thing| self.eye.judge(thing)).collect();
        if rules.is_down && self.wants_to_let_go(rules, &seen) {
            self.busy_until = rules.ticks + self.eye.lag() / 2;
            return Some(Command::LetGo);
        }
        self.swept.retain(|(_, until)| *until > rules.ticks);
        let target = self.target(rules, &seen);
        let goal = target.map_or(point(WIDTH / 2.0, 300.0), |thing| thing.at + thing.step * 3.0);
        let hazards: Vec<_> = seen.iter().filter(|thing| thing.kind.snaps()).copied().collect();
        let from = self.ring.at;
        self.move_towards(goal, &hazards, rules);
        let to = self.ring.at;
        if !rules.is_down && target.is_none_or(|thing| thing.at.distance(to) > PRESSING_DISTANCE) {
            return None;
        }
        for thing in
            seen.iter().filter(|thing| thing.at.distance_to_line(from, to) < 0.7 * thing.kind.reach())
        {
            let ticks = if thing.is_iced { 4 * SAMPLE_TICKS } else { self.eye.lag() + SAMPLE_TICKS };
            self.swept.push((thing.id, rules.ticks + ticks));
        }
        Some(Command::Finger(Spot::nearest(to)))
    }
}
