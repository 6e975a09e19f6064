//! For tests: the English of all that has been said in another language. A test can then play in that language,
//! and still find each button by its English.

use std::cell::RefCell;
use std::collections::HashMap;

use super::value::Values;
use super::{Pronoun, Text, Value, pseudo, translation};

thread_local! {
    /// By the line's id and its words. Each is also there with no id, for a line that has been reworded into another.
    static ENGLISH: RefCell<HashMap<(&'static str, String), String>> = RefCell::default();
    /// The translated lines that have been cut short, by their English.
    pub static CUT: RefCell<HashMap<String, String>> = RefCell::default();
}

/// A value as English would have had it.
struct Original {
    words: String,
    count: Option<u64>,
    pronoun: Option<Pronoun>,
}

impl Value for Original {
    fn write(&self, line: &mut String) {
        line.push_str(&self.words);
    }

    fn count(&self) -> Option<u64> {
        self.count
    }

    fn pronoun(&self) -> Option<Pronoun> {
        self.pronoun
    }
}

pub fn note(said: &Text, values: &Values, say_in_english: impl Fn(&Values) -> String) {
    if translation::in_use().is_none() || pseudo::is_spoken() {
        return;
    }
    let original = |value: &dyn Value| {
        let mut words = String::new();
        value.write(&mut words);
        Original {
            words: look_up("", &words).unwrap_or(words),
            count: value.count(),
            pronoun: value.pronoun(),
        }
    };
    let originals: Vec<_> = values.iter().map(|(name, value)| (*name, original(*value))).collect();
    let values: Vec<_> = originals.iter().map(|(name, value)| (*name, value as &dyn Value)).collect();
    let english = say_in_english(&values);
    ENGLISH.with_borrow_mut(|known| {
        known.extend([said.id(), ""].map(|id| ((id, said.to_string()), english.clone())))
    });
}

pub fn note_cut(words: &str) {
    if let Some(english) = english_of(words) {
        CUT.with_borrow_mut(|cut| cut.insert(english, words.to_owned()));
    }
}

/// There is none for what has not come from a translation.
pub fn english_of(words: &str) -> Option<String> {
    translation::in_use().and_then(|_| look_up("", words))
}

fn look_up(id: &'static str, words: &str) -> Option<String> {
    ENGLISH.with_borrow(|known| known.get(&(id, words.to_owned())).cloned())
}

/// Words that have been cut short stay as they are.
pub fn in_english(said: &Text) -> String {
    if translation::in_use().is_none() || pseudo::is_spoken() {
        return pseudo::in_english(said);
    }
    look_up(said.id(), said).or_else(|| look_up("", said)).unwrap_or_else(|| said.to_string())
}
