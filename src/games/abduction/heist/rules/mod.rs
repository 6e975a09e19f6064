//! The rules of Heist. `docs/heist.md` gives them in words.
//!
//! x runs along the street, and y points down, with the ground at 0.
#![deny(clippy::disallowed_methods)]

pub mod being;
pub mod chain;
mod code;
pub mod content;
pub mod crowd;
mod deeds;
pub mod gadget;
pub mod kind;
pub mod lifting;
pub mod night;
pub mod pursuer;
pub mod saucer;
mod stealth;
pub mod street;

use crate::games::abduction::rules::saucer::{REFILL, Steer};
use crate::sim::{Deeds, Outcome, Point, Purpose, Refusal, Rules, Status, Stream};
use being::{Doing, Surroundings};
use chain::{Chain, Link};
use content::{Content, Dice, Happening, Place};
use crowd::Crowd;
use gadget::{Gadget, Kit, OFFERS, SLOTS};
use kind::Kind;
use lifting::Mothership;
use night::{HAPPENING, Night, Theft};
use pursuer::{Pursuer, Role};
use saucer::{FULL_CLOAK, LOW_CLOAK, Saucer};
use street::{START, Street};

pub const LIVES: u32 = 3;
/// Nobody is caught until a pursuer has watched for this many seconds.
pub const LEAST_WARNING: f32 = 1.0;
/// A press of Ray that is over within this many ticks drops the last link.
pub const TAP_TICKS: u32 = 11;
/// How long a catch, the wrenching of the headquarters and the dawn each stay on screen.
pub const LINGER_TICKS: u32 = 100;
/// With no time limit, the dawn waits this far off until the mothership has enough people.
const WAITING_TICKS: u32 = 11 * 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// The night takes this many times as long. With none, it waits for the player.
    pub stretch: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// These two hold until the next of their kind.
    Steer(Steer),
    Ray(bool),
    /// Hides, or shows.
    Hide,
    /// One of the gadgets on offer or, for a fifth, the one that it replaces.
    Choose(u8),
    /// Goes on with the gadgets in hand.
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Caught(Role),
    FellShort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing,
    /// `captor` is a place among the pursuers. This and the next two have the ticks since they began.
    Caught {
        captor: usize,
        ticks: u32,
    },
    Wrenching(u32),
    Dawn(u32),
    Choosing([Gadget; OFFERS]),
    Replacing(Gadget),
    Over(Fate),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Linked(Kind),
    Dropped(Kind),
    Swatted(Point),
    Snagged(Point),
    Landed(Kind, Point),
    Clanged(Point),
    Oompah,
    Delivered {
        people: u32,
        points: u32,
        is_spoiled: bool,
    },
    OrderFilled {
        points: u32,
    },
    HasEnough,
    /// The Director is aboard, and the headquarters can be taken.
    Unguarded,
    Hid,
    Showed,
    CloakLow,
    Noticed(Role),
    /// A pursuer has had a good look at the chain.
    Seen,
    Shrugged,
    Unmasked(Point),
    Smoked,
    /// Someone has set off for a telephone.
    Witnessed,
    Alarmed,
    Happened(Happening),
    /// This many seconds are left, of the last few.
    Count(u32),
    NightFell,
    Entered(Phase),
}

#[derive(Clone, Debug)]
pub struct Heist {
    content: &'static Content,
    pub options: Options,
    pub seed: u32,
    chance: Stream,
    pub phase: Phase,
    pub night: Night,
    pub street: Street,
    pub crowd: Crowd,
    pub saucer: Saucer,
    pub chain: Chain,
    pub mothership: Mothership,
    pub pursuers: Vec<Pursuer>,
    /// How many of the place's pursuers have come on duty tonight.
    called_out: usize,
    /// The ticks for which nothing can be seen.
    pub respite: u32,
    pub kit: Kit,
    pub lives: u32,
    pub score: u32,
    /// As it hung when the mothership took it.
    pub last_delivery: Vec<Link>,
}

impl Heist {
    /// At dusk, with nothing from any night before. `number` is counted from 0.
    pub fn on_night(content: &'static Content, options: Options, seed: u32, number: u32) -> Self {
        let mut chance = Dice::Street.stream(seed, number);
        let night = Night::new(content, seed, number, &mut chance);
        let street = Street::new(&night.place.covers, night.place.snags, night.place.wind, &mut chance);
        let crowd = Crowd::new(&night, &street, Stream::numbered(seed, Purpose::Outcomes, number));
        let saucer = Saucer::new();
        // On the first night its beam is in view from the start.
        let beam = START - if number == 0 { 185.0 } else { chance.between(400.0, 800.0) };
        let mut heist = Self {
            content,
            options,
            seed,
            chance,
            phase: Phase::Playing,
            night,
            street,
            crowd,
            saucer,
            chain: Chain::new(saucer.hatch),
            mothership: Mothership { x: beam, before: beam, goal: beam, busy: 0 },
            pursuers: Vec::new(),
            called_out: 0,
            respite: 0,
            kit: Kit::default(),
            lives: LIVES,
            score: 0,
            last_delivery: Vec::new(),
        };
        heist.post_pursuers();
        heist
    }

