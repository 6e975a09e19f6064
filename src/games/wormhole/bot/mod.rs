//! A pilot who sees the tunnel a moment late, picks a height, and flies a little to one side of it.
#![deny(clippy::disallowed_methods)]

mod reflexes;

pub use reflexes::Reflexes;

use super::rules::{AHEAD, Flight, Power, Thrust, WARNING_TICKS, tunnel};
use crate::sim::{Bot, Skill, TICK};

/// The room that it tries to leave round debris and waves.
const BERTH: f32 = 34.0;

pub struct Pilot {
    /// Without this it only dodges, keeping as near the middle as it can.
    pub wants_orbs: bool,
    reflexes: Reflexes<Flight>,
}

/// Where the pilot believes the ship to be by now.
struct Reckoning {
    x: f32,
    y: f32,
    velocity: f32,
}

impl Pilot {
    fn reckon(&self, seen: &Flight) -> Reckoning {
        let model = seen.loadout.model();
        let pull = seen.pull();
        let mut y = seen.y;
        let mut velocity = seen.velocity;
        for thrust in &self.reflexes.pressed {
            velocity += (pull + model.thrust * thrust.sign() - model.drag * velocity) * TICK;
            y += velocity * TICK;
        }
        Reckoning { x: seen.distance + seen.speed() * TICK * self.reflexes.pressed.len() as f32, y, velocity }
    }

    /// The height that it would like to be at.
    fn aim(&self, seen: &Flight, x: f32) -> f32 {
        let in_view = |other: f32, behind: f32| other > x - behind && other < seen.distance + AHEAD;
        let middle = tunnel::middle(x);
        let room = tunnel::half_width(x) - 40.0 - BERTH;
        let orb =
            seen.course.pickups.iter().find(|orb| self.wants_orbs && in_view(orb.x, -0.12 * seen.speed()));
        let wanted = orb.map_or(middle, |orb| orb.y);
        let is_shielded = seen.powers[Power::Overdrive as usize] > WARNING_TICKS;
        let threats = seen.course.debris.iter().map(|debris| debris.met).filter(|square| {
            !is_shielded && in_view(square.x, 1.5 * square.half) && square.x < x + 0.9 * seen.speed()
        });
        let cost = |y: f32| {
            let danger =
                threats.clone().map(|square| (1.42 * square.half + BERTH - (y - square.y).abs()).max(0.0));
            (y - wanted).abs() + 8.0 * danger.sum::<f32>()
        };
        let heights = (-12..=12).map(|step| middle + room * step as f32 / 12.0);
        heights.min_by(|a, b| cost(*a).total_cmp(&cost(*b))).unwrap_or(middle)
    }

    fn decide(&self, seen: &Flight) -> Thrust {
        let Reckoning { x, y, velocity } = self.reckon(seen);
        let coasting_to = y + velocity / seen.loadout.model().drag;
        Thrust::covering(self.aim(seen, x) + self.reflexes.misjudgement - coasting_to)
    }
}

impl Bot<Flight> for Pilot {
    fn new(skill: Skill, seed: u32) -> Self {
        Self { wants_orbs: true, reflexes: Reflexes::new(skill, seed) }
    }

    fn act(&mut self, flight: &Flight) -> Option<Thrust> {
        let decision = self.reflexes.watch(flight).map(|seen| self.decide(&seen));
        self.reflexes.press(decision, flight.thrust)
    }
}
