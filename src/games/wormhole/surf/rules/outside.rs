//! The peak: a few seconds outside the wormhole, where nothing hurts and thrust is free.

use std::f32::consts::TAU;

use super::beat::BEAT;
use super::ship::Ship;
use super::thing::{MIDDLE, Pickup, Prize};
use super::tunnel::{COLUMN, Tunnel};
use crate::games::wormhole::rules::tunnel::{Side, smooth};
use crate::sim::{Limited, TICK, point};

const LENGTH: f32 = 13.0 * BEAT;
/// The way out and the way back are each this long.
const PASSAGE: f32 = 1.5 * BEAT;
/// From the middle of the tunnel: its outer skin, on which the ship bounces, and the furthest that the ship can go.
pub const SKIN: f32 = 300.0;
const NEAREST: f32 = SKIN + 24.0;
const FURTHEST: f32 = 660.0;
/// Units a second, each second.
const GRAVITY: f32 = 420.0;
const BOUNCE: f32 = 380.0;

#[derive(Clone, Copy, Debug)]
pub struct Outside {
    pub side: Side,
    /// Where the ship broke out.
    pub from: f32,
    from_y: f32,
    /// How far from the middle of the tunnel the player has steered.
    height: f32,
}

impl Outside {
    pub fn new(side: Side, ship: &Ship) -> Self {
        Self { side, from: ship.x(), from_y: ship.y, height: (NEAREST + FURTHEST) / 2.0 }
    }

    pub fn end(&self) -> f32 {
        self.from + LENGTH
    }

    /// How far out a ship at `x` has got, from 0 in the tunnel to 1.
    pub fn share(&self, x: f32) -> f32 {
        smooth(((x - self.from).min(self.end() - x) / PASSAGE).limited(0.0, 1.0))
    }

    /// A winding trail.
    pub fn stars(&self) -> impl Iterator<Item = Pickup> + use<> {
        let Self { side, from, height, .. } = *self;
        (4..23).map(move |column| {
            let along = COLUMN * column as f32;
            let out = height + 105.0 * libm::sinf((along - PASSAGE) / (7.0 * BEAT) * TAU);
            Pickup { at: point(from + along, MIDDLE + side.sign() * out), prize: Prize::Star }
        })
    }

    /// One tick. The ship comes back where the tunnel is widest.
    pub fn steer(&mut self, ship: &mut Ship, tunnel: &Tunnel) {
        let model = ship.loadout.model();
        let outward = self.side.sign();
        ship.velocity +=
            (model.thrust * ship.thrust.sign() - GRAVITY * outward - model.drag * ship.velocity) * TICK;
        self.height = (self.height + outward * ship.velocity * TICK).limited(NEAREST, FURTHEST);
        if self.height == NEAREST {
            ship.velocity = BOUNCE * outward;
        }
        let inside = if ship.x() < self.from + PASSAGE {
            self.from_y
        } else {
            tunnel.island(self.end()).map_or(MIDDLE, |island| MIDDLE - 110.0 * island.side.sign())
        };
        ship.y = inside + (MIDDLE + outward * self.height - inside) * self.share(ship.x());
        ship.twin = ship.y + 60.0 * outward;
    }
}
