//! Something that is steered from side to side, and a bot's hand on it.

use crate::games::apples::bot::NOVICE_LATENESS;
use crate::sim::act::Input;
use crate::sim::{Limited, Point, Reaction, Skill, Stream, TICK};

/// Units a second.
const SPEED: f32 = 360.0;
/// How far it can go from the middle.
const RANGE: f32 = 145.0;

pub struct Slider {
    pub x: f32,
    /// A tick ago.
    pub before: f32,
    /// The way that it last ran: -1 or 1.
    pub facing: f32,
    is_running: bool,
}

impl Slider {
    pub const CENTRED: Self = Self { x: 0.0, before: 0.0, facing: -1.0, is_running: false };

    /// One tick. Says whether it has just set off or turned round.
    pub fn steer(&mut self, steer: f32) -> bool {
        let was = (self.is_running, self.facing);
        self.before = self.x;
        self.x = (self.x + steer * SPEED * TICK).limited(-RANGE, RANGE);
        if steer.abs() >= 1.0 {
            (self.is_running, self.facing) = (true, steer.signum());
        } else if steer.abs() < 0.05 {
            self.is_running = false;
        }
        self.is_running && was != (true, self.facing)
    }
}

/// Goes to meet one falling thing after another, and stops a little early or late for each.
pub struct Chaser {
    skill: Skill,
    nerves: Stream,
    reaction: Reaction<Vec<Point>>,
    /// The x of what it is after, and where it will in fact stop.
    aim: (f32, f32),
}

impl Chaser {
    pub fn new(skill: Skill, nerves: Stream) -> Self {
        Self { skill, nerves, reaction: Reaction::new(skill), aim: (0.0, 0.0) }
    }

    /// `wanted` fall at `speed`, lowest first. Each is done with once it is below `line`.
    pub fn chase(&mut self, wanted: Vec<Point>, speed: f32, line: f32, slider: &Slider) -> Input {
        let fallen_since = speed * TICK * self.reaction.ticks() as f32;
        let seen = self.reaction.notice(wanted).unwrap_or_default();
        let next = seen.iter().find(|at| at.y + fallen_since < line);
        if let Some(next) = next.filter(|next| next.x != self.aim.0) {
            let lateness = NOVICE_LATENESS * self.skill.aim_error * self.nerves.wobble();
            self.aim = (next.x, next.x + SPEED * lateness);
        }
        Input { steer: ((self.aim.1 - slider.x) / (SPEED * TICK)).limited(-1.0, 1.0), ..Input::default() }
    }
}
