//! Measuring, wrapping and drawing text.

use super::atlas::{Key, Slot, Source};
use super::characters::{character_starts, characters};
use super::pieces::{Piece, pieces};
use super::{Color, Face, Fill, Gfx, Rect, Vec2, lettering, palette};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub face: Face,
    /// Each size has its own glyphs in the atlas: to animate one, draw it in a swelling group.
    pub size: f32,
    pub fill: Fill,
    pub align: Align,
    /// The width of the outline, and its colour.
    pub outline: (f32, Color),
}

impl TextStyle {
    /// The smallest size that any text may have.
    pub const SMALLEST: f32 = 14.0;

    pub const fn new(face: Face, size: f32) -> Self {
        let fill = Fill { top: palette::CREAM, foot: palette::CREAM };
        Self { face, size, fill, align: Align::Centre, outline: (0.0, palette::INK) }
    }

    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn color(self, color: Color) -> Self {
        self.fill(Fill { top: color, foot: color })
    }

    pub const fn fill(self, fill: Fill) -> Self {
        Self { fill, ..self }
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// An ink outline, which keeps text readable over any picture.
    pub const fn outlined(self, width: f32) -> Self {
        Self { outline: (width, palette::INK), ..self }
    }

    pub fn line_height(&self) -> f32 {
        self.size * 1.25
    }

    pub fn width(&self, text: &str) -> f32 {
        if self.face.sets_all(text) {
            return self.piece_width(Piece::Glyphs(text));
        }
        pieces(text, self.face).into_iter().map(|piece| self.piece_width(piece)).sum()
    }

    fn piece_width(&self, piece: Piece) -> f32 {
        match piece {
            Piece::Glyphs(text) => text.chars().map(|letter| self.face.advance(letter, self.size)).sum(),
            Piece::Lettering(text) => lettering::width(text, self.size),
        }
    }

    /// The largest style no larger than this in which `text` fits `width`, down to the smallest.
    pub fn shrunk_to(self, text: &str, width: f32) -> Self {
        let fitting = self.size * width / self.width(text);
        if fitting >= self.size { self } else { self.size(fitting.floor().max(Self::SMALLEST)) }
    }

    /// `text`, ending early in an ellipsis if it is wider than `width`.
    pub fn shortened(&self, text: &str, width: f32) -> String {
        let shorter = character_starts(text).rev().map(|end| format!("{}…", &text[..end]));
        std::iter::once(text.to_owned())
            .chain(shorter)
            .find(|text| self.width(text) <= width)
            .unwrap_or_default()
    }

    /// `text`, with each word that is wider than `width` shortened. A player's name may be such a word.
    pub fn with_words_shortened(&self, text: &Text, width: f32) -> Text {
        let words: Vec<_> = text.split(' ').map(|word| self.shortened(word, width)).collect();
        text.reworded(words.join(" "))
    }

    /// As [`TextStyle::shortened`], for words that are ready to show.
    pub fn clipped(&self, text: &Text, width: f32) -> Text {
        text.reworded(self.shortened(text, width))
    }

    /// Whether `text`, wrapped, stays inside `area`.
    pub fn fits(&self, text: &str, area: Rect) -> bool {
        let lines = self.wrap(text, area.w);
        lines.len() as f32 * self.line_height() <= area.h
            && lines.iter().all(|line| self.width(line) <= area.w)
    }

    /// About the least width at which `text` takes no more lines than it does at `width`, which evens them out.
    pub fn snug_width(&self, text: &str, width: f32) -> f32 {
        const STEP: f32 = 12.0;
        let lines = self.wrap(text, width).len();
        let mut snug = self.width(text) / lines as f32 + 1.0;
        let is_too_snug = |snug: f32| {
            let wrapped = self.wrap(text, snug);
            wrapped.len() > lines || wrapped.iter().any(|line| self.width(line) > snug)
        };
        while snug < width && is_too_snug(snug) {
            snug += STEP;
        }
        snug.min(width)
    }

    /// Breaks `text` at spaces into lines no wider than `width`, where its words allow.
    pub fn wrap<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        if !self.face.sets_all(text) {
            return self.wrap_by_words(text, width);
        }
        let (mut lines, mut start, mut last_space, mut used) = (Vec::new(), 0, None, 0.0);
        for (index, letter) in text.char_indices() {
            used += self.face.advance(letter, self.size);
            if letter == ' ' {
                last_space = Some(index);
            } else if let Some(space) = last_space.take_if(|_| used > width + 0.01) {
                lines.push(&text[start..space]);
                start = space + 1;
                used = self.width(&text[start..index + letter.len_utf8()]);
            }
        }
        lines.push(&text[start..]);
        lines
    }

    /// Shaped text is not as wide as the sum of its letters, so each line is measured whole as it grows.
    fn wrap_by_words<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        let spaces = characters(text).filter(|(_, character)| *character == " ").map(|(index, _)| index);
        let mut lines = Vec::new();
        let mut start = 0;
        let mut last_space = None;
        for end in spaces.chain([text.len()]) {
            if let Some(space) = last_space.filter(|_| self.width(&text[start..end]) > width + 0.01) {
                lines.push(&text[start..space]);
                start = space + 1;
            }
            last_space = Some(end);
        }
        lines.push(&text[start..]);
        lines
    }
}

