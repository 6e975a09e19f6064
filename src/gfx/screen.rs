//! Puts a frame of [`Gfx`] on the GPU, to be shown in the window or read back as an image.
//!
//! It uses macroquad's device but not its batcher, which would copy every triangle again, into vertices
//! of 40 bytes where ours have 16.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Comparison, Equation, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderMeta,
    ShaderSource, TextureParams, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};

use super::Gfx;
use super::atlas::{Atlas, MARGIN, Source, Upload};
use super::mesh::{MOST_INDICES, MOST_VERTICES, UV_STEPS, Vertex};
use crate::platform::{self, Image, Texture, with_backend};

/// What a frame may spend on putting art in the atlas: in play, and while there is nothing moving to stutter.
const ART_MS: u32 = 5;
const COVERED_ART_MS: u32 = 50;
const MOST_BUFFERS: usize = 4;
/// The depths that every GPU can tell apart. Each vertex takes one.
const DEPTHS: usize = 65_536;

// `mesh` holds the screen's size, the page's side and the number of vertices before it. 32768 is half of `DEPTHS`.
// Anything less than `highp` is too coarse for an atlas.
const VERTEX: &str = "#version 100
attribute vec2 position;
attribute vec2 texel;
attribute vec4 rgba;
attribute float turn;
uniform vec4 mesh;
varying highp vec2 uv;
varying lowp vec4 color;
void main() {
    gl_Position = vec4((position / mesh.xy - 0.5) * vec2(2.0, -2.0), 1.0 - (mesh.w + turn) / 32768.0, 1.0);
    uv = texel / mesh.z;
    color = rgba / 255.0;
}";

const FRAGMENT: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D page;
void main() {
    gl_FragColor = color * texture2D(page, uv);
}";

pub struct Screen {
    renderer: Renderer,
    pages: Pages,
    /// Whether the frame that is showing lacks any of its art.
    is_incomplete: bool,
}

/// A frame that is to become an image, once its art has arrived.
pub struct Exposure {
    gfx: Gfx,
    pages: Pages,
}

/// The textures of one atlas.
#[derive(Default)]
struct Pages(Vec<Page>);

struct Page {
    /// As the atlas has it.
    number: usize,
    side: u32,
    texture: Texture,
}

struct Renderer {
    pipeline: Pipeline,
    /// Counts from one, which tells each vertex its turn.
    turns: BufferId,
    /// Vertices and indices, which a frame's meshes take in turn so that no draw waits for the one before.
    buffers: Vec<[BufferId; 2]>,
    /// Kept for its memory.
    indices: Vec<u16>,
}

impl Screen {
    pub fn new() -> Self {
        Self { renderer: with_backend(Renderer::new), pages: Pages::default(), is_incomplete: true }
    }

    /// Draws the frame, and says whether all art was ready, an exposure's too. What is not is left out.
    /// A frame that is the same as the last is not drawn again, unless the window has been `exposed`.
    pub fn show(&mut self, gfx: &mut Gfx, is_exposed: bool) -> bool {
        let must_draw = !platform::KEEPS_PICTURE || is_exposed || self.is_incomplete || gfx.has_changed();
        self.pages.upload(&mut gfx.atlas);
        let is_ready = platform::catch_up_on_art(if gfx.is_covered { COVERED_ART_MS } else { ART_MS });
        gfx.atlas.note_written(&|page, region| self.pages.find(Some(page)).texture.take_patches(region));
        if must_draw {
            with_backend(|gl| {
                self.renderer.render(gl, None, gfx, &self.pages);
                gl.commit_frame();
            });
        }
        self.is_incomplete = !is_ready;
        is_ready
    }

    pub fn develop(&mut self, exposure: Exposure) -> Image {
        let [width, height] = exposure.gfx.viewport.pixels.as_uvec2().to_array();
        let mut rgba = vec![0; (4 * width * height) as usize];
        with_backend(|gl| {
            let film = gl.new_render_texture(TextureParams { width, height, ..Default::default() });
            let pass = gl.new_render_pass(film, None);
            self.renderer.render(gl, Some(pass), &exposure.gfx, &exposure.pages);
            gl.texture_read_pixels(film, &mut rgba);
            // This deletes its texture too.
            gl.delete_render_pass(pass);
        });
        // The GPU gives the bottom row first.
        let mut rows = rgba.chunks_mut(4 * width as usize);
        while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
            top.swap_with_slice(bottom);
        }
        Image { width, height, rgba }
    }
}

