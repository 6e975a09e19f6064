//! The prizes that the player is using. Whatever draws a thing that a prize can replace asks here first.

use super::Sprite;
use crate::audio::Sound;

/// It takes the place of one thing's usual look.
pub struct Piece {
    /// What it replaces, such as `hammer`.
    pub slot: &'static str,
    /// From back to front.
    pub layers: &'static [Sprite],
    pub sound: Option<fn() -> Sound>,
}

#[derive(Clone, Default)]
pub struct Outfit {
    pieces: Vec<&'static Piece>,
}

impl Outfit {
    pub fn put_on(&mut self, piece: &'static Piece) {
        self.pieces.retain(|other| other.slot != piece.slot);
        self.pieces.push(piece);
    }

    pub fn layers(&self, slot: &str) -> Option<&'static [Sprite]> {
        Some(self.piece(slot)?.layers)
    }

    pub fn sprite(&self, slot: &str) -> Option<&'static Sprite> {
        self.layers(slot)?.first()
    }

    pub fn sound(&self, slot: &str) -> Option<Sound> {
        self.piece(slot)?.sound.map(|sound| sound())
    }

    fn piece(&self, slot: &str) -> Option<&'static Piece> {
        self.pieces.iter().find(|piece| piece.slot == slot).copied()
    }
}
