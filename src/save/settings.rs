//! The player's settings, shared by every game.

use serde::{Deserialize, Serialize};

use super::{Document, Keys, NAME_BYTES};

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
    /// The name last entered in each seat, which may be blank.
    names: Vec<String>,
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

    /// What the player in `seat` last called themselves, or nothing.
    pub fn entered_name(&self, seat: usize) -> &str {
        self.names.get(seat).map_or("", String::as_str)
    }

    /// The name to show for `seat`, which is never blank.
    pub fn player_name(&self, seat: usize) -> String {
        match self.entered_name(seat).trim() {
            "" => format!("Player {}", seat + 1),
            name => name.to_owned(),
        }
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
            names: Vec::new(),
        }
    }
}

impl Document for Settings {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.music_volume <= 100
            && self.effects_volume <= 100
            && self.keys.is_valid()
            && (Self::SLOWEST..=100).contains(&self.game_speed)
            && self.names.iter().all(|name| name.len() <= NAME_BYTES)
    }
}
