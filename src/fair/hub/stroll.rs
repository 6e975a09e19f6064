//! Where the player's figure is on the hub, and where it is going.

use super::layout::HubLayout;
use crate::fair::figure::Figure;
use crate::gfx::{Gfx, Pose, Vec2, ease, vec2};

/// In booths' units a second, and how far one stride goes.
const SPEED: f32 = 330.0;
const STRIDE: f32 = 110.0;
/// Left alone for this long, it wanders on to the next booth.
const PATIENCE_SECONDS: f32 = 9.0;

pub struct Stroll {
    booth: usize,
    /// As a share of the screen, which may change size. There is none until it first stands somewhere.
    at: Option<Vec2>,
    strides: f32,
    is_facing_left: bool,
    waited: f32,
    since_change: f32,
}

impl Stroll {
    /// It comes out of a booth.
    pub fn from(booth: usize) -> Self {
        Self { booth, at: None, strides: 0.0, is_facing_left: false, waited: 0.0, since_change: f32::MAX }
    }

    pub fn head_for(&mut self, booth: usize) {
        (self.booth, self.waited) = (booth, 0.0);
    }

    /// It has just become another figure.
    pub fn jump(&mut self) {
        self.since_change = 0.0;
    }

    pub fn advance(
        &mut self,
        layout: &HubLayout,
        name_widths: &[f32],
        screen: Vec2,
        seconds: f32,
        is_calm: bool,
    ) {
        self.since_change += seconds;
        self.waited += seconds;
        if self.waited > PATIENCE_SECONDS && !is_calm {
            self.head_for((self.booth + 1) % layout.booths.len());
        }
        let (front, goal) = (layout.booths[self.booth].0, layout.doorstep(self.booth, name_widths));
        let at =
            if is_calm { goal } else { self.at.map_or(vec2(front.at.x, goal.y), |share| share * screen) };
        // It changes rows only in a gap between booths.
        let way = if (goal.x - at.x).abs() > 0.5 { vec2(goal.x - at.x, 0.0) } else { goal - at };
        let step = way.clamp_length_max(SPEED * front.size * seconds);
        self.at = Some((at + step) / screen);
        if way.length() > 0.5 {
            self.strides = (self.strides + step.length() / front.size / STRIDE) % 2.0;
            self.is_facing_left = way.x < 0.0;
        } else {
            self.strides = 0.0;
            // What it carries goes on the side where it hides least.
            self.is_facing_left = goal.x < front.at.x + (goal.x - front.at.x).signum() * layout.pitch / 2.0;
        }
    }

    /// How far down the screen its feet are.
    pub fn depth(&self, gfx: &Gfx) -> f32 {
        self.at.unwrap_or_default().y * gfx.screen().h
    }

    pub fn draw(&self, figure: Figure, layout: &HubLayout, seconds: f32, gfx: &mut Gfx) {
        let Some(share) = self.at else { return };
        let tall = 1.0
            + gfx.idle(0.02 * ease::wave(seconds / 2.0) + 0.35 * ease::quiver(self.since_change, 2.5, 0.6));
        let facing = if self.is_facing_left { -1.0 } else { 1.0 };
        let pose = Pose::from(share * gfx.screen().size()).size(1.15 * layout.booths[0].0.size);
        gfx.group(pose.stretch(facing / tall, tall), |gfx| figure.draw(self.strides, gfx));
    }
}
