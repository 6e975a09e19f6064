//! The rules of High Striker. `docs/high-striker.md` gives them in words.
#![deny(clippy::disallowed_methods)]

mod code;
mod deeds;
pub mod meter;
pub mod puck;

use serde::{Deserialize, Serialize};

use crate::sim::{Deeds, Outcome, Purpose, Refusal, Rules, Status, Stream};
use meter::Meter;
use puck::{BELL_POINTS, Puck};

/// The strikes that count towards a player's score.
pub const SCORED_STRIKES: usize = 10;
/// The points that earn congratulations.
pub const PRIZE_POINTS: u32 = 10;
pub const MOST_PLAYERS: usize = 4;

pub const SWING_TICKS: u32 = 13;
/// The puck sticks to the bell for a moment, to let the hit land.
const RING_TICKS: u32 = 9;
const REST_TICKS: u32 = 24;

/// The force of a strike with no power. A force of 1 just reaches the bell.
const LEAST_FORCE: f32 = 0.24;
/// The power that just reaches the bell, luck aside.
pub const BELL_POWER: f32 = 0.95;
/// How far luck can move a timed strike's power: too little to spoil a perfect one.
const TIMING_LUCK: f32 = 0.03;
/// A lucky strike's power is anything up to this, which rings the bell 15% of the time.
const LUCKY_POWER: f32 = BELL_POWER / 0.85;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Timing,
    Lucky,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub style: Style,
    pub players: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Strike,
    /// Plays on after the congratulations, or after the scored strikes.
    GoOn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The meter rose to this notch.
    Notch(u32),
    Swung,
    /// The mallet met the lever.
    Hit,
    /// The puck passed this peg, counted from 1, going either way.
    Peg(u32),
    /// The puck is as high as it will go. The tally already has these points.
    Awarded(u32),
    Landed,
    Congratulated,
    /// The mallet went to another player.
    TurnPassed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    /// Each count is of the ticks left.
    Swinging(u32),
    Rising,
    Ringing(u32),
    Falling,
    Resting(u32),
    Congratulating,
    Finished,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub points: u32,
    pub bells: u32,
    pub attempts: u32,
    /// Bells in a row.
    pub streak: u32,
    /// The award for each scored strike so far.
    pub scored: Vec<u32>,
    congratulated: bool,
}

pub struct Summary {
    pub style: Style,
    /// The most points that one strike has won.
    pub best_award: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Striker {
    pub style: Style,
    pub phase: Phase,
    pub meter: Meter,
    pub puck: Puck,
    pub tallies: Vec<Tally>,
    pub turn: usize,
    best_award: u32,
    luck: Stream,
}

impl Striker {
    /// The tally of the player whose turn it is.
    pub fn tally(&self) -> &Tally {
        &self.tallies[self.turn]
    }

    fn launch(&mut self) -> Puck {
        let power = match self.style {
            Style::Timing => self.meter.power() + self.luck.between(-TIMING_LUCK, TIMING_LUCK),
            Style::Lucky => self.luck.between(0.0, LUCKY_POWER),
        };
        Puck::launched(LEAST_FORCE + (1.0 - LEAST_FORCE) * power / BELL_POWER)
    }

    fn move_puck(&mut self, events: &mut Vec<Event>) {
        let before = self.puck.pegs_below();
        self.puck.tick();
        let after = self.puck.pegs_below();
        if before != after {
            events.push(Event::Peg(before.max(after)));
        }
    }

    fn award(&mut self, events: &mut Vec<Event>) -> Phase {
        let points = puck::points(self.puck.peak);
        let tally = &mut self.tallies[self.turn];
        let rang = points == BELL_POINTS;
        tally.points += points;
        tally.bells += u32::from(rang);
        tally.streak = if rang { tally.streak + 1 } else { 0 };
        if tally.scored.len() < SCORED_STRIKES {
            tally.scored.push(points);
        }
        self.best_award = self.best_award.max(points);
        events.push(Event::Awarded(points));
        if rang { Phase::Ringing(RING_TICKS) } else { Phase::Falling }
    }

