//! The picture of the tunnel: deep space, and the two waves.
//!
//! All is drawn in the playfield's units, with the ship at x = 0, out to the edges of `view`.

use std::ops::Range;

use super::art::{self, ZONE_COLORS, ZoneColors};
use crate::games::wormhole::rules::HEIGHT;
use crate::games::wormhole::rules::tunnel::Side;
use crate::gfx::ease::{scatter, wave};
use crate::gfx::palette::{WHITE, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, vec2};

pub const VOID: Color = Color::from_hex(0x080420);
/// Between the points of a drawn wave. The curve strays from them by under half a unit.
const STEP: f32 = 8.0;
const RIB_SPACING: f32 = 280.0;
const BAR_SPACING: f32 = 30.0;

/// How far a flight has got through a zone, and what hangs in the distance there.
pub struct Passage {
    pub zone: usize,
    /// From 0 to 1.
    pub through: f32,
    pub wonder: &'static Sprite,
    /// How that is turned and faded.
    pub manner: Pose,
    pub colors: ZoneColors,
}

/// `streak` stretches the stars, from 0 at rest to 1 in Overdrive.
pub fn backdrop(passage: &Passage, view: Rect, distance: f32, streak: f32, gfx: &mut Gfx) {
    let Passage { zone, through, colors: ZoneColors { ceiling, floor, space }, .. } = *passage;
    let drift = gfx.idle(distance);
    let half = Rect { y: 0.0, h: HEIGHT / 2.0, ..view };
    gfx.rect(half, Fill { top: VOID, foot: space });
    gfx.rect(half.offset(Vec2::Y * half.h), Fill { top: space, foot: VOID });

    let wonder =
        Pose::at(520.0 - 520.0 * gfx.idle(through), HEIGHT / 2.0 + 40.0 * wave(0.37 * zone as f32 + 0.8));
    let presence = if zone == 0 { 1.0 } else { 12.0 * through }.min(12.0 * (1.0 - through)).min(1.0);
    gfx.group(wonder.fade(presence), |gfx| gfx.sprite(passage.wonder, passage.manner));

    for star in 0..70 {
        let depth = 0.04 + 0.5 * scatter(3 * star).powi(3);
        let x = view.x + (scatter(3 * star + 1) * view.w - drift * depth).rem_euclid(view.w + 60.0) - 30.0;
        let length = 2.5 + depth * gfx.idle(14.0 + 130.0 * streak);
        let at = vec2(x, 60.0 + scatter(3 * star + 2) * (HEIGHT - 120.0));
        gfx.glow(at, vec2(length, 2.5 + 2.0 * depth), WHITE.with_alpha(0.55 + depth));
    }
    // Hoops, to make a tube of it.
    for x in marks(view.x - 60.0..view.right() + 60.0, distance, RIB_SPACING) {
        let hoop: Vec<_> = (0..=12)
            .map(|step| step as f32 / 12.0)
            .map(|down| vec2(x + 46.0 * wave(down / 2.0), 50.0 + down * 500.0))
            .collect();
        gfx.line(&hoop, 2.0, mix(ceiling, floor, 0.5).with_alpha(0.1));
    }
}

/// Where things that stand `spacing` apart along the course now are, within `span`.
pub fn marks(span: Range<f32>, distance: f32, spacing: f32) -> impl Iterator<Item = f32> + Clone {
    let [first, last] = [span.start, span.end].map(|x| ((x + distance) / spacing).ceil() as i32);
    (first..last).map(move |mark| mark as f32 * spacing - distance)
}

/// A length of one wave.
pub struct Wall<'a> {
    pub side: Side,
    pub color: Color,
    /// From 0 to 1.
    pub glow: f32,
    pub span: Range<f32>,
    /// At each place along the course.
    pub height: &'a dyn Fn(f32) -> f32,
}

/// The span of a wave that fills the view.
pub fn across(view: Rect) -> Range<f32> {
    view.x - BAR_SPACING..view.right() + BAR_SPACING
}

