//! The picture of a steered ship, which the camera follows up the screen.

use std::f32::consts::TAU;

use super::{SOOT, UP, rocket_sign};
use crate::games::wormhole::acts::rules::craft::{Craft, MIDDLE, SIZE};
use crate::games::wormhole::rules::Thrust;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::view::props;
use crate::gfx::palette::ORANGE;
use crate::gfx::{Gfx, Pose, Vec2, ease};
use crate::play::act::{FIELD, Moment};
use crate::ui::icons;

/// From the game's units to the field's.
pub const SCALE: f32 = 0.8;
const SHIP_Y: f32 = 95.0;

/// The game's playfield, which has the ship at x = 0.
pub fn playfield() -> Pose {
    Pose::at(-SCALE * MIDDLE, SHIP_Y).size(SCALE).turn(UP)
}

/// On the course.
pub fn place(craft: &Craft, moment: Moment) -> Vec2 {
    craft.before.lerp(craft.at, moment.blend).into()
}

pub fn steered_x(craft: &Craft) -> f32 {
    SCALE * (craft.resting_y() - MIDDLE)
}

/// For a thing this far ahead of the ship. It fades out above and below the field, where the order and the picture are.
pub fn in_sight(ahead: f32, y: f32) -> Pose {
    const FADE: f32 = 45.0;
    let beyond = (SHIP_Y - SCALE * ahead).abs() - FIELD.bottom();
    Pose::at(ahead, y).fade(1.0 - beyond / FADE)
}

/// In the playfield. Once it has won it rolls, and races away.
pub fn ship(loadout: Loadout, craft: &Craft, moment: Moment, gfx: &mut Gfx) {
    let time = gfx.idle(moment.seconds);
    let glory = moment.since_win().unwrap_or(0.0);
    let pose = in_sight(glory * (120.0 + 330.0 * glory), place(craft, moment).y);
    let slope = craft.velocity.y / craft.top_speed;
    let roll = gfx.idle(TAU * ease::smooth(glory / 0.4)).cos();
    gfx.group(pose.size(SIZE), |gfx| {
        gfx.prepare(|gfx| props::jet(Vec2::ZERO, Thrust::Up, time, gfx));
        if craft.jet != Thrust::Off && moment.end.is_none() {
            props::jet(Vec2::ZERO, craft.jet, time, gfx);
        }
        let attitude = props::attitude(Vec2::ZERO, slope, 0).stretch(1.0, roll);
        props::craft(loadout, attitude, 0.7 + 2.0 * glory, time, gfx);
    });
}

/// In the playfield. It tumbles back from whatever stopped it.
pub fn wreck(loadout: Loadout, craft: &Craft, age: f32, gfx: &mut Gfx) {
    let tumbled = gfx.idle(age.sqrt());
    let pose = Pose::at(-30.0 * tumbled, craft.at.y).size(SIZE).turn(28.0 + 200.0 * tumbled);
    gfx.glow(pose.at, Vec2::splat(120.0), ORANGE);
    props::craft(loadout, pose.tint(SOOT), 0.0, 0.0, gfx);
}

/// For a script's picture.
pub fn steering_sign(gfx: &mut Gfx) {
    rocket_sign(gfx);
    for way in [-1.0, 1.0] {
        gfx.sprite(&icons::CHEVRON, Pose::at(19.0 * way, 0.0).size(0.6).stretch(way, 1.0));
    }
}
