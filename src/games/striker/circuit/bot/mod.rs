//! A player who takes in each phrase by ear, by eye or by both, keeps time from the last beats that they noticed, and
//! weighs up whether to go on.
#![deny(clippy::disallowed_methods)]

mod nerve;
mod senses;

use super::rules::metre::{MOMENTS_PER_TICK, SECOND};
use super::rules::phrase::Kind;
use super::rules::{Circuit, Command, MEETING, Phase};
use crate::sim::{Bot, Purpose, Reaction, Rules, Skill, Status, Stream};
pub use senses::Senses;
use senses::{Impression, Pulse, Standing};

/// The standard deviation of a tap on a plain beat, in seconds: anyone's, and what a novice adds to it.
const LEAST_ERROR: f32 = 0.014;
const NOVICE_ERROR: f32 = 0.040;
/// Counting on unaided for this many seconds adds as much error again.
const DRIFT_SECONDS: f32 = 1.5;
/// What a note off the beat, a release, or a note hard on another's heels multiplies the error by.
const AWKWARD: f32 = 1.25;
/// A novice's chance of forgetting a note, for each in its bar beyond the second, and of falling for a feint.
const FORGETTING: f32 = 0.012;
const GULLIBILITY: f32 = 0.2;
/// How long it listens to the patter.
const LISTENING: i32 = 3 * SECOND;

/// A note that it means to answer.
#[derive(Clone, Copy)]
struct Intention {
    beat: f32,
    kind: Kind,
    /// The beat on which its phrase's answer begins.
    phrase: f32,
    /// Its error to come, in standard deviations.
    wobble: f32,
}

pub struct CircuitBot {
    pub senses: Senses,
    /// If set, it banks after this many phrases, come what may.
    pub habit: Option<usize>,
    skill: Skill,
    nerves: Stream,
    reaction: Reaction<Impression>,
    /// The last two beats that it noticed.
    pulses: [Pulse; 2],
    standing: Standing,
    /// Soonest first.
    intentions: Vec<Intention>,
    /// The beat of the last note that it has learnt, and where the last phrase that is answered twice begins.
    learnt: f32,
    twice: f32,
    /// The beat of the last note that it has dealt with.
    answered: f32,
    /// Where the last phrase that it let pass would have begun.
    passed: f32,
    /// Of the phrase that it learnt last.
    notes_in_bar: usize,
}

impl CircuitBot {
    fn take_in(&mut self, impression: Impression, bar: f32) {
        if let Some(pulse) = impression.pulse {
            self.pulses = [self.pulses[1], pulse];
        }
        if let Some(beat) = impression.twice {
            self.twice = beat;
        }
        for (beat, kind) in impression.notes {
            // With two senses it is told of each note twice.
            if beat <= self.learnt {
                continue;
            }
            self.learnt = beat;
            let phrase = (beat / bar).floor() * bar;
            self.notes_in_bar = if beat == phrase { 1 } else { self.notes_in_bar + 1 };
            // The end of a phrase may still be sinking in when its first beat has been let pass.
            if phrase == self.passed {
                continue;
            }
            for repeat in 0..=u8::from(self.twice == phrase) {
                let beat = beat + f32::from(repeat) * bar;
                let place = self.intentions.partition_point(|other| other.beat < beat);
                self.intentions.insert(place, Intention { beat, kind, phrase, wobble: self.nerves.wobble() });
            }
        }
        if impression.standing.has_just_fallen(&self.standing) {
            self.intentions.retain(|intention| intention.phrase > self.answered);
        }
        self.standing = impression.standing;
    }

    fn beat_length(&self) -> f32 {
        let [before, last] = self.pulses;
        (last.time - before.time) / (last.beat - before.beat).max(1.0)
    }

