//! The two places where the acts are played: out on the fairground, and in the big top.

use super::FLOOR;
use crate::gfx::fairground::{big_wheel, festoon, stars};
use crate::gfx::palette::{CREAM, DUSK, INK, LAMPLIGHT, NIGHT, RED, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};
use crate::play::act::Moment;

static HILLS: Sprite = sprite!("fair/hills");
static TENT: Sprite = sprite!("fair/tent");

const HORIZON: f32 = FLOOR - 50.0;
/// Dims the rides.
const DISTANCE: Color = Color::from_hex(0x8f82c0);
const EARTH: Color = Color::from_hex(0x3f2470);
const SAWDUST: Color = Color::from_hex(0x8a5560);
const STRIPE: f32 = 46.0;

fn between(view: Rect, top: f32, foot: f32) -> Rect {
    Rect { y: top, h: foot - top, ..view }
}

/// `glow` is the colour of the sky at the horizon.
pub fn fairground(glow: Color, moment: Moment, gfx: &mut Gfx) {
    let view = moment.view;
    let time = gfx.idle(moment.seconds);
    gfx.rect(between(view, view.y, -80.0), Fill { top: NIGHT, foot: DUSK });
    gfx.rect(between(view, -80.0, HORIZON), Fill { top: DUSK, foot: glow });
    stars(gfx, between(view, view.y, 20.0), 1.0, time);
    gfx.tiles(&HILLS, view, Pose::at(0.0, HORIZON + 2.0).size(0.7));
    gfx.rect(between(view, HORIZON, view.bottom()), Fill { top: EARTH, foot: NIGHT });
    gfx.group(Pose::at(0.0, HORIZON + 4.0).size(0.5).tint(DISTANCE), |gfx| {
        gfx.group(vec2(-400.0, -200.0), |gfx| big_wheel(gfx, time));
        for x in [-720.0, 350.0, 620.0] {
            gfx.sprite(&TENT, vec2(x, 6.0));
        }
    });
    gfx.glow(vec2(0.0, FLOOR), vec2(280.0, 56.0), LAMPLIGHT.with_alpha(0.45));
}

pub fn big_top(canvas: Color, moment: Moment, gfx: &mut Gfx) {
    let view = moment.view;
    let wall = between(view, view.y, HORIZON);
    let [first, last] = [view.x, view.right()].map(|x| (x / STRIPE).floor() as i32);
    for stripe in first..=last {
        let is_even = stripe % 2 == 0;
        let x = STRIPE * stripe as f32;
        let foot = mix(canvas, INK, if is_even { 0.5 } else { 0.64 });
        gfx.rect(Rect { x, w: STRIPE, ..wall }, Fill { top: mix(foot, NIGHT, 0.7), foot });
        // The fence of the ring.
        let paint = mix(if is_even { CREAM } else { RED }, INK, 0.55);
        gfx.rect(Rect::new(x, HORIZON - 22.0, STRIPE, 22.0), Fill::lit(paint));
    }
    gfx.rect(between(view, HORIZON - 27.0, HORIZON - 21.0), mix(LAMPLIGHT, INK, 0.45));
    gfx.rect(between(view, HORIZON, view.bottom()), Fill { top: SAWDUST, foot: DUSK });
    let time = gfx.idle(moment.seconds);
    for edge in [view.x, view.right()] {
        festoon(gfx, [vec2(edge, view.y + 40.0), vec2(0.2 * edge, view.y - 8.0)], 22.0, 0.8, time);
    }
    gfx.glow(Vec2::ZERO, Vec2::splat(270.0), LAMPLIGHT.with_alpha(0.2));
    gfx.glow(vec2(0.0, FLOOR), vec2(260.0, 50.0), LAMPLIGHT.with_alpha(0.5));
}
