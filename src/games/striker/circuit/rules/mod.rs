//! The rules of Circuit: one bout after another. `docs/circuit.md` gives them in words.
#![deny(clippy::disallowed_methods)]

pub mod bout;
mod code;
pub mod cues;
mod deeds;
pub mod metre;
pub mod phrase;
pub mod rival;

use crate::sim::{Deeds, Outcome, Refusal, Rules, Status};
use bout::{Bout, Climb};
use metre::{MOMENTS_PER_TICK, Moment, SECOND};
use phrase::{Grade, Kind, Slip};
use rival::Content;

pub const LIVES: usize = 3;
/// The time, before its tune, at which a bout begins with the rival's patter, and at which that ends.
pub const MEETING: Moment = -6 * SECOND;
pub const LEAD_IN: Moment = -SECOND * 3 / 4;
const VERDICT: Moment = 3 * SECOND;
/// How long before its tick a command may have been given.
pub const EARLIEST: Moment = -28;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Options {
    /// Every rival in turn, until three bouts are lost.
    Tour,
    /// One bout, unscored.
    Practice { rival: usize },
    /// The same bout for each player in turn.
    Match { rival: usize, players: usize },
}

/// Each has the moments by which it came after its tick, from [`EARLIEST`] to the end of that tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Strike(Moment),
    Release(Moment),
}

impl Command {
    /// From a number of ticks, which need not be whole.
    pub fn moments(ticks: f32) -> Moment {
        ((ticks * MOMENTS_PER_TICK as f32).round() as Moment).clamp(EARLIEST, MOMENTS_PER_TICK - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Another bout has come up.
    RivalCame,
    /// With how late it was, if it was near a note.
    Swung {
        lateness: Option<Moment>,
    },
    /// That swing met nothing, and did no harm. It may have been early or late for a note.
    Whiffed(Option<Slip>),
    /// A note was answered, or a feint let by.
    Met {
        kind: Kind,
        beat: f32,
        grade: Grade,
        lift: u32,
    },
    Slipped(Slip),
    /// The climb has finished this many phrases.
    Reached(usize),
    /// Banking would now win the bout.
    Overtook,
    Banked(Climb),
    Fell(Climb),
    /// The tune is over, and the bout is among those played.
    Decided,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Meeting,
    Playing,
    Verdict,
    Over,
}

/// A bout that is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub rival: &'static str,
    pub height: u32,
    /// A lost bout has none.
    pub stars: u8,
}

pub struct Summary {
    pub is_match: bool,
    /// The id of the rival who has been reached.
    pub rival: &'static str,
    pub played: Vec<Played>,
}

#[derive(Clone)]
pub struct Circuit {
    content: &'static Content,
    pub options: Options,
    seed: u32,
    pub bout: Bout,
    pub played: Vec<Played>,
}

impl Circuit {
    pub fn phase(&self) -> Phase {
        match self.bout.now {
            ..LEAD_IN => Phase::Meeting,
            now if now < self.bout.metre.end() => Phase::Playing,
            now if now < self.bout.metre.end() + VERDICT => Phase::Verdict,
            _ => Phase::Over,
        }
    }

    pub fn players(&self) -> usize {
        if let Options::Match { players, .. } = self.options { players } else { 1 }
    }

    /// The bouts before this one.
    pub fn earlier(&self) -> &[Played] {
        let is_decided = matches!(self.phase(), Phase::Verdict | Phase::Over);
        &self.played[..self.played.len() - usize::from(is_decided)]
    }

    /// The seat of whoever has the mallet.
    pub fn turn(&self) -> usize {
        self.earlier().len() % self.players()
    }

    /// All that they have banked.
    pub fn height(&self) -> u32 {
        let earlier = self.earlier().iter().filter(|_| self.options == Options::Tour);
        earlier.map(|played| played.height).sum::<u32>() + self.bout.banked
    }

    pub fn lives(&self) -> usize {
        LIVES.saturating_sub(self.played.iter().filter(|played| played.stars == 0).count())
    }

    /// The number of the rival whose bout follows this one, once that is decided.
    fn next_rival(&self) -> Option<usize> {
        match self.options {
            Options::Tour => (self.lives() > 0).then(|| self.bout.number + usize::from(self.bout.is_won())),
            _ => (self.played.len() < self.players()).then_some(self.bout.number),
        }
    }
}

impl Rules for Circuit {
    const REVISION: u16 = 1;
    type Content = Content;
    type Options = Options;
    type Command = Command;
    type Event = Event;
    type Summary = Summary;

    fn new(content: &'static Content, options: &Options, seed: u32) -> Self {
        let rival = match *options {
            Options::Tour => 0,
            Options::Practice { rival } | Options::Match { rival, .. } => rival,
        };
        Self {
            content,
            options: *options,
            seed,
            bout: Bout::new(content, rival, seed, 0, MEETING),
            played: Vec::new(),
        }
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let now = self.bout.now;
        match (command, self.phase()) {
            (Command::Strike(_), Phase::Meeting) => {
                self.bout.now = LEAD_IN;
                events.extend([Event::Swung { lateness: None }, Event::Whiffed(None)]);
            }
            (Command::Strike(after), Phase::Playing) => self.bout.strike(now + after, events),
            (Command::Release(after), Phase::Playing) if self.bout.held_since.is_some() => {
                self.bout.release(now + after, events)
            }
            _ => return Err(Refusal),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let before = self.phase();
        self.bout.tick(events);
        match (before, self.phase()) {
            (Phase::Playing, Phase::Verdict) => {
                let Bout { banked: height, .. } = self.bout;
                self.played.push(Played { rival: &self.bout.rival().id, height, stars: self.bout.stars() });
                events.push(Event::Decided);
            }
            (_, Phase::Over) => {
                let Some(rival) = self.next_rival() else { return };
                // Everyone in a match gets the same phrases.
                let take = if self.options == Options::Tour { self.played.len() as u32 } else { 0 };
                self.bout = Bout::new(self.content, rival, self.seed, take, MEETING);
                events.push(Event::RivalCame);
            }
            _ => {}
        }
    }

    fn status(&self) -> Status {
        match self.phase() {
            // The device has to be handed on.
            Phase::Meeting if self.players() > 1 => Status::Waiting,
            Phase::Over if self.options == Options::Tour => Status::Over(Outcome::solo(self.height())),
            Phase::Over => Status::Over(Outcome {
                scores: self.played.iter().map(|played| played.height).collect(),
                merit: 0,
            }),
            _ => Status::Running,
        }
    }

    fn note_deeds(&self, events: &[Event], deeds: &mut Deeds) {
        deeds::note(self, events, deeds);
    }

    fn summary(&self) -> Summary {
        let is_match = matches!(self.options, Options::Match { .. });
        Summary { is_match, rival: &self.bout.rival().id, played: self.played.clone() }
    }

    fn fingerprint(&self) -> [u32; 4] {
        let Bout { now, climb, banked, target, .. } = self.bout;
        [now as u32, climb.height, banked, target]
    }
}
