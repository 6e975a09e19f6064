//! What the game gives the fair.

use super::view;
use crate::gfx::{Sprite, sprite};
use crate::play::{Extras, Guest, Missions, Past};
use crate::save::Standings;
use crate::text::text;

pub const EXTRAS: Extras = Extras {
    missions: Missions {
        json: include_str!(concat!(env!("OUT_DIR"), "/content/abduction/missions.json")),
        words: |id, goal| text!(missions::abduction[id], goal),
    },
    lucky_boards: &[],
    showcase: view::showcase,
    guests,
    past: Past { run_seconds: |_, people| people.saturating_mul(5), other_seconds: |_| 0 },
};

static ALIEN: Sprite = sprite!("guests/alien");

/// The alien comes once the player has scored at all.
fn guests(standings: &Standings) -> Vec<Guest> {
    Vec::from_iter(standings.best().map(|_| Guest {
        name: text!(abduction::alien),
        art: (&ALIEN).into(),
        size: 1.0,
    }))
}
