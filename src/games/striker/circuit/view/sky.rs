//! Draws the climb: the fair, the sky above it, each bell and whoever holds it, and the puck.

use super::flight::{Flight, MOON_SECONDS, PuckState};
use super::layout::ScreenLayout;
use crate::games::striker::circuit::rules::bout::Bout;
use crate::games::striker::circuit::rules::phrase::RUNGS;
use crate::games::striker::view::{AWARD_COLORS, BELL, FLAME, PUCK, TOWER};
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, FESTIVE, GOLD, INK, LILAC, NIGHT, ORANGE, PALE_GOLD, WHITE, mix};
use crate::gfx::{
    Align, Color, Face, Fill, Gfx, Pose, Rect, Sprite, TextStyle, Vec2, fairground, sprite, sprites, vec2,
};
use crate::sim::Limited;
use crate::text::text;
use crate::ui::icons::STAR;

static RIDER: Sprite = sprite!("striker/circuit/rider");
static GEESE: [Sprite; 2] = sprites!("striker/circuit/": "geese-up" "geese-down");
/// Those who hold the fourth, fifth and sixth bells.
static FLIERS: [Sprite; 3] = sprites!("striker/circuit/": "balloon" "cloud" "plane");
static MOON: Sprite = sprite!("striker/circuit/moon");
static MOON_FACES: [Sprite; 3] = sprites!("striker/circuit/moon-": "asleep" "peeking" "rung");
static BIRD: Sprite = sprite!("striker/circuit/bird");
static KITE: Sprite = sprite!("striker/circuit/kite");
static CUMULUS: Sprite = sprite!("striker/circuit/cumulus");
static AIRLINER: Sprite = sprite!("striker/circuit/airliner");
static SATELLITE: Sprite = sprite!("striker/circuit/satellite");
static PLANET: Sprite = sprite!("striker/circuit/planet");

/// From one bell to the next.
const RUNG: f32 = 230.0;
/// The sky's colour at the ground and at the first two bells. Each rival has the next of these.
const LOW_COLORS: [[u32; 3]; 5] = [
    [0xf0766b, 0x8a3580, 0x4a2478],
    [0x5fe0b8, 0x1c6f9a, 0x24388a],
    [0xffb347, 0xb8485f, 0x5a2676],
    [0xff9ad0, 0x8248c0, 0x45288c],
    [0x8fd0ff, 0x3d56c4, 0x302c92],
];
/// At each further bell, and beyond.
const HIGH_COLORS: [u32; 6] = [0x33207a, 0x25247a, 0x1a2168, 0x131650, 0x0d0c36, 0x08061f];
/// The share of the sky's height that is kept below the puck.
const BELOW_PUCK: f32 = 0.27;
const NUMBER: TextStyle = TextStyle::new(Face::Title, 30.0).outlined(3.5);

/// Something that drifts past behind the climb.
struct Passer {
    sprite: &'static Sprite,
    rung: f32,
    x: f32,
    /// Units a second, to the right.
    speed: f32,
}

static PASSERS: [Passer; 13] = [
    Passer { sprite: &BIRD, rung: 1.5, x: -140.0, speed: 16.0 },
    Passer { sprite: &BIRD, rung: 1.62, x: -105.0, speed: 16.0 },
    Passer { sprite: &KITE, rung: 2.2, x: 105.0, speed: 0.0 },
    Passer { sprite: &BIRD, rung: 2.7, x: 60.0, speed: 24.0 },
    Passer { sprite: &BIRD, rung: 2.85, x: 20.0, speed: 24.0 },
    Passer { sprite: &CUMULUS, rung: 3.9, x: 190.0, speed: -5.0 },
    Passer { sprite: &CUMULUS, rung: 4.4, x: -180.0, speed: 7.0 },
    Passer { sprite: &CUMULUS, rung: 4.9, x: 140.0, speed: 4.0 },
    Passer { sprite: &CUMULUS, rung: 5.15, x: -110.0, speed: -6.0 },
    Passer { sprite: &AIRLINER, rung: 5.9, x: -120.0, speed: 40.0 },
    Passer { sprite: &AIRLINER, rung: 6.45, x: 200.0, speed: 28.0 },
    Passer { sprite: &SATELLITE, rung: 7.0, x: -135.0, speed: 0.0 },
    Passer { sprite: &PLANET, rung: 8.3, x: -140.0, speed: 0.0 },
];

fn y_of(rungs: f32) -> f32 {
    -RUNG * rungs
}

/// Where a rung's bell hangs from.
fn hook(rung: usize) -> Vec2 {
    vec2(0.0, y_of(rung as f32) - 75.0)
}

fn moon_centre() -> Vec2 {
    hook(RUNGS) - Vec2::Y * 80.0
}

