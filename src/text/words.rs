//! Words that are ready to show.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Deserializer};

/// Words in the player's language. Widgets take nothing else, so no sentence can go round the catalogue.
#[derive(Clone, Default, PartialEq)]
pub struct Text {
    id: &'static str,
    words: String,
}

impl Text {
    pub(super) fn new(id: &'static str, words: String) -> Self {
        Self { id, words }
    }

    /// What is the same in every language: a name that a player typed, a whole number, or a link.
    pub fn verbatim(words: impl ToString) -> Self {
        Self::new("verbatim", words.to_string())
    }

    /// That of the line that it came from, which is the same in every language.
    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn as_str(&self) -> &str {
        &self.words
    }

    /// The same line, cut to fit or otherwise tidied.
    pub fn reworded(&self, words: String) -> Self {
        Self::new(self.id, words)
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.words
    }
}

/// The page has its own lines of the catalogue, so what it sends is ready to show.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(Self::new("page", String::deserialize(input)?))
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.words.fmt(out)
    }
}

/// Only for tests, so that no sentence can be put together with `format!`.
#[cfg(test)]
impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self)
    }
}

#[cfg(test)]
impl PartialEq<String> for Text {
    fn eq(&self, other: &String) -> bool {
        self.words == *other
    }
}

#[cfg(test)]
impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.words == *other
    }
}
