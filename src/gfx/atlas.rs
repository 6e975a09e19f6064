//! Finds room in a few large textures for everything that is drawn, when it is first drawn.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::mesh::{UV_UNITS, Uv};
use super::{Face, Rect, Vec2, Viewport};
use crate::platform::{Layer, Lettering, Region};

/// Clear texels around each picture, so that filtering never reaches a neighbour.
pub const MARGIN: u32 = 2;
/// Each page begins with a white square of this side, from which plain shapes take their colour.
const WHITE_SIDE: u32 = 4;
/// A point inside that square, on a page of either side.
pub const WHITE: Uv = [(UV_UNITS / 2048) as u16; 2];
/// Room is handed out in columns this wide.
const COLUMN: u32 = 16;
/// With more pages than this, most of what they hold is from earlier window sizes.
const MOST_PAGES: usize = 3;

#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub enum Key {
    Sprite { addresses: [usize; 2], scale_step: i32 },
    Glyph { faces: usize, face: Face, letter: char, quarter_pixels: u32, outline_quarter_pixels: u32 },
    Lettering { number: u32, layer: Layer, quarter_pixels: u32, outline_quarter_pixels: u32 },
}

pub enum Source {
    Svg(String),
    /// Premultiplied RGBA, margin included.
    Pixels(Vec<u8>),
    Lettering(Lettering),
}

/// A picture that has a place but is not yet on the GPU.
pub struct Upload {
    pub page: usize,
    pub region: Region,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub page: usize,
    /// Its top left and bottom right corners.
    pub uv: [Uv; 2],
    /// What the slot covers around the picture's origin, in the caller's own measure.
    pub bounds: Rect,
}

#[derive(Default)]
pub struct Atlas {
    pub side: u32,
    pub uploads: Vec<Upload>,
    /// Pages are numbered as they are made. These take no more pictures, and are kept only for their stand-ins.
    retired: Range<usize>,
    slots: FxHashMap<Key, Slot>,
    /// Sprites that the browser may still be rasterising.
    unwritten: Vec<Key>,
    /// Each sprite as it was last written, to show while it is redone at another scale.
    stand_ins: FxHashMap<[usize; 2], Slot>,
    first_open: usize,
    /// For each page from `first_open` on, how far down each of its columns is filled.
    skylines: Vec<Vec<u32>>,
}

impl Atlas {
    pub fn begin(&mut self, viewport: Viewport) {
        let side = if viewport.pixels.x * viewport.pixels.y > 1.4e6 { 4096 } else { 2048 };
        if side != self.side || self.skylines.len() > MOST_PAGES {
            self.side = side;
            self.retire_pages();
        }
    }

    pub fn clear(&mut self) {
        self.retire_pages();
        self.drop_retired_pages();
    }

    fn retire_pages(&mut self) {
        // If the last lot is still standing in, then its replacements were never finished, and they go instead.
        let retired = if self.retired.is_empty() { self.open_pages() } else { self.retired.clone() };
        let first_open = self.open_pages().end;
        let stand_ins = std::mem::take(&mut self.stand_ins);
        *self = Self { side: self.side, retired, first_open, stand_ins, ..Self::default() };
        self.add_page();
    }

    fn drop_retired_pages(&mut self) {
        if !self.retired.is_empty() {
            self.stand_ins.retain(|_, slot| !self.retired.contains(&slot.page));
            self.retired.start = self.retired.end;
        }
    }

    /// The numbers of those that may be drawn from.
    pub fn pages(&self) -> impl Iterator<Item = usize> {
        self.retired.clone().chain(self.open_pages())
    }

    fn open_pages(&self) -> Range<usize> {
        self.first_open..self.first_open + self.skylines.len()
    }

    /// The longest side that a picture may have, margin left out.
    pub fn largest(&self) -> f32 {
        (self.side - WHITE_SIDE - 2 * MARGIN - 1) as f32
    }

    fn uv(&self, half_texels: u32) -> u16 {
        (half_texels * (UV_UNITS / 2 / self.side)) as u16
    }

    pub fn find(&self, key: &Key) -> Option<Slot> {
        let stand_in = match key {
            Key::Sprite { addresses, .. } if self.unwritten.contains(key) => self.stand_ins.get(addresses),
            _ => None,
        };
        stand_in.or(self.slots.get(key)).copied()
    }

    /// Call it once every upload so far has reached its texture.
    pub fn note_written(&mut self) {
        for key in self.unwritten.drain(..) {
            if let Key::Sprite { addresses, .. } = key {
                self.stand_ins.insert(addresses, self.slots[&key]);
            }
        }
        self.drop_retired_pages();
    }

