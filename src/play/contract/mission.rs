//! What a game asks its player to try. The fair shows missions and pays for them.

use serde::Deserialize;

use crate::json;
use crate::sim::Deeds;

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    /// Its name in saves, and the key of its words. Never change it.
    pub id: String,
    /// The id of the mode that it is played in.
    pub mode: String,
    /// The name of one of the mode's [`Deeds`], which must reach `goal` within one run.
    pub deed: String,
    pub goal: u32,
    #[serde(default)]
    pub tickets: u32,
    /// A mission with a prize is a feat: it is always open, and only the stall tells of it.
    #[serde(default)]
    pub prize: Option<String>,
}

impl Mission {
    pub fn list(json: &str) -> Vec<Self> {
        json::built_in(json)
    }

    pub fn progress(&self, deeds: &Deeds) -> u32 {
        deeds.most(&self.deed).min(self.goal)
    }
}
