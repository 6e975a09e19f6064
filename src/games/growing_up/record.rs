//! What Growing Up stores: the child, the life so far and the album.

use serde::{Deserialize, Serialize};

use super::editions;
use super::rules::{Life, Page};
use super::saved_life::SavedLife;
use crate::save::{EditionNumber, NAME_BYTES, Overtaken, Record, Remembers, Sitting, merge_value};

pub const LOOKS: usize = 6;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Family {
    /// The child being raised, or on offer on the title screen.
    pub child: Option<Child>,
    pub life: Option<SavedLife>,
    /// Lives that other tabs began at the same time. Each takes its turn when the one before is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<Upbringing>,
    pub album: Vec<Portrait>,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Child {
    pub name: String,
    pub look: usize,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Upbringing {
    pub child: Child,
    pub life: SavedLife,
}

/// The first child to take up a career.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Portrait {
    pub career: String,
    pub child: Child,
    /// These three are for sharing it. In a portrait from version 1, the seed and perhaps the score are 0.
    #[serde(default)]
    pub score: u32,
    #[serde(default)]
    pub assisted: bool,
    #[serde(default)]
    pub seed: u32,
    #[serde(default, skip_serializing_if = "EditionNumber::is_first")]
    pub edition: EditionNumber,
}

impl Upbringing {
    pub fn is_same_child(&self, other: &Self) -> bool {
        self.child == other.child && self.life.seed == other.life.seed
    }
}

impl Family {
    pub fn portrait(&self, career: &str) -> Option<&Portrait> {
        self.album.iter().find(|portrait| portrait.career == career)
    }

    /// Adds a portrait unless the album has that career.
    fn collect(&mut self, portrait: Portrait) {
        if self.portrait(&portrait.career).is_none() {
            self.album.push(portrait);
        }
    }

    /// Every life under way, the one in play first.
    pub fn lives(&self) -> Vec<Upbringing> {
        self.in_play().into_iter().chain(self.waiting.iter().cloned()).collect()
    }

    pub fn in_play(&self) -> Option<Upbringing> {
        Some(Upbringing { child: self.child.clone()?, life: self.life.clone()? })
    }

    /// Forgets the life in play. Any that is waiting takes its place.
    fn end_life(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        self.set_lives(waiting, None);
    }

    /// The child on the title screen, whose life has not begun.
    fn on_offer(&self) -> Option<Child> {
        self.child.clone().filter(|_| self.life.is_none())
    }

    fn set_lives(&mut self, lives: Vec<Upbringing>, on_offer: Option<Child>) {
        let mut lives = lives.into_iter();
        match lives.next() {
            Some(Upbringing { child, life }) => {
                self.child = Some(child);
                self.life = Some(life);
            }
            None => {
                self.child = on_offer;
                self.life = None;
            }
        }
        self.waiting = lives.collect();
    }
}

pub enum Edit {
    /// Changes the child on the title screen, whose life has not begun.
    Offer(Child),
    /// Gives up the life in play.
    EndLife,
}

impl Remembers<Life> for Family {
    fn remember(&mut self, life: &Life, earlier: &Life, sitting: &Sitting) {
        if earlier.page == Page::Done {
            return;
        }
        let child = self.child.get_or_insert_default().clone();
        self.life = Some(SavedLife::new(life, sitting.is_assisted));
        if life.page == Page::Career {
            let career = life.career().id.clone();
            let score = life.stats.total() as u32;
            self.collect(Portrait {
                career,
                child,
                score,
                assisted: sitting.is_assisted,
                seed: life.seed,
                edition: EditionNumber(life.content.edition),
            });
        }
        if life.page == Page::Done {
            self.end_life();
        }
    }
}

impl Record for Family {
    type Edit = Edit;

    fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Offer(child) if self.life.is_none() => self.child = Some(child),
            Edit::Offer(_) => {}
            Edit::EndLife => self.end_life(),
        }
    }

    fn take_up(&mut self, stored: Self) -> Option<Overtaken> {
        let before = self.in_play();
        *self = stored;
        match (before, self.in_play()) {
            (before, after) if before == after => None,
            (Some(before), Some(after)) if before.is_same_child(&after) => Some(Overtaken::CarriedOn),
            _ => Some(Overtaken::Gone),
        }
    }

    fn is_valid(&self) -> bool {
        let lives = self.lives();
        let others = self.album.iter().map(|portrait| &portrait.child);
        let mut children = self.child.iter().chain(others).chain(lives.iter().map(|each| &each.child));
        children.all(|child| child.look < LOOKS && child.name.len() <= NAME_BYTES)
            && (self.life.is_none() || self.child.is_some())
            && lives.iter().all(|each| {
                editions::numbered(each.life.edition.0)
                    .and_then(|content| each.life.restore(content))
                    .is_some()
            })
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        let ours = self.lives();
        let known = before.lives();
        let mut lives = stored.lives();
        let is_among =
            |life: &Upbringing, lives: &[Upbringing]| lives.iter().any(|other| other.is_same_child(life));
        // Only a life that this tab has finished, or was told by name to lose, goes.
        lives.retain(|life| is_among(life, &ours) || !is_among(life, &known));
        for life in ours.iter().rev().filter(|life| !known.contains(life)) {
            let theirs = lives.extract_if(.., |other| other.is_same_child(life)).next();
            // If both have moved the same life on, it is not taken back.
            let further = theirs
                .filter(|theirs| !known.contains(theirs) && theirs.life.headway() > life.life.headway());
            lives.insert(0, further.unwrap_or_else(|| life.clone()));
        }
        let mut on_offer = stored.on_offer();
        merge_value(&self.on_offer(), &before.on_offer(), &mut on_offer);
        stored.set_lives(lives, on_offer);
        for portrait in self.album.iter().filter(|portrait| !before.album.contains(portrait)) {
            stored.collect(portrait.clone());
        }
    }
}
