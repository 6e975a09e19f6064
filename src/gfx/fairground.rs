//! The fairground at dusk, behind the hub and any game that is played out of doors.
//!
//! It is drawn around a ground line and out to both edges of the screen, so it suits any shape.

use super::ease::{scatter, wave};
use super::palette::{CREAM, FESTIVE, LAMPLIGHT, NIGHT, WHITE, mix};
use super::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};
use crate::sim::Limited;

pub static BULB: Sprite = sprite!("fair/bulb");
static MOON: Sprite = sprite!("fair/moon");
static CLOUD: Sprite = sprite!("fair/cloud");
static HILLS: Sprite = sprite!("fair/hills");
static COASTER: Sprite = sprite!("fair/coaster");
static HELTER_SKELTER: Sprite = sprite!("fair/helter-skelter");
static WHEEL: Sprite = sprite!("fair/wheel");
static WHEEL_STAND: Sprite = sprite!("fair/wheel-stand");
static GONDOLA: Sprite = sprite!("fair/gondola");
static BIG_TOP: Sprite = sprite!("fair/big-top");
static CAROUSEL: Sprite = sprite!("fair/carousel");
static HORSE: Sprite = sprite!("fair/horse");
static TENT: Sprite = sprite!("fair/tent");
static POPCORN_CART: Sprite = sprite!("fair/popcorn-cart");
static BALLOON_CART: Sprite = sprite!("fair/balloon-cart");
static BALLOON: Sprite = sprite!("fair/balloon");
static LAMP: Sprite = sprite!("fair/lamp");
static BUSH: Sprite = sprite!("fair/bush");

macro_rules! visitors {
    ($($number:literal)*) => { [$([sprite!("fair/visitor-", $number), sprite!("fair/visitor-", $number, "-cheer")]),*] };
}
/// Each at ease, then cheering.
static VISITORS: [[Sprite; 2]; 6] = visitors!(1 2 3 4 5 6);

const SKY: [Color; 4] =
    [NIGHT, Color::from_hex(0x2c1a63), Color::from_hex(0x7a2f7d), Color::from_hex(0xf0766b)];
const GROUND: Fill = Fill { top: Color::from_hex(0x3f2470), foot: Color::from_hex(0x150e36) };
/// Dims the rides, to keep them quieter than whatever stands in front.
const DISTANCE: Color = Color::from_hex(0xc9bce8);

/// Lamplight on the sky. It is mixed into the sky's own colours, since a glow this large would shade it all again.
pub struct Light {
    pub centre: Vec2,
    pub radii: Vec2,
    pub strength: f32,
}

/// The sky, the rides and the ground, which begins at `horizon`. `size` scales the rides.
pub fn backdrop(gfx: &mut Gfx, horizon: f32, size: f32, seconds: f32) {
    moonless_backdrop(gfx, horizon, size, &[], seconds);
    let (width, depth) = (gfx.screen().w, horizon - 50.0 * size);
    let time = gfx.idle(seconds);
    moon(gfx, vec2(width * if width < 2.0 * depth { 0.11 } else { 0.235 }, depth * 0.42), size, time);
}

/// For the hub, whose moon can be poked.
pub fn moonless_backdrop(gfx: &mut Gfx, horizon: f32, size: f32, lights: &[Light], seconds: f32) {
    let screen = gfx.screen();
    let time = gfx.idle(seconds);
    sky(gfx, horizon - 50.0 * size, size, lights, time);
    skyline(gfx, horizon, size, time);
    let sag = 60.0 * size;
    for (edge, inward) in [(0.0, 1.0), (screen.w, -1.0)] {
        let ends = [vec2(edge - 10.0 * inward, 0.3 * sag), vec2(edge + inward * screen.w * 0.34, -4.0)];
        festoon(gfx, ends, sag * (0.75 + 0.04 * wave(time / 5.0 + inward / 4.0)), size, time);
    }
}

/// The hills, the rides and the ground, without the sky.
pub fn skyline(gfx: &mut Gfx, horizon: f32, size: f32, time: f32) {
    let screen = gfx.screen();
    let origin = Pose::at(screen.center().x, horizon).size(size);
    let reach = screen.w / size / 2.0;
    gfx.tiles(&HILLS, screen, origin.moved(Vec2::Y * 2.0 * size));
    gfx.rect(Rect::new(0.0, horizon, screen.w, (screen.h - horizon).max(0.0)), GROUND);
    gfx.group(origin.tint(DISTANCE), |gfx| rides(gfx, reach, time));
}

