//! The words for whatever the rules and the content know only by an id.

use crate::games::growing_up::rules::content::{Activity, Bond, Career, Cue, Effect, Paint, Picture, Stage};
use crate::games::growing_up::rules::heritage::Keepsake;
use crate::games::growing_up::rules::minigame::Minigame;
use crate::games::growing_up::rules::stats::{Stat, Stats};
use crate::games::growing_up::rules::teaching::Change;
use crate::games::growing_up::rules::timetable::DAYS;
use crate::text::{Person, Text, list, reading, text};

/// The keys of tables, in the order of their enums.
pub const STAGE_IDS: [&str; 4] = ["early", "school", "teen", "adult"];
pub const BOND_IDS: [&str; 3] = ["distant", "warm", "close"];
const KEEPSAKE_IDS: [&str; 6] = ["pen", "shell", "umbrella", "socks", "teapot", "music-box"];
/// How many things a grandparent of each kind has to say.
pub const OPINIONS: usize = 4;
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

pub fn closeness() -> Text {
    text!(growing_up::closeness)
}

/// As in "IQ +5".
pub fn change(stat: Text, change: i32) -> Text {
    text!(growing_up::change, stat, change = format!("{change:+}"))
}

/// One for each stat that changes.
pub fn changes(gains: Stats) -> impl Iterator<Item = Text> {
    gains.changes().map(|(changed, gain)| change(stat(changed), gain))
}

/// All that a lesson or an answer changes.
pub fn all_changes(of: Change) -> Text {
    let others = [(mood(), of.mood), (closeness(), of.closeness)].into_iter().filter(|(_, by)| *by != 0);
    list(changes(of.stats).chain(others.map(|(name, by)| change(name, by))))
}

pub fn cue(cue: Cue) -> Text {
    match cue {
        Cue::Study => text!(growing_up::study),
        Cue::Making => text!(growing_up::making),
        Cue::Outdoors => text!(growing_up::outdoors),
        Cue::Company => text!(growing_up::company),
        Cue::Show => text!(growing_up::show),
        Cue::Rest => text!(growing_up::rest),
        Cue::Morning => text!(growing_up::mornings),
        Cue::Afternoon => text!(growing_up::afternoons),
        Cue::Evening => text!(growing_up::evenings),
        Cue::FirstGo => text!(growing_up::first_goes),
        Cue::Repeat => text!(growing_up::repeats),
        Cue::Pushed => text!(growing_up::pushed_lessons),
    }
}

/// As in "+60%", for a lesson that teaches 160% of its worth.
pub fn more_or_less(percent: i32) -> Text {
    text!(common::percent, percent = format!("{:+}", percent - 100))
}

/// What a trait or a happening does to what lessons teach.
pub fn effects(effects: &[Effect]) -> Text {
    list(effects.iter().map(|effect| {
        text!(growing_up::change, stat = cue(effect.on), change = more_or_less(effect.percent))
    }))
}

pub fn trait_name(id: &str, child: &Person) -> Text {
    text!(growing_up::trait_name[id], child)
}

pub fn trait_remark(id: &str, stage: Stage, child: &Person) -> Text {
    remark(&format!("{id}.{}", STAGE_IDS[stage as usize]), child)
}

pub fn opinion(bond: Bond, number: usize, child: &Person) -> Text {
    text!(growing_up::opinion[format!("{}.{}", BOND_IDS[bond as usize], number % OPINIONS + 1)], child)
}

pub fn keepsake(keepsake: Keepsake) -> Text {
    text!(growing_up::keepsake[KEEPSAKE_IDS[keepsake as usize]])
}

pub fn keepsake_rule(keepsake: Keepsake) -> Text {
    text!(growing_up::keepsake_rule[KEEPSAKE_IDS[keepsake as usize]])
}

pub fn dream(career: &Career, child: &Person) -> Text {
    reading(&text!(growing_up::dream_label), self::career(&career.id, child))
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

pub fn remark(id: &str, child: &Person) -> Text {
    text!(growing_up::remark[id], child)
}

pub fn activity(activity: &Activity) -> Text {
    text!(growing_up::activity[activity.id])
}

/// It takes an id, since a save may have a career that this release does not.
pub fn career(id: &str, child: &Person) -> Text {
    text!(growing_up::career[id], child)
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
