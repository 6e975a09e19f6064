//! Finished lives and lives under way, in words.

use crate::games::growing_up::record::Family;
use crate::games::growing_up::rules::content::{self, CAREERS};
use crate::text::Text;

/// A scoreboard entry's details are the child's name and the career's id.
pub fn describe(details: &[String]) -> Text {
    let [child, career] = details else { return Text::default() };
    format!("{child}, {}", content::career(career).map_or(career, |career| &CAREERS[career].name)).into()
}

pub fn boast(details: &[String]) -> Text {
    let [child, career] = details else { return Text::default() };
    let title = content::career(career).map_or(career, |career| &CAREERS[career].title);
    format!("{child} grew up to be {title}.").into()
}

/// What `before` has and `after` lacks.
pub fn losses(before: &Family, after: &Family) -> Vec<Text> {
    let mut losses = Vec::new();
    for life in before.lives() {
        let (name, kept) =
            (life.child.called(), after.lives().into_iter().find(|other| other.is_same_child(&life)));
        match kept {
            None => losses.push(format!("{name}'s childhood")),
            Some(kept) if kept.life.headway() < life.life.headway() => {
                losses.push(format!("the latest part of {name}'s childhood"));
            }
            Some(_) => {}
        }
    }
    for portrait in &before.album {
        if after.portrait(&portrait.career).is_none_or(|kept| kept.child != portrait.child) {
            let who = describe(&[portrait.child.called(), portrait.career.clone()]);
            losses.push(format!("a portrait ({})", &*who));
        }
    }
    losses.into_iter().map(Text::from).collect()
}
