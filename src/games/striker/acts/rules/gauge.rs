//! The game's meter, started after a wait that cannot be learnt.

use super::SAFE_TICKS;
use super::timing::Opening;
use crate::games::striker::rules::meter::Meter;
use crate::sim::Stream;

const MOST_EXTRA_WAIT: usize = 30;

pub struct Gauge {
    pub meter: Meter,
    pub ticks: u32,
    wait: u32,
}

impl Gauge {
    /// It is as fast as the game's is after `streak` bells in a row, or one more.
    pub fn new(streak: u32, chance: &mut Stream) -> Self {
        let meter = Meter::new(streak + chance.below(2) as u32);
        Self { meter, ticks: 0, wait: SAFE_TICKS + chance.below(MOST_EXTRA_WAIT) as u32 }
    }

    /// Gives the notch that it has just risen to, if any.
    pub fn tick(&mut self) -> Option<u32> {
        let was_running = self.swing().is_some();
        self.ticks += 1;
        if was_running { self.meter.tick() } else { None }
    }

    /// How many times it has been up and down, once it has started.
    pub fn swing(&self) -> Option<u32> {
        Some(self.ticks.checked_sub(self.wait)? / (2 * self.meter.rise_ticks))
    }

    /// When it is full, in this swing and the next.
    pub fn peaks(&self) -> Vec<Opening> {
        let peak = |swing: u32| Opening::at(self.wait + (2 * swing + 1) * self.meter.rise_ticks);
        self.swing().map(|swing| vec![peak(swing), peak(swing + 1)]).unwrap_or_default()
    }
}
