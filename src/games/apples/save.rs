//! What Catch the Apple remembers: the training profiles and their rounds.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::rules::drill::{Drill, MINUTES, Plan, SIZES, SPEEDS, Trial};
use super::rules::object::{Kind, SIDE};
use super::training::summary::Summary;
use crate::save::{NAME_BYTES, Progress};

pub const MOST_PROFILES: usize = 8;
/// Each profile keeps every object of this many rounds.
pub const DETAILED_ROUNDS: usize = 10;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Register {
    /// Shared, so that years of rounds are neither copied nor compared in every frame.
    pub profiles: Vec<Rc<Profile>>,
    /// The id of the one in use.
    pub chosen: u32,
    /// Whether the hint has been followed.
    pub taught: bool,
}

#[derive(Clone, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub struct Profile {
    pub id: u32,
    pub name: String,
    /// How the next round will be.
    pub minutes: u8,
    pub speed: u8,
    pub adaptive: bool,
    pub size: u8,
    /// Oldest first, as are the details.
    pub rounds: Vec<Summary>,
    pub details: Vec<Detail>,
}

#[derive(Clone, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub struct Detail {
    pub started: u32,
    /// In the order that they appeared.
    pub trials: Vec<Trial>,
}

/// Kind, x, tick of appearing, speed, and ticks to the touch or null.
type TrialRow = (u8, u16, u16, u8, Option<u16>);

impl Serialize for Trial {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.kind as u32, self.x, self.appeared, self.speed, self.response).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Trial {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (kind, x, appeared, speed, response) = TrialRow::deserialize(input)?;
        let kind =
            Kind::ALL.get(usize::from(kind)).filter(|kind| **kind != Kind::Bottle && f32::from(x) <= SIDE);
        let kind = *kind.ok_or_else(|| serde::de::Error::custom("no such object"))?;
        Ok(Self {
            kind,
            x: x.into(),
            appeared: appeared.into(),
            speed: speed.into(),
            response: response.map(u32::from),
        })
    }
}

impl Profile {
    pub fn new(id: u32, name: String) -> Self {
        Self {
            id,
            name,
            minutes: 1,
            speed: 8,
            adaptive: true,
            size: 1,
            rounds: Vec::new(),
            details: Vec::new(),
        }
    }

    pub fn plan(&self) -> Plan {
        Plan { minutes: self.minutes, speed: self.speed, adaptive: self.adaptive, size: self.size }
    }

    pub fn record(&mut self, drill: &Drill, started: u32, pace: u32) {
        let mut trials: Vec<Trial> = Vec::new();
        for trial in &drill.trials {
            trials.insert(trials.partition_point(|other| other.appeared <= trial.appeared), *trial);
        }
        self.speed = drill.speed;
        self.rounds.push(Summary::of(drill, started, pace));
        self.add_detail(Detail { started, trials });
    }

    fn add_detail(&mut self, detail: Detail) {
        self.details.push(detail);
        self.details.drain(..self.details.len().saturating_sub(DETAILED_ROUNDS));
    }

    /// Adds what this has gained since `before` to what another tab has made of it.
    fn merged(&self, before: &Self, stored: &Self) -> Self {
        fn newer<T: Copy + PartialEq>([ours, before, stored]: [T; 3]) -> T {
            if ours == before { stored } else { ours }
        }
        let all = [self, before, stored];
        let mut merged = Self {
            minutes: newer(all.map(|profile| profile.minutes)),
            speed: newer(all.map(|profile| profile.speed)),
            adaptive: newer(all.map(|profile| profile.adaptive)),
            size: newer(all.map(|profile| profile.size)),
            ..stored.clone()
        };
        let gained = &self.rounds[before.rounds.len()..];
        merged.rounds.extend(gained);
        for detail in &self.details[self.details.len().saturating_sub(gained.len())..] {
            merged.add_detail(detail.clone());
        }
        merged
    }
}

impl Register {
    pub fn profile(&self) -> Option<&Profile> {
        self.profiles
            .iter()
            .find(|profile| profile.id == self.chosen)
            .or(self.profiles.first())
            .map(Rc::as_ref)
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Profile)) {
        let id = self.profile().map(|profile| profile.id);
        if let Some(profile) = self.profiles.iter_mut().find(|profile| Some(profile.id) == id) {
            change(Rc::make_mut(profile));
        }
    }

    /// Adds a profile and chooses it, or says why not.
    pub fn add(&mut self, id: u32, name: &str) -> Result<(), String> {
        let name = name.trim();
        if name.is_empty() {
            return Err("Type a name first.".to_owned());
        } else if self.profiles.iter().any(|profile| profile.name == name) {
            return Err("There is already a profile of that name.".to_owned());
        } else if self.profiles.len() >= MOST_PROFILES {
            return Err(format!("There is room for {MOST_PROFILES} profiles."));
        }
        self.profiles.push(Rc::new(Profile::new(id, name.to_owned())));
        self.chosen = id;
        Ok(())
    }
}

impl Progress for Register {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.profiles.iter().all(|profile| {
            profile.name.len() <= NAME_BYTES
                && MINUTES.contains(&profile.minutes)
                && SPEEDS.contains(&profile.speed)
                && usize::from(profile.size) < SIZES.len()
                && profile.rounds.iter().all(Summary::is_valid)
        })
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        let find = |register: &Self, id: u32| register.profiles.iter().position(|profile| profile.id == id);
        stored
            .profiles
            .retain(|profile| find(self, profile.id).is_some() || find(before, profile.id).is_none());
        for profile in self.profiles.iter().filter(|profile| !before.profiles.contains(profile)) {
            match (find(before, profile.id), find(stored, profile.id)) {
                (Some(was), Some(at)) => {
                    stored.profiles[at] = Rc::new(profile.merged(&before.profiles[was], &stored.profiles[at]))
                }
                // Another tab has deleted it. Only a new round is worth bringing it back for.
                (Some(was), None) if before.profiles[was].rounds.len() == profile.rounds.len() => {}
                _ => stored.profiles.push(profile.clone()),
            }
        }
        (stored.chosen, stored.taught) = (self.chosen, self.taught || stored.taught);
    }
}
