//! What a screen reader is told as a life goes on.

use super::wording;
use crate::games::growing_up::rules::{Event, Life, Page};
use crate::text::{Person, Text, text};

/// The scenes tell of their own pages.
pub fn tell(event: Event, life: &Life, child: &Person) -> Option<Text> {
    let activity_in = |cell| Some(wording::activity(life.activity(life.timetable.lesson_in(cell)?.activity)));
    Some(match (event, &life.page) {
        (Event::GrewUp, _) => text!(growing_up::has_grown, child, stage = wording::stage(life.stage)),
        (Event::Placed(cell), _) if life.timetable.is_partnered(life.timetable.lesson_in(cell)?) => {
            text!(growing_up::placed_with_partner, activity = activity_in(cell)?)
        }
        (Event::Placed(cell), _) => text!(growing_up::placed, activity = activity_in(cell)?),
        (Event::TakenOut(cell), _) => text!(growing_up::taken_out, time = wording::time_of(cell)),
        (Event::Pushed(cell), _) if life.timetable.is_pushed(cell) => {
            text!(growing_up::now_pushed, activity = activity_in(cell)?)
        }
        (Event::Pushed(cell), _) => text!(growing_up::not_pushed, activity = activity_in(cell)?),
        (Event::RunningOut, Page::Playing(round)) => Text::verbatim(round.clock()),
        (Event::Turned, Page::Story(0)) if life.heritage.is_some() => text!(growing_up::heirloom),
        (Event::Turned, Page::Story(panel)) => wording::panel(&life.content.story.panels[*panel], child),
        _ => return None,
    })
}
