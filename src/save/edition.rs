//! The edition that something in a save was played in.

use serde::{Deserialize, Serialize};

/// The first is left out of a save, since version 1 had no other.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct EditionNumber(pub u8);

impl EditionNumber {
    pub fn is_first(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for EditionNumber {
    fn default() -> Self {
        Self(1)
    }
}