impl Gfx {
    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        #[cfg(test)]
        self.written.push(text.to_owned());
        let mut start = at + Vec2::Y * style.size * Face::CAP_HEIGHT / 2.0;
        start.x -= match style.align {
            Align::Left => 0.0,
            Align::Centre => style.width(text) / 2.0,
            Align::Right => style.width(text),
        };
        // A baseline on a whole pixel keeps small text crisp. Text in a group may be moving.
        if self.pen.transform == macroquad::math::Affine2::IDENTITY {
            start.y = (start.y * self.pen.detail).round() / self.pen.detail;
        }
        if style.outline.0 > 0.0 {
            self.set_line(text, start, style.color(style.outline.1), style.outline.0);
        }
        self.set_line(text, start, style, 0.0);
    }

    /// Wrapped lines, centred on the height of `area`.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) {
        let lines = style.wrap(text, area.w);
        let x = match style.align {
            Align::Left => area.left(),
            Align::Centre => area.center().x,
            Align::Right => area.right(),
        };
        let first = area.center().y - (lines.len() - 1) as f32 * style.line_height() / 2.0;
        for (row, line) in lines.iter().enumerate() {
            self.text(line, Vec2::new(x, first + row as f32 * style.line_height()), style);
        }
    }

    fn set_line(&mut self, text: &str, mut pen: Vec2, style: TextStyle, outline: f32) {
        if style.face.sets_all(text) {
            return self.glyphs(text, pen, style, outline);
        }
        for piece in pieces(text, style.face) {
            match piece {
                Piece::Glyphs(text) => self.glyphs(text, pen, style, outline),
                Piece::Lettering(text) => self.lettering(text, pen, style.size, style.fill, outline),
            }
            pen.x += style.piece_width(piece);
        }
    }

    fn glyphs(&mut self, text: &str, mut pen: Vec2, style: TextStyle, outline: f32) {
        let quarters =
            |units: f32| (units * self.pen.detail * 4.0).round().min(self.atlas.largest() * 2.0) as u32;
        let quarter_pixels = quarters(style.size).max(4);
        let outline_quarter_pixels = quarters(outline);
        let units_per_pixel = style.size * 4.0 / quarter_pixels as f32;
        let [top, foot] = self.pen.shades(style.fill);
        for letter in text.chars() {
            if letter != ' ' {
                let slot = self.glyph_slot(style.face, letter, quarter_pixels, outline_quarter_pixels);
                let corner = pen + slot.bounds.point() * units_per_pixel;
                let size = slot.bounds.size() * units_per_pixel;
                // One gradient runs down the whole line, whatever the height of each letter.
                let shade = |y: f32| style.fill.at(1.0 + (y - pen.y) / (style.size * Face::CAP_HEIGHT));
                let shades = if top == foot {
                    [top; 2]
                } else {
                    self.pen.shades(Fill { top: shade(corner.y), foot: shade(corner.y + size.y) })
                };
                self.quad(Some(&slot), Rect::new(corner.x, corner.y, size.x, size.y), shades);
            }
            pen.x += style.face.advance(letter, style.size);
        }
    }

    fn glyph_slot(
        &mut self,
        face: Face,
        letter: char,
        quarter_pixels: u32,
        outline_quarter_pixels: u32,
    ) -> Slot {
        let key = Key::Glyph { face, letter, quarter_pixels, outline_quarter_pixels };
        self.atlas.find(&key).unwrap_or_else(|| {
            let glyph =
                face.rasterise(letter, quarter_pixels as f32 / 4.0, outline_quarter_pixels as f32 / 4.0);
            let pixels = glyph.coverage.iter().flat_map(|coverage| [*coverage; 4]).collect();
            self.atlas.insert(key, glyph.size, glyph.bounds, Source::Pixels(pixels))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: TextStyle = TextStyle::new(Face::Text, 16.0);

    #[test]
    fn lines_break_at_the_last_space_that_fits() {
        assert_eq!(STYLE.wrap("ring the bell café", STYLE.width("ring the b")), ["ring the", "bell café"]);
    }

    #[test]
    fn a_snug_width_has_room_for_the_longest_word() {
        let word = STYLE.width("WWWWWWWW");
        assert!(STYLE.snug_width("WWWWWWWW is in", word + 1.0) >= word);
    }

    #[test]
    fn lines_with_lettering_break_in_the_same_way() {
        let width = STYLE.width("ring 민준 the b");
        assert_eq!(STYLE.wrap("ring 민준 the bell Оксана", width), ["ring 민준 the", "bell", "Оксана"]);
    }

    #[test]
    fn a_word_wider_than_the_line_stays_whole() {
        assert_eq!(STYLE.wrap("a fairground b", 20.0), ["a", "fairground", "b"]);
    }
}
