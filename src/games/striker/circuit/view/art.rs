//! The pictures that several parts of the view share.

use crate::gfx::palette::{GOLD, INK, LILAC};
use crate::gfx::{Gfx, Pose, Sprite, sprite, sprites};
use crate::ui::icons;

pub static EMBLEM: Sprite = sprite!("striker/circuit/emblem");
pub static DUD: Sprite = sprite!("striker/circuit/dud");
pub static PAD: Sprite = sprite!("striker/circuit/pad");
pub static MIRROR_BALL: Sprite = sprite!("striker/circuit/remix");
/// Lost, and then not.
pub static LIVES: [Sprite; 2] = sprites!("striker/circuit/": "life-lost" "life");

/// 24 units across. One that has not been won is smaller, as well as dim.
pub fn star(pose: Pose, is_won: bool, gfx: &mut Gfx) {
    let pose = pose.swell(if is_won { 1.0 } else { 0.6 });
    gfx.sprite(&icons::STAR, pose.swell(1.3).tint(INK));
    gfx.sprite(&icons::STAR, pose.tint(if is_won { GOLD } else { LILAC.with_alpha(0.5) }));
}