/// The bright line's inner edge is exactly where the wave collides.
pub fn wall(wall: Wall, view: Rect, distance: f32, seconds: f32, gfx: &mut Gfx) {
    let Wall { side, color, glow, span, height } = wall;
    let outward = Vec2::Y * side.sign();
    let point = |x: f32| vec2(x, height(distance + x));
    let edge: Vec<_> = marks(span.clone(), distance, STEP).map(point).collect();
    let Some(first) = edge.first() else { return };
    // What is soft, or hidden under the bright line, needs only half the points.
    let coarse = edge.iter().skip(usize::from(((first.x + distance) / STEP).round() % 2.0 != 0.0)).step_by(2);
    let band = |from: f32, to: f32| coarse.clone().map(move |at| [*at + outward * from, *at + outward * to]);
    let beyond =
        if side == Side::Ceiling { view.y.min(0.0) } else { view.bottom().max(HEIGHT) } + 30.0 * side.sign();

    gfx.ribbon(band(3.0, -22.0 - 46.0 * glow), Fill::fading(color.with_alpha(0.16 + 0.3 * glow)));
    let dim = mix(VOID, color, 0.13);
    gfx.ribbon(
        coarse.clone().map(|at| [*at + outward * 58.0, vec2(at.x, beyond)]),
        Fill { top: dim, foot: VOID },
    );
    gfx.ribbon(band(3.0, 60.0), Fill { top: mix(VOID, color, 0.44 + 0.28 * glow), foot: dim });

    // An equaliser dances behind it.
    let time = gfx.idle(seconds);
    let room = (beyond - HEIGHT / 2.0).abs() - 200.0;
    for x in marks(span, distance, BAR_SPACING) {
        let chance = scatter(((x + distance) / BAR_SPACING).round().abs() as usize + 999 * side as usize);
        let height = room
            * (0.2 + 0.4 * chance)
            * (0.75 + 0.25 * wave(time * 1.1 + 5.0 * chance))
            * (0.8 + 0.7 * glow);
        let root = point(x) + outward * 22.0;
        let rungs = [-5.0, 5.0].map(|across| [root, root + outward * height].map(|at| at + Vec2::X * across));
        gfx.ribbon(rungs.into_iter(), Fill::fading(color.with_alpha(0.42)));
    }
    bright_line(&edge, side, color, glow, gfx);
}

/// It lies on the `outer` side of `edge`.
pub fn bright_line(edge: &[Vec2], outer: Side, color: Color, glow: f32, gfx: &mut Gfx) {
    for (width, color) in [(7.0, color), (2.5, mix(color, WHITE, 0.55 + 0.45 * glow))] {
        gfx.group(Vec2::Y * outer.sign() * width / 2.0, |gfx| gfx.line(edge, width, color));
    }
}

pub fn poster(seconds: f32, gfx: &mut Gfx) {
    let ZoneColors { ceiling, floor, space } = ZONE_COLORS[0];
    gfx.rect(Rect::new(-88.0, -182.0, 176.0, 182.0), Fill { top: VOID, foot: space });
    for star in 0..14 {
        let x = (176.0 * scatter(2 * star) - seconds * (20.0 + 4.0 * star as f32)).rem_euclid(160.0) - 80.0;
        gfx.glow(vec2(x, -30.0 - 110.0 * scatter(2 * star + 1)), vec2(8.0, 2.0), WHITE);
    }
    for (y, beyond, color) in [(-146.0, -182.0, ceiling), (-22.0, 0.0, floor)] {
        let point =
            |step: i32| vec2(4.0 * step as f32, y + 10.0 * wave(step as f32 / 17.0 + 0.6 * seconds + y));
        let edge: Vec<_> = (-22..=22).map(point).collect();
        gfx.ribbon(edge.iter().map(|at| [*at, vec2(at.x, beyond)]), Fill::fading(color.with_alpha(0.6)));
        gfx.line(&edge, 10.0, color.with_alpha(0.3));
        gfx.line(&edge, 3.5, color);
    }
    gfx.sprite(&art::ORB, Pose::at(54.0, -106.0).swell(1.0 + 0.1 * wave(seconds)));
    gfx.sprite(&art::DEBRIS[1], Pose::at(56.0, -58.0).size(0.28).turn(20.0 + 30.0 * seconds));
    cruising_ship(vec2(-12.0, -84.0), 1.1, 34.0, seconds, gfx);
}

pub fn showcase(seconds: f32, gfx: &mut Gfx) {
    for star in 0..10 {
        let x = (200.0 * scatter(2 * star) - seconds * (90.0 + 20.0 * star as f32)).rem_euclid(180.0) - 90.0;
        gfx.glow(vec2(x, -20.0 - 130.0 * scatter(2 * star + 1)), vec2(14.0, 2.0), WHITE);
    }
    cruising_ship(vec2(50.0, -90.0), 1.35, 80.0, seconds, gfx);
}

/// Its trail is squeezed or drawn out to `length`.
fn cruising_ship(at: Vec2, size: f32, length: f32, seconds: f32, gfx: &mut Gfx) {
    let trail = art::trail(gfx);
    let stretch = length / trail.extent().w * (1.0 + 0.1 * wave(2.5 * seconds));
    gfx.group(Pose::from(at + Vec2::Y * 8.0 * wave(seconds / 3.0)).size(size).turn(-8.0), |gfx| {
        gfx.sprite(trail, Pose::at(-30.0, 0.0).stretch(stretch, 1.0));
        gfx.sprite(&art::SHIPS[0], Vec2::ZERO);
    });
}
