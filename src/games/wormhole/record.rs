//! What Wormhole remembers: the orbs gathered, and what they have bought.

use serde::{Deserialize, Serialize};

use super::rules::Summary;
use super::rules::ship::{Loadout, MODELS, Upgrade};
use crate::save::{Record, Remembers, Sitting, merge_value};

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Logbook {
    /// Over all runs. What is left to spend is worked out, so the two can never disagree.
    pub orbs: u32,
    /// The ids of the ships bought.
    ships: Vec<String>,
    /// The id of the ship in use, if it is not the first.
    flying: Option<String>,
    tank: u8,
    efficiency: u8,
    duration: u8,
    /// In light years.
    pub farthest: u32,
    /// Whether that flight was in a slowed game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub farthest_assisted: bool,
}

/// Each is done only if the purse allows.
#[derive(Clone, Copy)]
pub enum Purchase {
    /// Takes out the ship at this place in [`MODELS`], first buying it if need be.
    Ship(usize),
    Upgrade(Upgrade),
}

impl Logbook {
    pub fn loadout(&self) -> Loadout {
        let model = MODELS.iter().position(|model| Some(model.id) == self.flying.as_deref()).unwrap_or(0);
        Loadout { model: model as u8, levels: [self.tank, self.efficiency, self.duration] }
    }

    pub fn owns(&self, model: usize) -> bool {
        model == 0 || self.ships.iter().any(|id| id == MODELS[model].id)
    }

    /// The orbs left to spend.
    pub fn purse(&self) -> u32 {
        let ships = (0..MODELS.len()).filter(|model| self.owns(*model)).map(|model| MODELS[model].price);
        let upgrades = self
            .loadout()
            .levels
            .into_iter()
            .flat_map(|level| Upgrade::PRICES.into_iter().take(level.into()));
        self.orbs.saturating_sub(ships.chain(upgrades).sum())
    }

    fn note_flight(&mut self, light_years: u32, assisted: bool) {
        if light_years > self.farthest {
            self.farthest = light_years;
            self.farthest_assisted = assisted;
        }
    }

    pub fn level(&self, upgrade: Upgrade) -> u8 {
        self.loadout().levels[upgrade as usize]
    }

    fn level_mut(&mut self, upgrade: Upgrade) -> &mut u8 {
        [&mut self.tank, &mut self.efficiency, &mut self.duration][upgrade as usize]
    }

    /// In orbs. A ship that is owned costs nothing, and an upgrade that is full cannot be had.
    pub fn cost(&self, purchase: Purchase) -> Option<u32> {
        match purchase {
            Purchase::Ship(model) => Some(if self.owns(model) { 0 } else { MODELS[model].price }),
            Purchase::Upgrade(upgrade) => Upgrade::PRICES.get(usize::from(self.level(upgrade))).copied(),
        }
    }
}

impl Remembers<Summary> for Logbook {
    fn remember(&mut self, run: &Summary, earlier: &Summary, sitting: &Sitting) {
        self.orbs = self.orbs.saturating_add(run.orbs - earlier.orbs);
        if let Some(light_years) = run.light_years {
            self.note_flight(light_years, sitting.is_assisted);
        }
    }
}

impl Record for Logbook {
    type Edit = Purchase;

    fn edit(&mut self, purchase: Purchase) {
        if self.cost(purchase).is_none_or(|cost| cost > self.purse()) {
            return;
        }
        match purchase {
            Purchase::Ship(model) => {
                let id = MODELS[model].id.to_owned();
                if !self.owns(model) {
                    self.ships.push(id.clone());
                }
                self.flying = Some(id);
            }
            Purchase::Upgrade(upgrade) => *self.level_mut(upgrade) += 1,
        }
    }

    fn is_valid(&self) -> bool {
        let loadout = self.loadout();
        self.ships.iter().chain(&self.flying).all(|id| MODELS.iter().any(|model| model.id == id))
            && self.owns(loadout.model.into())
            && loadout.levels.iter().all(|level| usize::from(*level) <= Upgrade::PRICES.len())
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        stored.orbs = stored.orbs.saturating_add(self.orbs.saturating_sub(before.orbs));
        // The ship in use must be owned, even if an import has just replaced the rest.
        let newly_flown = self.flying.as_ref().filter(|_| self.flying != before.flying);
        for ship in
            self.ships.iter().filter(|ship| !before.ships.contains(ship) || Some(*ship) == newly_flown)
        {
            if !stored.ships.contains(ship) {
                stored.ships.push(ship.clone());
            }
        }
        merge_value(&self.flying, &before.flying, &mut stored.flying);
        for upgrade in
            Upgrade::ALL.into_iter().filter(|upgrade| self.level(*upgrade) > before.level(*upgrade))
        {
            *stored.level_mut(upgrade) = stored.level(upgrade).max(self.level(upgrade));
        }
        if self.farthest > before.farthest {
            stored.note_flight(self.farthest, self.farthest_assisted);
        }
    }
}
