//! Where things can stand: the street, a roof or a window.

use super::{STREET, WIDTH};

/// A level stretch that things stand on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    pub from: f32,
    pub to: f32,
    pub y: f32,
}

impl Lane {
    pub const STREET: Self = Self { from: 40.0, to: WIDTH - 40.0, y: STREET };

    /// It reaches to each side of `x`, but no further than the street does.
    pub fn around(x: f32, reach: f32, y: f32) -> Self {
        Self { from: (x - reach).max(Self::STREET.from), to: (x + reach).min(Self::STREET.to), y }
    }
}
