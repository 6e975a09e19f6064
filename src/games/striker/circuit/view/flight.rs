//! Where the puck and the camera are shown. They trail after the rules, and act out how each climb ends.

use crate::games::striker::circuit::rules::Event;
use crate::games::striker::circuit::rules::bout::Bout;
use crate::games::striker::circuit::rules::phrase::RUNGS;
use crate::gfx::ease;

pub const LONG_AGO: f32 = 1000.0;
/// How long the puck stays at a bell that it has rung, and at the moon.
const RINGING_SECONDS: f32 = 0.55;
pub const MOON_SECONDS: f32 = 3.0;
/// How far above its resting place a bell is, in rungs.
const TO_THE_BELL: f32 = 0.12;
/// Rungs a second, each second.
const GRAVITY: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
pub enum PuckState {
    Climbing,
    /// It has rung the bell of this rung.
    Banked(usize),
    Fallen,
}

/// Heights are in rungs, and each `since_` is in seconds.
pub struct Flight {
    pub puck: f32,
    pub camera: f32,
    pub state: PuckState,
    /// What the climb came to, or lost.
    pub height: u32,
    pub since_end: f32,
    pub since_lift: f32,
    goal: f32,
}

impl Flight {
    pub fn new(bout: &Bout) -> Self {
        let goal = altitude(bout);
        Self {
            puck: goal,
            camera: goal,
            state: PuckState::Climbing,
            height: 0,
            since_end: LONG_AGO,
            since_lift: LONG_AGO,
            goal,
        }
    }

    pub fn react(&mut self, event: Event, bout: &Bout) {
        match event {
            Event::Met { lift, .. } => {
                self.since_lift = 0.0;
                if lift > 0 {
                    self.state = PuckState::Climbing;
                }
            }
            Event::Banked(climb) => self.end(PuckState::Banked(climb.rungs), climb.height),
            Event::Fell(climb) => self.end(PuckState::Fallen, climb.height),
            _ => {}
        }
        self.goal = altitude(bout);
    }

    fn end(&mut self, state: PuckState, height: u32) {
        self.state = state;
        self.height = height;
        self.since_end = 0.0;
    }

    /// Seconds since the moon was rung, while that is being shown.
    pub fn at_the_moon(&self) -> Option<f32> {
        (self.state == PuckState::Banked(RUNGS) && self.since_end < MOON_SECONDS).then_some(self.since_end)
    }

    pub fn animate(&mut self, seconds: f32) {
        self.since_end += seconds;
        self.since_lift += seconds;
        let stay = match self.state {
            PuckState::Banked(RUNGS) => MOON_SECONDS,
            PuckState::Banked(_) => RINGING_SECONDS,
            _ => 0.15,
        };
        match self.state {
            PuckState::Climbing => ease::chase(&mut self.puck, self.goal, 0.2, seconds),
            _ if self.since_end > stay => {
                self.puck = (self.puck - GRAVITY * (self.since_end - stay) * seconds).max(0.0)
            }
            PuckState::Banked(rung) => ease::chase(&mut self.puck, rung as f32 + TO_THE_BELL, 0.08, seconds),
            PuckState::Fallen => {}
        }
        let lag = if self.camera > self.puck { 0.15 } else { 0.6 };
        ease::chase(&mut self.camera, self.puck, lag, seconds);
    }
}

/// Each phrase takes the puck to the next bell: by its lifts, and at its end the rest of the way.
fn altitude(bout: &Bout) -> f32 {
    let under_way = bout.phrase.as_ref().filter(|phrase| phrase.rung == Some(bout.climb.rungs));
    bout.climb.rungs as f32 + under_way.map_or(0.0, |phrase| phrase.lifted as f32 / phrase.worth as f32)
}
