//! The week as it plays: moments that fade in and out.

use super::art::MOMENTS;
use super::tableau::{self, Cast};
use super::wording;
use crate::games::growing_up::rules::teaching::together;
use crate::games::growing_up::rules::timetable::CELLS;
use crate::games::growing_up::rules::{Command, Life};
use crate::games::growing_up::view::gauges::{Gauges, STRIP_HEIGHT};
use crate::games::growing_up::view::sheet::Sheet;
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::text::{Person, Text, list, text};
use crate::ui::theme::BODY;
use crate::ui::{Layout, Look, Node};

pub const MOMENT_SECONDS: f32 = 3.4;

pub fn caption(life: &Life, turn: usize, child: &Person) -> Text {
    let activity = life.timetable.lessons()[turn].activity;
    wording::moment(life.activity(activity), life.timetable.repeats(activity, turn), child)
}

/// What the child's traits made of a turn. One that is still a secret shows only as a surprise.
pub fn aside(life: &Life, turn: usize, child: &Person) -> Option<Text> {
    let stirred = life.traits.iter().filter_map(|streak| {
        let about = life.trait_of(*streak);
        let percent = life.timetable.stirs(turn, about).filter(|percent| *percent != 100)?;
        Some((streak.is_known, about, percent))
    });
    let (known, secret): (Vec<_>, Vec<_>) = stirred.partition(|(is_known, ..)| *is_known);
    let surprise = together(secret.iter().map(|(.., percent)| *percent));
    let time = wording::time_of(life.timetable.lessons()[turn].cell);
    match surprise {
        120.. => Some(text!(growing_up::better_than_planned, time)),
        ..80 => Some(text!(growing_up::worse_than_planned, time)),
        _ => (!known.is_empty()).then(|| {
            list(known.into_iter().map(|(_, about, percent)| {
                text!(
                    growing_up::change,
                    stat = wording::trait_name(&about.id, child),
                    change = wording::more_or_less(percent)
                )
            }))
        }),
    }
}

/// Opens a page with the stats along its top.
pub fn open(sheet: &mut Sheet, title: Text, gauges: &mut Gauges) -> Rect {
    let mut area = sheet.panel(title);
    gauges.strip(sheet.life, area.cut_top(STRIP_HEIGHT, 18.0), sheet.cx.seconds, sheet.ui);
    area
}

struct Spread {
    command: Option<Command>,
    opacity: f32,
    picture: Rect,
    words: Rect,
}

fn open_turn(sheet: &mut Sheet, turn: usize, gauges: &mut Gauges) -> Spread {
    let activity = wording::activity(sheet.life.activity(sheet.life.timetable.lessons()[turn].activity));
    let mut area =
        open(sheet, text!(growing_up::moment_title, activity, turn = turn + 1, turns = CELLS), gauges);
    let (command, opacity) = sheet.pass(&mut area, MOMENT_SECONDS);
    let (picture, words) = sheet.spread(area, if sheet.is_tall() { 0.64 } else { 0.5 });
    Spread { command, opacity, picture, words }
}

pub fn moment(sheet: &mut Sheet, turn: usize, gauges: &mut Gauges) -> Option<Command> {
    let life = sheet.life;
    let Spread { command, opacity, picture, mut words } = open_turn(sheet, turn, gauges);
    for (later, lesson) in life.timetable.lessons().iter().enumerate().skip(turn).take(2) {
        let activity = life.activity(lesson.activity);
        // The next is declared unseen, so that its art is ready.
        let opacity = if later == turn { opacity } else { 0.0 };
        match &activity.happening {
            Some(happening) => {
                let cast = Cast::of(life, sheet.child.look);
                tableau::show(&happening.tableau, &cast, picture, sheet.idle(), opacity, sheet.ui);
            }
            None => {
                _ = sheet.ui.add(Node::art(sheet.starring(MOMENTS.get(&activity.id)), picture).fade(opacity))
            }
        }
    }
    if let Some(aside) = aside(life, turn, &sheet.child.person()) {
        let style = BODY.size(15.0).color(GOLD);
        let height = style.wrap(&aside, words.w - 12.0).len() as f32 * style.line_height() + 14.0;
        let badge = words.cut_bottom(height, 0.0).centred(style.width(&aside) + 28.0, height);
        sheet.ui.add(Node::text(aside, badge, style).look(Look::Badge(style)).id("aside").fade(opacity));
    }
    sheet.prose(|child| caption(life, turn, child), words, opacity);
    command
}

pub fn skipped(sheet: &mut Sheet, turn: usize, gauges: &mut Gauges) -> Option<Command> {
    let Spread { command, opacity, picture, mut words } = open_turn(sheet, turn, gauges);
    let cast = Cast::of(sheet.life, sheet.child.look);
    tableau::show("lounge parent door cat", &cast, picture, sheet.idle(), opacity, sheet.ui);
    sheet.footnote(text!(growing_up::skipped), &mut words);
    let count = sheet.life.skipped.len();
    sheet.prose(|child| wording::excuse(count, child), words, opacity);
    command
}
