//! A child who has left home, as the family tree keeps them.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::{Deserialize, Serialize};

use super::child::Child;
use crate::games::growing_up::editions;
use crate::games::growing_up::rules::Life;
use crate::games::growing_up::rules::heritage::{Heritage, Place};
use crate::games::growing_up::rules::memoir::{Memoir, Photo};
use crate::games::growing_up::rules::teaching::MOST_CLOSENESS;
use crate::save::EditionNumber;
use crate::sim::Code;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Grown {
    pub id: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<u32>,
    pub child: Child,
    pub edition: EditionNumber,
    pub seed: u32,
    /// The code of the heritage that they were born with.
    pub options: u32,
    pub assisted: bool,
    pub memoir: Memoir,
}

impl Grown {
    pub fn new(child: &Child, life: &Life, parent: Option<u32>, assisted: bool) -> Self {
        Self {
            id: Self::id_of(child, life),
            parent,
            child: child.clone(),
            edition: EditionNumber(life.content.edition),
            seed: life.seed,
            options: life.heritage.code(),
            assisted,
            memoir: life.memoir(),
        }
    }

    /// Two tabs that finish the same life give it the same id, so the tree has it once.
    pub fn id_of(child: &Child, life: &Life) -> u32 {
        let numbers = [life.seed, life.heritage.code(), life.stats.total() as u32, life.closeness as u32];
        let bytes = [numbers.map(u32::to_le_bytes).as_flattened(), child.name.as_bytes()].concat();
        Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(&bytes)
    }

    pub fn heritage(&self) -> Option<Heritage> {
        Code::from_code(self.options).flatten()
    }

    /// What their own child would be born with.
    pub fn bequest(&self) -> Option<Heritage> {
        Some(Heritage {
            place: Place::of(self.heritage(), self.seed).next(),
            look: self.child.look,
            streak: editions::latest().trait_index(self.memoir.traits.last()?)?,
            keepsake: self.memoir.keepsake(),
        })
    }

    pub(super) fn is_valid(&self) -> bool {
        let Some(content) = editions::numbered(self.edition.0) else { return false };
        let memoir = &self.memoir;
        let is_real = |photo: &Photo| match photo {
            Photo::Answer(id, answer) => content
                .question_index(id)
                .is_some_and(|index| *answer < content.questions[index].answers.len()),
            Photo::Happening(id) => {
                content.activity_index(id).is_some_and(|index| content.activities[index].happening.is_some())
            }
            Photo::Minigame(..) => true,
        };
        self.child.is_valid()
            && Option::<Heritage>::from_code(self.options).is_some()
            && (0..=MOST_CLOSENESS).contains(&memoir.closeness)
            && memoir.traits.len() == 2
            && memoir.traits.iter().all(|id| content.trait_index(id).is_some())
            && [&memoir.dream, &memoir.career].iter().all(|id| content.career_index(id).is_some())
            && memoir.photos.iter().all(is_real)
            && memoir
                .story_endings
                .iter()
                .all(|id| content.story_endings.iter().any(|ending| ending.id == *id))
    }
}
