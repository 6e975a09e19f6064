//! The synthesiser's voice: a few sines and some filtered noise under one envelope.
//!
//! Adding sines, and leaving out those too high to be pleasant, makes every wave band-limited.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::json;
use crate::sim::Limited;

/// Frames a second. quad-snd resamples any other rate badly.
pub const RATE: f32 = 44_100.0;
/// Frames between updates of pitch and loudness.
pub const BLOCK: usize = 64;

const HIGHEST_PARTIAL_HERTZ: f32 = 11_000.0;
/// A partial that has died away to this is no longer worked out.
const INAUDIBLE: f32 = 0.001;
const SINE_BITS: u32 = 12;

static SINE: LazyLock<[f32; 1 << SINE_BITS]> =
    LazyLock::new(|| std::array::from_fn(|step| (TAU * step as f32 / (1 << SINE_BITS) as f32).sin()));

static INSTRUMENTS: LazyLock<Vec<Instrument>> =
    LazyLock::new(|| json::built_in(include_str!(concat!(env!("OUT_DIR"), "/music/instruments.json"))));

/// Times are in seconds.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    name: String,
    attack: f32,
    /// How long the sound takes to fall to about a third. Zero holds it level.
    ring: f32,
    pub release: f32,
    partials: Vec<Partial>,
    /// The level of the noise, which is filtered to an octave either side of the note.
    noise: f32,
    vibrato_hertz: f32,
    vibrato_semitones: f32,
    /// The note starts this far off pitch and slides home.
    bend_semitones: f32,
    bend_time: f32,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Partial {
    /// Its frequency, as a multiple of the note's.
    ratio: f32,
    level: f32,
    /// A decay of its own, on top of the instrument's.
    ring: f32,
}

impl Instrument {
    pub fn named(name: &str) -> Option<&'static Self> {
        INSTRUMENTS.iter().find(|instrument| instrument.name == name)
    }

    /// Loudness at `time` into a note that is held for `held`.
    fn envelope(&self, time: f32, held: f32) -> f32 {
        let rise = (time / self.attack).limited(0.0, 1.0);
        let fall = (1.0 - (time - held) / self.release).limited(0.0, 1.0);
        rise * fall * fall * decay(time, self.ring)
    }

    fn semitones_off(&self, time: f32) -> f32 {
        let vibrato = self.vibrato_semitones * sine(time * self.vibrato_hertz);
        vibrato + self.bend_semitones * decay(time, self.bend_time)
    }
}

fn decay(time: f32, ring: f32) -> f32 {
    if ring > 0.0 { (-time / ring).exp() } else { 1.0 }
}

fn sine(turns: f32) -> f32 {
    SINE[(turns * SINE.len() as f32) as usize % SINE.len()]
}

/// One note while it sounds.
pub struct Voice {
    instrument: &'static Instrument,
    hertz: f32,
    held: f32,
    blocks: u32,
    /// Each partial's phase, where a whole turn wraps around, and its level after the last block.
    oscillators: Vec<(u32, f32)>,
    noise: Noise,
}

impl Voice {
    pub fn new(instrument: &'static Instrument, midi_note: f32, held: f32) -> Self {
        let hertz = 440.0 * ((midi_note - 69.0) / 12.0).exp2();
        let oscillators = vec![(0, 0.0); instrument.partials.len()];
        Self { instrument, hertz, held, blocks: 0, oscillators, noise: Noise::default() }
    }

    fn time(&self) -> f32 {
        (self.blocks as usize * BLOCK) as f32 / RATE
    }

    pub fn is_finished(&self) -> bool {
        self.time() >= self.held + self.instrument.release
    }

    /// The next block. Levels ramp across it, so that nothing clicks.
    pub fn render(&mut self) -> [f32; BLOCK] {
        self.blocks += 1;
        let instrument = self.instrument;
        let time = self.time();
        let loudness = instrument.envelope(time, self.held);
        let hertz = self.hertz * (instrument.semitones_off(time) / 12.0).exp2();
        let (mut block, table) = ([0.0; BLOCK], &*SINE);
        for (partial, (phase, level)) in instrument.partials.iter().zip(&mut self.oscillators) {
            let target = loudness * partial.level * decay(time, partial.ring);
            if self.hertz * partial.ratio > HIGHEST_PARTIAL_HERTZ || target.abs().max(level.abs()) < INAUDIBLE
            {
                continue;
            }
            let step = (hertz * partial.ratio / RATE * u32::MAX as f32) as u32;
            let ramp = (target - *level) / BLOCK as f32;
            // In fours, since the web build is optimised for size and unrolls nothing itself.
            for [first, second, third, fourth] in block.as_chunks_mut().0 {
                let wave = |steps: u32| {
                    table[(phase.wrapping_add(step.wrapping_mul(steps)) >> (32 - SINE_BITS)) as usize]
                };
                *first += *level * wave(0);
                *second += (*level + ramp) * wave(1);
                *third += (*level + 2.0 * ramp) * wave(2);
                *fourth += (*level + 3.0 * ramp) * wave(3);
                *phase = phase.wrapping_add(step.wrapping_mul(4));
                *level += 4.0 * ramp;
            }
        }
        if instrument.noise > 0.0 {
            self.noise.add(&mut block, hertz, loudness * instrument.noise);
        }
        block
    }
}

/// White noise through two low-pass poles and one high-pass.
#[derive(Default)]
struct Noise {
    random: u32,
    poles: [f32; 3],
    level: f32,
}

impl Noise {
    fn add(&mut self, block: &mut [f32; BLOCK], hertz: f32, level: f32) {
        let [above, below] = [2.0, 0.5].map(|ratio| 1.0 - (-TAU * hertz * ratio / RATE).exp());
        // A narrow band carries less of the noise's power, so make that up.
        let ramp = (level / above.sqrt() - self.level) / BLOCK as f32;
        for sample in block {
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let [first, second, rumble] = &mut self.poles;
            *first += above * (self.random as i32 as f32 / i32::MAX as f32 - *first);
            *second += above * (*first - *second);
            *rumble += below * (*second - *rumble);
            *sample += self.level * (*second - *rumble);
            self.level += ramp;
        }
    }
}
