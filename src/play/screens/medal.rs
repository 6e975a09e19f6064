//! Draws a medal on its ribbon, and the light behind it.

use std::f32::consts::TAU;

use crate::gfx::palette::{LAMPLIGHT, VIOLET};
use crate::gfx::{Color, Fill, Gfx, Pose, Rect, Sprite, Vec2, sprite};
use crate::play::contract::Medal;

static BLANK: Sprite = sprite!("medals/none");
static RIBBON: Sprite = sprite!("medals/ribbon");

/// Around the middle of the disc, with the ribbon.
pub const EXTENT: Rect = Rect::new(-80.0, -80.0, 160.0, 198.0);
const EMBLEM: Rect = Rect::new(-36.0, -36.0, 72.0, 72.0);
const RAYS: usize = 14;

/// With no medal it is an empty place for one.
pub fn draw(medal: Option<Medal>, color: Color, emblem: &'static Sprite, pose: Pose, gfx: &mut Gfx) {
    let has_medal = f32::from(medal.is_some());
    gfx.group(pose, |gfx| {
        gfx.sprite(&RIBBON, Pose::at(0.0, 0.0).tint(color).fade(has_medal));
        gfx.sprite(medal.map_or(&BLANK, Medal::art), Vec2::ZERO);
        // A long thing, such as a ship, can reach further out than a square one's corners.
        let extent = emblem.extent();
        let reach = if extent.w > 1.4 * extent.h { 1.2 } else { 1.0 };
        gfx.sprite(
            emblem,
            Pose::fitting(extent, Rect { x: EMBLEM.x * reach, w: EMBLEM.w * reach, ..EMBLEM })
                .fade(0.45 + 0.55 * has_medal),
        );
    });
}

/// `strength` is from 0 to 1.
pub fn rays(centre: Vec2, radius: f32, strength: f32, seconds: f32, gfx: &mut Gfx) {
    let turned = 0.12 * gfx.idle(seconds);
    for ray in 0..RAYS {
        let sides = [0.0, 0.5].map(|side| turned + TAU * (ray as f32 + side) / RAYS as f32);
        let rungs = sides.map(|radians| [centre, centre + Vec2::from_angle(radians) * radius]);
        gfx.ribbon(rungs.into_iter(), Fill::fading(VIOLET.with_alpha(0.15 + 0.55 * strength)));
    }
    gfx.glow(centre, Vec2::splat(0.42 * radius), LAMPLIGHT.with_alpha(0.85 * strength));
}
