//! An alien who sees the street late, aims a little off, and is slow to tear itself away for the siren.
#![deny(clippy::disallowed_methods)]

use super::rules::patrol::Car;
use super::rules::saucer::{Saucer, Steer};
use super::rules::thing::{Doing, Thing};
use super::rules::{Command, Phase, Raid, STREET, WIDTH};
use crate::sim::{Bot, Limited, Purpose, Reaction, Rules, Skill, Status, Stream};

/// The standard deviation of a novice's aim, in units.
const NOVICE_ERROR: f32 = 22.0;
/// And of the ticks, beyond its reaction, for which it carries on after the siren.
const NOVICE_DAWDLING: f32 = 75.0;
/// The share of wrong catches that a novice fails to let go of.
const NOVICE_OVERSIGHT: f32 = 0.4;
const READING_TICKS: u32 = 150;
/// It gives up a ray that has found nothing after this long.
const PATIENCE_TICKS: u32 = 30;

/// What the screen showed at one moment.
struct Sight {
    things: Vec<Thing>,
    cargo: Option<Thing>,
    car: Car,
}

pub struct Alien {
    pub hides: bool,
    skill: Skill,
    reaction: Reaction<Sight>,
    nerves: Stream,
    /// These are drawn afresh for each catch.
    misjudgement: f32,
    is_careless: bool,
    /// Ticks until it hides, once it has heard the siren.
    dawdling: Option<u32>,
    /// Ticks for which the ray has been on with nothing seen in it, or the page has been waiting.
    waited: u32,
}

impl Alien {
    /// Where it thinks that the best person to go for will be as the ray gets there.
    fn aim(&self, seen: &Sight, raid: &Raid) -> Option<f32> {
        let ahead = |thing: &Thing| {
            let ticks = self.reaction.ticks() as f32 + thing.y / 40.0;
            (thing.x + (thing.x - thing.x_before) * ticks).limited(thing.lane.from, thing.lane.to)
        };
        let cost = |person: &Thing| {
            let is_in_the_way = |other: &&Thing| {
                !other.kind.is_person() && other.y <= person.y && (ahead(other) - ahead(person)).abs() < 40.0
            };
            (ahead(person) - raid.saucer.x).abs()
                + 0.5 * person.y
                + 160.0 * seen.things.iter().filter(is_in_the_way).count() as f32
        };
        let is_open = |person: &&Thing| person.y < STREET || !raid.level().is_covered(ahead(person));
        let people =
            seen.things.iter().filter(|thing| thing.kind.is_person() && thing.doing != Doing::Rising);
        people
            .filter(is_open)
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .map(|person| ahead(person) + self.misjudgement)
    }

    fn wants_to_hide(&mut self, car: Car) -> bool {
        self.dawdling = match (car, self.dawdling) {
            (Car::Away(_), _) => None,
            (_, None) => Some((NOVICE_DAWDLING * self.skill.aim_error * self.nerves.wobble().abs()) as u32),
            (_, Some(left)) => Some(left.saturating_sub(1)),
        };
        self.hides && self.dawdling == Some(0)
    }

    fn hunt(&mut self, seen: &Sight, raid: &Raid) -> Option<Command> {
        let Saucer { ray, steer, x, hidden, .. } = raid.saucer;
        let aim = self.aim(seen, raid);
        // With nobody in sight it cruises from end to end.
        let onwards =
            if steer == Steer::Left && x > 120.0 || x > WIDTH - 120.0 { Steer::Left } else { Steer::Right };
        let wanted = aim.map_or(onwards, |aim| raid.saucer.steer_to(aim));
        self.waited = if ray.is_some() && seen.cargo.is_none() { self.waited + 1 } else { 0 };
        // It can see a catch nearing the hatch, and lets go as that goes in.
        let has_landed = seen.cargo.is_some() && raid.cargo().is_none();
        let is_wrong = seen.cargo.is_some_and(|cargo| !cargo.kind.is_person()) && !self.is_careless;
        if ray.is_some() && (has_landed || is_wrong || self.waited > PATIENCE_TICKS + self.reaction.ticks()) {
            self.misjudgement = NOVICE_ERROR * self.skill.aim_error * self.nerves.wobble();
            self.is_careless = self.nerves.between(0.0, 1.0) < NOVICE_OVERSIGHT * self.skill.aim_error;
            return Some(Command::Ray(false));
        }
        if ray.is_none() && !hidden && seen.cargo.is_none() && aim.is_some_and(|aim| (aim - x).abs() < 14.0) {
            return Some(Command::Ray(true));
        }
        (wanted != steer).then_some(Command::Steer(wanted))
    }
}

impl Bot<Raid> for Alien {
    fn new(skill: Skill, seed: u32) -> Self {
        let reaction = Reaction::new(skill);
        let mut nerves = Stream::new(seed, Purpose::Bot);
        let misjudgement = NOVICE_ERROR * skill.aim_error * nerves.wobble();
        Self {
            hides: true,
            skill,
            reaction,
            nerves,
            misjudgement,
            is_careless: false,
            dawdling: None,
            waited: 0,
        }
    }

    fn act(&mut self, raid: &Raid) -> Option<Command> {
        let things =
            raid.crowd.things.iter().filter(|thing| raid.visibility(thing.x) > 0.4).copied().collect();
        let seen =
            self.reaction.notice(Sight { things, cargo: raid.cargo().copied(), car: raid.patrol.car })?;
        if raid.status() == Status::Waiting {
            self.waited = (self.waited + 1) % READING_TICKS;
            return (self.waited == 0).then_some(Command::Continue);
        }
        if raid.phase != Phase::Playing {
            return None;
        }
        if self.wants_to_hide(seen.car) != raid.saucer.hidden {
            Some(Command::Hide)
        } else {
            self.hunt(&seen, raid)
        }
    }
}
