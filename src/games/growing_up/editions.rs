//! The content of each edition, from `assets/content/growing-up`. `tests/content.rs` checks all of it.

use std::sync::LazyLock;

use super::rules::content::Content;
use crate::json;
use crate::sim::Edition;

/// Oldest first.
pub const ALL: &[Edition<Content>] = &[Edition { number: 1, content: || &FIRST }];

macro_rules! read {
    ($file:literal) => {
        json::built_in(include_str!(concat!(env!("OUT_DIR"), "/content/growing-up/", $file)))
    };
}

pub static FIRST: LazyLock<Content> = LazyLock::new(|| Content {
    edition: 1,
    activities: read!("1/activities.json"),
    questions: read!("1/questions.json"),
    careers: read!("1/careers.json"),
    pictures: read!("1/pictures.json"),
    story: read!("1/story.json"),
});

/// For what is shown outside a life. It has every career of the editions before it, in the same order, since saves
/// and links name them.
pub fn latest() -> &'static Content {
    (ALL[ALL.len() - 1].content)()
}

pub fn numbered(number: u8) -> Option<&'static Content> {
    ALL.iter().find(|edition| edition.number == number).map(|edition| (edition.content)())
}
