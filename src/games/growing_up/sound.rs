//! What each event and each page sounds like.

use super::rules::minigame::{Finish, Minigame};
use super::rules::round::Table;
use super::rules::{Event, Life, Page};
use crate::audio::{Audio, Songbook, Sound};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/growing-up.json")));

fn tune_name(game: Minigame) -> &'static str {
    ["chess", "pixel-art", "memory"][game as usize]
}

pub fn music(page: &Page) -> Sound {
    SOUNDS.sound(match page {
        Page::Intro(game) => tune_name(*game),
        Page::Playing(round) | Page::Lingering { round, .. } => tune_name(round.game),
        Page::Ending(ending) => tune_name(ending.game),
        Page::Leaving | Page::Scrapbook(_) | Page::Letter | Page::Keepsake => "leaving",
        _ => "home",
    })
}

pub fn play(event: Event, life: &Life, audio: &mut Audio) {
    audio.play(match (event, &life.page) {
        (Event::Turned, Page::Story(_) | Page::Scrapbook(_) | Page::Letter) => SOUNDS.sound("page"),
        (Event::Turned, Page::Moment(turn)) => SOUNDS.sound("moment").up_the_scale(turn % 4),
        (Event::Turned, Page::Question(_)) => SOUNDS.sound("question"),
        (Event::Turned, Page::Reply(_)) => SOUNDS.sound("gain"),
        (Event::Turned, Page::Reveal) => SOUNDS.sound("drumroll"),
        (Event::Turned, Page::Career) => SOUNDS.sound("career"),
        (Event::Turned, Page::Rewritten(_) | Page::Skipped(_)) => SOUNDS.sound("slam"),
        (Event::Turned, Page::Discovery { .. }) => SOUNDS.sound("discovery"),
        (Event::Turned, Page::Dream | Page::Keepsake) => SOUNDS.sound("dream"),
        (Event::Turned, Page::Leaving) => SOUNDS.sound("toot"),
        (Event::Turned, _) => return,
        (Event::TakenOut(_), _) => SOUNDS.sound("return"),
        (Event::Pushed(cell), _) => {
            SOUNDS.sound(if life.timetable.is_pushed(cell) { "push" } else { "return" })
        }
        (Event::Strode, _) => SOUNDS.sound("snap"),
        (Event::AteBiscuit(_) | Event::WonTime, _) => SOUNDS.sound("gain"),
        (Event::Castled, _) => SOUNDS.sound("castle"),
        (Event::Wiped(_), _) => SOUNDS.sound("miaow"),
        (Event::Placed(_), _) => SOUNDS.sound("snap"),
        (Event::GrewUp, _) => SOUNDS.sound("grow"),
        (Event::Bumped(_), _) => SOUNDS.sound("bump"),
        (Event::Painted { right: false, .. }, _) => SOUNDS.sound("smudge"),
        // Each colour has its own note.
        (Event::Painted { cell, .. }, Page::Playing(round)) if let Table::PixelArt(art) = &round.table => {
            SOUNDS.sound("dab").up_the_scale(art.wanted[cell])
        }
        (Event::Painted { .. }, _) => SOUNDS.sound("dab"),
        (Event::Flipped(_), _) => SOUNDS.sound("flip"),
        (Event::Matched(_), _) => SOUNDS.sound("match"),
        (Event::Missed, _) => SOUNDS.sound("miss"),
        (Event::RunningOut, _) => SOUNDS.sound("tick"),
        (Event::Ended(ending), _) => SOUNDS.sound(&format!(
            "{}-{}",
            tune_name(ending.game),
            if ending.finish == Finish::Won { "win" } else { "lose" }
        )),
    });
}
