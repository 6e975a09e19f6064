//! Badges at the edges of the screen, for all that matters and is out of sight.

use super::art::{self, BEAM};
use super::camera::Shot;
use super::{agents, folk, mothership};
use crate::games::abduction::heist::rules::Heist;
use crate::games::abduction::heist::rules::kind::Kind;
use crate::games::abduction::heist::rules::lifting::HOOK;
use crate::games::abduction::heist::rules::night::Theft;
use crate::games::abduction::heist::rules::pursuer::{Mind, Pursuer, Role};
use crate::games::abduction::heist::rules::street;
use crate::games::abduction::view::markers::{badge, side_of};
use crate::gfx::palette::{GOLD, INK, RED};
use crate::gfx::{Gfx, Pose, Vec2, ease, vec2};
use crate::sim::{Point, point};

const RADIUS: f32 = 17.0;
/// Markers float at this height, so that they are not taken for people in the street.
const FLOAT: f32 = -200.0;
const HUD_LINE: f32 = 80.0;
/// A pursuer is marked from this far beyond the reach of its light.
const NOTICE: f32 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Beam,
    Hook,
    Ordered(Kind),
    Witness,
    /// With its suspicion.
    Pursuer(Role, f32),
}

pub struct Marker {
    pub subject: Subject,
    /// -1 for the left edge, and 1 for the right.
    pub side: f32,
    /// On the screen.
    pub at: Vec2,
}

fn is_threat(pursuer: &Pursuer, saucer: f32) -> bool {
    let is_near = (pursuer.at.x - saucer).abs() < pursuer.lamp().reach.min(600.0) + NOTICE;
    pursuer.suspicion > 0.0 || is_near && !matches!(pursuer.mind, Mind::Disguised | Mind::Aghast)
}

/// Each subject, and the place in the street that its marker points to.
fn subjects(heist: &Heist) -> Vec<(Subject, Point)> {
    let hatch = heist.saucer.hatch;
    let mut subjects = match heist.night.theft {
        Theft::Open => return vec![(Subject::Hook, HOOK)],
        Theft::Aloft | Theft::Done => return vec![(Subject::Beam, point(heist.mothership.x, hatch.y))],
        Theft::NotYet => vec![(Subject::Beam, point(heist.mothership.x, hatch.y))],
    };
    for pursuer in heist.pursuers.iter().filter(|pursuer| is_threat(pursuer, hatch.x)) {
        subjects.push((
            Subject::Pursuer(pursuer.role, pursuer.suspicion),
            point(pursuer.at.x, pursuer.at.y.min(FLOAT)),
        ));
    }
    let beings = &heist.crowd.beings;
    let over_heads = |x| point(x, FLOAT);
    for witness in beings.iter().filter(|being| being.is_witness()) {
        subjects.push((Subject::Witness, over_heads(witness.at.x)));
    }
    // One marker stands for a whole order.
    for order in &heist.night.orders {
        let wanted = beings.iter().filter(|being| order.missing.contains(&being.who.kind));
        let nearest = street::nearest(hatch.x, wanted, |being| being.at.x);
        subjects.extend(nearest.map(|being| (Subject::Ordered(being.who.kind), over_heads(being.at.x))));
    }
    subjects
}

pub fn markers(heist: &Heist, shot: &Shot) -> Vec<Marker> {
    let mut markers: Vec<Marker> = Vec::new();
    for (subject, place) in subjects(heist) {
        let Some(side) = side_of(place.x, shot.view) else { continue };
        let edge = shot.pose.place(vec2(shot.view.center().x + side * shot.view.w / 2.0, place.y));
        let mut at = vec2(edge.x - side * (RADIUS + 9.0), edge.y.min(shot.thumb_line - RADIUS - 8.0));
        while markers.iter().any(|other| other.at.distance(at) < 2.0 * RADIUS + 3.0) {
            // A column that has reached the HUD goes on inwards.
            at -= if at.y > HUD_LINE { Vec2::Y * 2.0 } else { Vec2::X * 2.0 * side };
        }
        markers.push(Marker { subject, side, at });
    }
    markers
}

