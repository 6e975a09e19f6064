//! Makes a smooth clock of the sound device's, which moves a whole buffer at a time.

use std::collections::VecDeque;

const READINGS_KEPT: usize = 16;
/// No buffer is this long, so a reading this far behind the others means that the device has stalled.
const STALL_SECONDS: f64 = 0.15;

#[derive(Default)]
pub struct SmoothClock {
    /// How far the device's clock was ahead of the frames' at each of the latest readings.
    leads: VecDeque<f64>,
}

impl SmoothClock {
    /// The device's time, from what it reads when the frames' clock reads `now`. A reading is never ahead of the
    /// truth, so the one with the greatest lead was the freshest.
    pub fn read(&mut self, reading: f64, now: f64) -> f64 {
        let lead = reading - now;
        self.leads.retain(|other| other - lead < STALL_SECONDS);
        if self.leads.len() == READINGS_KEPT {
            self.leads.pop_front();
        }
        self.leads.push_back(lead);
        now + self.leads.iter().copied().fold(lead, f64::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The worst error over ten minutes of frames, after the first second.
    fn worst_error(buffer: f64, truth: impl Fn(f64) -> f64) -> f64 {
        let mut clock = SmoothClock::default();
        let error = |frame: u32| {
            let now = f64::from(frame) / 60.0;
            clock.read((truth(now) / buffer).floor() * buffer, now) - truth(now)
        };
        (0..36_000).map(error).skip(60).fold(0.0, |worst, error| error.abs().max(worst))
    }

    #[test]
    fn it_is_close_to_a_device_with_any_buffer_that_runs_fast_or_slow() {
        for frames in [128.0, 480.0, 1024.0, 1920.0] {
            for pace in [0.9995, 1.0, 1.0005] {
                let error = worst_error(frames / 48_000.0, |now| 3.0 + now * pace);
                assert!(error < 0.006 + frames / 48e4, "{error} with {frames} frames at {pace}");
            }
        }
    }

    #[test]
    fn it_does_not_run_on_past_a_device_that_has_stalled() {
        let mut clock = SmoothClock::default();
        clock.read(5.0, 0.0);
        assert_eq!(clock.read(5.0, 2.0), 5.0);
    }
}
