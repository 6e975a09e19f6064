//! Drawing. [`Gfx`] collects a frame as triangles and needs no window; the [`Screen`] shows it.
//!
//! Sprites, glyphs and plain shapes all come from one atlas, so a frame is about one draw call.

mod atlas;
pub mod ease;
pub mod fairground;
mod font;
pub mod palette;
mod particles;
mod popups;
mod pose;
mod screen;
mod shapes;
mod sprite;
mod text;
mod viewport;

pub use macroquad::color::Color;
use macroquad::math::Affine2;
pub use macroquad::math::{Rect, Vec2, vec2};
use macroquad::models::{Mesh, Vertex};

pub use font::{Face, TEXT_FONT};
pub use particles::Particles;
pub use popups::Popups;
pub use pose::Pose;
pub use screen::Screen;
pub use shapes::Fill;
pub use sprite::{Art, Sprite};
pub(crate) use sprite::{sprite, sprites};
pub use text::{Align, TextStyle};
pub use viewport::Viewport;

use atlas::{Atlas, Slot};

/// The most vertices, and the most indices, that one draw call takes.
pub const BATCH_CAPACITY: (usize, usize) = (16_000, 48_000);

/// Triangles that share a page of the atlas.
struct Batch {
    page: usize,
    mesh: Mesh,
}

/// Where drawing lands at the moment, and how it is coloured.
#[derive(Clone, Copy)]
struct Pen {
    transform: Affine2,
    /// Pixels to the unit, leaving out animation: the scale at which things are rasterised.
    detail: f32,
    tint: Color,
}

pub struct Gfx {
    viewport: Viewport,
    calm: bool,
    atlas: Atlas,
    pen: Pen,
    /// Kept from frame to frame for their memory. Only the first `batches_used` are current.
    batches: Vec<Batch>,
    batches_used: usize,
}

impl Gfx {
    pub fn new() -> Self {
        let viewport = Viewport::new(Vec2::ONE, 1.0);
        let pen = Pen { transform: Affine2::IDENTITY, detail: 1.0, tint: palette::WHITE };
        Self { viewport, calm: false, atlas: Atlas::new(), pen, batches: Vec::new(), batches_used: 0 }
    }

    /// Starts a frame. `calm` is the reduced motion setting.
    pub fn begin(&mut self, viewport: Viewport, calm: bool) {
        self.atlas.begin(viewport);
        (self.viewport, self.calm, self.batches_used) = (viewport, calm, 0);
        self.pen.detail = viewport.pixels_per_unit;
    }

    /// Frees the last scene's art. Whatever is drawn afterwards is rasterised afresh.
    pub fn forget_art(&mut self) {
        self.atlas.clear();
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
            tint: Color::from_vec(outer.tint.to_vec() * pose.tint.to_vec()),
        };
        outer
    }

    /// A mesh with room for this much more. Plain shapes can use any page, and pass `None`.
    fn mesh(&mut self, page: Option<usize>, vertices: usize, indices: usize) -> &mut Mesh {
        let current = self.batches[..self.batches_used].last();
        let page = page.or(current.map(|batch| batch.page)).unwrap_or(0);
        let fits = current.is_some_and(|Batch { page: other, mesh }| {
            *other == page
                && mesh.vertices.len() + vertices < BATCH_CAPACITY.0
                && mesh.indices.len() + indices < BATCH_CAPACITY.1
        });
        if !fits {
            if self.batches_used == self.batches.len() {
                self.batches.push(Batch {
                    page,
                    mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
                });
            }
            let batch = &mut self.batches[self.batches_used];
            batch.page = page;
            batch.mesh.vertices.clear();
            batch.mesh.indices.clear();
            self.batches_used += 1;
        }
        &mut self.batches[self.batches_used - 1].mesh
    }

    /// Stretches a slot of the atlas over `area`, or with no slot fills it.
    fn quad(&mut self, slot: Option<Slot>, area: Rect, fill: Fill) {
        let pen = self.pen;
        let uv = slot.map_or(Rect::new(self.atlas.white().x, self.atlas.white().y, 0.0, 0.0), |slot| slot.uv);
        let mesh = self.mesh(slot.map(|slot| slot.page), 4, 6);
        let first = mesh.vertices.len() as u16;
        mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
        for (corner, color) in
            [(Vec2::ZERO, fill.top), (Vec2::X, fill.top), (Vec2::Y, fill.foot), (Vec2::ONE, fill.foot)]
        {
            mesh.vertices.push(pen.vertex(
                area.point() + corner * area.size(),
                uv.point() + corner * uv.size(),
                color,
            ));
        }
    }
}

#[cfg(test)]
impl Gfx {
    /// Every vertex of the frame, as its place and its colour.
    pub fn vertices(&self) -> Vec<(Vec2, [u8; 4])> {
        let vertices = self.batches[..self.batches_used].iter().flat_map(|batch| &batch.mesh.vertices);
        vertices.map(|vertex| (vertex.position.truncate(), vertex.color)).collect()
    }

    pub fn draw_calls(&self) -> usize {
        self.batches_used
    }
}

impl Pen {
    fn vertex(&self, at: Vec2, uv: Vec2, color: Color) -> Vertex {
        let (at, color) = (self.transform.transform_point2(at), color.to_vec() * self.tint.to_vec());
        let premultiplied = (color.truncate() * color.w).extend(color.w);
        Vertex::new(at.x, at.y, 0.0, uv.x, uv.y, Color::from_vec(premultiplied))
    }
}
