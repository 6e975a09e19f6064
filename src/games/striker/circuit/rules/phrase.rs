//! A phrase: a bar that the rival plays, and the bar or two in which the player answers it.

use super::metre::{Metre, Moment, SECOND};
use super::rival::{Content, RIVALS};

/// The phrases in a whole climb. The last ends at the moon.
pub const RUNGS: usize = 7;
/// What a perfect answer lifts on each rung, against the first rival. The moon adds its bonus.
const WORTH: [u32; RUNGS] = [40, 60, 85, 115, 150, 200, 250];
pub const MOON_BONUS: u32 = 100;
/// How far off a strike may be on each rung, and not be a slip: from 133 ms down to 62.
const LEEWAY: [Moment; RUNGS] = [32, 30, 27, 24, 20, 17, 15];
const GOOD: Moment = 14;
const PERFECT: Moment = 8;
/// A strike that answers nothing is put down to an unmet note that is at most this far away.
const REACH: Moment = SECOND / 3;
/// A hot phrase's leeway and worth, in percent of the usual.
const HOT_LEEWAY: Moment = 60;
const HOT_WORTH: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Strike,
    /// A strike that is held until the next note, which is a release.
    Hold,
    Release,
    /// It must not be answered.
    Feint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Fair,
    Good,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Early,
    Late,
    Missed,
    /// A feint was answered.
    Fooled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Pending,
    Met,
    Slipped,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub kind: Kind,
    /// When it is to be answered. The rival plays it a bar before.
    pub beat: f32,
    pub time: Moment,
    pub fate: Fate,
}

#[derive(Clone, Debug)]
pub struct Phrase {
    /// Counted from 0. A phrase of the warm-up has none.
    pub rung: Option<usize>,
    /// The number of the rival who plays it.
    pub player: usize,
    /// The one in which they do.
    pub bar: u32,
    /// Whether it is answered twice over.
    pub is_twice: bool,
    /// Whether the band stops and the lights go out for the answer.
    pub is_silent: bool,
    /// Whether it pays more and forgives less than its rung usually does.
    pub is_hot: bool,
    /// How far off a strike may be, and not be a slip.
    pub leeway: Moment,
    /// What a perfect answer lifts.
    pub worth: u32,
    /// In order. The first is always on the first beat.
    pub notes: Vec<Note>,
    /// Whether the player has struck that one.
    pub is_taken: bool,
    /// What its strikes have lifted so far.
    pub lifted: u32,
}

impl Phrase {
    /// `written` begins with a bar in equal steps: `x` strike, `[` hold, `]` release, `o` feint and `.` rest. Any of
    /// `twice`, `silent` and the id of a guest to play it may follow. `host` is the number of the bout's rival.
    pub fn new(
        written: &str,
        rung: Option<usize>,
        bar: u32,
        host: usize,
        content: &Content,
        metre: &Metre,
    ) -> Self {
        let (steps, words) = written.split_once(' ').unwrap_or((written, ""));
        let says = |word: &str| words.split(' ').any(|other| other == word);
        let player = content.rivals.iter().position(|guest| says(&guest.id)).unwrap_or(host);
        let is_twice = says("twice");
        let mut notes = Vec::new();
        for answer in 1..=1 + u32::from(is_twice) {
            for (step, letter) in steps.chars().enumerate() {
                let kind = match letter {
                    'x' => Kind::Strike,
                    '[' => Kind::Hold,
                    ']' => Kind::Release,
                    'o' => Kind::Feint,
                    _ => continue,
                };
                let beat =
                    metre.start_of(bar + answer) + (step as u32 * metre.per_bar) as f32 / steps.len() as f32;
                notes.push(Note { kind, beat, time: metre.time(beat), fate: Fate::Pending });
            }
        }
        let is_silent = says("silent") || content.rival(player).is_silent;
        // Later rivals are stricter, but a perfect strike is never a slip.
        let leeway = (LEEWAY[rung.unwrap_or(0)] - strictness(host)).max(PERFECT);
        let worth = rung.map_or(0, |rung| raised(WORTH[rung], host));
        Self {
            rung,
            player,
            bar,
            is_twice,
            is_silent,
            is_hot: false,
            leeway,
            worth,
            notes,
            is_taken: rung.is_none(),
            lifted: 0,
        }
    }

    pub fn heated(self) -> Self {
        let leeway = (self.leeway * HOT_LEEWAY / 100).max(PERFECT);
        Self { is_hot: true, leeway, worth: self.worth * HOT_WORTH / 100, ..self }
    }

    /// The first bar after its answer.
    pub fn end_bar(&self) -> u32 {
        self.bar + 2 + u32::from(self.is_twice)
    }

    /// The notes of one bar, which are all that the rival plays.
    pub fn pattern(&self) -> &[Note] {
        &self.notes[..self.notes.len() / (1 + usize::from(self.is_twice))]
    }

    /// Of a strike that is this late, unless it is a slip.
    pub fn grade(&self, lateness: Moment) -> Option<Grade> {
        match lateness.abs() {
            off if off > self.leeway => None,
            off if off <= PERFECT => Some(Grade::Perfect),
            off if off <= GOOD => Some(Grade::Good),
            _ => Some(Grade::Fair),
        }
    }

    /// The shares of the phrase's worth are rounded so that they add up to it.
    pub fn lift(&self, note: usize, grade: Grade) -> u32 {
        let worth_of_first = |notes: usize| self.worth * notes as u32 / self.notes.len() as u32;
        let percent = match grade {
            Grade::Fair => 50,
            Grade::Good => 80,
            Grade::Perfect => 100,
        };
        (worth_of_first(note + 1) - worth_of_first(note)) * percent / 100
    }

    pub fn first_pending(&self) -> Option<usize> {
        self.notes.iter().position(|note| note.fate == Fate::Pending)
    }

    /// The note that a strike is taken to be meant for. The nearest will not always do: a strike that is charged to a
    /// neighbour leaves its own note to be missed, and one mistake would cost two slips.
    pub fn aimed_at(&self, time: Moment) -> usize {
        let off = |note: &Note| (time - note.time).abs();
        let is_answered =
            |note: &Note| note.fate == Fate::Pending && note.kind != Kind::Feint && off(note) <= self.leeway;
        let is_fooled_by = |note: &Note| note.kind == Kind::Feint && off(note) <= GOOD;
        let is_unmet = |note: &Note| note.fate != Fate::Met && note.kind != Kind::Feint && off(note) <= REACH;
        let notes = || self.notes.iter();
        notes()
            .position(is_answered)
            .or_else(|| notes().position(is_fooled_by))
            .or_else(|| notes().rposition(|note| is_unmet(note) && note.time <= time))
            .or_else(|| notes().position(is_unmet))
            .or_else(|| (0..self.notes.len()).min_by_key(|index| off(&self.notes[*index])))
            .expect("a phrase has notes")
    }

    /// Whether a strike or a release at this time would meet a note.
    pub fn awaits(&self, time: Moment) -> bool {
        let note = self.notes[self.aimed_at(time)];
        note.fate == Fate::Pending && note.kind != Kind::Feint && self.grade(time - note.time).is_some()
    }
}

/// What the rival with this number takes off the leeway: a moment for every fourth, and for each round of Remix.
fn strictness(number: usize) -> Moment {
    (number.min(RIVALS) / 4 + number.saturating_sub(RIVALS)) as Moment
}

/// Every height is a quarter greater for each rival beaten.
pub fn raised(height: u32, number: usize) -> u32 {
    height * (4 + number as u32) / 4
}
