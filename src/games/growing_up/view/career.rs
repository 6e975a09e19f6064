//! The end of a life: the years passing, and the career with the reasons for it.

use super::prompt::Prompt;
use super::sheet::Sheet;
use super::{art, wording};
use crate::games::growing_up::rules::{Command, Life};
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::text::{Text, sentences, text};
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Layout, Node};

const REVEAL_SECONDS: f32 = 3.4;

pub enum Onward {
    Scoreboard,
    Album,
}

/// The child at each age in turn, while the drum rolls.
pub fn reveal(sheet: &mut Sheet) -> Option<Command> {
    let mut area = sheet.card(text!(growing_up::years_go_by));
    let words = area.cut_bottom(50.0, GAP);
    let line = sheet.mount(area.centred(area.w, area.w * 0.7));
    let tallest = art::CHILD[3].extent();
    for (index, sprite) in art::CHILD.iter().enumerate() {
        let column = line.column(index, art::CHILD.len(), -line.w * 0.06);
        let height = (column.w / tallest.w).min(column.h / tallest.h) * sprite.extent().h;
        let place = Rect { y: column.bottom() - height, h: height, ..column };
        sheet.ui.add(Node::art(sheet.starring(sprite), place).fade((sheet.age - 0.6 * index as f32) / 0.4));
    }
    sheet.prose(|child| text!(growing_up::letter, child), words, (sheet.age - 1.8) / 0.4);
    (sheet.age >= REVEAL_SECONDS).then_some(Command::Next)
}

/// Which stats and choices led to the career. Only those that really did are named.
pub fn reasons(life: &Life) -> Text {
    let nudge = life.nudges(life.career()).next();
    let origin =
        nudge.map(|choice| wording::recalled(&life.content.questions[choice.question], choice.answer));
    sentences([what_it_took(life), origin.unwrap_or_default()])
}

/// One of a career's activities, and how many lessons of it the child had.
struct Practised {
    activity: Text,
    goes: usize,
}

fn what_it_took(life: &Life) -> Text {
    let career = life.career();
    let [first, second] = career
        .stats
        .map(|stat| text!(growing_up::stat_reached, stat = wording::stat(stat), value = life.stats[stat]));
    let practised = career.activities.iter().filter_map(|id| {
        let activity = life.activity(life.content.activity_index(id)?);
        Some(Practised { activity: wording::activity(activity), goes: life.turns_of(id) })
    });
    let practised: Vec<_> = practised.filter(|practised| practised.goes > 0).collect();
    match &practised[..] {
        [] => text!(growing_up::took_stats, first, second),
        [Practised { activity, goes: count }] => {
            text!(growing_up::took_one_activity, first, second, activity, count)
        }
        // A line's form can follow only one count, so the other chooses between two lines.
        [Practised { activity, goes: 1 }, Practised { activity: other, goes: count }, ..] => {
            text!(growing_up::took_a_go_and_more, first, second, activity, other, count)
        }
        [Practised { activity, goes }, Practised { activity: other, goes: count }, ..] => {
            text!(growing_up::took_goes_and_more, first, second, activity, goes, other, count)
        }
    }
}

pub fn page(sheet: &mut Sheet) -> Option<Onward> {
    let career = sheet.life.career();
    let mut area = sheet.panel_about_child(|child| wording::career_title(career, child));
    let album = (text!(growing_up::album), Onward::Album);
    let onward =
        sheet.prompt(&mut area, Prompt::SeeScores, Onward::Scoreboard, Some(album), sheet.is_listening());
    let (picture, mut words) = sheet.spread(area, if sheet.is_tall() { 0.52 } else { 0.42 });
    sheet.ui.add(Node::art(sheet.starring(art::career(career)), picture).fade(sheet.age / 0.3));
    sheet.prose(|child| wording::career_ending(career, child), words.cut_top(words.h * 0.48, 0.0), 1.0);
    // Outlined, to stand clear of the confetti behind it.
    sheet.ui.add(Node::text(reasons(sheet.life), words, BODY.size(14.0).color(GOLD).outlined(2.0)));
    onward
}