/// The whole climb's art is too much for a phone's atlas, so only what could soon be in view is drawn.
fn is_near(rungs: f32, view: Rect) -> bool {
    (view.y - 0.75 * RUNG..view.bottom() + RUNG).contains(&y_of(rungs))
}

pub fn draw(flight: &Flight, bout: &Bout, layout: &ScreenLayout, seconds: f32, gfx: &mut Gfx) {
    let ScreenLayout { ground, sky, .. } = *layout;
    let time = gfx.idle(seconds);
    let seen = sky.h / ground.size;
    // At the moon the camera lets the puck go, and moves in.
    let peak = flight
        .at_the_moon()
        .map_or(0.0, |since| ease::smooth(since / 0.4).min(ease::smooth((MOON_SECONDS - since) / 0.3)));
    let following = (RUNG * flight.camera - BELOW_PUCK * seen).max(0.0);
    let risen = ease::lerp(following, -moon_centre().y - 0.54 * seen, peak);
    let pose =
        ground.moved(Vec2::Y * risen * ground.size + gfx.shake(flight.at_the_moon().unwrap_or(9.0), 12.0));
    backdrop(pose, bout.number, time, gfx);
    gfx.group(pose, |gfx| {
        let view = pose.part_in(gfx.screen());
        passers(view, time, gfx);
        tower(flight.puck, gfx);
        for rung in (1..RUNGS).filter(|rung| is_near(*rung as f32, view)) {
            bell(rung, flight, bout, time, gfx);
        }
        if is_near(RUNGS as f32, view) {
            last_bell(flight, peak, gfx);
        }
        puck(flight, bout, seconds, gfx);
    });
}

/// The moon. `peak` is how far the camera has moved in on it, from 0 to 1.
fn last_bell(flight: &Flight, peak: f32, gfx: &mut Gfx) {
    let face = if flight.at_the_moon().is_some() { 2 } else { usize::from(flight.puck > RUNGS as f32 - 0.9) };
    gfx.group(Pose::from(moon_centre()).swell(1.0 + gfx.idle(0.15 * peak)), |gfx| {
        if let Some(since) = flight.at_the_moon() {
            moonburst(since, peak, gfx);
        }
        let ring = flight.at_the_moon().map_or(0.0, |since| ease::quiver(since, 4.0, 2.0));
        moon(
            face,
            Pose::at(0.0, 0.0).turn(gfx.idle(14.0 * ring)).stretch(1.0 + 0.08 * ring, 1.0 - 0.08 * ring),
            gfx,
        );
    });
}

/// The sky and the fair, for a camera that has the foot of the tower at `ground`. `rival` is their number.
pub fn backdrop(ground: Pose, rival: usize, time: f32, gfx: &mut Gfx) {
    let screen = gfx.screen();
    let level = |rungs: usize| ground.place(vec2(0.0, y_of(rungs as f32))).y;
    let colors = [&LOW_COLORS[rival % LOW_COLORS.len()][..], &HIGH_COLORS].concat();
    let color = |rung: usize| Color::from_hex(colors[rung]);
    let top = colors.len() - 1;
    gfx.rect(Rect { h: level(top).limited(0.0, screen.h), ..screen }, color(top));
    for rung in (0..top).filter(|rung| level(*rung) > 0.0) {
        let band = Rect::new(0.0, level(rung + 1), screen.w, level(rung) - level(rung + 1));
        gfx.rect(band, Fill { top: color(rung + 1), foot: color(rung) });
    }
    // The stars are far off, so they pass slowly.
    let drift = gfx.idle(0.25 * ground.at.y);
    for star in 0..60 {
        let at = vec2(
            screen.w * scatter(3 * star),
            (screen.h * scatter(3 * star + 1) + drift).rem_euclid(screen.h),
        );
        let darkness = ((level(1) - at.y) / (RUNG * ground.size)).limited(0.0, 1.0);
        let twinkle = 0.75 + 0.25 * wave(0.3 * time + 9.0 * scatter(3 * star + 2));
        gfx.glow(at, Vec2::splat(2.5 + 3.5 * scatter(3 * star + 2)), WHITE.with_alpha(darkness * twinkle));
    }
    fairground::skyline(gfx, level(0) - 14.0 * ground.size, 0.55 * ground.size, time);
}

/// `face` is asleep, peeking or rung.
pub fn moon(face: usize, pose: Pose, gfx: &mut Gfx) {
    gfx.sprite(&MOON, pose);
    gfx.frame_of(&MOON_FACES, face, pose);
}

