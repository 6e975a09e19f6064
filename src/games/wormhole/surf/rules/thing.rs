//! What lies on the course: things to pick up, and things to keep clear of.

use super::beat::BEAT;
use super::ride::Ride;
use crate::games::wormhole::rules::debris::{Debris, Hull, length};
use crate::games::wormhole::rules::tunnel::smooth;
use crate::games::wormhole::rules::{HEIGHT, Power};
use crate::sim::{Limited, Point, point};

pub const MIDDLE: f32 = HEIGHT / 2.0;
const GATE_HALF_WIDTH: f32 = 5.0;
/// A black hole's pull at its centre, and how far that reaches.
const HOLE_PULL: f32 = 2100.0;
pub const HOLE_RANGE: f32 = 230.0;

/// From the middle of a gate's opening to either post. It opens wider for a ride, which is harder to place.
pub fn gate_opening(ride: Option<Ride>) -> f32 {
    if ride.is_some() { 104.0 } else { 68.0 }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Orb,
    Star,
    Power(Power),
    Ride(Ride),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub at: Point,
    pub prize: Prize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Danger {
    Debris(Debris),
    /// A beam across the tunnel, with an opening. One that hops changes sides on every beat.
    Gate {
        hops: bool,
    },
    Hole,
    /// The ship itself, as it flew four beats before.
    Echo,
    Mine,
    /// A creature's attack, which fills a box of this half length and half height.
    Blast(Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hazard {
    /// Where it, or a gate's opening, is as the ship draws level.
    pub at: Point,
    pub danger: Danger,
    /// The least gap so far between it and the ship.
    pub nearest: f32,
    /// Whether it has given the one trick that it can.
    pub is_spent: bool,
}

impl Hazard {
    pub fn new(at: Point, danger: Danger) -> Self {
        Self { at, danger, nearest: f32::MAX, is_spent: false }
    }

    /// No part of it is further than this from `at`, along the course.
    pub fn half_length(&self) -> f32 {
        match self.danger {
            Danger::Debris(debris) => 1.42 * debris.met.half,
            Danger::Gate { .. } => GATE_HALF_WIDTH,
            Danger::Hole => 30.0,
            Danger::Echo => 17.0,
            Danger::Mine => 22.0,
            Danger::Blast(half) => half.x,
        }
    }

    /// Whether the whale or Overdrive can do away with it.
    pub fn is_loose(&self) -> bool {
        matches!(self.danger, Danger::Debris(_) | Danger::Echo | Danger::Mine)
    }

    /// The height of a gate's opening, when the ship is at `x`. It stands still for the half beat around each beat.
    pub fn opening(&self, x: f32) -> f32 {
        if self.danger != (Danger::Gate { hops: true }) {
            return self.at.y;
        }
        let beats = (x - self.at.x).abs() / BEAT % 2.0;
        let away = smooth((2.0 * beats.min(2.0 - beats) - 0.5).limited(0.0, 1.0));
        self.at.y + 2.0 * (MIDDLE - self.at.y) * away
    }

    /// The gap between it and a hull, which is negative if they overlap. A gate has a second opening for the twins.
    pub fn clearance(&self, hull: &Hull, ride: Option<Ride>) -> f32 {
        let along = ((hull.x - self.at.x).abs() - hull.reach - self.half_length()).max(0.0);
        match self.danger {
            Danger::Debris(debris) => debris.at(hull.x).clearance(hull),
            Danger::Gate { .. } => {
                let opening = self.opening(hull.x);
                let second = if ride == Some(Ride::Twins) { 2.0 * MIDDLE - opening } else { opening };
                let off_centre = (hull.y - opening).abs().min((hull.y - second).abs());
                length(along, (gate_opening(ride) - off_centre).max(0.0)) - hull.radius
            }
            Danger::Hole | Danger::Echo | Danger::Mine => {
                hull.distance_to(self.at.x, self.at.y) - self.half_length()
            }
            Danger::Blast(half) => {
                length(along, ((hull.y - self.at.y).abs() - half.y).max(0.0)) - hull.radius
            }
        }
    }

    /// Downwards, in units a second, each second.
    pub fn pull_on(&self, x: f32, y: f32) -> f32 {
        if self.danger != Danger::Hole {
            return 0.0;
        }
        let way = self.at - point(x, y);
        way.resized(HOLE_PULL * (1.0 - way.length() / HOLE_RANGE).max(0.0)).y
    }
}
