//! The rules of Harvest. `docs/harvest.md` gives them in words.
#![deny(clippy::disallowed_methods)]

pub mod bumper;
pub mod code;
mod deeds;
mod pests;
pub mod ring;
pub mod stall;
pub mod thing;
pub mod touch;
pub mod twine;
pub mod twist;
pub mod wave;
pub mod year;

use crate::sim::{Deeds, Outcome, Point, Refusal, Rules, Status, TICK, point};
use bumper::Bumper;
use code::Spot;
use stall::Stall;
use thing::{Coat, FALL, HEIGHT, Kind, LEAVES, RIPENING_LINE, Thing, Variety, WIDTH};
use twine::{Bead, Twine};
use twist::{TOADSTOOL_REACH, TOADSTOOLS, Twist};
use wave::Content;
use year::Year;

/// This many fallen apples end the run.
pub const ROOM: u32 = 12;
/// The ticks for which the end is shown.
const LAST_LOOK: u32 = 80;
/// How far the magnet reaches, and how far it pulls an apple in a tick.
pub const MAGNET_REACH: f32 = 210.0;
const MAGNET_PULL: f32 = 11.0;
/// How far the lantern's light reaches with an empty string, and how much further for each apple on it.
const LIGHT: [f32; 2] = [230.0, 9.0];
const BOUNCE: f32 = 520.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// The finger comes down here, or has swept to here.
    Finger(Spot),
    LetGo,
}

/// A string that has been banked.
#[derive(Clone, Debug)]
pub struct Haul {
    pub twine: Twine,
    /// From the customer whose order it filled.
    pub pay: Option<u32>,
    /// The fallen apples that it cleared away.
    pub cleared: u32,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// With the number of apples that the string then had.
    Threaded(Thing, u32),
    Cracked(Thing),
    /// Leaves, a magnet or an acorn.
    Took(Thing),
    Shooed(Thing),
    Stolen(Bead),
    Shielded(Thing),
    Snapped {
        by: Thing,
        twine: Twine,
    },
    Banked(Haul),
    /// An apple has landed, and counts.
    Fell(Thing),
    /// Something has left the field at no cost: on the ground, or in a sneeze.
    Vanished(Thing),
    Bounced(Thing),
    Ripened(Thing),
    Popped(Thing),
    Came(Kind),
    GustComing,
    CustomerCame,
    CustomerLeft,
    OrderReady,
    SpellBegan,
    TreeTickled,
    TreeSneezed,
    Lost,
}

#[derive(Clone)]
pub struct Harvest {
    pub ticks: u32,
    pub score: u32,
    /// The apples that are lying on the ground.
    pub fallen: u32,
    /// The most apples that one string has banked.
    pub longest: u32,
    pub things: Vec<Thing>,
    /// Where it is or last was, and whether it is down.
    pub finger: Point,
    pub is_down: bool,
    /// The tick and the place at which it last came down.
    pressed_at: u32,
    pressed_on: Point,
    pub twine: Twine,
    /// The ticks that are left of each.
    pub numb: u32,
    pub magnet: u32,
    pub has_shield: bool,
    pub year: Year,
    pub stall: Stall,
    pub crop: Bumper,
    /// The tick at which the ground filled.
    pub lost_at: Option<u32>,
    things_so_far: u32,
}

impl Harvest {
    pub fn is_order_ready(&self) -> bool {
        self.stall.customer.as_ref().is_some_and(|customer| customer.is_suited_by(&self.twine))
    }

    /// At night, how far from the finger a thing can be made out. Further off it is only a shape.
    pub fn light(&self) -> Option<f32> {
        let is_night = self.year.has(Twist::Night) && self.crop.age.is_none();
        is_night.then(|| LIGHT[0] + LIGHT[1] * self.twine.count() as f32)
    }

    pub fn pace(&self) -> f32 {
        if self.crop.age.is_some() { bumper::SLOW_PACE } else { self.year.pace() }
    }

