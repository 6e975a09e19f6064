//! A square GPU texture that is filled a region at a time.

use macroquad::miniquad::{RenderingBackend, TextureAccess, TextureId, TextureParams, TextureSource};
use macroquad::texture::Texture2D;

/// A rectangle of texels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// Premultiplied RGBA. Its contents are undefined until written.
pub struct Texture(pub(super) TextureId);

impl Texture {
    pub fn new(side: u32) -> Self {
        let params = TextureParams { width: side, height: side, ..Default::default() };
        Self(with_backend(|gl| gl.new_texture(TextureAccess::Static, TextureSource::Empty, params)))
    }

    pub fn handle(&self) -> Texture2D {
        Texture2D::from_miniquad_texture(self.0)
    }

    pub fn write_pixels(&self, to: Region, rgba: &[u8]) {
        let [x, y, width, height] = [to.x, to.y, to.width, to.height].map(|n| n as i32);
        with_backend(|gl| gl.texture_update_part(self.0, x, y, width, height, rgba));
    }

    /// Rasterises `svg` to fill `to`, less a clear `margin` on every side.
    ///
    /// Returns false while the browser is still decoding it, or has done enough for this frame:
    /// ask again in the next.
    pub fn write_svg(&self, to: Region, margin: u32, svg: &str) -> bool {
        super::target::write_svg(self, to, margin, svg)
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        with_backend(|gl| gl.delete_texture(self.0));
    }
}

pub(super) fn with_backend<T>(action: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: no `action` calls back into macroquad, so this is the only borrow of its context.
    action(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}