pub fn draw(heist: &Heist, shot: &Shot, time: f32, gfx: &mut Gfx) {
    for Marker { subject, side, at } in markers(heist, shot) {
        let is_pressing = match subject {
            Subject::Beam => heist.mothership.busy == 0 && !heist.chain.links.is_empty(),
            Subject::Pursuer(_, suspicion) => suspicion > 0.0,
            Subject::Hook | Subject::Witness => true,
            Subject::Ordered(_) => false,
        };
        let swell = if is_pressing { 1.1 + 0.08 * ease::wave(1.5 * time) } else { 0.9 };
        gfx.group(Pose::from(at).swell(swell), |gfx| {
            let rim = match subject {
                Subject::Beam if heist.mothership.busy > 0 => INK,
                Subject::Beam => BEAM,
                Subject::Hook | Subject::Ordered(_) => GOLD,
                Subject::Witness | Subject::Pursuer(..) => RED,
            };
            badge(side, RADIUS, rim, gfx);
            match subject {
                Subject::Beam => {
                    mothership::readiness(heist.mothership.busy, RADIUS, gfx);
                    gfx.sprite(&art::MOTHERSHIP, Pose::at(0.0, 8.0).size(0.1));
                }
                Subject::Hook => gfx.sprite(&art::HOOK, Pose::at(0.0, 13.0).size(0.5)),
                Subject::Ordered(kind) => folk::portrait(kind, gfx),
                Subject::Witness => folk::handset(gfx),
                Subject::Pursuer(_, suspicion) if suspicion > 0.0 => {
                    gfx.group(Pose::at(0.0, 0.0).swell(0.8), |gfx| agents::doubt(suspicion, gfx));
                }
                Subject::Pursuer(role, _) => agents::portrait(role, gfx),
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::super::camera::Camera;
    use super::*;
    use crate::games::abduction::heist::rules::{Event, LEAST_WARNING, Phase};
    use crate::games::abduction::heist::tests::{careless, on_night};
    use crate::gfx::Rect;
    use crate::sim::TICKS_PER_SECOND;

    /// Whether the pursuer's doubt can be seen on the narrowest screen: over its head, or on a marker.
    fn is_shown(pursuer: &Pursuer, heist: &Heist) -> bool {
        let screen = Rect::new(0.0, 0.0, 360.0, 640.0);
        let shot = Camera::on(heist).shot(heist.saucer.hatch.x, screen);
        let subject = Subject::Pursuer(pursuer.role, pursuer.suspicion);
        let is_marked = |marker: &Marker| marker.subject == subject && screen.contains(marker.at);
        screen.contains(shot.pose.place(pursuer.at.into())) || markers(heist, &shot).iter().any(is_marked)
    }

    #[test]
    fn nobody_is_caught_until_they_have_been_in_a_light_for_a_second_with_a_warning_in_view() {
        let mut catches = 0;
        for seed in 0..120 {
            let mut warned_ticks = [0; 40];
            careless(on_night(seed, seed % 15), seed, |heist, events| {
                if let Some(Event::Entered(Phase::Caught { captor, .. })) = events.last() {
                    let least = LEAST_WARNING * TICKS_PER_SECOND as f32;
                    assert!(warned_ticks[*captor] as f32 + 1.0 >= least, "seed {seed}");
                    catches += 1;
                }
                for (pursuer, ticks) in heist.pursuers.iter().zip(&mut warned_ticks) {
                    let mut cones = pursuer.cones(heist.night.clarity());
                    let is_lit = cones.any(|cone| heist.exposed().iter().any(|at| cone.holds(*at)));
                    let is_warned = heist.phase == Phase::Playing && is_lit && is_shown(pursuer, heist);
                    *ticks = if pursuer.suspicion > 0.0 { *ticks + u32::from(is_warned) } else { 0 };
                }
            });
        }
        assert!(catches > 100, "{catches}");
    }
}