    pub fn next_place(&self) -> &'static Place {
        self.content.place(self.seed, self.night.number + 1)
    }

    fn enter(&mut self, phase: Phase, events: &mut Vec<Event>) {
        self.phase = phase;
        events.push(Event::Entered(phase));
    }

    fn next_night(&mut self, events: &mut Vec<Event>) {
        let dusk = Self::on_night(self.content, self.options, self.seed, self.night.number + 1);
        *self = Self { kit: self.kit.clone(), lives: self.lives, score: self.score, ..dusk };
        events.push(Event::NightFell);
    }

    fn choose(&mut self, place: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match self.phase {
            Phase::Choosing(offers) => {
                let gadget = *offers.get(place).ok_or(Refusal)?;
                if self.kit.0.len() == SLOTS {
                    self.enter(Phase::Replacing(gadget), events);
                    return Ok(());
                }
                self.kit.0.push(gadget);
            }
            Phase::Replacing(gadget) => *self.kit.0.get_mut(place).ok_or(Refusal)? = gadget,
            _ => return Err(Refusal),
        }
        self.next_night(events);
        Ok(())
    }

    fn let_go(&mut self, events: &mut Vec<Event>) {
        let was_tap = self.saucer.ray.take().is_some_and(|ticks| ticks <= TAP_TICKS);
        let last = self.chain.kinds().last().filter(|kind| *kind != Kind::Headquarters);
        if let Some(kind) = last.filter(|_| was_tap && self.phase == Phase::Playing) {
            self.shed(self.chain.links.len() - 1);
            events.push(Event::Dropped(kind));
        }
    }

    fn set_hidden(&mut self, is_hidden: bool, events: &mut Vec<Event>) {
        self.saucer.is_hidden = is_hidden;
        events.push(if is_hidden { Event::Hid } else { Event::Showed });
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        self.night.ticks += 1;
        self.street.tick();
        self.spend_cloak(events);
        self.fly();
        self.meet_snags(events);
        if self.is_lowering() {
            self.lift(events);
        }
        self.move_crowd(|_| true, events);
        self.crowd.top_up(&self.night, self.saucer.hatch.x);
        self.meet_mothership(events);
        if self.night.theft == Theft::NotYet {
            self.be_pursued(events);
            self.pass_time(events);
        }
    }

    fn spend_cloak(&mut self, events: &mut Vec<Event>) {
        if !self.saucer.is_hidden {
            self.saucer.cloak = (self.saucer.cloak + REFILL).min(FULL_CLOAK);
            return;
        }
        if self.kit.has(Gadget::Ghost) && self.night.ticks.is_multiple_of(3) {
            return;
        }
        self.saucer.cloak -= 1;
        match self.saucer.cloak {
            0 => self.set_hidden(false, events),
            LOW_CLOAK => events.push(Event::CloakLow),
            _ => {}
        }
    }

    fn fly(&mut self) {
        self.saucer.ray = self.saucer.ray.map(|ticks| ticks + 1);
        self.saucer.fly(&self.chain, self.is_lowering(), &self.kit);
        self.chain.reel(self.saucer.hatch, self.floor());
        let spring = match (self.saucer.is_hidden, self.is_lowering()) {
            (true, _) => chain::KEEPING_STILL,
            (false, true) => chain::LOWERED,
            (false, false) => chain::SWINGING,
        };
        self.chain.swing(self.saucer.hatch, self.saucer.velocity, spring, self.night.wind());
    }

    fn move_crowd(&mut self, moves: impl Fn(Doing) -> bool, events: &mut Vec<Event>) {
        let x = self.saucer.hatch.x;
        let dangling = (self.is_lowering() && !self.saucer.is_hidden).then(|| self.chain.end().at);
        let around = Surroundings {
            saucer: (!self.saucer.is_hidden).then_some(x),
            chime: self.kit.has(Gadget::Chime).then_some(x),
            dangling,
            trailing: dangling.filter(|_| self.is_trailing()),
            chain: &self.chain.kinds().collect::<Vec<_>>(),
            has_fireworks: self.night.has(Happening::Fireworks),
            ticks: self.night.ticks,
        };
        for place in 0..self.crowd.beings.len() {
            let being = &mut self.crowd.beings[place];
            being.before = being.at;
            if moves(being.doing)
                && let Some(deed) = being.tick(&around)
            {
                self.hear_of(deed, place, events);
            }
        }
    }

    fn pass_time(&mut self, events: &mut Vec<Event>) {
        if self.night.ticks == HAPPENING.start {
            let happening = self.night.place.happening;
            self.crowd.stage(happening, self.content.band, self.saucer.hatch.x);
            events.push(Event::Happened(happening));
            if happening == Happening::Lockdown {
                self.raise_alarm(events);
            }
        }
        let passes = match self.options.stretch {
            Some(stretch) => self.night.ticks.is_multiple_of(stretch),
            None => self.night.ticks_left > WAITING_TICKS || !self.night.is_short(),
        };
        if !passes || self.phase != Phase::Playing {
            return;
        }
        self.night.ticks_left -= 1;
        match self.night.ticks_left {
            0 => {
                self.lives -= u32::from(self.night.is_short());
                self.shed(0);
                self.enter(Phase::Dawn(0), events);
            }
            left @ ..=600 if left.is_multiple_of(60) => events.push(Event::Count(left / 60)),
            _ => {}
        }
    }

    /// Only those who are falling move.
    fn linger(&mut self, events: &mut Vec<Event>) {
        self.saucer.before = self.saucer.hatch;
        self.mothership.before = self.mothership.x;
        self.chain.hold_still();
        self.move_crowd(|doing| matches!(doing, Doing::Falling(_)), events);
        let (Phase::Caught { ticks, .. } | Phase::Wrenching(ticks) | Phase::Dawn(ticks)) = &mut self.phase
        else {
            return;
        };
        *ticks += 1;
        if *ticks < LINGER_TICKS {
            return;
        }
        let next = match self.phase {
            Phase::Caught { captor, .. } if self.lives == 0 => {
                Phase::Over(Fate::Caught(self.pursuers[captor].role))
            }
            Phase::Dawn(_) if self.lives == 0 => Phase::Over(Fate::FellShort),
            Phase::Dawn(_) => {
                Phase::Choosing(self.kit.offers(&mut Dice::Gadgets.stream(self.seed, self.night.number)))
            }
            Phase::Wrenching(_) => {
                self.uproot();
                Phase::Playing
            }
            _ => {
                self.shake_off();
                self.saucer.cloak = FULL_CLOAK;
                Phase::Playing
            }
        };
        self.enter(next, events);
    }
}

