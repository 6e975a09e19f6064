//! What can be wrong with a save or a file of saves, and how the player is told.

use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Empty,
    NotText,
    CutShort,
    NotJson { line: usize },
    Damaged,
    Newer,
    TooLarge,
    TooManyValues,
}

impl Flaw {
    /// Of a file that was to be imported.
    pub fn file_refused(self) -> Text {
        text!(flaws::file_refused[self.key()], line = self.line())
    }

    /// Of one of the saves in such a file. The file has been parsed, so the save can only be newer or damaged.
    pub fn save_refused(self, title: &Text) -> Text {
        text!(flaws::save_refused[self.key()], title)
    }

    /// Of a save that was to be exported.
    pub fn left_out(self, title: &Text) -> Text {
        text!(flaws::left_out[self.key()], title, line = self.line())
    }

    /// Of a save in storage. Nobody has edited that, so a line number would not help.
    pub fn kept_aside(self, place: &str) -> Text {
        let flaw = match self {
            Self::Empty | Self::CutShort | Self::NotJson { .. } => Self::Damaged,
            other => other,
        };
        text!(flaws::kept_aside[flaw.key()], place)
    }

    fn key(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::NotText => "not_text",
            Self::CutShort => "cut_short",
            Self::NotJson { .. } => "not_json",
            Self::Damaged => "damaged",
            Self::Newer => "newer",
            Self::TooLarge => "too_large",
            Self::TooManyValues => "too_many_values",
        }
    }

    fn line(self) -> usize {
        if let Self::NotJson { line } = self { line } else { 0 }
    }
}
