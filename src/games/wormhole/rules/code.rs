//! Wormhole's options and commands as numbers.

use super::Thrust;
use super::ship::{Loadout, MODELS, Upgrade};
use crate::sim::{Code, Counted};

impl Code for Loadout {
    fn code(&self) -> u32 {
        u32::from_le_bytes([self.model, self.levels[0], self.levels[1], self.levels[2]])
    }

    fn from_code(code: u32) -> Option<Self> {
        let [model, levels @ ..] = code.to_le_bytes();
        let exists = usize::from(model) < MODELS.len()
            && levels.iter().all(|level| usize::from(*level) <= Upgrade::PRICES.len());
        exists.then_some(Self { model, levels })
    }
}

impl Counted for Thrust {
    const COUNT: u32 = 3;
}

impl Code for Thrust {
    fn code(&self) -> u32 {
        *self as u32
    }

    fn from_code(code: u32) -> Option<Self> {
        Self::ALL.get(code as usize).copied()
    }
}
