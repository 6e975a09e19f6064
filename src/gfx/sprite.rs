//! SVG art, rasterised at the scale at which it is seen.

use super::atlas::{Key, MARGIN, Slot, Source};
use super::{Color, Gfx, Pose, Rect, Vec2, palette};

/// Scales are rounded up to one of this many steps an octave, so that near sizes share a raster.
const STEPS_PER_OCTAVE: f32 = 6.0;

/// A picture whose SVG origin is its pivot, and whose `viewBox` is its extent.
///
/// Keep each in a `static`: the atlas knows it by its address.
pub struct Sprite(pub &'static str);

/// The sprite in `assets/art/PATH.svg`.
macro_rules! sprite {
    ($($path:expr),+) => {
        $crate::gfx::Sprite(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $($path,)+ ".svg")))
    };
}
pub(crate) use sprite;

static GLOW: Sprite = sprite!("fair/glow");

impl Sprite {
    /// The `viewBox`, which must be written in whole numbers.
    pub fn extent(&self) -> Rect {
        self.view_box().expect("tests read every viewBox")
    }

    fn view_box(&self) -> Option<Rect> {
        let (numbers, _) = self.0.split_once("viewBox=\"")?.1.split_once('"')?;
        let mut numbers =
            numbers.split(' ').map(|number| number.parse::<i32>().ok().map(|number| number as f32));
        Some(Rect::new(numbers.next()??, numbers.next()??, numbers.next()??, numbers.next()??))
    }
}

impl Gfx {
    pub fn sprite(&mut self, sprite: &'static Sprite, pose: impl Into<Pose>) {
        let outer = self.enter(pose.into());
        let slot = self.sprite_slot(sprite, self.pen.detail);
        self.quad(Some(slot), slot.bounds, palette::WHITE.into());
        self.pen = outer;
    }

    /// A soft pool of light. It has no detail to lose, so one small raster serves every size.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, color: Color) {
        let slot = self.sprite_slot(&GLOW, 2.0);
        self.quad(
            Some(slot),
            Rect::new(centre.x - radii.x, centre.y - radii.y, 2.0 * radii.x, 2.0 * radii.y),
            color.into(),
        );
    }

    fn sprite_slot(&mut self, sprite: &'static Sprite, detail: f32) -> Slot {
        let scale_step = (detail.max(0.01).log2() * STEPS_PER_OCTAVE - 0.01).ceil() as i32;
        let key = Key::Sprite { address: std::ptr::from_ref(sprite).addr(), scale_step };
        self.atlas.find(&key).unwrap_or_else(|| {
            let extent = sprite.extent();
            let scale = (scale_step as f32 / STEPS_PER_OCTAVE)
                .exp2()
                .min(self.atlas.largest() / extent.size().max_element());
            let texels = (extent.size() * scale).ceil();
            let margin = extent.size() / texels * MARGIN as f32;
            let bounds = Rect::new(
                extent.x - margin.x,
                extent.y - margin.y,
                extent.w + 2.0 * margin.x,
                extent.h + 2.0 * margin.y,
            );
            let size = (texels.x as u32 + 2 * MARGIN, texels.y as u32 + 2 * MARGIN);
            self.atlas.insert(key, size, bounds, Source::Svg(sprite.0))
        })
    }
}
