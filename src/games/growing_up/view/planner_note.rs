//! The planner's note: the effects of whatever has the player's attention, or else how the page works.

use super::forecast::{Forecast, Outlook};
use super::handling::{CELL, Handling, Source, TILE};
use super::sheet::Sheet;
use super::{tray, wording};
use crate::games::growing_up::rules::Life;
use crate::games::growing_up::rules::teaching::attention;
use crate::games::growing_up::rules::timetable::{CELLS, Lesson};
use crate::gfx::Rect;
use crate::text::{Text, list, sentences, text};
use crate::ui::theme::BODY;
use crate::ui::{Look, Node};

pub fn show(sheet: &mut Sheet, forecast: &Forecast, handling: &Handling, area: Rect) {
    let life = sheet.life;
    let cell = (0..CELLS).find(|cell| sheet.ui.is_heeded(CELL, *cell));
    let tile = life.timetable.offered().iter().copied().find(|activity| sheet.ui.is_heeded(TILE, *activity));
    let of_cell = match (handling.chosen(), cell) {
        (Some(Source::Tile(activity)), Some(cell)) => would_give(forecast, Lesson { activity, cell }),
        (Some(Source::Cell(cell)), _) => about_chosen(forecast, cell),
        (None, Some(cell)) => about_happening(forecast, cell),
        _ => None,
    };
    let look = Look::Badge(BODY.size(14.0));
    // What a cell gives is drawn on it, so a screen reader is told without being asked.
    if let Some(words) = of_cell {
        sheet.ui.add(Node::notice(words, area, look).id("cell note"));
        return;
    }
    let activity = if let Some(Source::Tile(activity)) = handling.chosen() { Some(activity) } else { tile };
    let words =
        activity.filter(|_| !life.timetable.is_full()).map(|activity| tray::effects(forecast, activity));
    sheet.ui.add(Node::text(words.unwrap_or_else(|| help(forecast)), area, BODY).look(look).id("note"));
}

fn would_give(forecast: &Forecast, lesson: Lesson) -> Option<Text> {
    let life = forecast.life;
    let changes = wording::all_changes(forecast.preview(lesson)?);
    let activity = wording::activity(life.activity(lesson.activity));
    Some(text!(growing_up::would_give, activity, time = wording::time_of(lesson.cell), changes))
}

fn about_happening(forecast: &Forecast, cell: usize) -> Option<Text> {
    let life = forecast.life;
    let lesson = life.timetable.lesson_in(cell)?;
    let effects = wording::effects(&life.timetable.happening(lesson)?.effects);
    let changes = wording::all_changes(forecast.outlook(cell)?.change);
    let activity = wording::activity(life.activity(lesson.activity));
    Some(text!(growing_up::happening_effects, activity, changes, effects))
}

fn about_chosen(forecast: &Forecast, cell: usize) -> Option<Text> {
    let Outlook { change, is_skipped, .. } = forecast.outlook(cell)?;
    about_happening(forecast, cell).or_else(|| {
        let gives = if is_skipped {
            text!(growing_up::will_be_skipped)
        } else {
            text!(growing_up::changes, changes = wording::all_changes(change))
        };
        Some(sentences([gives, text!(growing_up::move_help)]))
    })
}

/// One idea at a time, as the timetable fills.
fn help(forecast: &Forecast) -> Text {
    let life = forecast.life;
    let is_plain = life.content.is_first_edition();
    let has_secret = life.traits.iter().any(|streak| !streak.is_known);
    match life.timetable.placed().count() {
        _ if life.is_rebelling() => text!(growing_up::rebel_help),
        _ if has_skips(forecast) => text!(growing_up::skipping_help),
        _ if life.timetable.is_full() && has_secret => text!(growing_up::secret_help),
        _ if life.timetable.is_full() => text!(growing_up::partners, pairs = partners(life)),
        0 => text!(growing_up::place_help),
        1 | 2 if !is_plain => text!(growing_up::happening_help),
        3..6 if !is_plain => text!(growing_up::push_help),
        6 if !is_plain => text!(growing_up::order_help),
        _ => text!(growing_up::attention, percent = attention(forecast.after().mood)),
    }
}

fn has_skips(forecast: &Forecast) -> bool {
    (0..CELLS).filter_map(|cell| forecast.outlook(cell)).any(|outlook| outlook.is_skipped)
}

/// Each pair among the activities on offer.
fn partners(life: &Life) -> Text {
    let pair = |&activity: &usize| {
        let partner = life.content.activity_index(&life.activity(activity).partner)?;
        let [first, second] = [activity, partner].map(|index| wording::activity(life.activity(index)));
        (partner > activity).then(|| text!(growing_up::partner_pair, first, second))
    };
    list(life.timetable.offered().iter().filter_map(pair))
}
