//! Circuit's options and commands as numbers.

use super::metre::{MOMENTS_PER_TICK, Moment};
use super::rival::RIVALS;
use super::{Command, EARLIEST, Options};
use crate::games::striker::rules::MOST_PLAYERS;
use crate::sim::{Code, Counted};

/// Each rival and Remix has a code for practice, and one for each number of players.
const CODES_PER_RIVAL: usize = 1 + MOST_PLAYERS;
const TIMES: Moment = MOMENTS_PER_TICK - EARLIEST;

impl Code for Options {
    fn code(&self) -> u32 {
        match *self {
            Self::Tour => 0,
            Self::Practice { rival } => (1 + rival * CODES_PER_RIVAL) as u32,
            Self::Match { rival, players } => (1 + rival * CODES_PER_RIVAL + players) as u32,
        }
    }

    fn from_code(code: u32) -> Option<Self> {
        let Some(place) = (code as usize).checked_sub(1) else { return Some(Self::Tour) };
        let rival = Some(place / CODES_PER_RIVAL).filter(|rival| *rival <= RIVALS)?;
        Some(match place % CODES_PER_RIVAL {
            0 => Self::Practice { rival },
            players => Self::Match { rival, players },
        })
    }
}

impl Counted for Command {
    const COUNT: u32 = 2 * TIMES as u32;
}

impl Code for Command {
    fn code(&self) -> u32 {
        match *self {
            Self::Strike(after) => (after - EARLIEST) as u32,
            Self::Release(after) => (TIMES + after - EARLIEST) as u32,
        }
    }

    fn from_code(code: u32) -> Option<Self> {
        let after = (code % TIMES as u32) as Moment + EARLIEST;
        [Self::Strike(after), Self::Release(after)].get((code / TIMES as u32) as usize).copied()
    }
}
