//! A week's timetable, and what it teaches.

use super::content::{Activity, Content};
use super::stats::Stats;
use crate::sim::Refusal;

pub const DAYS: usize = 4;
/// Cells are counted along each row, and each column is a day.
pub const CELLS: usize = 3 * DAYS;
pub const BEST_MOOD: i32 = 100;

/// Percent that an activity pays on its first turn in a week, its second, and so on.
const FRESHNESS: [i32; CELLS] = [100, 80, 60, 45, 35, 28, 22, 17, 13, 10, 8, 6];
/// Percent that it pays on a day that also has its partner.
const PARTNERED: i32 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    /// An index into the content's activities.
    pub activity: usize,
    pub cell: usize,
}

/// All of a child that a lesson changes.
#[derive(Clone, Copy)]
pub struct Pupil {
    pub stats: Stats,
    pub mood: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timetable {
    content: &'static Content,
    /// In the order of placing, which is the order of playing.
    lessons: Vec<Lesson>,
}

/// Percent of its worth that a lesson teaches in this mood: from 40 to 130.
pub fn attention(mood: i32) -> i32 {
    40 + 90 * mood / BEST_MOOD
}

/// What an activity teaches when it has already been played `repeats` times in the week.
pub fn gains(activity: &Activity, repeats: usize, partnered: bool, mood: i32) -> Stats {
    let freshness = FRESHNESS[repeats.min(CELLS - 1)];
    let partnership = if partnered { PARTNERED } else { 100 };
    let millionths = freshness * partnership * attention(mood);
    Stats::from_fn(|stat| (activity.gains[stat] * millionths + 500_000) / 1_000_000)
}

impl Timetable {
    pub fn new(content: &'static Content) -> Self {
        Self { content, lessons: Vec::new() }
    }

    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    pub fn is_full(&self) -> bool {
        self.lessons.len() == CELLS
    }

    /// The turn at which the lesson in `cell` is played.
    pub fn turn_of(&self, cell: usize) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.cell == cell)
    }

    pub fn place(&mut self, lesson: Lesson) -> Result<(), Refusal> {
        if lesson.cell >= CELLS || self.turn_of(lesson.cell).is_some() {
            return Err(Refusal);
        }
        self.lessons.push(lesson);
        Ok(())
    }

    /// Moves a lesson, swapping it with any that is there. Each keeps its turn.
    pub fn shift(&mut self, from: usize, to: usize) -> Result<(), Refusal> {
        let moved = self.turn_of(from).filter(|_| to < CELLS && to != from).ok_or(Refusal)?;
        if let Some(displaced) = self.turn_of(to) {
            self.lessons[displaced].cell = from;
        }
        self.lessons[moved].cell = to;
        Ok(())
    }

    /// How many times `activity` is played before `turn`.
    pub fn repeats(&self, activity: usize, turn: usize) -> usize {
        self.lessons[..turn].iter().filter(|lesson| lesson.activity == activity).count()
    }

    pub fn is_partnered(&self, lesson: Lesson) -> bool {
        let activities = &self.content.activities;
        let mut same_day = self.lessons.iter().filter(|other| other.cell % DAYS == lesson.cell % DAYS);
        same_day.any(|other| activities[other.activity].id == activities[lesson.activity].partner)
    }

    /// What `activity` teaches at `turn`, to a child in `mood`.
    pub fn gains(&self, activity: usize, turn: usize, partnered: bool, mood: i32) -> Stats {
        gains(&self.content.activities[activity], self.repeats(activity, turn), partnered, mood)
    }

    /// The pupil after one turn.
    pub fn play(&self, turn: usize, pupil: Pupil) -> Pupil {
        let lesson = self.lessons[turn];
        let gains = self.gains(lesson.activity, turn, self.is_partnered(lesson), pupil.mood);
        let mood = pupil.mood + self.content.activities[lesson.activity].mood;
        Pupil { stats: pupil.stats.plus(gains), mood: mood.clamp(0, BEST_MOOD) }
    }

    /// The pupil after every turn that has been placed.
    pub fn forecast(&self, pupil: Pupil) -> Pupil {
        (0..self.lessons.len()).fold(pupil, |pupil, turn| self.play(turn, pupil))
    }
}
