//! A frame's triangles, gathered into as few draw calls as its pages of the atlas allow.

use super::Vec2;

/// What one draw call takes.
pub const MOST_VERTICES: usize = 16_000;
pub const MOST_INDICES: usize = 48_000;

/// A page of the atlas is this wide in [`Vertex::uv`], which makes every half texel a whole number.
pub const UV_UNITS: u32 = 32_768;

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
    pub indices: Vec<u16>,
}

#[derive(Default)]
pub struct Meshes {
    /// Kept from frame to frame for their memory. Only the first `used` are current.
    all: Vec<Mesh>,
    used: usize,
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
                && mesh.indices.len() + indices <= MOST_INDICES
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
    pub fn join(&mut self, one: u16, other: u16) {
        append(&mut self.indices, [one, one + 1, other, other, one + 1, other + 1]);
    }
}

/// The web build is optimised for size, and would call out to copy even these few bytes.
#[inline(always)]
pub fn append<T: Copy, const COUNT: usize>(list: &mut Vec<T>, items: [T; COUNT]) {
    list.extend_from_slice(&items);
}
