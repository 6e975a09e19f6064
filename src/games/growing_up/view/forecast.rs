//! What the planner knows of the week ahead. It is worked out once a frame, and leaves out any secret trait.

use crate::games::growing_up::rules::Life;
use crate::games::growing_up::rules::teaching::{Change, Nature, Pupil};
use crate::games::growing_up::rules::timetable::Lesson;

pub struct Forecast<'a> {
    pub life: &'a Life,
    nature: Nature,
    /// Before each turn, and then after the last.
    pupils: Vec<Pupil>,
}

/// What will come of a lesson that has been placed.
pub struct Outlook {
    pub turn: usize,
    pub change: Change,
    pub is_skipped: bool,
}

impl<'a> Forecast<'a> {
    pub fn of(life: &'a Life) -> Self {
        let nature = life.known_nature();
        Self { life, pupils: life.timetable.progress(life.pupil(), &nature), nature }
    }

    /// The child after all that has been placed.
    pub fn after(&self) -> Pupil {
        self.pupils[self.life.timetable.lessons().len()]
    }

    /// What `activity` would do if it were placed next, in no particular cell.
    pub fn offer(&self, activity: usize) -> Change {
        self.life.timetable.offer(activity, self.after(), &self.nature)
    }

    /// What the whole week would gain by a lesson, with any partner that it helps. There is none if it cannot go there.
    pub fn preview(&self, lesson: Lesson) -> Option<Change> {
        let mut trial = self.life.timetable.clone();
        trial.place(lesson).ok()?;
        let (without, with) = (self.after(), trial.forecast(self.life.pupil(), &self.nature));
        Some(Change {
            stats: with.stats.since(without.stats),
            mood: with.mood - without.mood,
            closeness: with.closeness - without.closeness,
        })
    }

    pub fn outlook(&self, cell: usize) -> Option<Outlook> {
        let timetable = &self.life.timetable;
        let turn = timetable.turn_of(cell)?;
        let pupil = self.pupils[turn];
        Some(Outlook {
            turn,
            change: timetable.change(turn, pupil, &self.nature),
            is_skipped: timetable.is_skipped(turn, pupil),
        })
    }
}
