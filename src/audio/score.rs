//! Written music: songbooks of scores, and the notation of their notes.

use std::sync::OnceLock;

use serde::Deserialize;

use super::instrument::Instrument;
use crate::json;

/// One file of `assets/music`, read when it is first needed.
pub struct Songbook {
    json: &'static str,
    scores: OnceLock<Vec<Score>>,
}

impl Songbook {
    pub const fn new(json: &'static str) -> Self {
        Self { json, scores: OnceLock::new() }
    }

    pub(super) fn scores(&self) -> &[Score] {
        self.scores.get_or_init(|| json::built_in(self.json))
    }

    pub fn names(&'static self) -> impl Iterator<Item = &'static str> {
        self.scores().iter().map(|score| score.name.as_str())
    }

    /// Panics if the book has no such score, as indexing would.
    pub fn sound(&'static self, name: &str) -> Sound {
        let score = self.scores().iter().find(|score| score.name == name);
        Sound { book: self, score: score.unwrap_or_else(|| panic!("no score is named {name}")), semitones: 0 }
    }
}

/// A tune or an effect, at some pitch.
#[derive(Clone, Copy)]
pub struct Sound {
    book: &'static Songbook,
    pub(super) score: &'static Score,
    pub(super) semitones: i32,
}

impl Sound {
    pub fn transposed(self, semitones: i32) -> Self {
        Self { semitones, ..self }
    }

    /// Raised by steps of the major pentatonic scale, which agrees with a tune wherever it has got to.
    pub fn up_the_scale(self, steps: usize) -> Self {
        self.transposed([0, 2, 4, 7, 9][steps % 5] + 12 * (steps / 5) as i32)
    }

    /// The notes of a tune's first track in order, each as its beat and its semitones above middle C.
    pub fn melody(self) -> Vec<(f32, i32)> {
        const MIDDLE_C: i32 = 60;
        let (notes, _) = self.score.notes().expect("tests read every score");
        notes.iter().filter(|note| note.is_melody).map(|note| (note.start, note.midi - MIDDLE_C)).collect()
    }

    /// The effects in the same book, which are likely to be wanted soon.
    pub(super) fn companions(self) -> impl Iterator<Item = Self> {
        let effects = self.book.scores().iter().filter(|score| !score.is_tune());
        effects.map(move |score| Self { score, semitones: 0, ..self })
    }

    /// All that it takes to render it, for a thread that shares no memory. [`read_order`] reads it.
    pub(super) fn order(self) -> Vec<u8> {
        let place = self.book.scores().iter().position(|score| std::ptr::eq(score, self.score));
        [&[place.expect("a sound is in its book") as u8, self.semitones as u8], self.book.json.as_bytes()]
            .concat()
    }

    pub fn name(self) -> &'static str {
        &self.score.name
    }

    #[cfg(test)]
    pub fn semitones(self) -> i32 {
        self.semitones
    }
}

/// The score and the transposition.
pub(super) fn read_order(order: &[u8]) -> (Score, i32) {
    let mut book: Vec<Score> = json::built_in(&String::from_utf8_lossy(&order[2..]));
    (book.swap_remove(usize::from(order[0])), i32::from(order[1] as i8))
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.score, other.score) && self.semitones == other.semitones
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Score {
    pub name: String,
    /// Beats a minute.
    pub tempo: f32,
    /// Beats in a bar. Each `|` checks it.
    bar: f32,
    /// A tune's sections in order, as in "AAB". An effect has none.
    pub form: String,
    pub volume: f32,
    pub echo_beats: f32,
    pub echo_level: f32,
    pub tracks: Vec<Track>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Track {
    instrument: String,
    volume: f32,
    /// From -1, left, to 1.
    pan: f32,
    /// The share of each note's length that is left silent, for a detached touch.
    gap: f32,
    /// In a tune that the player builds up, the layer that brings it in.
    layer: u8,
    notes: Vec<String>,
}

/// Times are in beats.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub instrument: &'static Instrument,
    pub midi: i32,
    pub start: f32,
    pub held: f32,
    pub gains: [f32; 2],
    pub layer: u8,
    is_melody: bool,
}

