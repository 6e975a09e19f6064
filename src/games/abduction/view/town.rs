//! A level's scenery, in the playfield's units and out to the edges of `view`.

use super::art;
use crate::games::abduction::rules::level::{Content, FOUNDATIONS, Level, Placed};
use crate::games::abduction::rules::{HEIGHT, STREET, WIDTH};
use crate::gfx::ease::wave;
use crate::gfx::palette::{CREAM, LAMPLIGHT, NIGHT, WHITE, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, fairground, vec2};

const KERB: f32 = STREET + 10.0;
/// The road's other side, which only a tall screen reaches.
const NEAR_KERB: f32 = HEIGHT + 26.0;
/// Dims the buildings beyond the playfield, where the saucer cannot go.
const OUTSKIRTS: Color = Color::from_hex(0x6d6896);

pub fn color(hex: &str) -> Color {
    Color::from_hex(u32::from_str_radix(hex, 16).expect("tests draw every level"))
}

/// `drift` is how far the saucer is from the middle, against which the distance slides.
pub fn behind(level: &Level, view: Rect, drift: f32, seconds: f32, gfx: &mut Gfx) {
    let time = gfx.idle(seconds);
    let drift = gfx.idle(drift);
    let sky = color(&level.sky);
    let ground = color(&level.ground);
    let heavens = Rect { h: FOUNDATIONS - view.y, ..view };
    gfx.rect(heavens, Fill { top: NIGHT, foot: mix(sky, WHITE, 0.12) });
    fairground::stars(gfx, Rect { h: heavens.h - 140.0, ..heavens }, 1.2, time);
    fairground::moon(gfx, vec2(590.0 - 0.01 * drift, 175.0_f32.min(view.y + 350.0)), 0.8, time);
    let skyline = art::scenery(&level.skyline);
    gfx.tiles(skyline, view, Pose::at(-260.0 - 0.03 * drift, FOUNDATIONS - 44.0).tint(mix(sky, NIGHT, 0.12)));
    gfx.tiles(skyline, view, Pose::at(-0.07 * drift, FOUNDATIONS + 2.0).tint(mix(sky, NIGHT, 0.42)));

    gfx.rect(
        Rect { y: FOUNDATIONS - 1.0, h: KERB - FOUNDATIONS + 1.0, ..view },
        Fill { top: mix(ground, NIGHT, 0.3), foot: ground },
    );
    gfx.rect(Rect { y: KERB, h: 4.0, ..view }, mix(ground, WHITE, 0.2));
    gfx.rect(
        Rect { y: KERB + 4.0, h: view.bottom() - KERB, ..view },
        Fill { top: mix(ground, NIGHT, 0.6), foot: NIGHT },
    );
    for dash in (view.x / 90.0).floor() as i32..=(view.right() / 90.0) as i32 {
        gfx.rect(Rect::new(90.0 * dash as f32, HEIGHT - 8.0, 46.0, 3.0), CREAM.with_alpha(0.25));
    }
    for copy in (view.x / WIDTH).floor() as i32..=(view.right() / WIDTH) as i32 {
        let pose = Pose::at(WIDTH * copy as f32, FOUNDATIONS).tint(if copy == 0 { WHITE } else { OUTSKIRTS });
        gfx.group(pose, |gfx| block(level, time, gfx));
    }
    if view.bottom() > NEAR_KERB {
        near_side(level, view, drift, gfx);
    }
}

/// The roofs across the road, in shadow, so that they are not taken for somewhere to fly.
fn near_side(level: &Level, view: Rect, drift: f32, gfx: &mut Gfx) {
    let sky = color(&level.sky);
    let ground = color(&level.ground);
    let below = Rect { y: NEAR_KERB, h: view.bottom() - NEAR_KERB, ..view };
    gfx.rect(below, Fill { top: mix(ground, NIGHT, 0.35), foot: NIGHT });
    gfx.rect(Rect { h: 4.0, ..below }, ground);
    let shadow = mix(sky, OUTSKIRTS, 0.8);
    for copy in (view.x / WIDTH).floor() as i32..=(view.right() / WIDTH) as i32 {
        let across = |x: f32| WIDTH * (copy + 1) as f32 - x - 0.12 * drift;
        for Placed { art: name, x } in &level.buildings {
            gfx.sprite(
                art::scenery("tree"),
                Pose::at(across(x + 85.0), NEAR_KERB + 190.0).tint(shadow).swell(1.1),
            );
            let building = art::scenery(name);
            let foot = NEAR_KERB + 140.0 + 0.95 * building.extent().h;
            gfx.sprite(building, Pose::at(across(*x), foot).tint(shadow).swell(1.2));
        }
    }
    let dusk = Rect { y: NEAR_KERB + 90.0, h: 210.0, ..view };
    gfx.rect(dusk, Fill { top: NIGHT.with_alpha(0.0), foot: NIGHT });
    gfx.rect(Rect { y: dusk.bottom(), h: (view.bottom() - dusk.bottom()).max(0.0), ..view }, NIGHT);
}

fn block(level: &Level, time: f32, gfx: &mut Gfx) {
    for Placed { art: name, x } in level.buildings.iter().chain(&level.props) {
        let sway = if name == "tree" || name == "palm" { wave(time / 5.0 + x / 300.0) } else { 0.0 };
        gfx.sprite(art::scenery(name), Pose::at(*x, 0.0).turn(sway));
        if name == "street-lamp" {
            gfx.glow(vec2(*x, 14.0), vec2(120.0, 22.0), LAMPLIGHT.with_alpha(0.55));
        }
    }
}

/// What people stand behind.
pub fn in_front(content: &Content, level: &Level, gfx: &mut Gfx) {
    for lane in content.windows(level) {
        gfx.sprite(&art::RAILING, vec2((lane.from + lane.to) / 2.0, lane.y));
    }
    for cover in &level.covers {
        gfx.sprite(art::scenery(&cover.art), vec2(cover.x, STREET + 4.0));
    }
}

/// Banks of fog, which thin out as `visibility` rises.
pub fn fog(view: Rect, seconds: f32, visibility: impl Fn(f32) -> f32, gfx: &mut Gfx) {
    const SPACING: f32 = 150.0;
    for (row, y) in [300.0, 400.0, 480.0, 535.0].into_iter().enumerate() {
        let slide = (gfx.idle(seconds) * (8.0 + 5.0 * row as f32) + 60.0 * row as f32) % SPACING;
        for bank in (view.x / SPACING) as i32 - 3..=(view.right() / SPACING) as i32 + 1 {
            let x = SPACING * bank as f32 + slide;
            let pose = Pose::at(x, y).size(0.4).swell(2.4).tint(Color::from_hex(0xa9c4d6));
            gfx.sprite(&art::FOG, pose.fade((0.3 + 0.12 * row as f32) * (1.0 - 0.92 * visibility(x))));
        }
    }
}
