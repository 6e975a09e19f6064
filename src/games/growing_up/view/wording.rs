//! The words for whatever the rules and the content know only by an id.

use crate::games::growing_up::rules::content::{Activity, Career, Paint, Picture, Question, Stage};
use crate::games::growing_up::rules::minigame::Minigame;
use crate::games::growing_up::rules::stats::{Stat, Stats};
use crate::games::growing_up::rules::timetable::DAYS;
use crate::text::{Person, Text, text};

const DAY_IDS: [&str; DAYS] = ["monday", "tuesday", "wednesday", "thursday"];
const TIME_IDS: [&str; 3] = ["morning", "afternoon", "evening"];

pub fn stage(stage: Stage) -> Text {
    match stage {
        Stage::Early => text!(growing_up::early_stage),
        Stage::School => text!(growing_up::school_stage),
        Stage::Teen => text!(growing_up::teen_stage),
        Stage::Adult => text!(growing_up::adult_stage),
    }
}

pub fn stat(stat: Stat) -> Text {
    match stat {
        Stat::Iq => text!(growing_up::iq),
        Stat::Eq => text!(growing_up::eq),
        Stat::Memory => text!(growing_up::memory_stat),
        Stat::Creativity => text!(growing_up::creativity),
    }
}

pub fn mood() -> Text {
    text!(growing_up::mood)
}

/// As in "IQ +5".
pub fn change(stat: Text, change: i32) -> Text {
    text!(growing_up::change, stat, change = format!("{change:+}"))
}

/// One for each stat that changes.
pub fn changes(gains: Stats) -> impl Iterator<Item = Text> {
    gains.changes().map(|(changed, gain)| change(stat(changed), gain))
}

pub fn minigame(game: Minigame) -> Text {
    match game {
        Minigame::Chess => text!(growing_up::chess),
        Minigame::PixelArt => text!(growing_up::pixel_art),
        Minigame::Memory => text!(growing_up::memory_game),
    }
}

/// The heading of a column of the timetable.
pub fn day(day: usize) -> Text {
    text!(growing_up::day[DAY_IDS[day]])
}

/// When a cell of the timetable is.
pub fn time_of(cell: usize) -> Text {
    text!(growing_up::time_of_week[format!("{}.{}", DAY_IDS[cell % DAYS], TIME_IDS[cell / DAYS])])
}

pub fn child_name(id: &str) -> Text {
    text!(growing_up::child_name[id])
}

pub fn panel_title(id: &str) -> Text {
    text!(growing_up::panel_title[id])
}

pub fn panel(id: &str, child: &Person) -> Text {
    text!(growing_up::panel[id], child)
}

pub fn remark(id: &str) -> Text {
    text!(growing_up::remark[id])
}

pub fn activity(activity: &Activity) -> Text {
    text!(growing_up::activity[activity.id])
}

/// The caption of an activity that has already been played `repeats` times in the week.
pub fn moment(activity: &Activity, repeats: usize, child: &Person) -> Text {
    let turn = match repeats {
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

pub fn answer(question: &Question, answer: usize) -> Text {
    text!(growing_up::answer[answer_key(question, answer)])
}

pub fn reply(question: &Question, answer: usize, child: &Person) -> Text {
    text!(growing_up::reply[answer_key(question, answer)], child)
}

/// How an answer is remembered, if it led to the career.
pub fn recalled(question: &Question, answer: usize) -> Text {
    text!(growing_up::recalled[answer_key(question, answer)])
}

/// It takes an id, since a save may have a career that this release does not.
pub fn career(id: &str) -> Text {
    text!(growing_up::career[id])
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

pub fn grew_up_to_be(career: &Career, child: &Person) -> Text {
    text!(growing_up::grew_up_to_be[career.id], child)
}

pub fn finished_picture(picture: &Picture) -> Text {
    text!(growing_up::picture[picture.id])
}

pub fn paint(paint: &Paint) -> Text {
    text!(growing_up::paint[paint.id])
}