    /// What comes once the puck is at rest: congratulations, the results, or the next turn.
    fn wind_up(&mut self, events: &mut Vec<Event>) -> Phase {
        let is_last_player = self.turn + 1 == self.tallies.len();
        let tally = &mut self.tallies[self.turn];
        if tally.points >= PRIZE_POINTS && !tally.congratulated {
            tally.congratulated = true;
            events.push(Event::Congratulated);
            Phase::Congratulating
        } else if is_last_player && tally.attempts as usize == SCORED_STRIKES {
            Phase::Finished
        } else {
            self.next_turn(events)
        }
    }

    fn next_turn(&mut self, events: &mut Vec<Event>) -> Phase {
        self.turn = (self.turn + 1) % self.tallies.len();
        self.meter = Meter::new(self.tally().streak);
        self.puck = Puck::default();
        if self.tallies.len() > 1 {
            events.push(Event::TurnPassed);
        }
        Phase::Ready
    }
}

impl Rules for Striker {
    const REVISION: u16 = 1;
    type Content = ();
    type Options = Options;
    type Command = Command;
    type Event = Event;
    type Summary = Summary;

    fn new(_content: &(), options: &Options, seed: u32) -> Self {
        Self {
            style: options.style,
            phase: Phase::Ready,
            meter: Meter::new(0),
            puck: Puck::default(),
            tallies: vec![Tally::default(); options.players],
            turn: 0,
            best_award: 0,
            luck: Stream::new(seed, Purpose::Outcomes),
        }
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.phase = match (command, self.phase) {
            (Command::Strike, Phase::Ready) => {
                self.tallies[self.turn].attempts += 1;
                events.push(Event::Swung);
                Phase::Swinging(SWING_TICKS)
            }
            (Command::GoOn, Phase::Congratulating) => self.wind_up(events),
            (Command::GoOn, Phase::Finished) => self.next_turn(events),
            _ => return Err(Refusal),
        };
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.puck.hold();
        self.phase = match self.phase {
            Phase::Ready if self.style == Style::Timing => {
                events.extend(self.meter.tick().map(Event::Notch));
                Phase::Ready
            }
            Phase::Swinging(1) => {
                self.puck = self.launch();
                events.push(Event::Hit);
                Phase::Rising
            }
            Phase::Swinging(left) => Phase::Swinging(left - 1),
            Phase::Rising => {
                self.move_puck(events);
                if self.puck.is_rising() { Phase::Rising } else { self.award(events) }
            }
            Phase::Ringing(1) => Phase::Falling,
            Phase::Ringing(left) => Phase::Ringing(left - 1),
            Phase::Falling if self.puck.height == 0.0 => {
                events.push(Event::Landed);
                Phase::Resting(REST_TICKS)
            }
            Phase::Falling => {
                self.move_puck(events);
                Phase::Falling
            }
            Phase::Resting(1) => self.wind_up(events),
            Phase::Resting(left) => Phase::Resting(left - 1),
            waiting @ (Phase::Ready | Phase::Congratulating | Phase::Finished) => waiting,
        };
    }

    fn status(&self) -> Status {
        match (self.phase, self.style) {
            (Phase::Ready, Style::Lucky) | (Phase::Congratulating, _) => Status::Waiting,
            (Phase::Finished, _) => Status::Over(Outcome {
                merit: 0,
                scores: self.tallies.iter().map(|tally| tally.scored.iter().sum()).collect(),
            }),
            _ => Status::Running,
        }
    }

    fn note_deeds(&self, events: &[Event], deeds: &mut Deeds) {
        deeds::note(self, events, deeds);
    }

    fn summary(&self) -> Summary {
        Summary { style: self.style, best_award: self.best_award }
    }

    fn fingerprint(&self) -> [u32; 4] {
        [self.puck.height.to_bits(), self.meter.power().to_bits(), self.tally().points, self.turn as u32]
    }
}
