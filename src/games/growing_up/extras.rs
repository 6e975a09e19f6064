//! What the game gives the fair.

use super::view;
use crate::json::Json;
use crate::play::{Extras, Missions, Past};
use crate::save::Board;
use crate::text::text;

pub const EXTRAS: Extras = Extras {
    missions: Missions {
        json: include_str!(concat!(env!("OUT_DIR"), "/content/growing-up/missions.json")),
        words: |id, goal| text!(missions::growing_up[id], goal),
    },
    lucky_boards: &[],
    showcase: view::showcase,
    guests: view::guests,
    past: Past { run_seconds: |_, _| LIFE_SECONDS, other_seconds: lives_off_the_board },
};

/// A person reads more slowly than a bot, which takes about five and a half minutes.
const LIFE_SECONDS: u32 = 480;

/// The album has lives for which the top ten has no place.
fn lives_off_the_board(record: &Json) -> u32 {
    let lives = record.get("album").map_or(0, |album| album.items().len());
    LIFE_SECONDS * lives.saturating_sub(Board::PLACES) as u32
}
