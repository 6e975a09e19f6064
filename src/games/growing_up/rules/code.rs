//! Growing Up's commands as numbers.

use super::Command;
use super::maze::Heading;
use super::minigame::Minigame;
use super::round::Move;
use super::timetable::Lesson;
use crate::sim::{Code, Counted};

const KINDS: u32 = 15;
/// Both of a command's numbers are below this.
const RANGE: u32 = 256;
const HEADINGS: [Heading; 4] = [Heading::Up, Heading::Down, Heading::Left, Heading::Right];

impl Counted for Command {
    const COUNT: u32 = KINDS * RANGE * RANGE;
}

impl Code for Command {
    fn code(&self) -> u32 {
        let (kind, first, second) = match *self {
            Self::Next => (0, 0, 0),
            Self::Skip => (1, 0, 0),
            Self::Back => (2, 0, 0),
            Self::Schedule => (3, 0, 0),
            Self::Place(Lesson { activity, cell }) => (4, activity, cell),
            Self::Shift { from, to } => (5, from, to),
            Self::Finish => (6, 0, 0),
            Self::Answer(answer) => (7, answer, 0),
            Self::Open(game) => (8, game as usize, 0),
            Self::Begin(stretch) => (9, stretch.unwrap_or(0) as usize, 0),
            Self::Play(Move::Steer(heading)) => {
                (10, HEADINGS.iter().position(|other| *other == heading).unwrap_or(0), 0)
            }
            Self::Play(Move::Paint { cell, color }) => (11, cell, color),
            Self::Play(Move::Flip(card)) => (12, card, 0),
            Self::Play(Move::GiveUp) => (13, 0, 0),
            // More kinds would change the meaning of every released recording, so later commands share the last.
            Self::Result => (14, 0, 0),
            Self::TakeOut(cell) => (14, 1, cell),
            Self::Push(cell) => (14, 2, cell),
            Self::BeginByTurns => (14, 3, 0),
        };
        kind + KINDS * (first as u32 % RANGE + RANGE * (second as u32 % RANGE))
    }

    fn from_code(code: u32) -> Option<Self> {
        let first = (code / KINDS % RANGE) as usize;
        let second = (code / KINDS / RANGE) as usize;
        Some(match code % KINDS {
            0 => Self::Next,
            1 => Self::Skip,
            2 => Self::Back,
            3 => Self::Schedule,
            4 => Self::Place(Lesson { activity: first, cell: second }),
            5 => Self::Shift { from: first, to: second },
            6 => Self::Finish,
            7 => Self::Answer(first),
            8 => Self::Open(*Minigame::ALL.get(first)?),
            9 => Self::Begin((first > 0).then_some(first as u32)),
            10 => Self::Play(Move::Steer(*HEADINGS.get(first)?)),
            11 => Self::Play(Move::Paint { cell: first, color: second }),
            12 => Self::Play(Move::Flip(first)),
            13 => Self::Play(Move::GiveUp),
            _ => *[Self::Result, Self::TakeOut(second), Self::Push(second), Self::BeginByTurns].get(first)?,
        })
    }
}