/// Rays, rings of sound and a wheel of stars, around the origin.
fn moonburst(since: f32, strength: f32, gfx: &mut Gfx) {
    let turn = gfx.idle(0.25 * since);
    for ray in 0..12 {
        let edge =
            |side: f32| Vec2::from_angle(turn + (ray as f32 + side) * std::f32::consts::TAU / 12.0) * 620.0;
        let rungs = [[Vec2::ZERO, edge(0.0)], [Vec2::ZERO, edge(0.5)]];
        gfx.ribbon(rungs.into_iter(), Fill::fading(GOLD.with_alpha(0.75 * strength)));
    }
    if gfx.is_calm() {
        return;
    }
    for age in (0..4).map(|ring| since / 1.3 - 0.3 * ring as f32).filter(|age| (0.0..1.0).contains(age)) {
        gfx.ring(Vec2::ZERO, 120.0 + 260.0 * ease::out(age), 9.0, PALE_GOLD.with_alpha(1.0 - age));
    }
    for star in 0..42 {
        let age = (since - 0.5 * (star % 3) as f32) / 1.8;
        let at = Vec2::from_angle(7.0 * scatter(star))
            * (110.0 + (90.0 + 170.0 * scatter(star + 50)) * ease::out(age));
        let pose = Pose::from(at + Vec2::Y * 50.0 * age * age)
            .turn(300.0 * age)
            .swell(0.7 + 0.7 * scatter(star + 99));
        gfx.sprite(
            &STAR,
            pose.fade(if age < 0.0 { 0.0 } else { 3.0 - 3.0 * age }).tint(FESTIVE[star % FESTIVE.len()]),
        );
    }
}

fn passers(view: Rect, time: f32, gfx: &mut Gfx) {
    let span = view.w + 280.0;
    let left = view.x - 140.0;
    for (index, passer) in PASSERS.iter().enumerate().filter(|(_, passer)| is_near(passer.rung, view)) {
        let x = left + (passer.x - left + passer.speed * time).rem_euclid(span);
        let bob = wave(time / 3.0 + scatter(index));
        gfx.sprite(
            passer.sprite,
            Pose::at(x, y_of(passer.rung) + 4.0 * bob).turn(if passer.speed == 0.0 {
                6.0 * bob
            } else {
                0.0
            }),
        );
    }
    // The second bell is dangled from its rim. It is scenery, so its pixels can be stretched.
    if is_near(2.0, view) || is_near(0.0, view) {
        gfx.group(Pose::at(-308.0, -394.0).swell(2.0).tint(LILAC), |gfx| fairground::big_wheel(gfx, 3.7));
    }
}

fn tower(puck: f32, gfx: &mut Gfx) {
    const SIZE: f32 = 0.55;
    gfx.group(Pose::at(0.0, 0.0).size(SIZE), |gfx| {
        gfx.sprite(&TOWER, Vec2::ZERO);
        for (band, color) in AWARD_COLORS.into_iter().take(5).enumerate() {
            let area = Rect::new(-45.0, -148.5 - 80.0 * band as f32, 90.0, 77.0);
            let is_lit = y_of(puck) / SIZE < area.bottom();
            gfx.rounded(area, 4.0, Fill::lit(if is_lit { color } else { mix(color, INK, 0.65) }));
        }
        gfx.rect(Rect::new(-4.0, -470.0, 8.0, 400.0), INK);
    });
}

fn bell(rung: usize, flight: &Flight, bout: &Bout, time: f32, gfx: &mut Gfx) {
    let since_rung = if flight.state == PuckState::Banked(rung) { flight.since_end } else { MOON_SECONDS };
    let is_on_offer = bout.climb.rungs == rung && bout.phrase.as_ref().is_none_or(|phrase| !phrase.is_taken);
    let bob = if rung > 2 { 4.0 * wave(time / 2.5 + scatter(rung)) } else { 0.0 };
    // Whoever holds it leans out of the way of a puck that is going through.
    let passing = (flight.puck - rung as f32 - 0.2) / 0.75;
    let dodge = if rung > 3 && flight.state == PuckState::Climbing {
        125.0 * ease::smooth(3.0 * passing)
    } else {
        0.0
    };
    gfx.group(hook(rung) + vec2(-dodge, bob), |gfx| {
        let shine = if is_on_offer { 0.8 } else { (1.0 - since_rung).max(0.2) };
        gfx.glow(vec2(0.0, 26.0), Vec2::splat(95.0), GOLD.with_alpha(shine));
        match rung {
            1 => {}
            2 => gfx.sprite(&RIDER, Vec2::ZERO),
            3 => gfx.frame_of(&GEESE, (2.5 * time) as usize % 2, Pose::at(0.0, 0.0)),
            _ => gfx.sprite(&FLIERS[rung - 4], Vec2::ZERO),
        }
        let swing = 28.0 * ease::quiver(since_rung, 5.0, 1.4) + 3.0 * wave(time / 2.0);
        gfx.sprite(&BELL, Pose::at(0.0, 0.0).size(0.7).turn(swing));
        if since_rung < 0.7 {
            let age = since_rung / 0.7;
            gfx.ring(
                vec2(0.0, 26.0),
                40.0 + gfx.idle(70.0 * ease::out(age)),
                6.0,
                PALE_GOLD.with_alpha(1.0 - age),
            );
        }
    });
}

