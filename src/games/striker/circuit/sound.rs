//! What Circuit sounds like: the tune and the cues that keep time, and the answer to each event.

use super::rules::Event;
use super::rules::bout::Bout;
use super::rules::cues::Call;
use super::rules::metre::SECOND;
use super::rules::phrase::{Grade, Kind, RUNGS, Slip};
use crate::audio::{Audio, Backing, Cue, Songbook, Sound, Timed};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/circuit.json")));

/// The `note` effect is written an octave above middle C.
const NOTE_PITCH: i32 = 12;

/// One bout's tune.
pub struct Tune {
    backing: Backing,
    melody: Vec<(f32, i32)>,
}

impl Tune {
    pub fn new(bout: &Bout) -> Self {
        let tune = SOUNDS.sound(&bout.rival().id);
        let beats = bout.metre.times.iter().map(|time| *time as f32 / SECOND as f32).collect();
        Self { backing: Backing::whole(tune, beats), melody: tune.melody() }
    }

    /// The melody's latest note at a beat.
    pub fn note(&self, beat: f32) -> Sound {
        // A third of a beat is not exact.
        let begun = self.melody.partition_point(|(start, _)| *start <= beat + 0.01);
        SOUNDS.sound("note").transposed(self.melody[begun.saturating_sub(1)].1 - NOTE_PITCH)
    }

    /// `now` is in moments.
    pub fn timed(&self, bout: &Bout, now: f32) -> Timed {
        let seconds = |beat: f32| bout.metre.time(beat) as f32 / SECOND as f32;
        let silence = bout.silence();
        let notes = bout.phrase.iter().flat_map(|phrase| &phrase.notes).map(|note| self.note(note.beat));
        Timed {
            backings: vec![self.backing.clone()],
            hush: seconds(silence.start)..seconds(silence.end),
            cues: bout
                .calls()
                .map(|(beat, call)| Cue { sound: cue(call, bout), time: seconds(beat) })
                .collect(),
            likely: notes.chain([rung(bout.climb.rungs + 1)]).collect(),
            ..Timed::at(now / SECOND as f32)
        }
    }

    pub fn play(&self, event: Event, bout: &Bout, audio: &mut Audio) {
        let name = match event {
            Event::Met { kind: Kind::Feint, .. } | Event::Swung { .. } | Event::Reached(RUNGS) => return,
            // The tune is played only by those who keep good time.
            Event::Met { grade: Grade::Fair, .. } => "thump",
            Event::Met { beat, .. } => {
                audio.play(self.note(beat));
                "thump"
            }
            Event::Reached(rungs) => return audio.play(rung(rungs)),
            Event::RivalCame => "meet",
            Event::Whiffed(_) => "whiff",
            Event::Slipped(Slip::Early) => "early",
            Event::Slipped(Slip::Late | Slip::Missed) => "late",
            Event::Slipped(Slip::Fooled) => "fooled",
            Event::Overtook => "ahead",
            Event::Banked(climb) if climb.rungs == RUNGS => "moon",
            Event::Banked(_) => "bank",
            Event::Fell(_) => "fall",
            Event::Decided if bout.is_won() => "won",
            Event::Decided => "lost",
        };
        audio.play(SOUNDS.sound(name));
    }
}

fn rung(rungs: usize) -> Sound {
    SOUNDS.sound("rung").up_the_scale(rungs - 1)
}

pub fn cue(call: Call, bout: &Bout) -> Sound {
    SOUNDS.sound(match call {
        Call::Note(Kind::Strike, player) => return SOUNDS.sound(&format!("call-{}", bout.id_of(player))),
        Call::Note(Kind::Hold, _) => "hold",
        Call::Note(Kind::Release, _) => "let-go",
        Call::Note(Kind::Feint, _) => "feint",
        Call::Twice => "twice",
        Call::Hush => "hush",
        Call::Hot => "hot",
        Call::Last => "last-call",
    })
}
