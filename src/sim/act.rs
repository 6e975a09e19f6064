//! The rules of an act: a few seconds of one game, with a goal of its own, for A Night at the Fair.
//!
//! An act is always for one player. Where several play at once, each has a copy, and the copies run side by side.

use super::{Skill, Stream};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Level {
    Easy,
    Middling,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Middling, Self::Hard];

    /// One of three values, easiest first.
    pub fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}

/// What the player does in one tick. An act heeds only the fields of its own kind of control.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Whether the one button has gone down since the last tick.
    pub is_pressed: bool,
    pub is_held: bool,
    /// From -1, hard left, to 1.
    pub steer: f32,
    /// The place of a target that has been picked.
    pub pick: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// Among those who play at once, the most merit is best. It should be fine enough that ties are rare.
    Won {
        merit: u32,
    },
    Lost,
}

impl End {
    /// For an act in which the quicker a win is, the better.
    pub fn after(ticks: u32, is_won: bool) -> Self {
        if is_won { Self::Won { merit: merit_of_speed(ticks) } } else { Self::Lost }
    }
}

pub fn merit_of_speed(ticks: u32) -> u32 {
    10_000_u32.saturating_sub(ticks)
}

/// It is pure, as [`Rules`](super::Rules) are, and frozen once released.
pub trait Act: 'static {
    type Event;

    /// `chance` lays it out, so that watching another player's go gives nothing away.
    fn new(level: Level, chance: Stream) -> Self;
    /// It is not called once the act has ended.
    fn tick(&mut self, input: Input, events: &mut Vec<Self::Event>);
    /// An act that has not ended when its time is up is lost.
    fn end(&self) -> Option<End>;
}

pub trait ActBot<A: Act>: 'static {
    fn new(skill: Skill, chance: Stream) -> Self;
    /// Called once before every tick. A bot may use only what the screen shows, and only after its reaction time.
    fn input(&mut self, act: &A) -> Input;
}
