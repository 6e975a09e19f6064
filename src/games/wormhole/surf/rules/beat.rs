//! The course is measured in beats, and every ship takes the same whole number of ticks over each.

use crate::sim::TICK;

/// Units along the course in one beat, at any tempo.
pub const BEAT: f32 = 160.0;
pub const BAR_BEATS: u32 = 4;
/// A leg is a zone or a chase. It has one tune, at one tempo.
pub const LEG_BEATS: u32 = 64;

const SLOWEST_TICKS: u32 = 31;
const FASTEST_TICKS: u32 = 18;

pub fn ticks_per_beat(leg: u32) -> u32 {
    SLOWEST_TICKS.saturating_sub(2 * leg / 3).max(FASTEST_TICKS)
}

/// The tick at which the ship comes to a beat.
pub fn tick_of(beat: u32) -> u32 {
    let leg = beat / LEG_BEATS;
    LEG_BEATS * (0..leg).map(ticks_per_beat).sum::<u32>() + beat % LEG_BEATS * ticks_per_beat(leg)
}

pub fn leg_at(x: f32) -> u32 {
    (x / BEAT) as u32 / LEG_BEATS
}

/// How far the ship has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub beat: u32,
    /// Since that beat.
    ticks: u32,
}

impl Progress {
    #[cfg(test)]
    pub fn at(beat: u32) -> Self {
        Self { beat, ticks: 0 }
    }

    pub fn leg(self) -> u32 {
        self.beat / LEG_BEATS
    }

    pub fn x(self) -> f32 {
        (self.beat as f32 + self.ticks as f32 / ticks_per_beat(self.leg()) as f32) * BEAT
    }

    /// In units a second.
    pub fn speed(self) -> f32 {
        BEAT / (ticks_per_beat(self.leg()) as f32 * TICK)
    }

    /// Which of its leg's beats has come on this very tick, if any has.
    pub fn new_beat(self) -> Option<u32> {
        (self.ticks == 0).then_some(self.beat % LEG_BEATS)
    }

    pub fn advance(&mut self) {
        self.ticks += 1;
        if self.ticks == ticks_per_beat(self.leg()) {
            *self = Self { beat: self.beat + 1, ticks: 0 };
        }
    }
}
