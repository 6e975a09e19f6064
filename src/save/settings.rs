//! The player's settings, shared by every game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::document::{Document, merge_value};
use super::keys::Keys;
use super::migrations::{self, Migration};
use crate::sim::link::NAME_BYTES;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// Percent.
    pub music_volume: u32,
    /// Percent.
    pub effects_volume: u32,
    pub muted: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// Percent, from [`Settings::SLOWEST`] to 100.
    pub game_speed: u32,
    pub time_limits: TimeLimits,
    pub keys: Keys,
    /// Whether touch controls change sides.
    pub left_handed: bool,
    /// Milliseconds by which sound reaches the player later than the device says, within [`Settings::TIMING_OFFSETS`].
    #[serde(skip_serializing_if = "is_zero")]
    pub timing_offset: i32,
    /// The code of the language that the player has picked. `None` follows the browser or the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The name last entered in each seat, which may be blank.
    names: Vec<String>,
}

fn is_zero(number: &i32) -> bool {
    *number == 0
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeLimits {
    Normal,
    Triple,
    Off,
}

impl TimeLimits {
    /// How many times as long as usual a limit is, if there is one.
    pub fn stretch(self) -> Option<u32> {
        match self {
            Self::Normal => Some(1),
            Self::Triple => Some(3),
            Self::Off => None,
        }
    }
}

impl Settings {
    pub const NAME: &str = "settings";
    pub const SLOWEST: u32 = 50;
    pub const TIMING_OFFSETS: RangeInclusive<i32> = -150..=400;

    /// What the player in `seat` last called themselves, or nothing.
    pub fn entered_name(&self, seat: usize) -> &str {
        self.names.get(seat).map_or("", String::as_str)
    }

    /// The name to store for `seat`, which is never blank.
    pub fn player_name(&self, seat: usize) -> String {
        match self.entered_name(seat).trim() {
            "" => Self::seat_name(seat),
            name => name.to_owned(),
        }
    }

    /// What saves and links have for a player with no name. `text::player_name` puts it into words.
    pub fn seat_name(seat: usize) -> String {
        format!("Player {}", seat + 1)
    }

    pub fn enter_name(&mut self, seat: usize, name: &str) {
        self.names.resize(self.names.len().max(seat + 1), String::new());
        self.names[seat] = name.to_owned();
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            music_volume: 70,
            effects_volume: 90,
            muted: false,
            reduced_motion: None,
            game_speed: 100,
            time_limits: TimeLimits::Normal,
            keys: Keys::default(),
            left_handed: false,
            timing_offset: 0,
            language: None,
            names: Vec::new(),
        }
    }
}

impl Document for Settings {
    const MIGRATIONS: &[Migration] = migrations::SETTINGS;

    fn is_valid(&self) -> bool {
        self.music_volume <= 100
            && self.effects_volume <= 100
            && self.keys.is_valid()
            && (Self::SLOWEST..=100).contains(&self.game_speed)
            && Self::TIMING_OFFSETS.contains(&self.timing_offset)
            && self.names.iter().all(|name| name.len() <= NAME_BYTES)
    }

    fn merge_into(&self, before: &Self, stored: &mut Self) {
        merge_value(&self.music_volume, &before.music_volume, &mut stored.music_volume);
        merge_value(&self.effects_volume, &before.effects_volume, &mut stored.effects_volume);
        merge_value(&self.muted, &before.muted, &mut stored.muted);
        merge_value(&self.reduced_motion, &before.reduced_motion, &mut stored.reduced_motion);
        merge_value(&self.game_speed, &before.game_speed, &mut stored.game_speed);
        merge_value(&self.time_limits, &before.time_limits, &mut stored.time_limits);
        merge_value(&self.keys, &before.keys, &mut stored.keys);
        merge_value(&self.left_handed, &before.left_handed, &mut stored.left_handed);
        merge_value(&self.timing_offset, &before.timing_offset, &mut stored.timing_offset);
        merge_value(&self.language, &before.language, &mut stored.language);
        merge_value(&self.names, &before.names, &mut stored.names);
    }
}
