//! The rivals' dances, which go by the beat, and the party trick that each does half way through their tune.

use std::f32::consts::{PI, TAU};

use crate::gfx::ease::{self, wave};
use crate::gfx::{Pose, Vec2, vec2};

/// 1 on each beat, and soon 0.
pub fn landing(beat: f32) -> f32 {
    1.0 - ease::out(1.6 * beat.rem_euclid(1.0))
}

fn squashed(amount: f32) -> Pose {
    Pose::at(0.0, 0.0).stretch(1.0 + amount, 1.0 - amount)
}

/// 0 on each beat, and 1 between.
fn arc(beat: f32) -> f32 {
    (PI * beat).sin().abs()
}

pub fn stomp(beat: f32) -> Pose {
    squashed(0.06 * landing(beat)).turn(3.0 * wave(beat / 2.0))
}

pub fn strut(beat: f32) -> Pose {
    squashed(0.04 * landing(2.0 * beat)).turn(2.0 * wave(beat))
}

pub fn hop(beat: f32) -> Pose {
    squashed(0.07 * landing(beat)).moved(vec2(0.0, -18.0 * arc(beat)))
}

pub fn float(beat: f32) -> Pose {
    squashed(0.03 * landing(beat)).moved(vec2(0.0, -14.0 * arc(beat / 4.0))).turn(3.0 * wave(beat / 8.0))
}

pub fn waltz(beat: f32) -> Pose {
    squashed(0.03 * landing(beat))
        .moved(vec2(8.0 * wave(beat / 6.0 + 0.25), -8.0 * arc(beat / 3.0)))
        .turn(5.0 * wave(beat / 6.0))
}

pub fn tick(beat: f32) -> Pose {
    let side = if beat.rem_euclid(2.0) < 1.0 { 1.0 } else { -1.0 };
    squashed(0.0).turn(3.5 * side * (1.0 - 2.0 * landing(beat).powi(4)))
}

pub fn lunge(beat: f32) -> Pose {
    squashed(0.03 * landing(beat))
        .moved(vec2(-12.0 * landing(beat / 2.0), 0.0))
        .turn(-4.0 * landing(beat / 2.0))
}

pub fn lean(beat: f32) -> Pose {
    squashed(0.03 * landing(beat)).turn(6.0 * wave(beat / 4.0))
}

pub fn jiggle(beat: f32) -> Pose {
    squashed(0.035 * wave(2.0 * beat + 0.25))
}

pub fn swagger(beat: f32) -> Pose {
    squashed(0.05 * landing(beat))
}

/// How a trick moves the whole puppet and its head, and how much of the body can be seen.
pub struct Trick {
    pub whole: Pose,
    pub head: Pose,
    pub body_opacity: f32,
}

impl Trick {
    pub fn of(whole: Pose) -> Self {
        Self { whole, head: Pose::at(0.0, 0.0), body_opacity: 1.0 }
    }

    pub fn none() -> Self {
        Self::of(Pose::at(0.0, 0.0))
    }
}

/// Each trick takes a `share` from 0 to 1. This is 0 at both ends, and 1 for most of the way.
fn held(share: f32) -> f32 {
    ease::smooth(4.0 * share.min(1.0 - share))
}

/// About the puppet's middle, and not its feet.
fn spun(degrees: f32) -> Pose {
    let middle = vec2(0.0, -130.0);
    Pose::from(middle - Vec2::from_angle(degrees.to_radians()).rotate(middle)).turn(degrees)
}

pub fn flex(share: f32) -> Trick {
    Trick {
        head: Pose::at(0.0, 0.0).swell(1.0 - 0.4 * held(share)),
        ..Trick::of(squashed(0.0).stretch(1.0 + 0.5 * held(share), 1.0 + 0.15 * held(share)))
    }
}

pub fn loop_the_loop(share: f32) -> Trick {
    let turn = ease::smooth(share);
    let path = vec2(-70.0 * wave(turn), 25.0 * ((TAU * turn).cos() - 1.0));
    Trick::of(spun(360.0 * turn).moved(path))
}

pub fn double_backflip(share: f32) -> Trick {
    Trick::of(spun(360.0 * ease::smooth((2.0 * share).fract())).moved(Vec2::Y * -30.0 * arc(2.0 * share)))
}

pub fn float_upside_down(share: f32) -> Trick {
    Trick::of(spun(held(share) * (180.0 + 12.0 * wave(2.0 * share))))
}

pub fn pirouette(share: f32) -> Trick {
    Trick::of(Pose::at(0.0, -12.0 * held(share)).stretch((3.0 * TAU * ease::smooth(share)).cos(), 1.0))
}

pub fn lose_head(share: f32) -> Trick {
    let head = Pose::at(-95.0 * held(share), 20.0 * held(share) - 40.0 * arc(2.0 * share))
        .turn(-720.0 * ease::smooth(share));
    Trick { head, ..Trick::none() }
}

pub fn vanish(share: f32) -> Trick {
    Trick {
        head: Pose::at(30.0 * wave(share), 50.0 * held(share)),
        body_opacity: 1.0 - held(share),
        ..Trick::none()
    }
}

pub fn blow_away(share: f32) -> Trick {
    Trick::of(Pose::at(55.0 * held(share), 0.0).turn(held(share) * (4.0 * wave(3.0 * share) - 32.0)))
}

pub fn melt(share: f32) -> Trick {
    Trick::of(squashed(0.55 * held(share)))
}

pub fn moonwalk(share: f32) -> Trick {
    Trick::of(
        Pose::at(-45.0 * arc(share), 0.0)
            .stretch(1.0 - 2.0 * ease::smooth(12.0 * share.min(1.0 - share)), 1.0),
    )
}
