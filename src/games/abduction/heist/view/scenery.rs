//! The street itself: its sky, its buildings, its landmark, and what hides or snags a chain.

use super::art::{self, Setting};
use crate::games::abduction::heist::rules::Heist;
use crate::games::abduction::heist::rules::being::{self, CABINS, WHEEL_AXLE, WHEEL_RADIUS};
use crate::games::abduction::heist::rules::content::{Happening, Landmark};
use crate::games::abduction::heist::rules::lifting::HOOK;
use crate::games::abduction::heist::rules::night::{Night, Theft};
use crate::games::abduction::heist::rules::street::{Cover, CoverKind, LANDMARK, LENGTH, SnagKind, Street};
use crate::games::abduction::rules::STREET;
use crate::games::abduction::view::art::{CLUTTER, scenery};
use crate::games::abduction::view::town;
use crate::gfx::ease::{self, scatter, wave};
use crate::gfx::palette::{CREAM, FESTIVE, GOLD, INK, LAMPLIGHT, LILAC, NIGHT, RED, WHITE, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Vec2, fairground, vec2};

/// Buildings stand this far behind the people.
const FOUNDATIONS: f32 = -14.0;
const KERB: f32 = 10.0;
/// From one building to the next.
const FRONTAGE: f32 = 215.0;
/// Dims the buildings, which a chain passes in front of.
const DISTANT: Color = Color::from_hex(0x8580b0);
/// Covers are large, and would outshine the people.
const MOONLIT: Color = Color::from_hex(0xb0acdc);
const SUNRISE: Color = Color::from_hex(0xffa070);

pub fn is_in_view(x: f32, half_width: f32, view: Rect) -> bool {
    (x - view.center().x).abs() < view.w / 2.0 + half_width
}

/// `dawn` goes from 0, in the dead of night, to 1.
pub fn backdrop(setting: &Setting, dawn: f32, view: Rect, time: f32, gfx: &mut Gfx) {
    let sky = mix(setting.sky, SUNRISE, 0.7 * dawn);
    let heavens = Rect { h: -view.y, ..view };
    gfx.rect(heavens, Fill { top: mix(NIGHT, setting.sky, 0.7 * dawn), foot: mix(sky, WHITE, 0.12) });
    gfx.group(Pose::at(0.0, 0.0).fade(1.0 - 0.7 * dawn), |gfx| {
        fairground::stars(gfx, Rect { h: 0.7 * heavens.h, ..heavens }, 1.2, time);
        fairground::moon(gfx, vec2(view.x + 0.2 * view.w, (0.6 - 0.2 * dawn) * view.y), 0.8, time);
    });
    let drift = gfx.idle(view.center().x);
    gfx.tiles(setting.skyline, view, Pose::at(0.75 * drift - 260.0, -70.0).tint(mix(sky, NIGHT, 0.12)));
    gfx.tiles(setting.skyline, view, Pose::at(0.5 * drift, -12.0).tint(mix(sky, NIGHT, 0.42)));

    let ground = setting.ground;
    let pavement = Rect { y: FOUNDATIONS - 1.0, h: KERB - FOUNDATIONS + 1.0, ..view };
    gfx.rect(pavement, Fill { top: mix(ground, NIGHT, 0.3), foot: ground });
    gfx.rect(Rect { y: KERB, h: view.bottom(), ..view }, Fill { top: mix(ground, NIGHT, 0.55), foot: NIGHT });
    gfx.rect(Rect { y: KERB, h: 4.0, ..view }, mix(ground, WHITE, 0.2));
    for dash in (view.x / 90.0).floor() as i32..=(view.right() / 90.0) as i32 {
        gfx.rect(Rect::new(90.0 * dash as f32, 62.0, 46.0, 4.0), CREAM.with_alpha(0.18));
    }
    let [first, last] = [view.x, view.right()].map(|x| ((x - LANDMARK) / FRONTAGE).floor() as i32);
    // The landmark has plot 0.
    for plot in first..=last + 1 {
        let pose = Pose::at(LANDMARK + FRONTAGE * plot as f32, FOUNDATIONS).tint(DISTANT);
        gfx.sprite(setting.prop, pose.moved(Vec2::X * FRONTAGE / 2.0).swell(0.85));
        if plot != 0 {
            gfx.sprite(setting.buildings[plot.rem_euclid(setting.buildings.len() as i32) as usize], pose);
        }
    }
}

