//! The content of each edition, from `assets/content/growing-up`. `tests/content.rs` checks all of it.

use std::sync::LazyLock;

use super::rules::content::Content;
use crate::json;
use crate::sim::Edition;

/// Oldest first.
pub const ALL: &[Edition<Content>] =
    &[Edition { number: 1, content: || &FIRST }, Edition { number: 2, content: || &SECOND }];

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
    traits: Vec::new(),
    story_endings: Vec::new(),
    turns_to_ask: Vec::new(),
});

pub static SECOND: LazyLock<Content> = LazyLock::new(|| {
    let activities: [Vec<_>; 2] = [read!("2/activities.json"), read!("2/happenings.json")];
    Content {
        edition: 2,
        activities: activities.concat(),
        questions: read!("2/questions.json"),
        careers: read!("2/careers.json"),
        pictures: read!("2/pictures.json"),
        story: read!("1/story.json"),
        traits: read!("2/traits.json"),
        story_endings: read!("2/story-endings.json"),
        turns_to_ask: read!("2/turns-to-ask.json"),
    }
});

/// For what is shown outside a life. It has every career of the editions before it, in the same order, since saves
/// and links name them.
pub fn latest() -> &'static Content {
    (ALL[ALL.len() - 1].content)()
}

pub fn numbered(number: u8) -> Option<&'static Content> {
    ALL.iter().find(|edition| edition.number == number).map(|edition| (edition.content)())
}
