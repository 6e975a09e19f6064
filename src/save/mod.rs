//! Versioned JSON documents in the device's storage. `docs/saves.md` gives the formats.

mod board;
mod daily;
mod document;
mod edition;
mod flaw;
mod game_save;
mod keys;
mod migrations;
mod name;
mod record;
mod runs;
mod settings;
mod sitting;
mod store;
#[cfg(test)]
pub mod tests;

pub use crate::sim::link::NAME_BYTES;
pub use board::{Board, Entry};
pub use daily::{Daily, streak};
pub use document::{Document, add_latest, add_once, check, join, merge_value, parse, to_text};
pub use edition::EditionNumber;
pub use flaw::Flaw;
pub use game_save::{AnyGameSave, GameSave, Interrupted, Standings};
pub use keys::{Key, Keys};
pub use name::{is_unseen, looks_alike};
#[allow(unused_imports, reason = "it is for a game that keeps only scores")]
pub use record::NoRecord;
pub use record::{Overtaken, Record, Remembers};
pub use runs::{KeptRun, Runs};
pub use settings::{Settings, TimeLimits};
pub use sitting::{Owner, Sitting};
pub use store::{Saves, not_saving, stored_language};