impl Rules for Heist {
    const REVISION: u16 = 1;
    type Content = Content;
    type Options = Options;
    type Command = Command;
    type Event = Event;
    type Summary = ();

    fn new(content: &'static Content, options: &Options, seed: u32) -> Self {
        Self::on_night(content, *options, seed, 0)
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let saucer = self.saucer;
        match (command, self.status()) {
            (Command::Choose(place), _) => return self.choose(place.into(), events),
            (Command::Decline, Status::Waiting) => self.next_night(events),
            (Command::Steer(steer), Status::Running) if steer != saucer.steer => self.saucer.steer = steer,
            (Command::Ray(true), Status::Running) if saucer.ray.is_none() => self.saucer.ray = Some(0),
            (Command::Ray(false), Status::Running) if saucer.ray.is_some() => self.let_go(events),
            (Command::Hide, _) if self.phase == Phase::Playing && saucer.cloak > 0 => {
                self.set_hidden(!saucer.is_hidden, events);
            }
            _ => return Err(Refusal),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        for pursuer in &mut self.pursuers {
            pursuer.before = pursuer.at;
        }
        if self.phase == Phase::Playing { self.play(events) } else { self.linger(events) }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Over(_) => Status::Over(Outcome::solo(self.score)),
            Phase::Choosing(_) | Phase::Replacing(_) => Status::Waiting,
            _ => Status::Running,
        }
    }

    fn note_deeds(&self, events: &[Event], deeds: &mut Deeds) {
        deeds::note(self, events, deeds);
    }

    fn summary(&self) {}

    fn fingerprint(&self) -> [u32; 4] {
        let end = self.chain.end().at;
        let others =
            self.crowd.beings.iter().map(|being| being.at.x).chain(self.pursuers.iter().map(|one| one.at.x));
        [self.score ^ self.lives, end.x.to_bits(), end.y.to_bits(), others.sum::<f32>().to_bits()]
    }
}
