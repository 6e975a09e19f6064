//! One attempt at a minigame: its clock, its end and its worth.

use super::Event;
use super::chess::Chess;
use super::content::{Content, Stage};
use super::maze::Heading;
use super::memory::{Memory, PAIRS};
use super::minigame::{Finish, Minigame};
use super::pixel_art::PixelArt;
use crate::sim::{Purpose, Refusal, Stream, TICKS_PER_SECOND};

/// The most that an attempt can pay, to each of two stats.
pub const MOST_POINTS: u32 = 12;
/// What the slowest win pays. The rest is for speed.
const WINNING_POINTS: u32 = 4;
const SLIPS_PER_POINT: u32 = 5;
/// The last seconds are counted aloud.
const WARNING_SECONDS: u32 = 5;
/// With no limit, speed is judged as if the limit were this many times the usual.
const UNLIMITED_STRETCH: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Steer(Heading),
    Paint { cell: usize, color: usize },
    Flip(usize),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    Chess(Chess),
    PixelArt(PixelArt),
    Memory(Memory),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub game: Minigame,
    pub table: Table,
    ticks: u32,
    /// How many times the usual limit there is, if there is one.
    stretch: Option<u32>,
}

impl Round {
    /// The layout depends on the seed and on how many attempts came before.
    pub fn new(
        content: &'static Content,
        game: Minigame,
        stage: Stage,
        seed: u32,
        attempt: u32,
        stretch: Option<u32>,
    ) -> Self {
        let course = |number: u32| Stream::numbered(seed, Purpose::Course, 4 * number + 1 + game as u32);
        let table = match game {
            Minigame::Chess => Table::Chess(Chess::new(stage, &mut course(attempt))),
            Minigame::Memory => Table::Memory(Memory::new(content, &mut course(attempt))),
            Minigame::PixelArt => {
                // Every picture comes once before any comes again, and then it is turned over.
                let mut order: Vec<_> = content.pictures.iter().collect();
                course(0).shuffle(&mut order);
                let picture = order[attempt as usize % order.len()];
                let is_mirrored = attempt as usize / order.len() % 2 == 1;
                Table::PixelArt(PixelArt::new(picture, is_mirrored))
            }
        };
        Self { game, table, ticks: 0, stretch }
    }

    pub fn has_more_time(&self) -> bool {
        self.stretch != Some(1)
    }

    fn limit(&self) -> u32 {
        self.game.seconds() * self.stretch.unwrap_or(UNLIMITED_STRETCH) * TICKS_PER_SECOND
    }

    /// The seconds left or, with no limit, the seconds taken.
    pub fn clock(&self) -> u32 {
        match self.stretch {
            Some(_) => self.limit().saturating_sub(self.ticks).div_ceil(TICKS_PER_SECOND),
            None => self.ticks / TICKS_PER_SECOND,
        }
    }

    pub fn is_running_out(&self) -> bool {
        self.stretch.is_some() && self.clock() <= WARNING_SECONDS
    }

    pub fn apply(&mut self, played: Move, events: &mut Vec<Event>) -> Result<Option<Finish>, Refusal> {
        let won = match (played, &mut self.table) {
            (Move::GiveUp, _) => return Ok(Some(Finish::GaveUp)),
            (Move::Steer(heading), Table::Chess(chess)) => {
                chess.steer(heading);
                false
            }
            (Move::Paint { cell, color }, Table::PixelArt(art)) => {
                art.paint(cell, color, events)?;
                art.left().next().is_none()
            }
            (Move::Flip(card), Table::Memory(memory)) => {
                memory.flip(card, events)?;
                memory.pairs() == PAIRS
            }
            _ => return Err(Refusal),
        };
        Ok(won.then_some(Finish::Won))
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) -> Option<Finish> {
        match &mut self.table {
            // The clock starts when the king does.
            Table::Chess(chess) if chess.waiting > 0 => return chess.tick(events),
            Table::Chess(chess) => {
                if let Some(finish) = chess.tick(events) {
                    return Some(finish);
                }
            }
            Table::Memory(memory) => memory.tick(),
            Table::PixelArt(_) => {}
        }
        self.ticks += 1;
        if self.stretch.is_some() && self.ticks >= self.limit() {
            return Some(Finish::OutOfTime);
        }
        if self.is_running_out() && self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            events.push(Event::RunningOut);
        }
        None
    }

    pub fn points(&self, finish: Finish) -> u32 {
        let for_speed =
            ((MOST_POINTS - WINNING_POINTS) * self.limit().saturating_sub(self.ticks)).div_ceil(self.limit());
        match &self.table {
            Table::Memory(memory) => memory.pairs() as u32,
            _ if finish != Finish::Won => 0,
            Table::Chess(_) => WINNING_POINTS + for_speed,
            Table::PixelArt(art) => (WINNING_POINTS + for_speed).saturating_sub(art.slips / SLIPS_PER_POINT),
        }
    }
}
