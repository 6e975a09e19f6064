//! The pictures of Wormhole's acts, and the scenery that they share.

mod chase;
pub mod dodge;
pub mod gate_race;
pub mod get_the_orbs;
pub mod lift_off;
pub mod park_it;

use crate::audio::Sound;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::sound::SOUNDS;
use crate::games::wormhole::view::art::{self, ZoneColors};
use crate::games::wormhole::view::space::VOID;
use crate::gfx::ease::{scatter, wave};
use crate::gfx::palette::{CREAM, INK, WHITE, mix};
use crate::gfx::{Color, Gfx, Pose, Rect, Sprite, Vec2, sprite, vec2};
use crate::play::act::Moment;
use crate::ui::Layout;

static PLANET: Sprite = sprite!("wormhole/far-1");

/// Ships and flames are drawn heading right. This turns them up the screen.
const UP: f32 = -90.0;
/// The tint of a wreck.
const SOOT: Color = Color::from_hex(0x9a7a8a);
/// The age of something that has not happened.
const NEVER: f32 = 1000.0;

const DART: Loadout = Loadout { model: 0, levels: [0; 3] };
const BUMBLE: Loadout = Loadout { model: 1, ..DART };
const WISP: Loadout = Loadout { model: 2, ..DART };

/// The sound of a jet.
fn puff() -> Sound {
    SOUNDS.sound("scrape").transposed(-17)
}

/// Deep space, with clouds of gas, and stars that stream down at `speed`.
fn sky(colors: ZoneColors, speed: f32, moment: Moment, gfx: &mut Gfx) {
    const AREA_FOR_A_STAR: f32 = 3500.0;
    let view = moment.view.inset(-20.0);
    let time = gfx.idle(moment.seconds);
    let [top, foot] = [mix(VOID, colors.space, 0.5), mix(colors.space, colors.floor, 0.12)];
    let clouds = [(vec2(-150.0, -90.0), colors.ceiling), (vec2(170.0, 110.0), colors.floor)];
    gfx.shaded(view, |at| {
        let space = mix(top, foot, (at.y - view.y) / view.h);
        clouds.iter().fold(space, |behind, (centre, gas)| {
            let thickness = (1.0 - ((at - *centre) / vec2(300.0, 230.0)).length()).max(0.0);
            mix(behind, *gas, 0.21 * thickness * thickness)
        })
    });
    for star in 0..(view.w * view.h / AREA_FOR_A_STAR) as usize {
        let nearness = scatter(3 * star).powi(2);
        let fallen = scatter(3 * star + 1) * view.h + time * speed * (0.15 + nearness);
        let at = view.point() + vec2(scatter(3 * star + 2) * view.w, fallen % view.h);
        let radius = 2.5 + 2.5 * nearness;
        let streak = gfx.idle(0.06 * speed * nearness);
        let twinkle = 0.75 + 0.2 * wave(0.4 * time + 9.0 * nearness);
        gfx.glow(at, vec2(radius, radius + streak), WHITE.with_alpha(twinkle));
    }
}

/// A chequered line, with a flag at each end.
fn finish_line(y: f32, half_width: f32, check: f32, gfx: &mut Gfx) {
    let line = Rect::new(-half_width, y - check, 2.0 * half_width, 2.0 * check);
    gfx.rounded(line.inset(-2.5), 3.0, INK);
    let columns = (line.w / check) as usize;
    for column in 0..columns {
        gfx.rect(line.column(column, columns, 0.0).row(column % 2, 2, 0.0), CREAM);
    }
    for way in [-1.0, 1.0] {
        gfx.sprite(&art::FLAG, Pose::at(way * half_width, y).size(check / 10.0).stretch(-way, 1.0));
    }
}

/// For a script's picture.
fn rocket_sign(gfx: &mut Gfx) {
    gfx.group(Pose::at(0.0, -5.0).size(0.58).turn(UP), |gfx| {
        gfx.sprite(&art::FLAME, Pose::at(-30.0, 0.0).stretch(0.55, 1.0));
        gfx.sprite(&art::SHIPS[0], Vec2::ZERO);
    });
}
