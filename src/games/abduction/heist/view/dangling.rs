//! The chain as it hangs: the ray, and everyone holding on to the ankles above.

use super::{art, folk, scenery};
use crate::games::abduction::heist::rules::chain::Joint;
use crate::games::abduction::heist::rules::kind::{Kind, Who};
use crate::games::abduction::heist::rules::lifting::HOOK;
use crate::games::abduction::heist::rules::{Heist, Phase};
use crate::games::abduction::view::art::CLOAK;
use crate::games::abduction::view::cast::{self, Expression, Gait, RAY};
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{RED, WHITE, mix};
use crate::gfx::{Fill, Gfx, Pose, Vec2, vec2};
use crate::play::draw_cross;

fn place(joint: Joint, blend: f32) -> Vec2 {
    joint.before.lerp(joint.at, blend).into()
}

/// From the hatch to the top of the chain.
pub fn ray(hatch: Vec2, end: Vec2, time: f32, gfx: &mut Gfx) {
    for (half, top, foot) in [(20.0, 0.16, 0.1), (11.0, 0.5, 0.35), (3.5, 0.8, 0.8)] {
        let rungs = [-half, half].map(|side| [hatch + Vec2::X * side, end + Vec2::X * 0.7 * side]);
        gfx.ribbon(rungs.into_iter(), Fill { top: RAY.with_alpha(top), foot: RAY.with_alpha(foot) });
    }
    let length = hatch.distance(end);
    for hoop in 0..(length / 50.0) as usize {
        let along = 50.0 * (hoop as f32 + 1.0 - (2.5 * time).fract());
        gfx.glow(hatch.lerp(end, along / length), vec2(30.0, 6.0), RAY);
    }
    gfx.glow(end, Vec2::splat(34.0), RAY);
    gfx.ring(end, 9.0, 4.0, mix(RAY, WHITE, 0.5));
}

/// One link, which hangs from `above` with its feet at `foot`. `order` is its place on the chain.
pub fn link(who: Who, [above, foot]: [Vec2; 2], face: Expression, order: usize, time: f32, gfx: &mut Gfx) {
    let degrees = (foot - above).to_angle().to_degrees() - 90.0;
    let time = time + 0.37 * order as f32;
    gfx.group(Pose::from(foot).turn(degrees), |gfx| {
        if who.kind == Kind::Headquarters {
            return uprooted(time, gfx);
        }
        let face = if matches!(who.kind, Kind::Fan | Kind::Sleeper) { Expression::Calm } else { face };
        let facing = Pose::at(0.0, 0.0).stretch(if order.is_multiple_of(2) { 1.0 } else { -1.0 }, 1.0);
        gfx.group(facing, |gfx| folk::figure(who, Gait { face, ..Gait::HANGING }, folk::LIFTED, time, gfx));
    });
}

/// The headquarters, with its pipes and the last of its staff hanging from it.
fn uprooted(time: f32, gfx: &mut Gfx) {
    gfx.glow(vec2(0.0, HOOK.y / 2.0), vec2(260.0, 330.0), RAY.with_alpha(0.8));
    gfx.sprite(&art::ROOTS, Vec2::ZERO);
    scenery::headquarters(gfx);
    for (number, at) in [vec2(-78.0, 26.0), vec2(10.0, 66.0), vec2(72.0, 36.0)].into_iter().enumerate() {
        gfx.group(Pose::from(at).turn(16.0 * wave(0.7 * time + number as f32 / 3.0)), |gfx| {
            gfx.group(vec2(0.0, 30.0), |gfx| {
                let gait = Gait { hertz: 3.0, legs: 50.0, face: Expression::Panicking, ..Gait::HANGING };
                cast::puppet(&art::GUARD, gait, time + number as f32, gfx);
            });
        });
    }
}

/// `cloak` is how far the saucer has faded, and `since_link` is in seconds.
pub fn chain(heist: &Heist, cloak: f32, since_link: f32, blend: f32, time: f32, gfx: &mut Gfx) {
    let chain = &heist.chain;
    let hatch = Vec2::from(heist.saucer.before.lerp(heist.saucer.hatch, blend));
    let mut above =
        if matches!(heist.phase, Phase::Wrenching(_)) { HOOK.into() } else { place(chain.top, blend) };
    gfx.group(Pose::at(0.0, 0.0).fade(1.0 - 0.85 * cloak), |gfx| ray(hatch, above, time, gfx));
    let is_watched = heist.is_watched();
    for (order, hanging) in chain.links.iter().enumerate() {
        let foot = place(hanging.foot, blend);
        let is_last = order + 1 == chain.links.len();
        let is_swinging = hanging.foot.velocity.length() > 300.0;
        let face = match (is_last && since_link < 1.0 || is_swinging, is_watched) {
            (true, _) => Expression::Panicking,
            (_, true) => Expression::Startled,
            _ => Expression::Calm,
        };
        let faded = if order < heist.kit.cloaked_links() { cloak } else { 0.0 };
        if order >= heist.kit.cloaked_links() && !heist.street.hides(hanging.middle()) {
            gfx.glow(above.lerp(foot, 0.5), Vec2::splat(58.0), RED.with_alpha(cloak));
        }
        // The newest is yanked long, and springs back.
        let yank = if is_last { 0.35 * gfx.idle(ease::quiver(since_link, 4.0, 0.4)) } else { 0.0 };
        let pose = Pose::from(above).stretch(1.0 - yank, 1.0 + yank).tint(mix(WHITE, CLOAK, faded));
        gfx.group(pose.fade(1.0 - 0.72 * faded), |gfx| {
            link(hanging.who, [Vec2::ZERO, foot - above], face, order, time, gfx);
        });
        if heist.spoils(hanging.who.kind) {
            draw_cross(foot + vec2(30.0, -14.0), 11.0, gfx);
        }
        above = foot;
    }
    if heist.is_lowering() && !chain.links.is_empty() {
        gfx.glow(above, Vec2::splat(36.0), RAY);
    }
}
