//! Drawing. [`Gfx`] collects a frame as triangles and needs no window; the [`Screen`] shows it.
//!
//! Sprites, glyphs and plain shapes all come from one atlas, so a frame is about one draw call.

mod atlas;
mod breaks;
mod characters;
pub mod ease;
pub mod fairground;
mod font;
mod lettering;
mod memo;
mod mesh;
mod outfit;
pub mod palette;
mod particles;
mod pieces;
mod popups;
mod pose;
mod screen;
mod shapes;
mod sprite;
mod text;
mod typeface;
mod viewport;

pub use macroquad::color::Color;
use macroquad::math::Affine2;
pub use macroquad::math::{Rect, Vec2, vec2};

pub use characters::{character_starts, characters};
pub use font::{Face, Faces, TEXT_FONT};
pub use outfit::{Outfit, Piece};
pub use particles::Particles;
pub use popups::Popups;
pub use pose::Pose;
pub use screen::{Exposure, Screen};
pub use shapes::Fill;
pub use sprite::{Art, Sprite};
pub(crate) use sprite::{sprite, sprites};
pub use text::{Align, TextStyle};
pub use viewport::Viewport;

use crate::sim::Limited;
use atlas::{Atlas, Slot};
use mesh::{CLEAR, Meshes, Rgba, Vertex, append, is_opaque};

/// Where drawing lands at the moment, and how it is coloured.
#[derive(Clone, Copy)]
struct Pen {
    transform: Affine2,
    /// Pixels to the unit, leaving out animation: the scale at which things are rasterised.
    detail: f32,
    tint: Color,
}

pub struct Gfx {
    pub outfit: Outfit,
    viewport: Viewport,
    calm: bool,
    is_covered: bool,
    atlas: Atlas,
    pen: Pen,
    meshes: Meshes,
    /// Those of the frame before, or none if that had another viewport.
    meshes_before: Meshes,
    /// Every line of text that has been drawn.
    #[cfg(test)]
    pub written: Vec<String>,
    /// Those that run off a side of the screen, though their middle is on it.
    #[cfg(test)]
    pub overhanging: Vec<String>,
    /// Every sprite that can be seen, with the part of the screen that it covers.
    #[cfg(test)]
    pub sprites: Vec<(&'static Sprite, Rect)>,
}

impl Gfx {
    pub fn new() -> Self {
        let viewport = Viewport::new(Vec2::ONE, 1.0);
        let pen = Pen { transform: Affine2::IDENTITY, detail: 1.0, tint: palette::WHITE };
        Self {
            outfit: Outfit::default(),
            viewport,
            calm: false,
            is_covered: false,
            atlas: Atlas::default(),
            pen,
            meshes: Meshes::default(),
            meshes_before: Meshes::default(),
            #[cfg(test)]
            written: Vec::new(),
            #[cfg(test)]
            overhanging: Vec::new(),
            #[cfg(test)]
            sprites: Vec::new(),
        }
    }

    /// Starts a frame. `calm` is the reduced motion setting.
    pub fn begin(&mut self, viewport: Viewport, calm: bool) {
        self.atlas.begin(viewport);
        std::mem::swap(&mut self.meshes, &mut self.meshes_before);
        self.meshes.clear();
        // A picture is drawn off screen, where WebKit may have no depth to offer.
        self.meshes.has_depth = viewport != Viewport::PICTURE;
        if viewport != self.viewport {
            self.meshes_before.clear();
        }
        self.viewport = viewport;
        self.calm = calm;
        self.is_covered = false;
        #[cfg(test)]
        self.sprites.clear();
        self.pen.detail = viewport.pixels_per_unit;
    }

    /// Whether this frame differs from the one before. Ask before its art is uploaded.
    pub fn has_changed(&self) -> bool {
        !self.atlas.uploads.is_empty() || self.meshes.current() != self.meshes_before.current()
    }

    /// Frees the last scene's art. Whatever is drawn afterwards is rasterised afresh.
    pub fn forget_art(&mut self) {
        self.atlas.clear();
    }

    /// Drops all that has been drawn, since what comes next hides it. Its art is still made ready.
    pub fn cover(&mut self) {
        self.meshes.clear();
        self.is_covered = true;
    }

    /// The whole screen, in layout units.
    pub fn screen(&self) -> Rect {
        self.viewport.screen()
    }

    /// Whether shaking, drifting and blinking should be left out.
    pub fn is_calm(&self) -> bool {
        self.calm
    }

    /// `seconds`, or a standstill under reduced motion: the clock for all that only decorates.
    pub fn idle(&self, seconds: f32) -> f32 {
        if self.calm { 0.0 } else { seconds }
    }

    /// How far a blow of this `strength` has knocked the picture, `seconds` after it landed.
    pub fn shake(&self, seconds: f32, strength: f32) -> Vec2 {
        let quiver = |hertz| ease::quiver(seconds, hertz, 0.35);
        if self.calm { Vec2::ZERO } else { strength * vec2(quiver(13.0), quiver(17.0)) }
    }

