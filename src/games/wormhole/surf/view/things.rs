//! What lies on the course: things to pick up, and things to keep clear of.

use std::f32::consts::TAU;

use super::art::{self, DANGER};
use super::camera::Shot;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::Surf;
use crate::games::wormhole::surf::rules::ride::Ride;
use crate::games::wormhole::surf::rules::thing::{self, Danger, HOLE_RANGE, Hazard, MIDDLE, Pickup, Prize};
use crate::games::wormhole::view::space::VOID;
use crate::games::wormhole::view::{art as classic, props};
use crate::gfx::ease::wave;
use crate::gfx::palette::{GOLD, GREEN, INK, LILAC, TEAL, WHITE, mix};
use crate::gfx::{Fill, Gfx, Pose, Rect, Vec2, vec2};

/// A creature's attacks are drawn with the creature.
pub fn draw(surf: &Surf, shot: &Shot, time: f32, gfx: &mut Gfx) {
    let is_in_view = |x: f32| (shot.view.x - 100.0..shot.sight + 120.0).contains(&(x - shot.distance));
    for hazard in surf.course.hazards.iter().filter(|hazard| is_in_view(hazard.at.x)) {
        let place = shot.place(hazard.at.x, hazard.at.y);
        let was_hit = hazard.nearest < 0.0;
        match hazard.danger {
            Danger::Debris(debris) => {
                let square = debris.at(shot.distance);
                let place = shot.place(square.x, square.y);
                // There is much else to look at here, so it is given a warning glow.
                gfx.group(place, |gfx| gfx.glow(Vec2::ZERO, Vec2::splat(2.7 * square.half), DANGER));
                props::debris(square, place, was_hit, gfx);
            }
            Danger::Gate { .. } => gate(hazard, surf, shot, time, gfx),
            Danger::Hole => gfx.group(place, |gfx| hole(time, gfx)),
            Danger::Echo => gfx.group(place, |gfx| echo(surf.ship.loadout.model, time, gfx)),
            Danger::Mine | Danger::Blast(_) => {}
        }
    }
    for Pickup { at, prize } in surf.course.pickups.iter().filter(|pickup| is_in_view(pickup.at.x)) {
        let sway = wave(time + at.x / 300.0);
        let pose = shot.place(at.x, at.y).turn(shot.upright()).swell(1.05 + 0.08 * sway);
        match prize {
            Prize::Orb => gfx.sprite(&classic::ORB, pose),
            Prize::Star => gfx.sprite(&art::STAR, pose.turn(10.0 * sway)),
            Prize::Power(power) => gfx.sprite(&classic::POWERS[*power as usize], pose),
            Prize::Ride(ride) => gfx.group(pose, |gfx| bubble(*ride, gfx)),
        }
    }
}

pub fn bubble(ride: Ride, gfx: &mut Gfx) {
    gfx.glow(Vec2::ZERO, Vec2::splat(110.0), TEAL.with_alpha(0.7));
    gfx.sprite(&art::BUBBLE, Vec2::ZERO);
    match ride {
        Ride::Board => gfx.sprite(&art::RIDES[ride as usize], Pose::at(0.0, -2.0).size(0.72).turn(-35.0)),
        Ride::Whale => gfx.group(Pose::at(12.0, 0.0).size(0.44), |gfx| whale(0.0, gfx)),
        Ride::Twins => gfx.sprite(&art::RIDES[ride as usize], Vec2::ZERO),
    }
}

pub fn whale(time: f32, gfx: &mut Gfx) {
    gfx.sprite(&art::WHALE_TAIL, Pose::at(-70.0, 0.0).turn(18.0 * wave(1.2 * time)));
    gfx.sprite(&art::RIDES[Ride::Whale as usize], Vec2::ZERO);
}

