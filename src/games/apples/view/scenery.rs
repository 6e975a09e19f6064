//! The orchard through its seasons, in the playfield's units and out to the edges of `view`.

use crate::games::apples::rules::object::SIDE;
use crate::gfx::ease::{scatter, wave};
use crate::gfx::palette::{DUSK, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite, sprites, vec2};

static CANOPIES: [Sprite; 4] = sprites!("apples/": "canopy-1" "canopy-2" "canopy-3" "harvest/canopy-4");
static TREES: [Sprite; 4] = sprites!("apples/": "tree-1" "tree-2" "tree-3" "harvest/tree-4");
/// Two for each season.
static LANDMARKS: [Sprite; 8] = sprites!("apples/": "cottage" "flowers" "barn" "scarecrow" "windmill" "haystack" "harvest/cabin" "harvest/snowman");
static HILLS: [Sprite; 2] = sprites!("apples/": "hills-far" "hills-near");
/// Named apart, or the hub would have to download every season.
static POSTER: [Sprite; 5] = sprites!("apples/": "hills-near" "canopy-1" "apple-green" "apple-red" "carrot");
static SAILS: Sprite = sprite!("apples/sails");
static TRUNK: Sprite = sprite!("apples/trunk");
static GRASS: Sprite = sprite!("apples/grass");
static FENCE: Sprite = sprite!("apples/fence");
static SUN: Sprite = sprite!("apples/sun");
static CLOUD: Sprite = sprite!("apples/cloud");

/// Where the meadow begins, and where the nearest grass does.
const HORIZON: f32 = 520.0;
const GROUND: f32 = 584.0;
/// About where the leaves end.
const LEAVES: f32 = 40.0;
/// The hills are drawn this much darker at their foot.
const HILL_SHADE: f32 = 0.106;

const WINTER: usize = 3;

/// For each season: the top and foot of the sky, the far hills, the meadow, the grass and the canopy's top.
const COLORS: [[u32; 6]; 4] = [
    [0x8fd8f7, 0xeefbf0, 0xbfe6d2, 0xb5e39a, 0x6cc25a, 0x8cd668],
    [0x62bdf5, 0xd9f3ff, 0xa9d6c8, 0xd3e08a, 0x55ad4f, 0x42a455],
    [0xffd08a, 0xfff3d2, 0xe9c3a8, 0xe8cf84, 0xb5a444, 0xf5b840],
    [0x6f9be0, 0xe4e4fb, 0xc5d2f0, 0xf0f6ff, 0xe2edff, 0xe8f2ff],
];

/// One season, turning into another.
#[derive(Clone, Copy)]
pub struct Season {
    pub going: usize,
    pub coming: usize,
    /// How far the change has got, from 0 to 1.
    pub share: f32,
}

impl Season {
    fn color(self, part: usize) -> Color {
        mix(Color::from_hex(COLORS[self.going][part]), Color::from_hex(COLORS[self.coming][part]), self.share)
    }

    /// Each season that shows, and how strongly.
    fn layers(self) -> impl Iterator<Item = (usize, f32)> {
        [(self.going, 1.0 - self.share), (self.coming, self.share)]
            .into_iter()
            .filter(|(_, strength)| *strength > 0.0)
    }
}

/// `drop` is how much lower the ground is than in a square picture.
pub fn behind(season: Season, view: Rect, drop: f32, seconds: f32, gfx: &mut Gfx) {
    let time = gfx.idle(seconds);
    sky(season, view, drop, time, gfx);
    gfx.group(Vec2::Y * drop, |gfx| land(season, view, drop, time, gfx));
}

fn sky(season: Season, view: Rect, drop: f32, time: f32, gfx: &mut Gfx) {
    let spread = vec2(1.0, 1.0 + drop / SIDE);
    let sun = [vec2(110.0, 170.0), vec2(470.0, 140.0), vec2(500.0, 370.0), vec2(120.0, 400.0)];
    gfx.rect(
        Rect { h: HORIZON + drop - view.y, ..view },
        Fill { top: season.color(0), foot: season.color(1) },
    );
    gfx.sprite(
        &SUN,
        Pose::from(sun[season.going].lerp(sun[season.coming], season.share) * spread).fade(0.55),
    );
    for cloud in 0..3 {
        let x = (view.w + 200.0) * (0.2 + 0.36 * cloud as f32) + time * (4.0 + 2.0 * cloud as f32);
        gfx.sprite(
            &CLOUD,
            Pose::at(view.x - 100.0 + x % (view.w + 200.0), (150.0 + 190.0 * scatter(cloud + 4)) * spread.y)
                .fade(0.6),
        );
    }
}

