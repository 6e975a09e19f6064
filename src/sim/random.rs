//! Seeded randomness, in streams that cannot disturb each other.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// What a stream is for. The numbers are part of every seed's meaning: never change them.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// Luck in what the player's own actions bring about.
    Outcomes = 1,
    /// Particles and scenery, which no rule reads.
    Cosmetics = 2,
    /// A bot's mistakes.
    Bot = 3,
    /// The seeds of runs to come.
    Seeds = 4,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: u32, purpose: Purpose) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64((purpose as u64) << 32 | u64::from(seed)))
    }

    pub fn seed(&mut self) -> u32 {
        self.0.random()
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// Close to normally distributed, with a standard deviation of 1 and never beyond 3.
    pub fn wobble(&mut self) -> f32 {
        (0..3).map(|_| self.between(-1.0, 1.0)).sum()
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.0.random_range(0..choices.len() as u32) as usize]
    }
}
