//! The pictures of the game's acts, and what they share.

pub mod apple_grab;
pub mod count_them;
pub mod find_the_worm;
pub mod only_the_red;
mod orchard;
pub mod spot_the_apple;
pub mod thread_them;

use super::rules::{Quota, TOP};
use crate::games::apples::rules::object::Kind;
use crate::games::apples::view::{HEDGEHOG, OBJECTS};
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, NIGHT};
use crate::gfx::{Gfx, Particles, Pose, Rect, Sprite, Vec2, vec2};
use crate::play::act::Moment;
use crate::sim::act::End;
use crate::ui::icons;

/// Where the row of apples that are wanted goes, and how far apart they are.
const TALLY: Vec2 = vec2(0.0, 182.0);
const TALLY_PITCH: f32 = 30.0;

const fn art(kind: Kind) -> &'static Sprite {
    &OBJECTS[kind as usize]
}

/// How solid something is at this height, as it comes out of the leaves.
fn emerged(y: f32) -> f32 {
    (y - TOP) / 30.0
}

/// The stars and the bounce that greet the latest apple.
struct Cheer {
    particles: Particles,
    /// In seconds.
    age: f32,
}

impl Cheer {
    fn new() -> Self {
        Self { particles: Particles::new(), age: f32::MAX }
    }

    fn raise(&mut self, at: Vec2) {
        self.particles.sparks(at, 4, 380.0, GOLD);
        self.age = 0.0;
    }

    fn animate(&mut self, seconds: f32) {
        self.particles.advance(seconds);
        self.age += seconds;
    }

    /// From about -1 to 1, dying away.
    fn bounce(&self, gfx: &Gfx) -> f32 {
        gfx.idle(ease::quiver(self.age, 4.0, 0.4))
    }
}

/// How far the hedgehog is off the ground as he jumps for joy.
fn hop(moment: Moment, gfx: &Gfx) -> Vec2 {
    let height = if moment.since_win().is_some() { 16.0 * wave(1.5 * moment.since_end()).abs() } else { 0.0 };
    Vec2::NEG_Y * gfx.idle(height)
}

/// He faces left, and shows how the act ended.
fn hedgehog(pose: Pose, moment: Moment, gfx: &mut Gfx) {
    let mood = match moment.end {
        None => 0,
        Some((End::Won { .. }, _)) => 1,
        Some((End::Lost, _)) => 2,
    };
    let breath = 1.0 + 0.02 * wave(gfx.idle(moment.seconds) / 1.5);
    gfx.frame_of(&HEDGEHOG, mood, pose.moved(hop(moment, gfx)).stretch(1.0, breath));
}

/// A pale apple for each that is wanted, which fills in when it is got.
fn tally(quota: Quota, kind: Kind, pose: impl Into<Pose>, cheer: &Cheer, gfx: &mut Gfx) {
    let width = TALLY_PITCH * quota.wanted as f32 + 10.0;
    let plate = Rect::new(-width / 2.0, -18.0, width, 36.0);
    gfx.group(pose, |gfx| {
        gfx.rounded(plate, 18.0, NIGHT.with_alpha(0.9));
        gfx.border(plate, 18.0, 2.0, GOLD);
        for index in 0..quota.wanted {
            let at = vec2(plate.x + 5.0 + TALLY_PITCH * (index as f32 + 0.5), 1.0);
            let pose = Pose::from(at).size(0.33);
            if index < quota.got {
                let pop = if index + 1 == quota.got { 0.8 * cheer.bounce(gfx) } else { 0.0 };
                gfx.circle(at - Vec2::Y, 14.5, CREAM);
                gfx.sprite(art(kind), pose.swell(1.0 + pop));
            } else {
                gfx.sprite(art(kind), pose.fade(0.5));
            }
        }
    });
}

/// A gold arrow whose tip bobs just above `at`.
fn arrow_down(at: Vec2, moment: Moment, gfx: &mut Gfx) {
    let bob = 4.0 * wave(1.5 * gfx.idle(moment.seconds));
    let pose = Pose::from(at + Vec2::Y * (bob - 22.0)).size(1.7).turn(90.0);
    gfx.sprite(&icons::ARROW, pose.moved(Vec2::Y * 3.0).tint(INK));
    gfx.sprite(&icons::ARROW, pose.tint(GOLD));
}
