//! Draws the string, and the finger that leads it.

use super::art::{self, THREADED};
use crate::games::apples::harvest::rules::thing::{LEAVES, Variety, WIDTH};
use crate::games::apples::harvest::rules::touch::{MAGNET, NUMB};
use crate::games::apples::harvest::rules::{Harvest, MAGNET_REACH};
use crate::games::apples::view::CURSOR;
use crate::gfx::ease::{self, scatter};
use crate::gfx::palette::{CREAM, GOLD, INK, RED, TEAL, WHITE};
use crate::gfx::{Color, Face, Gfx, Pose, Rect, TextStyle, Vec2, vec2};
use crate::sim::Limited;
use crate::text::{Text, text};
use crate::ui::Layout;

/// The string reddens, and thickens, when something that would snap it is this near.
const ALARM_DISTANCE: f32 = 85.0;

/// `places` run from the finger to the far end, and have an apple at each but the first.
pub fn apples_on_a_string(places: &[Vec2], varieties: &[Variety], width: f32, color: Color, gfx: &mut Gfx) {
    for (width, color) in [(width + 6.0, INK), (width, color)] {
        for link in places.windows(2).filter(|link| link[0].distance(link[1]) > 1.0) {
            gfx.line(link, width, color);
        }
    }
    for (index, (at, variety)) in places[1..].iter().zip(varieties).enumerate().rev() {
        let tilt = 40.0 * scatter(varieties.len() - index) - 20.0;
        gfx.sprite(art::apple(*variety), Pose::from(*at).size(THREADED).turn(tilt));
    }
}

pub fn draw(rules: &Harvest, finger: Vec2, blend: f32, gfx: &mut Gfx) {
    let beads = || rules.twine.beads.iter().rev();
    let places: Vec<_> =
        [finger].into_iter().chain(beads().map(|bead| bead.before.lerp(bead.at, blend).into())).collect();
    let varieties: Vec<_> = beads().map(|bead| bead.variety).collect();
    let hazards =
        rules.things.iter().filter(|thing| thing.kind.snaps() && thing.wait <= 0.0 && thing.at.y > LEAVES);
    let mut near = hazards.filter(|thing| rules.twine.distance(thing.at) < ALARM_DISTANCE).peekable();
    let (width, color) = if near.peek().is_some() { (9.0, RED) } else { (5.0, CREAM) };
    for thing in near {
        gfx.ring(thing.before.lerp(thing.at, blend).into(), 46.0, 6.0, RED);
    }
    apples_on_a_string(&places, &varieties, width, color, gfx);
}

/// Over everything in the field. `since_threading` is in seconds.
pub fn finger(rules: &Harvest, at: Vec2, is_ring: bool, since_threading: f32, gfx: &mut Gfx) {
    if is_ring {
        gfx.sprite(&CURSOR, Pose::from(at).swell(if rules.is_down { 0.8 } else { 1.0 }));
    }
    if rules.numb > 0 {
        gfx.arc(at, 50.0, 0.0..rules.numb as f32 / NUMB as f32, 9.0, RED);
    } else if rules.is_down {
        gfx.circle(at, 11.0, INK);
        gfx.circle(at, 8.0, WHITE);
    }
    if rules.magnet > 0 {
        gfx.arc(at, MAGNET_REACH, 0.0..rules.magnet as f32 / MAGNET as f32, 6.0, TEAL.with_alpha(0.8));
    }
    let carried = [
        (&art::MAGNET, rules.magnet > 0, vec2(-62.0, -24.0)),
        (&art::ACORN, rules.has_shield, vec2(62.0, -24.0)),
        (&art::LANTERN, rules.light().is_some(), vec2(0.0, -52.0)),
    ];
    for (sprite, is_carried, offset) in carried {
        gfx.sprite(sprite, Pose::from(at + offset).size(0.7).fade(f32::from(is_carried)));
    }
    if rules.twine.count() > 1 {
        // It is clear of a thumb, and stays in the field.
        let above = if at.y > 170.0 { -112.0 } else { 112.0 };
        let pose = Pose::at(at.x.limited(70.0, WIDTH - 70.0), at.y + above);
        let pop = 1.0 + gfx.idle(0.25 * (1.0 - ease::out(since_threading / 0.15)));
        gfx.group(pose.swell(pop).fade(0.9), |gfx| price_tag(rules, gfx));
    }
}

/// What the string would pay. It is a label, so that it is not taken for points already won.
fn price_tag(rules: &Harvest, gfx: &mut Gfx) {
    let worth = rules.twine.worth();
    let words = if rules.is_order_ready() { text!(harvest::doubled, worth) } else { Text::verbatim(worth) };
    let style = TextStyle::new(Face::Title, 36.0).color(INK);
    let width = style.width(&words) + 26.0;
    let tag = Rect::new(-width / 2.0, -24.0, width, 48.0);
    gfx.rounded(tag.inset(-4.0), 18.0, INK);
    gfx.rounded(tag, 14.0, if rules.is_order_ready() { GOLD } else { CREAM });
    gfx.text(&words, Vec2::ZERO, style);
}
