//! The Men in Black: their lights, their vehicles, and what they are thinking.

use std::f32::consts::TAU;

use super::art;
use crate::games::abduction::heist::rules::content::Landmark;
use crate::games::abduction::heist::rules::pursuer::{ARRIVAL_TICKS, Cone, GOOD_LOOK, Mind, Pursuer, Role};
use crate::games::abduction::view::art::{CAR, WHEEL};
use crate::games::abduction::view::cast::{self, Body, Expression, Gait};
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC, ORANGE, PALE_GOLD, RED, WHITE};
use crate::gfx::{Color, Face, Fill, Gfx, Pose, TextStyle, Vec2, vec2};
use crate::sim::TICK;
use crate::ui::icons;

/// Vehicles keep to the road, in front of the pavement.
const ROAD: f32 = 8.0;

/// The outline of a light, out to this distance, as pairs of points from its apex to its rim.
fn fan(cone: Cone, reach: f32) -> [[Vec2; 2]; 7] {
    std::array::from_fn(|step| {
        let turns = cone.aim + cone.spread * (step as f32 / 3.0 - 1.0);
        [cone.apex.into(), Vec2::from(cone.apex) + Vec2::from_angle(TAU * turns) * reach]
    })
}

/// It covers exactly what the rules can see by it, and its rim is drawn so that its reach is plain.
pub fn light(cone: Cone, color: Color, gfx: &mut Gfx) {
    let rungs = fan(cone, cone.reach);
    gfx.ribbon(rungs.into_iter(), Fill { top: color.with_alpha(0.62), foot: color.with_alpha(0.17) });
    let apex = [Vec2::from(cone.apex)];
    let outline: Vec<_> = apex.into_iter().chain(rungs.map(|[_, rim]| rim)).chain(apex).collect();
    gfx.line(&outline, 2.0, color.with_alpha(0.45));
}

pub fn lights(pursuer: &Pursuer, clarity: f32, blend: f32, gfx: &mut Gfx) {
    gfx.group(Vec2::from(pursuer.before - pursuer.at) * (1.0 - blend), |gfx| {
        let color = match pursuer.suspicion {
            0.0 => PALE_GOLD,
            ..GOOD_LOOK => ORANGE,
            _ => RED,
        };
        for cone in pursuer.cones(clarity) {
            light(cone, color, gfx);
        }
        let lamp = pursuer.lamp();
        match pursuer.mind {
            // Suspicion creeps up the beam, and reaches what is in it as the pursuer becomes sure.
            Mind::Watching(at) => {
                let rungs = fan(lamp, pursuer.suspicion * lamp.apex.distance(at).min(clarity * lamp.reach));
                gfx.ribbon(rungs.into_iter(), Fill { top: WHITE.with_alpha(0.7), foot: RED.with_alpha(0.6) });
            }
            // A light that is about to come on shows where it will fall.
            Mind::Arriving => {
                let warmth = 0.3 * pursuer.since as f32 / ARRIVAL_TICKS as f32;
                let cone = Cone { reach: clarity * lamp.reach, ..lamp };
                gfx.group(Pose::at(0.0, 0.0).fade(warmth), |gfx| light(cone, LILAC, gfx));
            }
            _ => {}
        }
    });
}

/// About their feet, facing right.
pub fn guard(body: &Body, gait: Gait, time: f32, gfx: &mut Gfx) {
    gfx.group(vec2(0.0, -28.0), |gfx| cast::puppet(body, gait, time, gfx));
}

fn on_foot(pursuer: &Pursuer, time: f32, gfx: &mut Gfx) {
    let speed = (pursuer.at.x - pursuer.before.x).abs() / TICK;
    let gait = match pursuer.mind {
        Mind::Aghast => {
            Gait { face: Expression::Panicking, hertz: 3.0, arms: 20.0, raised: 150.0, ..Gait::STILL }
        }
        _ if speed > 80.0 => Gait::JOG,
        _ if speed > 0.0 => Gait::STROLL,
        _ => Gait::STILL,
    };
    // A spy's tell is that he keeps his dark glasses on, and that they glint.
    let disguise = Body { shades: Some(&art::SHADES), ..Body::of_stroller(4) };
    let is_disguised = pursuer.mind == Mind::Disguised;
    guard(if is_disguised { &disguise } else { &art::GUARD }, gait, time, gfx);
    if is_disguised {
        let glint = 0.45 + 0.35 * wave(gfx.idle(time));
        gfx.sprite(&icons::STAR, Pose::at(14.0, -52.0).swell(glint).turn(90.0 * gfx.idle(time)));
    }
}

fn wheeled(role: Role, rolled: f32, time: f32, gfx: &mut Gfx) {
    let (sprite, axle) = if role == Role::Car { (&CAR, 52.0) } else { (&art::VAN, 56.0) };
    gfx.sprite(sprite, Pose::at(0.0, ROAD + 0.8 * wave(rolled / 60.0)));
    for x in [-axle, axle] {
        gfx.sprite(&WHEEL, Pose::at(x, ROAD - 13.0).turn(4.4 * rolled));
    }
    for (side, color) in [-1.0, 1.0].into_iter().zip(cast::POLICE).filter(|_| role == Role::Car) {
        let beat = 0.65 + 0.35 * side * wave(1.4 * gfx.idle(time));
        gfx.glow(vec2(8.0 * side, ROAD - 58.0), Vec2::splat(60.0), color.with_alpha(beat));
    }
}

