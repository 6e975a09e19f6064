//! SVG art, rasterised at the scale at which it is seen.

use super::atlas::{Key, MARGIN, Slot, Source};
use super::mesh::{CLEAR, Rgba, Vertex, append, is_opaque};
use super::{Color, Gfx, Pose, Rect, Vec2, palette};
use crate::platform::Patch;

/// Scales are rounded up to one of this many steps an octave, so that near sizes share a raster.
const STEPS_PER_OCTAVE: f32 = 6.0;

/// A picture whose SVG origin is its pivot, and whose `viewBox` is its extent.
///
/// Keep each in a `static`: the atlas knows it by its address.
pub struct Sprite(pub &'static str);

/// A sprite, with any others whose `<defs>` it uses: one picture can then star any character.
#[derive(Clone, Copy)]
pub struct Art {
    pub sprite: &'static Sprite,
    pub parts: &'static [&'static Sprite],
}

impl From<&'static Sprite> for Art {
    fn from(sprite: &'static Sprite) -> Self {
        Self { sprite, parts: &[] }
    }
}

impl Art {
    /// The sprite's SVG, with the contents of each part pasted in at its end.
    pub fn svg(&self) -> String {
        let open = |svg: &'static str| svg.trim_end().trim_end_matches("</svg>");
        let mut svg = open(self.sprite.0).to_owned();
        for part in self.parts {
            svg += &only_used(open(part.0).split_once('>').map_or("", |(_, contents)| contents), &svg);
        }
        svg + "</svg>"
    }
}

/// Leaves out each named group that neither `user` nor a later group refers to, since it would be
/// parsed all the same. One with groups inside it always stays.
fn only_used(part: &str, user: &str) -> String {
    let (mut rest, mut kept) = (part, String::new());
    while let Some(start) = rest.rfind("<g id=\"") {
        let (before, group) = rest.split_at(start);
        let link = format!("\"#{}\"", group.split('"').nth(1).unwrap_or_default());
        let is_used = user.contains(&link) || kept.contains(&link);
        let unused = group.split_once("</g>").filter(|(inside, _)| !is_used && !inside[1..].contains("<g"));
        kept.insert_str(0, unused.map_or(group, |(_, after)| after));
        rest = before;
    }
    rest.to_owned() + &kept
}

/// The sprite in `assets/art/PATH.svg`.
macro_rules! sprite {
    ($($path:expr),+) => {
        $crate::gfx::Sprite(include_str!(concat!(env!("OUT_DIR"), "/art/", $($path,)+ ".svg")))
    };
}
pub(crate) use sprite;

/// An array of the sprites with these names in one folder.
macro_rules! sprites {
    ($folder:literal: $($name:literal)+) => { [$($crate::gfx::sprite!($folder, $name)),+] };
}
pub(crate) use sprites;

