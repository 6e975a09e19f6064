//! Characters as a person counts them: extended grapheme clusters, such as a flag or a letter with its accents.

use std::cell::RefCell;
use std::rc::Rc;

use super::Face;
use super::memo::Memo;
use crate::platform;

thread_local! {
    static STARTS: RefCell<Memo<Rc<[usize]>>> = RefCell::default();
}

/// The only places at which `text` may be cut, apart from its end.
pub fn character_starts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    // No letter that we set ourselves joins its neighbour.
    let starts = (!Face::Text.sets_all(text))
        .then(|| STARTS.with_borrow_mut(|memo| memo.get(text, || platform::character_starts(text).into())));
    let indices = text.char_indices().map(|(index, _)| index);
    indices.filter(move |index| starts.as_ref().is_none_or(|starts| starts.contains(index)))
}

/// Each character, after the place where it starts.
pub fn characters(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends = character_starts(text).skip(1).chain([text.len()]);
    character_starts(text).zip(ends).map(|(start, end)| (start, &text[start..end]))
}
