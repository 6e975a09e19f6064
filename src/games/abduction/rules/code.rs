//! Abduction's options and commands as numbers.

use super::saucer::Steer;
use super::{Command, Options};
use crate::sim::{Code, Counted};

/// Each command's code is its place here.
const COMMANDS: [Command; 8] = [
    Command::Steer(Steer::Left),
    Command::Steer(Steer::Still),
    Command::Steer(Steer::Right),
    Command::Ray(false),
    Command::Ray(true),
    Command::Hide,
    Command::Continue,
    Command::Retire,
];

impl Code for Options {
    fn code(&self) -> u32 {
        u32::from(self.level) | self.stretch.unwrap_or(0) << 8
    }

    fn from_code(code: u32) -> Option<Self> {
        (code < 4 << 8)
            .then(|| Self { level: code as u8, stretch: Some(code >> 8).filter(|stretch| *stretch > 0) })
    }
}

impl Counted for Command {
    const COUNT: u32 = COMMANDS.len() as u32;
}

impl Code for Command {
    fn code(&self) -> u32 {
        COMMANDS.iter().position(|other| other == self).unwrap_or(0) as u32
    }

    fn from_code(code: u32) -> Option<Self> {
        COMMANDS.get(code as usize).copied()
    }
}
