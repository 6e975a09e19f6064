//! Finished lives and lives under way, in words.

use super::art;
use super::wording;
use crate::games::growing_up::editions;
use crate::games::growing_up::record::{Called, Child, Family, Grown};
use crate::games::growing_up::rules::Life;
use crate::games::growing_up::rules::heritage::LOOKS;
use crate::play::Guest;
use crate::save::{Board, Entry, NAME_BYTES, Settings, Standings};
use crate::text::{Text, text};
use crate::ui::printable;

/// Added to a link's career when a look and a pronoun follow it, which they never do in the first edition.
const HAS_LOOK: u8 = 0x80;

/// What a scoreboard entry keeps of a child: a name, a career and a look, and in the second edition a pronoun and an
/// id in the family tree. A link or an older entry has only the first few.
pub fn details(child: &Child, career: &str, grown: Option<u32>) -> Vec<String> {
    let mut details = vec![child.full_name(), career.to_owned(), child.look.to_string()];
    details.extend(grown.into_iter().flat_map(|id| [(child.called as u8).to_string(), id.to_string()]));
    details
}

/// As much of the child as the details tell.
pub fn child(details: &[String]) -> Option<Child> {
    let number = |index: usize| details.get(index)?.parse::<usize>().ok();
    Some(Child {
        name: details.first()?.clone(),
        look: number(2).filter(|look| *look < LOOKS).unwrap_or(0),
        called: number(3).and_then(|called| Called::ALL.get(called).copied()).unwrap_or_default(),
    })
}

/// The first six grown children on the boards. More would be the whole crowd.
pub fn guests(standings: &Standings) -> Vec<Guest> {
    let entries = standings.boards().iter().flat_map(Board::entries);
    let guest = |child: Child| Guest {
        name: Text::verbatim(&child.name),
        art: art::starring(&art::CHILD[3], child.look),
        size: 0.4,
    };
    entries.filter_map(|entry| child(&entry.details)).take(6).map(guest).collect()
}

pub fn grown<'a>(details: &[String], family: &'a Family) -> Option<&'a Grown> {
    family.grown(details.get(4)?.parse().ok()?)
}

/// For sharing a child who has left home.
pub fn entry(grown: &Grown, settings: &Settings) -> Entry {
    Entry {
        name: settings.player_name(0),
        score: grown.memoir.score,
        merit: 0,
        assisted: grown.assisted,
        details: details(&grown.child, &grown.memoir.career, Some(grown.id)),
        seed: grown.seed,
        edition: grown.edition,
        options: grown.options,
    }
}

/// The look of the child in an entry's details, if it is known.
pub fn look(details: &[String], family: &Family) -> Option<usize> {
    match details {
        [_, _, look, ..] => look.parse().ok().filter(|look| *look < LOOKS),
        [name, career] => {
            let child = &family.portrait(career)?.child;
            (child.full_name() == *name).then_some(child.look)
        }
        _ => None,
    }
}

/// The career's place in the list, to which careers are only ever added, perhaps a look and a pronoun, and the name.
pub fn pack(details: &[String]) -> Vec<u8> {
    let career = details.get(1).and_then(|career| editions::latest().career_index(career));
    let (Some(child), Some(career)) = (child(details), career) else { return Vec::new() };
    let mut bytes = match details {
        [_, _, _, _, ..] => vec![HAS_LOOK + career as u8, child.look as u8, child.called as u8],
        _ => vec![career as u8],
    };
    bytes.extend(child.name.bytes());
    bytes
}

pub fn unpack(bytes: &[u8]) -> Option<Vec<String>> {
    let (career, numbers, name) = match *bytes {
        [career @ (HAS_LOOK..), look, called, ref name @ ..] => (career - HAS_LOOK, vec![look, called], name),
        [career, ref name @ ..] => (career, Vec::new(), name),
        [] => return None,
    };
    let career = editions::latest().careers.get(usize::from(career))?;
    let name = str::from_utf8(name).ok().filter(|name| name.len() <= NAME_BYTES)?;
    Some([printable(name), career.id.clone()].into_iter().chain(numbers.iter().map(u8::to_string)).collect())
}

pub fn describe(details: &[String]) -> Text {
    let (Some(child), Some(career)) = (child(details), details.get(1)) else { return Text::default() };
    text!(
        growing_up::child_and_career,
        child = child.person(),
        career = wording::career(career, &child.person())
    )
}

pub fn boast(details: &[String]) -> Text {
    let (Some(child), Some(id)) = (child(details), details.get(1)) else { return Text::default() };
    let child = child.person();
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
            let career = wording::career(&portrait.career, &portrait.child.person());
            losses.push(text!(growing_up::portrait_lost, child = portrait.child.in_dialog(), career));
        }
    }
    for grown in before.tree.iter().filter(|grown| after.grown(grown.id).is_none()) {
        losses.push(text!(growing_up::scrapbook_lost, child = grown.child.in_dialog()));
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
        let second = Child { name: "Bo".to_owned(), look: 5, ..Child::default() };
        assert_eq!(look(&details(&second, "vet", None), &family), Some(5));
        for (stored, expected) in
            [(&["Noor", "vet"][..], Some(3)), (&["Bo", "vet"], None), (&["Bo", "vet", "36"], None)]
        {
            let stored: Vec<_> = stored.iter().map(|detail| detail.to_string()).collect();
            assert_eq!(look(&stored, &family), expected);
        }
    }
}
