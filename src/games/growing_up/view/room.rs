//! Draws the child's room, which changes with each stage.

use super::art;
use super::figure::Figure;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::heritage::Heritage;
use crate::gfx::palette::{CREAM, INK, WHITE, mix};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, ease, sprite, vec2};
use crate::ui::Layout;

macro_rules! rooms {
    ($($number:literal)*) => {
        [$([
            sprite!("growing-up/rooms/", $number, "-left"),
            sprite!("growing-up/rooms/", $number, "-middle"),
            sprite!("growing-up/rooms/", $number, "-right"),
        ]),*]
    };
}
static ROOMS: [[Sprite; 3]; 4] = rooms!(1 2 3 4);
const WALLS: [u32; 4] = [0xffe2c4, 0xcdeee0, 0xb9a8e8, 0xffd9c9];
const FLOOR: Fill = Fill { top: Color::from_hex(0xc9885c), foot: Color::from_hex(0xe6ad7e) };

/// The light behind a page. A tint costs nothing, where a shade would paint the whole screen again.
pub const DIMMED: Color = Color::from_hex(0x7a6f96);

/// The middle of the rug, from the foot of the wall.
const RUG: Vec2 = vec2(0.0, 80.0);
const CHILD_SIZE: f32 = 1.15;
/// The window, the rug and whoever stands on it.
pub const FOCUS: Rect = Rect::new(-190.0, -400.0, 380.0, 540.0);

pub fn wall(stage: Stage) -> Color {
    Color::from_hex(WALLS[stage as usize])
}

/// Fills `area` with a room whose wall meets its floor at `origin`.
pub fn draw(stage: Stage, origin: Pose, area: Rect, gfx: &mut Gfx) {
    bare(stage, origin, area, gfx);
    for (sprite, x) in ROOMS[stage as usize].iter().zip([-380.0, 0.0, 380.0]) {
        if (origin.at.x + x * origin.size - area.center().x).abs() < area.w / 2.0 + 130.0 * origin.size {
            gfx.sprite(sprite, origin.moved(Vec2::X * x * origin.size));
        }
    }
    toy(origin, gfx);
}

/// It stands beside the rug, if the player has won one.
fn toy(origin: Pose, gfx: &mut Gfx) {
    if let Some(toy) = gfx.outfit.sprite("toy") {
        gfx.group(origin, |gfx| gfx.sprite(toy, vec2(-132.0, 96.0)));
    }
}

fn bare(stage: Stage, origin: Pose, area: Rect, gfx: &mut Gfx) {
    let wall = wall(stage);
    let horizon = origin.at.y;
    let size = origin.size;
    let upper = Rect { h: horizon - area.y, ..area };
    for stripe in 0..(area.w / (45.0 * size)).ceil() as usize {
        let x = area.x + 45.0 * size * stripe as f32;
        let paper = if stripe % 2 == 0 { mix(wall, WHITE, 0.16) } else { wall };
        // Each runs a little under the next, so that no crack shows between them.
        let strip = Rect { x, w: (45.0 * size + 1.0).min(area.right() - x), ..upper };
        gfx.rect(strip, Fill { top: mix(paper, INK, 0.1), foot: paper });
    }
    gfx.rect(Rect { y: horizon, h: area.bottom() - horizon, ..area }, FLOOR);
    for y in (1..12)
        .map(|board| horizon + size * (20.0 + 5.0 * board as f32) * board as f32)
        .take_while(|y| *y < area.bottom() - 2.0)
    {
        gfx.rect(Rect { y, h: 2.0 * size, ..area }, INK.with_alpha(0.08));
    }
    gfx.rect(
        Rect { y: horizon - 20.0 * size, h: 20.0 * size, ..area },
        Fill { top: WHITE, foot: mix(CREAM, wall, 0.5) },
    );
}

/// Where the child stands on the rug. They shoot up when `since_growing` is small.
fn stance(seconds: f32, since_growing: f32, gfx: &Gfx) -> Pose {
    let time = gfx.idle(seconds);
    let spring = if gfx.is_calm() { 0.0 } else { ease::quiver(since_growing, 2.2, 0.9) };
    let tall = 1.0 + 0.012 * ease::wave(time / 2.3) - 0.22 * spring;
    Pose::from(RUG).size(CHILD_SIZE).turn(1.2 * ease::wave(time / 3.7)).stretch(1.0 / tall, tall)
}

pub fn child(figure: &Figure, origin: Pose, seconds: f32, since_growing: f32, gfx: &mut Gfx) {
    let cutouts = figure.cutouts(Pose::at(0.0, 0.0), gfx.idle(seconds));
    let stance = stance(seconds, since_growing, gfx);
    gfx.group(origin, |gfx| gfx.group(stance, |gfx| cutouts.iter().for_each(|cutout| cutout.draw(gfx))));
}

pub fn childs_crown(stage: Stage) -> Vec2 {
    RUG + vec2(0.0, CHILD_SIZE * art::CHILD[stage as usize].extent().y)
}

/// They lean in from the right, a little behind the child.
fn grandparents_feet(screen: Rect) -> Vec2 {
    vec2(if screen.is_tall() { 118.0 } else { 165.0 }, RUG.y - 40.0)
}

pub fn grandparents_crown(screen: Rect) -> Vec2 {
    grandparents_feet(screen) + vec2(-14.0, art::GRANDPARENT.extent().y)
}

pub fn grandparent(heritage: Heritage, origin: Pose, seconds: f32, gfx: &mut Gfx) {
    let feet = grandparents_feet(gfx.screen());
    let lean = -3.0 + 1.5 * ease::wave(gfx.idle(seconds) / 3.1);
    let art = art::starring(&art::GRANDPARENT, heritage.look);
    gfx.group(origin, |gfx| gfx.sprite(art, Pose::from(feet).turn(lean)));
}

/// The booth's window, where a child grows up every few seconds.
pub fn poster(seconds: f32, gfx: &mut Gfx) {
    const EACH: f32 = 2.5;
    let origin = Pose::at(0.0, -42.0).size(0.38);
    let showing = (seconds / EACH) as usize % Stage::ALL.len();
    // Named apart, or the hub would have to download every room.
    static WINDOW: Sprite = sprite!("growing-up/rooms/2-middle");
    bare(Stage::School, origin, Rect::new(-88.0, -182.0, 176.0, 182.0), gfx);
    gfx.sprite(&WINDOW, origin);
    let pose = stance(seconds, seconds % EACH, gfx);
    let aged = |stage: Stage, gfx: &mut Gfx| {
        gfx.group(origin, |gfx| gfx.sprite(art::starring(&art::CHILD[stage as usize], 0), pose));
    };
    gfx.prepare(|gfx| Stage::ALL.into_iter().for_each(|stage| aged(stage, gfx)));
    toy(origin, gfx);
    aged(Stage::ALL[showing], gfx);
}

pub fn showcase(seconds: f32, gfx: &mut Gfx) {
    let origin = Pose::at(46.0, -74.0).size(0.68);
    let picture = Rect::new(-96.0, -166.0, 192.0, 164.0);
    gfx.rounded(picture.inset(-4.0), 6.0, INK);
    bare(Stage::Early, origin, picture, gfx);
    toy(origin, gfx);
    let pose = stance(seconds, f32::MAX, gfx);
    gfx.group(origin, |gfx| gfx.sprite(art::starring(&art::CHILD[0], 0), pose.moved(vec2(-10.0, 14.0))));
}
