//! Measuring, wrapping and drawing text.

use super::atlas::{Key, Slot, Source};
use super::breaks::breaks;
use super::characters::character_starts;
use super::font::is_wide;
use super::pieces::{Piece, pieces};
use super::{Color, Face, Faces, Fill, Gfx, Rect, Vec2, lettering, palette};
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
        #[cfg(test)]
        if self.width(text) > width {
            crate::text::glossary::note_cut(text);
        }
        let shorter = character_starts(text).rev().map(|end| format!("{}…", &text[..end]));
        std::iter::once(text.to_owned())
            .chain(shorter)
            .find(|text| self.width(text) <= width)
            .unwrap_or_default()
    }

    /// `text`, with each word that is wider than `width` shortened. A player's name may be such a word.
    pub fn with_words_shortened(&self, text: &Text, width: f32) -> Text {
        let mut shortened = String::new();
        let mut start = 0;
        for end in breaks(text).chain([text.len()]) {
            let word = text[start..end].trim_start_matches(' ');
            shortened += &text[start..end - word.len()];
            shortened += &self.shortened(word, width);
            start = end;
        }
        text.reworded(shortened)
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

    /// The largest style no larger than this in which `text`, wrapped, stays inside `area`, down to the smallest.
    pub fn fitted(mut self, text: &str, area: Rect) -> Self {
        while self.size > Self::SMALLEST && !self.holds(text, area) {
            self.size = (self.size - 1.0).max(Self::SMALLEST);
        }
        self
    }

    /// As [`TextStyle::fits`], but for the ink alone: there need be no room above the first line or below the last.
    pub fn holds(&self, text: &str, area: Rect) -> bool {
        let lines = self.wrap(text, area.w);
        (lines.len() - 1) as f32 * self.pitch(lines.len(), area.h) + 0.9 * self.size <= area.h + 0.5
            && lines.iter().all(|line| self.width(line) <= area.w + 0.5)
    }

    /// From one of so many lines to the next. At the smallest size they close up a little, if they must.
    fn pitch(&self, lines: usize, height: f32) -> f32 {
        if self.size > Self::SMALLEST || lines < 2 {
            return self.line_height();
        }
        ((height - 0.9 * self.size) / (lines - 1) as f32).max(1.08 * self.size).min(self.line_height())
    }

    /// Chinese and Japanese can break almost anywhere, so full lines would often leave a character or two on the last.
    fn wrap_evenly<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        let lines = self.wrap(text, width);
        let is_stray = |last: &&str| last.starts_with(is_wide) && self.width(last) <= 3.0 * self.size;
        if lines.len() > 1 && lines.last().is_some_and(is_stray) {
            return self.wrap(text, self.snug_width(text, width));
        }
        lines
    }

    /// Breaks `text` into lines no wider than `width`, where its words allow.
    pub fn wrap<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        // Shaped text is not as wide as the sum of its words, so each line of it is measured whole as it grows.
        let is_shaped = !self.face.sets_all(text);
        let is_between_characters =
            |end: &usize| !is_shaped || character_starts(text).any(|start| start == *end);
        let mut lines = Vec::new();
        let (mut start, mut end, mut used) = (0, 0, 0.0);
        for next in breaks(text).filter(is_between_characters).chain([text.len()]) {
            used =
                if is_shaped { self.width(&text[start..next]) } else { used + self.width(&text[end..next]) };
            if used > width + 0.01 && end > start {
                lines.push(&text[start..end]);
                start = end + usize::from(text[end..].starts_with(' '));
                used = self.width(&text[start..next]);
            }
            end = next;
        }
        lines.push(&text[start..]);
        lines
    }
}

impl Gfx {
    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let mut start = at + Vec2::Y * style.size * Face::CAP_HEIGHT / 2.0;
        start.x -= match style.align {
            Align::Left => 0.0,
            Align::Centre => style.width(text) / 2.0,
            Align::Right => style.width(text),
        };
        #[cfg(test)]
        self.note_text(text, start, style.width(text));
        // A baseline on a whole pixel keeps small text crisp. Text in a group may be moving.
        if self.pen.transform == macroquad::math::Affine2::IDENTITY {
            start.y = (start.y * self.pen.detail).round() / self.pen.detail;
        }
        if style.outline.0 > 0.0 {
            self.set_line(text, start, style.color(style.outline.1), style.outline.0);
        }
        self.set_line(text, start, style, 0.0);
    }

    /// Wrapped lines, centred on the height of `area`, and smaller than `style` says if they would not fit.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) {
        if text.is_empty() {
            return;
        }
        // Most are one short line, and every frame sets them afresh.
        let is_short = style.width(text) <= area.w;
        let style = if is_short { style } else { style.fitted(text, area) };
        let lines = if is_short { vec![text] } else { style.wrap_evenly(text, area.w) };
        let pitch = style.pitch(lines.len(), area.h);
        let x = match style.align {
            Align::Left => area.left(),
            Align::Centre => area.center().x,
            Align::Right => area.right(),
        };
        let first = area.center().y - (lines.len() - 1) as f32 * pitch / 2.0;
        for (row, line) in lines.iter().enumerate() {
            self.text(line, Vec2::new(x, first + row as f32 * pitch), style);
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
            if !matches!(letter, ' ' | '\u{a0}') {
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
        let key =
            Key::Glyph { faces: Faces::address(), face, letter, quarter_pixels, outline_quarter_pixels };
        self.atlas.find(&key).unwrap_or_else(|| {
            let [pixels, outline] =
                [quarter_pixels, outline_quarter_pixels].map(|quarters| quarters as f32 / 4.0);
            if is_wide(letter) {
                return self.wide_glyph_slot(key, letter, pixels, outline);
            }
            let glyph = face.rasterise(letter, pixels, outline);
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
    fn japanese_breaks_between_characters_and_keeps_its_punctuation_off_the_start_of_a_line() {
        assert_eq!(
            STYLE.wrap("かねを鳴らせ！もう一回。", 6.0 * STYLE.size),
            ["かねを鳴ら", "せ！もう一", "回。"]
        );
        assert_eq!(STYLE.wrap("🎈がかねを鳴らす", 4.5 * STYLE.size), ["🎈がかね", "を鳴らす"]);
    }

    #[test]
    fn no_lone_character_is_left_on_a_last_line() {
        assert_eq!(STYLE.wrap_evenly("かねを四回鳴らそう", 8.0 * STYLE.size), ["かねを四回", "鳴らそう"]);
    }

    #[test]
    fn text_shrinks_until_it_fits_but_never_below_the_smallest_size() {
        let line = |size: f32| Rect::new(0.0, 0.0, STYLE.size(size).width("ring the bell"), 20.0);
        let sizes = [17.0, 15.0, 9.0].map(|size| STYLE.fitted("ring the bell", line(size)).size);
        assert_eq!(sizes, [16.0, 15.0, TextStyle::SMALLEST]);
    }

    #[test]
    fn a_word_wider_than_the_line_stays_whole() {
        assert_eq!(STYLE.wrap("a fairground b", 20.0), ["a", "fairground", "b"]);
    }
}
