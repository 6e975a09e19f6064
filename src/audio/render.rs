//! Plays a score into a WAV file.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::instrument::{BLOCK, RATE, Voice};
use super::score::{Note, Score};

/// quad-snd's native mixer clicks unless a loop is a whole number of its 4,096-frame buffers.
pub const LOOP_FRAMES: usize = 4096;
pub const HEADER_BYTES: usize = 44;

/// A tune's ending is played this long before its start, unheard, so that its last notes and
/// echoes ring on across the seam.
const RUN_UP_SECONDS: f32 = 4.0;
const ECHO_FEEDBACK: f32 = 0.3;
const ECHO_REPEATS: f32 = 4.0;
/// An effect's last echo is faded out over this many blocks.
const FADE_BLOCKS: f32 = 16.0;

/// A tune takes most of a second, so it is no work for the thread that draws.
pub fn wav(score: &Score, semitones: i32) -> Vec<u8> {
    let (notes, beats) = notes_of(score);
    let mut seconds_per_beat = 60.0 / score.tempo;
    let echo = Echo::new(score.echo_beats * seconds_per_beat, score.echo_level);
    if !score.is_tune() {
        return once_through(in_seconds(notes, |beat| beat * seconds_per_beat), semitones, echo);
    }
    // Bend the tempo by a hair to make the loop whole.
    let frames = (beats * seconds_per_beat * RATE / LOOP_FRAMES as f32).round() as usize * LOOP_FRAMES;
    seconds_per_beat = frames as f32 / RATE / beats;
    let span = -blocks(RUN_UP_SECONDS)..(frames / BLOCK) as i32;
    finish(Render::new(in_seconds(notes, |beat| beat * seconds_per_beat), semitones, span, echo), false)
}

/// One layer of a tune from `first_beat` on, played once, with each beat at the time given and for as many as are given.
pub fn paced_wav(score: &Score, layer: u8, first_beat: f32, beats: &[f32]) -> Vec<u8> {
    let time = |beat: f32| {
        let whole = (beat as usize).min(beats.len() - 2);
        beats[whole] + (beat - whole as f32) * (beats[whole + 1] - beats[whole])
    };
    let echo = Echo::new(time(score.echo_beats) - time(0.0), score.echo_level);
    let (mut notes, _) = notes_of(score);
    notes.retain_mut(|note| {
        note.start -= first_beat;
        note.layer == layer && (0.0..(beats.len() - 1) as f32).contains(&note.start)
    });
    once_through(in_seconds(notes, time), 0, echo)
}

fn notes_of(score: &Score) -> (Vec<Note>, f32) {
    score.notes().unwrap_or_else(|problem| panic!("{}: {problem}", score.name))
}

fn in_seconds(mut notes: Vec<Note>, time: impl Fn(f32) -> f32) -> Vec<Note> {
    for note in &mut notes {
        note.held = time(note.start + note.held) - time(note.start);
        note.start = time(note.start);
    }
    notes
}

fn once_through(notes: Vec<Note>, semitones: i32, echo: Echo) -> Vec<u8> {
    let last = notes.iter().map(|note| note.start + note.held + note.instrument.release).fold(0.0, f32::max);
    let end = blocks(last + ECHO_REPEATS * echo.line.len() as f32 / RATE) + FADE_BLOCKS as i32;
    finish(Render::new(notes, semitones, 0..end, echo), true)
}

fn finish(mut render: Render, fades_out: bool) -> Vec<u8> {
    let mut wav = begin_wav(render.end as usize * BLOCK);
    while render.now < render.end {
        let block = render.mix();
        if render.now >= 0 {
            let left = (render.end - 1 - render.now) as f32;
            append(&mut wav, &block, if fades_out { (left / FADE_BLOCKS).min(1.0) } else { 1.0 });
        }
        render.now += 1;
    }
    wav
}

// Browsers optimise a function only between calls, so the hot loops stay out of the long one above.
#[inline(never)]
fn append(wav: &mut Vec<u8>, block: &[[f32; 2]; BLOCK], gain: f32) {
    let mut bytes = [[0; 2]; 2 * BLOCK];
    for (bytes, sample) in bytes.iter_mut().zip(block.as_flattened()) {
        *bytes = pcm(sample * gain);
    }
    wav.extend_from_slice(bytes.as_flattened());
}

