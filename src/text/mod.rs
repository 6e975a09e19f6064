//! All that a player reads or hears passes through here. The words are in `assets/lang/`: see `docs/words.md`.

mod entry;
#[cfg(test)]
pub mod glossary;
pub mod lines;
#[cfg(test)]
pub mod pseudo;
mod translation;
mod value;
mod words;

#[cfg(test)]
pub use translation::in_use;
pub use translation::{ENGLISH, Language, TRANSLATED, Translation, language_code, speak};
pub use value::{Person, Pronoun, Value};
pub use words::Text;

/// A line of the catalogue, with a value for each placeholder.
///
/// `text!(results::you_beat, name = rival.name)` is the line whose id is `results.you_beat`. A variable that
/// has a placeholder's name can stand alone. `text!(wormhole::ship[id])` picks from a table.
macro_rules! text {
    ($section:ident :: $line:ident $([$key:expr])? $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::lines::$section::$line {
            $(key: &$key,)?
            $($name: &$crate::text::text!(@value $name $($value)?),)*
        }
        .text()
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}
pub(crate) use text;

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = Text>) -> Text {
    let said = sentences.into_iter().filter(|sentence| !sentence.is_empty());
    said.reduce(|first, second| text!(common::two_sentences, first, second)).unwrap_or_default()
}

/// Items with commas between them.
pub fn list(items: impl IntoIterator<Item = Text>) -> Text {
    items.into_iter().reduce(|first, second| text!(common::two_items, first, second)).unwrap_or_default()
}

/// A name and its value, as in `Score: 20`.
pub fn reading(name: &Text, value: impl Value) -> Text {
    text!(common::reading, name, value)
}

/// A date that is written as in `2026-12-25`, in the local form.
pub fn date(written: &str) -> Text {
    text!(common::date, year = &written[..4], month = &written[5..7], day = &written[8..])
}

/// A number that is written as in `-1.25`, in the local form.
pub fn decimal(written: &str) -> Text {
    match written.split_once('.') {
        Some((whole, fraction)) => text!(common::decimal, whole, fraction),
        None => Text::verbatim(written),
    }
}

pub fn tenths(tenths: u32) -> Text {
    text!(common::decimal, whole = tenths / 10, fraction = tenths % 10)
}

/// A name from a save or a link. They have `Player 2` for someone with no name, in every language.
pub fn player_name(stored: &str) -> Text {
    match stored.strip_prefix("Player ") {
        Some(number @ ("1" | "2" | "3" | "4")) => text!(common::player, number),
        _ if stored.trim().is_empty() => text!(common::friend),
        _ => Text::verbatim(stored),
    }
}