    /// Units a second to the right.
    pub fn wind(&self) -> f32 {
        if self.crop.age.is_some() { 0.0 } else { self.year.wind() }
    }

    fn add(&mut self, things: Vec<Thing>) {
        for thing in things {
            self.things_so_far += 1;
            self.things.push(Thing { id: self.things_so_far, ..thing });
        }
    }

    fn apples_in_air(&self) -> usize {
        self.things.iter().filter(|thing| thing.kind.is_apple()).count()
    }

    fn tick_year(&mut self, events: &mut Vec<Event>) {
        let (spell, gust) = (self.year.spell(), self.year.gust());
        let things = self.year.tick(TICK * self.pace(), self.apples_in_air(), self.finger);
        let is_visitor = |kind: &Kind| matches!(kind, Kind::Wasp | Kind::Crow | Kind::Icicle);
        events.extend(things.iter().map(|thing| thing.kind).filter(is_visitor).map(Event::Came));
        self.add(things);
        events.extend((self.year.spell() != spell).then_some(Event::SpellBegan));
        events.extend((gust.is_none() && self.year.gust().is_some()).then_some(Event::GustComing));
        self.twine.bonus_years = self.year.number() - 1;
        self.stall.tick(events);
        if self.crop.begin_if_due() {
            // What is still in the tree stays there, and nothing that is falling can now do harm.
            self.things.retain(Thing::is_in_play);
            events.extend(self.things.extract_if(.., |thing| !thing.kind.is_apple()).map(Event::Vanished));
            self.things.iter_mut().for_each(|apple| apple.is_spare = true);
            events.push(Event::TreeTickled);
        }
    }

    fn tick_bumper_crop(&mut self, age: u32, events: &mut Vec<Event>) {
        if age == bumper::WIND_UP {
            let crop = self.year.bumper_crop().into_iter();
            self.add(crop.map(|apple| Thing { is_spare: true, ..apple }).collect());
            events.push(Event::TreeSneezed);
        }
        let is_done = age > bumper::WIND_UP && self.apples_in_air() == 0;
        self.crop.age = (!is_done && age < bumper::WIND_UP + bumper::SLOW_MOTION).then_some(age + 1);
    }

    fn move_things(&mut self, events: &mut Vec<Event>) {
        let (seconds, wind) = (TICK * self.pace(), self.wind());
        for thing in &mut self.things {
            if pests::is_pest(thing) {
                pests::fly(thing, &mut self.twine, events);
                continue;
            }
            let distance = thing.at.distance(self.finger);
            let is_pulled =
                self.magnet > 0 && self.is_down && thing.kind.is_apple() && distance < MAGNET_REACH;
            if is_pulled && thing.is_in_play() {
                thing.course += (self.finger - thing.at).resized(MAGNET_PULL);
            }
            thing.fall(seconds, wind);
            // A magnet would hold cracked ice under the finger for ever.
            thing.is_touched &= self.is_down && distance <= thing.kind.reach() && !is_pulled;
            match thing.coat {
                Coat::Blossom if thing.at.y > RIPENING_LINE && thing.kind.is_apple() => {
                    (thing.kind, thing.coat) = (Kind::Apple(Variety::Red), Coat::Ripe);
                    events.push(Event::Ripened(*thing));
                }
                Coat::Bubble if thing.at.y < 2.0 * LEAVES => {
                    (thing.coat, thing.velocity.y) = (Coat::Bare, 1.6 * FALL);
                    events.push(Event::Popped(*thing));
                }
                _ => {}
            }
        }
    }