/// Times are in blocks, but for the notes' own, which are in seconds.
struct Render {
    semitones: i32,
    notes: Vec<Note>,
    /// When each note starts, with its index, soonest on top.
    cues: BinaryHeap<Reverse<(i32, usize)>>,
    now: i32,
    end: i32,
    voices: Vec<(Voice, [f32; 2])>,
    echo: Echo,
}

fn blocks(seconds: f32) -> i32 {
    (seconds * RATE / BLOCK as f32).round() as i32
}

impl Render {
    fn new(notes: Vec<Note>, semitones: i32, Range { start, end }: Range<i32>, echo: Echo) -> Self {
        let mut cues = BinaryHeap::new();
        for (index, note) in notes.iter().enumerate() {
            let cue = blocks(note.start);
            cues.extend(
                [cue - end, cue].into_iter().filter(|cue| *cue >= start).map(|cue| Reverse((cue, index))),
            );
        }
        Self { semitones, notes, cues, now: start, end, voices: Vec::new(), echo }
    }

    #[inline(never)]
    fn mix(&mut self) -> [[f32; 2]; BLOCK] {
        while let Some(&Reverse((_, index))) = self.cues.peek().filter(|cue| cue.0.0 <= self.now) {
            self.cues.pop();
            let note = self.notes[index];
            let pitch = (note.midi + self.semitones) as f32;
            self.voices.push((Voice::new(note.instrument, pitch, note.held), note.gains));
        }
        let mut mixed = [[0.0; 2]; BLOCK];
        for (voice, [left, right]) in &mut self.voices {
            for (frame, sample) in mixed.iter_mut().zip(voice.render()) {
                frame[0] += sample * *left;
                frame[1] += sample * *right;
            }
        }
        self.voices.retain(|(voice, _)| !voice.is_finished());
        for frame in mixed.iter_mut() {
            self.echo.add_to(frame);
        }
        mixed
    }
}

/// A delay whose repeats swap sides and lose their treble.
struct Echo {
    line: Vec<[f32; 2]>,
    head: usize,
    muffled: [f32; 2],
    level: f32,
}

impl Echo {
    fn new(seconds: f32, level: f32) -> Self {
        Self { line: vec![[0.0; 2]; ((seconds * RATE) as usize).max(1)], head: 0, muffled: [0.0; 2], level }
    }

    fn add_to(&mut self, frame: &mut [f32; 2]) {
        let delayed = self.line[self.head];
        for side in 0..2 {
            self.muffled[side] += 0.3 * (delayed[1 - side] - self.muffled[side]);
            self.line[self.head][side] = frame[side] + ECHO_FEEDBACK * self.muffled[side];
            frame[side] += self.level * self.muffled[side];
        }
        self.head = if self.head + 1 == self.line.len() { 0 } else { self.head + 1 };
    }
}

/// A whole file of these frames, the same on both sides.
pub fn mono_wav(frames: &[f32]) -> Vec<u8> {
    let mut wav = begin_wav(frames.len());
    wav.extend(frames.iter().flat_map(|frame| [pcm(*frame); 2]).flatten());
    wav
}

fn pcm(sample: f32) -> [u8; 2] {
    ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()
}

/// Begins a 16-bit stereo file, with room for all its frames.
fn begin_wav(frames: usize) -> Vec<u8> {
    const PCM_STEREO: [u8; 4] = [1, 0, 2, 0];
    const FOUR_BYTE_FRAMES_OF_16_BITS: [u8; 4] = [4, 0, 16, 0];
    let data = frames as u32 * 4;
    let rate = RATE as u32;
    let fields = [
        *b"RIFF",
        (data + HEADER_BYTES as u32 - 8).to_le_bytes(),
        *b"WAVE",
        *b"fmt ",
        16_u32.to_le_bytes(),
        PCM_STEREO,
        rate.to_le_bytes(),
        (rate * 4).to_le_bytes(),
        FOUR_BYTE_FRAMES_OF_16_BITS,
        *b"data",
        data.to_le_bytes(),
    ];
    let mut wav = Vec::with_capacity(HEADER_BYTES + data as usize);
    wav.extend_from_slice(fields.as_flattened());
    wav
}
