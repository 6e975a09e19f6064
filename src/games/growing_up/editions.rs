//! The content of each edition, from `assets/content/growing-up`. `tests/content.rs` checks all of it.

use std::sync::LazyLock;

use super::rules::content::Content;
use crate::json;

macro_rules! read {
    ($file:literal) => {
        json::built_in(include_str!(concat!(env!("OUT_DIR"), "/content/growing-up/", $file)))
    };
}

static FIRST: LazyLock<Content> = LazyLock::new(|| Content {
    activities: read!("1/activities.json"),
    questions: read!("1/questions.json"),
    careers: read!("1/careers.json"),
    pictures: read!("1/pictures.json"),
    story: read!("1/story.json"),
});

/// Every saved life belongs to this one.
pub fn first() -> &'static Content {
    &FIRST
}
