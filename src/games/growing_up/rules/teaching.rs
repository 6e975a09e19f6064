//! What a lesson does to a child.

use super::content::{Bond, Career, Cue, Effect, Stage, Trait};
use super::heritage::Keepsake;
use super::stats::Stats;
use super::timetable::{CELLS, DAYS, Lesson, Timetable};

pub const BEST_MOOD: i32 = 100;
pub const MOST_CLOSENESS: i32 = 100;
/// A child is close from here up, and distant below the next.
pub const CLOSE: i32 = 75;
pub const DISTANT: i32 = 35;

/// Percent that an activity pays on its first turn in a week, its second, and so on.
const FRESHNESS: [i32; CELLS] = [100, 80, 60, 45, 35, 28, 22, 17, 13, 10, 8, 6];
/// Percent that it pays on a day that also has its partner.
pub const PARTNERED: i32 = 150;
pub const PUSH: Effect = Effect { on: Cue::Pushed, percent: 150, mood: -3, closeness: -4 };
/// However much is against a lesson, it keeps this percent of its worth.
const LEAST_FAVOUR: i32 = 25;
/// A lesson that leads towards the child's dream earns this, unless it is pushed.
const DREAM_CLOSENESS: i32 = 1;
/// The mood that an afternoon off brings.
const SKIPPING_MOOD: i32 = 4;

/// All of a child that a lesson changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pupil {
    pub stats: Stats,
    pub mood: i32,
    pub closeness: i32,
}

/// What one lesson or answer adds to a [`Pupil`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Change {
    pub stats: Stats,
    pub mood: i32,
    pub closeness: i32,
}

/// All else about a child that bears on a lesson, or as much of it as the parent knows.
#[derive(Clone, Default)]
pub struct Nature {
    pub traits: Vec<&'static Trait>,
    pub dream: Option<&'static Career>,
    pub keepsake: Option<Keepsake>,
}

impl Bond {
    pub fn of(closeness: i32) -> Self {
        match closeness {
            ..DISTANT => Self::Distant,
            CLOSE.. => Self::Close,
            _ => Self::Warm,
        }
    }
}

impl Pupil {
    pub fn plus(self, change: Change) -> Self {
        Self {
            stats: self.stats.plus(change.stats),
            mood: (self.mood + change.mood).clamp(0, BEST_MOOD),
            closeness: (self.closeness + change.closeness).clamp(0, MOST_CLOSENESS),
        }
    }
}

/// Percent of its worth that a lesson teaches in this mood: from 40 to 130.
pub fn attention(mood: i32) -> i32 {
    40 + 90 * mood / BEST_MOOD
}

pub fn freshness(repeats: usize) -> i32 {
    FRESHNESS[repeats.min(CELLS - 1)]
}

/// Effects add up, so 160% and 170% make 230%. If they multiplied, a lucky pair of traits would outweigh all else.
pub fn together(percentages: impl IntoIterator<Item = i32>) -> i32 {
    (100 + percentages.into_iter().map(|percent| percent - 100).sum::<i32>()).max(LEAST_FAVOUR)
}

/// Gains multiplied by every one of these percentages, and then rounded.
pub fn scaled(gains: Stats, percentages: &[i32]) -> Stats {
    const WHOLE: i64 = 1_000_000;
    let millionths = percentages.iter().fold(WHOLE, |product, percent| product * i64::from(*percent) / 100);
    Stats::from_fn(|stat| ((i64::from(gains[stat]) * millionths + WHOLE / 2) / WHOLE) as i32)
}

/// A lesson as it is about to be played.
#[derive(Clone, Copy)]
struct Occasion {
    activity: usize,
    /// There is none while it is only on offer.
    cell: Option<usize>,
    repeats: usize,
}

impl Timetable {
    /// What `activity` would do if it were placed next, apart from anything that depends on its cell.
    pub fn offer(&self, activity: usize, pupil: Pupil, nature: &Nature) -> Change {
        let repeats = self.repeats(activity, self.lessons().len());
        self.teach(Occasion { activity, cell: None, repeats }, pupil.mood, nature)
    }

    /// What one turn does to this pupil.
    pub fn change(&self, turn: usize, pupil: Pupil, nature: &Nature) -> Change {
        if self.is_skipped(turn, pupil) {
            return Change { mood: SKIPPING_MOOD, ..Change::default() };
        }
        self.teach(self.occasion(turn), pupil.mood, nature)
    }

    /// The pupil before each turn that has been placed, and then after the last.
    pub fn progress(&self, mut pupil: Pupil, nature: &Nature) -> Vec<Pupil> {
        let mut pupils = vec![pupil];
        for turn in 0..self.lessons().len() {
            pupil = pupil.plus(self.change(turn, pupil, nature));
            pupils.push(pupil);
        }
        pupils
    }

