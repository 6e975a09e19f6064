//! The language in use, when it is not English.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

pub struct Translation {
    /// The forms of each line, by its id. A line that is missing is said in English.
    pub lines: FxHashMap<String, Vec<String>>,
    /// Which of a line's forms goes with a count.
    pub plural_form: fn(u64) -> usize,
}

thread_local! {
    pub static IN_USE: RefCell<Option<Translation>> = const { RefCell::new(None) };
}

impl Translation {
    pub fn form(&self, id: &str, count: Option<u64>) -> Option<&str> {
        let forms = self.lines.get(id)?;
        let form = count.and_then(|count| forms.get((self.plural_form)(count)));
        form.or(forms.first()).map(String::as_str)
    }
}
