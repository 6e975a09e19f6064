//! The languages on offer, and the words of the one in use.

use std::cell::Cell;
use std::ops::Range;

use rustc_hash::FxHashMap;

pub struct Language {
    /// Its BCP 47 tag.
    pub code: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

/// It is built in. Every other language is fetched when it is wanted.
pub const ENGLISH: Language = Language { code: "en", name: "English" };
/// From `assets/lang/languages.txt`.
pub static TRANSLATED: &[Language] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub struct Translation {
    pub code: &'static str,
    /// Where its letters come from, which is for `gfx` to read.
    pub letters: &'static str,
    /// A digit for each count below 200.
    plural_forms: &'static [u8],
    forms: Vec<&'static str>,
    /// Where each line's forms are, by its id.
    lines: FxHashMap<&'static str, Range<usize>>,
}

thread_local! {
    static IN_USE: Cell<Option<&'static Translation>> = const { Cell::new(None) };
}

/// With none, the game speaks English.
pub fn speak(translation: Option<&'static Translation>) {
    IN_USE.set(translation);
}

pub fn in_use() -> Option<&'static Translation> {
    IN_USE.get()
}

/// That of the language in use.
pub fn language_code() -> &'static str {
    in_use().map_or(ENGLISH.code, |translation| translation.code)
}

impl Translation {
    /// From a pack, whose format `build/words/pack.rs` gives.
    pub fn read(code: &'static str, pack: &'static str) -> Self {
        let mut rows = pack.split('\n');
        let plural_forms = rows.next().unwrap_or_default().as_bytes();
        let letters = rows.next().unwrap_or_default();
        let mut forms = Vec::new();
        let mut lines = FxHashMap::default();
        for (id, fields) in rows.filter_map(|row| row.split_once('\t')) {
            let first = forms.len();
            forms.extend(fields.split('\t'));
            lines.insert(id, first..forms.len());
        }
        Self { code, letters, plural_forms, forms, lines }
    }

    pub fn forms(&self, id: &str) -> Option<&[&'static str]> {
        Some(&self.forms[self.lines.get(id)?.clone()])
    }

    /// Which of a line's forms goes with a count.
    pub fn plural_form(&self, count: u64) -> usize {
        let like = if count < 100 { count } else { 100 + count % 100 };
        usize::from(self.plural_forms[like as usize] - b'0')
    }
}
