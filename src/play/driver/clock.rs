//! Turns frames of any length into whole ticks.

use crate::sim::TICK;

#[derive(Default)]
pub struct Clock {
    /// The part of a tick that has passed but not been run.
    owed: f32,
}

impl Clock {
    /// The number of ticks that are due after `seconds` more.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        // A display at 60 Hz must get one tick a frame, not none and then two through rounding.
        const SLACK: f32 = 0.001;
        self.owed += seconds / TICK;
        let due = (self.owed + SLACK).floor();
        self.owed -= due;
        due as u32
    }

    pub fn blend(&self) -> f32 {
        self.owed.max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_3600_ticks_at_any_frame_rate() {
        for hertz in [24, 30, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..60 * hertz).map(|_| clock.advance(1.0 / hertz as f32)).sum();
            assert_eq!(ticks, 3600, "at {hertz} Hz");
        }
    }
}
