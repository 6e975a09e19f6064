//! How much of each frame the game lives through.

use crate::sim::{Limited, TICK};

/// A longer frame is a stall, and the game waits for the player rather than leaping ahead.
const LONGEST_FRAME: f32 = 0.25;
/// What a hitch among quick frames is cut to: more would pass before the player could answer.
const LONGEST_HITCH: f32 = 4.0 * TICK;
/// A frame is a hitch if it is this many times as long as is usual.
const UNUSUAL: f32 = 1.5;

#[derive(Default)]
pub struct Pace {
    /// The lengths of the last few frames, newest last.
    recent: [f32; 5],
}

impl Pace {
    /// A device that is always slow gets its long frames whole, so that it plays at the same speed.
    pub fn allow(&mut self, seconds: f32) -> f32 {
        let allowed = (UNUSUAL * self.median()).limited(LONGEST_HITCH, LONGEST_FRAME);
        // A frame that only answers a click says nothing of the device.
        if seconds > 0.001 {
            self.recent.rotate_left(1);
            self.recent[self.recent.len() - 1] = seconds;
        }
        seconds.limited(0.0, allowed)
    }

    fn median(&self) -> f32 {
        let is_reached_by_most = |length: &f32| {
            self.recent.iter().filter(|other| *other >= length).count() > self.recent.len() / 2
        };
        self.recent.into_iter().filter(is_reached_by_most).fold(0.0, f32::max)
    }
}

/// The length of a frame by the music that has been heard during it, unless the two clocks have parted.
/// Music does not wait for a hitch, so the game catches up with it.
pub fn keep_up(heard: f32, seconds: f32) -> Option<f32> {
    const LONGEST_CATCH_UP: f32 = 0.5;
    const MOST_DIFFERENCE: f32 = 0.06;
    (seconds <= LONGEST_CATCH_UP && (heard - seconds).abs() < MOST_DIFFERENCE).then_some(heard.max(0.0))
}
