//! Which keys the player has chosen.

use serde::{Deserialize, Serialize};

/// A key that can be chosen. It is saved by name.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(u8);

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const OTHERS: [&str; 5] = ["Up", "Down", "Left", "Right", "Space"];

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        (0..(OTHERS.len() + LETTERS.len()) as u8).map(Self).find(|key| key.name() == name)
    }

    pub fn name(self) -> &'static str {
        let index = usize::from(self.0);
        OTHERS.get(index).copied().unwrap_or_else(|| &LETTERS[index - OTHERS.len()..][..1])
    }

    pub fn is_letter(self) -> bool {
        usize::from(self.0) >= OTHERS.len()
    }

    pub fn is_arrow(self) -> bool {
        self.0 < 4
    }
}

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("no such key")
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name().to_owned()
    }
}

/// One key for each of [`Keys::ROLES`], and no two alike.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Keys(pub [Key; 8]);

impl Keys {
    pub const ROLES: [&str; 8] = ["up", "down", "left", "right", "action", "hide", "pause", "mute"];

    /// A role that had the key takes this one's in exchange.
    pub fn bind(&mut self, role: usize, key: Key) {
        match self.0.iter().position(|other| *other == key) {
            Some(other) => self.0.swap(role, other),
            None => self.0[role] = key,
        }
    }

    pub fn is_valid(&self) -> bool {
        (0..self.0.len()).all(|role| !self.0[..role].contains(&self.0[role]))
    }

    pub fn has_usual_arrows(&self) -> bool {
        self.0[..4] == Self::default().0[..4]
    }
}

impl Default for Keys {
    fn default() -> Self {
        let letter = |letter: u8| OTHERS.len() as u8 + letter - b'A';
        Self([0, 1, 2, 3, 4, letter(b'H'), letter(b'P'), letter(b'M')].map(Key))
    }
}
