//! Shapes and draws text in the system's fonts.

use std::cell::{Cell, RefCell};

use cosmic_text::{
    Attrs, Buffer, CacheKeyFlags, Family, FontSystem, LayoutGlyph, Metrics, Shaping, SwashCache,
    SwashContent, Weight, Wrap,
};
use resvg::tiny_skia::{self, ColorU8, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};
use unicode_segmentation::UnicodeSegmentation;

use crate::platform::{Layer, Lettering, Region, Texture};

/// Text is shaped at this size and then scaled, so that its width is in proportion at every size.
const EM: f32 = 64.0;
const EMOJI_FAMILIES: [&str; 3] = ["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"];
/// The shaper panics if it has no font at all.
const LAST_RESORT: &[u8] = include_bytes!("../../../assets/fonts/nunito-bold.ttf");
/// What a font gives for a character that it lacks.
const MISSING_GLYPH: u16 = 0;

thread_local! {
    /// Finding the system's fonts takes a while, and most players never need them.
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts::new(FontSystem::new()));
    static LANGUAGE: Cell<&'static str> = const { Cell::new("en") };
}

/// It decides between the Japanese and the Chinese form of a character.
pub(super) fn set_language(code: &'static str) {
    LANGUAGE.set(code);
}

pub fn character_starts(text: &str) -> Vec<usize> {
    text.grapheme_indices(true).map(|(start, _)| start).collect()
}

/// In ems.
pub fn measure_lettering(text: &str) -> f32 {
    FONTS.with_borrow_mut(|fonts| fonts.shape(text).iter().map(|glyph| glyph.w / EM).sum())
}

pub fn write_lettering(texture: &Texture, to: Region, lettering: &Lettering) {
    let picture = FONTS.with_borrow_mut(|fonts| fonts.draw(lettering, to.width, to.height));
    texture.write_pixels(to, picture.data());
}

struct Fonts {
    system: FontSystem,
    rasteriser: SwashCache,
    emoji: Option<&'static str>,
}

impl Fonts {
    fn new(mut system: FontSystem) -> Self {
        system.db_mut().load_font_data(LAST_RESORT.to_vec());
        let families = || system.db().faces().flat_map(|face| &face.families);
        let emoji = EMOJI_FAMILIES.into_iter().find(|wanted| families().any(|(name, _)| name == wanted));
        Self { system, rasteriser: SwashCache::new(), emoji }
    }

    fn shape(&mut self, text: &str) -> Vec<LayoutGlyph> {
        if self.system.locale() != LANGUAGE.get() {
            self.system = FontSystem::new_with_locale_and_db(LANGUAGE.get().into(), self.system.db().clone());
        }
        // An edited save may hold what would end the line.
        let text = text.replace(|letter: char| letter.is_control() || letter == '\u{2029}', " ");
        let bold = Attrs::new().weight(Weight::BOLD).cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        // Left to itself, the shaper prefers any bold font's plain emoji to the coloured ones.
        let spans = text.graphemes(true).map(|character| match self.emoji {
            Some(name) if character.contains(is_emoji) => {
                (character, Attrs::new().family(Family::Name(name)))
            }
            _ => (character, bold.clone()),
        });
        let mut buffer = Buffer::new_empty(Metrics::new(EM, EM));
        buffer.set_wrap(Wrap::None);
        buffer.set_rich_text(spans, &bold, Shaping::Advanced, Some(cosmic_text::Align::Left));
        buffer.shape_until_scroll(&mut self.system, false);
        buffer.layout_runs().next().map(|line| line.glyphs.to_vec()).unwrap_or_default()
    }

    fn draw(&mut self, lettering: &Lettering, width: u32, height: u32) -> Pixmap {
        let mut picture = Pixmap::new(width, height).expect("regions are never empty");
        for glyph in self.shape(&lettering.text) {
            if glyph.glyph_id == MISSING_GLYPH {
                draw_box(&glyph, lettering, &mut picture);
            } else {
                self.draw_glyph(&glyph, lettering, &mut picture);
            }
        }
        if lettering.layer == Layer::Outline { fattened(&picture, lettering.outline) } else { picture }
    }

