//! The end of a life: the years passing, and the career with the reasons for it.

use super::album::Album;
use super::art::CAREERS;
use super::{Ask, wording};
use crate::games::growing_up::rules::{Command, Life};
use crate::games::growing_up::view::art;
use crate::games::growing_up::view::prompt::Prompt;
use crate::games::growing_up::view::sheet::Sheet;
use crate::gfx::palette::{DUSK, GOLD, INK};
use crate::gfx::{Fill, Gfx, Pose, Rect};
use crate::play::Request;
use crate::text::{Person, Text, sentences, text};
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Layout, Node};

const REVEAL_SECONDS: f32 = 3.4;

/// The child at each age in turn, while the drum rolls.
pub fn reveal(sheet: &mut Sheet) -> Option<Command> {
    let mut area = sheet.card(text!(growing_up::years_go_by));
    let hurried = sheet.onward(&mut area, Prompt::Hurry, sheet.is_listening());
    let words = area.cut_bottom(50.0, GAP);
    let line = sheet.mount(area.centred(area.w, area.w * 0.7));
    let tallest = art::CHILD[3].extent();
    for (index, sprite) in art::CHILD.iter().enumerate() {
        let column = line.column(index, art::CHILD.len(), -line.w * 0.06);
        let height = (column.w / tallest.w).min(column.h / tallest.h) * sprite.extent().h;
        let place = Rect { y: column.bottom() - height, h: height, ..column };
        sheet.ui.add(Node::art(sheet.starring(sprite), place).fade((sheet.age - 0.6 * index as f32) / 0.4));
    }
    let is_first_edition = sheet.life.content.is_first_edition();
    let line = |child: &Person| {
        if is_first_edition { text!(growing_up::letter, child) } else { text!(growing_up::news_comes, child) }
    };
    sheet.prose(line, words, (sheet.age - 1.8) / 0.4);
    hurried.or((sheet.age >= REVEAL_SECONDS).then_some(Command::Next))
}

/// Which stats and choices led to the career. Only those that really did are named.
fn reasons(life: &Life, child: &Person) -> Text {
    let nudge = life.nudges(life.career()).next();
    let origin =
        nudge.map(|choice| wording::recalled(&life.content.questions[choice.question], choice.answer, child));
    sentences([
        what_it_took(life),
        origin.map(|day| text!(growing_up::where_it_began, day)).unwrap_or_default(),
    ])
}

pub fn news(life: &Life, child: &Person) -> Text {
    let career = life.career();
    sentences([
        wording::career_title(career, child),
        wording::career_ending(career, child),
        reasons(life, child),
    ])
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
        let index = life.content.activity_index(id)?;
        let skipped = life.skipped.iter().filter(|skipped| **skipped == index).count();
        let goes = life.turns_of(id).saturating_sub(skipped);
        Some(Practised { activity: wording::activity(life.activity(index)), goes })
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

pub fn page(sheet: &mut Sheet) -> Option<Ask> {
    let career = sheet.life.career();
    let mut area = sheet.panel_about_child(|child| wording::career_title(career, child));
    let album = (text!(growing_up::album), Request::Open(Box::new(Album::at(Some(&career.id)))));
    let prompt = if sheet.life.content.is_first_edition() { Prompt::SeeScores } else { Prompt::GoOn };
    let onward =
        sheet.prompt(&mut area, prompt, Request::Command(Command::Next), Some(album), sheet.is_listening());
    let (picture, mut words) = sheet.spread(area, if sheet.is_tall() { 0.52 } else { 0.42 });
    sheet.ui.add(Node::art(sheet.starring(CAREERS.get(&career.id)), picture).fade(sheet.age / 0.3));
    sheet.prose(|child| wording::career_ending(career, child), words.cut_top(words.h * 0.48, 0.0), 1.0);
    // Outlined, to stand clear of the confetti behind it.
    sheet.ui.add(Node::text(
        reasons(sheet.life, &sheet.child.person()),
        words,
        BODY.size(14.0).color(GOLD).outlined(2.0),
    ));
    onward
}

/// For a shared picture: the grown child at work.
pub fn draw_framed(career: &str, look: usize, clear: Rect, gfx: &mut Gfx) {
    let Some(picture) = CAREERS.find(career) else { return };
    let pose = Pose::fitting(picture.extent(), clear.inset(GAP));
    gfx.rect(gfx.screen(), Fill { top: DUSK, foot: INK });
    gfx.rounded(pose.place_rect(picture.extent()).inset(-6.0), 10.0, Fill::GOLD);
    gfx.sprite(art::starring(picture, look), pose);
}
