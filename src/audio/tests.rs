//! Every score in `assets/music`, rendered and measured.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::instrument::RATE;
use super::render::{self, HEADER_BYTES, LOOP_FRAMES};
use super::score::Note;
use super::{Backing, Songbook, Sound};

struct Rendered {
    sound: Sound,
    /// Left and right in turn, from -1 to 1.
    samples: Vec<f32>,
}

/// With `SIDESHOW_WAVS` naming a folder, each is also written there to be listened to.
static ALL: LazyLock<Vec<Rendered>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (path, json) in crate::headless::files("assets/music")
        .into_iter()
        .filter(|(path, _)| !path.ends_with("instruments.json"))
    {
        let book = book(json.leak());
        for sound in book.scores().iter().map(|score| book.sound(&score.name)) {
            let wav = whole(sound);
            if let Some(folder) = std::env::var_os("SIDESHOW_WAVS") {
                let name = format!("{}-{}.wav", path.file_stem().unwrap().display(), sound.name());
                std::fs::write(std::path::Path::new(&folder).join(name), &wav).unwrap();
            }
            let sample = |bytes: &[u8]| f32::from(i16::from_le_bytes([bytes[0], bytes[1]])) / 32768.0;
            all.push(Rendered { sound, samples: wav[HEADER_BYTES..].chunks(2).map(sample).collect() });
        }
    }
    all
});

/// What the tests of a game that keeps time need to know of its sounds.
impl Sound {
    pub fn beats(self) -> f32 {
        self.score.notes().unwrap().1
    }

    /// Each note's instrument and its start in milliseconds, whatever its pitch.
    pub fn rhythm_and_timbre(self) -> BTreeSet<(usize, u32)> {
        let note = |note: &Note| {
            (std::ptr::from_ref(note.instrument).addr(), (6e4 * note.start / self.score.tempo) as u32)
        };
        self.score.notes().unwrap().0.iter().map(note).collect()
    }

    pub fn levels(self) -> Vec<f32> {
        levels(&whole(self))
    }
}

impl Backing {
    pub fn levels(&self, speed: f32) -> Vec<f32> {
        levels(&super::timed::render_order(&self.order(speed)))
    }
}

/// How much the left channel moves in each millisecond, which makes the most of a note's attack.
fn levels(wav: &[u8]) -> Vec<f32> {
    let left: Vec<f32> =
        wav[HEADER_BYTES..].chunks(4).map(|frame| i16::from_le_bytes([frame[0], frame[1]]).into()).collect();
    let mut levels = vec![0.0; left.len() * 1000 / RATE as usize + 1];
    for (frame, pair) in left.windows(2).enumerate() {
        levels[frame * 1000 / RATE as usize] += (pair[1] - pair[0]).abs();
    }
    levels
}

fn book(json: &'static str) -> &'static Songbook {
    Box::leak(Box::new(Songbook::new(json)))
}

fn whole(sound: Sound) -> Vec<u8> {
    render::wav(sound.score, sound.semitones)
}

fn of_kind(tunes: bool) -> impl Iterator<Item = (&'static str, &'static [f32])> {
    ALL.iter()
        .filter(move |each| each.sound.score.is_tune() == tunes)
        .map(|each| (each.sound.name(), &each.samples[..]))
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn every_sound_is_audible_and_peaks_under_minus_one_decibel() {
    for Rendered { sound, samples } in &*ALL {
        let decibels = 20.0 * peak(samples).log10();
        assert!((-26.0..-1.0).contains(&decibels), "{} peaks at {decibels} dBFS", sound.name());
    }
}

#[test]
fn effects_begin_and_end_in_silence_and_no_two_are_alike() {
    for (index, (name, samples)) in of_kind(false).enumerate() {
        assert!(peak(&samples[..2]) < 0.001 && peak(&samples[samples.len() - 2..]) < 0.001, "{name} clicks");
        let twin = of_kind(false).take(index).find(|(_, other)| *other == samples);
        assert_eq!(twin.map(|(twin, _)| twin), None, "is the same as {name}");
    }
}

#[test]
fn tunes_last_half_a_minute_and_loop_without_a_click() {
    for (name, samples) in of_kind(true) {
        let frames = samples.len() / 2;
        assert!(frames as f32 >= 30.0 * RATE && frames % LOOP_FRAMES == 0, "{name} has {frames} frames");
        // The bend in the wave at the seam is no sharper than those just around it.
        let around: Vec<f32> =
            samples[samples.len() - 400..].iter().chain(&samples[..400]).step_by(2).copied().collect();
        let bends: Vec<f32> = around.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect();
        assert!(peak(&bends[198..200]) <= peak(&bends[..198]).max(peak(&bends[200..])), "{name} clicks");
    }
}

#[test]
fn tunes_are_within_three_decibels_of_each_other() {
    let loudness = |samples: &[f32]| {
        10.0 * (samples.iter().map(|s| f64::from(s * s)).sum::<f64>() / samples.len() as f64).log10()
    };
    let levels: Vec<_> = of_kind(true).map(|(name, samples)| (name, loudness(samples))).collect();
    assert!(levels.len() >= 2 && levels.iter().all(|a| levels.iter().all(|b| a.1 - b.1 < 3.0)), "{levels:?}");
}

#[test]
fn a_sound_rendered_from_its_order_is_the_same_sound() {
    let sound = super::FAIR.sound("record").transposed(-3);
    assert_eq!(super::speaker::render_order(&sound.order()), whole(sound));
}

fn one_track(notes: &str) -> Sound {
    let track = format!(r#"{{ "instrument": "reeds", "volume": 1, "notes": ["{notes}"] }}"#);
    book(format!(r#"[{{ "name": "", "tempo": 60, "bar": 3, "volume": 0.5, "tracks": [{track}] }}]"#).leak())
        .sound("")
}

#[test]
fn the_a_above_middle_c_is_440_hertz() {
    let wav = whole(one_track("Bb4:2").transposed(-1));
    let left: Vec<i16> =
        wav[HEADER_BYTES..].chunks(4).map(|frame| i16::from_le_bytes([frame[0], frame[1]])).collect();
    let cycles = left[22_050..66_150].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    assert!(cycles.abs_diff(440) <= 1, "{cycles}");
}

#[test]
fn a_slip_in_the_notation_is_named() {
    for (notes, problem) in [
        ("C4 H4", "H4 is not a note"),
        ("C4:/0", "C4:/0 has no length"),
        ("C4 D4 |", "reeds has a bar line inside bar 1 of A"),
    ] {
        assert_eq!(one_track(notes).score.notes().err().unwrap(), problem);
    }
}
