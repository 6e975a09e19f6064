//! What a run of Circuit adds to the player's career.

use super::rules::Summary;
use crate::games::striker::record::Preferences;
use crate::games::striker::record::career::Best;
use crate::save::{Remembers, Sitting};

impl Remembers<Summary> for Preferences {
    fn remember(&mut self, run: &Summary, earlier: &Summary, sitting: &Sitting) {
        // A party's bouts may be anyone's, and a link to one may be against a rival who has not been reached.
        if run.is_match {
            return;
        }
        for played in &run.played[earlier.played.len()..] {
            let id = played.rival.to_owned();
            self.circuit.note(Best {
                id,
                height: played.height,
                assisted: sitting.is_assisted,
                stars: played.stars,
            });
        }
        if run.rival != earlier.rival {
            self.circuit.note(Best { id: run.rival.to_owned(), ..Best::default() });
        }
    }
}
