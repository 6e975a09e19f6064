//! What an edition gives the rules: its zones, and its stretches, each drawn as a map. `docs/surf.md` has the key.

use serde::Deserialize;

/// The rows of a map between its two waves.
pub const LANES: usize = 7;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub zones: Vec<Zone>,
    /// Those that suit every zone.
    pub common: Vec<Stretch>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub id: String,
    /// The zones come tier by tier, and the seed shuffles each tier.
    pub tier: u8,
    #[serde(default)]
    pub is_dark: bool,
    pub stretches: Vec<Stretch>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stretch {
    pub grade: Grade,
    /// The ceiling, the lanes and the floor, with a character for each half beat.
    pub map: Vec<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Rest,
    /// A rest with a ride or a power-up in it.
    Gift,
    Fork,
    Chase,
    /// It shows a zone's new thing where that is safe.
    First,
    Easy,
    Hard,
}

impl Stretch {
    pub fn columns(&self) -> usize {
        self.map[0].len()
    }

    /// One column from the ceiling down or, if the stretch is flipped, from the floor up.
    pub fn column(&self, column: usize, is_flipped: bool) -> [u8; LANES + 2] {
        std::array::from_fn(|row| self.map[if is_flipped { LANES + 1 - row } else { row }].as_bytes()[column])
    }
}