    /// Makes room for `width` by `height` texels, margin included, that stand for `bounds`.
    /// Gives what to draw for now.
    pub fn insert(&mut self, key: Key, (width, height): (u32, u32), bounds: Rect, source: Source) -> Slot {
        let (page, region) = self.allocate(width, height);
        self.uploads.push(Upload { page, region, source });
        // Half a texel in from the edge, filtering reads only what this picture wrote.
        let uv = [
            [self.uv(2 * region.x + 1), self.uv(2 * region.y + 1)],
            [self.uv(2 * (region.x + width) - 1), self.uv(2 * (region.y + height) - 1)],
        ];
        let texel = bounds.size() / Vec2::new(width as f32, height as f32);
        let bounds = Rect::new(
            bounds.x + texel.x / 2.0,
            bounds.y + texel.y / 2.0,
            bounds.w - texel.x,
            bounds.h - texel.y,
        );
        let slot = Slot { page, uv, bounds };
        self.slots.insert(key, slot);
        if matches!(key, Key::Sprite { .. }) {
            self.unwritten.push(key);
        }
        self.find(&key).unwrap_or(slot)
    }

    /// The highest free place on the first page that has one.
    fn allocate(&mut self, width: u32, height: u32) -> (usize, Region) {
        let columns = width.div_ceil(COLUMN) as usize;
        let place = |(page, skyline): (usize, &Vec<u32>)| {
            let tops = skyline.windows(columns).map(|under| under.iter().fold(0, |y, filled| y.max(*filled)));
            let (y, column) = tops.zip(0..).min()?;
            (y + height <= self.side).then_some((page, column, y))
        };
        let found = self.open_pages().zip(&self.skylines).find_map(place);
        let (page, column, y) = found.unwrap_or_else(|| (self.add_page(), 0, WHITE_SIDE));
        self.skylines[page - self.first_open][column..column + columns].fill(y + height);
        (page, Region { x: column as u32 * COLUMN, y, width, height })
    }

    fn add_page(&mut self) -> usize {
        let region = Region { x: 0, y: 0, width: WHITE_SIDE, height: WHITE_SIDE };
        let source = Source::Pixels(vec![255; (4 * WHITE_SIDE * WHITE_SIDE) as usize]);
        let page = self.open_pages().end;
        self.uploads.push(Upload { page, region, source });
        self.skylines.push(vec![WHITE_SIDE; (self.side / COLUMN) as usize]);
        page
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_sprite_keeps_its_old_pixels_until_its_new_ones_are_written() {
        let mut atlas = Atlas::default();
        atlas.begin(Viewport::new(Vec2::ONE, 1.0));
        let [small, large] = [0, 1].map(|scale_step| Key::Sprite { addresses: [1, 0], scale_step });
        let insert = |atlas: &mut Atlas, key| {
            atlas.insert(key, (9, 9), Rect::default(), Source::Svg(String::new())).uv
        };
        let old = insert(&mut atlas, small);
        atlas.note_written();
        assert_eq!([insert(&mut atlas, large), atlas.find(&large).unwrap().uv], [old; 2]);
        atlas.note_written();
        assert_ne!(atlas.find(&large).unwrap().uv, old);
    }

    #[test]
    fn a_sprite_keeps_its_old_page_through_a_change_to_full_screen() {
        let mut atlas = Atlas::default();
        let key = Key::Sprite { addresses: [1, 0], scale_step: 0 };
        let draw = |atlas: &mut Atlas, pixels| {
            atlas.begin(Viewport::new(Vec2::splat(pixels), 1.0));
            let source = Source::Svg(String::new());
            let slot = atlas.find(&key).unwrap_or_else(|| atlas.insert(key, (9, 9), Rect::default(), source));
            (slot.page, atlas.pages().collect::<Vec<_>>())
        };
        assert_eq!(draw(&mut atlas, 500.0), (0, vec![0]));
        atlas.note_written();
        assert_eq!(draw(&mut atlas, 2000.0), (0, vec![0, 1]));
        assert_eq!(draw(&mut atlas, 2000.0), (0, vec![0, 1]));
        // To and fro, faster than the art can follow.
        assert_eq!(draw(&mut atlas, 500.0), (0, vec![0, 2]));
        assert_eq!(draw(&mut atlas, 2000.0), (0, vec![0, 3]));
        atlas.note_written();
        assert_eq!(draw(&mut atlas, 2000.0), (3, vec![3]));
        atlas.clear();
        assert_eq!(draw(&mut atlas, 2000.0), (4, vec![4]));
    }

    proptest! {
        #![proptest_config(crate::headless::seeded(64))]
        #[test]
        fn pictures_stay_on_their_page_and_never_overlap(sizes in prop::collection::vec((1..900_u32, 1..900_u32), 60)) {
            let mut atlas = Atlas::default();
            atlas.begin(Viewport::new(Vec2::ONE, 1.0));
            for (address, size) in sizes.into_iter().enumerate() {
                atlas.insert(Key::Sprite { addresses: [address, 0], scale_step: 0 }, size, Rect::default(), Source::Svg(String::new()));
            }
            for (index, Upload { page, region: a, .. }) in atlas.uploads.iter().enumerate() {
                prop_assert!(a.x + a.width <= atlas.side && a.y + a.height <= atlas.side);
                for b in atlas.uploads[..index].iter().filter(|other| other.page == *page).map(|other| other.region) {
                    let apart = a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;
                    prop_assert!(apart, "{a:?} overlaps {b:?}");
                }
            }
        }
    }
}
