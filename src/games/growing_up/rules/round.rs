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
/// What the pair that is wanted in Memory adds to the clock.
const WON_TICKS: u32 = 5 * TICKS_PER_SECOND;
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// With this many times the usual limit.
    Limited(u32),
    Unlimited,
    /// Only for Chess. Each move takes the time that the king would have taken to glide.
    ByTurns,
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
    pace: Pace,
}

impl Round {
    /// The layout depends on the seed and on how many attempts came before.
    pub fn new(
        content: &'static Content,
        game: Minigame,
        stage: Stage,
        seed: u32,
        attempt: u32,
        pace: Pace,
    ) -> Self {
        let course = |number: u32| Stream::numbered(seed, Purpose::Course, 4 * number + 1 + game as u32);
        let twists = if content.is_first_edition() { &[] } else { game.twists(stage) };
        let table = match game {
            Minigame::Chess => {
                Table::Chess(Chess::new(stage, twists, pace == Pace::ByTurns, &mut course(attempt)))
            }
            Minigame::Memory => Table::Memory(Memory::new(content, twists, course(attempt))),
            Minigame::PixelArt => {
                // Every picture comes once before any comes again, and then it is turned over.
                let mut order: Vec<_> = content.pictures.iter().collect();
                course(0).shuffle(&mut order);
                let picture = order[attempt as usize % order.len()];
                let is_mirrored = attempt as usize / order.len() % 2 == 1;
                Table::PixelArt(PixelArt::new(picture, is_mirrored, twists, course(attempt)))
            }
        };
        Self { game, table, ticks: 0, pace }
    }

    pub fn has_more_time(&self) -> bool {
        self.pace != Pace::Limited(1)
    }

    fn has_limit(&self) -> bool {
        matches!(self.pace, Pace::Limited(_))
    }

    fn limit(&self) -> u32 {
        let stretch = if let Pace::Limited(stretch) = self.pace { stretch } else { UNLIMITED_STRETCH };
        self.game.seconds() * stretch * TICKS_PER_SECOND
    }

    /// The seconds left or, with no limit, the seconds taken.
    pub fn clock(&self) -> u32 {
        if self.has_limit() {
            self.limit().saturating_sub(self.ticks).div_ceil(TICKS_PER_SECOND)
        } else {
            self.ticks / TICKS_PER_SECOND
        }
    }

    pub fn is_running_out(&self) -> bool {
        self.has_limit() && self.clock() <= WARNING_SECONDS
    }

    pub fn apply(&mut self, played: Move, events: &mut Vec<Event>) -> Result<Option<Finish>, Refusal> {
        let won = match (played, &mut self.table) {
            (Move::GiveUp, _) => return Ok(Some(Finish::GaveUp)),
            (Move::Steer(heading), Table::Chess(chess)) if chess.is_by_turns => {
                self.ticks += chess.stride(heading, events)?;
                chess.square == chess.maze.goal
            }
            (Move::Steer(heading), Table::Chess(chess)) => {
                chess.steer(heading);
                false
            }
            (Move::Paint { cell, color }, Table::PixelArt(art)) => {
                art.paint(cell, color, events)?;
                art.left().next().is_none()
            }
            (Move::Flip(card), Table::Memory(memory)) => {
                let wanted = memory.wanted;
                memory.flip(card, events)?;
                if memory.wanted != wanted {
                    self.ticks = self.ticks.saturating_sub(WON_TICKS);
                    events.push(Event::WonTime);
                }
                memory.pairs() == PAIRS
            }
            _ => return Err(Refusal),
        };
        Ok(won.then_some(Finish::Won))
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) -> Option<Finish> {
        match &mut self.table {
            Table::Chess(chess) if chess.is_by_turns => return None,
            // The clock starts when the king does.
            Table::Chess(chess) if chess.waiting > 0 => return chess.tick(events),
            Table::Chess(chess) => {
                if let Some(finish) = chess.tick(events) {
                    return Some(finish);
                }
            }
            Table::Memory(memory) => memory.tick(),
            Table::PixelArt(art) => art.tick(events),
        }
        self.ticks += 1;
        if self.has_limit() && self.ticks >= self.limit() {
            return Some(Finish::OutOfTime);
        }
        if self.is_running_out() && self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            events.push(Event::RunningOut);
        }
        None
    }

    /// Out of [`MOST_POINTS`].
    pub fn points(&self, finish: Finish) -> u32 {
        let for_speed = |most: u32| (most * self.limit().saturating_sub(self.ticks)).div_ceil(self.limit());
        let at_stake = MOST_POINTS - WINNING_POINTS;
        match &self.table {
            Table::Memory(memory) => memory.pairs() as u32,
            _ if finish != Finish::Won => 0,
            Table::Chess(chess) => {
                WINNING_POINTS + for_speed(at_stake - chess.biscuits.len() as u32 - chess.eaten) + chess.eaten
            }
            Table::PixelArt(art) => {
                (WINNING_POINTS + for_speed(at_stake)).saturating_sub(art.slips / SLIPS_PER_POINT)
            }
        }
    }
}
