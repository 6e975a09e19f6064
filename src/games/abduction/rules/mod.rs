//! The rules of Abduction. `docs/abduction.md` gives them in words.
#![deny(clippy::disallowed_methods)]

mod code;
pub mod crowd;
mod deeds;
pub mod lane;
pub mod level;
pub mod patrol;
pub mod saucer;
pub mod thing;

use crate::sim::{Deeds, Limited, Outcome, Refusal, Rules, Status, TICK, TICKS_PER_SECOND};
use crowd::Crowd;
use level::{COVER_TOP, Content, Level, Twist};
use patrol::{Car, Patrol};
use saucer::{FULL_GAUGE, HATCH, LOW_GAUGE, REFILL, Saucer, Steer};
use thing::{Doing, Kind, Menace, Thing};

/// y points down the playfield.
pub const WIDTH: f32 = 720.0;
pub const HEIGHT: f32 = 600.0;
/// Where feet meet the pavement.
pub const STREET: f32 = 552.0;
pub const TARGET: u32 = 10;
/// How long the end of a level, or of the game, stays on screen.
pub const LINGER_TICKS: u32 = 80;
/// Units a second.
const RAY_SPEED: f32 = 1500.0;
/// In fog, things are clear this near the saucer, and lost this far from it.
const FOG_RANGE: [f32; 2] = [90.0, 190.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Counted from 0.
    pub level: u8,
    /// While the saucer shows, the countdown takes this many times as long. With none, it waits.
    pub stretch: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// These two hold until the next of their kind.
    Steer(Steer),
    Ray(bool),
    /// Hides, or shows.
    Hide,
    Continue,
    /// Goes home with the total after a level, instead of on to the next.
    Retire,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// Still in the open when the car came.
    Seen,
    ShowedTooSoon,
    GaugeRanOut,
    /// With no point to lose.
    Took(Kind),
    WentHome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing,
    HowToHide,
    /// Each of these has the ticks since it began.
    Completed(u32),
    Over(Fate, u32),
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Grabbed(Kind),
    Dropped(Kind),
    Taken(Kind),
    Blocked,
    Hid,
    Showed,
    GaugeLow,
    Siren,
    /// The countdown has come down to this.
    Count(u32),
    AllClear,
    Entered(Phase),
}

#[derive(Clone, Debug)]
pub struct Raid {
    pub content: &'static Content,
    pub options: Options,
    seed: u32,
    /// Of the level, counted from 0 and on through the endless nights.
    pub number: u32,
    pub phase: Phase,
    pub saucer: Saucer,
    pub crowd: Crowd,
    pub patrol: Patrol,
    /// These three are for this level alone.
    pub score: u32,
    pub mistakes: u32,
    pub ticks: u32,
    /// The points from earlier levels.
    banked: u32,
    owes_lesson: bool,
    completed: Vec<Completion>,
}

pub struct Summary {
    /// The levels of this run, without the endless nights.
    pub completed: Vec<Completion>,
}

#[derive(Clone, Debug)]
pub struct Completion {
    /// The level's id.
    pub level: &'static str,
    pub stars: u8,
}

impl Options {
    /// With the usual time limits.
    pub const fn from_level(level: u8) -> Self {
        Self { level, stretch: Some(1) }
    }
}

impl Raid {
    fn at_level(content: &'static Content, options: Options, seed: u32, number: u32, banked: u32) -> Self {
        Self {
            content,
            options,
            seed,
            number,
            phase: Phase::Playing,
            saucer: Saucer::at(WIDTH / 2.0),
            crowd: Crowd::new(content, seed, number, WIDTH / 2.0),
            patrol: Patrol::new(content, seed, number),
            score: 0,
            mistakes: 0,
            ticks: 0,
            banked,
            owes_lesson: number == 0,
            completed: Vec::new(),
        }
    }

