//! Seeded randomness, in streams that cannot disturb each other.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// What a stream is for. The numbers are part of every seed's meaning: never change them.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// What the player is faced with, whatever they do: mazes, cards, questions.
    Course = 0,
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
        Self::numbered(seed, purpose, 0)
    }

    /// One of many streams with one purpose, so that a saved run need only remember a count.
    pub fn numbered(seed: u32, purpose: Purpose, number: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(
            u64::from(number) << 36 | (purpose as u64) << 32 | u64::from(seed),
        ))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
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
        &choices[self.below(choices.len())]
    }
}
