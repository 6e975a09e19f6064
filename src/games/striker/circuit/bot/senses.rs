//! What one tick of a bout brings to the bot's ears and eyes.

use crate::games::striker::circuit::rules::bout::Bout;
use crate::games::striker::circuit::rules::cues::Call;
use crate::games::striker::circuit::rules::metre::{MOMENTS_PER_TICK, Moment};
use crate::games::striker::circuit::rules::phrase::{Kind, raised};

#[derive(Clone, Copy)]
pub struct Senses {
    pub hears: bool,
    pub sees: bool,
}

/// A beat, by its count and its time.
#[derive(Clone, Copy, Default)]
pub struct Pulse {
    pub beat: f32,
    pub time: f32,
}

/// How the bout stands. The towers show it, and a screen reader says it.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub rungs: usize,
    pub wobbles: bool,
    pub at_stake: f32,
    /// What is still to be banked for a win, if anything.
    pub needed: f32,
    /// How many times the first rival's this one's heights are.
    pub scale: f32,
    pub bars_left: f32,
    /// Of the phrase on offer.
    pub worth: f32,
    pub leeway: Moment,
    pub is_silent: bool,
}

impl Standing {
    /// A climb that is banked has no phrase under way, so it comes to the same thing.
    pub fn has_just_fallen(&self, before: &Self) -> bool {
        before.wobbles && !self.wobbles
    }
}

#[derive(Default)]
pub struct Impression {
    pub pulse: Option<Pulse>,
    /// Each note that has just been made known, with the beat on which it is due.
    pub notes: Vec<(f32, Kind)>,
    /// The first beat of an answer that has just been said to be a double one.
    pub twice: Option<f32>,
    pub standing: Standing,
}

impl Senses {
    pub fn take_in(self, bout: &Bout) -> Impression {
        let before = bout.metre.beat((bout.now - MOMENTS_PER_TICK) as f32);
        let now = bout.beat();
        let is_new = |beat: f32| before < beat && beat <= now;
        let bar = bout.metre.per_bar as f32;
        let mut impression = Impression { standing: standing(bout), ..Impression::default() };
        // The band plays every beat, and the lane's lines show it, unless both have stopped.
        let beat = now.floor();
        if is_new(beat) && beat >= 0.0 && !bout.silence().contains(&beat) {
            impression.pulse = Some(Pulse { beat, time: bout.metre.time(beat) as f32 });
        }
        for (beat, call) in bout.calls().filter(|(beat, _)| self.hears && is_new(*beat)) {
            match call {
                Call::Note(kind, _) => impression.notes.push((beat + bar, kind)),
                Call::Twice => impression.twice = Some(beat + bar),
                Call::Hush | Call::Hot | Call::Last => {}
            }
        }
        for (phrase, note) in bout.notes_in_view(now).filter(|(_, note)| self.sees && is_new(note.beat - bar))
        {
            // The sign over a double answer is enough, and the repeat may come in the dark.
            let first = phrase.notes[0].beat;
            impression.notes.extend((note.beat < first + bar).then_some((note.beat, note.kind)));
            impression.twice = phrase.is_twice.then_some(first);
        }
        impression
    }
}

fn standing(bout: &Bout) -> Standing {
    let offered = bout.phrase.as_ref();
    Standing {
        rungs: bout.climb.rungs,
        wobbles: bout.climb.wobbles,
        at_stake: bout.climb.height as f32,
        needed: (bout.target + 1) as f32 - bout.banked as f32,
        bars_left: bout.last_bar() as f32 - bout.beat() / bout.metre.per_bar as f32,
        worth: offered.map_or(0.0, |phrase| phrase.worth as f32),
        leeway: offered.map_or(0, |phrase| phrase.leeway),
        scale: raised(100, bout.number) as f32 / 100.0,
        is_silent: offered.is_some_and(|phrase| phrase.is_silent),
    }
}
