//! Park it: a wave pulls the ship down. Thrust against it, and meet the pad slowly.

use super::pilot::Flown;
use super::won_with;
use crate::games::wormhole::rules::physics;
use crate::sim::act::{Act, End, Input, Level};
use crate::sim::{Limited, Stream, TICK};

/// The fastest that it may land, in units a second.
const SAFE_SPEED: [f32; 3] = [95.0, 58.0, 40.0];
/// Beside the game's pull. The seed makes it up to a tenth weaker or stronger.
const PULL: [f32; 3] = [0.5, 0.6, 0.7];
/// Units a second, each second, for a pull of 1.
const THRUST: f32 = 680.0;
/// It starts between these heights, and can go no higher than the second.
const START: [f32; 2] = [155.0, 200.0];
/// How far towards the wave the pad counts as being, for its pull.
const PAD_LEAN: f32 = 0.35;
/// The pull builds up this many times as fast as in the game.
const HASTE: u32 = 4;
/// Between the puffs of a long burn.
const PUFF_TICKS: u32 = 7;

pub enum Event {
    Puffed,
    Parked,
    Crashed,
}

#[derive(Clone)]
pub struct ParkIt {
    /// Above the pad, now and a tick ago.
    pub height: f32,
    pub height_before: f32,
    /// Downwards, in units a second.
    pub speed: f32,
    pub safe_speed: f32,
    /// Ticks in a row of thrust.
    pub burn: u32,
    strength: f32,
    ticks: u32,
}

impl ParkIt {
    pub fn has_crashed(&self) -> bool {
        self.height == 0.0 && self.speed > self.safe_speed
    }
}

impl Act for ParkIt {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let height = chance.between(START[0], START[1]);
        let strength = level.pick(PULL) * chance.between(0.9, 1.1);
        let safe_speed = level.pick(SAFE_SPEED);
        Self { height, height_before: height, speed: 0.0, safe_speed, burn: 0, strength, ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        let lean = PAD_LEAN * (1.0 - self.height / START[1]);
        self.speed += physics::pull(lean, self.strength, HASTE * self.ticks) * TICK;
        // A tap too short to be held still gives a tick of thrust.
        self.burn = if input.is_held || input.is_pressed { self.burn + 1 } else { 0 };
        if self.burn > 0 {
            self.speed -= THRUST * self.strength * TICK;
        }
        if self.burn % PUFF_TICKS == 1 {
            events.push(Event::Puffed);
        }
        self.height_before = self.height;
        self.height = (self.height - self.speed * TICK).limited(0.0, START[1]);
        if self.height == START[1] {
            self.speed = self.speed.max(0.0);
        } else if self.height == 0.0 {
            events.push(if self.has_crashed() { Event::Crashed } else { Event::Parked });
        }
    }

    fn end(&self) -> Option<End> {
        (self.height == 0.0).then(|| if self.has_crashed() { End::Lost } else { won_with(self.speed) })
    }
}

impl Flown for ParkIt {
    fn choose(&self, misjudgement: f32) -> Input {
        // The lower, the slower, down to the middle of the dial's safe part.
        let wanted = 0.5 * self.safe_speed + 0.9 * self.height;
        Input { is_held: self.speed + misjudgement > wanted, ..Input::default() }
    }
}
