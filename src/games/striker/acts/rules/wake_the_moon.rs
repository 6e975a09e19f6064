//! The moon sleepwalks to and fro over the lever. Two hits with three pucks wake it.

use super::timing::{Opening, Timed};
use super::{FULL_MERIT, SAFE_TICKS};
use crate::games::striker::rules::puck::Puck;
use crate::sim::Stream;
use crate::sim::act::{Act, End, Input, Level};

pub const PUCKS: u32 = 3;
pub const HITS: u32 = 2;
/// How far the moon goes to each side of the puck's path.
const ROAM: f32 = 135.0;
/// Ticks from one side to the other.
const CROSSINGS: [u32; 3] = [66, 48, 39];
const RADII: [f32; 3] = [44.0, 36.0, 30.0];
/// A puck that only clips the moon counts.
const GRAZE: f32 = 4.0;
const FORCE: f32 = 2.2;
/// How long a puck with that force takes to get there.
const FLIGHT_TICKS: u32 = 12;
const RELOAD_TICKS: u32 = 26;
const MISS_COST: u32 = 1000;

pub enum Event {
    Waggled,
    Launched,
    Bonked,
    Missed,
}

pub struct WakeTheMoon {
    pub radius: f32,
    /// The one in flight. The moon is at a height of 1.
    pub puck: Option<Puck>,
    pub hits: u32,
    pub misses: u32,
    ticks: u32,
    loaded_at: u32,
    crossing: u32,
    /// At the start, the ticks since the moon was overhead, and the side that it is making for.
    head_start: u32,
    side: f32,
    /// The sum of how far off centre the hits were.
    error: f32,
}

impl WakeTheMoon {
    /// From the puck's path, a fraction of a tick from now.
    pub fn moon_x(&self, ahead: f32) -> f32 {
        let moving = (self.ticks as f32 + ahead - SAFE_TICKS as f32).max(0.0);
        let crossings = (moving + self.head_start as f32) / self.crossing as f32;
        self.side * ROAM * (1.0 - 2.0 * ((crossings + 0.5) % 2.0 - 1.0).abs())
    }

    pub fn is_loaded(&self) -> bool {
        self.ticks >= self.loaded_at
    }

    fn arrive(&mut self) -> Event {
        let off = self.moon_x(0.0).abs();
        if off > self.radius + GRAZE {
            self.misses += 1;
            return Event::Missed;
        }
        self.hits += 1;
        self.error += off;
        Event::Bonked
    }
}

impl Act for WakeTheMoon {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let crossing = level.pick(CROSSINGS) + chance.below(6) as u32;
        Self {
            radius: level.pick(RADII),
            puck: None,
            hits: 0,
            misses: 0,
            ticks: 0,
            loaded_at: 0,
            crossing,
            head_start: (crossing as f32 * chance.between(0.15, 0.4)) as u32,
            side: *chance.pick(&[-1.0, 1.0]),
            error: 0.0,
        }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if input.is_pressed && self.is_loaded() && self.ticks >= SAFE_TICKS {
            self.puck = Some(Puck::launched(FORCE));
            self.loaded_at = self.ticks + RELOAD_TICKS;
            events.push(Event::Launched);
        } else if input.is_pressed {
            events.push(Event::Waggled);
        }
        self.ticks += 1;
        self.puck.iter_mut().for_each(Puck::tick);
        if self.puck.take_if(|puck| !puck.is_rising()).is_some() {
            events.push(self.arrive());
        }
    }

    fn end(&self) -> Option<End> {
        let merit = FULL_MERIT - MISS_COST * self.misses - self.error as u32;
        (self.hits == HITS)
            .then_some(End::Won { merit })
            .or((self.misses > PUCKS - HITS).then_some(End::Lost))
    }
}

impl Timed for WakeTheMoon {
    fn openings(&self) -> Vec<Opening> {
        let passes = (self.ticks.saturating_sub(SAFE_TICKS) + self.head_start) / self.crossing;
        let overhead = |pass: u32| SAFE_TICKS + pass * self.crossing - self.head_start;
        [1, 2].map(|more| Opening::at(overhead(passes + more) - FLIGHT_TICKS)).to_vec()
    }
}
