//! What an edition is made of. It is all ids and numbers: the view finds the words by the ids.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::stats::{Stat, Stats};

#[derive(Clone)]
pub struct Content {
    /// The number of the edition, for a saved life to name.
    pub edition: u8,
    pub activities: Vec<Activity>,
    pub questions: Vec<Question>,
    pub careers: Vec<Career>,
    pub pictures: Vec<Picture>,
    pub story: Story,
}

impl Content {
    pub fn activity_index(&self, id: &str) -> Option<usize> {
        self.activities.iter().position(|activity| activity.id == id)
    }

    pub fn career_index(&self, id: &str) -> Option<usize> {
        self.careers.iter().position(|career| career.id == id)
    }

    /// The indices of the activities on offer in a stage.
    pub fn offered(&self, stage: Stage) -> Vec<usize> {
        (0..self.activities.len()).filter(|index| self.activities[*index].stage == stage).collect()
    }
}

/// Each edition is loaded once, so comparing two lives need not read all of it.
impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Content").finish_non_exhaustive()
    }
}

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
}

#[derive(Clone, Deserialize)]
pub struct Activity {
    pub id: String,
    pub stage: Stage,
    pub gains: Stats,
    pub mood: i32,
    /// The id of the activity that helps this one when they share a day.
    pub partner: String,
}

#[derive(Clone, Deserialize)]
pub struct Question {
    pub id: String,
    pub stage: Stage,
    pub answers: [Answer; 3],
}

#[derive(Clone, Deserialize)]
pub struct Answer {
    pub gains: Stats,
    /// The id of the career that it nudges the child towards.
    pub career: String,
}

#[derive(Clone, Deserialize)]
pub struct Career {
    pub id: String,
    /// The stat that it needs most, and the next.
    pub stats: [Stat; 2],
    /// The ids of the activities that lead to it.
    pub activities: [String; 2],
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Picture {
    pub id: String,
    pub colors: Vec<Paint>,
    /// A digit for each cell: 1 is the first colour.
    pub rows: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Paint {
    pub id: String,
    pub hex: String,
}

#[derive(Clone, Deserialize)]
pub struct Story {
    /// The ids of the names on offer for a child.
    pub names: Vec<String>,
    /// The ids of the opening's panels, in order.
    pub panels: Vec<String>,
    /// The ids of what the child says at home, for each stage.
    pub remarks: Vec<Vec<String>>,
}
