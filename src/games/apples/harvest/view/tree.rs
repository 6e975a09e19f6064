//! The old tree's face, and the camera that closes in on it as it winds up to sneeze.

use crate::games::apples::harvest::rules::bumper::{Bumper, SLOW_MOTION, WIND_UP};
use crate::games::apples::harvest::rules::thing::{HEIGHT, WIDTH};
use crate::gfx::ease::{self, wave};
use crate::gfx::palette::PALE_GOLD;
use crate::gfx::{Fill, Gfx, Pose, Rect, Sprite, Vec2, sprites, vec2};
use crate::sim::TICK;

static FACES: [Sprite; 2] = sprites!("apples/harvest/": "face-asleep" "face-sneeze");

/// In the field's units.
const FACE: Vec2 = vec2(WIDTH / 2.0, -16.0);
const FACE_SIZE: f32 = 0.62;
const ZOOM: f32 = 2.6;

/// The seconds since the sneeze, which are negative as it winds up.
fn since_sneeze(crop: &Bumper, blend: f32) -> Option<f32> {
    crop.age.map(|age| (age as f32 + blend - WIND_UP as f32) * TICK)
}

/// From 0 to 1.
fn closeness(crop: &Bumper, blend: f32) -> f32 {
    let wind_up = WIND_UP as f32 * TICK;
    since_sneeze(crop, blend)
        .map_or(0.0, |since| ease::smooth((since + wind_up) / 0.9) - ease::out(since / 0.4))
}

/// Applied to the whole picture, in the field's units. `is_calm` is the reduced motion setting.
pub fn camera(crop: &Bumper, blend: f32, is_calm: bool) -> Pose {
    let near = if is_calm { 0.0 } else { closeness(crop, blend) };
    let zoom = ease::lerp(1.0, ZOOM, near);
    Pose::from(FACE * (1.0 - zoom) + Vec2::Y * 0.42 * HEIGHT * near).swell(zoom)
}

/// With a gauge of how tickled it is.
pub fn face(crop: &Bumper, blend: f32, seconds: f32, gfx: &mut Gfx) {
    let since = since_sneeze(crop, blend);
    let twitch = match since {
        Some(..0.0) => 5.0 * wave(7.0 * seconds),
        None if crop.share() > 0.8 => 4.0 * wave(4.0 * seconds),
        _ => wave(seconds / 4.0),
    };
    let is_sneezing = since.is_some_and(|since| (-0.7..1.2).contains(&since));
    // It is rasterised for the close-up.
    let pose = Pose::from(FACE).size(2.0 * FACE_SIZE).swell(0.5).turn(gfx.idle(twitch));
    gfx.frame_of(&FACES, usize::from(is_sneezing), pose);
    if since.is_none() {
        gfx.progress_bar(Rect::new(FACE.x - 60.0, FACE.y + 46.0, 120.0, 9.0), crop.share());
    }
}

/// Shafts of light behind a bumper crop, which fade as the slow motion runs out.
pub fn radiance(crop: &Bumper, blend: f32, gfx: &mut Gfx) {
    let Some(since) = since_sneeze(crop, blend).filter(|since| *since >= 0.0) else { return };
    let strength = (3.0 * since).min(SLOW_MOTION as f32 * TICK - since).min(1.0);
    for ray in 0..7 {
        let angle = 0.55 + 0.3 * ray as f32 + gfx.idle(0.06 * wave(since / 5.0));
        let rungs = [angle, angle + 0.16].map(|angle| [FACE, FACE + Vec2::from_angle(angle) * 1.15 * HEIGHT]);
        gfx.ribbon(rungs.into_iter(), Fill::fading(PALE_GOLD.with_alpha(0.85 * strength)));
    }
}
