//! A ship that flies on by itself and is steered from side to side. It handles as the Dart does.
//!
//! As in the game, x runs along the course and y across it.

use crate::games::wormhole::rules::debris::Hull;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::{HEIGHT, Thrust};
use crate::sim::act::Input;
use crate::sim::{Point, TICK, point};

pub const MIDDLE: f32 = HEIGHT / 2.0;
/// Beside a ship in the game.
pub const SIZE: f32 = 1.5;
const DART: Loadout = Loadout { model: 0, levels: [0; 3] };
/// It gathers speed over this long, which makes the start safe.
const RUN_UP_SECONDS: f32 = 0.9;
/// Gentler steering than this lights no jet.
const FIRM_STEER: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Craft {
    pub at: Point,
    /// Where it was a tick ago, to draw between the two.
    pub before: Point,
    /// In units a second.
    pub velocity: Point,
    pub jet: Thrust,
    pub top_speed: f32,
}

impl Craft {
    pub fn new(top_speed: f32) -> Self {
        let at = point(0.0, MIDDLE);
        Self { at, before: at, velocity: Point::ZERO, jet: Thrust::Off, top_speed }
    }

    /// Flies for a tick, and says whether a jet has just lit.
    pub fn fly(&mut self, steer: f32) -> bool {
        let model = DART.model();
        self.velocity.x = (self.velocity.x + self.top_speed * TICK / RUN_UP_SECONDS).min(self.top_speed);
        self.velocity.y += (model.thrust * steer - model.drag * self.velocity.y) * TICK;
        self.before = self.at;
        self.at += self.velocity * TICK;
        let jet_before = self.jet;
        self.jet = match steer {
            FIRM_STEER.. => Thrust::Down,
            _ if steer <= -FIRM_STEER => Thrust::Up,
            _ => Thrust::Off,
        };
        self.jet != jet_before && self.jet != Thrust::Off
    }

    pub fn hull(&self) -> Hull {
        let hull = DART.hull(self.at.x, self.at.y);
        Hull { reach: SIZE * hull.reach, radius: SIZE * hull.radius, ..hull }
    }

    /// Where it would stop sliding if it were let go.
    pub fn resting_y(&self) -> f32 {
        self.at.y + self.velocity.y / DART.model().drag
    }

    /// The key to hold to get to `y`.
    pub fn steering_to(&self, y: f32) -> Input {
        Input { steer: Thrust::covering(y - self.resting_y()).sign(), ..Input::default() }
    }
}
