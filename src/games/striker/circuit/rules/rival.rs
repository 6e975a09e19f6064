//! The rivals, as `assets/content/striker` has them.

use serde::Deserialize;

/// Those who come before Remix.
pub const RIVALS: usize = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub rivals: Vec<Rival>,
    pub remix: Rival,
}

impl Content {
    /// Counted from 0. Every number after the last rival's is a round of Remix.
    pub fn rival(&self, number: usize) -> &Rival {
        self.rivals.get(number).unwrap_or(&self.remix)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub id: String,
    /// Beats a minute, at even steps from the start of the tune to its end. The tempo slides from each to the next.
    pub tempos: Vec<u32>,
    /// In a bar.
    pub beats: u32,
    pub bars: u32,
    /// About what they climb in a bout, before it is [`raised`](super::phrase::raised).
    pub target: u32,
    /// Whether all their phrases are answered in silence.
    #[serde(default)]
    pub is_silent: bool,
    /// The phrases that show their idea, as [`Phrase::new`](super::phrase::Phrase::new) reads them.
    pub warm_up: Vec<String>,
    /// For each rung of a climb, the phrases that the seed picks from.
    pub rungs: Vec<Vec<String>>,
}
