//! A whole life, page by page, with the words that a screen reader would be told.

use super::parents::{Parent, bot_plays};
use super::*;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::view::scenes::{self, wording};
use crate::sim::{Purpose, Skill, Stream};
use crate::text::{Person, Pronoun};

/// One page, as it was read.
pub struct Leaf {
    pub life: Life,
    pub words: String,
    /// Those of the answer that was given on it.
    pub said: String,
}

/// Every page of a life, with one minigame a stage if `plays`. Also gives the ticks that those rounds took.
pub fn read(mut life: Life, parent: Parent, plays: bool, pronoun: Pronoun) -> (Vec<Leaf>, u32) {
    let child = &Person { name: "Bo".to_owned(), pronoun };
    let mut chance = Stream::new(life.seed, Purpose::Bot);
    let (mut leaves, mut ticks) = (Vec::new(), 0);
    while life.page != Page::Done {
        let words = scenes::tell(&life, child).unwrap_or_default().to_string();
        let mut leaf = Leaf { life: life.clone(), words, said: String::new() };
        let due = life.unplayed().find(|game| (*game as u32 + life.seed) % 3 == life.stage as u32);
        match (&life.page, due) {
            (Page::Home, Some(game)) if plays => _ = act(&mut life, Command::Open(game)),
            (Page::Home, Some(game)) => give_up(&mut life, game),
            (Page::Home, None) if life.stage == Stage::Adult => _ = act(&mut life, Command::Result),
            (Page::Home, None) => parent.fill_week(&mut life, &mut chance),
            (Page::Planning, _) => _ = act(&mut life, Command::Finish),
            (Page::Intro(_), _) => {
                let taken = std::cell::Cell::new(0);
                bot_plays(&mut life, Skill::NOVICE, |life| {
                    taken.set(taken.get() + u32::from(life.status() == Status::Running));
                    matches!(life.page, Page::Ending(_))
                });
                ticks += taken.get();
            }
            (Page::Question(_), _) => {
                let answer = parent.answer(&life, &mut chance);
                leaf.said = wording::answer(life.question().unwrap(), answer, &anyone()).to_string();
                act(&mut life, Command::Answer(answer));
            }
            _ => _ = act(&mut life, Command::Next),
        }
        leaves.push(leaf);
    }
    (leaves, ticks)
}
