//! The game's data, from `assets/content/growing-up`. `tests/content.rs` checks all of it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::stats::{Stat, Stats};
use crate::json;

macro_rules! content {
    ($file:literal) => {
        LazyLock::new(|| {
            json::built_in(include_str!(concat!(env!("OUT_DIR"), "/content/growing-up/", $file)))
        })
    };
}

pub static ACTIVITIES: LazyLock<Vec<Activity>> = content!("activities.json");
pub static QUESTIONS: LazyLock<Vec<Question>> = content!("questions.json");
pub static CAREERS: LazyLock<Vec<Career>> = content!("careers.json");
pub static PICTURES: LazyLock<Vec<Picture>> = content!("pictures.json");
pub static STORY: LazyLock<Story> = content!("story.json");

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Early,
    School,
    Teen,
    Adult,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Early, Self::School, Self::Teen, Self::Adult];

    pub fn name(self) -> &'static str {
        ["Early childhood", "School years", "Teenage years", "Adult"][self as usize]
    }

    /// The activities on offer, as indices into [`ACTIVITIES`].
    pub fn activities(self) -> Vec<usize> {
        (0..ACTIVITIES.len()).filter(|index| ACTIVITIES[*index].stage == self).collect()
    }
}

// In every text, `{name}` stands for the child's name.

#[derive(Deserialize)]
pub struct Activity {
    pub id: String,
    pub name: String,
    pub stage: Stage,
    pub gains: Stats,
    pub mood: i32,
    /// The id of the activity that helps this one when they share a day.
    pub partner: String,
    /// Captions for its first, second and later turns in a week.
    pub moments: [String; 3],
}

#[derive(Deserialize)]
pub struct Question {
    pub id: String,
    pub stage: Stage,
    pub text: String,
    pub answers: [Answer; 3],
}

#[derive(Deserialize)]
pub struct Answer {
    pub text: String,
    pub gains: Stats,
    /// The id of the career that it nudges the child towards.
    pub career: String,
    pub reply: String,
    /// Finishes the sentence "It began the day you".
    pub recalled: String,
}

#[derive(Deserialize)]
pub struct Career {
    pub id: String,
    pub name: String,
    /// With its article: "an artist".
    pub title: String,
    /// The stat that it needs most, and the next.
    pub stats: [Stat; 2],
    /// The ids of the activities that lead to it.
    pub activities: [String; 2],
    pub ending: String,
    pub hint: String,
}

#[derive(Deserialize)]
pub struct Picture {
    pub name: String,
    pub colors: Vec<Paint>,
    /// A digit for each cell: 1 is the first colour.
    pub rows: Vec<String>,
}

#[derive(Deserialize)]
pub struct Paint {
    pub name: String,
    pub hex: String,
}

#[derive(Deserialize)]
pub struct Story {
    pub names: Vec<String>,
    pub panels: Vec<String>,
    /// What the child says at home, for each stage.
    pub remarks: Vec<Vec<String>>,
}

pub fn activity(id: &str) -> Option<usize> {
    ACTIVITIES.iter().position(|activity| activity.id == id)
}

pub fn career(id: &str) -> Option<usize> {
    CAREERS.iter().position(|career| career.id == id)
}