/// `ticks` is the night's clock. `tremor` shakes the headquarters.
pub fn landmark(night: &Night, ticks: f32, tremor: Vec2, time: f32, gfx: &mut Gfx) {
    let name = match night.place.landmark {
        Landmark::Cinema => "cinema",
        Landmark::Bandstand => "pavilion",
        Landmark::Barn => "barn",
        Landmark::Hotel => "hotel",
        Landmark::Lighthouse => "warehouse",
        Landmark::BigWheel => return big_wheel(ticks, gfx),
        Landmark::Headquarters => return headquarters_site(night.theft, tremor, time, gfx),
    };
    gfx.glow(vec2(LANDMARK, 0.0), vec2(190.0, 30.0), LAMPLIGHT.with_alpha(0.4));
    gfx.sprite(scenery(name), vec2(LANDMARK, FOUNDATIONS));
}

fn big_wheel(ticks: f32, gfx: &mut Gfx) {
    let axle = Vec2::from(WHEEL_AXLE);
    gfx.glow(axle, Vec2::splat(2.0 * WHEEL_RADIUS), LAMPLIGHT.with_alpha(0.3));
    gfx.line(&[vec2(axle.x - 70.0, -6.0), axle, vec2(axle.x + 70.0, -6.0)], 10.0, mix(RED, INK, 0.3));
    gfx.ring(axle, WHEEL_RADIUS, 6.0, LILAC);
    gfx.ring(axle, 0.55 * WHEEL_RADIUS, 3.0, LILAC);
    for number in 0..CABINS {
        let floor = Vec2::from(being::cabin(number, ticks));
        let spoke = floor - Vec2::Y * being::CABIN_DEPTH - axle;
        for (twist, color) in [(0.0, GOLD), (0.52, FESTIVE[usize::from(number)])] {
            let tip = axle + Vec2::from_angle(twist).rotate(spoke);
            gfx.line(&[axle, tip], 3.0, LILAC);
            gfx.circle(tip, 6.0, color);
            gfx.glow(tip, Vec2::splat(22.0), color);
        }
    }
    gfx.circle(axle, 14.0, Fill::GOLD);
}

/// They go in front of whoever rides in them.
pub fn cabins(night: &Night, ticks: f32, gfx: &mut Gfx) {
    for number in (0..CABINS).filter(|_| night.place.landmark == Landmark::BigWheel) {
        gfx.sprite(&art::CABIN, Vec2::from(being::cabin(number, ticks)));
    }
}

/// About the middle of its foundations.
pub fn headquarters(gfx: &mut Gfx) {
    gfx.sprite(scenery("bureau"), Vec2::ZERO);
    gfx.sprite(&art::HOOK, vec2(0.0, HOOK.y + 31.0));
}

fn headquarters_site(theft: Theft, tremor: Vec2, time: f32, gfx: &mut Gfx) {
    if matches!(theft, Theft::Aloft | Theft::Done) {
        gfx.rounded(Rect::new(LANDMARK - 108.0, -16.0, 216.0, 28.0), 14.0, NIGHT);
        // A burst main.
        for drop in 0..14 {
            let age = (0.9 * time + scatter(drop)).fract();
            let at = vec2(110.0 * age * (scatter(drop + 14) - 0.5), -520.0 * age * (1.0 - age));
            gfx.circle(at + Vec2::X * (LANDMARK + 50.0), 6.0, Color::from_hex(0x8fd0f8).with_alpha(0.8));
        }
        return;
    }
    gfx.prepare(|gfx| gfx.sprite(&art::ROOTS, Vec2::ZERO));
    gfx.glow(vec2(LANDMARK, HOOK.y / 2.0), vec2(230.0, 300.0), LAMPLIGHT.with_alpha(0.55));
    gfx.group(vec2(LANDMARK, 0.0) + tremor, headquarters);
    if theft == Theft::Open {
        gfx.glow(HOOK.into(), Vec2::splat(110.0), GOLD.with_alpha(0.8));
        gfx.ring(HOOK.into(), 44.0 + 6.0 * wave(1.2 * time), 5.0, GOLD);
    }
}

