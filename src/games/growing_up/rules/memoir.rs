//! What is left of a childhood: all that the scrapbook and the letter are made from. It holds only what happened.

use serde::{Deserialize, Serialize};

use super::Life;
use super::content::{Bond, Stage};
use super::heritage::Keepsake;
use super::minigame::Minigame;

/// From this score up, the ending speaks of a brilliant child.
const BRILLIANT: u32 = 540;

/// Everything is named by its id, since the family tree keeps it.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Memoir {
    pub score: u32,
    pub closeness: i32,
    /// The second is the one that is handed on.
    pub traits: Vec<String>,
    pub dream: String,
    pub career: String,
    pub photos: Vec<Photo>,
    pub story_endings: Vec<String>,
    /// How many lessons were pushed, and how many skipped.
    pub pushed: usize,
    pub skipped: usize,
}

/// A page of the scrapbook.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Photo {
    Answer(String, usize),
    Happening(String),
    Minigame(Minigame, Stage),
}

impl Memoir {
    pub fn bond(&self) -> Bond {
        Bond::of(self.closeness)
    }

    pub fn is_brilliant(&self) -> bool {
        self.score >= BRILLIANT
    }

    pub fn has_dream_come_true(&self) -> bool {
        self.dream == self.career
    }

    pub fn keepsake(&self) -> Keepsake {
        Keepsake::earned_by(self.bond(), self.has_dream_come_true())
    }
}

impl Life {
    pub fn memoir(&self) -> Memoir {
        let endings = self.content.story_endings.iter().filter(|ending| self.has_given_any(&ending.after));
        Memoir {
            score: self.stats.total() as u32,
            closeness: self.closeness,
            traits: self.traits.iter().map(|streak| self.trait_of(*streak).id.clone()).collect(),
            dream: self.dream().map(|career| career.id.clone()).unwrap_or_default(),
            career: self.career().id.clone(),
            photos: self.photos(),
            story_endings: endings.map(|ending| ending.id.clone()).collect(),
            pushed: self.pushed.len(),
            skipped: self.skipped.len(),
        }
    }

    /// From each stage, the answers that the content picks, and then a minigame or else a happening.
    pub fn photos(&self) -> Vec<Photo> {
        let mut photos = Vec::new();
        for stage in [Stage::Early, Stage::School, Stage::Teen] {
            for choice in &self.answers {
                let question = &self.content.questions[choice.question];
                let mut turns =
                    self.content.turns_to_ask.iter().filter(|ask| ask.photo && ask.stage == stage);
                if question.stage == stage && turns.any(|ask| ask.topic == question.topic) {
                    photos.push(Photo::Answer(question.id.clone(), choice.answer));
                }
            }
            let has_minigame = photos.iter().any(|photo| matches!(photo, Photo::Minigame(..)));
            let played = self.occasions.iter().find(|(_, when)| *when == stage && !has_minigame);
            let mut lived = self.lived.iter().map(|index| self.activity(*index));
            let happened = lived.rfind(|activity| activity.stage == stage && activity.happening.is_some());
            let minigame = played.map(|(game, _)| Photo::Minigame(*game, stage));
            photos.extend(minigame.or(happened.map(|activity| Photo::Happening(activity.id.clone()))));
        }
        photos
    }
}
