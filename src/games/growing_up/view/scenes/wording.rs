//! The words that only the scenes use, for what the content knows by an id.

use crate::games::growing_up::rules::content::{Activity, Bond, Career, Question, Stage};
use crate::games::growing_up::rules::minigame::Minigame;
pub use crate::games::growing_up::view::wording::*;
use crate::text::{Person, Text, text};

/// How many ways there are of skipping a lesson.
pub const EXCUSES: usize = 4;

/// The caption of an activity that has already been played `repeats` times in the week.
pub fn moment(activity: &Activity, repeats: usize, child: &Person) -> Text {
    let turn = match repeats {
        _ if activity.happening.is_some() => "only",
        0 => "first",
        1 => "second",
        _ => "later",
    };
    text!(growing_up::moment[format!("{}.{turn}", activity.id)], child)
}

pub fn question(question: &Question, child: &Person) -> Text {
    text!(growing_up::question[question.id], child)
}

/// Answers are numbered from 0, as they are in a save.
fn answer_key(question: &Question, answer: usize) -> String {
    format!("{}.{answer}", question.id)
}

pub fn answer(question: &Question, answer: usize, child: &Person) -> Text {
    text!(growing_up::answer[answer_key(question, answer)], child)
}

pub fn reply(question: &Question, answer: usize, child: &Person) -> Text {
    text!(growing_up::reply[answer_key(question, answer)], child)
}

/// How an answer is remembered.
pub fn recalled(question: &Question, answer: usize, child: &Person) -> Text {
    text!(growing_up::recalled[answer_key(question, answer)], child)
}

pub fn career_title(career: &Career, child: &Person) -> Text {
    text!(growing_up::career_title[career.id], child)
}

pub fn career_ending(career: &Career, child: &Person) -> Text {
    text!(growing_up::career_ending[career.id], child)
}

pub fn career_hint(career: &Career) -> Text {
    text!(growing_up::career_hint[career.id])
}

pub fn happening_recalled(id: &str, child: &Person) -> Text {
    text!(growing_up::happening_recalled[id], child)
}

pub fn excuse(number: usize, child: &Person) -> Text {
    text!(growing_up::excuse[(number % EXCUSES + 1).to_string()], child)
}

pub fn trait_found(id: &str, child: &Person) -> Text {
    text!(growing_up::trait_found[id], child)
}

/// What the child says on taking up a dream.
pub fn dream_declared(career: &Career, child: &Person) -> Text {
    text!(growing_up::dream[career.id], child)
}

fn occasion_key(game: Minigame, stage: Stage) -> String {
    format!("{}.{}", ["chess", "pixel-art", "memory"][game as usize], STAGE_IDS[stage as usize])
}

pub fn occasion(game: Minigame, stage: Stage, child: &Person) -> Text {
    text!(growing_up::occasion[occasion_key(game, stage)], child)
}

/// There is none for an adult, whose scrapbook is already made.
pub fn occasion_recalled(game: Minigame, stage: Stage, child: &Person) -> Text {
    text!(growing_up::occasion_recalled[occasion_key(game, stage)], child)
}

pub fn letter_career(id: &str, child: &Person) -> Text {
    text!(growing_up::letter_career[id], child)
}

pub fn letter_trait(id: &str, child: &Person) -> Text {
    text!(growing_up::letter_trait[id], child)
}

pub fn letter_story(ending: &str, child: &Person) -> Text {
    text!(growing_up::letter_story[ending], child)
}

pub fn letter_closing(bond: Bond, child: &Person) -> Text {
    text!(growing_up::letter_closing[BOND_IDS[bond as usize]], child)
}

pub fn farewell(bond: Bond, child: &Person) -> Text {
    text!(growing_up::farewell[BOND_IDS[bond as usize]], child)
}

/// How things stand ever after.
pub fn ever_after(bond: Bond, is_brilliant: bool, child: &Person) -> Text {
    let kind = if is_brilliant { "brilliant" } else { "ordinary" };
    text!(growing_up::ever_after[format!("{}.{kind}", BOND_IDS[bond as usize])], child)
}
