//! A week's timetable: what is on offer, what the seed has put in it, and what the parent has.

use super::content::{Content, Happening};
use crate::sim::Refusal;

pub const DAYS: usize = 4;
/// Cells are counted along each row, and each column is a day.
pub const CELLS: usize = 3 * DAYS;
/// A happening plays after every so many of the parent's lessons.
const LESSONS_BETWEEN_HAPPENINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    /// An index into the content's activities.
    pub activity: usize,
    pub cell: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timetable {
    pub(super) content: &'static Content,
    offered: Vec<usize>,
    /// In the order of playing: the parent's as they were placed, with the happenings among them.
    lessons: Vec<Lesson>,
    /// For each cell.
    pushed: [bool; CELLS],
}

impl Timetable {
    pub fn new(content: &'static Content, offered: Vec<usize>, happenings: Vec<Lesson>) -> Self {
        Self { content, offered, lessons: happenings, pushed: [false; CELLS] }
    }

    /// The activities that the parent may place.
    pub fn offered(&self) -> &[usize] {
        &self.offered
    }

    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    /// The parent's own lessons, in the order of placing.
    pub fn placed(&self) -> impl DoubleEndedIterator<Item = Lesson> {
        self.lessons.iter().copied().filter(|lesson| self.happening(*lesson).is_none())
    }

    pub fn is_full(&self) -> bool {
        self.lessons.len() == CELLS
    }

    /// The turn at which the lesson in `cell` is played.
    pub fn turn_of(&self, cell: usize) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.cell == cell)
    }

    pub fn lesson_in(&self, cell: usize) -> Option<Lesson> {
        self.turn_of(cell).map(|turn| self.lessons[turn])
    }

    pub fn happening(&self, lesson: Lesson) -> Option<&'static Happening> {
        self.content.activities[lesson.activity].happening.as_ref()
    }

    /// Whether a happening has this cell, so that the parent can do nothing with it.
    pub fn is_fixed(&self, cell: usize) -> bool {
        self.lesson_in(cell).is_some_and(|lesson| self.happening(lesson).is_some())
    }

    pub fn is_pushed(&self, cell: usize) -> bool {
        self.pushed[cell]
    }

    pub fn on_day_of(&self, cell: usize) -> impl Iterator<Item = Lesson> {
        self.lessons.iter().copied().filter(move |other| other.cell % DAYS == cell % DAYS)
    }

    pub fn place(&mut self, lesson: Lesson) -> Result<(), Refusal> {
        if lesson.cell >= CELLS
            || self.turn_of(lesson.cell).is_some()
            || !self.offered.contains(&lesson.activity)
        {
            return Err(Refusal);
        }
        self.lessons.push(lesson);
        self.space_out_happenings();
        Ok(())
    }

    /// Moves a lesson, swapping it with any that is there. Each keeps its turn.
    pub fn shift(&mut self, from: usize, to: usize) -> Result<(), Refusal> {
        let moved = self.own_turn(from)?;
        if to >= CELLS || to == from || self.is_fixed(to) {
            return Err(Refusal);
        }
        if let Some(displaced) = self.turn_of(to) {
            self.lessons[displaced].cell = from;
        }
        self.lessons[moved].cell = to;
        self.pushed.swap(from, to);
        Ok(())
    }

    pub fn take_out(&mut self, cell: usize) -> Result<(), Refusal> {
        self.lessons.remove(self.own_turn(cell)?);
        self.pushed[cell] = false;
        self.space_out_happenings();
        Ok(())
    }

    pub fn toggle_push(&mut self, cell: usize) -> Result<(), Refusal> {
        self.own_turn(cell)?;
        self.pushed[cell] = !self.pushed[cell];
        Ok(())
    }

    /// Puts another activity in a lesson's place and turn, unpushed.
    pub(super) fn replace(&mut self, cell: usize, activity: usize) {
        if let Ok(turn) = self.own_turn(cell) {
            self.lessons[turn].activity = activity;
            self.pushed[cell] = false;
        }
    }

    /// How many times `activity` is played before `turn`.
    pub fn repeats(&self, activity: usize, turn: usize) -> usize {
        self.lessons[..turn].iter().filter(|lesson| lesson.activity == activity).count()
    }

    pub fn is_partnered(&self, lesson: Lesson) -> bool {
        let activities = &self.content.activities;
        self.on_day_of(lesson.cell)
            .any(|other| activities[other.activity].id == activities[lesson.activity].partner)
    }

    fn own_turn(&self, cell: usize) -> Result<usize, Refusal> {
        self.turn_of(cell).filter(|_| !self.is_fixed(cell)).ok_or(Refusal)
    }

    fn space_out_happenings(&mut self) {
        let (happenings, mut lessons): (Vec<_>, Vec<_>) =
            self.lessons.iter().partition(|lesson| self.happening(**lesson).is_some());
        for (index, happening) in happenings.into_iter().enumerate() {
            let turn = (index + 1) * LESSONS_BETWEEN_HAPPENINGS + index;
            lessons.insert(turn.min(lessons.len()), happening);
        }
        self.lessons = lessons;
    }
}
