//! What the game gives the fair.

use super::view;
use crate::play::{Extras, Missions, Past};
use crate::text::text;

pub const EXTRAS: Extras = Extras {
    missions: Missions {
        json: include_str!(concat!(env!("OUT_DIR"), "/content/wormhole/missions.json")),
        words: |id, goal| text!(missions::wormhole[id], goal),
    },
    lucky_boards: &[],
    showcase: view::showcase,
    guests: |_| Vec::new(),
    past: Past { run_seconds: |_, light_years| light_years / 30, other_seconds: |_| 0 },
};