    /// In moments, for a note that comes after one at `previous` and is timed from the beat `since`.
    fn error(&self, note: &Intention, previous: f32, since: f32) -> f32 {
        let seconds = |beats: f32| beats * self.beat_length() / SECOND as f32;
        let drift = seconds(note.beat - since) / DRIFT_SECONDS;
        let is_awkward =
            note.beat.fract() != 0.0 || note.kind == Kind::Release || seconds(note.beat - previous) < 0.16;
        let plain = (LEAST_ERROR + NOVICE_ERROR * self.skill.aim_error) * SECOND as f32;
        plain * (1.0 + drift * drift).sqrt() * if is_awkward { AWKWARD } else { 1.0 }
    }

    /// The chance of getting a note plainly wrong, however well it is timed.
    fn blunder(&self, note: &Intention) -> f32 {
        let chance = if note.kind == Kind::Feint {
            GULLIBILITY
        } else {
            FORGETTING * self.notes_in_bar.saturating_sub(2) as f32
        };
        chance * self.skill.aim_error
    }

    fn goes_on(&self, phrase: f32) -> bool {
        let Standing { rungs, leeway, is_silent, .. } = self.standing;
        if let Some(habit) = self.habit {
            return rungs < habit;
        }
        let mut previous = self.answered;
        let notes = self.intentions.iter().filter(|note| note.phrase == phrase);
        let risks = notes.map(|note| {
            let since = if is_silent { phrase } else { note.beat.floor() - 1.0 };
            let error = self.error(note, std::mem::replace(&mut previous, note.beat), since);
            let mistiming =
                if note.kind == Kind::Feint { 0.0 } else { nerve::chance_beyond(leeway as f32 / error) };
            mistiming + self.blunder(note)
        });
        nerve::goes_on(&self.standing, self.skill, risks)
    }

    fn forget_bout(&mut self) {
        self.intentions.clear();
        self.pulses = Default::default();
        [self.learnt, self.twice, self.answered, self.passed] = [0.0; 4];
    }
}

impl Bot<Circuit> for CircuitBot {
    fn new(skill: Skill, seed: u32) -> Self {
        Self {
            senses: Senses { hears: true, sees: true },
            habit: None,
            skill,
            nerves: Stream::new(seed, Purpose::Bot),
            reaction: Reaction::new(skill),
            pulses: Default::default(),
            standing: Standing::default(),
            intentions: Vec::new(),
            learnt: 0.0,
            twice: 0.0,
            answered: 0.0,
            passed: 0.0,
            notes_in_bar: 0,
        }
    }

    fn act(&mut self, rules: &Circuit) -> Option<Command> {
        let bout = &rules.bout;
        if rules.phase() == Phase::Meeting {
            self.forget_bout();
            let is_ready = bout.now >= MEETING + LISTENING || rules.status() == Status::Waiting;
            return is_ready.then_some(Command::Strike(0));
        }
        let bar = bout.metre.per_bar as f32;
        let impression = self.reaction.notice(self.senses.take_in(bout))?;
        self.take_in(impression, bar);

        let note = *self.intentions.first()?;
        let last = self.pulses[1];
        let expected = last.time + (note.beat - last.beat) * self.beat_length();
        let after = expected + note.wobble * self.error(&note, self.answered, last.beat) - bout.now as f32;
        if after >= MOMENTS_PER_TICK as f32 {
            return None;
        }
        if note.beat == note.phrase && !self.goes_on(note.phrase) {
            self.passed = note.phrase;
            self.intentions.retain(|other| other.phrase != note.phrase);
            return None;
        }
        self.answered = self.intentions.remove(0).beat;
        // Nobody forgets the first beat.
        let blunders = note.beat != note.phrase && self.nerves.between(0.0, 1.0) < self.blunder(&note);
        let after = (after as i32).max(0);
        match (note.kind, blunders) {
            (Kind::Strike | Kind::Hold, false) | (Kind::Feint, true) => Some(Command::Strike(after)),
            (Kind::Release, false) => Some(Command::Release(after)),
            _ => None,
        }
    }
}
