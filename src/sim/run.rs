//! The one door to a game's rules, for players and bots alike.

use super::{Rules, Status};

pub struct Run<R: Rules> {
    rules: R,
    ticks: u32,
    recording: Vec<(u32, R::Command)>,
    events: Vec<R::Event>,
}

impl<R: Rules> Run<R> {
    pub fn new(options: &R::Options, seed: u32) -> Self {
        Self { rules: R::new(options, seed), ticks: 0, recording: Vec::new(), events: Vec::new() }
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// Offers a command to the rules, and records it if they accept.
    pub fn apply(&mut self, command: R::Command) {
        if self.rules.apply(command.clone(), &mut self.events).is_ok() {
            self.recording.push((self.ticks, command));
        }
    }

    /// Advances by one tick, unless the rules have stopped the clock.
    pub fn tick(&mut self) {
        if self.rules.status() == Status::Running {
            self.rules.tick(&mut self.events);
            self.ticks += 1;
        }
    }

    /// What has happened since this was last called, oldest first.
    pub fn take_events(&mut self) -> Vec<R::Event> {
        std::mem::take(&mut self.events)
    }

    /// Each accepted command with its tick. With the options and the seed, this is the whole run.
    pub fn recording(&self) -> &[(u32, R::Command)] {
        &self.recording
    }
}
