//! One night's street: what hides a chain, what snags it, and where the telephones are.

use crate::sim::{Point, Stream, TICK, point};

pub const LENGTH: f32 = 2400.0;
/// The street is laid out in plots of this width.
const PLOT: f32 = 200.0;
/// The middles of the two central plots. The saucer starts over the one, and the landmark stands on the other.
pub const START: f32 = 1100.0;
pub const LANDMARK: f32 = 1300.0;
/// Clouds come round again from this far beyond each end.
const SKY_MARGIN: f32 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CoverKind {
    Poplar,
    Chimney,
    Cloud,
}

#[derive(Clone, Copy, Debug)]
pub struct Cover {
    pub kind: CoverKind,
    pub centre: Point,
    /// Half its width and half its height.
    pub half: Point,
    /// Units a second.
    pub drift: f32,
}

impl Cover {
    fn standing(kind: CoverKind, x: f32) -> Self {
        let half = if kind == CoverKind::Chimney { point(66.0, 300.0) } else { point(100.0, 240.0) };
        Self { kind, centre: point(x, half.y - 600.0), half, drift: 0.0 }
    }

    pub fn cloud(centre: Point, drift: f32) -> Self {
        Self { kind: CoverKind::Cloud, centre, half: point(165.0, 125.0), drift }
    }

    /// Its corners are only a little rounded, which favours whoever hides.
    pub fn hides(&self, at: Point) -> bool {
        let [x, y] = [(at.x - self.centre.x) / self.half.x, (at.y - self.centre.y) / self.half.y];
        x * x * x * x + y * y * y * y < 1.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SnagKind {
    Lamp,
    Shelter,
    Stall,
    Containers,
}

#[derive(Clone, Copy, Debug)]
pub struct Snag {
    pub kind: SnagKind,
    pub x: f32,
}

impl Snag {
    pub fn half_width(&self) -> f32 {
        match self.kind {
            SnagKind::Lamp => 16.0,
            SnagKind::Shelter | SnagKind::Stall => 60.0,
            SnagKind::Containers => 74.0,
        }
    }

    pub fn top(&self) -> f32 {
        match self.kind {
            SnagKind::Lamp => -150.0,
            SnagKind::Shelter | SnagKind::Stall => -94.0,
            SnagKind::Containers => -130.0,
        }
    }

    pub fn has_roof(&self) -> bool {
        self.kind != SnagKind::Lamp
    }

    pub fn spans(&self, x: f32) -> bool {
        (x - self.x).abs() < self.half_width()
    }
}

#[derive(Clone, Debug)]
pub struct Street {
    pub covers: Vec<Cover>,
    pub snags: Vec<Snag>,
    pub phones: Vec<f32>,
}

impl Street {
    /// Every third plot has something tall to hide behind, so one is never far away.
    pub fn new(covers: &[CoverKind], snags: [SnagKind; 3], wind: f32, chance: &mut Stream) -> Self {
        let middle =
            |plot: u8, chance: &mut Stream| PLOT * (f32::from(plot) + 0.5) + chance.between(-20.0, 20.0);
        let mut covers =
            [1, 4, 8, 10].map(|plot| Cover::standing(*chance.pick(covers), middle(plot, chance))).to_vec();
        for third in 0..3 {
            let centre = point(
                LENGTH * (third as f32 + chance.between(0.0, 1.0)) / 3.0,
                chance.between(-760.0, -480.0),
            );
            covers.push(Cover::cloud(centre, chance.between(14.0, 24.0) + 60.0 * wind));
        }
        // One telephone is in each half of the street.
        let [mut west, mut east] = [[0, 2, 3], [7, 9, 11]];
        chance.shuffle(&mut west);
        chance.shuffle(&mut east);
        let third = if chance.below(2) == 0 { west[2] } else { east[2] };
        let snags = snags.into_iter().zip([west[1], east[1], third]);
        Self {
            covers,
            snags: snags.map(|(kind, plot)| Snag { kind, x: middle(plot, chance) }).collect(),
            phones: [west[0], east[0]].map(|plot| middle(plot, chance)).to_vec(),
        }
    }

    pub fn tick(&mut self) {
        for cover in &mut self.covers {
            cover.centre.x += cover.drift * TICK;
            if cover.centre.x > LENGTH + SKY_MARGIN {
                cover.centre.x = -SKY_MARGIN;
            }
        }
    }

    pub fn hides(&self, at: Point) -> bool {
        self.covers.iter().any(|cover| cover.hides(at))
    }

    /// The height of the first thing that can be stood on, on the way down.
    pub fn surface(&self, x: f32) -> f32 {
        self.snags.iter().find(|snag| snag.has_roof() && snag.spans(x)).map_or(0.0, Snag::top)
    }
}

/// Of these places, the nearest to `x`.
pub fn nearest<T>(x: f32, things: impl IntoIterator<Item = T>, place: impl Fn(&T) -> f32) -> Option<T> {
    things.into_iter().min_by(|one, other| (place(one) - x).abs().total_cmp(&(place(other) - x).abs()))
}
