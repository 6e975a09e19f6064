//! What Catch the Apple remembers: the training profiles and their rounds.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::rules::Summary;
use super::rules::drill::{Drill, DrillSettings, MINUTES, PRACTICE, SIZES, SPEEDS, Trial};
use super::training::drills::{Choices, Drills};
use super::training::log::{self, Detail};
use super::training::round::Round;
use super::training::rounds::Rounds;
use super::training::{follow, search};
use crate::save::{
    NAME_BYTES, Overtaken, Owner, Record, Remembers, Settings, Sitting, looks_alike, merge_value,
};

pub const MOST_PROFILES: usize = 8;
/// A player who catches this many in a row needs no hint.
const TAUGHT_STREAK: u32 = 2;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Register {
    /// Shared, so that their details are neither copied nor compared in every frame.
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
    /// How the next round of Catch will be.
    pub minutes: u8,
    pub speed: u8,
    pub adaptive: bool,
    pub size: u8,
    /// Oldest first, as are the details.
    pub rounds: Rounds<Round>,
    pub details: Vec<Detail<Trial>>,
    #[serde(default, skip_serializing_if = "Drills::is_new")]
    pub drills: Drills,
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
            rounds: Rounds::default(),
            details: Vec::new(),
            drills: Drills::default(),
        }
    }

    pub fn drill_settings(&self) -> DrillSettings {
        DrillSettings { minutes: self.minutes, speed: self.speed, adaptive: self.adaptive, size: self.size }
    }

    pub fn record(&mut self, drill: &Drill, started: u32, pace: u32) {
        let mut trials: Vec<Trial> = Vec::new();
        for trial in &drill.trials {
            trials.insert(trials.partition_point(|other| other.appeared <= trial.appeared), *trial);
        }
        self.speed = drill.speed;
        self.rounds.push(Round { is_plain: self.drills.choices.is_plain, ..Round::of(drill, started, pace) });
        log::add_detail(&mut self.details, Detail { started, trials });
    }

    /// Of every drill.
    pub fn round_count(&self) -> usize {
        self.rounds.len() + self.drills.follow.rounds.len() + self.drills.search.rounds.len()
    }

    /// The number of rounds that `other` lacks.
    pub fn lead_over(&self, other: &Self) -> usize {
        self.rounds.not_in(&other.rounds).len() + self.drills.lead_over(&other.drills)
    }

    fn news_since(&self, known: &Self) -> Self {
        let (ours, theirs) = (&self.drills, &known.drills);
        Self {
            name: self.name.clone(),
            rounds: self.rounds.not_in(&known.rounds),
            details: log::new_details(&self.details, &known.details).to_vec(),
            drills: Drills {
                choices: ours.choices,
                follow: ours.follow.news_since(&theirs.follow),
                search: ours.search.news_since(&theirs.search),
            },
            ..*self
        }
    }

    /// As [`Record::merge_into`].
    fn merge_into(&self, before: &Self, stored: &mut Self) {
        merge_value(&self.name, &before.name, &mut stored.name);
        merge_value(&self.minutes, &before.minutes, &mut stored.minutes);
        merge_value(&self.speed, &before.speed, &mut stored.speed);
        merge_value(&self.adaptive, &before.adaptive, &mut stored.adaptive);
        merge_value(&self.size, &before.size, &mut stored.size);
        self.rounds.merge_into(&before.rounds, &mut stored.rounds);
        log::merge_details(&self.details, &before.details, &mut stored.details);
        self.drills.merge_into(&before.drills, &mut stored.drills);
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

    fn change(&mut self, change: impl FnOnce(&mut Profile)) {
        let id = self.profile().map(|profile| profile.id);
        if let Some(profile) = self.profiles.iter_mut().find(|profile| Some(profile.id) == id) {
            change(Rc::make_mut(profile));
        }
    }

    pub fn find(&self, id: u32) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == id).map(Rc::as_ref)
    }

    pub fn named(&self, name: &str) -> Option<&Profile> {
        self.profiles.iter().find(|profile| looks_alike(&profile.name, name)).map(Rc::as_ref)
    }

    /// Whether a profile could be added under this name.
    pub fn check_new_name(&self, name: &str) -> Result<(), BadName> {
        self.check_name(None, name)?;
        if self.profiles.len() >= MOST_PROFILES { Err(BadName::NoRoom) } else { Ok(()) }
    }

    /// Whether the profile in use could take this name.
    pub fn check_renaming(&self, name: &str) -> Result<(), BadName> {
        self.check_name(self.profile().map(|profile| profile.id), name)
    }

    fn check_name(&self, owner: Option<u32>, name: &str) -> Result<(), BadName> {
        if looks_alike(name, "") {
            return Err(BadName::Blank);
        }
        if self.profiles.iter().any(|other| Some(other.id) != owner && looks_alike(&other.name, name)) {
            return Err(BadName::Taken);
        }
        Ok(())
    }

    /// Chooses a profile. If it has been deleted, it comes back empty, so that a round has somewhere to go.
    fn choose_or_restore(&mut self, id: u32, name: &str) {
        if self.find(id).is_none() {
            self.profiles.push(Rc::new(Profile::new(id, name.to_owned())));
        }
        self.chosen = id;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadName {
    Blank,
    Taken,
    NoRoom,
}

pub enum Edit {
    /// Also chooses it.
    Add {
        id: u32,
        name: String,
    },
    Choose(u32),
    Delete(u32),
    /// These three are of the profile in use.
    Rename(String),
    Settings(DrillSettings),
    Choices(Choices),
    /// A round has been finished.
    Followed {
        owner: Owner,
        round: follow::Round,
        staircase: follow::Staircase,
    },
    Searched {
        owner: Owner,
        round: search::Round,
        items: Vec<search::Item>,
    },
}

impl Remembers<Summary> for Register {
    fn remember(&mut self, run: &Summary, earlier: &Summary, sitting: &Sitting) {
        self.taught |= run.streak >= TAUGHT_STREAK;
        let (Some(drill), None) = (&run.finished_drill, &earlier.finished_drill) else { return };
        if drill.settings.minutes == PRACTICE {
            return;
        }
        match &sitting.owner {
            Some(profile) => self.choose_or_restore(profile.id, &profile.name),
            None => self.choose_or_restore(sitting.started, &Settings::seat_name(0)),
        }
        self.change(|profile| profile.record(drill, sitting.started, sitting.pace));
    }
}

impl Record for Register {
    type Edit = Edit;
    const HAS_HISTORY: bool = true;

    fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Add { id, name } if self.check_new_name(&name).is_ok() => {
                self.choose_or_restore(id, name.trim())
            }
            Edit::Rename(name) if self.check_renaming(&name).is_ok() => {
                self.change(|profile| profile.name = name.trim().to_owned())
            }
            Edit::Add { .. } | Edit::Rename(_) => {}
            Edit::Choices(choices) => self.change(|profile| profile.drills.choices = choices),
            Edit::Followed { owner, round, staircase } => {
                self.choose_or_restore(owner.id, &owner.name);
                self.change(|profile| {
                    profile.drills.choices.speed = staircase.speed;
                    profile
                        .drills
                        .follow
                        .add(round, Detail { started: round.started, trials: staircase.trials });
                });
            }
            Edit::Searched { owner, round, items } => {
                self.choose_or_restore(owner.id, &owner.name);
                self.change(|profile| {
                    profile.drills.search.add(round, Detail { started: round.started, trials: items })
                });
            }
            Edit::Choose(id) => self.chosen = id,
            Edit::Delete(id) => self.profiles.retain(|profile| profile.id != id),
            Edit::Settings(settings) => self.change(|profile| {
                profile.minutes = settings.minutes;
                profile.speed = settings.speed;
                profile.adaptive = settings.adaptive;
                profile.size = settings.size;
            }),
        }
    }

    /// Whoever is at this tab stays chosen.
    fn take_up(&mut self, stored: Self) -> Option<Overtaken> {
        let ours = self.profile().and_then(|profile| stored.find(profile.id));
        *self = Self { chosen: ours.map_or(stored.chosen, |profile| profile.id), ..stored };
        None
    }

    fn news_since(&self, known: &Self) -> Self {
        let changed = self.profiles.iter().filter(|profile| !known.profiles.contains(profile));
        let news = |profile: &Rc<Profile>| match known.find(profile.id) {
            Some(known) => Rc::new(profile.news_since(known)),
            None => profile.clone(),
        };
        Self { profiles: changed.map(news).collect(), ..*self }
    }

    fn owner(&self) -> Option<Owner> {
        self.profile().map(|profile| Owner { id: profile.id, name: profile.name.clone() })
    }

    fn is_valid(&self) -> bool {
        self.profiles.iter().all(|profile| {
            profile.name.len() <= NAME_BYTES
                && MINUTES.contains(&profile.minutes)
                && SPEEDS.contains(&profile.speed)
                && usize::from(profile.size) < SIZES.len()
                && profile.rounds.iter().all(Round::is_valid)
                && profile.drills.is_valid()
        })
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        // A deletion was agreed for the rounds that this tab knew of, and for no others.
        let is_deleted = |profile: &Profile| {
            let was = before.find(profile.id).filter(|_| self.find(profile.id).is_none());
            was.is_some_and(|was| profile.lead_over(was) == 0)
        };
        stored.profiles.retain(|profile| !is_deleted(profile));
        for profile in self.profiles.iter().filter(|profile| !before.profiles.contains(profile)) {
            let theirs = stored.profiles.iter_mut().find(|other| other.id == profile.id).map(Rc::make_mut);
            match (before.find(profile.id), theirs) {
                (Some(was), Some(theirs)) => profile.merge_into(was, theirs),
                (None, Some(theirs)) => profile.merge_into(&theirs.clone(), theirs),
                // Another tab has deleted it. Only a new round is worth bringing it back for.
                (Some(was), None) if was.round_count() == profile.round_count() => {}
                (_, None) => stored.profiles.push(profile.clone()),
            }
        }
        merge_value(&self.chosen, &before.chosen, &mut stored.chosen);
        stored.taught |= self.taught;
    }
}
