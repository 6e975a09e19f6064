//! Badges at the edges of a narrow screen, for the people and the cars that it has no room to show.

use super::{art, cast};
use crate::games::abduction::rules::patrol::{Car, CarPlace};
use crate::games::abduction::rules::thing::Thing;
use crate::games::abduction::rules::{HEIGHT, Phase, Raid, WIDTH};
use crate::gfx::palette::{CREAM, GOLD, INK, mix};
use crate::gfx::{Color, Gfx, Pose, Rect, Vec2, ease, vec2};
use crate::text::text;
use crate::ui::{Layout, Node, Ui};

const RADIUS: f32 = 19.0;
/// Someone's marker floats this far above their feet, and so over the heads of those who are in view.
const FLOAT: f32 = 104.0;
/// Someone is out of sight once their middle is this near the edge.
const EDGE: f32 = 4.0;

/// -1 if `x` is out of sight to the left, and 1 if to the right.
pub fn side_of(x: f32, view: Rect) -> Option<f32> {
    (!(view.x + EDGE..view.right() - EDGE).contains(&x)).then(|| (x - view.center().x).signum())
}

/// Those on one side whom a wide screen would show, nearest first. Fog hides people from both alike.
fn out_of_sight(raid: &Raid, view: Rect, side: f32) -> Vec<&Thing> {
    let is_missed = |thing: &&Thing| {
        thing.kind.is_person()
            && thing.is_solid()
            && side_of(thing.x, view) == Some(side)
            && raid.visibility(thing.x) > 0.0
    };
    let mut people: Vec<_> = raid.crowd.things.iter().filter(is_missed).collect();
    people.sort_unstable_by(|a, b| (side * a.x).total_cmp(&(side * b.x)));
    people
}

/// `view` is the part of the playfield that is on screen.
pub fn declare(raid: &Raid, view: Rect, area: Rect, ui: &mut Ui) {
    if view.w < WIDTH {
        let [left, right] = [-1.0, 1.0].map(|side| out_of_sight(raid, view, side).len());
        let words = text!(abduction::out_of_sight, left, right);
        ui.add(Node::described(words, area).running());
    }
}

pub fn draw(raid: &Raid, view: Rect, time: f32, gfx: &mut Gfx) {
    if view.w >= WIDTH || raid.phase != Phase::Playing {
        return;
    }
    let edge = |side: f32, inward: f32| view.center().x + side * (view.w / 2.0 - inward - 9.0);
    for side in [-1.0, 1.0] {
        let mut taken: Vec<f32> = Vec::new();
        for person in out_of_sight(raid, view, side) {
            let mut y = person.y - FLOAT;
            while taken.iter().any(|other| (other - y).abs() < 2.0 * RADIUS) {
                y -= 2.0;
            }
            taken.push(y);
            // The further off, the smaller.
            let beyond = side * (person.x - edge(side, 0.0));
            let pose = Pose::at(edge(side, RADIUS), y).swell(ease::lerp(1.0, 0.7, beyond / 380.0));
            gfx.group(pose.fade(raid.visibility(person.x)), |gfx| {
                badge(side, RADIUS, GOLD, gfx);
                cast::head(&art::PEOPLE[person.look], gfx);
            });
        }
    }
    let since = match raid.patrol.car {
        Car::Away(_) => return,
        Car::Coming(left) => -(left as f32),
        Car::Passing(since) => since as f32,
    };
    for CarPlace { x, heading } in raid.patrol.places(since) {
        // As on a wide screen, it is gone by the time that it is safe to show.
        let has_left = (x - WIDTH / 2.0) * heading > WIDTH / 2.0 + 100.0;
        if let Some(side) = side_of(x, view.inset(-40.0)).filter(|_| !has_left) {
            let light = cast::POLICE[usize::from(ease::wave(1.4 * time) < 0.0)];
            gfx.group(vec2(edge(side, 30.0), HEIGHT - 22.0), |gfx| {
                badge(side, 30.0, light, gfx);
                gfx.sprite(&art::CAR, Pose::at(0.0, 11.0).size(0.3).stretch(heading, 1.0));
            });
        }
    }
}

/// A disc at the origin, which points to one side.
pub fn badge(side: f32, radius: f32, rim: Color, gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, 0.0).stretch(side, 1.0), |gfx| {
        gfx.polygon(&[vec2(radius - 3.0, -8.0), vec2(radius + 8.0, 0.0), vec2(radius - 3.0, 8.0)], rim);
    });
    gfx.circle(Vec2::ZERO, radius + 1.5, INK);
    gfx.circle(Vec2::ZERO, radius, rim);
    gfx.circle(Vec2::ZERO, radius - 2.5, mix(CREAM, art::COLOR, 0.25));
}