impl Exposure {
    /// Sends off for its art.
    pub fn new(mut gfx: Gfx) -> Self {
        let mut pages = Pages::default();
        pages.upload(&mut gfx.atlas);
        Self { gfx, pages }
    }
}

impl Pages {
    /// With no page named, any will do.
    fn find(&self, number: Option<usize>) -> &Page {
        self.0.iter().find(|page| Some(page.number) == number).unwrap_or(&self.0[0])
    }

    fn upload(&mut self, atlas: &mut Atlas) {
        self.0.retain(|ours| atlas.pages.iter().any(|page| page.number == ours.number));
        // New pages come last.
        for page in &atlas.pages[self.0.len()..] {
            self.0.push(Page { number: page.number, side: page.side, texture: Texture::new(page.side) });
        }
        for Upload { page, region, source } in atlas.uploads.drain(..) {
            let page = &self.find(Some(page)).texture;
            match source {
                Source::Svg(svg) => page.write_svg(region, MARGIN, &svg),
                Source::Pixels(rgba) => page.write_pixels(region, &rgba),
                Source::Lettering(lettering) => page.write_lettering(region, &lettering),
            }
        }
    }
}

impl Renderer {
    fn new(gl: &mut dyn RenderingBackend) -> Self {
        let turns: Vec<_> = (0..MOST_VERTICES).map(|index| index as f32 + 1.0).collect();
        Self {
            pipeline: pipeline(gl),
            turns: gl.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&turns),
            ),
            buffers: Vec::new(),
            indices: Vec::new(),
        }
    }

    /// With no `pass`, it draws on the window.
    fn render(&mut self, gl: &mut dyn RenderingBackend, pass: Option<RenderPass>, gfx: &Gfx, pages: &Pages) {
        gl.begin_pass(pass, PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        gl.apply_pipeline(&self.pipeline);
        let screen = gfx.screen();
        let mut vertices_before = 0;
        for (mesh, index) in gfx.meshes.current().iter().zip((0..MOST_BUFFERS).cycle()) {
            if index == self.buffers.len() {
                self.buffers.push(buffers(gl));
            }
            if vertices_before + mesh.vertices.len() >= DEPTHS {
                gl.clear(None, Some(1.0), None);
                vertices_before = 0;
            }
            let page = pages.find(mesh.page);
            let [vertices, indices] = self.buffers[index];
            mesh.order(&mut self.indices);
            gl.buffer_update(vertices, BufferSource::slice(&mesh.vertices));
            gl.buffer_update(indices, BufferSource::slice(&self.indices));
            gl.apply_bindings_from_slice(&[vertices, self.turns], indices, &[page.texture.id()]);
            let uniforms = [screen.w, screen.h, (page.side * UV_STEPS) as f32, vertices_before as f32];
            gl.apply_uniforms(UniformsSource::table(&uniforms));
            gl.draw(0, self.indices.len() as i32, 1);
            vertices_before += mesh.vertices.len();
        }
        gl.end_render_pass();
    }
}

fn pipeline(gl: &mut dyn RenderingBackend) -> Pipeline {
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("mesh", UniformType::Float4)] };
    let source = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
    let shader = gl.new_shader(source, ShaderMeta { uniforms, images: vec!["page".to_owned()] });
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("texel", VertexFormat::Short2),
        VertexAttribute::new("rgba", VertexFormat::Byte4),
        VertexAttribute::with_buffer("turn", VertexFormat::Float1, 1),
    ];
    // Premultiplied alpha: filtered edges get no dark fringe.
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    gl.new_pipeline(
        &[BufferLayout::default(), BufferLayout::default()],
        &attributes,
        shader.expect("the graphics driver refused the shader"),
        // What is not solid writes its depth too, which is harmless since all that follows it is nearer.
        PipelineParams {
            color_blend: Some(over),
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..Default::default()
        },
    )
}

fn buffers(gl: &mut dyn RenderingBackend) -> [BufferId; 2] {
    [
        (BufferType::VertexBuffer, BufferSource::empty::<Vertex>(MOST_VERTICES)),
        (BufferType::IndexBuffer, BufferSource::empty::<u16>(MOST_INDICES)),
    ]
    .map(|(kind, room)| gl.new_buffer(kind, BufferUsage::Stream, room))
}
