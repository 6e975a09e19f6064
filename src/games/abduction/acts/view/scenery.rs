//! The farm and the town behind the acts.

use super::GROUND;
use crate::gfx::palette::{CREAM, NIGHT, WHITE, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, ease, fairground, sprite, vec2};
use crate::play::act::Moment;

// These are named here, or the acts would have to download all the game's scenery.
static FAR_FARM: Sprite = sprite!("abduction/far-farm");
static FAR_TOWN: Sprite = sprite!("abduction/far-town");
static FENCE: Sprite = sprite!("abduction/fence");
static TREE: Sprite = sprite!("abduction/tree");
static BARN: Sprite = sprite!("abduction/barn");
static SHOP: Sprite = sprite!("abduction/corner-shop");

const HORIZON: f32 = GROUND - 26.0;
const GRASS: Color = Color::from_hex(0x3f7d5c);
const PAVEMENT: Color = Color::from_hex(0x6a5f96);
/// Keeps buildings quieter than the play.
const SHADE: Color = Color::from_hex(0x9a94c0);

fn land(skyline: &'static Sprite, sky: Color, ground: Color, moment: Moment, gfx: &mut Gfx) {
    let view = moment.view;
    let time = gfx.idle(moment.seconds);
    let heavens = Rect { h: HORIZON - view.y, ..view };
    gfx.rect(heavens, Fill { top: NIGHT, foot: sky });
    fairground::stars(gfx, Rect { h: heavens.h - 90.0, ..heavens }, 1.0, time);
    gfx.tiles(skyline, view, Pose::at(-330.0, HORIZON - 30.0).size(0.6).tint(mix(sky, NIGHT, 0.25)));
    gfx.tiles(skyline, view, Pose::at(-90.0, HORIZON + 2.0).size(0.6).tint(mix(sky, NIGHT, 0.5)));
    let near = Rect { y: HORIZON, h: view.bottom() - HORIZON, ..view };
    gfx.rect(near, Fill { top: ground, foot: mix(ground, NIGHT, 0.8) });
}

pub fn farm(sky: Color, moment: Moment, gfx: &mut Gfx) {
    let view = moment.view;
    land(&FAR_FARM, sky, GRASS, moment, gfx);
    gfx.sprite(&BARN, Pose::at(-275.0, HORIZON).size(0.7).tint(SHADE));
    for x in [-400.0, -175.0, 185.0, 290.0] {
        gfx.sprite(&TREE, Pose::at(x, HORIZON).size(0.85).tint(SHADE));
    }
    gfx.tiles(
        &FENCE,
        Rect { w: view.w + FENCE.extent().w, ..view },
        Pose::at(0.0, HORIZON + 2.0).tint(SHADE),
    );
    for tuft in 0..30 {
        let x = view.x + view.w * ease::scatter(tuft);
        let y = ease::lerp(GROUND + 12.0, view.bottom(), ease::scatter(tuft + 50));
        let blades = [vec2(x - 4.0, y - 7.0), vec2(x, y), vec2(x + 5.0, y - 9.0)];
        gfx.line(&blades, 2.0, mix(GRASS, WHITE, 0.15).with_alpha(0.5));
    }
}

pub fn town(sky: Color, moment: Moment, gfx: &mut Gfx) {
    let view = moment.view;
    land(&FAR_TOWN, sky, PAVEMENT, moment, gfx);
    for side in [-1.0, 1.0] {
        gfx.sprite(&TREE, Pose::at(290.0 * side, HORIZON).size(0.85).tint(SHADE));
        gfx.sprite(&SHOP, Pose::at(185.0 * side, HORIZON).size(0.8).tint(SHADE));
    }
    let kerb = GROUND + 14.0;
    let road = Rect { y: kerb, h: view.bottom() - kerb, ..view };
    gfx.rect(road, Fill { top: mix(PAVEMENT, NIGHT, 0.5), foot: NIGHT });
    gfx.rect(Rect { h: 5.0, ..road }, mix(PAVEMENT, WHITE, 0.15));
    for dash in (view.x / 90.0).floor() as i32..=(view.right() / 90.0) as i32 {
        gfx.rect(Rect::new(90.0 * dash as f32 + 22.0, kerb + 42.0, 46.0, 4.0), CREAM.with_alpha(0.2));
    }
}
