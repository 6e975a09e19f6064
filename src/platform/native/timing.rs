//! Sounds at set times, as nearly as quad-snd's mixer allows. It has no clock, and starts a sound only between blocks.

use std::sync::LazyLock;
use std::time::Instant;

use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};

use crate::platform::SoundClock;

const RATE: f64 = 44_100.0;
const BLOCK_SECONDS: f64 = 4096.0 / RATE;
/// A sound waits half a block on average, so it is started that much early.
pub const SOUND_NOTICE: f64 = BLOCK_SECONDS / 2.0;

/// Of the 16-bit stereo files that the synthesiser makes.
const HEADER_BYTES: usize = 44;
const FRAME_BYTES: usize = 4;

/// The system's clock stands in for the device's. The device holds one block.
pub fn clock() -> SoundClock {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    SoundClock { time: STARTED.elapsed().as_secs_f64(), latency: BLOCK_SECONDS }
}

/// Call it [`SOUND_NOTICE`] before the sound is due.
pub fn play_at(sound: &Sound, device: &AudioContext, _time: f64, volume: f32) -> Playback {
    sound.play(device, PlaySoundParams { looped: false, volume })
}

/// A long sound that can be started part of the way through.
pub struct Tape {
    wav: Vec<u8>,
    /// From where it was last wound to.
    rest: Option<Sound>,
}

impl Tape {
    /// Time enough to wind it, which loads all the rest anew.
    pub const WINDING_SECONDS: f64 = 0.4;

    pub fn new(wav: Vec<u8>) -> Self {
        Self { wav, rest: None }
    }

    pub fn wind(&mut self, device: &AudioContext, seconds: f64) {
        if let Some(old) = self.rest.replace(Sound::load(device, &wav_from(&self.wav, seconds))) {
            old.delete(device);
        }
    }

    pub fn play_at(&self, device: &AudioContext, time: f64, volume: f32) {
        if let Some(rest) = &self.rest {
            play_at(rest, device, time, volume);
        }
    }

    pub fn set_volume(&self, device: &AudioContext, volume: f32) {
        if let Some(rest) = &self.rest {
            rest.set_volume(device, volume);
        }
    }

    pub fn stop(&self, device: &AudioContext) {
        if let Some(rest) = &self.rest {
            rest.stop(device);
        }
    }

    pub fn delete(self, device: &AudioContext) {
        if let Some(rest) = self.rest {
            rest.delete(device);
        }
    }
}

/// The file without its first `seconds`.
fn wav_from(wav: &[u8], seconds: f64) -> Vec<u8> {
    let (header, frames) = wav.split_at(HEADER_BYTES);
    let rest = frames.get((seconds * RATE) as usize * FRAME_BYTES..).unwrap_or_default();
    let mut shorter = [header, rest].concat();
    shorter[4..8].copy_from_slice(&((HEADER_BYTES - 8 + rest.len()) as u32).to_le_bytes());
    shorter[HEADER_BYTES - 4..HEADER_BYTES].copy_from_slice(&(rest.len() as u32).to_le_bytes());
    shorter
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tape_wound_on_is_a_whole_file_of_what_is_left() {
        let frames: Vec<u8> = (0..88_200_u32).flat_map(u32::to_le_bytes).collect();
        let wav = [&[0; HEADER_BYTES], &frames[..]].concat();
        let words = |seconds| -> Vec<u32> {
            wav_from(&wav, seconds).as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        };
        let rest = words(1.5);
        assert_eq!((rest[1], rest[10], rest[11], rest.len()), (36 + 88_200, 88_200, 66_150, 11 + 22_050));
        assert_eq!(words(9.0).len(), 11);
    }
}
