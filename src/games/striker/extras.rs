//! What the game gives the fair.

use super::view;
use crate::gfx::{Sprite, sprites};
use crate::play::{Extras, Guest, Missions, Past};
use crate::save::Standings;
use crate::text::text;

pub const EXTRAS: Extras = Extras {
    missions: Missions {
        json: include_str!(concat!(env!("OUT_DIR"), "/content/striker/missions.json")),
        words: |id, goal| text!(missions::striker[id], goal),
    },
    lucky_boards: &["lucky"],
    showcase: view::showcase,
    guests,
    past: Past { run_seconds: |_, _| 35, other_seconds: |_| 0 },
};

/// In the order in which a tour meets them. One that gets past them all ends in the remix.
const RIVALS: [&str; 11] = [
    "strongman",
    "parrot",
    "kangaroo",
    "clown",
    "bear",
    "robot",
    "magician",
    "mime",
    "octopus",
    "champion",
    "remix",
];
static OFF_DUTY: [Sprite; 10] = sprites!("guests/": "strongman" "parrot" "kangaroo" "clown" "bear" "robot" "magician" "mime" "octopus" "champion");

/// Every rival before the one who ended the longest tour.
fn guests(standings: &Standings) -> Vec<Guest> {
    let ended_by = standings.entries("circuit").iter().filter_map(|entry| entry.details.first());
    let beaten = ended_by.filter_map(|id| RIVALS.iter().position(|rival| rival == id)).max().unwrap_or(0);
    let guest = |place: usize| Guest {
        name: text!(circuit::rival_name[RIVALS[place]]),
        art: (&OFF_DUTY[place]).into(),
        size: 1.0,
    };
    (0..beaten).map(guest).collect()
}
