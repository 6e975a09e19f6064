//! Spares a large document with a history from being written again at each change.
//!
//! Its news goes under a second key, as a small copy that lacks the history, and the two are joined on reading. Loading
//! the document folds the news back in.

use std::any::Any;

use super::{Saves, Stored, key};
use crate::save::document::{self, Document};

/// A document of fewer bytes is quick enough to write whole.
const LARGE: usize = 32_000;
const NEWS: &str = ".news";

/// The large document that was last read or written, without its news.
pub struct Parsed {
    name: String,
    stamp: u64,
    document: Box<dyn Any>,
}

pub fn news_name(name: &str) -> String {
    format!("{name}{NEWS}")
}

/// News that the document already has is left out, in case the game was killed between folding it in and removing it.
fn with_news<T: Document>(document: T, news: &T) -> T {
    let news = news.news_since(&document);
    document::join([document, news])
}

impl Saves {
    pub(super) fn read_with_news<T: Document>(&mut self, name: &str) -> Stored<T> {
        let mut stored = self.as_parsed(name).unwrap_or_else(|| self.read_key(name));
        let news = self.read_key::<T>(&news_name(name));
        stored.document = with_news(stored.document, &news.document);
        stored.may_replace &= news.may_replace;
        stored.taken_back.extend(news.taken_back);
        stored
    }

    /// A large document, if it has not changed since it was parsed.
    fn as_parsed<T: Document>(&self, name: &str) -> Option<Stored<T>> {
        let parsed = self.parsed.as_ref().filter(|parsed| parsed.name == name)?;
        let document: &T = parsed.document.downcast_ref()?;
        (parsed.stamp == self.storage.stamp(&key(name))).then(|| Stored {
            document: document.clone(),
            may_replace: true,
            taken_back: Vec::new(),
            large: Some(document.clone()),
        })
    }

    /// Keeps a document that storage now holds, if it is large. Says whether it is.
    pub(super) fn note_parsed<T: Document>(&mut self, name: &str, document: &T, bytes: usize) -> bool {
        let is_large = T::HAS_HISTORY && bytes >= LARGE && !name.ends_with(NEWS);
        if is_large {
            let stamp = self.storage.stamp(&key(name));
            self.parsed = Some(Parsed { name: name.to_owned(), stamp, document: Box::new(document.clone()) });
        }
        is_large
    }

    /// Says whether it did. News can only add to a document, so it cannot tell of something deleted.
    pub(super) fn write_news<T: Document>(&mut self, name: &str, large: Option<T>, document: &T) -> bool {
        let Some(large) = large else { return false };
        let news = document.news_since(&large);
        let text = document::to_text(&news);
        with_news(large, &news) == *document
            && self.storage.write(&key(&news_name(name)), text.as_bytes()).is_ok()
    }

    /// If storage has no room for that, the news stays where it is.
    pub(super) fn fold_news<T: Document>(&mut self, name: &str) {
        if self.text(&news_name(name)).is_none() {
            return;
        }
        let Stored { document, may_replace, taken_back, .. } = self.read_with_news::<T>(name);
        // Copies that an older release has set aside are dealt with by an ordinary write, which folds the news too.
        if may_replace && taken_back.is_empty() {
            self.write_whole(name, &document, &document::to_text(&document));
        }
    }
}
