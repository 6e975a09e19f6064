//! What a save is, and how text becomes one.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::flaw::Flaw;
use super::migrations::{self, Migration};
use crate::json::Json;
use crate::platform::MOST_FILE_BYTES;

/// Parsed, a value takes many times the room of its text. These are enough for centuries of daily training.
const MOST_VALUES: usize = 2_000_000;
const MOST_LISTS: usize = 200_000;

/// The top level of a save. It has a `version` field, which starts at [`Document::VERSION`].
pub trait Document: 'static + Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The step from each older version to the next, oldest first.
    const MIGRATIONS: &[Migration] = &[];
    const VERSION: u32 = Self::MIGRATIONS.len() as u32 + 1;
    /// Whether every value is one that the game could have written.
    fn is_valid(&self) -> bool;
    /// Makes in `stored` the changes that led from `before` to this, and keeps whatever else has happened to it.
    fn merge_into(&self, before: &Self, stored: &mut Self);

    /// Whether it can grow without end. If so, a change to a large one is stored beside it, as news.
    const HAS_HISTORY: bool = false;
    /// A copy without the history that `known` has.
    fn news_since(&self, _known: &Self) -> Self {
        self.clone()
    }
}

/// `text` has U+FFFD wherever its bytes were not text. No save holds that letter, or a NUL.
pub fn parse(text: &str) -> Result<Json, Flaw> {
    let count = |marks: &[u8]| text.bytes().filter(|byte| marks.contains(byte)).count();
    if text.len() > MOST_FILE_BYTES {
        return Err(Flaw::TooLarge);
    }
    if text.contains(['\u{fffd}', '\0']) {
        return Err(Flaw::NotText);
    }
    if count(b",") > MOST_VALUES || count(b"[{") > MOST_LISTS {
        return Err(Flaw::TooManyValues);
    }
    Json::parse(text).map_err(|error| match error.is_eof() {
        true if text.trim().is_empty() => Flaw::Empty,
        true => Flaw::CutShort,
        false => Flaw::NotJson { line: error.line() },
    })
}

pub fn version(json: &Json) -> Option<u32> {
    json.get("version")?.read().ok()
}

/// The document in today's format, if this release can read its version and every value in it makes sense.
pub fn check<T: Document>(mut json: Json) -> Result<T, Flaw> {
    match version(&json) {
        Some(version) if version > T::VERSION => return Err(Flaw::Newer),
        Some(version @ 1..) => migrations::upgrade(&mut json, version, T::MIGRATIONS),
        _ => return Err(Flaw::Damaged),
    }
    json.read().ok().filter(T::is_valid).ok_or(Flaw::Damaged)
}

/// One document from copies that have grown apart since each was empty, oldest first.
pub fn join<T: Document>(copies: impl IntoIterator<Item = T>) -> T {
    let join_two = |mut joined: T, copy: T| {
        copy.merge_into(&T::default(), &mut joined);
        joined
    };
    copies.into_iter().reduce(join_two).unwrap_or_default()
}

pub fn to_text(document: &impl Document) -> String {
    serde_json::to_string(document).expect("documents are plain data")
}

/// The merge of a single value: `stored` takes ours only if we changed it.
pub fn merge_value<T: Clone + PartialEq>(ours: &T, before: &T, stored: &mut T) {
    if ours != before {
        stored.clone_from(ours);
    }
}

/// For a list of ids that stands for a set.
pub fn add_once(names: &mut Vec<String>, name: &str) {
    if !names.iter().any(|other| other == name) {
        names.push(name.to_owned());
    }
}

/// For a list of the latest few ids, oldest first.
pub fn add_latest(ids: &mut Vec<u32>, id: u32, most: usize) {
    ids.retain(|other| *other != id);
    ids.push(id);
    ids.drain(..ids.len().saturating_sub(most));
}