    fn land_things(&mut self, events: &mut Vec<Event>) {
        for thing in self.things.iter_mut().filter(|thing| thing.has_landed() && !thing.has_bounced) {
            let toadstool = TOADSTOOLS.into_iter().find(|x| (x - thing.at.x).abs() < TOADSTOOL_REACH);
            if let Some(x) = toadstool.filter(|_| self.year.has(Twist::Toadstools) && !pests::is_pest(thing))
            {
                thing.throw(BOUNCE, (thing.at.x - x) * 0.8);
                (thing.has_bounced, thing.before) = (true, thing.at);
                events.push(Event::Bounced(*thing));
            }
        }
        for thing in self.things.extract_if(.., |thing| thing.has_landed() && !pests::is_pest(thing)) {
            let counts = thing.kind.is_apple() && !thing.is_spare;
            self.fallen = (self.fallen + u32::from(counts)).min(ROOM);
            events.push(if counts { Event::Fell(thing) } else { Event::Vanished(thing) });
        }
        let has_gone_up =
            |thing: &Thing| thing.at.y < -100.0 && (thing.is_leaving || thing.kind == Kind::Spider);
        self.things.retain(|thing| !has_gone_up(thing));
    }
}

impl Rules for Harvest {
    const REVISION: u16 = 1;
    type Content = Content;
    type Options = ();
    type Command = Command;
    type Event = Event;
    type Summary = ();

    fn new(content: &'static Content, _options: &(), seed: u32) -> Self {
        Self {
            ticks: 0,
            score: 0,
            fallen: 0,
            longest: 0,
            things: Vec::new(),
            finger: point(WIDTH / 2.0, HEIGHT / 2.0),
            is_down: false,
            pressed_at: 0,
            pressed_on: Point::ZERO,
            twine: Twine::default(),
            numb: 0,
            magnet: 0,
            has_shield: false,
            year: Year::new(content, seed),
            stall: Stall::new(seed),
            crop: Bumper::new(),
            lost_at: None,
            things_so_far: 0,
        }
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match command {
            _ if self.lost_at.is_some() => return Err(Refusal),
            Command::Finger(spot) if self.is_down && spot.point() == self.finger => return Err(Refusal),
            Command::Finger(spot) => {
                if !std::mem::replace(&mut self.is_down, true) {
                    (self.finger, self.twine.head) = (spot.point(), spot.point());
                    (self.pressed_at, self.pressed_on) = (self.ticks, spot.point());
                }
                let from = std::mem::replace(&mut self.finger, spot.point());
                self.sweep(from, self.finger, events);
            }
            Command::LetGo if self.is_down => {
                self.is_down = false;
                self.things.iter_mut().for_each(|thing| thing.is_touched = false);
                self.bank(events);
            }
            Command::LetGo => return Err(Refusal),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        if self.lost_at.is_some() {
            return self.things.iter_mut().for_each(|thing| thing.before = thing.at);
        }
        self.numb = self.numb.saturating_sub(1);
        self.magnet = self.magnet.saturating_sub(1);
        match self.crop.age {
            Some(age) => self.tick_bumper_crop(age, events),
            None => self.tick_year(events),
        }
        self.move_things(events);
        self.twine.trail(self.finger, 2.0 * TICK * self.wind());
        if self.is_down {
            self.sweep(self.finger, self.finger, events);
        }
        self.check_string(events);
        self.land_things(events);
        if self.fallen == ROOM {
            // The string in hand is scored, but comes too late to clear the ground.
            self.fallen = 0;
            self.bank(events);
            (self.fallen, self.is_down, self.lost_at) = (ROOM, false, Some(self.ticks));
            events.push(Event::Lost);
        }
    }

    fn status(&self) -> Status {
        match self.lost_at {
            Some(tick) if self.ticks >= tick + LAST_LOOK => Status::Over(Outcome::solo(self.score)),
            _ => Status::Running,
        }
    }

    fn note_deeds(&self, events: &[Event], deeds: &mut Deeds) {
        deeds::note(self, events, deeds);
    }

    fn summary(&self) {}

    fn fingerprint(&self) -> [u32; 4] {
        let places =
            self.things.iter().map(|thing| thing.at).chain(self.twine.beads.iter().map(|bead| bead.at));
        let sum = places.fold(Point::ZERO, |sum, at| sum + at);
        [self.score, self.fallen, sum.x.to_bits(), sum.y.to_bits()]
    }
}
