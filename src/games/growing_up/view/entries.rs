//! Finished lives and lives under way, in words.

use super::child::person;
use super::wording;
use crate::games::growing_up::editions;
use crate::games::growing_up::record::{Child, Family};
use crate::games::growing_up::rules::Life;
use crate::text::{Text, text};

/// A scoreboard entry's details are the child's name and the career's id.
pub fn describe(details: &[String]) -> Text {
    let [name, career] = details else { return Text::default() };
    let child = person(name.clone());
    text!(growing_up::child_and_career, child, career = wording::career(career))
}

pub fn boast(details: &[String]) -> Text {
    let [name, id] = details else { return Text::default() };
    let child = person(name.clone());
    match editions::latest().careers.iter().find(|career| career.id == *id) {
        Some(career) => wording::grew_up_to_be(career, &child),
        None => text!(growing_up::grew_up_to_be_unknown, child, id),
    }
}

pub fn under_way(family: &Family) -> Text {
    let child = family.child.clone().unwrap_or_default().in_dialog();
    text!(growing_up::under_way, child)
}

/// What `Restart` would lose.
pub fn restart_loss(life: &Life, family: &Family) -> Text {
    match life.page.round() {
        Some(round) => text!(growing_up::round_will_be_lost, game = wording::minigame(round.game)),
        None => childhood_loss(&family.child.clone().unwrap_or_default()),
    }
}

pub fn childhood_loss(child: &Child) -> Text {
    text!(growing_up::childhood_will_be_lost, child = child.in_dialog())
}

/// What `before` has and `after` lacks.
pub fn losses(before: &Family, after: &Family) -> Vec<Text> {
    let mut losses = Vec::new();
    for life in before.lives() {
        let child = life.child.in_dialog();
        match after.lives().into_iter().find(|other| other.is_same_child(&life)) {
            None => losses.push(text!(growing_up::childhood_lost, child)),
            Some(kept) if kept.life.headway() < life.life.headway() => {
                losses.push(text!(growing_up::latest_part_lost, child));
            }
            Some(_) => {}
        }
    }
    for portrait in &before.album {
        if after.portrait(&portrait.career).is_none_or(|kept| kept.child != portrait.child) {
            let career = wording::career(&portrait.career);
            losses.push(text!(growing_up::portrait_lost, child = portrait.child.in_dialog(), career));
        }
    }
    losses
}
