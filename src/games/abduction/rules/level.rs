//! What an edition gives the rules: its levels and their buildings, as its `levels.json` has them.

use serde::Deserialize;

use super::STREET;
use super::lane::Lane;
use super::thing::Kind;

/// Buildings stand on this line, behind the pavement.
pub const FOUNDATIONS: f32 = 535.0;
/// An awning or a shelter reaches this far to each side, and its top is at this height.
pub const COVER_REACH: f32 = 60.0;
pub const COVER_TOP: f32 = STREET - 92.0;
/// How far to each side someone at a window walks.
const WINDOW_REACH: f32 = 24.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub buildings: Vec<Building>,
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Building {
    pub art: String,
    pub width: f32,
    pub height: f32,
    /// The height of the floor of its big window, if it has one.
    pub window: Option<f32>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    DogWalkers,
    Farmers,
    Joggers,
    Fog,
    TwoCars,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// What saves and the catalogue know it by. Never change it.
    pub id: String,
    pub skyline: String,
    /// In hexadecimal: the sky at the horizon, and the pavement.
    pub sky: String,
    pub ground: String,
    pub buildings: Vec<Placed>,
    pub props: Vec<Placed>,
    /// These block the ray.
    #[serde(default)]
    pub covers: Vec<Placed>,
    /// How many of each are about at once, and of which kinds.
    pub people: usize,
    pub animals: usize,
    pub species: Vec<Kind>,
    pub clutter: usize,
    pub junk: Vec<Kind>,
    #[serde(default)]
    pub twists: Vec<Twist>,
    /// How fast people run away, in units a second.
    pub flight: f32,
    /// In seconds: the countdown to a car, the quiet between cars, and the time that earns a star.
    pub warning: f32,
    pub interval: f32,
    pub par: u32,
}

/// A picture in a level, written as `["tree", 350]`.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(from = "(String, f32)")]
pub struct Placed {
    pub art: String,
    /// Of its middle.
    pub x: f32,
}

impl From<(String, f32)> for Placed {
    fn from((art, x): (String, f32)) -> Self {
        Self { art, x }
    }
}

impl Content {
    /// Counted from 0. Past the last, the endless nights visit each again.
    pub fn level(&self, number: u32) -> &Level {
        &self.levels[number as usize % self.levels.len()]
    }

    pub fn level_count(&self) -> u32 {
        self.levels.len() as u32
    }

    pub fn roofs(&self, level: &Level) -> impl Iterator<Item = Lane> {
        level.buildings.iter().filter_map(|placed| {
            let building = self.building(&placed.art)?;
            Some(Lane::around(placed.x, building.width / 2.0 - 16.0, FOUNDATIONS - building.height))
        })
    }

    pub fn windows(&self, level: &Level) -> impl Iterator<Item = Lane> {
        level.buildings.iter().filter_map(|placed| {
            let height = self.building(&placed.art)?.window?;
            Some(Lane::around(placed.x, WINDOW_REACH, FOUNDATIONS - height))
        })
    }

    fn building(&self, art: &str) -> Option<&Building> {
        self.buildings.iter().find(|building| building.art == art)
    }
}

impl Level {
    pub fn has(&self, twist: Twist) -> bool {
        self.twists.contains(&twist)
    }

    pub fn is_covered(&self, x: f32) -> bool {
        self.covers.iter().any(|cover| (x - cover.x).abs() < COVER_REACH)
    }
}
