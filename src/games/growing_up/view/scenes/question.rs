//! A question, and what comes of the answer.

use super::tableau::{self, Cast};
use super::{week, wording};
use crate::games::growing_up::editions;
use crate::games::growing_up::rules::content::{Answer, Question};
use crate::games::growing_up::rules::teaching::Change;
use crate::games::growing_up::rules::{Command, Life};
use crate::games::growing_up::view::gauges::Gauges;
use crate::games::growing_up::view::prompt::Prompt;
use crate::games::growing_up::view::sheet::Sheet;
use crate::gfx::Rect;
use crate::gfx::palette::LILAC;
use crate::text::{Person, Text, sentences, text};
use crate::ui::theme::{BODY, GAP, TOUCH};
use crate::ui::{Layout, Node};

const REPLY_SECONDS: f32 = 4.5;

/// How the child takes an answer.
pub fn face_after(answer: &Answer) -> &'static str {
    match answer.closeness {
        ..0 => "focus",
        0 => "laugh",
        1.. => "happy",
    }
}

/// The first edition's content has no pictures, so its questions borrow those that the latest gives them.
fn picture(sheet: &mut Sheet, question: &Question, cast: &Cast, area: Rect, opacity: f32) {
    let latest = editions::latest();
    let borrowed = latest.question_index(&question.id).map(|index| latest.questions[index].tableau.as_str());
    let own = Some(question.tableau.as_str()).filter(|words| !words.is_empty());
    let words = own.or(borrowed).unwrap_or("garden child:wow keith");
    tableau::show(words, cast, area, sheet.idle(), opacity, sheet.ui);
}

pub fn ask(sheet: &mut Sheet, gauges: &mut Gauges) -> Option<Command> {
    let question = sheet.life.question()?;
    gauges.settle();
    let mut area = week::open(sheet, text!(growing_up::question_title), gauges);
    let height = 3.0 * (TOUCH + GAP);
    let (words, answers) = if sheet.is_tall() {
        let answers = area.cut_bottom(height, GAP);
        (area.cut_bottom((0.3 * area.h).max(76.0), GAP / 2.0), answers)
    } else {
        let words = area.cut_top((0.22 * area.h).max(54.0), GAP / 2.0);
        (words, area.cut_right(area.w * 0.56, GAP).centred(area.w * 2.0, height))
    };
    picture(sheet, question, &Cast::of(sheet.life, sheet.child.look), area, sheet.age / 0.25);
    sheet.prose(|child| wording::question(question, child), words, 1.0);
    // Deaf at first, since the player may have been hurrying the moments along.
    let listening = sheet.is_listening();
    let buttons = (0..question.answers.len()).map(|index| {
        let button =
            Node::button(wording::answer(question, index, &sheet.child.person()), answers.row(index, 3, GAP));
        (button.answer().enabled(listening), Command::Answer(index))
    });
    sheet.ui.pick(buttons)
}

/// A story's reply is too good to lose, so in the second edition it waits for a press.
pub fn reply(sheet: &mut Sheet, gauges: &mut Gauges) -> Option<Command> {
    let life = sheet.life;
    let (question, choice) = (life.question()?, *life.answers.last()?);
    let mut area = week::open(sheet, text!(growing_up::reply_title), gauges);
    let (command, opacity) = if life.content.is_first_edition() {
        sheet.pass(&mut area, REPLY_SECONDS)
    } else {
        sheet.ui.series("week");
        (sheet.onward(&mut area, Prompt::GoOn, true), sheet.age / 0.25)
    };
    let (place, mut words) = sheet.spread(area, if sheet.is_tall() { 0.58 } else { 0.46 });
    let cast = Cast::of(life, sheet.child.look).with_face(face_after(life.answer(choice)));
    picture(sheet, question, &cast, place, opacity);
    let said = BODY.size(15.0).color(LILAC);
    sheet.ui.add(
        Node::text(
            wording::answer(question, choice.answer, &sheet.child.person()),
            words.cut_top(38.0, 0.0),
            said,
        )
        .id("said"),
    );
    sheet.prose(|child| wording::reply(question, choice.answer, child), words, opacity);
    command
}

pub fn outcome(life: &Life, child: &Person) -> Option<Text> {
    let choice = *life.answers.last()?;
    let Answer { gains, closeness, .. } = *life.answer(choice);
    let changes = wording::all_changes(Change { stats: gains, mood: 0, closeness });
    Some(sentences([
        wording::reply(life.question()?, choice.answer, child),
        text!(growing_up::changes, changes),
    ]))
}