fn helicopter(time: f32, gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 0.0).turn(7.0), |gfx| {
        gfx.sprite(&art::HELICOPTER, Vec2::ZERO);
        gfx.glow(vec2(0.0, -46.0), vec2(110.0, 9.0), LILAC);
        let blade = Vec2::X * (55.0 + 35.0 * wave(gfx.idle(2.9 * time) + 0.25));
        gfx.line(&[vec2(0.0, -46.0) - blade, vec2(0.0, -46.0) + blade], 4.0, LILAC);
    });
}

pub fn pursuer(pursuer: &Pursuer, landmark: Landmark, blend: f32, gfx: &mut Gfx) {
    let at = Vec2::from(pursuer.before.lerp(pursuer.at, blend));
    let time = (pursuer.age as f32 + blend) * TICK;
    gfx.group(Pose::from(at).fade(0.2 + time / 0.4), |gfx| {
        gfx.group(Pose::at(0.0, 0.0).stretch(pursuer.facing, 1.0), |gfx| match pursuer.role {
            Role::Walker | Role::Spy => on_foot(pursuer, time, gfx),
            Role::Car | Role::Van => wheeled(pursuer.role, at.x * pursuer.facing, time, gfx),
            Role::Helicopter => helicopter(time, gfx),
            Role::Tower if landmark == Landmark::Lighthouse => gfx.sprite(&art::LIGHTHOUSE, Vec2::ZERO),
            Role::Tower => gfx.sprite(&art::WATCHTOWER, Vec2::ZERO),
        });
        let lamp = pursuer.lamp();
        let pose = Pose::from(Vec2::from(lamp.apex - pursuer.at)).turn(360.0 * lamp.aim);
        match pursuer.role {
            _ if pursuer.mind == Mind::Disguised => {}
            Role::Van | Role::Tower => gfx.sprite(&art::SEARCHLIGHT, pose),
            Role::Car | Role::Helicopter => gfx.sprite(&art::SEARCHLIGHT, pose.swell(0.6)),
            Role::Walker | Role::Spy if pursuer.is_alert() => {
                gfx.sprite(&art::TORCH, pose.moved(Vec2::from_angle(TAU * lamp.aim) * 16.0));
            }
            Role::Walker | Role::Spy => {}
        }
        let over = Vec2::from(lamp.apex - pursuer.at)
            - Vec2::Y * if pursuer.role == Role::Helicopter { 100.0 } else { 66.0 };
        gfx.group(over, |gfx| mind(pursuer, gfx));
    });
}

/// A ring that fills as it grows sure, round a question mark.
pub fn doubt(suspicion: f32, gfx: &mut Gfx) {
    gfx.circle(Vec2::ZERO, 23.0, INK);
    gfx.circle(Vec2::ZERO, 15.0, CREAM);
    gfx.arc(Vec2::ZERO, 18.0, 0.0..suspicion, 6.0, if suspicion < GOOD_LOOK { GOLD } else { RED });
    let mark = if suspicion < 1.0 { "?" } else { "!" };
    gfx.text(mark, Vec2::ZERO, TextStyle::new(Face::Title, 26.0).color(INK));
}

fn mind(pursuer: &Pursuer, gfx: &mut Gfx) {
    let pop = Pose::at(0.0, 0.0).swell(ease::overshoot(pursuer.since as f32 / 10.0));
    let mark = match pursuer.mind {
        _ if pursuer.suspicion > 0.0 => return doubt(pursuer.suspicion, gfx),
        Mind::Searching(..) => "?",
        Mind::Resting => "...",
        Mind::Blocked | Mind::LedAway(_) => "#@!",
        Mind::Aghast => "!!",
        _ => return,
    };
    gfx.group(pop, |gfx| {
        gfx.text(mark, Vec2::ZERO, TextStyle::new(Face::Title, 30.0).color(CREAM).outlined(3.5))
    });
}

/// Small enough for a badge around the origin.
pub fn portrait(role: Role, gfx: &mut Gfx) {
    match role {
        Role::Car => gfx.sprite(&CAR, Pose::at(0.0, 7.0).swell(0.2)),
        Role::Van => gfx.sprite(&art::VAN, Pose::at(0.0, 9.0).swell(0.17)),
        Role::Helicopter => gfx.sprite(&art::HELICOPTER, Pose::at(0.0, 0.0).swell(0.2)),
        Role::Tower => gfx.sprite(&art::SEARCHLIGHT, Pose::at(-4.0, 2.0).swell(0.6).turn(-30.0)),
        Role::Walker | Role::Spy => {
            cast::head(art::GUARD.sprite, gfx);
            gfx.sprite(&art::SHADES, Pose::at(0.0, -5.0).swell(0.66));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::point;

    #[test]
    fn a_light_is_drawn_out_to_the_edges_of_what_it_sees_and_no_further() {
        let cone = Pursuer::new(Role::Walker, 300.0, 1.0).lamp();
        let holds = |at: Vec2| cone.holds(point(at.x, at.y));
        let [[apex, first], .., [_, last]] = fan(cone, cone.reach);
        let middle = apex.lerp(first.lerp(last, 0.5), 0.9);
        for corner in [first, last] {
            assert!(holds(corner.lerp(middle, 0.02)));
            assert!(!holds(apex.lerp(corner.lerp(middle, -0.02), 0.5)) && !holds(apex.lerp(corner, 1.01)));
        }
    }
}
