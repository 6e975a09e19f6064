//! One strike for each swing of the meter. The puck stays where each leaves it, and the first to the bell is best.
//!
//! No strike disturbs the meter, so every lane keeps the same beat and it can be heard.

use super::FULL_MERIT;
use super::gauge::Gauge;
use super::timing::{Opening, Timed};
use crate::games::striker::rules::puck::Puck;
use crate::sim::Stream;
use crate::sim::act::{Act, End, Input, Level};

const STREAKS: [u32; 3] = [4, 5, 6];
/// The tower's height, in perfect strikes.
const STRIKES: [f32; 3] = [3.5, 4.2, 4.8];
/// Among those who ring in the same tick, the hardest ring has up to this much more merit.
const TIE_BREAK: u32 = 1000;

pub enum Event {
    Notch(u32),
    Waggled,
    Hit {
        power: f32,
    },
    /// The puck came to rest short of the bell.
    Caught,
    Rang,
}

pub struct TowerRace {
    pub gauge: Gauge,
    /// Where the puck last came to rest. The bell is at 1.
    ledge: f32,
    /// Its flight from there.
    puck: Puck,
    /// How far that flight would go, were there no bell.
    lift: f32,
    best_lift: f32,
    struck_in: Option<u32>,
}

impl TowerRace {
    pub fn height(&self) -> f32 {
        (self.ledge + self.puck.peak).min(1.0)
    }

    /// Whether this swing's strike has been made.
    pub fn is_spent(&self) -> bool {
        self.struck_in.is_some() && self.struck_in == self.gauge.swing()
    }

    fn strike(&mut self) -> Event {
        if self.is_spent() || self.gauge.swing().is_none() {
            return Event::Waggled;
        }
        let power = self.gauge.meter.power();
        self.struck_in = self.gauge.swing();
        self.ledge = self.height();
        // Cubed, so that only a strike near the top is worth much.
        self.lift = self.best_lift * power * power * power;
        self.puck = Puck::launched(self.lift.sqrt());
        Event::Hit { power }
    }
}

impl Act for TowerRace {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        Self {
            gauge: Gauge::new(level.pick(STREAKS), &mut chance),
            ledge: 0.0,
            puck: Puck::default(),
            lift: 0.0,
            best_lift: 1.0 / level.pick(STRIKES),
            struck_in: None,
        }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        events.extend(input.is_pressed.then(|| self.strike()));
        events.extend(self.gauge.tick().map(Event::Notch));
        if self.puck.is_rising() {
            self.puck.tick();
            if self.height() == 1.0 {
                events.push(Event::Rang);
            } else if !self.puck.is_rising() {
                events.push(Event::Caught);
            }
        }
    }

    fn end(&self) -> Option<End> {
        let spare = (TIE_BREAK as f32 * (self.ledge + self.lift - 1.0)) as u32;
        let merit = TIE_BREAK * FULL_MERIT.saturating_sub(self.gauge.ticks) + spare;
        (self.height() == 1.0).then_some(End::Won { merit })
    }
}

impl Timed for TowerRace {
    fn openings(&self) -> Vec<Opening> {
        self.gauge.peaks()
    }
}
