//! The week as it plays: moments that fade in and out, and the questions between them.

use super::gauges::{Gauges, STRIP_HEIGHT};
use super::prompt::Prompt;
use super::sheet::Sheet;
use super::{art, wording};
use crate::games::growing_up::rules::timetable::CELLS;
use crate::games::growing_up::rules::{Command, Life};
use crate::gfx::Rect;
use crate::text::{Person, Text, text};
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Layout, Node};

const MOMENT_SECONDS: f32 = 3.4;
const REPLY_SECONDS: f32 = 4.5;
const FADE_SECONDS: f32 = 0.35;

pub fn caption(life: &Life, turn: usize, child: &Person) -> Text {
    let activity = life.timetable.lessons()[turn].activity;
    wording::moment(life.activity(activity), life.timetable.repeats(activity, turn), child)
}

/// Opens a page with the stats along its top.
fn open(sheet: &mut Sheet, title: Text, gauges: &mut Gauges) -> Rect {
    let mut area = sheet.panel(title);
    gauges.strip(sheet.life, area.cut_top(STRIP_HEIGHT, 18.0), sheet.cx.seconds, sheet.ui);
    area
}

/// Declares the prompt of a page that goes by itself after `seconds`, and gives its opacity.
/// Reading is a time limit too, so the settings stretch it or take it away.
fn pass(sheet: &mut Sheet, area: &mut Rect, seconds: f32) -> (Option<Command>, f32) {
    sheet.ui.series("week");
    let stretch = sheet.cx.settings().time_limits.stretch();
    let left = stretch.map_or(f32::MAX, |stretch| seconds * stretch as f32 - sheet.age);
    let hurried = sheet.onward(area, if stretch.is_some() { Prompt::Hurry } else { Prompt::GoOn }, true);
    (hurried.or((left <= 0.0).then_some(Command::Next)), sheet.age.min(left) / FADE_SECONDS)
}

pub fn moment(sheet: &mut Sheet, turn: usize, gauges: &mut Gauges) -> Option<Command> {
    let life = sheet.life;
    let activity = life.activity(life.timetable.lessons()[turn].activity);
    let title = text!(
        growing_up::moment_title,
        activity = wording::activity(activity),
        turn = turn + 1,
        turns = CELLS
    );
    let mut area = open(sheet, title, gauges);
    let (command, opacity) = pass(sheet, &mut area, MOMENT_SECONDS);
    let (picture, words) = sheet.spread(area, if sheet.is_tall() { 0.7 } else { 0.52 });
    sheet.ui.add(Node::art(sheet.starring(art::moment(activity)), picture).fade(opacity));
    for later in &life.timetable.lessons()[turn + 1..] {
        sheet.ui.add(Node::art_to_come(sheet.starring(art::moment(life.activity(later.activity))), picture));
    }
    sheet.prose(|child| caption(life, turn, child), words, opacity);
    command
}

pub fn question(sheet: &mut Sheet, gauges: &mut Gauges) -> Option<Command> {
    let question = &sheet.life.content.questions[sheet.life.question()];
    let mut area = open(sheet, text!(growing_up::question_title), gauges);
    let height = 3.0 * (TOUCH + GAP);
    let answers = if sheet.is_tall() {
        area.cut_bottom(height, GAP)
    } else {
        area.cut_right(area.w * 0.56, GAP).centred(area.w * 2.0, height)
    };
    let mount = sheet.mount(area.cut_top(area.h - 104.0, GAP));
    sheet.ui.add(sheet.figure(mount));
    sheet.prose(|child| wording::question(question, child), area, 1.0);
    // Deaf at first, since the player may have been hurrying the moments along.
    let listening = sheet.is_listening();
    let buttons = (0..question.answers.len()).map(|index| {
        let button = Node::button(wording::answer(question, index), answers.row(index, 3, GAP));
        (button.answer().enabled(listening), Command::Answer(index))
    });
    sheet.ui.pick(buttons)
}

pub fn reply(sheet: &mut Sheet, gauges: &mut Gauges) -> Option<Command> {
    let mut area = open(sheet, text!(growing_up::reply_title), gauges);
    let (command, opacity) = pass(sheet, &mut area, REPLY_SECONDS);
    let (picture, words) = sheet.spread(area, if sheet.is_tall() { 0.62 } else { 0.35 });
    let mount = sheet.mount(picture);
    sheet.ui.add(sheet.figure(mount).fade(opacity));
    let choice = sheet.life.answers.last()?;
    let question = &sheet.life.content.questions[choice.question];
    sheet.prose(|child| wording::reply(question, choice.answer, child), words, opacity);
    command
}