/// Rings fall in from as far as it pulls.
fn hole(time: f32, gfx: &mut Gfx) {
    for ring in 0..3 {
        let share = (0.5 * time + ring as f32 / 3.0).fract();
        gfx.ring(Vec2::ZERO, HOLE_RANGE * (0.9 - 0.65 * share * share), 2.5, LILAC.with_alpha(0.35 * share));
    }
    gfx.sprite(&art::HOLE, Pose::at(0.0, 0.0).turn(-110.0 * time));
}

pub fn echo(model: u8, time: f32, gfx: &mut Gfx) {
    gfx.glow(Vec2::ZERO, Vec2::splat(62.0), DANGER.with_alpha(0.7));
    for spike in 0..10 {
        let way = Vec2::from_angle(TAU * (spike as f32 / 10.0 + 0.2 * time));
        gfx.polygon(&[way * 37.0, way * 21.0 + way.perp() * 8.0, way * 21.0 - way.perp() * 8.0], DANGER);
    }
    gfx.circle(Vec2::ZERO, 25.0, DANGER);
    gfx.circle(Vec2::ZERO, 21.0, INK);
    gfx.sprite(
        &classic::SHIPS[usize::from(model)],
        Pose::at(0.0, 0.0).size(0.62).tint(mix(DANGER, WHITE, 0.5)),
    );
}

/// A beam from each wave to a post, and for the twins one more between their two openings.
fn gate(hazard: &Hazard, surf: &Surf, shot: &Shot, time: f32, gfx: &mut Gfx) {
    let half = thing::gate_opening(surf.ship.ride);
    let now = hazard.opening(shot.distance.min(hazard.at.x));
    let second = if surf.ship.ride == Some(Ride::Twins) { 2.0 * MIDDLE - now } else { now };
    let [upper, lower] = [now.min(second), now.max(second)];
    let [top, foot] = Side::BOTH.map(|side| surf.course.tunnel.wave(side, hazard.at.x));
    gfx.group(shot.place(hazard.at.x, 0.0), |gfx| {
        let beams = [[top, upper - half], [upper + half, lower - half], [lower + half, foot]];
        let beams = beams.into_iter().filter(|[from, to]| from < to);
        for [from, to] in beams.clone() {
            beam(from, to, time, gfx);
        }
        // A window shows where a hopping opening will be, and a ring shows the bullseye.
        let away = ((now - hazard.at.y).abs() / half).min(1.0);
        let window = Rect::new(-20.0, hazard.at.y - half, 40.0, 2.0 * half);
        gfx.rounded(window, 16.0, VOID.with_alpha(0.7 * away));
        gfx.border(window, 16.0, 3.0, GREEN.with_alpha(away));
        gfx.ring(Vec2::Y * hazard.at.y, 20.0 + gfx.idle(6.0 * shot.pulse()), 3.5, GOLD);
        gfx.circle(Vec2::Y * hazard.at.y, 5.0, GOLD);
        let posts = beams.flat_map(|[from, to]| [(from, -1.0), (to, 1.0)]);
        for (y, facing) in posts.filter(|(y, _)| top < *y && *y < foot) {
            gfx.sprite(&art::POST, Pose::at(0.0, y).size(0.8).stretch(1.0, facing));
        }
    });
}

fn beam(from: f32, to: f32, time: f32, gfx: &mut Gfx) {
    for side in [-1.0, 1.0] {
        let rungs = [from, to].map(|y| [vec2(0.0, y), vec2(26.0 * side, y)]);
        gfx.ribbon(rungs.into_iter(), Fill::fading(DANGER.with_alpha(0.55)));
    }
    gfx.line(&[Vec2::Y * from, Vec2::Y * to], 9.0, DANGER);
    let steps = ((to - from) / 9.0).ceil();
    let ripple = |step: u8| {
        vec2(4.5 * wave(f32::from(step) / 4.0 + 2.0 * time), from + (to - from) * f32::from(step) / steps)
    };
    gfx.line(&(0..=steps as u8).map(ripple).collect::<Vec<_>>(), 2.5, WHITE);
}
