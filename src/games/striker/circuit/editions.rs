//! The rivals of each edition. Seeds pick from their phrases, so a released edition never changes.

use std::sync::LazyLock;

use super::rules::rival::Content;
use crate::json;
use crate::sim::Edition;

/// Oldest first.
pub const ALL: &[Edition<Content>] = &[Edition { number: 1, content: || &FIRST }];

pub static FIRST: LazyLock<Content> = LazyLock::new(|| {
    json::built_in(include_str!(concat!(env!("OUT_DIR"), "/content/striker/1/rivals.json")))
});

/// For what is shown outside a run.
pub fn latest() -> &'static Content {
    (ALL[ALL.len() - 1].content)()
}