    pub fn level(&self) -> &'static Level {
        self.content.level(self.number)
    }

    /// Whether the ending comes after this level, and then the endless nights.
    pub fn is_last_level(&self) -> bool {
        self.number + 1 == self.content.level_count()
    }

    pub fn total(&self) -> u32 {
        self.banked + self.score
    }

    /// For finishing, for speed, and for taking nothing but people.
    pub fn stars(&self) -> [bool; 3] {
        [self.score >= TARGET, self.ticks <= self.level().par * TICKS_PER_SECOND, self.mistakes == 0]
    }

    pub fn cargo(&self) -> Option<&Thing> {
        self.crowd.things.iter().find(|thing| thing.doing == Doing::Rising)
    }

    /// How well things at `x` can be seen, from 0 to 1.
    pub fn visibility(&self, x: f32) -> f32 {
        let lost = ((x - self.saucer.x).abs() - FOG_RANGE[0]) / (FOG_RANGE[1] - FOG_RANGE[0]);
        if self.level().has(Twist::Fog) { 1.0 - lost.limited(0.0, 1.0) } else { 1.0 }
    }

    fn enter(&mut self, phase: Phase, events: &mut Vec<Event>) {
        self.cut_ray(events);
        self.phase = phase;
        self.saucer.steer = Steer::Still;
        self.saucer.before = self.saucer.x;
        if matches!(phase, Phase::Completed(_)) && self.number < self.content.level_count() {
            let stars = self.stars().into_iter().map(u8::from).sum();
            self.completed.push(Completion { level: &self.level().id, stars });
        }
        events.push(Event::Entered(phase));
    }

    fn cut_ray(&mut self, events: &mut Vec<Event>) {
        self.saucer.ray = None;
        for cargo in self.crowd.things.iter_mut().filter(|thing| thing.doing == Doing::Rising) {
            cargo.let_go();
            events.push(Event::Dropped(cargo.kind));
        }
    }

    fn toggle_hiding(&mut self, fate_if_seen: Fate, events: &mut Vec<Event>) {
        self.saucer.hidden = !self.saucer.hidden;
        events.push(if self.saucer.hidden { Event::Hid } else { Event::Showed });
        self.cut_ray(events);
        if matches!(self.patrol.car, Car::Passing(_)) {
            self.enter(Phase::Over(fate_if_seen, 0), events);
        }
    }

    fn drain_gauge(&mut self, events: &mut Vec<Event>) {
        let Saucer { hidden, gauge, .. } = &mut self.saucer;
        *gauge = if *hidden { gauge.saturating_sub(1) } else { (*gauge + REFILL).min(FULL_GAUGE) };
        if *hidden && *gauge == LOW_GAUGE {
            events.push(Event::GaugeLow);
        }
        if *hidden && *gauge == 0 {
            self.toggle_hiding(Fate::GaugeRanOut, events);
        }
    }

    fn drive(&mut self, events: &mut Vec<Event>) {
        let before = self.patrol.car;
        let counted = self.patrol.countdown();
        if before == Car::Away(1) && std::mem::take(&mut self.owes_lesson) {
            return self.enter(Phase::HowToHide, events);
        }
        let is_due = self.options.stretch.is_some_and(|stretch| self.ticks.is_multiple_of(stretch));
        if counted.is_none() || self.saucer.hidden || is_due {
            self.patrol.tick();
        }
        match (before, self.patrol.car) {
            (Car::Away(_), Car::Coming(_)) => events.push(Event::Siren),
            (Car::Passing(_), Car::Away(_)) => events.push(Event::AllClear),
            (_, Car::Passing(_)) if !self.saucer.hidden => self.enter(Phase::Over(Fate::Seen, 0), events),
            _ => events.extend(self.patrol.countdown().filter(|now| Some(*now) != counted).map(Event::Count)),
        }
    }

    fn shine(&mut self, events: &mut Vec<Event>) {
        let Some(tip) = self.saucer.ray else { return };
        let x = self.saucer.x;
        if let Some(index) = self.crowd.things.iter().position(|thing| thing.doing == Doing::Rising) {
            return self.lift(index, events);
        }
        let floor = if self.level().is_covered(x) { COVER_TOP } else { STREET };
        let reached = (tip + RAY_SPEED * TICK).min(floor);
        if reached == COVER_TOP && tip != COVER_TOP {
            events.push(Event::Blocked);
        }
        self.saucer.ray = Some(reached);
        let in_ray = |thing: &&mut Thing| {
            thing.is_solid() && (thing.x - x).abs() < thing.kind.reach() && thing.top() <= reached
        };
        let order = |thing: &Thing| 100.0 * thing.top() + (thing.x - x).abs();
        if let Some(first) =
            self.crowd.things.iter_mut().filter(in_ray).min_by(|a, b| order(a).total_cmp(&order(b)))
        {
            first.start(Doing::Rising);
            events.push(Event::Grabbed(first.kind));
        }
    }

    fn lift(&mut self, index: usize, events: &mut Vec<Event>) {
        let cargo = &mut self.crowd.things[index];
        cargo.x += 0.3 * (self.saucer.x - cargo.x);
        cargo.y -= cargo.kind.rising_speed() * TICK;
        self.saucer.ray = Some(cargo.y);
        if cargo.y > HATCH + 16.0 {
            return;
        }
        let kind = self.crowd.things.remove(index).kind;
        if !kind.is_person() {
            self.mistakes += 1;
        }
        let score = if kind.is_person() { Some(self.score + 1) } else { self.score.checked_sub(1) };
        self.score = score.unwrap_or(0);
        events.push(Event::Taken(kind));
        match score {
            None => self.enter(Phase::Over(Fate::Took(kind), 0), events),
            Some(TARGET) => self.enter(Phase::Completed(0), events),
            Some(_) => {}
        }
    }
}