impl Score {
    pub fn is_tune(&self) -> bool {
        !self.form.is_empty()
    }

    /// Every note, in order within each track, and the length of the whole in beats.
    pub fn notes(&self) -> Result<(Vec<Note>, f32), String> {
        let (mut notes, mut start) = (Vec::new(), 0.0);
        for section in if self.is_tune() { &self.form } else { "A" }.chars() {
            let parts: Vec<_> =
                self.tracks.iter().map(|track| self.part(track, section)).collect::<Result<_, _>>()?;
            let length = parts.iter().map(|(_, beats)| *beats).fold(0.0, f32::max);
            for (part, beats) in parts.iter().filter(|(_, beats)| *beats > 0.0) {
                // In a tune, a short part repeats to fill its section.
                let repeats = if self.is_tune() { (length / beats).round() } else { 1.0 };
                if self.is_tune() && (repeats * beats - length).abs() > 0.01 {
                    let [beats, length] = [*beats, length].map(|beats| beats.round() as u32);
                    return Err(format!(
                        "a part of about {beats} beats does not fit section {section} of {length}"
                    ));
                }
                for offset in (0..repeats as u32).map(|repeat| start + repeat as f32 * beats) {
                    notes.extend(part.iter().map(|note| Note { start: note.start + offset, ..*note }));
                }
            }
            start += length;
        }
        Ok((notes, start))
    }

    /// One track's notes in one section, and their length.
    fn part(&self, track: &Track, section: char) -> Result<(Vec<Note>, f32), String> {
        let instrument =
            Instrument::named(&track.instrument).ok_or(format!("no instrument {}", track.instrument))?;
        let gains = [1.0 - track.pan, 1.0 + track.pan].map(|side| side.sqrt() * track.volume * self.volume);
        let (mut notes, mut beat, mut wanted) = (Vec::new(), 0.0_f32, true);
        for word in track.notes.iter().flat_map(|line| line.split(' ')).filter(|word| !word.is_empty()) {
            if let Some(sections) = word.strip_prefix('[') {
                wanted = sections.contains(section);
            } else if wanted && word == "|" {
                let bars = beat / self.bar;
                if (bars - bars.round()).abs() > 0.01 {
                    let bar = bars.ceil() as u32;
                    return Err(format!("{} has a bar line inside bar {bar} of {section}", track.instrument));
                }
            } else if wanted {
                let (chord, beats) = word.split_once(':').unwrap_or((word, "1"));
                let beats = length(beats).ok_or_else(|| format!("{word} has no length"))?;
                for name in chord.split('+').filter(|name| *name != "-") {
                    let midi = midi_note(name).ok_or_else(|| format!("{word} is not a note"))?;
                    notes.push(Note {
                        instrument,
                        midi,
                        start: beat,
                        held: beats * (1.0 - track.gap),
                        gains,
                        layer: track.layer,
                        is_melody: std::ptr::eq(track, &self.tracks[0]),
                    });
                }
                beat += beats;
            }
        }
        Ok((notes, beat))
    }
}

/// Reads beats written as `2`, `3/2` or `/4`.
fn length(text: &str) -> Option<f32> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    let above: u32 = if above.is_empty() { 1 } else { above.parse().ok()? };
    Some(above as f32 / below.parse::<u32>().ok().filter(|below| *below > 0)? as f32)
}

/// Reads a pitch written as `C4`, `F#5` or `Bb2`.
fn midi_note(name: &str) -> Option<i32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let step = b"C D EF G A B".iter().position(|other| *other == letter)? as i32;
    Some(12 * (char::from(octave).to_digit(10)? as i32 + 1) + step + accidental)
}
