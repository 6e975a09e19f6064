//! What an edition is made of. It is all ids and numbers: the view finds the words by the ids.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::stats::{Stat, Stats};

#[derive(Clone)]
pub struct Content {
    /// The number of the edition, for a saved life to name.
    pub edition: u8,
    /// Those that a parent can choose, and then the happenings.
    pub activities: Vec<Activity>,
    pub questions: Vec<Question>,
    pub careers: Vec<Career>,
    pub pictures: Vec<Picture>,
    pub story: Story,
    /// These three are empty in the first edition.
    pub traits: Vec<Trait>,
    pub story_endings: Vec<StoryEnding>,
    pub turns_to_ask: Vec<TurnToAsk>,
}

impl Content {
    /// The first edition's child has no traits, dream or closeness, and its minigames have no twists.
    pub fn is_first_edition(&self) -> bool {
        self.edition == 1
    }

    pub fn activity_index(&self, id: &str) -> Option<usize> {
        self.activities.iter().position(|activity| activity.id == id)
    }

    pub fn career_index(&self, id: &str) -> Option<usize> {
        self.careers.iter().position(|career| career.id == id)
    }

    pub fn question_index(&self, id: &str) -> Option<usize> {
        self.questions.iter().position(|question| question.id == id)
    }

    pub fn trait_index(&self, id: &str) -> Option<usize> {
        self.traits.iter().position(|each| each.id == id)
    }

    /// The indices of the activities that a parent might be offered in a stage.
    pub fn choices(&self, stage: Stage) -> Vec<usize> {
        self.indices(|activity| activity.stage == stage && activity.happening.is_none())
    }

    /// The indices of the things that might happen in a stage.
    pub fn happenings(&self, stage: Stage) -> Vec<usize> {
        self.indices(|activity| activity.stage == stage && activity.happening.is_some())
    }

    fn indices(&self, is_wanted: impl Fn(&Activity) -> bool) -> Vec<usize> {
        (0..self.activities.len()).filter(|index| is_wanted(&self.activities[*index])).collect()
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
    #[serde(default)]
    pub closeness: i32,
    /// The id of the activity that helps this one when they share a day. A happening has none.
    #[serde(default)]
    pub partner: String,
    #[serde(default)]
    pub kinds: Vec<Cue>,
    pub happening: Option<Happening>,
}

/// What makes an activity one that the seed puts in the timetable.
#[derive(Clone, Deserialize)]
pub struct Happening {
    /// The row that it takes: 0 is the morning.
    pub time: usize,
    /// What it does to the lessons of its day.
    pub effects: Vec<Effect>,
    pub tableau: String,
}

/// Something that may be true of a lesson. The first six are the kinds of activity.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Study,
    Making,
    Outdoors,
    Company,
    Show,
    Rest,
    Morning,
    Afternoon,
    Evening,
    FirstGo,
    Repeat,
    Pushed,
}

/// What a trait or a happening does to a lesson that has its cue.
#[derive(Clone, Copy, Deserialize)]
pub struct Effect {
    pub on: Cue,
    /// Of what the lesson would have taught.
    pub percent: i32,
    #[serde(default)]
    pub mood: i32,
    #[serde(default)]
    pub closeness: i32,
}

#[derive(Clone, Deserialize)]
pub struct Trait {
    pub id: String,
    pub effects: Vec<Effect>,
    /// The ids of the traits that a child cannot have as well.
    pub unlike: Vec<String>,
    /// The ids of the careers that such a child is apt to dream of.
    pub careers: Vec<String>,
}

/// How things stand between parent and child.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Bond {
    Distant,
    Warm,
    Close,
}

/// A question on this topic comes before this turn of a stage's week, if any is open.
#[derive(Clone, Deserialize)]
pub struct TurnToAsk {
    pub stage: Stage,
    pub turn: usize,
    pub topic: String,
    /// Whether the answer goes in the scrapbook.
    #[serde(default)]
    pub photo: bool,
}

#[derive(Clone, Deserialize)]
pub struct Question {
    pub id: String,
    pub stage: Stage,
    #[serde(default)]
    pub topic: String,
    /// If there are any, it is open only after one of these answers.
    #[serde(default)]
    pub after: Vec<AnswerId>,
    pub needs: Option<Need>,
    /// Its picture, as `view/tableau.rs` reads it.
    #[serde(default)]
    pub tableau: String,
    pub answers: [Answer; 3],
}

/// A question's id, and the number of an answer from 0.
pub type AnswerId = (String, usize);

/// What must be so for a question to be open.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Trait(String),
    /// No other stat is higher.
    Stat(Stat),
    Bond(Bond),
    /// The bond that the parent had with their own parent.
    Grandparent(Bond),
}

#[derive(Clone, Deserialize)]
pub struct Answer {
    pub gains: Stats,
    #[serde(default)]
    pub closeness: i32,
    /// How far it backs the child's dream.
    #[serde(default)]
    pub backing: i32,
    /// The id of the career that it nudges the child towards, if any.
    #[serde(default)]
    pub career: String,
}

/// How a story turns out after any one of these answers.
#[derive(Clone, Deserialize)]
pub struct StoryEnding {
    pub id: String,
    pub after: Vec<AnswerId>,
}

#[derive(Clone, Deserialize)]
pub struct Career {
    pub id: String,
    /// The stat that it needs most, and the next.
    pub stats: [Stat; 2],
    /// The ids of the activities that lead to it.
    pub activities: Vec<String>,
    /// Taken from its fit, if its activities are on offer so often that it would crowd out the rest.
    #[serde(default)]
    pub handicap: i32,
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