impl Rules for Raid {
    const REVISION: u16 = 1;
    type Content = Content;
    type Options = Options;
    type Command = Command;
    type Event = Event;
    type Summary = Summary;

    fn new(content: &'static Content, &options: &Options, seed: u32) -> Self {
        Self::at_level(content, options, seed, options.level.into(), 0)
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Saucer { steer, ray, hidden, .. } = self.saucer;
        match (self.phase, command) {
            (Phase::Playing, Command::Steer(wanted)) if wanted != steer => self.saucer.steer = wanted,
            (Phase::Playing, Command::Ray(true)) if ray.is_none() && !hidden => self.saucer.ray = Some(HATCH),
            (Phase::Playing, Command::Ray(false)) if ray.is_some() => self.cut_ray(events),
            (Phase::Playing, Command::Hide) => self.toggle_hiding(Fate::ShowedTooSoon, events),
            (Phase::HowToHide, Command::Continue) => self.phase = Phase::Playing,
            (Phase::Completed(LINGER_TICKS), Command::Continue) if self.is_last_level() => {
                self.enter(Phase::Ending, events);
            }
            (Phase::Completed(LINGER_TICKS) | Phase::Ending, Command::Continue) => {
                let completed = std::mem::take(&mut self.completed);
                *self = Self {
                    completed,
                    ..Self::at_level(self.content, self.options, self.seed, self.number + 1, self.total())
                };
                events.push(Event::Entered(Phase::Playing));
            }
            (Phase::Completed(LINGER_TICKS) | Phase::Ending, Command::Retire) => {
                self.enter(Phase::Over(Fate::WentHome, LINGER_TICKS), events)
            }
            _ => return Err(Refusal),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let Saucer { x, ray, hidden, .. } = self.saucer;
        if self.phase == Phase::Playing {
            self.ticks += 1;
        }
        let menace = (!hidden).then_some(Menace { x, is_beaming: ray.is_some() });
        if let Phase::Completed(since) | Phase::Over(_, since) = &mut self.phase {
            *since += 1;
            return self.crowd.tick(1, x, menace);
        }
        self.crowd.tick(self.ticks, x, menace);
        self.saucer.fly();
        for step in [Self::shine, Self::drain_gauge, Self::drive] {
            if self.phase == Phase::Playing {
                step(self, events);
            }
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::HowToHide | Phase::Ending | Phase::Completed(LINGER_TICKS..) => Status::Waiting,
            Phase::Over(_, LINGER_TICKS..) => Status::Over(Outcome::solo(self.total())),
            _ => Status::Running,
        }
    }

    fn note_deeds(&self, events: &[Event], deeds: &mut Deeds) {
        deeds::note(self, events, deeds);
    }

    fn summary(&self) -> Summary {
        Summary { completed: self.completed.clone() }
    }

    fn fingerprint(&self) -> [u32; 4] {
        let places = self.crowd.things.iter().map(|thing| thing.x + thing.y);
        [
            self.total(),
            self.saucer.x.to_bits(),
            places.sum::<f32>().to_bits(),
            self.saucer.gauge + 1000 * self.patrol.countdown().unwrap_or(0),
        ]
    }
}