    /// `at`, moved sideways just enough to keep on screen what reaches this far to either side. It must be upright.
    pub fn onto_screen(&self, at: Vec2, reach: f32) -> Vec2 {
        let scale = self.pen.transform.matrix2.x_axis.length();
        let x = self.pen.place(at).x;
        let kept = x.limited(reach * scale, self.screen().w - reach * scale);
        at + Vec2::X * (kept - x) / scale.max(f32::EPSILON)
    }

    /// Draws with the origin, scale, turn and tint of `pose`.
    pub fn group(&mut self, pose: impl Into<Pose>, draw: impl FnOnce(&mut Self)) {
        let outer = self.enter(pose.into());
        draw(self);
        self.pen = outer;
    }

    /// Returns the pen to go back to.
    fn enter(&mut self, pose: Pose) -> Pen {
        let outer = self.pen;
        self.pen = Pen {
            transform: outer.transform * pose.transform(),
            detail: outer.detail * pose.size,
            tint: outer.tinted(pose.tint),
        };
        outer
    }

    /// Stretches a slot of the atlas over `area`, or with no slot fills it, shading it from top to foot.
    fn quad(&mut self, slot: Option<&Slot>, area: Rect, [top, foot]: [Rgba; 2]) {
        if (top == CLEAR && foot == CLEAR) || slot.is_some_and(|slot| slot.is_stale) {
            return;
        }
        let [[u0, v0], [u1, v1]] = slot.map_or([atlas::WHITE; 2], |slot| slot.uv);
        let axes = self.pen.transform.matrix2;
        let corner = self.pen.place(area.point());
        let across = axes.x_axis * area.w;
        let down = axes.y_axis * area.h;
        let mesh = self.meshes.with_room(slot.map(|slot| slot.page), 4, 6);
        mesh.join(mesh.next(), mesh.next() + 2, slot.is_none() && is_opaque([top, foot]));
        append(
            &mut mesh.vertices,
            [
                Vertex { at: corner, uv: [u0, v0], color: top },
                Vertex { at: corner + across, uv: [u1, v0], color: top },
                Vertex { at: corner + down, uv: [u0, v1], color: foot },
                Vertex { at: corner + across + down, uv: [u1, v1], color: foot },
            ],
        );
    }
}

#[cfg(test)]
impl Gfx {
    /// Every vertex of the frame, as its place and its colour.
    pub fn vertices(&self) -> Vec<(Vec2, [u8; 4])> {
        let vertices = self.meshes.current().iter().flat_map(|mesh| &mesh.vertices);
        vertices.map(|vertex| (vertex.at, vertex.color)).collect()
    }

    fn note_text(&mut self, text: &str, start: Vec2, width: f32) {
        self.written.push(text.to_owned());
        let screen = self.screen();
        let [left, middle, right] =
            [0.0, 0.5, 1.0].map(|share| self.pen.place(start + Vec2::X * share * width));
        if self.pen.tint.a >= 1.0 && screen.contains(middle) && (left.x < -0.5 || right.x > screen.w + 0.5) {
            self.overhanging.push(text.to_owned());
        }
    }

    fn note_sprite(&mut self, sprite: &'static Sprite, area: Rect) {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
            .map(|way| self.pen.place(area.point() + way * area.size()));
        let covered =
            corners.map(|at| Rect::new(at.x, at.y, 0.0, 0.0)).into_iter().reduce(Rect::combine_with);
        self.sprites.extend(covered.filter(|_| self.pen.tint.a > 0.0).map(|covered| (sprite, covered)));
    }

    /// As a [`Screen`] would.
    pub fn take_uploads(&mut self) {
        self.atlas.uploads.clear();
        self.atlas.note_written(&|_, _| Some(Vec::new()));
    }

    pub fn draw_calls(&self) -> usize {
        self.meshes.current().len()
    }
}

impl Pen {
    #[inline(always)]
    fn place(&self, point: Vec2) -> Vec2 {
        self.aim(point) + self.transform.translation
    }

    /// As [`Pen::place`], for a direction.
    #[inline(always)]
    fn aim(&self, way: Vec2) -> Vec2 {
        self.transform.matrix2.x_axis * way.x + self.transform.matrix2.y_axis * way.y
    }

    fn tinted(&self, color: Color) -> Color {
        Color::new(color.r * self.tint.r, color.g * self.tint.g, color.b * self.tint.b, color.a * self.tint.a)
    }

    fn rgba(&self, color: Color) -> Rgba {
        let Color { r, g, b, a } = self.tinted(color);
        let full = 255.0 * a;
        [(r * full) as u8, (g * full) as u8, (b * full) as u8, full as u8]
    }

    fn shades(&self, fill: Fill) -> [Rgba; 2] {
        [self.rgba(fill.top), self.rgba(fill.foot)]
    }
}
