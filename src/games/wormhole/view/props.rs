//! The ships, power-ups and debris, as every mode draws them.

use super::art::{self, ENERGY, POWER_COLORS};
use super::layout::FADE;
use crate::games::wormhole::rules::debris::Square;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::{BEHIND, FATAL_CONTACT, MAGNET_RANGE, Power, Thrust, WARNING_TICKS};
use crate::gfx::ease::{scatter, wave};
use crate::gfx::palette::{LILAC, ORANGE, RED, WHITE, mix};
use crate::gfx::{Color, Gfx, Pose, Vec2, vec2};

/// For a thing that is this far ahead of the ship. It fades out beyond `sight`, and behind the playfield.
pub fn in_sight(ahead: f32, y: f32, sight: f32) -> Pose {
    Pose::at(ahead, y).fade(1.0 - (ahead - sight).max(-ahead - BEHIND) / FADE)
}

/// The glow round a hazard. The one that ended the flight is picked out.
pub fn halo(was_hit: bool) -> Color {
    if was_hit { RED } else { LILAC.with_alpha(0.35) }
}

pub fn debris(square: Square, place: Pose, was_hit: bool, gfx: &mut Gfx) {
    gfx.group(place.turn(square.radians.to_degrees()).swell(square.half / art::DEBRIS_HALF), |gfx| {
        gfx.glow(Vec2::ZERO, Vec2::splat(120.0), halo(was_hit));
        gfx.sprite(&art::DEBRIS[(square.half * 97.0) as usize % art::DEBRIS.len()], Vec2::ZERO);
    });
}

/// What shows round a ship that has these ticks left of each power-up.
pub fn auras(powers: [u32; 2], ship: Vec2, time: f32, gfx: &mut Gfx) {
    for (power, left) in Power::ALL.into_iter().zip(powers) {
        let color = POWER_COLORS[power as usize];
        let strength = (left as f32 / WARNING_TICKS as f32).min(1.0).sqrt()
            * if left < WARNING_TICKS { 0.65 + 0.35 * wave(2.5 * time) } else { 1.0 };
        if power == Power::Overdrive {
            gfx.glow(ship - Vec2::X * 40.0, vec2(150.0, 70.0), color.with_alpha(0.7 * strength));
        } else if left > 0 {
            let closing = (time * 0.8).fract();
            let radius = MAGNET_RANGE * (1.0 - 0.8 * closing);
            gfx.ring(ship, radius, 3.0, color.with_alpha(0.5 * strength * (0.3 + closing)));
        }
    }
}

/// A ship noses a little into its climb or dive, and reddens with each tick of contact.
pub fn attitude(at: Vec2, slope: f32, contact: u32) -> Pose {
    Pose::from(at).turn(0.45 * slope.atan().to_degrees()).tint(mix(
        WHITE,
        RED,
        contact as f32 / FATAL_CONTACT as f32,
    ))
}

/// How hard the engine burns.
pub fn burn(is_thrusting: bool, energy: f32) -> f32 {
    match energy {
        _ if is_thrusting => 1.2,
        0.0 => 0.0,
        _ => 0.6,
    }
}

/// A ship with its engine burning this hard.
pub fn craft(loadout: Loadout, pose: Pose, burn: f32, time: f32, gfx: &mut Gfx) {
    gfx.group(pose, |gfx| {
        gfx.glow(Vec2::ZERO, vec2(70.0, 46.0), LILAC.with_alpha(0.35));
        let flicker = 0.9 + 0.2 * scatter((time * 20.0) as usize);
        gfx.sprite(art::trail(gfx), Pose::at(-30.0, 0.0).stretch(burn * flicker, 1.0));
        gfx.sprite(&art::SHIPS[usize::from(loadout.model)], Vec2::ZERO);
    });
}

/// The flame that pushes a ship sideways.
pub fn jet(ship: Vec2, thrust: Thrust, time: f32, gfx: &mut Gfx) {
    let away = -thrust.sign();
    let jet = Pose::from(ship + vec2(-4.0, 12.0 * away)).turn(-70.0 * away).swell(0.62);
    gfx.sprite(&art::FLAME, jet.stretch(1.0 + 0.15 * wave(11.0 * time), 1.0));
}

pub fn wreck(loadout: Loadout, at: Vec2, gfx: &mut Gfx) {
    gfx.glow(at, Vec2::splat(110.0), ORANGE);
    craft(loadout, Pose::from(at).turn(28.0).tint(Color::from_hex(0x7a5a6a)), 0.0, 0.0, gfx);
}

/// The ship of a recorded run.
pub fn ghost(loadout: Loadout, at: Vec2, is_wrecked: bool, time: f32, gfx: &mut Gfx) {
    let (degrees, burn) = if is_wrecked { (28.0, 0.0) } else { (0.0, 0.6) };
    craft(loadout, Pose::from(at).tint(ENERGY).fade(0.45).turn(degrees), burn, time, gfx);
}
