//! The two typefaces of the language in use, and the rasterising of one glyph.

use std::cell::Cell;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::Rect;
use super::atlas::MARGIN;
use super::typeface::Typeface;
use crate::text::Translation;

pub static TEXT_FONT: &[u8] = include_bytes!("../../assets/fonts/nunito-bold.ttf");
static TITLE_FONT: &[u8] = include_bytes!("../../assets/fonts/lilita-one.ttf");
const NO_BREAK_SPACE: char = '\u{a0}';

static BUILT_IN: LazyLock<Faces> = LazyLock::new(|| Faces::new([TITLE_FONT, TEXT_FONT], false));

thread_local! {
    static IN_USE: Cell<&'static Faces> = Cell::new(&BUILT_IN);
}

/// What a language is set in.
pub struct Faces {
    typefaces: [Typeface; 2],
    /// The advance of each ASCII letter at size 1. All text is measured every frame, and finding a glyph is a search.
    advances: [[f32; 128]; 2],
    /// Whether quotation marks, dashes and ellipses are as wide as a Chinese character, and in its font.
    has_wide_punctuation: bool,
}

impl Faces {
    fn new(files: [&'static [u8]; 2], has_wide_punctuation: bool) -> Self {
        let typefaces = files.map(|file| Typeface::read(file).expect("the tests read every typeface"));
        let advances =
            typefaces.each_ref().map(|font| std::array::from_fn(|code| font.advance(char::from(code as u8))));
        Self { typefaces, advances, has_wide_punctuation }
    }

    /// They are kept for good, so ask once for each language.
    pub fn of(translation: &Translation) -> &'static Self {
        let decoded = |file: &str| &*URL_SAFE_NO_PAD.decode(file).expect("the tests read every pack").leak();
        let files = match translation.letters.split_once('\t') {
            Some((title, text)) => [decoded(title), decoded(text)],
            None => [TITLE_FONT, TEXT_FONT],
        };
        Box::leak(Box::new(Self::new(files, translation.letters == "device")))
    }

    /// All text is set in these from now on or, with none, in those that are built in.
    pub fn take_up(faces: Option<&'static Self>) {
        IN_USE.set(faces.unwrap_or(&BUILT_IN));
    }

    /// Tells apart the glyphs of two languages in the atlas. Even one character may have a form for each.
    pub(super) fn address() -> usize {
        std::ptr::from_ref(IN_USE.get()).addr()
    }
}

/// Whether it is a Chinese or Japanese character. Each comes by itself from the device's fonts, and is one em wide.
pub(super) fn is_wide(letter: char) -> bool {
    #[cfg(test)]
    let letter = crate::text::pseudo::plain(letter);
    match letter {
        '“' | '”' | '‘' | '’' | '…' | '—' | '·' => IN_USE.get().has_wide_punctuation,
        '\u{3000}'..='\u{3029}' | 'ぁ'..='ゖ' | 'ゝ'..='ヿ' | '\u{4e00}'..='\u{9fff}' | '！'..='｠' => {
            true
        }
        _ => false,
    }
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Face {
    /// Lilita One, unless the language brings its own.
    Title,
    /// Nunito Bold, likewise.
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
    /// The height of a capital, as a share of the size. All our faces agree on it.
    pub const CAP_HEIGHT: f32 = 0.705;

    fn font(self) -> &'static Typeface {
        &IN_USE.get().typefaces[self as usize]
    }

    /// Whether it can set this letter as a glyph by itself. Marks and joiners need shaping, whatever the font holds.
    pub fn has(self, letter: char) -> bool {
        #[cfg(test)]
        let letter = crate::text::pseudo::plain(letter);
        let needs_shaping = matches!(letter, '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
        let is_held = || letter == NO_BREAK_SPACE || is_wide(letter) || self.font().has(letter);
        !letter.is_control() && !needs_shaping && is_held()
    }

    /// Whether `text` can be set letter by letter.
    pub(super) fn sets_all(self, text: &str) -> bool {
        text.is_ascii() || text.chars().all(|letter| letter.is_ascii() || self.has(letter))
    }

    pub(super) fn advance(self, letter: char, size: f32) -> f32 {
        #[cfg(test)]
        let letter = crate::text::pseudo::plain(letter);
        let letter = if letter == NO_BREAK_SPACE { ' ' } else { letter };
        match IN_USE.get().advances[self as usize].get(letter as usize) {
            Some(advance) => advance * size,
            None if is_wide(letter) => size,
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