    /// The pupil after every turn that has been placed.
    pub fn forecast(&self, pupil: Pupil, nature: &Nature) -> Pupil {
        self.progress(pupil, nature).pop().unwrap_or(pupil)
    }

    /// A distant teenager skips whatever is pushed, and every other lesson that is work.
    pub fn is_skipped(&self, turn: usize, pupil: Pupil) -> bool {
        let lesson = self.lessons()[turn];
        let activity = &self.content.activities[lesson.activity];
        let is_shirked = self.is_pushed(lesson.cell) || activity.mood < 0 && turn.is_multiple_of(2);
        let is_rebel = activity.stage == Stage::Teen && Bond::of(pupil.closeness) == Bond::Distant;
        is_rebel && is_shirked && activity.happening.is_none()
    }

    /// The percent of its worth that a trait makes a turn teach, if the trait touches it at all.
    pub fn stirs(&self, turn: usize, streak: &Trait) -> Option<i32> {
        let occasion = self.occasion(turn);
        let effects = streak.effects.iter().filter(|effect| self.has_cue(occasion, effect.on));
        let percentages: Vec<_> = effects.map(|effect| effect.percent).collect();
        (!percentages.is_empty()).then(|| together(percentages))
    }

    fn occasion(&self, turn: usize) -> Occasion {
        let Lesson { activity, cell } = self.lessons()[turn];
        Occasion { activity, cell: Some(cell), repeats: self.repeats(activity, turn) }
    }

    fn has_cue(&self, Occasion { activity, cell, repeats }: Occasion, cue: Cue) -> bool {
        let activity = &self.content.activities[activity];
        let time = cell.map(|cell| cell / DAYS);
        match cue {
            _ if activity.happening.is_some() => false,
            Cue::Morning => time == Some(0),
            Cue::Afternoon => time == Some(1),
            Cue::Evening => time == Some(2),
            Cue::FirstGo => repeats == 0,
            Cue::Repeat => repeats > 0,
            Cue::Pushed => cell.is_some_and(|cell| self.is_pushed(cell)),
            kind => activity.kinds.contains(&kind),
        }
    }

    /// Those of pushing, of the child's traits and of the day's happening.
    fn effects(&self, occasion: Occasion, nature: &Nature) -> Vec<Effect> {
        let same_day = occasion.cell.into_iter().flat_map(|cell| self.on_day_of(cell));
        let of_day = same_day.filter_map(|lesson| self.happening(lesson)).flat_map(|it| &it.effects);
        let is_sheltered =
            |effect: &Effect| nature.keepsake == Some(Keepsake::Umbrella) && effect.percent < 100;
        let of_traits = nature.traits.iter().flat_map(|streak| &streak.effects);
        let push = match nature.keepsake {
            Some(Keepsake::Pen) => Effect { percent: 180, closeness: -6, ..PUSH },
            Some(Keepsake::Teapot) => Effect { percent: 140, closeness: -2, ..PUSH },
            _ => PUSH,
        };
        let all = of_day.filter(|effect| !is_sheltered(effect)).chain(of_traits).copied().chain([push]);
        all.filter(|effect| self.has_cue(occasion, effect.on)).collect()
    }

    fn teach(&self, occasion: Occasion, mood: i32, nature: &Nature) -> Change {
        let activity = &self.content.activities[occasion.activity];
        let lesson = occasion.cell.map(|cell| Lesson { activity: occasion.activity, cell });
        let is_partnered = lesson.is_some_and(|lesson| self.is_partnered(lesson));
        let partnership = match (nature.keepsake, is_partnered) {
            (Some(Keepsake::Socks), true) => 160,
            (Some(Keepsake::Socks), false) => 75,
            (_, true) => PARTNERED,
            (_, false) => 100,
        };
        let freshness = match nature.keepsake {
            Some(Keepsake::Shell) => 90,
            _ => freshness(occasion.repeats),
        };
        let effects = self.effects(occasion, nature);
        let favour = |of_pushing: bool| {
            let alike = effects.iter().filter(|effect| (effect.on == Cue::Pushed) == of_pushing);
            together(alike.map(|effect| effect.percent))
        };
        let percentages = [freshness, partnership, attention(mood), favour(false), favour(true)];
        let mut change = Change {
            stats: scaled(activity.gains, &percentages),
            mood: activity.mood + effects.iter().map(|effect| effect.mood).sum::<i32>(),
            closeness: activity.closeness + effects.iter().map(|effect| effect.closeness).sum::<i32>(),
        };
        if nature.dream.is_some_and(|career| career.activities.contains(&activity.id)) {
            if !self.has_cue(occasion, Cue::Pushed) {
                change.closeness += DREAM_CLOSENESS;
            }
            if nature.keepsake == Some(Keepsake::MusicBox) {
                change.mood = change.mood.max(0);
            }
        }
        change
    }
}