    fn draw_glyph(&mut self, glyph: &LayoutGlyph, lettering: &Lettering, picture: &mut Pixmap) {
        let placed = glyph.physical(lettering.pen.into(), lettering.pixels / EM);
        let Some(image) = self.rasteriser.get_image_uncached(&mut self.system, placed.cache_key) else {
            return;
        };
        let Some(mut stamp) = Pixmap::new(image.placement.width, image.placement.height) else { return };
        let is_colored = image.content != SwashContent::Mask;
        let texels = image.data.chunks(if is_colored { 4 } else { 1 });
        for (pixel, texel) in stamp.pixels_mut().iter_mut().zip(texels) {
            let [red, green, blue] = match (lettering.layer, texel) {
                (Layer::Colors, &[red, green, blue, _]) => [red, green, blue],
                (Layer::Ink, [_, _, _, _]) => [0; 3],
                (layer, _) => [shade_of_letters(layer); 3],
            };
            *pixel = ColorU8::from_rgba(red, green, blue, texel[texel.len() - 1]).premultiply();
        }
        stamp_on(picture, &stamp, placed.x + image.placement.left, placed.y - image.placement.top);
    }
}

/// Whether it makes its character a picture.
fn is_emoji(letter: char) -> bool {
    matches!(letter, '\u{fe0f}' | '\u{231a}'..='\u{23fa}' | '\u{2600}'..='\u{27bf}' | '⭐' | '\u{1f000}'..='\u{1faff}')
}

fn shade_of_letters(layer: Layer) -> u8 {
    if layer == Layer::Colors { 0 } else { 255 }
}

/// Some fonts have only a blank for a character that they lack.
fn draw_box(glyph: &LayoutGlyph, lettering: &Lettering, picture: &mut Pixmap) {
    let Some(outline) =
        tiny_skia::Rect::from_xywh(glyph.x + 0.15 * glyph.w, -0.67 * EM, 0.7 * glyph.w, 0.64 * EM)
    else {
        return;
    };
    let shade = shade_of_letters(lettering.layer);
    let mut paint = Paint::default();
    paint.set_color_rgba8(shade, shade, shade, 255);
    let stroke = Stroke { width: 0.07 * EM, ..Stroke::default() };
    let scale = lettering.pixels / EM;
    let place = Transform::from_scale(scale, scale).post_translate(lettering.pen[0], lettering.pen[1]);
    picture.stroke_path(&PathBuilder::from_rect(outline), &paint, &stroke, place, None);
}

/// Copies of the picture, all round a circle.
fn fattened(picture: &Pixmap, radius: f32) -> Pixmap {
    const COPIES: u8 = 24;
    let mut fat = picture.clone();
    for copy in 0..COPIES {
        let (down, across) = (f32::from(copy) / f32::from(COPIES) * std::f32::consts::TAU).sin_cos();
        stamp_on(&mut fat, picture, (across * radius).round() as i32, (down * radius).round() as i32);
    }
    fat
}

fn stamp_on(picture: &mut Pixmap, stamp: &Pixmap, x: i32, y: i32) {
    picture.draw_pixmap(x, y, stamp.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The columns in which `text` has ink, on a machine with no fonts.
    fn inked_columns(text: &str, layer: Layer) -> Vec<u32> {
        let mut fonts = Fonts::new(FontSystem::new_with_locale_and_db("en".into(), Default::default()));
        let lettering = Lettering { text: text.into(), layer, pixels: 20.0, outline: 3.0, pen: [10.0, 30.0] };
        let picture = fonts.draw(&lettering, 100, 40);
        (0..100).filter(|x| (0..40).any(|y| picture.pixel(*x, y).unwrap().red() > 0)).collect()
    }

    #[test]
    fn with_no_font_for_it_a_character_is_a_box_in_either_direction() {
        let boxes = inked_columns("민준", Layer::Ink);
        assert!(boxes.len() > 10 && boxes[0] >= 10, "{boxes:?}");
        assert_eq!(inked_columns("אב", Layer::Ink), boxes);
        assert_eq!(inked_columns("민준", Layer::Outline)[0], boxes[0] - 3);
        assert_eq!(inked_columns("민준", Layer::Colors), [0; 0]);
    }
}