fn puck(flight: &Flight, bout: &Bout, seconds: f32, gfx: &mut Gfx) {
    let is_climbing = flight.state == PuckState::Climbing;
    let kick = (1.0 - flight.since_lift / 0.25).max(0.0);
    // On the ground it hops at each strike of the warm-up.
    let at = vec2(0.0, y_of(flight.puck).min(-48.0 - 22.0 * kick));
    let is_hot = bout.phrase.as_ref().is_some_and(|phrase| phrase.is_hot);
    if is_climbing && flight.puck > 0.3 {
        let glow = if is_hot { ORANGE } else { PALE_GOLD };
        let length = (130.0 + 90.0 * kick).min(-at.y - 40.0);
        let rungs =
            [[at - Vec2::X * 17.0, at + vec2(-3.0, length)], [at + Vec2::X * 17.0, at + vec2(3.0, length)]];
        gfx.ribbon(rungs.into_iter(), Fill::fading(glow.with_alpha(0.85)));
    }
    // Under reduced motion a wobble is a tilt.
    let degrees = match flight.state {
        PuckState::Fallen if flight.puck > 0.0 => 30.0 + gfx.idle(700.0 * flight.since_end),
        PuckState::Climbing if bout.climb.wobbles => 24.0 * wave(0.25 + gfx.idle(2.4 * seconds)),
        _ => 0.0,
    };
    gfx.glow(at, Vec2::splat(60.0), CREAM.with_alpha(0.45 + 0.4 * kick));
    gfx.sprite(
        &FLAME,
        Pose::from(at - Vec2::Y * 8.0)
            .size(1.9)
            .stretch(1.0, 1.0 + 0.12 * wave(gfx.idle(2.0 * seconds)))
            .fade(f32::from(is_hot && is_climbing)),
    );
    gfx.sprite(
        &PUCK,
        Pose::from(at + Vec2::X * degrees.limited(-24.0, 24.0) / 4.0)
            .size(1.3)
            .turn(degrees)
            .stretch(1.0 - 0.2 * kick, 1.0 + 0.35 * kick),
    );

    if is_climbing && bout.climb.height > 0 {
        let pose = Pose::from(at + Vec2::X * 40.0).swell(1.0 + 0.2 * kick);
        gfx.group(pose, |gfx| {
            gfx.text(&bout.climb.height.to_string(), Vec2::ZERO, NUMBER.align(Align::Left))
        });
        if bout.climb.wobbles {
            let words = text!(circuit::wobbling);
            let style = NUMBER.size(20.0).color(ORANGE).shrunk_to(&words, 86.0);
            let reach = style.width(&words) / 2.0;
            gfx.text(&words, gfx.onto_screen(at - Vec2::X * (42.0 + reach), reach), style);
        }
    }
}

/// What a climb has just banked or lost, which stays put while the camera drops.
pub fn draw_outcome(flight: &Flight, layout: &ScreenLayout, gfx: &mut Gfx) {
    let (words, color, lasts) = match flight.state {
        PuckState::Climbing => return,
        PuckState::Banked(RUNGS) => (text!(circuit::moon), GOLD, MOON_SECONDS),
        PuckState::Banked(_) => (text!(circuit::banked), GOLD, 1.5),
        PuckState::Fallen => (text!(circuit::fell), LILAC, 1.5),
    };
    let age = flight.since_end;
    if age >= lasts {
        return;
    }
    let width = layout.room.w;
    let at = vec2(layout.ground.at.x.min(layout.room.center().x + 20.0), layout.room.bottom() - 56.0);
    let number = if flight.state == PuckState::Fallen {
        format!("-{}", flight.height)
    } else {
        format!("+{}", flight.height)
    };
    gfx.group(Pose::from(at).swell(ease::overshoot(age / 0.2)).fade((lasts - age) / 0.25), |gfx| {
        gfx.glow(vec2(0.0, 14.0), vec2(0.7 * width, 80.0), NIGHT.with_alpha(0.7));
        gfx.text(
            &words,
            Vec2::ZERO,
            NUMBER.size(34.0).fill(Fill::lit(color)).shrunk_to(&words, width - 30.0),
        );
        if flight.height > 0 {
            gfx.text(&number, Vec2::Y * 34.0, NUMBER.color(CREAM));
        }
    });
}
