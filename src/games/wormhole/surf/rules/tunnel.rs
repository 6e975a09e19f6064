//! The shape of the course: its two waves, and the islands that divide it.

use super::beat::BEAT;
use super::thing::MIDDLE;
use crate::games::wormhole::rules::tunnel::{Side, smooth};
use crate::sim::Limited;

/// The length of one column of a map.
pub const COLUMN: f32 = BEAT / 2.0;
/// From the middle to a wave where it is lowest.
pub const HALF_WIDTH: f32 = 222.0;
/// A map gives a wave's height in steps of this.
const STEP: f32 = 10.0;
const RAMP_STEPS: f32 = 8.0;
/// A fork is announced this far ahead of its point.
pub const SIGN_NOTICE: f32 = 6.0 * BEAT;

/// One wave, at one column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// This many steps high.
    Wave(u8),
    /// The lip of a ramp.
    Ramp,
    Gap,
}

impl Surface {
    fn steps(self) -> f32 {
        match self {
            Self::Wave(steps) => steps.into(),
            Self::Ramp => RAMP_STEPS,
            Self::Gap => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    /// For each [`Side`].
    pub surfaces: [Surface; 2],
    /// The wave towards which a current flows.
    pub current: Option<Side>,
    /// Whether the ship meets its echo here.
    pub has_echo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IslandKind {
    Fork,
    /// The lip of a breaker, which closes in on its wave.
    Curl,
}

/// Both its edges are waves, which pull, can be surfed, and hurt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Island {
    pub kind: IslandKind,
    pub from: f32,
    pub to: f32,
    /// Where the narrow way is.
    pub side: Side,
}

impl Island {
    pub fn covers(&self, x: f32) -> bool {
        (self.from..self.to).contains(&x)
    }

    /// Whether this is the beat at which a fork's sign is first pointed out.
    pub fn is_signed_at(&self, x: f32) -> bool {
        self.kind == IslandKind::Fork && (0.0..BEAT).contains(&(self.from - SIGN_NOTICE - x))
    }

    /// The height of its centre line.
    pub fn spine(&self, x: f32) -> f32 {
        let share = ((x - self.from) / (self.to - self.from)).limited(0.0, 1.0);
        let offset = match self.kind {
            IslandKind::Fork => 38.0,
            IslandKind::Curl => 52.0 + 36.0 * share * share,
        };
        MIDDLE + self.side.sign() * offset
    }

    /// The height of its edge that faces a side. It comes to a point at each end.
    pub fn edge(&self, facing: Side, x: f32) -> f32 {
        let taper = smooth(((x - self.from).min(self.to - x) / (1.5 * BEAT)).limited(0.0, 1.0));
        let half = match self.kind {
            IslandKind::Fork => 34.0 + 6.0 * libm::cosf(std::f32::consts::PI * x / BEAT),
            IslandKind::Curl => 14.0,
        };
        self.spine(x) + facing.sign() * half * taper
    }

    /// Which way round it a ship at this place is going.
    pub fn way(&self, x: f32, y: f32) -> Side {
        Side::towards(y - self.spine(x))
    }
}

#[derive(Clone, Debug)]
pub struct Tunnel {
    /// The number of the first column that is kept.
    pub first: usize,
    pub columns: Vec<Column>,
    pub islands: Vec<Island>,
}

impl Tunnel {
    /// Where the next column will go.
    pub fn end(&self) -> f32 {
        (self.first + self.columns.len()) as f32 * COLUMN
    }

    pub fn forget_before(&mut self, x: f32) {
        let passed = ((x / COLUMN) as usize).saturating_sub(self.first);
        self.columns.drain(..passed);
        self.first += passed;
        self.islands.retain(|island| island.to > x);
    }

    /// The one nearest to `x`.
    pub fn column(&self, x: f32) -> &Column {
        &self.columns[((x / COLUMN + 0.5) as usize).saturating_sub(self.first).min(self.columns.len() - 1)]
    }

    pub fn surface(&self, side: Side, x: f32) -> Surface {
        self.column(x).surfaces[side as usize]
    }

    /// Whether the column nearest to `x` is higher than those on both sides of it.
    pub fn is_crest(&self, side: Side, x: f32) -> bool {
        let [before, here, after] = [x - COLUMN, x, x + COLUMN].map(|x| self.surface(side, x).steps());
        here > before && here > after
    }

    /// The height of an outer wave, which is a Catmull-Rom spline through its columns. Over a gap it is where the wave
    /// would be.
    pub fn wave(&self, side: Side, x: f32) -> f32 {
        let start = libm::floorf(x / COLUMN);
        let share = x / COLUMN - start;
        let [a, b, c, d] = [-1.0, 0.0, 1.0, 2.0].map(|on| self.surface(side, (start + on) * COLUMN).steps());
        let cubic = (3.0 * (b - c) + d - a) * share + 2.0 * a - 5.0 * b + 4.0 * c - d;
        let steps = b + 0.5 * share * (c - a + share * cubic);
        MIDDLE + side.sign() * (HALF_WIDTH - STEP * steps)
    }

    pub fn island(&self, x: f32) -> Option<&Island> {
        self.islands.iter().find(|island| island.covers(x))
    }

    /// The island that lies between this place and the outer wave on one side of it.
    pub fn island_towards(&self, side: Side, x: f32, y: f32) -> Option<&Island> {
        self.island(x).filter(|island| island.way(x, y) != side)
    }

    /// The height of the first wave that is met on going from a place towards one side.
    pub fn wall(&self, side: Side, x: f32, y: f32) -> f32 {
        match self.island_towards(side, x, y) {
            Some(island) => island.edge(side.opposite(), x),
            None => self.wave(side, x),
        }
    }

    /// Whether there is no wave at all that way.
    pub fn is_open(&self, side: Side, x: f32, y: f32) -> bool {
        self.surface(side, x) == Surface::Gap && self.island_towards(side, x, y).is_none()
    }
}
