//! What a player is told of the phrases, by ear and by eye. The view and the bot both go by this, and by nothing else.

use std::ops::Range;

use super::bout::Bout;
use super::phrase::{Kind, Note, Phrase};

/// The first beat of a silent answer is still heard and seen.
const SILENCE_AFTER: f32 = 0.3;
/// The turn passes this many beats before the bar does.
pub const HANDOVER: f32 = 0.3;
/// How many bars before the last chord the warning comes.
const LAST_CALL_BARS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    /// The rival with this number plays a note, which is to be answered a bar later.
    Note(Kind, usize),
    /// Each of these three comes with a phrase's first note.
    Twice,
    Hush,
    Hot,
    /// The tune will soon end.
    Last,
}

impl Bout {
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.phrase.iter().chain(&self.next)
    }

    /// Each sound that goes with the phrases now known, with its beat.
    pub fn calls(&self) -> impl Iterator<Item = (f32, Call)> {
        let bar = self.metre.per_bar as f32;
        let of_phrases = self.phrases().flat_map(move |phrase| {
            let start = self.metre.start_of(phrase.bar);
            let signs =
                [(phrase.is_twice, Call::Twice), (phrase.is_silent, Call::Hush), (phrase.is_hot, Call::Hot)];
            let notes = phrase
                .pattern()
                .iter()
                .map(move |note| (note.beat - bar, Call::Note(note.kind, phrase.player)));
            signs.into_iter().filter_map(move |(is_due, sign)| is_due.then_some((start, sign))).chain(notes)
        });
        of_phrases.chain([(self.last_call(), Call::Last)])
    }

    /// The beat of the warning that the tune will soon end.
    pub fn last_call(&self) -> f32 {
        self.metre.start_of(self.last_bar() - LAST_CALL_BARS) - 1.0
    }

    /// Whether a beat falls in an answer, or just before one.
    pub fn is_players_turn(&self, beat: f32) -> bool {
        let answered = self.previous.iter().filter(|phrase| phrase.first_pending().is_none());
        let mut phrases = answered.chain(&self.phrase);
        phrases.any(|phrase| {
            (phrase.notes[0].beat..self.metre.start_of(phrase.end_bar())).contains(&(beat + HANDOVER))
        })
    }

    /// The beats for which the band stops and the lights are out.
    pub fn silence(&self) -> Range<f32> {
        let silent = self.phrase.as_ref().filter(|phrase| phrase.is_silent && phrase.is_taken);
        silent.map_or(0.0..0.0, |phrase| {
            phrase.notes[0].beat + SILENCE_AFTER..self.metre.start_of(phrase.end_bar())
        })
    }

    /// The notes that can be seen at a beat. Each comes into view a bar before it is due.
    pub fn notes_in_view(&self, beat: f32) -> impl Iterator<Item = (&Phrase, &Note)> {
        let horizon = beat + self.metre.per_bar as f32;
        let is_dark = self.silence().contains(&beat);
        let all = self.phrases().flat_map(|phrase| phrase.notes.iter().map(move |note| (phrase, note)));
        all.filter(move |(_, note)| note.beat <= horizon && !is_dark)
    }
}
