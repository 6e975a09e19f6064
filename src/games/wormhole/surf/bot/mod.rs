//! A surfer who sees the course a moment late, picks a line through it, and flies a little to one side of that.
#![deny(clippy::disallowed_methods)]

mod line;
mod taste;

use std::collections::VecDeque;

use super::rules::Surf;
use super::rules::outside::SKIN;
use super::rules::ride::{Handling, Ride};
use super::rules::ship::Ship;
use super::rules::thing::{MIDDLE, Prize};
use crate::games::wormhole::rules::Thrust;
use crate::games::wormhole::rules::tunnel::Side;
use crate::sim::{Bot, Point, Purpose, Reaction, Skill, Stream, TICK};
use taste::Taste;

/// The standard deviation of a novice's aim, in units. It is the same as in Classic.
const NOVICE_ERROR: f32 = 30.0;
/// Ticks between one misjudgement and the next.
const GLANCE_TICKS: u32 = 40;

pub struct Surfer {
    /// With one of these it does not judge, but keeps this far from the nearer wave whenever nothing is in the way.
    pub habit: Option<f32>,
    reaction: Reaction<Surf>,
    /// What it has pressed since the moment that it is seeing.
    pressed: VecDeque<Thrust>,
    /// Ticks between decisions.
    pace: u32,
    error: f32,
    misjudgement: f32,
    nerves: Stream,
    ticks: u32,
}

impl Surfer {
    /// Where it believes the ship to be by now.
    fn reckon(&self, seen: &Surf) -> Ship {
        let mut ship = seen.ship;
        let mut outside = seen.outside;
        for thrust in &self.pressed {
            ship.thrust = *thrust;
            ship.advance();
            match &mut outside {
                Some(outside) => outside.steer(&mut ship, &seen.course.tunnel),
                None => _ = ship.steer(&seen.course),
            }
            outside.take_if(|outside| ship.x() >= outside.end());
        }
        ship
    }

    fn decide(&self, seen: &Surf) -> Thrust {
        let ship = self.reckon(seen);
        if seen.outside.is_some_and(|outside| ship.x() < outside.end()) {
            let is_next = |at: Point| at.x > ship.x() + 50.0 && (at.y - MIDDLE).abs() > SKIN;
            let star = seen.course.pickups.iter().find(|star| star.prize == Prize::Star && is_next(star.at));
            let gap = star.map_or(0.0, |star| star.at.y - ship.y - ship.velocity / ship.handling().drag);
            return Thrust::covering(gap + self.misjudgement);
        }
        let taste = match self.habit {
            Some(gap) => Taste::habit(gap, seen, self.error),
            None => Taste::judging(seen, self.error),
        };
        let aim = line::aim(seen, &ship, &taste) + self.misjudgement;
        if ship.ride == Some(Ride::Board) {
            return flip(&ship, aim - self.misjudgement);
        }
        let Handling { thrust, drag, .. } = ship.handling();
        let pull = ship.pull(&seen.course);
        let miss = |choice: &Thrust| {
            let velocity = ship.velocity + (pull + thrust * choice.sign()) * self.pace as f32 * TICK;
            // Coasting saves energy, so it wins unless thrust is clearly better.
            (ship.y + velocity / drag - aim).abs() + if *choice == Thrust::Off { 0.0 } else { 3.0 }
        };
        Thrust::ALL.into_iter().min_by(|one, other| miss(one).total_cmp(&miss(other))).unwrap_or(Thrust::Off)
    }
}

/// The board stays on its wave unless the line leads well away from it.
fn flip(ship: &Ship, aim: f32) -> Thrust {
    let way = Side::towards(aim - ship.y);
    if way != ship.clings_to && (aim - ship.y).abs() > 30.0 {
        Thrust::covering(aim - ship.y)
    } else {
        Thrust::Off
    }
}

impl Bot<Surf> for Surfer {
    fn new(skill: Skill, seed: u32) -> Self {
        Self {
            habit: None,
            reaction: Reaction::new(skill),
            pressed: VecDeque::new(),
            pace: 2 + skill.reaction_ticks() / 5,
            error: NOVICE_ERROR * skill.aim_error,
            misjudgement: 0.0,
            nerves: Stream::new(seed, Purpose::Bot),
            ticks: 0,
        }
    }

    fn act(&mut self, surf: &Surf) -> Option<Thrust> {
        self.ticks += 1;
        if self.ticks.is_multiple_of(GLANCE_TICKS) {
            self.misjudgement = self.error * self.nerves.wobble();
        }
        let seen = self.reaction.notice(surf.clone()).filter(|_| self.ticks.is_multiple_of(self.pace));
        let thrust = seen.map_or(surf.ship.thrust, |seen| self.decide(&seen));
        self.pressed.push_back(thrust);
        if self.pressed.len() > self.reaction.ticks() as usize {
            self.pressed.pop_front();
        }
        (thrust != surf.ship.thrust).then_some(thrust)
    }
}