/// All that stands in the street and can be touched, and the cones that close its ends.
pub fn furniture(street: &Street, gfx: &mut Gfx) {
    for x in &street.phones {
        gfx.sprite(&art::PHONE, vec2(*x, -4.0));
    }
    for snag in &street.snags {
        let sprite = match snag.kind {
            SnagKind::Lamp => &art::LAMP_POST,
            SnagKind::Shelter => scenery("shelter"),
            SnagKind::Stall => &art::STALL,
            SnagKind::Containers => scenery("containers"),
        };
        if snag.kind == SnagKind::Lamp {
            gfx.glow(vec2(snag.x, 0.0), vec2(120.0, 22.0), LAMPLIGHT.with_alpha(0.55));
        }
        gfx.sprite(sprite, vec2(snag.x, 0.0));
    }
    for x in [-80.0, -45.0, LENGTH + 45.0, LENGTH + 80.0] {
        gfx.sprite(&CLUTTER[1], vec2(x, 4.0));
    }
}

pub fn cover(cover: &Cover, setting: &Setting, opacity: f32, gfx: &mut Gfx) {
    let (sprite, y) = match cover.kind {
        CoverKind::Poplar => (&art::POPLAR, -4.0),
        CoverKind::Chimney => (&art::CHIMNEY, -4.0),
        CoverKind::Cloud => (&art::CLOUD, cover.centre.y),
    };
    gfx.sprite(sprite, Pose::at(cover.centre.x, y).tint(mix(MOONLIT, setting.sky, 0.22)).fade(opacity));
}

/// Wind, fog, fireworks, and the red of a lockdown.
pub fn weather(heist: &Heist, view: Rect, seconds: f32, gfx: &mut Gfx) {
    let (night, time) = (&heist.night, gfx.idle(seconds));
    let gust = (night.wind() / 400.0).min(1.0);
    for streak in (0..9).filter(|_| gust > 0.0) {
        let x = view.x + (view.w + 200.0) * (0.9 * time + scatter(streak)).fract() - 150.0;
        let y = view.y * (0.08 + 0.6 * scatter(streak + 9));
        gfx.line(
            &[vec2(x, y), vec2(x + 60.0, y - 5.0), vec2(x + 120.0, y)],
            3.0,
            WHITE.with_alpha(0.35 * gust),
        );
    }
    if night.clarity() < 1.0 {
        let pose = Pose::at(0.0, -STREET).fade(1.3 * (1.0 - night.clarity()));
        gfx.group(pose, |gfx| town::fog(view, seconds, |_| 0.55, gfx));
    }
    for rocket in (0..4).filter(|_| night.has(Happening::Fireworks)) {
        let (round, age) =
            ((time / 1.6 + rocket as f32 / 4.0) as usize, (time / 1.6 + rocket as f32 / 4.0).fract());
        let luck = 4 * round + rocket;
        let centre = vec2(view.x + view.w * scatter(luck), view.y * (0.45 + 0.35 * scatter(luck + 50)));
        firework(centre, age, FESTIVE[luck % FESTIVE.len()], gfx);
    }
    if night.has(Happening::Lockdown) && night.theft == Theft::NotYet {
        let red = RED.with_alpha(0.2 + 0.1 * wave(0.8 * time));
        gfx.rect(Rect { y: -420.0, h: 420.0, ..view }, Fill { top: red.with_alpha(0.0), foot: red });
    }
}

/// `age` goes from 0 to 1.
pub fn firework(centre: Vec2, age: f32, color: Color, gfx: &mut Gfx) {
    let (radius, color) = (110.0 * ease::out(age), color.with_alpha(1.0 - age * age));
    gfx.glow(centre, Vec2::splat(1.6 * radius), color.with_alpha(0.4 * color.a));
    for ray in 0..14 {
        let way = Vec2::from_angle(std::f32::consts::TAU * ray as f32 / 14.0) * radius;
        gfx.line(&[centre + way * (0.4 + 0.4 * age), centre + way], 4.0, color);
    }
}
