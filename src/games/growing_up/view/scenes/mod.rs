//! The scenes of a life: all that plays after `Finish`, the minigames, the ending and the family's books.
//!
//! They hold most of the game's words and art. So they are a download of their own, which arrives while the player is
//! naming the child and planning the first week.

mod album;
pub mod art;
mod career;
mod changes;
mod leaving;
pub mod letter;
mod minigame;
mod parting;
mod question;
mod reader;
pub mod scrapbook;
pub mod table;
pub mod tableau;
mod tree;
pub mod week;
pub mod wording;

use table::{RoundView, Tabletop};

use super::entries;
use super::gauges::Gauges;
use super::sheet::Sheet;
use crate::games::growing_up::record::{Child, Family};
use crate::games::growing_up::rules::{Command, Life, Page as LifePage};
use crate::gfx::{Gfx, Rect};
use crate::platform::Deferred;
use crate::play::{Page, Request};
use crate::text::{Person, Text, sentences};

pub type Ask = Request<Command, Family>;

#[derive(Clone, Copy)]
pub enum Book {
    Album,
    Tree,
}

pub struct Scenes {
    pub page: fn(&mut Sheet, &mut Gauges) -> Option<Ask>,
    /// What a screen reader is told as a page comes up.
    pub tell: fn(&Life, &Person) -> Option<Text>,
    /// Draws in place of the child's room, on a page of this age, and says whether it has.
    pub draw_backdrop: fn(&Life, &Child, f32, &mut Gfx) -> bool,
    pub lay_table: fn() -> Box<dyn RoundView>,
    pub open: fn(Book, &Family) -> Box<dyn Page<Family>>,
    /// As [`Menu::draw_keepsake`](crate::play::Menu::draw_keepsake).
    pub draw_keepsake: fn(&[String], &Family, Rect, &mut Gfx),
}

pub static DEFERRED: Deferred<Scenes> = Deferred::new(
    "growing-up-scenes",
    Scenes {
        page,
        tell,
        draw_backdrop: leaving::draw,
        lay_table: || Box::new(Tabletop::default()),
        open,
        draw_keepsake,
    },
);

fn page(sheet: &mut Sheet, gauges: &mut Gauges) -> Option<Ask> {
    let command = match sheet.life.page {
        LifePage::Moment(turn) => week::moment(sheet, turn, gauges),
        LifePage::Skipped(turn) => week::skipped(sheet, turn, gauges),
        LifePage::Question(_) => question::ask(sheet, gauges),
        LifePage::Reply(_) => question::reply(sheet, gauges),
        LifePage::Rewritten(ref cells) => changes::rewritten(sheet, cells),
        LifePage::Discovery { which, .. } => changes::discovery(sheet, which),
        LifePage::Dream => changes::dream(sheet),
        LifePage::Intro(game) => minigame::intro(sheet, game),
        LifePage::Ending(ending) => minigame::ending(sheet, ending),
        LifePage::Leaving => leaving::page(sheet),
        LifePage::Scrapbook(leaf) => scrapbook::page(sheet, leaf),
        LifePage::Reveal => career::reveal(sheet),
        LifePage::Letter => return letter::page(sheet),
        LifePage::Keepsake | LifePage::Done if !sheet.life.content.is_first_edition() => parting::page(sheet),
        _ => return career::page(sheet),
    };
    command.map(Request::Command)
}

pub fn tell(life: &Life, child: &Person) -> Option<Text> {
    Some(match life.page {
        LifePage::Moment(turn) => {
            sentences([week::caption(life, turn, child), week::aside(life, turn, child).unwrap_or_default()])
        }
        LifePage::Skipped(_) => wording::excuse(life.skipped.len(), child),
        LifePage::Question(_) => wording::question(life.question()?, child),
        LifePage::Reply(_) => question::outcome(life, child)?,
        LifePage::Rewritten(ref cells) => changes::rewriting(life, cells, child),
        LifePage::Discovery { which, .. } => changes::finding(life, which, child),
        LifePage::Dream => {
            sentences([changes::declaration(life, child)?, changes::spark(life, child).unwrap_or_default()])
        }
        LifePage::Intro(game) => minigame::occasion(life, game, child)?,
        LifePage::Ending(ending) => minigame::verdict(life, ending, child),
        LifePage::Leaving => leaving::words(life, child),
        LifePage::Scrapbook(leaf) => scrapbook::caption(life.content, life.photos().get(leaf)?, child),
        LifePage::Career => career::news(life, child),
        LifePage::Letter => sentences(letter::paragraphs(&life.memoir(), child)),
        LifePage::Keepsake => parting::words(&life.memoir(), child),
        _ => return None,
    })
}

fn open(book: Book, family: &Family) -> Box<dyn Page<Family>> {
    match book {
        Book::Album => {
            Box::new(album::Album::at(family.album.last().map(|portrait| portrait.career.as_str())))
        }
        Book::Tree => Box::new(tree::Tree::new(family)),
    }
}

/// The grown child's letter, or only their picture if this family does not have that.
fn draw_keepsake(details: &[String], family: &Family, clear: Rect, gfx: &mut Gfx) {
    match (entries::grown(details, family), details) {
        (Some(grown), _) => letter::draw(grown, clear, gfx),
        (None, [_, career, ..]) => {
            career::draw_framed(career, entries::look(details, family).unwrap_or(0), clear, gfx)
        }
        _ => {}
    }
}
