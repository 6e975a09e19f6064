//! Catch the Apple's options and commands as numbers.

use super::drill::{DrillSettings, MINUTES, PRACTICE, SIZES, SPEEDS};
use super::{IDS, Level, Options, Touch};
use crate::sim::{Code, Counted};

impl Code for Options {
    fn code(&self) -> u32 {
        match *self {
            Self::From(level) => level as u32,
            Self::Endless => 3,
            Self::Training(settings) => u32::from_le_bytes([
                4 + u8::from(settings.adaptive),
                settings.minutes,
                settings.speed,
                settings.size,
            ]),
        }
    }

    fn from_code(code: u32) -> Option<Self> {
        match code.to_le_bytes() {
            [level @ 0..3, 0, 0, 0] => Some(Self::From(Level::ALL[usize::from(level)])),
            [3, 0, 0, 0] => Some(Self::Endless),
            [kind @ (4 | 5), minutes, speed, size] => {
                let exists = (MINUTES.contains(&minutes) || minutes == PRACTICE)
                    && SPEEDS.contains(&speed)
                    && usize::from(size) < SIZES.len();
                exists.then_some(Self::Training(DrillSettings { minutes, speed, adaptive: kind == 5, size }))
            }
            _ => None,
        }
    }
}

impl Counted for Touch {
    const COUNT: u32 = IDS as u32;
}

impl Code for Touch {
    fn code(&self) -> u32 {
        self.0.into()
    }

    fn from_code(code: u32) -> Option<Self> {
        u8::try_from(code).ok().map(Self)
    }
}
