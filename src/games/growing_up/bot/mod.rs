//! A parent who goes by the planner's forecast, and plays the minigames with a player's slips and delays.
#![deny(clippy::disallowed_methods)]

pub mod planning;

use super::rules::chess::Chess;
use super::rules::content::Stage;
use super::rules::maze::{Heading, Square};
use super::rules::memory::{Memory, PAIRS};
use super::rules::minigame::Minigame;
use super::rules::pixel_art::{PixelArt, SIDE};
use super::rules::round::{Move, Table};
use super::rules::{Command, Life, Page};
use crate::sim::{Bot, Purpose, Skill, Stream};
use planning::Planner;

const READING_TICKS: u32 = 130;
/// A novice's lateness on a turn in Chess, as a standard deviation.
const LATE_TICKS: f32 = 10.0;
/// How often a novice paints the next cell by mistake.
const SLIPS: f32 = 0.12;
/// How many cards a novice can keep in mind.
const SPAN: f32 = 4.0;
/// How many steps it will go for a biscuit.
const BISCUIT_REACH: u32 = 4;

pub struct ParentBot {
    skill: Skill,
    nerves: Stream,
    decision: Option<Decision>,
    planner: Planner,
    /// The square and heading for which it last chose a way.
    steered: Option<(Square, Heading)>,
    /// The cards that it has in mind, oldest first.
    known: Vec<KnownCard>,
}

struct Decision {
    command: Command,
    /// Ticks until it is carried out.
    delay: u32,
}

struct KnownCard {
    card: usize,
    face: usize,
}

impl ParentBot {
    fn decide(&mut self, life: &Life) -> Option<Decision> {
        let reaction = self.skill.reaction_ticks();
        let (command, delay) = match &life.page {
            Page::Tutorial | Page::Story(_) => (Command::Skip, 0),
            Page::Home => (Self::errand(life), READING_TICKS),
            Page::Planning => match self.planner.next(life, &mut self.nerves) {
                Command::Finish => (Command::Finish, READING_TICKS),
                command => (command, 2 * reaction),
            },
            Page::Question(_) => (Command::Answer(self.answer(life)?), 2 * READING_TICKS),
            Page::Intro(_) => {
                self.steered = None;
                self.known.clear();
                (Command::Begin(Some(1)), READING_TICKS)
            }
            Page::Playing(round) => {
                let (played, delay) = match &round.table {
                    Table::Chess(chess) => self.steer(chess)?,
                    Table::PixelArt(art) => (self.paint(art)?, reaction),
                    Table::Memory(memory) => (self.flip(memory)?, 2 * reaction),
                };
                (Command::Play(played), delay)
            }
            Page::Lingering { .. } | Page::Done => return None,
            Page::Leaving | Page::Career | Page::Letter | Page::Keepsake => {
                (Command::Next, 3 * READING_TICKS)
            }
            _ => (Command::Next, READING_TICKS),
        };
        Some(Decision { command, delay })
    }

    /// One minigame before each week, for variety.
    fn errand(life: &Life) -> Command {
        let due =
            Minigame::ALL.get(life.stage as usize).filter(|game| !life.practice[**game as usize].played);
        match due {
            Some(game) => Command::Open(*game),
            None if life.stage == Stage::Adult => Command::Result,
            None => Command::Schedule,
        }
    }

    /// An answer's tone tells a reader which one listens. The less its skill, the more often it picks any.
    fn answer(&mut self, life: &Life) -> Option<usize> {
        let answers = &life.question()?.answers;
        if life.content.is_first_edition() || self.nerves.between(0.0, 1.0) < self.skill.aim_error {
            return Some(self.nerves.below(answers.len()));
        }
        (0..answers.len()).max_by_key(|answer| answers[*answer].closeness)
    }

    /// It sees turns coming, so it is only a little late for them. A wrong way takes it by surprise.
    fn steer(&mut self, chess: &Chess) -> Option<(Move, u32)> {
        if self.steered.replace((chess.square, chess.heading)) == Some((chess.square, chess.heading)) {
            return None;
        }
        let mut near = chess.maze.distances(chess.square);
        near.retain(|(square, steps)| chess.biscuits.contains(square) && *steps <= BISCUIT_REACH);
        let biscuit = near.into_iter().min_by_key(|(_, steps)| *steps);
        let target = biscuit.map_or(chess.maze.goal, |(square, _)| square);
        let way =
            chess.maze.way(chess.square, target).filter(|way| *way != chess.heading || chess.waiting > 0)?;
        let late = (LATE_TICKS * self.skill.aim_error * self.nerves.wobble()).abs() as u32;
        let is_surprise = way == chess.heading.reversed() || chess.waiting > 0;
        Some((Move::Steer(way), if is_surprise { self.skill.reaction_ticks() } else { late }))
    }

    fn paint(&mut self, art: &PixelArt) -> Option<Move> {
        let cell = art.left().filter(|cell| art.shows_number(*cell)).min_by_key(|cell| art.wanted[*cell])?;
        let slipped = self.nerves.between(0.0, 1.0) < SLIPS * self.skill.aim_error;
        let touched = if slipped { (cell + 1) % (SIDE * SIDE) } else { cell };
        Some(Move::Paint { cell: touched, color: art.wanted[cell] })
    }

    fn flip(&mut self, memory: &Memory) -> Option<Move> {
        self.known.retain(|known| !memory.matched[known.card] && !memory.open.contains(&known.card));
        self.known.extend(memory.open.iter().map(|&card| KnownCard { card, face: memory.faces[card] }));
        if let ([first, second], true) = (&memory.open[..], memory.is_swapping) {
            for known in self.known.iter_mut().filter(|known| memory.open.contains(&known.card)) {
                known.card = first + second - known.card;
            }
        }
        self.known.drain(..self.known.len().saturating_sub((SPAN / self.skill.aim_error) as usize));
        let face_of =
            |card: usize| self.known.iter().find(|known| known.card == card).map(|known| known.face);
        let mut down: Vec<_> =
            (0..2 * PAIRS).filter(|card| !memory.matched[*card] && memory.open != [*card]).collect();
        down.retain(|card| memory.cat != Some(*card));
        self.nerves.shuffle(&mut down);
        let showing =
            |face, but| down.iter().copied().find(|card| *card != but && face_of(*card) == Some(face));
        let sure = match memory.open[..] {
            [first] => showing(memory.faces[first], first),
            _ => down.iter().find_map(|card| showing(face_of(*card)?, *card)),
        };
        sure.or(down.iter().copied().min_by_key(|card| face_of(*card).is_some())).map(Move::Flip)
    }
}

impl Bot<Life> for ParentBot {
    fn new(skill: Skill, seed: u32) -> Self {
        Self {
            skill,
            nerves: Stream::new(seed, Purpose::Bot),
            decision: None,
            planner: Planner::new(skill),
            steered: None,
            known: Vec::new(),
        }
    }

    fn act(&mut self, life: &Life) -> Option<Command> {
        let decision = self.decision.take().or_else(|| self.decide(life))?;
        if decision.delay == 0 {
            return Some(decision.command);
        }
        self.decision = Some(Decision { delay: decision.delay - 1, ..decision });
        None
    }
}
