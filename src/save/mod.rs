//! Versioned JSON documents in the device's storage. `docs/saves.md` gives the formats.

mod board;
mod daily;
mod document;
mod keys;
mod migrations;
mod record;
mod runs;
mod settings;
mod store;
#[cfg(test)]
pub mod tests;

pub use crate::sim::link::NAME_BYTES;
pub use board::{Board, Entry};
pub use daily::{Daily, streak};
pub use document::{Document, Flaw, check, join, merge_value, parse, to_text};
pub use keys::{Key, Keys};
pub use record::{AnyRecord, Interrupted, Progress, Record, Standings};
pub use runs::{KeptRun, Runs};
pub use settings::{Settings, TimeLimits};
pub use store::{NOT_SAVING, Saves};
