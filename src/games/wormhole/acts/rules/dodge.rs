//! Dodge: steer through the gap in each row of debris, to the finish. The waves only bounce the ship back.

use std::f32::consts::{SQRT_2, TAU};

use super::craft::{Craft, MIDDLE};
use super::pilot::Flown;
use super::won_with;
use crate::games::wormhole::rules::debris::{Debris, Square};
use crate::games::wormhole::rules::physics;
use crate::games::wormhole::rules::tunnel::{self, Side};
use crate::games::wormhole::rules::zone::{Content, Partial, Zone};
use crate::sim::act::{Act, End, Input, Level};
use crate::sim::{Point, Stream, point};

const ROWS: [usize; 3] = [3, 4, 5];
const SPEED: [f32; 3] = [230.0, 275.0, 315.0];
const HALF_GAP: [f32; 3] = [65.0, 59.0, 55.0];
const FIRST_ROW: f32 = 290.0;
const ROW_SPACING: f32 = 320.0;
const HOME_STRAIGHT: f32 = 220.0;
/// A gap is in the middle, or this far to one side.
const LANE_WIDTH: f32 = 100.0;
/// Half the side of a square, and the radius of the circle that it sweeps.
const HALF: f32 = 35.0;
const SWEEP: f32 = HALF * SQRT_2;
/// A square further than this from the middle would be hidden by a wave.
const OUTERMOST: f32 = 215.0;
/// Off a wave, in units a second.
const BOUNCE: f32 = 220.0;

const SWELL: Partial = Partial { multiple: 1.0, height: 14.0 };
const RIPPLE: Partial = Partial { multiple: 2.0, height: 3.0 };
const DRIFT: Partial = Partial { multiple: 0.37, height: 4.0 };
static TUNNEL: Content = Content {
    zones: &[Zone { id: "dodge", wavelength: 230.0, partials: [SWELL, RIPPLE, DRIFT], patterns: &[] }],
};

pub enum Event {
    Steered,
    Scraped(Side),
    /// Rows are counted from 0.
    Passed(usize),
    Wrecked,
    Finished,
}

#[derive(Clone)]
pub struct Dodge {
    pub craft: Craft,
    /// The middle of each.
    pub gaps: Vec<Point>,
    pub debris: Vec<Debris>,
    pub finish: f32,
    passed: usize,
}

/// Where a wave is at `x` along the course, when the ship has flown `distance`.
pub fn wave(side: Side, x: f32, distance: f32) -> f32 {
    tunnel::wave(&TUNNEL, side, x, distance)
}

/// Squares from each side of a gap out to the wave.
fn lay_row(gap: Point, half_gap: f32, chance: &mut Stream, debris: &mut Vec<Debris>) {
    for way in [-1.0, 1.0] {
        let places = (0..4).map(|rank| gap.y + way * (half_gap + SWEEP + 1.8 * SWEEP * rank as f32));
        for y in places.filter(|y| (y - MIDDLE).abs() < OUTERMOST) {
            let half = HALF - chance.between(0.0, 3.0);
            let met = Square { x: gap.x, y, half, radians: chance.between(0.0, TAU) };
            debris.push(Debris { met, spin: chance.between(-0.005, 0.005), swing: 0.0, nearest: f32::MAX });
        }
    }
}

impl Dodge {
    fn bounce_off_waves(&mut self, events: &mut Vec<Event>) {
        let hull = self.craft.hull();
        for side in Side::BOTH {
            let limit = physics::limit(&hull, side, |x| wave(side, x, hull.x));
            if let Some(y) = physics::held(hull.y, side, limit) {
                self.craft.at.y = y;
                self.craft.velocity.y = -side.sign() * BOUNCE;
                events.push(Event::Scraped(side));
            }
        }
    }

    fn is_wrecked(&self) -> bool {
        self.debris.iter().any(|debris| debris.nearest < 0.0)
    }
}

impl Act for Dodge {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let mut gaps = Vec::new();
        let mut debris = Vec::new();
        // No gap is in line with the last, nor the first with the ship.
        let mut lane = 1;
        for row in 0..level.pick(ROWS) {
            lane = (lane + 1 + chance.below(2)) % 3;
            let gap = point(FIRST_ROW + ROW_SPACING * row as f32, MIDDLE + LANE_WIDTH * (lane as f32 - 1.0));
            lay_row(gap, level.pick(HALF_GAP), &mut chance, &mut debris);
            gaps.push(gap);
        }
        let finish = gaps[gaps.len() - 1].x + HOME_STRAIGHT;
        Self { craft: Craft::new(level.pick(SPEED)), gaps, debris, finish, passed: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.craft.fly(input.steer) {
            events.push(Event::Steered);
        }
        self.bounce_off_waves(events);
        let hull = self.craft.hull();
        for debris in self.debris.iter_mut().filter(|debris| (debris.met.x - hull.x).abs() < 2.0 * SWEEP) {
            debris.nearest = debris.nearest.min(debris.at(hull.x).clearance(&hull));
        }
        if self.is_wrecked() {
            events.push(Event::Wrecked);
        } else if hull.x >= self.finish {
            events.push(Event::Finished);
        } else if self.gaps.get(self.passed).is_some_and(|gap| hull.x > gap.x + SWEEP) {
            events.push(Event::Passed(self.passed));
            self.passed += 1;
        }
    }

    fn end(&self) -> Option<End> {
        if self.is_wrecked() {
            return Some(End::Lost);
        }
        (self.craft.at.x >= self.finish).then(|| won_with((self.craft.at.y - MIDDLE).abs()))
    }
}

impl Flown for Dodge {
    fn choose(&self, misjudgement: f32) -> Input {
        let wanted = self.gaps.get(self.passed).map_or(MIDDLE, |gap| gap.y);
        self.craft.steering_to(wanted + misjudgement)
    }
}
