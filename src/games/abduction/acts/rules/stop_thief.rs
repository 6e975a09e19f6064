//! A burglar dodges up and down the street. Keep the ray on him until it has him.

use crate::games::abduction::rules::WIDTH;
use crate::games::abduction::rules::saucer::{ACCELERATION, HATCH, Saucer, Steer};
use crate::games::abduction::rules::thing::Kind;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Limited, Reaction, Skill, Stream, TICK};

/// The act takes place in the middle of the game's street.
pub const MIDDLE: f32 = WIDTH / 2.0;
/// Neither of them goes further from it than this.
const RANGE: f32 = 115.0;
/// He turns only at these, so he always runs right through a ray that has not moved.
const TURNS: [f32; 4] = [MIDDLE - RANGE, MIDDLE - 60.0, MIDDLE + 60.0, MIDDLE + RANGE];
/// Units a second.
const PACES: [f32; 3] = [110.0, 126.0, 134.0];
const STARING_TICKS: u32 = 20;
/// The grip gains one for each tick on him, and loses one for each tick off.
pub const FULL_GRIP: u32 = 100;

pub enum Event {
    Gripped,
    Slipped,
    Tightened,
    Turned,
    Taken,
}

pub struct StopThief {
    pub saucer: Saucer,
    pub x: f32,
    /// Units a tick.
    pub step: f32,
    pub grip: u32,
    pub ticks: u32,
    goal: f32,
    pace: f32,
    chance: Stream,
}

impl StopThief {
    pub fn is_in_ray(&self) -> bool {
        (self.x - self.saucer.x).abs() < Kind::Person.reach()
    }

    /// Where the saucer would stop if it were let go.
    pub fn resting_x(&self) -> f32 {
        self.saucer.x + self.saucer.velocity * self.saucer.velocity.abs() / (2.0 * ACCELERATION)
    }

    fn fly(&mut self, steer: f32) {
        self.saucer.steer = match steer {
            ..-0.4 => Steer::Left,
            0.4.. => Steer::Right,
            _ => Steer::Still,
        };
        self.saucer.fly();
        if (self.saucer.x - MIDDLE).abs() > RANGE {
            self.saucer.x = self.saucer.x.limited(MIDDLE - RANGE, MIDDLE + RANGE);
            self.saucer.velocity = 0.0;
        }
    }

    fn run(&mut self, events: &mut Vec<Event>) {
        while (self.goal - self.x).abs() < self.pace {
            self.goal = *self.chance.pick(&TURNS);
        }
        let step = self.pace * (self.goal - self.x).signum();
        events.extend((step != self.step).then_some(Event::Turned));
        self.step = step;
        self.x += step;
    }
}

impl Act for StopThief {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let x = MIDDLE + RANGE * chance.pick(&[-1.0, 1.0]);
        let saucer = Saucer { ray: Some(HATCH), ..Saucer::at(MIDDLE) };
        Self { saucer, x, step: 0.0, grip: 0, ticks: 0, goal: x, pace: level.pick(PACES) * TICK, chance }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        let was_in_ray = self.is_in_ray();
        self.ticks += 1;
        self.fly(input.steer);
        if self.ticks > STARING_TICKS {
            self.run(events);
        }
        self.grip = if self.is_in_ray() { self.grip + 1 } else { self.grip.saturating_sub(1) };
        match (was_in_ray, self.is_in_ray()) {
            _ if self.grip == FULL_GRIP => events.push(Event::Taken),
            (false, true) => events.push(Event::Gripped),
            (true, false) => events.push(Event::Slipped),
            (true, true) if self.grip.is_multiple_of(FULL_GRIP / 10) => events.push(Event::Tightened),
            _ => {}
        }
    }

    fn end(&self) -> Option<End> {
        (self.grip == FULL_GRIP).then_some(End::Won { merit: u32::MAX - self.ticks })
    }
}

/// The standard deviation of a novice's aim, in units. It is drawn afresh twice a second.
const NOVICE_ERROR: f32 = 14.0;
const GLANCE_TICKS: u32 = 30;
const LEAD_TICKS: u32 = 6;

/// It expects him to keep running, so each of his turns throws it off.
pub struct Chaser {
    skill: Skill,
    chance: Stream,
    reaction: Reaction<[f32; 2]>,
    misjudgement: f32,
}

impl ActBot<StopThief> for Chaser {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { skill, chance, reaction: Reaction::new(skill), misjudgement: 0.0 }
    }

    fn input(&mut self, act: &StopThief) -> Input {
        if act.ticks.is_multiple_of(GLANCE_TICKS) {
            self.misjudgement = NOVICE_ERROR * self.skill.aim_error * self.chance.wobble();
        }
        let Some([x, step]) = self.reaction.notice([act.x, act.step]) else { return Input::default() };
        let ahead = x + step * (self.reaction.ticks() + LEAD_TICKS) as f32;
        let aim = ahead.limited(MIDDLE - RANGE, MIDDLE + RANGE) + self.misjudgement;
        Input { steer: act.saucer.steer_to(aim).sign(), ..Input::default() }
    }
}
