//! A square GPU texture that is filled a region at a time.

use std::cell::RefCell;

use macroquad::miniquad::{RenderingBackend, TextureAccess, TextureId, TextureParams, TextureSource, window};

use super::Lettering;

/// A rectangle of texels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// Four-sided part of a picture. A picture's first patches cover all that can be seen of it. Then come its solid ones,
/// which lie over those wherever every texel is opaque.
#[derive(Clone, Copy)]
pub struct Patch {
    /// Two along one side, then two along the opposite side. Each is a share of the way from the middle of the
    /// picture's first texel to the middle of its last.
    pub corners: [[f32; 2]; 4],
    pub is_solid: bool,
}

/// Premultiplied RGBA. Its contents are undefined until written.
pub struct Texture(pub(super) TextureId);

impl Texture {
    pub fn new(side: u32) -> Self {
        let params = TextureParams { width: side, height: side, ..Default::default() };
        Self(with_backend(|gl| gl.new_texture(TextureAccess::Static, TextureSource::Empty, params)))
    }

    pub fn id(&self) -> TextureId {
        self.0
    }

    pub fn write_pixels(&self, to: Region, rgba: &[u8]) {
        let [x, y, width, height] = [to.x, to.y, to.width, to.height].map(|n| n as i32);
        with_backend(|gl| gl.texture_update_part(self.0, x, y, width, height, rgba));
    }

    /// Rasterises `svg` to fill `to`, less a clear `margin` on every side.
    ///
    /// The browser takes a few frames over it: see [`catch_up_on_art`](super::catch_up_on_art).
    pub fn write_svg(&self, to: Region, margin: u32, svg: &str) {
        super::target::write_svg(self, to, margin, svg);
    }

    /// Answers once, when the SVG has been written to `region`. With no patches, the whole picture is to be drawn.
    pub fn take_patches(&self, region: Region) -> Option<Vec<Patch>> {
        super::target::take_patches(self, region)
    }

    /// Unlike SVG, it is there at once. Whatever falls outside `to` is cut off.
    pub fn write_lettering(&self, to: Region, lettering: &Lettering) {
        super::target::write_lettering(self, to, lettering);
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        with_backend(|gl| gl.delete_texture(self.0));
    }
}

/// Lends the graphics device, which is opened on first use.
pub fn with_backend<T>(action: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    thread_local! {
        static DEVICE: RefCell<Box<dyn RenderingBackend>> = RefCell::new(window::new_rendering_backend());
    }
    DEVICE.with_borrow_mut(|device| action(&mut **device))
}
