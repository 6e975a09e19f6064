//! What one generation hands to the next. It is all of a life's options, so it fits in one number of a link.

use super::Lot;
use super::content::Bond;
use crate::sim::Code;

/// A look is a hairstyle in a colouring. The first six have each style in the colours that it was drawn in.
pub const STYLES: usize = 6;
pub const LOOKS: usize = STYLES * STYLES;
pub const TRAITS: usize = 12;
const DECKS: usize = 1024;
/// Counting begins again after this many, which changes only the order of the questions.
const GENERATIONS: usize = 120;

pub const fn style_of(look: usize) -> usize {
    look % STYLES
}

pub const fn colouring_of(look: usize) -> usize {
    (look + look / STYLES) % STYLES
}

pub fn look_with(style: usize, colouring: usize) -> usize {
    style + STYLES * ((colouring + STYLES - style) % STYLES)
}

/// Each changes one rule, in `teaching.rs`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keepsake {
    Pen,
    Shell,
    Umbrella,
    Socks,
    Teapot,
    MusicBox,
}

impl Keepsake {
    /// For each bond: without the dream, and with it.
    pub const ALL: [Self; 6] =
        [Self::Pen, Self::Shell, Self::Umbrella, Self::Socks, Self::Teapot, Self::MusicBox];

    pub fn earned_by(bond: Bond, has_dream_come_true: bool) -> Self {
        Self::ALL[2 * bond as usize + usize::from(has_dream_come_true)]
    }

    /// The bond that earned it.
    pub fn bond(self) -> Bond {
        [Bond::Distant, Bond::Warm, Bond::Close][self as usize / 2]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heritage {
    pub place: Place,
    /// The parent's.
    pub look: usize,
    /// An index into the content's traits.
    pub streak: usize,
    pub keepsake: Keepsake,
}

/// A family shuffles the questions once, and each generation deals from further down, so that few come twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub deck: usize,
    /// The founder is 0.
    pub generation: usize,
}

impl Place {
    pub fn of(heritage: Option<Heritage>, seed: u32) -> Self {
        let founder = || Self { deck: Lot::Deck.stream(seed).below(DECKS), generation: 0 };
        heritage.map_or_else(founder, |heritage| heritage.place)
    }

    pub fn next(self) -> Self {
        Self { generation: (self.generation + 1) % GENERATIONS, ..self }
    }
}

const RANGES: [usize; 5] = [DECKS, GENERATIONS, LOOKS, TRAITS, Keepsake::ALL.len()];

/// A founder's code is 0, as every life's was in the first edition.
impl Code for Option<Heritage> {
    fn code(&self) -> u32 {
        let Some(Heritage { place, look, streak, keepsake }) = *self else { return 0 };
        let digits = [place.deck, place.generation, look, streak, keepsake as usize];
        1 + digits.iter().zip(RANGES).rfold(0, |code, (digit, range)| code * range + digit) as u32
    }

    fn from_code(code: u32) -> Option<Self> {
        let Some(mut rest) = (code as usize).checked_sub(1) else { return Some(None) };
        let [deck, generation, look, streak, keepsake] = RANGES.map(|range| {
            let digit = rest % range;
            rest /= range;
            digit
        });
        let place = Place { deck, generation };
        (rest == 0).then_some(Some(Heritage { place, look, streak, keepsake: Keepsake::ALL[keepsake] }))
    }
}
