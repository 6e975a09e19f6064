//! The two typefaces, and the rasterising of one glyph.

use std::sync::LazyLock;

use super::Rect;
use super::atlas::MARGIN;
use super::typeface::Typeface;

pub static TEXT_FONT: &[u8] = include_bytes!("../../assets/fonts/nunito-bold.ttf");
static TITLE_FONT: &[u8] = include_bytes!("../../assets/fonts/lilita-one.ttf");

static FONTS: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
    [TITLE_FONT, TEXT_FONT].map(|file| Typeface::read(file).expect("the fonts are built in"))
});

/// The advance of each ASCII letter at size 1. All text is measured every frame, and finding a glyph is a search.
static ADVANCES: LazyLock<[[f32; 128]; 2]> = LazyLock::new(|| {
    FONTS.each_ref().map(|font| std::array::from_fn(|code| font.advance(char::from(code as u8))))
});

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Face {
    /// Lilita One.
    Title,
    /// Nunito Bold.
    Text,
}

/// A glyph's coverage, with a clear margin.
pub(super) struct Glyph {
    pub size: (u32, u32),
    /// In pixels from the pen's place on the baseline.
    pub bounds: Rect,
    pub coverage: Vec<u8>,
}

impl Face {
    /// The height of a capital, as a share of the size. The two faces agree on it.
    pub const CAP_HEIGHT: f32 = 0.705;

    fn font(self) -> &'static Typeface {
        &FONTS[self as usize]
    }

    /// Whether it can set this letter as a glyph by itself. Marks and joiners need shaping, whatever the font holds.
    pub fn has(self, letter: char) -> bool {
        #[cfg(test)]
        let letter = crate::text::pseudo::plain(letter);
        let needs_shaping = matches!(letter, '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
        !letter.is_control() && !needs_shaping && self.font().has(letter)
    }

    /// Whether `text` can do without the system's fonts.
    pub(super) fn sets_all(self, text: &str) -> bool {
        text.is_ascii() || text.chars().all(|letter| letter.is_ascii() || self.has(letter))
    }

    pub(super) fn advance(self, letter: char, size: f32) -> f32 {
        #[cfg(test)]
        let letter = crate::text::pseudo::plain(letter);
        match ADVANCES[self as usize].get(letter as usize) {
            Some(advance) => advance * size,
            None => self.font().advance(letter) * size,
        }
    }

    /// Draws a letter `pixels` high, fattened by `outline` pixels all round.
    pub(super) fn rasterise(self, letter: char, pixels: f32, outline: f32) -> Glyph {
        let ink = self.font().draw(letter, pixels);
        let pad = MARGIN as usize + outline.ceil() as usize;
        let width = ink.width + 2 * pad;
        let height = ink.height + 2 * pad;
        let mut coverage = vec![0; width * height];
        for (row, line) in ink.coverage.chunks(ink.width.max(1)).enumerate() {
            coverage[(row + pad) * width + pad..][..line.len()].copy_from_slice(line);
        }
        if outline > 0.0 {
            coverage = fatten(&coverage, width, outline);
        }
        let left = ink.left - pad as i32;
        let top = ink.top - pad as i32;
        let bounds = Rect::new(left as f32, top as f32, width as f32, height as f32);
        Glyph { size: (width as u32, height as u32), bounds, coverage }
    }
}

/// Stamps a soft disc on every pixel of the shape's edge. The margin must be wider than `radius`.
fn fatten(coverage: &[u8], width: usize, radius: f32) -> Vec<u8> {
    let mut fat = coverage.to_vec();
    let reach = radius.ceil() as isize;
    let row = width as isize;
    let offsets = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
    let disc: Vec<_> =
        offsets.map(|(x, y)| (y * row + x, radius - ((x * x + y * y) as f32).sqrt())).collect();
    for (index, &ink) in coverage.iter().enumerate().filter(|(_, ink)| **ink > 0) {
        if [-1, 1, -row, row].iter().any(|step| coverage[index.wrapping_add_signed(*step)] < 250) {
            for (step, depth) in &disc {
                let pixel = &mut fat[index.wrapping_add_signed(*step)];
                *pixel = (*pixel).max((depth * 255.0 + f32::from(ink)) as u8);
            }
        }
    }
    fat
}
