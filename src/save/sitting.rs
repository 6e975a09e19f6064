//! What is known of a run that its rules do not know.

use super::settings::Settings;
use crate::sim::link::NAME_BYTES;

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    /// Seconds since 1970.
    pub started: u32,
    /// The lowest game speed so far, in percent.
    pub pace: u32,
    /// Whether it has been slower than usual, or has had more time.
    pub is_assisted: bool,
    /// The profile that began it, whatever another tab has chosen or deleted since.
    pub owner: Option<Owner>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Owner {
    pub id: u32,
    pub name: String,
}

impl Sitting {
    pub fn new(started: u32, owner: Option<Owner>) -> Self {
        Self { started, pace: 100, is_assisted: false, owner }
    }

    /// For the link that keeps an unfinished run, whose header says whether it is assisted.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [self.started.to_le_bytes(), self.pace.to_le_bytes()].concat();
        if let Some(owner) = &self.owner {
            bytes.extend(owner.id.to_le_bytes());
            bytes.extend(owner.name.bytes());
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (started, rest) = bytes.split_first_chunk()?;
        let (pace, rest) = rest.split_first_chunk()?;
        let owner = rest.split_first_chunk().map(|(id, name)| {
            // The first release kept no name.
            let name = str::from_utf8(name).ok().filter(|name| (1..=NAME_BYTES).contains(&name.len()));
            Owner {
                id: u32::from_le_bytes(*id),
                name: name.map_or_else(|| Settings::seat_name(0), str::to_owned),
            }
        });
        Some(Self { pace: u32::from_le_bytes(*pace), ..Self::new(u32::from_le_bytes(*started), owner) })
    }
}
