//! Lays out the itinerary's stretches from their maps, a little ahead of the ship.

use std::f32::consts::TAU;

use super::beat::leg_at;
use super::content::{Content, LANES};
use super::itinerary::{Itinerary, Pick};
use super::thing::{Danger, Hazard, MIDDLE, Pickup, Prize};
use super::tunnel::{COLUMN, Column, Island, IslandKind, Surface, Tunnel};
use crate::games::wormhole::rules::debris::{Debris, Square};
use crate::games::wormhole::rules::tunnel::Side;
use crate::sim::{Point, Purpose, Stream, point};

/// From a wave to the lane beside it.
const SHORE: f32 = 42.0;
/// The least and the most of a half side.
const SMALL_DEBRIS: [f32; 2] = [28.0, 34.0];
const LARGE_DEBRIS: [f32; 2] = [48.0, 54.0];
const DRIFT: f32 = 150.0;

#[derive(Clone, Debug)]
pub struct Course {
    pub itinerary: Itinerary,
    pub tunnel: Tunnel,
    pub pickups: Vec<Pickup>,
    pub hazards: Vec<Hazard>,
    /// What is left of the leg that is being laid, last first.
    pub to_lay: Vec<Pick>,
    chance: Stream,
}

impl Course {
    pub fn new(content: &'static Content, seed: u32) -> Self {
        Self {
            itinerary: Itinerary::new(content, seed),
            tunnel: Tunnel { first: 0, columns: Vec::new(), islands: Vec::new() },
            pickups: Vec::new(),
            hazards: Vec::new(),
            to_lay: Vec::new(),
            chance: Stream::new(seed, Purpose::Outcomes),
        }
    }

    /// Makes sure that all between these two places is laid out, and forgets what lies behind.
    pub fn cover(&mut self, behind: f32, ahead: f32) {
        while self.tunnel.end() < ahead {
            match self.to_lay.pop() {
                Some(pick) => self.lay(pick),
                None => self.to_lay.extend(self.itinerary.stretches(leg_at(self.tunnel.end())).iter().rev()),
            }
        }
        self.tunnel.forget_before(behind);
        self.pickups.retain(|pickup| pickup.at.x > behind);
        self.hazards.retain(|hazard| hazard.at.x > behind);
    }

    /// The waves come first, since the lanes lie between them.
    fn lay(&mut self, pick: Pick) {
        let start = self.tunnel.end();
        let columns =
            || (0..pick.stretch.columns()).map(|column| pick.stretch.column(column, pick.is_flipped));
        for marks in columns() {
            self.lay_waves(marks, pick.is_flipped);
        }
        for (column, marks) in columns().enumerate() {
            for (lane, mark) in marks[1..=LANES].iter().enumerate().filter(|(_, mark)| **mark != b'.') {
                self.lay_thing(*mark, self.place(start + COLUMN * column as f32, lane), pick.gift);
            }
        }
    }

    fn lay_waves(&mut self, marks: [u8; LANES + 2], is_flipped: bool) {
        let x = self.tunnel.end();
        let surface = |mark| match mark {
            b'/' => Surface::Ramp,
            b' ' => Surface::Gap,
            digit => Surface::Wave(digit - b'0'),
        };
        let mut column =
            Column { surfaces: [marks[0], marks[LANES + 1]].map(surface), current: None, has_echo: false };
        for (row, mark) in marks.into_iter().enumerate() {
            let side = if row > LANES / 2 { Side::Floor } else { Side::Ceiling };
            match mark {
                b'^' => column.current = Some(if is_flipped { Side::Floor } else { Side::Ceiling }),
                b'v' => column.current = Some(if is_flipped { Side::Ceiling } else { Side::Floor }),
                b'e' => column.has_echo = true,
                b'=' => self.lengthen_island(IslandKind::Fork, side, x),
                b'~' => self.lengthen_island(IslandKind::Curl, side, x),
                _ => {}
            }
        }
        self.tunnel.columns.push(column);
    }

    fn lengthen_island(&mut self, kind: IslandKind, side: Side, x: f32) {
        match self.tunnel.islands.last_mut() {
            Some(island) if island.to == x => island.to += COLUMN,
            _ => self.tunnel.islands.push(Island { kind, from: x, to: x + COLUMN, side }),
        }
    }

    fn place(&self, x: f32, lane: usize) -> Point {
        let [top, foot] = Side::BOTH.map(|side| self.tunnel.wave(side, x) - side.sign() * SHORE);
        point(x, top + (foot - top) * lane as f32 / (LANES - 1) as f32)
    }

    fn lay_thing(&mut self, mark: u8, at: Point, gift: Prize) {
        let danger = match mark {
            b'o' => return self.pickups.push(Pickup { at, prize: Prize::Orb }),
            b'*' => return self.pickups.push(Pickup { at, prize: Prize::Star }),
            b'G' => return self.pickups.push(Pickup { at, prize: gift }),
            b'#' => self.debris(at, SMALL_DEBRIS, 0.0),
            b'?' if self.chance.below(2) == 0 => self.debris(at, SMALL_DEBRIS, 0.0),
            b'@' => self.debris(at, LARGE_DEBRIS, 0.0),
            b'%' => self.debris(at, SMALL_DEBRIS, DRIFT * (MIDDLE - at.y).signum()),
            b'|' => Danger::Gate { hops: false },
            b'!' => Danger::Gate { hops: true },
            b'O' => Danger::Hole,
            _ => return,
        };
        self.hazards.push(Hazard::new(at, danger));
    }

    fn debris(&mut self, Point { x, y }: Point, [least, most]: [f32; 2], swing: f32) -> Danger {
        let met =
            Square { x, y, half: self.chance.between(least, most), radians: self.chance.between(0.0, TAU) };
        let spin = self.chance.between(0.002, 0.005) * self.chance.pick(&[-1.0, 1.0]);
        Danger::Debris(Debris { met, spin, swing, nearest: f32::MAX })
    }
}
