//! Reads a TrueType file, and draws its glyphs.
//!
//! It takes only the tables that our two files have. A whole font reader would add every other kind to the download.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, cmap, glyf, head, hhea, hmtx, loca, maxp};

pub struct Typeface {
    units_per_em: f32,
    letters: cmap::Subtable<'static>,
    advances: hmtx::Table<'static>,
    outlines: glyf::Table<'static>,
}

/// A glyph's coverage, from 0 to 255, row by row from the top.
#[derive(Default)]
pub struct Ink {
    /// Its top left corner, in pixels from the pen's place on the baseline.
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub height: usize,
    pub coverage: Vec<u8>,
}

impl Typeface {
    pub fn read(file: &'static [u8]) -> Option<Self> {
        let face = RawFace::parse(file, 0).ok()?;
        let table = |name| face.table(Tag::from_bytes(name));
        let header = head::Table::parse(table(b"head")?)?;
        let glyphs = maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs;
        let metrics = hhea::Table::parse(table(b"hhea")?)?.number_of_metrics;
        let offsets = loca::Table::parse(glyphs, header.index_to_location_format, table(b"loca")?)?;
        Some(Self {
            units_per_em: header.units_per_em.into(),
            letters: cmap::Table::parse(table(b"cmap")?)?
                .subtables
                .into_iter()
                .find(cmap::Subtable::is_unicode)?,
            advances: hmtx::Table::parse(metrics, glyphs, table(b"hmtx")?)?,
            outlines: glyf::Table::parse(offsets, table(b"glyf")?)?,
        })
    }

    pub fn has(&self, letter: char) -> bool {
        self.glyph(letter) != GlyphId(0)
    }

    /// Glyph 0 stands for any letter that it lacks.
    fn glyph(&self, letter: char) -> GlyphId {
        self.letters.glyph_index(letter.into()).unwrap_or_default()
    }

    /// In ems.
    pub fn advance(&self, letter: char) -> f32 {
        f32::from(self.advances.advance(self.glyph(letter)).unwrap_or(0)) / self.units_per_em
    }

    pub fn draw(&self, letter: char, pixels: f32) -> Ink {
        let glyph = self.glyph(letter);
        let scale = pixels / self.units_per_em;
        let mut pen = Pen { scale, corner: point(0.0, 0.0), at: point(0.0, 0.0), paper: None };
        // The first pass only measures.
        let Some(bounds) = self.outlines.outline(glyph, &mut pen) else { return Ink::default() };
        let left = (f32::from(bounds.x_min) * scale).floor();
        let top = (-f32::from(bounds.y_max) * scale).floor();
        let width = ((f32::from(bounds.x_max) * scale).ceil() - left) as usize + 1;
        let height = ((-f32::from(bounds.y_min) * scale).ceil() - top) as usize + 1;
        let mut paper = Rasterizer::new(width, height);
        self.outlines.outline(glyph, &mut Pen { corner: point(left, top), paper: Some(&mut paper), ..pen });
        let mut coverage = vec![0; width * height];
        paper.for_each_pixel(|index, covered| coverage[index] = (covered * 255.0).round() as u8);
        Ink { left: left as i32, top: top as i32, width, height, coverage }
    }
}

/// Follows an outline, whose y points up, in pixels from a corner.
struct Pen<'a> {
    scale: f32,
    corner: Point,
    at: Point,
    paper: Option<&'a mut Rasterizer>,
}

impl Pen<'_> {
    fn place(&self, x: f32, y: f32) -> Point {
        point(x * self.scale, -y * self.scale) - self.corner
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = self.place(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let from = self.at;
        self.move_to(x, y);
        if let Some(paper) = &mut self.paper {
            paper.draw_line(from, self.at);
        }
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let from = self.at;
        let control = self.place(control_x, control_y);
        self.move_to(x, y);
        if let Some(paper) = &mut self.paper {
            paper.draw_quad(from, control, self.at);
        }
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType outlines have no cubic curves");
    }

    /// The parser has already led the outline back to its start.
    fn close(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Face, TEXT_FONT};

    #[test]
    fn a_letter_stands_on_the_baseline_with_its_hole_open_and_its_accent_above() {
        let typeface = Typeface::read(TEXT_FONT).unwrap();
        let ring = typeface.draw('O', 100.0);
        assert!((ring.top as f32 + 100.0 * Face::CAP_HEIGHT).abs() < 3.0, "{}", ring.top);
        assert!((0..4).contains(&(ring.top + ring.height as i32)));
        let middle_row = &ring.coverage[ring.height / 2 * ring.width..][..ring.width];
        assert_eq!([middle_row[5], middle_row[ring.width / 2], middle_row[ring.width - 1]], [255, 0, 0]);
        assert!(typeface.draw('Ö', 100.0).top < ring.top - 10);
        assert_eq!(typeface.draw(' ', 100.0).coverage, [0_u8; 0]);
    }
}
