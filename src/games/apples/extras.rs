//! What the game gives the fair.

use super::view;
use crate::json::Json;
use crate::play::{Extras, Missions, Past};
use crate::text::text;

pub const EXTRAS: Extras = Extras {
    missions: Missions {
        json: include_str!(concat!(env!("OUT_DIR"), "/content/apples/missions.json")),
        words: |id, goal| text!(missions::apples[id], goal),
    },
    lucky_boards: &[],
    showcase: view::showcase,
    guests: |_| Vec::new(),
    past: Past { run_seconds, other_seconds: training_seconds },
};

fn run_seconds(board: &str, score: u32) -> u32 {
    if board == "endless" { score / 10 } else { 30 }
}

/// The second number of a round is its minutes.
fn training_seconds(record: &Json) -> u32 {
    let profiles = record.get("profiles").into_iter().flat_map(Json::items);
    let rounds = profiles.filter_map(|profile| profile.get("rounds")).flat_map(Json::items);
    let minutes = rounds.filter_map(|round| round.items().get(1)?.read::<u8>().ok());
    minutes.map(|minutes| 60 * u32::from(minutes)).sum()
}
