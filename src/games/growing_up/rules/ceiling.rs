//! A score that no life can pass, by which a link's claim is judged.

use super::QUESTION_TURNS;
use super::content::{Content, Stage};
use super::minigame::Minigame;
use super::round::MOST_POINTS;
use super::stats::Stats;
use super::teaching::{self, BEST_MOOD, PARTNERED};
use super::timetable::CELLS;

/// In the second edition, traits, happenings, keepsakes and pushing never make a week worth this many times as much.
const MOST_FAVOUR: u32 = 3;

/// Every lesson partnered and in the best mood, every answer the best, and every minigame perfect at every age.
pub fn highest_score(content: &Content) -> u32 {
    let minigames = Minigame::ALL.iter().map(|game| game.teaches().len() as u32 * MOST_POINTS).sum::<u32>();
    let favour = if content.is_first_edition() { 1 } else { MOST_FAVOUR };
    Stage::ALL
        .into_iter()
        .map(|stage| favour * best_week(content, stage) + best_answers(content, stage) + minigames)
        .sum()
}

/// A loss may cost nothing, since no stat goes below zero.
fn worth(gains: Stats) -> u32 {
    gains.changes().map(|(_, gain)| gain.max(0) as u32).sum()
}

/// Each repeat pays less, so the best week is the best-paying of all the lessons that it could have.
fn best_week(content: &Content, stage: Stage) -> u32 {
    let mut lessons = Vec::new();
    for activity in content.activities.iter().filter(|activity| activity.stage == stage) {
        let factors = |repeats| [teaching::freshness(repeats), PARTNERED, teaching::attention(BEST_MOOD)];
        lessons.extend((0..CELLS).map(|repeats| worth(teaching::scaled(activity.gains, &factors(repeats)))));
    }
    lessons.sort_unstable();
    lessons.iter().rev().take(CELLS).sum()
}

fn best_answers(content: &Content, stage: Stage) -> u32 {
    let questions = content.questions.iter().filter(|question| question.stage == stage);
    let answers = questions.flat_map(|question| &question.answers);
    let turns = content.turns_to_ask.iter().filter(|turn| turn.stage == stage).count();
    turns.max(QUESTION_TURNS.len()) as u32 * answers.map(|answer| worth(answer.gains)).max().unwrap_or(0)
}
