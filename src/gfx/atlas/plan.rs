//! Lays out a whole page at once, which packs it more tightly than taking pictures in the order that they are drawn.

use super::Key;
use super::room::Room;
use crate::platform::Region;

/// A picture that needs a place.
#[derive(Clone, Copy)]
pub struct Wish {
    pub key: Key,
    pub width: u32,
    pub height: u32,
}

pub struct Plan {
    /// With every place taken.
    pub room: Room,
    pub places: Vec<(Key, Region)>,
}

impl Plan {
    /// The longest go first, as they are the hardest to place. There is no plan unless all fit.
    pub fn new(mut room: Room, mut wishes: Vec<Wish>) -> Option<Self> {
        let mut places = Vec::new();
        while let Some(longest) = (0..wishes.len()).max_by_key(|index| wishes[*index].length()) {
            let Wish { key, width, height } = wishes.swap_remove(longest);
            places.push((key, room.take(width, height)?));
        }
        Some(Self { room, places })
    }
}

impl Wish {
    pub fn length(&self) -> u32 {
        self.width.max(self.height)
    }
}
