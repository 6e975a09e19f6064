//! What a player keeps in one game, beyond their scores.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::sitting::{Owner, Sitting};

/// It changes in three ways only, each a pure function: by a run's summary, by an edit, and by a merge.
pub trait Record: 'static + Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// A change that the player asks for in a menu, such as a purchase.
    type Edit;

    /// An edit that cannot be made changes nothing.
    fn edit(&mut self, edit: Self::Edit);
    /// Whether every value is one that the game could have written.
    fn is_valid(&self) -> bool;
    /// Makes in `stored` the changes that led from `before` to this. `stored` may be anything that another tab or
    /// an import has left.
    fn merge_into(&self, before: &Self, stored: &mut Self);

    /// As in [`Document`](super::Document).
    const HAS_HISTORY: bool = false;
    fn news_since(&self, _known: &Self) -> Self {
        self.clone()
    }

    /// Becomes what a merge has stored, and says what that has done to any run that is saved in the record.
    fn take_up(&mut self, stored: Self) -> Option<Overtaken> {
        *self = stored;
        None
    }

    /// The profile that a run begun now belongs to, in a game that has profiles.
    fn owner(&self) -> Option<Owner> {
        None
    }
}

/// What a record keeps of the runs of one mode.
pub trait Remembers<Summary>: Record {
    /// It is told of a run again and again as that goes on. `earlier` is the summary that it was told of last, even on
    /// another visit, so that nothing is counted twice.
    fn remember(&mut self, run: &Summary, earlier: &Summary, sitting: &Sitting);
}

/// A mode with no summary leaves nothing but its scores.
impl<R: Record> Remembers<()> for R {
    fn remember(&mut self, _run: &(), _earlier: &(), _sitting: &Sitting) {}
}

/// What another tab has done with a saved run.
#[derive(Clone, Copy, PartialEq)]
pub enum Overtaken {
    CarriedOn,
    /// It is finished or lost, or another has its place.
    Gone,
}

/// The record of a game that keeps nothing but its scores.
#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
pub struct NoRecord {}

impl Record for NoRecord {
    type Edit = ();

    fn edit(&mut self, _edit: ()) {}

    fn is_valid(&self) -> bool {
        true
    }

    fn merge_into(&self, _before: &Self, _stored: &mut Self) {}
}