fn sky(gfx: &mut Gfx, depth: f32, size: f32, lights: &[Light], time: f32) {
    let width = gfx.screen().w;
    if lights.is_empty() {
        for (band, colors) in SKY.windows(2).enumerate() {
            let area = Rect::new(0.0, depth * band as f32 / 3.0, width, depth / 3.0);
            gfx.rect(area, Fill { top: colors[0], foot: colors[1] });
        }
    } else {
        gfx.shaded(Rect::new(0.0, 0.0, width, depth), |at| lit_sky(at, depth, lights));
    }
    gfx.rect(Rect::new(0.0, depth, width, 52.0 * size), SKY[3]);
    stars(gfx, Rect::new(0.0, 0.0, width, depth * 0.7), size.max(0.6), time);
    // Three would fill a narrow sky.
    for cloud in 0..if width < gfx.screen().h { 1 } else { 3 } {
        let span = width + 260.0 * size;
        let speed = 3.0 + cloud as f32;
        let x = (span * (0.3 + 0.33 * cloud as f32) + time * speed) % span - 130.0 * size;
        gfx.sprite(&CLOUD, Pose::at(x, depth * (0.5 - 0.11 * cloud as f32)).size(size).fade(0.7));
    }
}

fn lit_sky(at: Vec2, depth: f32, lights: &[Light]) -> Color {
    let down = 3.0 * at.y / depth;
    let band = (down as usize).min(2);
    lights.iter().fold(mix(SKY[band], SKY[band + 1], down - band as f32), |behind, light| {
        let nearness = (1.0 - ((at - light.centre) / light.radii).length()).max(0.0);
        mix(behind, LAMPLIGHT, light.strength * nearness * nearness)
    })
}

/// They thin out towards the foot of `area`.
pub fn stars(gfx: &mut Gfx, area: Rect, size: f32, time: f32) {
    for star in 0..80 {
        let at = area.point() + area.size() * vec2(scatter(3 * star), scatter(3 * star + 1).powi(2));
        let brightness = scatter(3 * star + 2);
        let twinkle = 0.75 + 0.25 * wave(time * 0.3 + 9.0 * brightness);
        gfx.glow(at, Vec2::splat((2.0 + 3.0 * brightness) * size), WHITE.with_alpha(twinkle));
    }
}

pub fn moon(gfx: &mut Gfx, at: Vec2, size: f32, time: f32) {
    gfx.glow(at, Vec2::splat(130.0 * size), LAMPLIGHT.with_alpha(0.4));
    gfx.sprite(&MOON, Pose::from(at).size(size).turn(4.0 * wave(time / 9.0)));
}

/// `reach` is the distance to the edge of the screen. On a narrow one the rides crowd inwards.
fn rides(gfx: &mut Gfx, reach: f32, time: f32) {
    let spread = (reach / 640.0).limited(0.55, 1.25);
    gfx.sprite(&COASTER, Pose::at(-470.0 * spread, -14.0));
    gfx.sprite(&HELTER_SKELTER, Pose::at(235.0 * spread, 4.0));
    gfx.group(Pose::at(460.0 * spread, -196.0), |gfx| big_wheel(gfx, time));
    gfx.sprite(&BIG_TOP, Pose::at(-215.0 * spread, 14.0).size(0.85));
    gfx.sprite(&TENT, Pose::at(345.0 * spread, 26.0).size(0.85));
    if reach > 480.0 {
        gfx.group(Pose::at(-500.0 * spread, 40.0).size(0.82), |gfx| carousel(gfx, time));
    }
}

/// Around its axle, with a radius of 150.
pub fn big_wheel(gfx: &mut Gfx, time: f32) {
    let degrees = time * 4.0;
    gfx.sprite(&WHEEL, Pose::at(0.0, 0.0).turn(degrees));
    gfx.sprite(&WHEEL_STAND, Vec2::ZERO);
    for spoke in 0..12 {
        let at = Vec2::from_angle((degrees + 30.0 * spoke as f32).to_radians()) * 150.0;
        gfx.sprite(&GONDOLA, Pose::from(at).turn(4.0 * wave(time / 3.0 + scatter(spoke))));
    }
}

