//! What a screen reader is told as a life goes on.

use super::{career, gauges, minigame, week};
use crate::games::growing_up::rules::content::{ACTIVITIES, CAREERS, QUESTIONS, STORY};
use crate::games::growing_up::rules::{Event, Life, Page};

/// `{name}` stands for the child's name.
pub fn tell(event: Event, life: &Life) -> Option<String> {
    Some(match (event, &life.page) {
        (Event::GrewUp, _) => format!("{{name}} has grown. {}.", life.stage.name()),
        (Event::Placed(cell), _) => {
            let lesson = life.timetable.lessons()[life.timetable.turn_of(cell)?];
            let partnered = if life.timetable.is_partnered(lesson) { ", with its partner" } else { "" };
            format!("{} placed{partnered}.", ACTIVITIES[lesson.activity].name)
        }
        (Event::RunningOut, Page::Playing(round)) => round.clock().to_string(),
        (Event::Turned, Page::Story(panel)) => STORY.panels[*panel].clone(),
        (Event::Turned, Page::Moment(turn)) => week::caption(life, *turn).to_owned(),
        (Event::Turned, Page::Question(_)) => QUESTIONS[life.question()].text.clone(),
        (Event::Turned, Page::Reply(_)) => {
            let answer = life.answers.last()?.answer();
            format!("{} {}.", answer.reply, gauges::in_words(answer.gains))
        }
        (Event::Turned, Page::Ending(ending)) => minigame::verdict(*ending).1,
        (Event::Turned, Page::Career) => {
            let career = &CAREERS[life.career()];
            format!("{{name}} is {}! {} {}", career.title, career.ending, career::reasons(life))
        }
        _ => return None,
    })
}
