//! The pages on which the child shows a will of their own: a trait, a dream, and a rewritten timetable.

use super::tableau::{self, Cast};
use super::wording;
use crate::games::growing_up::rules::dream::Spark;
use crate::games::growing_up::rules::timetable::{CELLS, DAYS};
use crate::games::growing_up::rules::{Command, Life};
use crate::games::growing_up::view::art;
use crate::games::growing_up::view::figure::Figure;
use crate::games::growing_up::view::prompt::Prompt;
use crate::games::growing_up::view::sheet::Sheet;
use crate::gfx::palette::{CREAM, RED, mix};
use crate::gfx::{Pose, Rect, ease};
use crate::text::{Person, Text, list, reading, sentences, text};
use crate::ui::theme::GAP;
use crate::ui::{Layout, Look, Node};

/// A page that waits to be read. Gives what was pressed, and the room for its picture and its words.
fn open(sheet: &mut Sheet, title: Text) -> (Option<Command>, Rect, Rect) {
    let mut area = sheet.panel(title);
    let command = sheet.onward(&mut area, Prompt::GoOn, sheet.is_listening());
    let (picture, words) = sheet.spread(area, if sheet.is_tall() { 0.56 } else { 0.46 });
    (command, picture, words)
}

pub fn finding(life: &Life, which: usize, child: &Person) -> Text {
    let about = life.trait_of(life.traits[which]);
    sentences([wording::trait_found(&about.id, child), wording::effects(&about.effects)])
}

pub fn discovery(sheet: &mut Sheet, which: usize) -> Option<Command> {
    let life = sheet.life;
    let about = life.trait_of(life.traits[which]);
    let (command, picture, mut words) = open(
        sheet,
        text!(growing_up::found_out, name = wording::trait_name(&about.id, &sheet.child.person())),
    );
    let mount = sheet.mount(picture);
    let pose = Pose::fitting(art::CHILD[life.stage as usize].extent().inset(-16.0), mount);
    let figure = Figure {
        face: Some("laugh"),
        traits: vec![&about.id],
        ..Figure::plain(life.stage, sheet.child.look)
    };
    for cutout in figure.cutouts(pose, sheet.idle()) {
        sheet.ui.add(cutout.node().fade(sheet.age / 0.25));
    }
    let idea = Rect::new(mount.x, mount.y, 0.26 * mount.h, 0.26 * mount.h);
    sheet.ui.add(Node { degrees: -12.0, ..Node::art(&art::STATS[0], idea).pulsing(true) });
    sheet.footnote(text!(growing_up::planner_knows, effects = wording::effects(&about.effects)), &mut words);
    sheet.prose(|child| wording::trait_found(&about.id, child), words, 1.0);
    command
}

pub fn declaration(life: &Life, child: &Person) -> Option<Text> {
    let declared = wording::dream_declared(life.dream()?, child);
    Some(match life.dreams[..] {
        [first, second] if first == second => text!(growing_up::same_dream, child),
        [_, _] => sentences([text!(growing_up::new_dream), declared]),
        _ => sentences([text!(growing_up::first_dream, child), declared]),
    })
}

pub fn spark(life: &Life, child: &Person) -> Option<Text> {
    Some(match life.spark()? {
        Spark::Answer(choice) => {
            let day = wording::recalled(&life.content.questions[choice.question], choice.answer, child);
            text!(growing_up::where_it_began, day)
        }
        Spark::Lesson(index) => {
            text!(growing_up::began_with_lesson, activity = wording::activity(life.activity(index)))
        }
    })
}

pub fn dream(sheet: &mut Sheet) -> Option<Command> {
    let life = sheet.life;
    let (command, picture, mut words) = open(sheet, wording::dream(life.dream()?, &sheet.child.person()));
    let cast = Cast::of(life, sheet.child.look);
    tableau::show("bedroom child:laugh dream", &cast, picture, sheet.idle(), sheet.age / 0.25, sheet.ui);
    sheet.footnote(
        sentences([spark(life, &sheet.child.person()).unwrap_or_default(), text!(growing_up::dream_help)]),
        &mut words,
    );
    sheet.prose(|child| declaration(life, child).unwrap_or_default(), words, 1.0);
    command
}

fn what_changed(life: &Life, cells: &[usize]) -> Text {
    let lesson = cells.first().and_then(|cell| life.timetable.lesson_in(*cell));
    let activity = lesson.map(|lesson| wording::activity(life.activity(lesson.activity))).unwrap_or_default();
    reading(&activity, list(cells.iter().copied().map(wording::time_of)))
}

pub fn rewriting(life: &Life, cells: &[usize], child: &Person) -> Text {
    sentences([text!(growing_up::rewritten, child), what_changed(life, cells)])
}

pub fn rewritten(sheet: &mut Sheet, cells: &[usize]) -> Option<Command> {
    let life = sheet.life;
    let (command, picture, mut words) = open(sheet, text!(growing_up::rewritten_title));
    let grid = sheet.mount(picture.centred(picture.h * 1.33, picture.w * 0.75));
    for lesson in life.timetable.lessons() {
        let rect = grid.cell(lesson.cell, (DAYS, CELLS / DAYS), GAP / 2.0);
        let is_changed = cells.contains(&lesson.cell);
        // Each is stuck on crooked, over what the parent put.
        let degrees = if is_changed { 16.0 * ease::scatter(lesson.cell) - 8.0 } else { 0.0 };
        let paper = if is_changed { mix(CREAM, RED, 0.7) } else { CREAM.with_alpha(0.5) };
        sheet.ui.add(Node { degrees, ..Node::picture(rect, Look::Plate(paper)).pulsing(is_changed) });
        let icon = Node::art(art::icon(life.activity(lesson.activity)), rect.inset(4.0));
        sheet.ui.add(Node { degrees, ..icon.fade(if is_changed { 1.0 } else { 0.5 }) });
    }
    sheet.footnote(what_changed(life, cells), &mut words);
    sheet.prose(|child| text!(growing_up::rewritten, child), words, 1.0);
    command
}
