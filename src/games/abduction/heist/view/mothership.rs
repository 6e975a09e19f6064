//! The mothership, its beam, and a delivery on its way up.

use super::art::{self, BEAM};
use super::dangling;
use crate::games::abduction::heist::rules::chain::Link;
use crate::games::abduction::heist::rules::kind::Kind;
use crate::games::abduction::heist::rules::lifting::{BEAM_REACH, BUSY_TICKS};
use crate::games::abduction::view::cast::Expression;
use crate::gfx::ease;
use crate::gfx::palette::{INK, WHITE};
use crate::gfx::{Fill, Gfx, Pose, Vec2, vec2};
use crate::sim::TICKS_PER_SECOND;
use crate::ui::theme::READING;

/// The first of a delivery takes this long to get aboard, and each of the rest a little longer.
const RISE_SECONDS: f32 = 0.3;
const STAGGER_SECONDS: f32 = 0.07;

/// From `hatch` to the ground. While it is off, `busy` is the ticks until it comes on.
pub fn beam(hatch: Vec2, busy: u32, time: f32, gfx: &mut Gfx) {
    let strength = if busy == 0 { 1.0 } else { 0.16 };
    gfx.group(Pose::at(hatch.x, 0.0).fade(strength), |gfx| {
        for (half, top, foot) in [(BEAM_REACH, 0.42, 0.12), (0.45 * BEAM_REACH, 0.25, 0.04)] {
            let rungs = [(0.4, hatch.y + 4.0), (1.0, hatch.y + 90.0), (1.0, 4.0)];
            let side = |side: f32| rungs.map(|(share, y)| vec2(side * share * half, y));
            let corners: Vec<_> = side(1.0).into_iter().chain(side(-1.0).into_iter().rev()).collect();
            gfx.polygon(&corners, Fill { top: BEAM.with_alpha(top), foot: BEAM.with_alpha(foot) });
        }
        gfx.glow(vec2(0.0, 2.0), vec2(1.7 * BEAM_REACH, 22.0), BEAM);
        for arrow in (0..(-hatch.y / 110.0) as usize).filter(|_| busy == 0) {
            let y = -110.0 * (arrow as f32 + (0.9 * time).fract());
            let color = WHITE.with_alpha(0.4 * (-y / 80.0).min(1.0));
            gfx.line(&[vec2(-26.0, y + 16.0), vec2(0.0, y), vec2(26.0, y + 16.0)], 6.0, color);
        }
    });
}

pub fn ship(hatch: Vec2, busy: u32, gulp: f32, gfx: &mut Gfx) {
    gfx.glow(hatch - Vec2::Y * 40.0, vec2(300.0, 130.0), BEAM.with_alpha(0.35));
    gfx.sprite(&art::MOTHERSHIP, Pose::from(hatch).size(0.62).stretch(1.0 + gulp, 1.0 - gulp));
    if busy > 0 {
        gfx.group(hatch + Vec2::Y * 26.0, |gfx| {
            gfx.circle(Vec2::ZERO, 24.0, INK);
            readiness(busy, 18.0, gfx);
            gfx.text(&busy.div_ceil(TICKS_PER_SECOND).to_string(), Vec2::ZERO, READING.size(26.0));
        });
    }
}

/// A ring that fills until the beam comes on.
pub fn readiness(busy: u32, radius: f32, gfx: &mut Gfx) {
    gfx.arc(Vec2::ZERO, radius, 0.0..1.0 - busy as f32 / BUSY_TICKS as f32, 5.0, BEAM);
}

/// When the link at this place gets aboard, in seconds after its delivery.
pub fn arrival(order: usize, link: &Link) -> f32 {
    if link.who.kind == Kind::Headquarters { 1.4 } else { RISE_SECONDS + STAGGER_SECONDS * order as f32 }
}

/// Each goes up to the hatch in turn, and shrinks to fit through it.
pub fn delivery(links: &[Link], hatch: Vec2, since: f32, gfx: &mut Gfx) {
    for (order, link) in links.iter().enumerate() {
        let share = since / arrival(order, link);
        if share < 1.0 {
            let foot = Vec2::from(link.foot.at).lerp(hatch, share * share);
            let length = link.who.kind.length();
            let shrink = ease::lerp(0.15, 1.0, ((foot.y - hatch.y) / (2.0 * length)).min(1.0));
            gfx.group(Pose::from(foot).swell(shrink), |gfx| {
                let ends = [Vec2::NEG_Y * length, Vec2::ZERO];
                dangling::link(link.who, ends, Expression::Panicking, order, since, gfx);
            });
        }
    }
}
