//! The levels of each edition. The endless nights follow the last level, so one more would change old runs: a
//! released edition never changes.

use std::sync::LazyLock;

use super::rules::level::Content;
use crate::json;
use crate::sim::Edition;

/// Oldest first.
pub const ALL: &[Edition<Content>] = &[Edition { number: 1, content: || &FIRST }];

pub static FIRST: LazyLock<Content> = LazyLock::new(|| {
    json::built_in(include_str!(concat!(env!("OUT_DIR"), "/content/abduction/1/levels.json")))
});

/// For what is shown outside a run. It has every level of the editions before it, since saves name them.
pub fn latest() -> &'static Content {
    (ALL[ALL.len() - 1].content)()
}
