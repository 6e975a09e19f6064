//! Heist's options and commands as numbers.

use super::{Command, Options};
use crate::games::abduction::rules::saucer::Steer;
use crate::sim::{Code, Counted};

/// Each command's code is its place here.
const COMMANDS: [Command; 11] = [
    Command::Steer(Steer::Left),
    Command::Steer(Steer::Still),
    Command::Steer(Steer::Right),
    Command::Ray(false),
    Command::Ray(true),
    Command::Hide,
    Command::Choose(0),
    Command::Choose(1),
    Command::Choose(2),
    Command::Choose(3),
    Command::Decline,
];

impl Code for Options {
    fn code(&self) -> u32 {
        self.stretch.unwrap_or(0)
    }

    fn from_code(code: u32) -> Option<Self> {
        (code < 4).then(|| Self { stretch: Some(code).filter(|stretch| *stretch > 0) })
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
