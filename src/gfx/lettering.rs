//! Text that our faces cannot set. The platform measures it, and draws it into the atlas in the system's fonts.

use std::cell::{Cell, RefCell};

use super::atlas::{Key, MARGIN, Slot, Source};
use super::characters::character_starts;
use super::memo::Memo;
use super::{Color, Face, Fill, Gfx, Rect, Vec2, palette, vec2};
use crate::platform::{self, Layer, Lettering};

// The room that a picture has around its baseline, in ems. Marks that are stacked beyond it are cut off.
const ABOVE: f32 = 1.2;
const BELOW: f32 = 0.6;
const BESIDE: f32 = 0.3;

#[derive(Clone, Copy, Default)]
struct Measured {
    /// Stands for the text in the atlas.
    number: u32,
    ems: f32,
}

thread_local! {
    static MEASURED: RefCell<Memo<Measured>> = RefCell::default();
    static NEXT_NUMBER: Cell<u32> = const { Cell::new(0) };
}

fn measured(text: &str) -> Measured {
    let measure = || {
        // Tests must not depend on a machine's fonts. This is the width of an emoji, and more than most letters'.
        let ems = if cfg!(test) {
            1.25 * character_starts(text).count() as f32
        } else {
            platform::measure_lettering(text)
        };
        Measured { number: NEXT_NUMBER.replace(NEXT_NUMBER.get().wrapping_add(1)), ems }
    };
    MEASURED.with_borrow_mut(|memo| memo.get(text, measure))
}

pub fn width(text: &str, size: f32) -> f32 {
    measured(text).ems * size
}

impl Gfx {
    /// From `pen` on the baseline. With an `outline`, it draws only that.
    pub(super) fn lettering(&mut self, text: &str, pen: Vec2, size: f32, fill: Fill, outline: f32) {
        if outline > 0.0 {
            let (slot, area) = self.lettering_slot(text, size, Layer::Outline, outline);
            return self.quad(Some(&slot), area.offset(pen), self.pen.shades(fill));
        }
        let (slot, area) = self.lettering_slot(text, size, Layer::Colors, 0.0);
        self.quad(Some(&slot), area.offset(pen), [self.pen.rgba(palette::WHITE.with_alpha(fill.top.a)); 2]);
        let (slot, area) = self.lettering_slot(text, size, Layer::Ink, 0.0);
        let shade = |y: f32| -> Color { fill.at(1.0 + y / (size * Face::CAP_HEIGHT)) };
        let shades = self.pen.shades(Fill { top: shade(area.top()), foot: shade(area.bottom()) });
        // A premultiplied colour with no alpha is added to what is there: here, to the black letters.
        self.quad(Some(&slot), area.offset(pen), shades.map(|[red, green, blue, _]| [red, green, blue, 0]));
    }

    /// For a Chinese or Japanese character, which is a white picture as any glyph of ours is.
    pub(super) fn wide_glyph_slot(&mut self, key: Key, letter: char, pixels: f32, outline: f32) -> Slot {
        let text = letter.to_string();
        // Some fonts have narrow kana and punctuation.
        let indent = (1.0 - measured(&text).ems).max(0.0) / 2.0 * pixels;
        let rim = outline.ceil() + MARGIN as f32;
        let corner = -(vec2(0.05, 0.95) * pixels).ceil() - rim;
        let texels = (vec2(1.05, 0.2) * pixels).ceil() + rim - corner;
        let pen = [indent - corner.x, -corner.y];
        let lettering = Lettering { text, layer: Layer::Outline, pixels, outline, pen };
        let bounds = Rect::new(corner.x, corner.y, texels.x, texels.y);
        self.atlas.insert(key, (texels.x as u32, texels.y as u32), bounds, Source::Lettering(lettering))
    }

    /// With the area that it covers, in units from the pen.
    fn lettering_slot(&mut self, text: &str, size: f32, layer: Layer, outline: f32) -> (Slot, Rect) {
        let Measured { number, ems } = measured(text);
        let rim = outline / size;
        let extent = vec2(ems + 2.0 * BESIDE, ABOVE + BELOW) + 2.0 * rim;
        // What would not fit on a page is drawn smaller, and stretched.
        let most_pixels = (self.atlas.largest() - 1.0) / extent.max_element();
        let quarter_pixels = ((size * self.pen.detail).min(most_pixels) * 4.0).max(1.0) as u32;
        let pixels = quarter_pixels as f32 / 4.0;
        let outline_quarter_pixels = (rim * pixels * 4.0) as u32;
        let key = Key::Lettering { number, layer, quarter_pixels, outline_quarter_pixels };
        let slot = self.atlas.find(&key).unwrap_or_else(|| {
            let pen = ((vec2(BESIDE, ABOVE) + rim) * pixels).round() + MARGIN as f32;
            let texels = (extent * pixels).ceil() + 2.0 * MARGIN as f32;
            let outline = outline_quarter_pixels as f32 / 4.0;
            let lettering = Lettering { text: text.to_owned(), layer, pixels, outline, pen: pen.into() };
            let bounds = Rect::new(-pen.x, -pen.y, texels.x, texels.y);
            self.atlas.insert(key, (texels.x as u32, texels.y as u32), bounds, Source::Lettering(lettering))
        });
        let corner = slot.bounds.point() * size / pixels;
        let span = slot.bounds.size() * size / pixels;
        (slot, Rect::new(corner.x, corner.y, span.x, span.y))
    }
}

#[cfg(test)]
mod tests {
    use super::super::{TextStyle, Viewport};
    use super::*;

    /// The width and height of each picture that two frames of `text` ask the platform for.
    fn pictures(text: &str, size: f32) -> Vec<(u32, u32)> {
        let mut gfx = Gfx::new();
        for _ in 0..2 {
            gfx.begin(Viewport::new(vec2(360.0, 640.0), 1.0), false);
            gfx.text(text, Vec2::ZERO, TextStyle::new(Face::Text, size).outlined(2.0));
        }
        let lettered =
            gfx.atlas.uploads.iter().filter(|upload| matches!(upload.source, Source::Lettering(_)));
        lettered.map(|upload| (upload.region.width, upload.region.height)).collect()
    }

    #[test]
    fn each_layer_is_drawn_once_and_only_for_what_our_faces_lack() {
        assert_eq!(pictures("Оксана: 20", 16.0).len(), 3);
        assert_eq!(pictures("Zoë’s: 20…", 16.0), []);
    }

    #[test]
    fn neither_stacked_marks_nor_a_long_name_make_a_giant_picture() {
        assert_eq!(pictures(&format!("Ж{}", "\u{301}".repeat(59)), 16.0), pictures("Ж", 16.0));
        let widest = pictures(&"Ж".repeat(60), 400.0).into_iter().map(|(width, _)| width).max();
        assert!(matches!(widest, Some(1900..=2048)), "{widest:?}");
    }
}
