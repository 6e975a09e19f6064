//! Reads and writes documents so that nothing is lost: not to another tab, a full disk or another release.

mod news;

use std::any::Any;

use super::document::{self, Document};
use super::flaw::Flaw;
use super::game_save::{AnyGameSave, Standings};
use super::settings::Settings;
use crate::json::Json;
use crate::platform::{self, Storage, Unavailable};
use crate::text::{Text, text};
use news::{Parsed, news_name};

/// The language in the settings, which is needed before anything can be said of a flawed save.
pub fn stored_language(storage: &dyn Storage) -> Option<String> {
    let text = platform::decode(storage.read(&key(Settings::NAME)).ok()??);
    Json::parse(&text).ok()?.get("language")?.read().ok()
}

pub fn not_saving() -> Text {
    text!(saves::not_saving)
}

/// A change that storage would not take, held so that it lasts at least for this visit.
struct Unsaved {
    name: String,
    /// A `Change` of the document's type.
    change: Box<dyn Any>,
    text: String,
    retry: fn(&mut Saves, &str),
}

struct Change<T> {
    before: T,
    after: T,
}

/// A document as storage has it.
struct Stored<T> {
    document: T,
    /// Whether it may be replaced without losing anything.
    may_replace: bool,
    /// The keys of copies that have been merged into it, and can go once it is written.
    taken_back: Vec<String>,
    /// The document without its news, if it is large.
    large: Option<T>,
}

pub struct Saves {
    storage: Box<dyn Storage>,
    unsaved: Vec<Unsaved>,
    parsed: Option<Parsed>,
    failing: bool,
    notices: Vec<Text>,
}

impl Saves {
    pub fn new(mut storage: Box<dyn Storage>) -> Self {
        let probe = storage.write("sideshow.probe", b"0");
        storage.remove("sideshow.probe");
        let mut saves =
            Self { storage, unsaved: Vec::new(), parsed: None, failing: false, notices: Vec::new() };
        if probe.is_err() {
            saves.note_failure();
        }
        saves
    }

    /// The document called `name`, or a fresh one if there is none fit to use.
    pub fn load<T: Document>(&mut self, name: &str) -> T {
        if T::HAS_HISTORY {
            self.fold_news::<T>(name);
        }
        self.edit(name, |_| {})
    }

    /// Changes a document as it is stored now, so that what another tab wrote is not lost.
    pub fn edit<T: Document>(&mut self, name: &str, change: impl FnOnce(&mut T)) -> T {
        let stored = self.read::<T>(name);
        let mut document = self.with_unsaved(name, &stored.document);
        change(&mut document);
        if document != stored.document || !stored.taken_back.is_empty() {
            self.write(name, stored, &document);
        }
        document
    }

    /// A game's standings, without needing the game to check the rest. A flawed save is left for the game to deal with.
    pub fn peek(&self, name: &str) -> Standings {
        let copies = self.copies::<AnyGameSave>(name);
        document::join(copies.iter().filter_map(|text| from_text::<AnyGameSave>(text).ok())).standings
    }

    /// The JSON of a document, which may be flawed. It is in more than one piece only if it has news or an older release
    /// has set it aside, and its game has not been opened since.
    pub fn copies<T: Document>(&self, name: &str) -> Vec<String> {
        if let Some(unsaved) = self.unsaved.iter().find(|unsaved| unsaved.name == name) {
            return vec![unsaved.text.clone()];
        }
        let mut copies = Vec::new();
        for name in [name, &news_name(name)] {
            copies.extend(self.set_aside_by_older_release::<T>(name).into_iter().map(|(_, text)| text));
            copies.extend(self.text(name));
        }
        copies
    }

    /// Exactly what is stored under a name.
    pub fn text(&self, name: &str) -> Option<String> {
        self.storage.read(&key(name)).ok()?.map(platform::decode)
    }

