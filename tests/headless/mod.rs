//! The whole app, run without a window and driven through the same signals as a player's.
//!
//! `main.rs` includes this folder as a module, so that the crate need make nothing public.

mod abduction;
mod apples;
mod art;
mod circuit;
mod days;
mod drills;
mod fairground;
mod family;
mod first_minute;
mod growing_up;
mod harvest;
mod heist;
mod hub;
mod keeping;
pub mod languages;
mod layering;
pub mod medals;
mod minigames;
pub mod mission_bots;
mod missions;
mod modes;
mod monkey;
mod names;
mod night;
mod offers;
mod one_game;
mod phones;
mod player;
mod prizes;
pub mod recordings;
mod repeats;
mod results;
pub mod screens;
mod sharing;
mod stillness;
mod striker;
mod surf;
mod tickets;
mod transfer;
mod translations;
mod truth;
mod two_tabs;
mod wording;
mod wormhole;

use std::path::{Path, PathBuf};

pub use player::Player;
use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases every time, so a failure is never a matter of luck.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Every file below a folder of the repository, with its text.
pub fn files(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(path));
        } else {
            found.push((path.clone(), std::fs::read_to_string(path).unwrap()));
        }
    }
    found.sort();
    found
}
