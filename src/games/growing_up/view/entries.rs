//! Finished lives and lives under way, in words.

use super::child::person;
use super::wording;
use crate::games::growing_up::editions;
use crate::games::growing_up::record::{Child, Family, LOOKS};
use crate::games::growing_up::rules::Life;
use crate::text::{Text, text};

/// What a scoreboard entry keeps of a child. The look comes last, since links and older entries lack it.
pub fn details(child: &Child, career: &str) -> Vec<String> {
    vec![child.full_name(), career.to_owned(), child.look.to_string()]
}

/// The look of the child in an entry's details, if it is known.
pub fn look(details: &[String], family: &Family) -> Option<usize> {
    match details {
        [_, _, look] => look.parse().ok().filter(|look| *look < LOOKS),
        [name, career] => {
            let child = &family.portrait(career)?.child;
            (child.full_name() == *name).then_some(child.look)
        }
        _ => None,
    }
}

pub fn describe(details: &[String]) -> Text {
    let [name, career, ..] = details else { return Text::default() };
    let child = person(name.clone());
    text!(growing_up::child_and_career, child, career = wording::career(career))
}

pub fn boast(details: &[String]) -> Text {
    let [name, id, ..] = details else { return Text::default() };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_has_its_own_childs_look_and_never_that_of_the_first_in_the_same_career() {
        let family: Family =
            serde_json::from_str(r#"{"album": [{"career": "vet", "child": {"name": "Noor", "look": 3}}]}"#)
                .unwrap();
        let second = Child { name: "Bo".to_owned(), look: 5 };
        assert_eq!(look(&details(&second, "vet"), &family), Some(5));
        for (stored, expected) in
            [(&["Noor", "vet"][..], Some(3)), (&["Bo", "vet"], None), (&["Bo", "vet", "6"], None)]
        {
            let stored: Vec<_> = stored.iter().map(|detail| detail.to_string()).collect();
            assert_eq!(look(&stored, &family), expected);
        }
    }
}