    /// Stores these documents by name, all or none, and says which.
    pub fn replace_all(&mut self, documents: &[(&str, String)]) -> bool {
        let mut replaced = Vec::new();
        for (name, json) in documents {
            let Ok(old) = self.storage.read(&key(name)) else { break };
            if self.storage.write(&key(name), json.as_bytes()).is_err() {
                break;
            }
            replaced.push((key(name), old));
        }
        if replaced.len() == documents.len() {
            for (name, _) in documents {
                self.storage.remove(&key(&news_name(name)));
            }
            self.unsaved.retain(|unsaved| documents.iter().all(|(name, _)| unsaved.name != *name));
            self.failing = self.has_unsaved();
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

    /// Offers storage everything that it has refused.
    pub fn retry(&mut self) {
        let waiting: Vec<_> =
            self.unsaved.iter().map(|unsaved| (unsaved.name.clone(), unsaved.retry)).collect();
        for (name, retry) in waiting {
            retry(self, &name);
        }
    }

    pub fn is_failing(&self) -> bool {
        self.failing
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }

    fn read<T: Document>(&mut self, name: &str) -> Stored<T> {
        if T::HAS_HISTORY { self.read_with_news(name) } else { self.read_key(name) }
    }

    /// What is under one key, with any copies of it that an older release has set aside.
    fn read_key<T: Document>(&mut self, name: &str) -> Stored<T> {
        let (mut found, mut may_replace, mut is_current, mut large) = (None, true, false, None);
        match self.storage.read(&key(name)) {
            Ok(None) => {}
            Ok(Some(bytes)) => {
                let json = document::parse(&platform::decode(bytes.clone()));
                is_current = json.as_ref().is_ok_and(|json| document::version(json) == Some(T::VERSION));
                match json.and_then(document::check) {
                    Ok(document) => {
                        if is_current && self.note_parsed(name, &document, bytes.len()) {
                            large = Some(T::clone(&document));
                        }
                        found = Some(document);
                    }
                    Err(flaw) => may_replace = self.keep_aside(name, &bytes, flaw),
                }
            }
            Err(Unavailable) => {
                self.note_failure();
                may_replace = false;
            }
        }
        let set_aside = if is_current { Vec::new() } else { self.set_aside_by_older_release::<T>(name) };
        let copies = set_aside.iter().filter_map(|(_, text)| from_text(text).ok());
        let document = document::join(copies.chain(found));
        let taken_back = set_aside.into_iter().map(|(key, _)| key).collect();
        Stored { document, may_replace, taken_back, large }
    }

    /// A page of an older release that is still open takes our save for a flawed one, sets it aside and starts
    /// its own. These are such saves, each with its key.
    fn set_aside_by_older_release<T: Document>(&self, name: &str) -> Vec<(String, String)> {
        let is_ours = |text: &str| {
            let Ok(json) = document::parse(text) else { return false };
            document::version(&json) > Some(1) && document::check::<T>(json).is_ok()
        };
        let kept = kept_keys(name).map_while(|key| {
            let bytes = self.storage.read(&key).ok()??;
            Some((key, platform::decode(bytes)))
        });
        kept.filter(|(_, text)| is_ours(text)).collect()
    }

    /// The stored document, with any change that has been held for it.
    fn with_unsaved<T: Document>(&mut self, name: &str, stored: &T) -> T {
        let held = self.unsaved.extract_if(.., |unsaved| unsaved.name == name).next();
        let Some(change) = held.and_then(|unsaved| unsaved.change.downcast::<Change<T>>().ok()) else {
            return stored.clone();
        };
        if change.before == *stored {
            return change.after;
        }
        let mut merged = stored.clone();
        change.after.merge_into(&change.before, &mut merged);
        merged
    }

    fn write<T: Document>(&mut self, name: &str, stored: Stored<T>, document: &T) {
        debug_assert!(document.is_valid(), "this {name} would be set aside as damaged");
        let may_be_news = T::HAS_HISTORY && stored.may_replace && stored.taken_back.is_empty();
        if may_be_news && self.write_news(name, stored.large, document) {
            self.failing = self.has_unsaved();
            return;
        }
        let text = document::to_text(document);
        if stored.may_replace && self.write_whole(name, document, &text) {
            for key in &stored.taken_back {
                self.storage.remove(key);
            }
            self.failing = self.has_unsaved();
            return;
        }
        self.note_failure();
        self.unsaved.push(Unsaved {
            name: name.to_owned(),
            change: Box::new(Change { before: stored.document, after: document.clone() }),
            text,
            retry: |saves, name| _ = saves.load::<T>(name),
        });
    }

    /// Says whether it could.
    fn write_whole<T: Document>(&mut self, name: &str, document: &T, text: &str) -> bool {
        let is_written = self.storage.write(&key(name), text.as_bytes()).is_ok();
        if is_written && T::HAS_HISTORY {
            self.storage.remove(&key(&news_name(name)));
            self.note_parsed(name, document, text.len());
        }
        is_written
    }

    /// Moves a flawed document to the first free `.kept-N` key, and says whether it could.
    fn keep_aside(&mut self, name: &str, bytes: &[u8], flaw: Flaw) -> bool {
        let free = kept_keys(name).find(|key| self.storage.read(key) == Ok(None));
        let Some(aside) = free.filter(|aside| self.storage.write(aside, bytes).is_ok()) else {
            self.note_failure();
            return false;
        };
        self.storage.remove(&key(name));
        self.notices.push(flaw.kept_aside(&aside));
        true
    }

    /// The player is told when failures begin.
    fn note_failure(&mut self) {
        if !std::mem::replace(&mut self.failing, true) {
            self.notices.push(not_saving());
        }
    }
}

fn key(name: &str) -> String {
    format!("sideshow.{name}")
}

fn kept_keys(name: &str) -> impl Iterator<Item = String> {
    (1..100).map(move |number| format!("{}.kept-{number}", key(name)))
}

fn from_text<T: Document>(text: &str) -> Result<T, Flaw> {
    document::check(document::parse(text)?)
}
