//! Lift-off: a steady countdown falls silent, and the one press must come at zero.

use super::won_with;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream, TICK};

pub const FIRST_COUNT: u32 = 5;
/// The lowest number that is called.
const LAST_CALL: [u32; 3] = [2, 3, 3];
/// In seconds, either side of zero.
const LEEWAY: [f32; 3] = [0.22, 0.16, 0.11];
/// The ticks from one number to the next are between these.
const BEAT_TICKS: [u32; 2] = [32, 48];
/// Before the first number, a press does no harm.
const WAIT_TICKS: u32 = 40;
/// It waits this many seconds past zero, so that a late player sees how late they were.
const PATIENCE: f32 = 0.55;

#[derive(Clone, Copy, PartialEq)]
pub enum Launch {
    Early,
    OnTime,
    Late,
}

pub enum Event {
    Fidgeted,
    Called,
    Launched(Launch),
}

pub struct LiftOff {
    /// The latest number to have been called.
    pub called: Option<u32>,
    pub last_call: u32,
    pub launch: Option<Launch>,
    leeway: f32,
    beat_ticks: u32,
    ticks: u32,
}

impl LiftOff {
    /// Where the count has got to, whether or not it is heard. It is negative after zero.
    pub fn count(&self) -> f32 {
        FIRST_COUNT as f32 - (self.ticks as f32 - WAIT_TICKS as f32) / self.beat_ticks as f32
    }

    fn seconds_late(&self) -> f32 {
        -self.count() * self.beat_ticks as f32 * TICK
    }

    fn call(&mut self, events: &mut Vec<Event>) {
        let next = self.called.map_or(FIRST_COUNT, |number| number - 1);
        if next >= self.last_call && self.count() <= next as f32 {
            self.called = Some(next);
            events.push(Event::Called);
        }
    }
}

impl Act for LiftOff {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let [quickest, slowest] = BEAT_TICKS;
        Self {
            called: None,
            last_call: level.pick(LAST_CALL),
            launch: None,
            leeway: level.pick(LEEWAY),
            beat_ticks: quickest + chance.below((slowest - quickest) as usize) as u32,
            ticks: 0,
        }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        self.call(events);
        let late = self.seconds_late();
        if input.is_pressed && self.called.is_none() {
            events.push(Event::Fidgeted);
        } else if input.is_pressed || late > PATIENCE {
            let miss = if late < 0.0 { Launch::Early } else { Launch::Late };
            let launch = if late.abs() <= self.leeway { Launch::OnTime } else { miss };
            self.launch = Some(launch);
            events.push(Event::Launched(launch));
        }
    }

    fn end(&self) -> Option<End> {
        Some(if self.launch? == Launch::OnTime { won_with(self.seconds_late().abs()) } else { End::Lost })
    }
}

/// It takes the beat from the numbers that it hears, and drifts a little with each that it counts alone.
pub struct Counter {
    reaction: Reaction<Option<u32>>,
    /// Each number, with the tick of its call.
    heard: Vec<(u32, u32)>,
    /// In ticks, for one beat.
    drift: f32,
    ticks: u32,
}

impl ActBot<LiftOff> for Counter {
    fn new(skill: Skill, mut chance: Stream) -> Self {
        /// The standard deviation of a novice's beat, in seconds.
        const NOVICE_DRIFT: f32 = 0.11;
        let drift = NOVICE_DRIFT / TICK * skill.aim_error * chance.wobble();
        Self { reaction: Reaction::new(skill), heard: Vec::new(), drift, ticks: 0 }
    }

    fn input(&mut self, act: &LiftOff) -> Input {
        if let Some(Some(number)) = self.reaction.notice(act.called)
            && self.heard.last().is_none_or(|(last, _)| *last != number)
        {
            self.heard.push((number, self.ticks - self.reaction.ticks()));
        }
        self.ticks += 1;
        let [.., (_, before), (number, latest)] = self.heard[..] else {
            return Input::default();
        };
        let zero = (latest + number * (latest - before)) as f32 + self.drift * (number as f32).sqrt();
        Input { is_pressed: self.ticks as f32 >= zero, ..Input::default() }
    }
}