fn land(season: Season, view: Rect, drop: f32, time: f32, gfx: &mut Gfx) {
    gfx.tiles(&HILLS[0], view, Pose::at(-100.0, HORIZON - 10.0).tint(season.color(2)));
    gfx.tiles(&HILLS[1], view, Pose::at(60.0, HORIZON + 2.0).tint(season.color(3)));
    gfx.rect(
        Rect { y: HORIZON, h: GROUND - HORIZON + 12.0, ..view },
        mix(season.color(3), Color::from_hex(0), HILL_SHADE),
    );
    for (season, strength) in season.layers() {
        let at = |x: f32, y: f32| Pose::at(x, y).fade(strength);
        for (index, x) in
            [-330.0, -210.0, -110.0, 40.0, 250.0, 330.0, 570.0, 700.0, 810.0, 930.0].into_iter().enumerate()
        {
            gfx.sprite(
                &TREES[season],
                at(x, HORIZON + 4.0 + 14.0 * scatter(index)).swell(0.75 + 0.25 * scatter(index + 20)),
            );
        }
        gfx.sprite(&LANDMARKS[2 * season], at(150.0, HORIZON + 12.0));
        gfx.sprite(&LANDMARKS[2 * season + 1], at(430.0, HORIZON + 40.0));
        if season == 2 {
            gfx.sprite(&SAILS, at(150.0, HORIZON - 113.0).turn(12.0 * time));
        }
    }
    // Two trunks stand just outside the playfield, and mark its sides.
    for side in [-1.0, 1.0] {
        gfx.sprite(&FENCE, Pose::at(SIDE / 2.0 + side * 460.0, GROUND - 12.0));
        let foot = Pose::at(SIDE / 2.0 + side * (SIDE / 2.0 + 30.0), GROUND + 8.0);
        gfx.sprite(&TRUNK, foot.stretch(-side, 1.0 + drop / GROUND));
    }
}

/// The leaves that things fall out of, and the grass that they fall into.
pub fn in_front(season: Season, view: Rect, drop: f32, gfx: &mut Gfx) {
    for (index, (season, strength)) in season.layers().enumerate() {
        let pose = Pose::at(0.0, 2.0).fade(if index == 0 { 1.0 } else { strength });
        gfx.group(pose, |gfx| {
            gfx.rect(Rect { h: (-100.0 - view.y).max(0.0), ..view }, Color::from_hex(COLORS[season][5]));
            // A tall screen has room for more rows, each hanging over the one below.
            for row in 0..(-view.y / 110.0).max(1.0).ceil() as i32 {
                gfx.tiles(&CANOPIES[season], view, Pose::at(170.0 * row as f32, -130.0 * row as f32));
            }
        });
    }
    let grass = season.color(4);
    gfx.tiles(&GRASS, view, Pose::at(0.0, GROUND + drop + 9.0).tint(grass));
    let lawn = Rect { y: GROUND + drop + 8.0, h: (view.bottom() - drop).max(SIDE + 200.0) - GROUND, ..view };
    gfx.rect(
        lawn,
        Fill {
            top: grass,
            foot: mix(grass, Color::from_hex(if season.coming == WINTER { 0x6f8fd8 } else { 0x1f6b45 }), 0.5),
        },
    );
}

/// Flat bands where the leaves and the grass would be, so that things are in view for as long.
pub fn plain_edges(view: Rect, drop: f32, gfx: &mut Gfx) {
    gfx.rect(Rect { h: LEAVES - view.y, ..view }, DUSK);
    gfx.rect(Rect { y: GROUND + drop, h: view.bottom() - GROUND - drop, ..view }, DUSK);
}

pub fn poster(seconds: f32, gfx: &mut Gfx) {
    let [sky, haze, _, meadow, grass, leaves] = COLORS[0].map(Color::from_hex);
    gfx.rect(Rect::new(-88.0, -182.0, 176.0, 182.0), Fill { top: sky, foot: haze });
    gfx.sprite(&POSTER[0], Pose::at(-88.0, -20.0).size(0.275).stretch(1.0, 1.4).tint(meadow));
    gfx.rect(Rect::new(-88.0, -21.0, 176.0, 21.0), Fill { top: meadow, foot: grass });
    gfx.rect(Rect::new(-88.0, -182.0, 176.0, 10.0), leaves);
    gfx.sprite(&POSTER[1], Pose::at(-88.0, -160.0).size(0.44));
    for (index, (kind, at, size)) in
        [(2, vec2(50.0, -112.0), 0.5), (0, vec2(-34.0, -92.0), 0.85), (1, vec2(36.0, -46.0), 0.75)]
            .into_iter()
            .enumerate()
    {
        let sway = wave(seconds / 3.0 + index as f32 / 3.0);
        let pose = Pose::from(at + Vec2::Y * 4.0 * sway)
            .size(size)
            .turn(9.0 * sway + if kind == 2 { 40.0 } else { 0.0 });
        gfx.sprite(&POSTER[2 + kind], pose);
    }
}

/// The stall shows it only with a prize to try on.
pub fn showcase(seconds: f32, gfx: &mut Gfx) {
    let Some([back, front]) = gfx.outfit.layers("basket") else { return };
    let fallen = (seconds / 1.2 + 0.5).fract();
    let squash = 0.06 * wave(2.0 * fallen) * (1.0 - fallen).powi(3);
    gfx.group(Pose::at(0.0, -4.0).size(1.15).stretch(1.0 + squash, 1.0 - squash), |gfx| {
        gfx.sprite(back, Vec2::ZERO);
        let falling = Pose::at(0.0, -125.0 + 90.0 * fallen * fallen).size(0.48).turn(90.0 * fallen);
        gfx.sprite(&POSTER[3], falling.fade(6.0 * fallen));
        for (index, x) in [-42.0, 42.0, -15.0, 15.0].into_iter().enumerate() {
            gfx.sprite(&POSTER[2 + index % 2], Pose::at(x, -58.0).size(0.48).turn(0.4 * x));
        }
        gfx.sprite(front, Vec2::ZERO);
    });
}
