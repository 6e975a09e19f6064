//! High Striker's options and commands as numbers.

use super::{Command, MOST_PLAYERS, Options, Style};
use crate::sim::{Code, Counted};

impl Code for Options {
    fn code(&self) -> u32 {
        self.style as u32 + 2 * (self.players as u32 - 1)
    }

    fn from_code(code: u32) -> Option<Self> {
        (code < 2 * MOST_PLAYERS as u32).then(|| Self {
            style: [Style::Timing, Style::Lucky][code as usize % 2],
            players: code as usize / 2 + 1,
        })
    }
}

impl Counted for Command {
    const COUNT: u32 = 2;
}

impl Code for Command {
    fn code(&self) -> u32 {
        *self as u32
    }

    fn from_code(code: u32) -> Option<Self> {
        [Self::Strike, Self::GoOn].get(code as usize).copied()
    }
}
