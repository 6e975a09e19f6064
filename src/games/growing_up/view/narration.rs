//! What a screen reader is told as a life goes on.

use super::{career, minigame, week, wording};
use crate::games::growing_up::rules::{Event, Life, Page};
use crate::text::{Person, Text, list, sentences, text};

pub fn tell(event: Event, life: &Life, child: &Person) -> Option<Text> {
    let content = life.content;
    Some(match (event, &life.page) {
        (Event::GrewUp, _) => text!(growing_up::has_grown, child, stage = wording::stage(life.stage)),
        (Event::Placed(cell), _) => {
            let lesson = life.timetable.lessons()[life.timetable.turn_of(cell)?];
            let activity = wording::activity(life.activity(lesson.activity));
            if life.timetable.is_partnered(lesson) {
                text!(growing_up::placed_with_partner, activity)
            } else {
                text!(growing_up::placed, activity)
            }
        }
        (Event::RunningOut, Page::Playing(round)) => Text::verbatim(round.clock()),
        (Event::Turned, Page::Story(panel)) => wording::panel(&content.story.panels[*panel], child),
        (Event::Turned, Page::Moment(turn)) => week::caption(life, *turn, child),
        (Event::Turned, Page::Question(_)) => wording::question(&content.questions[life.question()], child),
        (Event::Turned, Page::Reply(_)) => {
            let choice = *life.answers.last()?;
            let reply = wording::reply(&content.questions[choice.question], choice.answer, child);
            let changes = list(wording::changes(life.answer(choice).gains));
            sentences([reply, text!(growing_up::changes, changes)])
        }
        (Event::Turned, Page::Ending(ending)) => minigame::verdict(*ending, child),
        (Event::Turned, Page::Career) => {
            let career = life.career();
            sentences([
                wording::career_title(career, child),
                wording::career_ending(career, child),
                career::reasons(life),
            ])
        }
        _ => return None,
    })
}
