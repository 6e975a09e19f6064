//! When each beat of a tune falls.

use crate::sim::TICKS_PER_SECOND;

/// A time within a bout, in quarters of a tick. A whole tick is too coarse to judge a strike by.
pub type Moment = i32;
pub const MOMENTS_PER_TICK: Moment = 4;
pub const SECOND: Moment = MOMENTS_PER_TICK * TICKS_PER_SECOND as Moment;

/// Beats are counted from 0, and need not be whole.
#[derive(Clone, Debug)]
pub struct Metre {
    pub per_bar: u32,
    /// That of each beat, and last of the tune's end.
    pub times: Vec<Moment>,
}

impl Metre {
    /// `tempos` are as a rival has them, with `faster` beats a minute added to each.
    pub fn new(tempos: &[u32], faster: u32, per_bar: u32, bars: u32) -> Self {
        let beats = per_bar * bars;
        let mut times = vec![0];
        let mut seconds = 0.0;
        for beat in 0..beats {
            let place = (beat * (tempos.len() as u32 - 1)) as f32 / beats as f32;
            let from = tempos[place as usize] as f32;
            let to = tempos.get(place as usize + 1).map_or(from, |tempo| *tempo as f32);
            seconds += 60.0 / (from + (to - from) * place.fract() + faster as f32);
            times.push((seconds * SECOND as f32).round() as Moment);
        }
        Self { per_bar, times }
    }

    pub fn bars(&self) -> u32 {
        (self.times.len() as u32 - 1) / self.per_bar
    }

    pub fn start_of(&self, bar: u32) -> f32 {
        (bar * self.per_bar) as f32
    }

    pub fn end(&self) -> Moment {
        self.times[self.times.len() - 1]
    }

    pub fn time(&self, beat: f32) -> Moment {
        let whole = (beat as usize).min(self.times.len() - 2);
        let length = self.times[whole + 1] - self.times[whole];
        self.times[whole] + ((beat - whole as f32) * length as f32).round() as Moment
    }

    /// Outside the tune, the beat goes on at the pace of its nearer end.
    pub fn beat(&self, time: f32) -> f32 {
        let passed = self.times.partition_point(|other| *other as f32 <= time);
        let whole = passed.saturating_sub(1).min(self.times.len() - 2);
        let length = self.times[whole + 1] - self.times[whole];
        whole as f32 + (time - self.times[whole] as f32) / length as f32
    }
}
