//! A score that no life can pass, by which a link's claim is judged.

use super::QUESTION_TURNS;
use super::content::{QUESTIONS, Stage};
use super::round::{MOST_POINTS, Minigame};
use super::stats::Stats;
use super::timetable::{BEST_MOOD, CELLS, Lesson, Timetable};

/// Every lesson partnered and in the best mood, every answer the best, and every minigame perfect at every age.
pub fn highest_score() -> u32 {
    let minigames = Minigame::ALL.iter().map(|game| game.teaches().len() as u32 * MOST_POINTS).sum::<u32>();
    Stage::ALL.into_iter().map(|stage| best_week(stage) + best_answers(stage) + minigames).sum()
}

/// A loss may cost nothing, since no stat goes below zero.
fn worth(gains: Stats) -> u32 {
    gains.changes().map(|(_, gain)| gain.max(0) as u32).sum()
}

/// Each repeat pays less, so the best week takes the best lesson at each turn.
fn best_week(stage: Stage) -> u32 {
    let (mut timetable, mut total) = (Timetable::default(), 0);
    for turn in 0..CELLS {
        let pays = |activity: usize| worth(timetable.gains(activity, turn, true, BEST_MOOD));
        let Some(activity) = stage.activities().into_iter().max_by_key(|activity| pays(*activity)) else {
            break;
        };
        total += pays(activity);
        timetable.place(Lesson { activity, cell: turn }).expect("each turn has a cell of its own");
    }
    total
}

fn best_answers(stage: Stage) -> u32 {
    let answers =
        QUESTIONS.iter().filter(|question| question.stage == stage).flat_map(|question| &question.answers);
    QUESTION_TURNS.len() as u32 * answers.map(|answer| worth(answer.gains)).max().unwrap_or(0)
}
