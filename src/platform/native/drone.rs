//! A tone that glides, from a mixer that can only change volumes, and only between blocks.
//!
//! A bank of loops plays all the time, each one block long and a whole number of cycles. All cross
//! zero wherever a volume can change, so moving the volume from one to another never clicks.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use quad_snd::{AudioContext, PlaySoundParams, Sound};

const BLOCK_FRAMES: usize = 4096;
const HERTZ_PER_CYCLE: f32 = 44_100.0 / BLOCK_FRAMES as f32;
/// 75 to 258 Hz.
const CYCLES: RangeInclusive<usize> = 7..=24;

pub struct Drone {
    harmonics: &'static [f32],
    encode: fn(&[f32]) -> Vec<u8>,
    bank: Vec<Sound>,
    /// The one loop that can be heard.
    sounding: Option<usize>,
}

impl Drone {
    /// `encode` makes a sound file of frames.
    pub fn new(harmonics: &'static [f32], encode: fn(&[f32]) -> Vec<u8>) -> Self {
        Self { harmonics, encode, bank: Vec::new(), sounding: None }
    }

    /// Sounds at this pitch and gain, or falls silent.
    pub fn hold(&mut self, device: &AudioContext, tone: Option<(f32, f32)>) {
        if self.bank.is_empty() && tone.is_some() {
            self.bank = CYCLES
                .map(|cycles| Sound::load(device, &(self.encode)(&block(self.harmonics, cycles))))
                .collect();
            for sound in &self.bank {
                sound.play(device, PlaySoundParams { looped: true, volume: 0.0 });
            }
        }
        let wanted = tone.map(|(hertz, gain)| (nearest_cycles(hertz) - CYCLES.start(), gain));
        if let Some((index, gain)) = wanted {
            self.bank[index].set_volume(device, gain);
        }
        let before = std::mem::replace(&mut self.sounding, wanted.map(|(index, _)| index));
        if let Some(index) = before.filter(|_| before != self.sounding) {
            self.bank[index].set_volume(device, 0.0);
        }
    }
}

fn nearest_cycles(hertz: f32) -> usize {
    ((hertz / HERTZ_PER_CYCLE).round() as usize).clamp(*CYCLES.start(), *CYCLES.end())
}

fn block(harmonics: &[f32], cycles: usize) -> Vec<f32> {
    let frame = |frame: usize| {
        let turns = |multiple: usize| (multiple * cycles * frame % BLOCK_FRAMES) as f32 / BLOCK_FRAMES as f32;
        harmonics.iter().zip(1..).map(|(level, multiple)| level * (TAU * turns(multiple)).sin()).sum()
    };
    (0..BLOCK_FRAMES).map(frame).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pitch_has_a_loop_within_six_hertz_that_can_follow_any_other_without_a_click() {
        for hertz in 80..=260 {
            let frames = block(&[0.6, 0.3], nearest_cycles(hertz as f32));
            let rises = frames.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
            assert!((rises as f32 * HERTZ_PER_CYCLE - hertz as f32).abs() < 6.0, "{hertz}");
            assert!(frames[0] == 0.0 && (frames[1] + frames[BLOCK_FRAMES - 1]).abs() < 1e-4);
        }
    }
}
