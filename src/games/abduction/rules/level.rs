//! The levels, as `assets/content/abduction/levels.json` gives them.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::json;

use super::thing::Kind;
use super::{STREET, WIDTH};

/// Buildings stand on this line, behind the pavement.
pub const FOUNDATIONS: f32 = 535.0;
/// An awning or a shelter reaches this far to each side, and its top is at this height.
pub const COVER_REACH: f32 = 60.0;
pub const COVER_TOP: f32 = STREET - 92.0;
/// How far to each side someone at a window walks.
const WINDOW_REACH: f32 = 24.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub buildings: Vec<Building>,
    pub levels: Vec<Level>,
}

pub static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    json::built_in(include_str!(concat!(env!("OUT_DIR"), "/content/abduction/levels.json")))
});

#[derive(Deserialize)]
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// Its name in saves. Never change it.
    pub id: String,
    pub name: String,
    /// What is new in it, in a sentence.
    pub idea: String,
    pub skyline: String,
    /// In hexadecimal: the sky at the horizon, and the pavement.
    pub sky: String,
    pub ground: String,
    /// Each picture, with the x of its middle.
    pub buildings: Vec<(String, f32)>,
    pub props: Vec<(String, f32)>,
    /// These block the ray.
    #[serde(default)]
    pub covers: Vec<(String, f32)>,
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

/// A level stretch that things stand on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    pub from: f32,
    pub to: f32,
    pub y: f32,
}

impl Lane {
    pub const STREET: Self = Self { from: 40.0, to: WIDTH - 40.0, y: STREET };

    fn around(x: f32, reach: f32, height: f32) -> Self {
        Self {
            from: (x - reach).max(Self::STREET.from),
            to: (x + reach).min(Self::STREET.to),
            y: FOUNDATIONS - height,
        }
    }
}

impl Level {
    /// Counted from 0. Past the last, the endless nights visit each again.
    pub fn at(number: u32) -> &'static Self {
        &CONTENT.levels[number as usize % CONTENT.levels.len()]
    }

    pub fn count() -> u32 {
        CONTENT.levels.len() as u32
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.twists.contains(&twist)
    }

    fn placed_buildings(&self) -> impl Iterator<Item = (&'static Building, f32)> {
        self.buildings
            .iter()
            .filter_map(|(art, x)| Some((CONTENT.buildings.iter().find(|other| other.art == *art)?, *x)))
    }

    pub fn roofs(&self) -> impl Iterator<Item = Lane> {
        self.placed_buildings()
            .map(|(building, x)| Lane::around(x, building.width / 2.0 - 16.0, building.height))
    }

    pub fn windows(&self) -> impl Iterator<Item = Lane> {
        self.placed_buildings()
            .filter_map(|(building, x)| Some(Lane::around(x, WINDOW_REACH, building.window?)))
    }

    pub fn is_covered(&self, x: f32) -> bool {
        self.covers.iter().any(|(_, middle)| (x - middle).abs() < COVER_REACH)
    }
}
