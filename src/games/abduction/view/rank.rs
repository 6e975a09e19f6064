//! What a place in a run is called: a level, or after those a night.

use crate::games::abduction::rules::level::Content;
use crate::text::{Text, text};

/// Each is counted from 1.
#[derive(Clone, Copy)]
pub enum Rank {
    Level(u32),
    Night(u32),
}

impl Rank {
    /// `number` is counted from 0, and on through the nights.
    pub fn of(content: &Content, number: u32) -> Self {
        match number.checked_sub(content.level_count()) {
            Some(night) => Self::Night(night + 1),
            None => Self::Level(number + 1),
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Level(number) => text!(abduction::level_number, number),
            Self::Night(number) => text!(abduction::night_number, number),
        }
    }

    /// As a board's entry keeps it.
    pub fn details(self) -> Vec<String> {
        match self {
            Self::Level(number) => vec!["level".to_owned(), number.to_string()],
            Self::Night(number) => vec!["night".to_owned(), number.to_string()],
        }
    }

    pub fn from_details(details: &[String]) -> Option<Self> {
        let [kind, number] = details else { return None };
        let number = number.parse().ok()?;
        Some(if kind == "night" { Self::Night(number) } else { Self::Level(number) })
    }
}