fn carousel(gfx: &mut Gfx, time: f32) {
    gfx.glow(vec2(0.0, 10.0), vec2(220.0, 44.0), LAMPLIGHT.with_alpha(0.4));
    gfx.sprite(&CAROUSEL, Vec2::ZERO);
    for horse in 0..6 {
        let turns = time / 14.0 + horse as f32 / 6.0;
        // Only the near half is drawn, narrowing as it turns away.
        let facing = wave(turns + 0.25);
        let at = Pose::at(100.0 * wave(turns), -80.0 + 6.0 * wave(4.0 * turns + horse as f32 / 2.0));
        if facing > 0.0 {
            gfx.sprite(&HORSE, at.stretch(facing.sqrt(), 1.0).fade(4.0 * facing));
        }
    }
}

pub fn festoon(gfx: &mut Gfx, [from, to]: [Vec2; 2], sag: f32, size: f32, time: f32) {
    let bulbs = (from.distance(to) / (46.0 * size)).limited(3.0, 30.0) as usize;
    let point = |step: usize| {
        let share = step as f32 / (2 * bulbs) as f32;
        from.lerp(to, share) + Vec2::Y * sag * 4.0 * share * (1.0 - share)
    };
    gfx.line(&(0..=2 * bulbs).map(point).collect::<Vec<_>>(), 2.5 * size, Color::from_hex(0x0c0826));
    for bulb in 0..bulbs {
        let glimmer = 1.1 + 0.15 * wave(time / 2.5 - bulb as f32 / 5.0);
        gfx.sprite(&BULB, Pose::from(point(2 * bulb + 1) + Vec2::Y * 3.0 * size).size(size).swell(glimmer));
    }
}

/// One of six fairgoers, who jumps for joy when `cheering`.
pub fn visitor(gfx: &mut Gfx, who: usize, pose: Pose, cheering: bool, seconds: f32) {
    let beat = gfx.idle(seconds) * (0.8 + 0.4 * scatter(who));
    let hop = if cheering { 12.0 * wave(1.3 * beat).abs() } else { 0.0 };
    let breath = 1.0 + 0.015 * wave(beat / 2.0);
    let sway = Pose::at(0.0, -hop).turn(1.5 * wave(beat / 4.0)).stretch(1.0 / breath, breath);
    gfx.group(pose, |gfx| gfx.frame_of(&VISITORS[who % VISITORS.len()], usize::from(cheering), sway));
}

pub fn popcorn_cart(gfx: &mut Gfx, pose: Pose) {
    gfx.group(pose, |gfx| {
        gfx.glow(Vec2::ZERO, vec2(130.0, 30.0), LAMPLIGHT.with_alpha(0.35));
        gfx.sprite(&POPCORN_CART, Vec2::ZERO);
    });
}

pub fn balloon_cart(gfx: &mut Gfx, pose: Pose, seconds: f32) {
    let time = gfx.idle(seconds);
    let knot = vec2(0.0, -90.0);
    gfx.group(pose, |gfx| {
        for (index, color) in FESTIVE.into_iter().enumerate() {
            let degrees = 11.0 * (index as f32 - 2.5) + 4.0 * wave(time / 4.0 + scatter(index));
            let end =
                knot + Vec2::from_angle((degrees - 90.0).to_radians()) * (92.0 - 30.0 * (index % 2) as f32);
            gfx.line(&[knot, end], 1.0, CREAM.with_alpha(0.5));
            gfx.sprite(&BALLOON, Pose::from(end).turn(degrees).tint(color));
        }
        gfx.sprite(&BALLOON_CART, Vec2::ZERO);
    });
}

pub fn lamp(gfx: &mut Gfx, pose: Pose) {
    gfx.group(pose, |gfx| {
        gfx.glow(Vec2::ZERO, vec2(150.0, 32.0), LAMPLIGHT.with_alpha(0.35));
        gfx.glow(vec2(0.0, -200.0), Vec2::splat(70.0), LAMPLIGHT.with_alpha(0.6));
        gfx.sprite(&LAMP, Vec2::ZERO);
    });
}

/// Leaves in the bottom corners, nearer than everything else.
pub fn foreground(gfx: &mut Gfx, size: f32) {
    let screen = gfx.screen();
    gfx.sprite(&BUSH, Pose::at(70.0 * size, screen.h + 2.0).size(size));
    gfx.sprite(&BUSH, Pose::at(screen.w - 70.0 * size, screen.h + 2.0).size(size).stretch(-1.0, 1.0));
}
