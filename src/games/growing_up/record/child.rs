//! What the player chooses for a child. No rule reads any of it.

use serde::{Deserialize, Serialize};

use crate::games::growing_up::rules::heritage::{Heritage, LOOKS, colouring_of, look_with, style_of};
use crate::save::NAME_BYTES;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Child {
    pub name: String,
    pub look: usize,
    #[serde(default, skip_serializing_if = "Called::is_they")]
    pub called: Called,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Called {
    #[default]
    They,
    He,
    She,
}

impl Called {
    pub const ALL: [Self; 3] = [Self::They, Self::He, Self::She];

    fn is_they(&self) -> bool {
        *self == Self::They
    }
}

impl Child {
    /// The same in the parent's colouring or, with no parent, in the one that goes with the hairstyle.
    pub fn born_to(&self, heritage: Option<Heritage>) -> Self {
        let style = style_of(self.look);
        let colouring = heritage.map_or(style, |heritage| colouring_of(heritage.look));
        Self { look: look_with(style, colouring), ..self.clone() }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.look < LOOKS && self.name.len() <= NAME_BYTES
    }
}
