//! Apple grab: snap a net shut on each apple that falls through it, and on no carrot.

use super::{Quota, falling, has_just_passed, is_fooled};
use crate::games::apples::bot::NOVICE_LATENESS;
use crate::games::apples::rules::object::{Drawn, Kind, Object};
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream, TICK, point};

/// The height of the hoop's middle, and how far from that an apple can be grabbed.
pub const HOOP: f32 = 62.0;
pub const REACH: f32 = 34.0;
/// Above this, things are hidden behind the score.
pub const CHUTE_TOP: f32 = -165.0;
/// The game's things are this size here, which gives an apple that reach.
const DRAWN: Drawn = Drawn { blend: 1.0, stretch: 1.0, size: 0.68 };
/// The net takes this long to open again, so drumming on it does not pay.
pub const SHUT_TICKS: u32 = 18;
/// For an apple at the very edge of the hoop, and in its very middle.
const POINTS: [f32; 2] = [10.0, 100.0];

pub enum Event {
    /// With its points.
    Grabbed(u32),
    Fooled,
    Empty,
    Missed,
}

pub struct AppleGrab {
    /// Lowest first.
    pub things: Vec<Object>,
    /// The ticks until the net is open.
    pub shut: u32,
    pub points: u32,
    pub quota: Quota,
}

impl AppleGrab {
    fn grab(&mut self) -> Event {
        self.shut = SHUT_TICKS;
        let in_hoop = |(index, thing): (usize, &Object)| Some((index, thing.touched_at(0.0, HOOP, DRAWN)?));
        let Some((index, off)) = self.things.iter().enumerate().find_map(in_hoop) else {
            return Event::Empty;
        };
        if !self.things.remove(index).kind.is_apple() {
            self.quota.is_spoilt = true;
            return Event::Fooled;
        }
        let points = (POINTS[1] - (POINTS[1] - POINTS[0]) * off).round() as u32;
        self.points += points;
        self.quota.get();
        Event::Grabbed(points)
    }
}

impl Act for AppleGrab {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let quota = Quota::new(level.pick([3, 4, 5]), 1);
        let speed = level.pick([160.0, 235.0, 310.0]);
        let mut kinds = vec![Kind::RedApple; quota.to_come];
        kinds.extend(vec![Kind::Carrot; level.pick([3, 4, 5])]);
        // An apple comes first, and a carrot soon enough that nobody wins without leaving one.
        kinds.swap(1 + chance.below(2), quota.to_come);
        chance.shuffle(&mut kinds[3..]);
        let mut y = level.pick([-40.0, -80.0, -110.0]);
        let drop = |(id, kind)| {
            let at = point(0.0, y);
            y -= level.pick([120.0, 150.0, 170.0]) * chance.between(0.85, 1.2);
            falling(id, kind, at, speed)
        };
        Self { things: kinds.into_iter().enumerate().map(drop).collect(), shut: 0, points: 0, quota }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.shut = self.shut.saturating_sub(1);
        if input.is_pressed && self.shut == 0 {
            events.push(self.grab());
        }
        for thing in &mut self.things {
            thing.advance();
            if thing.kind.is_apple() && has_just_passed(thing, HOOP + REACH) {
                self.quota.miss();
                events.push(Event::Missed);
            }
        }
    }

    fn end(&self) -> Option<End> {
        self.quota.end(self.points)
    }
}

/// Times each grab from when it first sees the thing fall.
pub struct Grabber {
    skill: Skill,
    nerves: Stream,
    reaction: Reaction<Vec<Object>>,
    /// How many things it has made up its mind about.
    judged: u8,
    /// The ticks until each grab that it means to make.
    grabs: Vec<i32>,
}

impl ActBot<AppleGrab> for Grabber {
    fn new(skill: Skill, nerves: Stream) -> Self {
        Self { skill, nerves, reaction: Reaction::new(skill), judged: 0, grabs: Vec::new() }
    }

    fn input(&mut self, act: &AppleGrab) -> Input {
        let shown = act.things.iter().filter(|thing| thing.y > CHUTE_TOP).copied().collect();
        let seen = self.reaction.notice(shown).unwrap_or_default();
        if let Some(thing) = seen.iter().find(|thing| thing.id == self.judged) {
            self.judged += 1;
            if thing.kind.is_apple() || is_fooled(self.skill, &mut self.nerves) {
                let lateness = NOVICE_LATENESS * self.skill.aim_error * self.nerves.wobble();
                let seconds = (HOOP - thing.y) / thing.speed + lateness;
                self.grabs.push((seconds / TICK).round() as i32 - self.reaction.ticks() as i32);
            }
        }
        let is_pressed = self.grabs.extract_if(.., |ticks| *ticks <= 0).count() > 0;
        self.grabs.iter_mut().for_each(|ticks| *ticks -= 1);
        Input { is_pressed, ..Input::default() }
    }
}
