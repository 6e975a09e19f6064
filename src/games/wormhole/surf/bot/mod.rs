//! A surfer who sees the course a moment late, picks a line through it, and flies a little to one side of that.
#![deny(clippy::disallowed_methods)]

mod line;
mod taste;

use super::rules::Surf;
use super::rules::outside::SKIN;
use super::rules::ride::{Handling, Ride};
use super::rules::ship::Ship;
use super::rules::thing::{MIDDLE, Prize};
use crate::games::wormhole::bot::Reflexes;
use crate::games::wormhole::rules::Thrust;
use crate::games::wormhole::rules::tunnel::Side;
use crate::sim::{Bot, Point, Skill, TICK};
use taste::Taste;

pub struct Surfer {
    /// With one of these it does not judge, but keeps this far from the nearer wave whenever nothing is in the way.
    pub habit: Option<f32>,
    reflexes: Reflexes<Surf>,
}

impl Surfer {
    /// Where it believes the ship to be by now.
    fn reckon(&self, seen: &Surf) -> Ship {
        let mut ship = seen.ship;
        let mut outside = seen.outside;
        for thrust in &self.reflexes.pressed {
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
            return Thrust::covering(gap + self.reflexes.misjudgement);
        }
        let taste = match self.habit {
            Some(gap) => Taste::habit(gap, seen, self.reflexes.error),
            None => Taste::judging(seen, self.reflexes.error),
        };
        let aim = line::aim(seen, &ship, &taste) + self.reflexes.misjudgement;
        if ship.ride == Some(Ride::Board) {
            return flip(&ship, aim - self.reflexes.misjudgement);
        }
        let Handling { thrust, drag, .. } = ship.handling();
        let pull = ship.pull(&seen.course);
        let miss = |choice: &Thrust| {
            let velocity = ship.velocity + (pull + thrust * choice.sign()) * self.reflexes.pace as f32 * TICK;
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
        Self { habit: None, reflexes: Reflexes::new(skill, seed) }
    }

    fn act(&mut self, surf: &Surf) -> Option<Thrust> {
        let decision = self.reflexes.watch(surf).map(|seen| self.decide(&seen));
        self.reflexes.press(decision, surf.ship.thrust)
    }
}
