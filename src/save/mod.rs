//! Versioned JSON documents in the device's storage. `docs/saves.md` gives the formats.
//!
//! A document that cannot be understood is copied aside before anything replaces it.

mod daily;
mod keys;
mod record;
mod settings;
#[cfg(test)]
pub mod tests;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use crate::sim::link::NAME_BYTES;
pub use daily::Daily;
pub use keys::{Key, Keys};
pub use record::{Board, Entry, Interrupted, Progress, Record, Standings};
pub use settings::{Settings, TimeLimits};

use crate::json::Json;
use crate::platform::{MOST_FILE_BYTES, Storage, Unavailable};

pub const NOT_SAVING: &str = "Storage is blocked or full, so nothing is being saved.";

/// The top level of a save. It has a `version` field, which starts at [`Document::VERSION`].
pub trait Document: Default + Serialize + DeserializeOwned {
    const VERSION: u32;
    /// Whether every value is one that the game could have written.
    fn is_valid(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Damaged,
    Newer,
    TooLarge,
}

impl Flaw {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Damaged => "is damaged",
            Self::Newer => "is from a newer Sideshow",
            Self::TooLarge => "is over 8 MB",
        }
    }
}

pub struct Saves {
    storage: Box<dyn Storage>,
    /// Documents that storage would not take, so that they last at least for this visit.
    unsaved: Vec<(String, Vec<u8>)>,
    failing: bool,
    notices: Vec<String>,
}

impl Saves {
    pub fn new(mut storage: Box<dyn Storage>) -> Self {
        let probe = storage.write("sideshow.probe", b"0");
        storage.remove("sideshow.probe");
        let mut saves = Self { storage, unsaved: Vec::new(), failing: false, notices: Vec::new() };
        saves.note(probe);
        saves
    }

    /// The document called `name`, or a fresh one if there is none fit to use.
    pub fn load<T: Document>(&mut self, name: &str) -> T {
        self.read(name).0
    }

    /// A game's standings, without needing the game to check the rest. A flawed save is left for the game to deal with.
    pub fn peek(&self, name: &str) -> Standings {
        let standings = || Json::parse(&self.text(name)?).ok()?.get("standings")?.read().ok();
        standings().unwrap_or_default()
    }

    /// Changes a document as it is stored now, so that what another tab wrote is not lost.
    pub fn edit<T: Document>(&mut self, name: &str, change: impl FnOnce(&mut T)) -> T {
        let (mut document, may_replace) = self.read(name);
        change(&mut document);
        self.write(name, to_text(&document).into_bytes(), may_replace);
        document
    }

    /// A document's JSON, if there is one. It may be flawed, unless it has just been loaded.
    pub fn text(&self, name: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(other, _)| other == name).map(|(_, bytes)| bytes.clone());
        decode(&unsaved.or_else(|| self.storage.read(&key(name)).ok()?)?)
    }

    /// Stores these documents by name, all or none, and says which.
    pub fn replace_all(&mut self, documents: &[(&str, String)]) -> bool {
        let mut replaced = Vec::new();
        for (name, json) in documents {
            match self
                .storage
                .read(&key(name))
                .and_then(|old| self.storage.write(&key(name), json.as_bytes()).map(|()| old))
            {
                Ok(old) => replaced.push((key(name), old)),
                Err(Unavailable) => break,
            }
        }
        if replaced.len() == documents.len() {
            self.unsaved.retain(|(name, _)| documents.iter().all(|(other, _)| other != name));
            return true;
        }
        // Backwards, each step returns to a state that storage had room for.
        for (key, old) in replaced.into_iter().rev() {
            match old {
                Some(old) => _ = self.storage.write(&key, &old),
                None => self.storage.remove(&key),
            }
        }
        false
    }

    pub fn is_failing(&self) -> bool {
        self.failing
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Also says whether what is in storage may be replaced without losing anything.
    fn read<T: Document>(&mut self, name: &str) -> (T, bool) {
        let mut document = T::default();
        let may_replace =
            self.offer(name, &mut |bytes| check(&parse(bytes)?).map(|parsed| document = parsed));
        (document, may_replace)
    }

    /// Offers what is stored to `take`, and then anything newer that storage refused.
    fn offer(&mut self, name: &str, take: &mut dyn FnMut(&[u8]) -> Result<(), Flaw>) -> bool {
        let may_replace = match self.storage.read(&key(name)) {
            Ok(None) => true,
            Ok(Some(bytes)) => {
                take(&bytes).map_or_else(|flaw| self.keep_aside(name, &bytes, flaw), |()| true)
            }
            Err(Unavailable) => self.note(Err(Unavailable)),
        };
        self.unsaved.iter().filter(|(other, _)| other == name).for_each(|(_, bytes)| _ = take(bytes));
        may_replace
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>, may_replace: bool) {
        self.unsaved.retain(|(other, _)| other != name);
        let written = if may_replace { self.storage.write(&key(name), &bytes) } else { Err(Unavailable) };
        if !self.note(written) {
            self.unsaved.push((name.to_owned(), bytes));
        } else if self.unsaved.is_empty() {
            self.failing = false;
        }
    }

    /// Moves a flawed document to the first free `.kept-N` key, and says whether it could.
    fn keep_aside(&mut self, name: &str, bytes: &[u8], flaw: Flaw) -> bool {
        let free = (1..100)
            .map(|n| format!("{}.kept-{n}", key(name)))
            .find(|key| self.storage.read(key) == Ok(None));
        let Some(aside) = free.filter(|aside| self.storage.write(aside, bytes).is_ok()) else {
            return self.note(Err(Unavailable));
        };
        self.storage.remove(&key(name));
        self.notices.push(format!("A save {}, so it was kept aside as {aside}.", flaw.in_words()));
        true
    }

    /// Tells the player of a failure, once, and passes on whether all went well.
    fn note(&mut self, result: Result<(), Unavailable>) -> bool {
        if result.is_err() && !self.failing {
            self.failing = true;
            self.notices.push(NOT_SAVING.to_owned());
        }
        result.is_ok()
    }
}

fn key(name: &str) -> String {
    format!("sideshow.{name}")
}

pub fn to_text(document: &impl Document) -> String {
    serde_json::to_string(document).expect("documents are plain data")
}

fn parse(bytes: &[u8]) -> Result<Json, Flaw> {
    if bytes.len() > MOST_FILE_BYTES {
        return Err(Flaw::TooLarge);
    }
    decode(bytes).and_then(|text| Json::parse(&text).ok()).ok_or(Flaw::Damaged)
}

/// The document, if this release can read its version and every value in it makes sense.
pub fn check<T: Document>(json: &Json) -> Result<T, Flaw> {
    match json.get("version") {
        Some(Json::Whole(version)) if *version > T::VERSION.into() => Err(Flaw::Newer),
        Some(Json::Whole(1..)) => json.read().ok().filter(T::is_valid).ok_or(Flaw::Damaged),
        _ => Err(Flaw::Damaged),
    }
}

/// An editor may re-save a file with a byte order mark, as UTF-16, or in Latin-1, which Windows calls ANSI.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>())
            .ok()
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, ..] => utf16(u16::from_be_bytes)?,
        _ if bytes.contains(&0) => return None,
        _ => String::from_utf8(bytes.to_vec())
            .unwrap_or_else(|_| bytes.iter().copied().map(char::from).collect()),
    };
    Some(text.trim_start_matches('\u{feff}').to_owned())
}
