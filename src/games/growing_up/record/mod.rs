//! What Growing Up stores: the child, the life so far, the album and the family tree.

mod child;
mod grown;

use serde::{Deserialize, Serialize};

use super::editions;
use super::rules::heritage::Heritage;
use super::rules::{Life, Page};
use super::saved_life::SavedLife;
use crate::save::{EditionNumber, Overtaken, Record, Remembers, Sitting, merge_value};
pub use child::{Called, Child};
pub use grown::Grown;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Family {
    /// The child being raised, or on offer on the title screen.
    pub child: Option<Child>,
    pub life: Option<SavedLife>,
    /// Lives that other tabs began at the same time. Each takes its turn when the one before is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<Upbringing>,
    pub album: Vec<Portrait>,
    /// Every child of the second edition who has left home, so a parent comes before their children.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tree: Vec<Grown>,
    /// The id of whoever raises the next child. With nobody, that child founds a family.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    next_parent: Option<u32>,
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
    /// Their id in the family tree.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grown: Option<u32>,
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

    pub fn grown(&self, id: u32) -> Option<&Grown> {
        self.tree.iter().find(|grown| grown.id == id)
    }

    pub fn next_parent(&self) -> Option<&Grown> {
        self.grown(self.next_parent?)
    }

    /// Whoever in this family handed on `heritage`. It may have come from a friend's family instead.
    pub fn parent_with(&self, heritage: Option<Heritage>) -> Option<&Grown> {
        let mut likeliest_first = self.next_parent().into_iter().chain(&self.tree);
        likeliest_first.find(|grown| heritage.is_some() && grown.bequest() == heritage)
    }

    /// Adds a child to the tree, once, and gives their id.
    fn send_off(&mut self, child: &Child, life: &Life, is_assisted: bool) -> u32 {
        let parent = self.parent_with(life.heritage).map(|parent| parent.id);
        let grown = Grown::new(child, life, parent, is_assisted);
        let id = grown.id;
        if self.grown(id).is_none() {
            self.tree.push(grown);
            // A child of the daily challenge or of a link does not cut in on the family's line.
            if parent == self.next_parent {
                self.next_parent = Some(id);
            }
        }
        id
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
    /// Has the grown child with this id raise the next, or nobody.
    ChooseParent(Option<u32>),
    /// Gives up the life in play.
    EndLife,
}

impl Remembers<Life> for Family {
    fn remember(&mut self, life: &Life, earlier: &Life, sitting: &Sitting) {
        if earlier.page == Page::Done {
            return;
        }
        let child = self.child.take().unwrap_or_default().born_to(life.heritage);
        self.child = Some(child.clone());
        self.life = Some(SavedLife::new(life, sitting.is_assisted));
        if life.page == Page::Career {
            let career = life.career().id.clone();
            let score = life.stats.total() as u32;
            let has_memoir = !life.content.is_first_edition();
            let grown = has_memoir.then(|| self.send_off(&child, life, sitting.is_assisted));
            self.collect(Portrait {
                career,
                child,
                score,
                assisted: sitting.is_assisted,
                seed: life.seed,
                edition: EditionNumber(life.content.edition),
                grown,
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
            Edit::ChooseParent(Some(id)) if self.grown(id).is_none() => {}
            Edit::ChooseParent(id) => self.next_parent = id,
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
        children.all(Child::is_valid)
            && self.tree.iter().all(Grown::is_valid)
            && self.next_parent.is_none_or(|id| self.grown(id).is_some())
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
        for grown in self.tree.iter().filter(|grown| before.grown(grown.id).is_none()) {
            if stored.grown(grown.id).is_none() {
                stored.tree.push(grown.clone());
            }
        }
        merge_value(&self.next_parent, &before.next_parent, &mut stored.next_parent);
        // An import may have replaced the tree since this tab chose from it.
        stored.next_parent = stored.next_parent().map(|parent| parent.id);
    }
}
