//! The end of a life: the years passing, and the career with the reasons for it.

use super::art;
use super::sheet::Sheet;
use crate::games::growing_up::rules::content::{self, ACTIVITIES, CAREERS};
use crate::games::growing_up::rules::{Command, Life};
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Layout, Node};

const REVEAL_SECONDS: f32 = 3.4;

pub enum Onward {
    Scoreboard,
    Album,
}

/// The child at each age in turn, while the drum rolls.
pub fn reveal(sheet: &mut Sheet) -> Option<Command> {
    let mut area = sheet.card("The years go by");
    let words = area.cut_bottom(50.0, GAP);
    let line = sheet.mount(area.centred(area.w, area.w * 0.7));
    let tallest = art::CHILD[3].extent();
    for (index, sprite) in art::CHILD.iter().enumerate() {
        let column = line.column(index, art::CHILD.len(), -line.w * 0.06);
        let height = (column.w / tallest.w).min(column.h / tallest.h) * sprite.extent().h;
        let place = Rect { y: column.bottom() - height, h: height, ..column };
        sheet.ui.add(Node::art(sheet.starring(sprite), place).fade((sheet.age - 0.6 * index as f32) / 0.4));
    }
    sheet.prose("And one day, {name} gets a letter...", words, (sheet.age - 1.8) / 0.4);
    (sheet.age >= REVEAL_SECONDS).then_some(Command::Next)
}

/// Which stats and choices led to the career. Only those that really did are named.
pub fn reasons(life: &Life) -> String {
    let career = &CAREERS[life.career()];
    let [first, second] = career.stats.map(|stat| format!("{} {}", stat.name(), life.stats[stat]));
    let practice = career.activities.iter().filter_map(|id| {
        let name = &ACTIVITIES[content::activity(id)?].name;
        match life.turns_of(id) {
            0 => None,
            1 => Some(format!("one go at {name}")),
            turns => Some(format!("{turns} goes at {name}")),
        }
    });
    let practice = practice.collect::<Vec<_>>().join(" and ");
    let practice = if practice.is_empty() { practice } else { format!(", with {practice}") };
    let origin =
        life.nudges(career).next().map(|answer| format!(" It began the day you {}.", answer.recalled));
    format!("It took {first} and {second}{practice}.{}", origin.unwrap_or_default())
}

pub fn page(sheet: &mut Sheet) -> Option<Onward> {
    let index = sheet.life.career();
    let mut area = sheet.panel(&format!("{{name}} is {}!", CAREERS[index].title));
    let listening = sheet.is_listening();
    let onward = sheet.prompt(
        &mut area,
        "see the scores",
        ("Continue", Onward::Scoreboard),
        Some(("Album", Onward::Album)),
        listening,
    );
    let (picture, mut words) = sheet.spread(area, if sheet.is_tall() { 0.52 } else { 0.42 });
    sheet.ui.add(Node::art(sheet.starring(art::career(index)), picture).fade(sheet.age / 0.3));
    sheet.prose(&CAREERS[index].ending, words.cut_top(words.h * 0.48, 0.0), 1.0);
    // Outlined, to stand clear of the confetti behind it.
    sheet.ui.add(Node::text(reasons(sheet.life), words, BODY.size(14.0).color(GOLD).outlined(2.0)));
    onward
}
