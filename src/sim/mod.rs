//! The pure core: what rules are, and how a run of them goes.
//!
//! The same content, options, seed and commands give the same run on every target and at any frame rate.
#![deny(clippy::disallowed_methods)]

pub mod act;
mod bot;
pub mod calendar;
mod deeds;
mod limited;
pub mod link;
mod point;
mod random;
mod recording;
mod run;
mod setup;

pub use bot::{Bot, Reaction, Skill};
pub use deeds::Deeds;
pub use limited::Limited;
pub use point::{Point, point};
pub use random::{Purpose, Stream};
pub use recording::{Code, Counted, Recording, Reel};
pub use run::Run;
pub use setup::{Edition, Setup};

pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds in one tick.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A game with no picture, sound, clock or device.
pub trait Rules {
    /// Raised whenever the same commands would play out differently. Rules that have been released never do.
    const REVISION: u16;
    /// The levels, questions or ships that an [`Edition`] has.
    type Content: 'static;
    /// What is chosen before a run begins.
    type Options: Code;
    /// What the player means, whatever they pressed to say it.
    type Command: Counted;
    /// What happened. The view turns these into sound and particles.
    type Event;
    /// What the run has come to so far, as far as the player's record cares.
    type Summary;

    fn new(content: &'static Self::Content, options: &Self::Options, seed: u32) -> Self;
    /// Carries out a command. A refused one changes nothing and reports nothing.
    fn apply(&mut self, command: Self::Command, events: &mut Vec<Self::Event>) -> Result<(), Refusal>;
    /// Advances by one [`TICK`]. Called only while the status is [`Status::Running`].
    fn tick(&mut self, events: &mut Vec<Self::Event>);
    fn status(&self) -> Status;
    fn summary(&self) -> Self::Summary;
    /// Counts what missions ask for. It is called at the start, and after every command and every tick, with the events of that step.
    fn note_deeds(&self, _events: &[Self::Event], _deeds: &mut Deeds) {}
    /// A few numbers that would soon show any difference between two runs.
    fn fingerprint(&self) -> [u32; 4];
}

/// The command makes no sense at this moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Running,
    /// The clock is stopped until a command arrives.
    Waiting,
    /// The scored run is over. Rules may still accept a command to play on, unscored.
    Over(Outcome),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// One for each player, in seat order.
    pub scores: Vec<u32>,
    /// Settles a tie between scores: more is better.
    pub merit: u32,
}

impl Outcome {
    pub fn solo(score: u32) -> Self {
        Self { scores: vec![score], merit: 0 }
    }
}
