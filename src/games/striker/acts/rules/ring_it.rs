//! One strike, which rings the bell if the meter is in the gold.

use super::FULL_MERIT;
use super::gauge::Gauge;
use super::timing::{Opening, Timed};
use crate::games::striker::rules::Event;
use crate::games::striker::rules::puck::{self, Puck};
use crate::sim::Stream;
use crate::sim::act::{Act, End, Input, Level};

const STREAKS: [u32; 3] = [0, 1, 2];
/// The power at which the gold begins.
const GOLD_FROM: [f32; 3] = [0.75, 0.84, 0.9];
const RINGING_FORCE: f32 = 1.05;
/// How high the worst and the best of misses go.
const MISS_HEIGHTS: [f32; 2] = [0.08, 0.93];

pub struct RingIt {
    pub gauge: Gauge,
    pub gold_from: f32,
    /// There is none in flight before the strike.
    pub puck: Option<Puck>,
}

impl RingIt {
    fn force(&self) -> f32 {
        let share = self.gauge.meter.power() / self.gold_from;
        let [low, high] = MISS_HEIGHTS;
        if share >= 1.0 { RINGING_FORCE } else { (low + (high - low) * share).sqrt() }
    }
}

impl Act for RingIt {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let gauge = Gauge::new(level.pick(STREAKS), &mut chance);
        Self { gauge, gold_from: level.pick(GOLD_FROM), puck: None }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if let Some(puck) = &mut self.puck {
            let pegs = puck.pegs_below();
            puck.tick();
            events.extend((puck.pegs_below() > pegs).then_some(Event::Peg(puck.pegs_below())));
            events.extend((!puck.is_rising()).then_some(Event::Awarded(puck::points(puck.peak))));
        } else if input.is_pressed && self.gauge.swing().is_some() {
            self.puck = Some(Puck::launched(self.force()));
            events.push(Event::Hit);
        } else {
            events.extend(input.is_pressed.then_some(Event::Swung));
            events.extend(self.gauge.tick().map(Event::Notch));
        }
    }

    fn end(&self) -> Option<End> {
        let puck = self.puck.filter(|puck| !puck.is_rising())?;
        let merit = (FULL_MERIT as f32 * self.gauge.meter.power()) as u32;
        Some(if puck.peak < 1.0 { End::Lost } else { End::Won { merit } })
    }
}

impl Timed for RingIt {
    fn openings(&self) -> Vec<Opening> {
        if self.puck.is_none() { self.gauge.peaks() } else { Vec::new() }
    }
}
