//! One firework.

use std::f32::consts::TAU;

use crate::gfx::ease::{self, scatter};
use crate::gfx::palette::{CREAM, FESTIVE};
use crate::gfx::{Gfx, Pose, Vec2, vec2};

/// It bursts about 180 units above the origin.
/// `luck` picks its place and its colour, and `age` goes from 0 to 1.
pub fn burst(luck: usize, age: f32, thrill: f32, gfx: &mut Gfx) {
    const SPARKS: usize = 16;
    const CLIMB: f32 = 0.2;
    let centre = vec2(130.0 * scatter(luck) - 65.0, -205.0 + 60.0 * scatter(luck + 50));
    if age < CLIMB {
        let at = vec2(0.0, -110.0).lerp(centre, age / CLIMB);
        return gfx.line(&[at, at + Vec2::Y * 12.0], 3.0, CREAM);
    }
    let (radius, color) = ((54.0 + 22.0 * thrill) * ease::out((age - CLIMB) / 0.6), FESTIVE[luck % 6]);
    gfx.group(Pose::from(centre).fade(4.0 - 4.0 * age), |gfx| {
        gfx.glow(Vec2::ZERO, Vec2::splat(1.3 * radius), color.with_alpha(0.7));
        for spark in 0..SPARKS {
            let reach = radius * if spark % 2 == 0 { 1.0 } else { 0.72 };
            let tip =
                Vec2::from_angle(TAU * spark as f32 / SPARKS as f32) * reach + Vec2::Y * 18.0 * age * age;
            gfx.line(&[tip * 0.5, tip], 4.0, color);
            gfx.circle(tip, 3.0, CREAM);
        }
    });
}
