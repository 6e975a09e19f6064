//! Which page follows which.

use super::content::Stage;
use super::minigame::Minigame;
use super::round::Pace;
use super::{Choice, Command, Event, Life, Page};
use crate::sim::Refusal;

impl Life {
    fn next_page(&mut self, events: &mut Vec<Event>) -> Result<Page, Refusal> {
        Ok(match self.page {
            Page::Tutorial => Page::Story(0),
            Page::Story(panel) if panel + 1 < self.content.story.panels.len() => Page::Story(panel + 1),
            Page::Story(_) | Page::Ending(_) => Page::Home,
            Page::Rewritten(_) => self.live(0),
            Page::Moment(turn) | Page::Skipped(turn) | Page::Discovery { turn, .. } => {
                self.after(turn, events)
            }
            Page::Reply(turn) => self.live(turn),
            Page::Dream => {
                events.push(Event::GrewUp);
                Page::Home
            }
            Page::Leaving => Page::Scrapbook(0),
            Page::Scrapbook(leaf) if leaf + 1 < self.photos().len() => Page::Scrapbook(leaf + 1),
            Page::Scrapbook(_) => Page::Reveal,
            Page::Reveal => Page::Career,
            Page::Career if self.content.is_first_edition() => Page::Done,
            Page::Career => Page::Letter,
            Page::Letter => Page::Keepsake,
            Page::Keepsake => Page::Done,
            _ => return Err(Refusal),
        })
    }

    /// The page that a command leads to, for those that lead to another.
    pub(super) fn follow(&mut self, command: Command, events: &mut Vec<Event>) -> Result<Page, Refusal> {
        let is_first_edition = self.content.is_first_edition();
        Ok(match (command, &self.page) {
            (Command::Next, _) => self.next_page(events)?,
            (Command::Skip, Page::Tutorial | Page::Story(_))
            | (Command::Back, Page::Planning | Page::Intro(_)) => Page::Home,
            (Command::Schedule, Page::Home) if self.stage != Stage::Adult => Page::Planning,
            (Command::Finish, Page::Planning) if self.timetable.is_full() => self.begin_week(),
            (Command::Answer(answer @ ..3), &Page::Question(turn)) => {
                self.give(Choice { question: self.question_before(turn).ok_or(Refusal)?, answer });
                Page::Reply(turn)
            }
            (Command::Open(game), Page::Home) => Page::Intro(game),
            (Command::Begin(stretch @ (None | Some(1..=3))), &Page::Intro(game)) => {
                self.begin_round(game, stretch.map_or(Pace::Unlimited, Pace::Limited))
            }
            (Command::BeginByTurns, Page::Intro(Minigame::Chess)) if !is_first_edition => {
                self.begin_round(Minigame::Chess, Pace::ByTurns)
            }
            (Command::Result, Page::Home) if self.is_complete() && is_first_edition => Page::Reveal,
            (Command::Result, Page::Home) if self.is_complete() => Page::Leaving,
            _ => return Err(Refusal),
        })
    }
}