static GLOW: Sprite = sprite!("fair/glow");
/// The glow is round, so a large one is drawn without its corners.
const OCTAGON: [Patch; 3] = [
    Patch { corners: [[0.29, 0.0], [0.71, 0.0], [0.0, 0.29], [1.0, 0.29]], is_solid: false },
    Patch { corners: [[0.0, 0.29], [1.0, 0.29], [0.0, 0.71], [1.0, 0.71]], is_solid: false },
    Patch { corners: [[0.0, 0.71], [1.0, 0.71], [0.29, 1.0], [0.71, 1.0]], is_solid: false },
];
/// A glow of fewer pixels than this is not worth the extra vertices.
const LARGE_GLOW: f32 = 10_000.0;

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
    pub fn sprite(&mut self, art: impl Into<Art>, pose: impl Into<Pose>) {
        let outer = self.enter(pose.into());
        let art = art.into();
        #[cfg(test)]
        self.note_sprite(art.sprite, art.sprite.extent());
        let slot = self.sprite_slot(art, self.pen.detail);
        let color = self.pen.rgba(palette::WHITE);
        match &slot.patches {
            Some(patches) => self.patches(&slot, slot.bounds, patches, color),
            None => self.quad(Some(&slot), slot.bounds, [color; 2]),
        }
        self.pen = outer;
    }

    /// Makes a sprite taller without distorting it. All that is above `cut` moves up by `extra`, and the row of pixels
    /// at `cut` fills the gap.
    pub fn lengthened(&mut self, sprite: &'static Sprite, pose: impl Into<Pose>, cut: f32, extra: f32) {
        let outer = self.enter(pose.into());
        let slot = self.sprite_slot(sprite.into(), self.pen.detail);
        let Slot { uv: [[left, top], [right, foot]], bounds, .. } = slot;
        #[cfg(test)]
        self.note_sprite(sprite, Rect { y: bounds.y - extra, h: bounds.h + extra, ..bounds });
        let row = top + (f32::from(foot - top) * (cut - bounds.y) / bounds.h) as u16;
        for (rows, y, height) in [
            ([top, row], bounds.y - extra, cut - bounds.y),
            ([row, row], cut - extra, extra),
            ([row, foot], cut, bounds.bottom() - cut),
        ] {
            let part = Slot { uv: [[left, rows[0]], [right, rows[1]]], ..slot.clone() };
            self.quad(Some(&part), Rect { y, h: height, ..bounds }, [self.pen.rgba(palette::WHITE); 2]);
        }
        self.pen = outer;
    }

    /// Shows nothing, but has all that `draw` draws rasterised, so that it is not late when it is wanted.
    pub fn prepare(&mut self, draw: impl FnOnce(&mut Self)) {
        self.group(Pose::at(0.0, 0.0).fade(0.0), draw);
    }

    /// One of several frames, with the rest prepared.
    pub fn frame_of(&mut self, frames: &'static [Sprite], shown: usize, pose: Pose) {
        self.prepare(|gfx| frames.iter().for_each(|frame| gfx.sprite(frame, pose)));
        if let Some(frame) = frames.get(shown) {
            self.sprite(frame, pose);
        }
    }

    /// Copies of a seamless sprite, side by side from `pose` out to both sides of `view`.
    pub fn tiles(&mut self, sprite: &'static Sprite, view: Rect, pose: Pose) {
        // They overlap a little, to hide their soft edges.
        let pitch = sprite.extent().w * pose.size - 2.0;
        let [first, last] = [view.x, view.right()].map(|x| ((x - pose.at.x) / pitch).floor() as i32);
        (first..=last).for_each(|tile| self.sprite(sprite, pose.moved(Vec2::X * pitch * tile as f32)));
    }

    /// A soft pool of light. It has no detail to lose, so one small raster serves every size.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, color: Color) {
        let slot = self.sprite_slot((&GLOW).into(), 2.0);
        // Any further out it would be too faint to be worth its pixels.
        let radii = 0.88 * radii;
        let area = Rect::new(centre.x - radii.x, centre.y - radii.y, 2.0 * radii.x, 2.0 * radii.y);
        let color = self.pen.rgba(color);
        if area.w * area.h * self.pen.detail * self.pen.detail > LARGE_GLOW {
            self.patches(&slot, area, &OCTAGON, color);
        } else {
            self.quad(Some(&slot), area, [color; 2]);
        }
    }

    /// Stretches a slot over `area`, but draws only these parts of it.
    fn patches(&mut self, slot: &Slot, area: Rect, patches: &[Patch], color: Rgba) {
        if color == CLEAR || slot.is_stale {
            return;
        }
        let corner = self.pen.place(area.point());
        let across = self.pen.aim(Vec2::X * area.w);
        let down = self.pen.aim(Vec2::Y * area.h);
        // Scenery runs on past the screen, and its many vertices are worth sparing.
        let screen = self.screen();
        let off_centre = (corner + (across + down) / 2.0 - screen.center()).abs();
        if (2.0 * off_centre - across.abs() - down.abs()).cmpgt(screen.size()).any() {
            return;
        }
        let [[left, top], [right, foot]] = slot.uv;
        let [width, height] = [f32::from(right - left), f32::from(foot - top)];
        let mesh = self.meshes.with_room(Some(slot.page), 4 * patches.len(), 6 * patches.len());
        for patch in patches {
            // A solid patch repeats what the others draw, which would show in a faded sprite.
            if patch.is_solid && !is_opaque([color; 2]) {
                break;
            }
            mesh.join(mesh.next(), mesh.next() + 2, patch.is_solid);
            for &[x, y] in &patch.corners {
                // The place follows from the rounded texel, so that patches that overlap agree exactly.
                let [u, v] = [(x * width + 0.5) as u16, (y * height + 0.5) as u16];
                let at = corner + across * (f32::from(u) / width) + down * (f32::from(v) / height);
                append(&mut mesh.vertices, [Vertex { at, uv: [left + u, top + v], color }]);
            }
        }
    }

    fn sprite_slot(&mut self, art: Art, detail: f32) -> Slot {
        let scale_step = (detail.max(0.01).log2() * STEPS_PER_OCTAVE - 0.01).ceil() as i32;
        let key = Key::Sprite {
            addresses: [std::ptr::from_ref(art.sprite).addr(), art.parts.as_ptr().addr()],
            scale_step,
        };
        self.atlas.find(&key).unwrap_or_else(|| {
            let extent = art.sprite.extent();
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
            self.atlas.insert(key, size, bounds, Source::Svg(art.svg()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_takes_only_the_groups_that_it_needs() {
        let [eye, glad, sad] = [
            r#"<g id="eye"><circle/></g>"#,
            r##"<g id="glad"><use href="#eye"/></g>"##,
            r##"<g id="sad"><use href="#eye"/></g>"##,
        ];
        let part = format!("<defs>{eye}{glad}{sad}</defs>");
        assert_eq!(only_used(&part, r##"<use href="#glad"/>"##), format!("<defs>{eye}{glad}</defs>"));
        assert_eq!(only_used(&part, ""), "<defs></defs>");
    }
}
