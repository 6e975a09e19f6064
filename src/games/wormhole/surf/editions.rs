//! The zones and stretches of each edition. A seed picks among them, so a released edition never changes.

use std::sync::LazyLock;

use super::rules::content::Content;
use crate::json;
use crate::sim::Edition;

/// Oldest first.
pub const ALL: &[Edition<Content>] = &[Edition { number: 1, content: || &FIRST }];

pub static FIRST: LazyLock<Content> =
    LazyLock::new(|| json::built_in(include_str!(concat!(env!("OUT_DIR"), "/content/wormhole/1/surf.json"))));
