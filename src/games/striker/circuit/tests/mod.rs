//! Circuit's rules, content, sound and balance.

mod balance;
mod content;
mod missions;
mod record;
mod rules;
mod sound;

use super::editions::FIRST;
use super::rules::metre::{MOMENTS_PER_TICK, Moment};
use super::rules::phrase::{Kind, Note};
use super::rules::{Circuit, Command, Event, Options, Phase};
use crate::sim::Rules;

/// A run that a test plays note by note.
struct Table {
    rules: Circuit,
    events: Vec<Event>,
}

impl Table {
    fn new(options: Options, seed: u32) -> Self {
        Self { rules: Circuit::new(&FIRST, &options, seed), events: Vec::new() }
    }

    /// With the warm-up answered, and the first scored phrase on offer.
    fn warmed_up(id: &str) -> Self {
        let rival = FIRST.rivals.iter().position(|rival| rival.id == id).unwrap();
        let mut table = Self::new(Options::Practice { rival }, 7);
        table.answer(0);
        table.answer(0);
        table.events.clear();
        table
    }

    fn tick(&mut self) {
        self.rules.tick(&mut self.events);
    }

    fn wait_until(&mut self, time: Moment) {
        while self.rules.bout.now + MOMENTS_PER_TICK <= time {
            self.tick();
        }
    }

    fn wait_for(&mut self, phase: Phase) {
        while self.rules.phase() != phase {
            self.tick();
        }
    }

    fn give(&mut self, command: fn(Moment) -> Command, time: Moment) {
        self.wait_until(time);
        _ = self.rules.apply(command(time - self.rules.bout.now), &mut self.events);
    }

    fn strike(&mut self, time: Moment) {
        self.give(Command::Strike, time);
    }

    fn notes(&self) -> Vec<Note> {
        self.rules.bout.phrase.as_ref().unwrap().notes.clone()
    }

    /// Answers the phrase on offer, with every note this late.
    fn answer(&mut self, lateness: Moment) {
        self.answer_each(|_| lateness);
    }

    fn answer_each(&mut self, lateness_of: impl Fn(usize) -> Moment) {
        let bar = self.rules.bout.phrase.as_ref().unwrap().bar;
        for (index, note) in self.notes().into_iter().enumerate() {
            let lateness = lateness_of(index);
            match note.kind {
                Kind::Strike | Kind::Hold => self.strike(note.time + lateness),
                Kind::Release => self.give(Command::Release, note.time + lateness),
                Kind::Feint => {}
            }
        }
        self.wait_out(bar);
    }

    fn let_pass(&mut self) {
        self.wait_out(self.rules.bout.phrase.as_ref().unwrap().bar);
    }

    fn wait_out(&mut self, bar: u32) {
        while self.rules.bout.phrase.as_ref().is_some_and(|phrase| phrase.bar == bar) {
            self.tick();
        }
    }

    /// Answers every phrase of the bout perfectly, up to its verdict.
    fn play_perfectly(&mut self) {
        while self.rules.bout.phrase.is_some() {
            self.answer(0);
        }
        self.wait_for(Phase::Verdict);
    }
}
