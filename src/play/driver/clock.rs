//! Turns frames of any length into whole ticks.

use crate::sim::TICK;

/// A note that was met early just before an interruption may be struck again this many ticks after the run-up.
const ECHO_TICKS: f32 = 16.0;

#[derive(Default)]
pub struct Clock {
    /// The part of a tick that has passed but not been run.
    owed: f32,
    /// The ticks that are being shown again, before any more are run.
    run_up: f32,
    /// The ticks until the run-up and its echo are over.
    echo: f32,
}

impl Clock {
    /// The number of ticks that are due after `seconds` more.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        // A display at 60 Hz must get one tick a frame, not none and then two through rounding.
        const SLACK: f32 = 0.001;
        let repeated = self.run_up.min(seconds / TICK);
        self.run_up -= repeated;
        self.echo = (self.echo - seconds / TICK).max(0.0);
        self.owed += seconds / TICK - repeated;
        let due = (self.owed + SLACK).floor();
        self.owed -= due;
        due as u32
    }

    pub fn blend(&self) -> f32 {
        self.owed.max(0.0) - self.run_up
    }

    pub fn run_up(&mut self, seconds: f32) {
        self.run_up = seconds / TICK;
        self.echo = if seconds > 0.0 { self.run_up + ECHO_TICKS } else { 0.0 };
    }

    pub fn is_near_run_up(&self) -> bool {
        self.echo > 0.0
    }

    pub fn is_running_up(&self) -> bool {
        self.run_up > 0.0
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

    #[test]
    fn a_run_up_shows_earlier_times_and_runs_no_tick_twice() {
        let mut clock = Clock::default();
        clock.run_up(1.0);
        assert_eq!((clock.advance(0.75), clock.blend().round()), (0, -15.0));
        assert_eq!((clock.advance(0.75), clock.blend().round()), (30, 0.0));
    }
}
