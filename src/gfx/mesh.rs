//! A frame's triangles, gathered into as few draw calls as its pages of the atlas allow.
//!
//! Each vertex is nearer than the one before it. Solid triangles are drawn first, from the front, so that the GPU's depth
//! test spares it every pixel that they hide. The rest follow from the back, as blending needs.

use super::Vec2;

/// What one draw call takes.
pub const MOST_VERTICES: usize = 16_000;
pub const MOST_INDICES: usize = 48_000;

/// The steps of [`Vertex::uv`] in a texel.
pub const UV_STEPS: u32 = 8;

pub type Uv = [u16; 2];

/// Premultiplied.
pub type Rgba = [u8; 4];
pub const CLEAR: Rgba = [0; 4];

#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub struct Vertex {
    pub at: Vec2,
    pub uv: Uv,
    pub color: Rgba,
}

/// Triangles that share a page of the atlas.
#[derive(Default, PartialEq)]
pub struct Mesh {
    /// Plain shapes can use any, and name none.
    pub page: Option<usize>,
    pub vertices: Vec<Vertex>,
    indices: Vec<u16>,
    /// Those of the triangles that hide all that is behind them.
    solid_indices: Vec<u16>,
    has_depth: bool,
}

#[derive(Default)]
pub struct Meshes {
    /// Kept from frame to frame for their memory. Only the first `used` are current.
    all: Vec<Mesh>,
    used: usize,
    /// With no depth to test against, every triangle must be drawn in its turn.
    pub has_depth: bool,
}

impl Meshes {
    pub fn clear(&mut self) {
        self.used = 0;
    }

    pub fn current(&self) -> &[Mesh] {
        &self.all[..self.used]
    }

    /// A mesh with room for this much more.
    pub fn with_room(&mut self, page: Option<usize>, vertices: usize, indices: usize) -> &mut Mesh {
        let fits = self.current().last().is_some_and(|mesh| {
            mesh.page.zip(page).is_none_or(|(one, other)| one == other)
                && mesh.vertices.len() + vertices <= MOST_VERTICES
                && mesh.indices.len() + mesh.solid_indices.len() + indices <= MOST_INDICES
        });
        if !fits {
            self.begin();
        }
        let mesh = &mut self.all[self.used - 1];
        mesh.page = page.or(mesh.page);
        mesh
    }

    fn begin(&mut self) {
        if self.used == self.all.len() {
            self.all.push(Mesh::default());
        }
        let mesh = &mut self.all[self.used];
        mesh.page = None;
        mesh.vertices.clear();
        mesh.indices.clear();
        mesh.solid_indices.clear();
        mesh.has_depth = self.has_depth;
        self.used += 1;
    }
}

impl Mesh {
    /// The index that the next vertex will have.
    pub fn next(&self) -> u16 {
        self.vertices.len() as u16
    }

    /// Fills between two rungs, each of which is the vertex given and the one after it.
    #[inline(always)]
    pub fn join(&mut self, one: u16, other: u16, is_solid: bool) {
        self.add([one, one + 1, other, other, one + 1, other + 1], is_solid);
    }

    #[inline(always)]
    pub fn add<const COUNT: usize>(&mut self, indices: [u16; COUNT], is_solid: bool) {
        append(if is_solid && self.has_depth { &mut self.solid_indices } else { &mut self.indices }, indices);
    }

    /// Fills `indices` with the triangles, in the order for the GPU.
    pub fn order(&self, indices: &mut Vec<u16>) {
        indices.clone_from(&self.solid_indices);
        indices.reverse();
        indices.extend_from_slice(&self.indices);
    }
}

pub fn is_opaque([top, foot]: [Rgba; 2]) -> bool {
    top[3] == u8::MAX && foot[3] == u8::MAX
}

/// The web build is optimised for size, and would call out to copy even these few bytes.
#[inline(always)]
pub fn append<T: Copy, const COUNT: usize>(list: &mut Vec<T>, items: [T; COUNT]) {
    list.extend_from_slice(&items);
}

#[cfg(test)]
mod tests {
    use super::super::{Gfx, Rect, Viewport, palette};
    use super::*;

    /// Which of a solid, a faint and a second solid rectangle each triangle is from.
    fn order(viewport: Viewport) -> Vec<u16> {
        let mut gfx = Gfx::new();
        gfx.begin(viewport, false);
        for alpha in [1.0, 0.99, 1.0] {
            gfx.rect(Rect::new(0.0, 0.0, 9.0, 9.0), palette::WHITE.with_alpha(alpha));
        }
        let mut indices = Vec::new();
        gfx.meshes.current()[0].order(&mut indices);
        indices.iter().step_by(3).map(|index| index / 4).collect()
    }

    #[test]
    fn solid_shapes_go_first_from_the_front_except_in_a_picture_to_share() {
        assert_eq!(order(Viewport::new(Vec2::ONE, 1.0)), [2, 2, 0, 0, 1, 1]);
        assert_eq!(order(Viewport::PICTURE), [0, 0, 1, 1, 2, 2]);
    }
}
