//! How the bot fills a timetable: one lesson ahead, and then with second thoughts. It sees only the forecast.

use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::timetable::{CELLS, Lesson, Timetable};
use crate::games::growing_up::rules::{Command, Life};
use crate::sim::{Skill, Stream};

/// How many points of stats one of mood is worth, for the turns still to come.
const MOOD_WORTH: f32 = 0.25;
/// The same for closeness, which can be spent on a better lesson later.
const CLOSENESS_WORTH: f32 = 1.6;
/// How many second thoughts a novice has in a week.
const SECOND_THOUGHTS: f32 = 3.0;

pub struct Planner {
    skill: Skill,
    pub closeness_worth: f32,
    /// The stage that it is planning, and the second thoughts that it has had in it.
    thoughts: (Stage, u32),
}

impl Planner {
    pub fn new(skill: Skill) -> Self {
        Self { skill, closeness_worth: CLOSENESS_WORTH, thoughts: (Stage::Early, 0) }
    }

    pub fn next(&mut self, life: &Life, nerves: &mut Stream) -> Command {
        if self.thoughts.0 != life.stage {
            self.thoughts = (life.stage, 0);
        }
        if !life.timetable.is_full() {
            let error = self.skill.aim_error;
            let whims: Vec<_> =
                life.content.activities.iter().map(|_| 4.0 * error * nerves.wobble()).collect();
            let best = self
                .placings(&life.timetable, life)
                .map(|(lesson, worth)| (lesson, worth + whims[lesson.activity]));
            return highest(best).map_or(Command::Finish, |(lesson, _)| Command::Place(lesson));
        }
        self.thoughts.1 += 1;
        let is_patient = self.thoughts.1 as f32 <= SECOND_THOUGHTS / self.skill.aim_error;
        let thinks_again = is_patient && !life.content.is_first_edition();
        thinks_again.then(|| self.improvement(life)).flatten().unwrap_or(Command::Finish)
    }

    fn worth(&self, timetable: &Timetable, life: &Life) -> f32 {
        let pupil = timetable.forecast(life.pupil(), &life.known_nature());
        // The last week has no later lessons to save for, unless this parent wants closeness for its own sake.
        let is_last = life.stage == Stage::Teen && self.closeness_worth <= CLOSENESS_WORTH;
        let closeness_worth = if is_last { 0.0 } else { self.closeness_worth };
        pupil.stats.total() as f32 + MOOD_WORTH * pupil.mood as f32 + closeness_worth * pupil.closeness as f32
    }

    /// Every lesson that could be placed, with the timetable's worth if it were.
    fn placings(&self, timetable: &Timetable, life: &Life) -> impl Iterator<Item = (Lesson, f32)> {
        let in_each_cell = |&activity: &usize| (0..CELLS).map(move |cell| Lesson { activity, cell });
        timetable.offered().iter().flat_map(in_each_cell).filter_map(move |lesson| {
            timetable.turn_of(lesson.cell).is_none().then_some(())?;
            let mut trial = timetable.clone();
            trial.place(lesson).ok()?;
            Some((lesson, self.worth(&trial, life)))
        })
    }

    /// The one change that would do most good, if any would.
    fn improvement(&self, life: &Life) -> Option<Command> {
        let mut changes = Vec::new();
        for Lesson { cell, .. } in life.timetable.placed() {
            let mut trial = life.timetable.clone();
            trial.toggle_push(cell).ok()?;
            changes.push((Command::Push(cell), self.worth(&trial, life)));
            trial.take_out(cell).ok()?;
            changes.extend(
                highest(self.placings(&trial, life)).map(|(_, worth)| (Command::TakeOut(cell), worth)),
            );
            for to in cell + 1..CELLS {
                let mut trial = life.timetable.clone();
                if trial.shift(cell, to).is_ok() {
                    changes.push((Command::Shift { from: cell, to }, self.worth(&trial, life)));
                }
            }
        }
        let now = self.worth(&life.timetable, life);
        highest(changes.into_iter()).filter(|(_, worth)| *worth > now).map(|(command, _)| command)
    }
}

fn highest<T>(candidates: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    candidates.max_by(|first, second| first.1.total_cmp(&second.1))
}
