//! Puts a frame of [`Gfx`] on the GPU, through macroquad.

use macroquad::camera::{Camera2D, set_camera};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::draw_mesh;

use super::Gfx;
use super::atlas::{MARGIN, Source, Upload};
use crate::platform::Texture;

// macroquad's own shader has low-precision texture coordinates, too coarse for an atlas.
const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Projection;
varying highp vec2 uv;
varying lowp vec4 color;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    uv = texcoord;
    color = color0 / 255.0;
}";

const FRAGMENT: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

pub struct Screen {
    material: Material,
    pages: Vec<Texture>,
    generation: u32,
}

impl Screen {
    pub fn new() -> Self {
        // Premultiplied alpha: filtered edges get no dark fringe.
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let pipeline_params = PipelineParams { color_blend: Some(over), ..Default::default() };
        let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let material = load_material(shader, MaterialParams { pipeline_params, ..Default::default() });
        Self {
            material: material.expect("the graphics driver refused the shader"),
            pages: Vec::new(),
            generation: 0,
        }
    }

    /// Draws the frame, and says whether all its art was ready. What is not is left out.
    pub fn show(&mut self, gfx: &mut Gfx) -> bool {
        let atlas = &mut gfx.atlas;
        if self.generation != atlas.generation {
            self.generation = atlas.generation;
            self.pages.clear();
        }
        self.pages.resize_with(atlas.pages(), || Texture::new(atlas.side));
        atlas.uploads.retain(|upload| !self.upload(upload));

        let screen = gfx.screen();
        set_camera(&Camera2D { target: screen.center(), zoom: 2.0 / screen.size(), ..Default::default() });
        gl_use_material(&self.material);
        for batch in &mut gfx.batches[..gfx.batches_used] {
            batch.mesh.texture = Some(self.pages[batch.page].handle());
            draw_mesh(&batch.mesh);
        }
        gfx.atlas.uploads.is_empty()
    }

    fn upload(&self, Upload { page, region, source }: &Upload) -> bool {
        match source {
            Source::Svg(svg) => self.pages[*page].write_svg(*region, MARGIN, svg),
            Source::Pixels(rgba) => {
                self.pages[*page].write_pixels(*region, rgba);
                true
            }
        }
    }
}
