//! Finds room in a large texture for everything that is drawn, when it is first drawn.
//!
//! When the texture is full, what has gone undrawn for longest makes way. Another page is added only if a single frame
//! needs it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::mesh::{UV_STEPS, Uv};
use super::room::{CELL, Room};
use super::{Face, Rect, Vec2, Viewport};
use crate::platform::{Layer, Lettering, Patch, Region};

/// Clear texels around each picture, so that filtering never reaches a neighbour.
pub const MARGIN: u32 = 2;
/// Each page begins with a white square, from which plain shapes take their colour.
const WHITE_SQUARE: Region = Region { x: 0, y: 0, width: 4, height: 4 };
/// The middle of that square.
pub const WHITE: Uv = [2 * UV_STEPS as u16; 2];
/// To make room, pictures go that have not been drawn for this many frames, and then for each lesser number in turn.
const IDLE_FRAMES: [u32; 4] = [1200, 240, 30, 2];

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

#[derive(Clone)]
pub struct Slot {
    pub page: usize,
    /// Its top left and bottom right corners.
    pub uv: [Uv; 2],
    /// What the slot covers around the picture's origin, in the caller's own measure.
    pub bounds: Rect,
    /// A large sprite's shape, which is cheaper to draw than its whole rectangle.
    pub patches: Option<Rc<[Patch]>>,
    /// Whether its texels may still show the picture that was there before.
    pub is_stale: bool,
}

struct Entry {
    slot: Slot,
    region: Region,
    /// The frame in which it was last wanted.
    used: u32,
    /// The browser takes a few frames to rasterise a sprite.
    is_written: bool,
}

pub struct Page {
    /// Pages are numbered as they are made.
    pub number: usize,
    pub side: u32,
    /// A page with none is retired: it takes no more pictures, and is kept only for its stand-ins.
    room: Option<Room>,
    has_freed_room: bool,
}

#[derive(Default)]
pub struct Atlas {
    pub uploads: Vec<Upload>,
    /// Oldest first.
    pub pages: Vec<Page>,
    side: u32,
    pages_made: usize,
    frame: u32,
    entries: FxHashMap<Key, Entry>,
    unwritten: Vec<Key>,
    /// Each sprite as it was last written, to show while it is redone at another scale.
    stand_ins: FxHashMap<[usize; 2], Slot>,
}

impl Key {
    fn sprite(&self) -> Option<[usize; 2]> {
        if let Self::Sprite { addresses, .. } = self { Some(*addresses) } else { None }
    }
}

impl Atlas {
    pub fn begin(&mut self, viewport: Viewport) {
        self.frame += 1;
        // A page holds about three screens of art. The middle size is for a phone, and is just under 36 MB.
        let side = match viewport.pixels.x * viewport.pixels.y {
            ..1.4e6 => 2048,
            ..3.1e6 => 2992,
            _ => 4096,
        };
        if side != self.side {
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
        if self.pages.iter().any(|page| page.room.is_none()) {
            self.keep_pages(|page| page.room.is_none());
        }
        for page in &mut self.pages {
            page.room = None;
        }
        self.uploads.clear();
        self.entries.clear();
        self.unwritten.clear();
        self.add_page();
    }

    fn drop_retired_pages(&mut self) {
        if self.pages.iter().any(|page| page.room.is_none()) {
            self.keep_pages(|page| page.room.is_some());
        }
    }

    fn keep_pages(&mut self, is_kept: fn(&Page) -> bool) {
        self.pages.retain(is_kept);
        self.stand_ins.retain(|_, slot| self.pages.iter().any(|page| page.number == slot.page));
    }

    /// The longest side that a picture may have, margin left out.
    pub fn largest(&self) -> f32 {
        (self.side - CELL - 2 * MARGIN - 1) as f32
    }

    /// What to draw for a picture, if it has been inserted and is still there.
    pub fn find(&mut self, key: &Key) -> Option<Slot> {
        let entry = self.entries.get_mut(key)?;
        entry.used = self.frame;
        let stand_in = if entry.is_written { None } else { self.stand_ins.get(&key.sprite()?) };
        Some(stand_in.unwrap_or(&entry.slot).clone())
    }

    /// Call it after uploading. `patches_of` answers for a sprite once it has reached its page.
    pub fn note_written(&mut self, patches_of: &dyn Fn(usize, Region) -> Option<Vec<Patch>>) {
        if self.unwritten.is_empty() {
            return self.drop_retired_pages();
        }
        self.unwritten.retain(|key| {
            let (Some(entry), Some(sprite)) = (self.entries.get_mut(key), key.sprite()) else { return false };
            let Some(patches) = patches_of(entry.slot.page, entry.region) else { return true };
            entry.is_written = true;
            entry.slot.is_stale = false;
            entry.slot.patches = (!patches.is_empty()).then(|| patches.into());
            self.stand_ins.insert(sprite, entry.slot.clone());
            false
        });
    }

    /// Makes room for `width` by `height` texels, margin included, that stand for `bounds`.
    /// Gives what to draw for now.
    pub fn insert(&mut self, key: Key, (width, height): (u32, u32), bounds: Rect, source: Source) -> Slot {
        let is_written = key.sprite().is_none();
        if !is_written {
            self.unwritten.push(key);
        }
        let (index, region) = self.allocate(width, height);
        let page = self.pages[index].number;
        self.uploads.push(Upload { page, region, source });
        // Half a texel in from the edge, filtering reads only what this picture wrote.
        let uv = [
            [region.x, region.y].map(|texels| (texels * UV_STEPS + UV_STEPS / 2) as u16),
            [region.x + width, region.y + height].map(|texels| (texels * UV_STEPS - UV_STEPS / 2) as u16),
        ];
        let texel = bounds.size() / Vec2::new(width as f32, height as f32);
        let bounds = Rect::new(
            bounds.x + texel.x / 2.0,
            bounds.y + texel.y / 2.0,
            bounds.w - texel.x,
            bounds.h - texel.y,
        );
        let is_stale = !is_written && self.pages[index].has_freed_room;
        let slot = Slot { page, uv, bounds, patches: None, is_stale };
        self.entries.insert(key, Entry { slot: slot.clone(), region, used: self.frame, is_written });
        self.find(&key).unwrap_or(slot)
    }

    /// With the page's place in the list.
    fn allocate(&mut self, width: u32, height: u32) -> (usize, Region) {
        let mut idle_frames = IDLE_FRAMES.into_iter();
        loop {
            for (index, page) in self.pages.iter_mut().enumerate() {
                if let Some(region) = page.room.as_mut().and_then(|room| room.take(width, height)) {
                    return (index, region);
                }
            }
            match idle_frames.next() {
                Some(frames) => self.evict(frames),
                None => self.add_page(),
            }
        }
    }

    /// It spares any sprite that is being rasterised, at every scale, since one may be standing in.
    fn evict(&mut self, idle_frames: u32) {
        self.entries.retain(|key, entry| {
            if self.frame - entry.used < idle_frames
                || self.unwritten.iter().any(|other| other.sprite() == key.sprite())
            {
                return true;
            }
            for page in self.pages.iter_mut().filter(|page| page.number == entry.slot.page) {
                page.has_freed_room = true;
                if let Some(room) = &mut page.room {
                    room.mark(entry.region, false);
                }
            }
            self.stand_ins.retain(|_, slot| (slot.page, slot.uv) != (entry.slot.page, entry.slot.uv));
            false
        });
    }

    fn add_page(&mut self) {
        let number = self.pages_made;
        self.pages_made += 1;
        let mut room = Room::new(self.side);
        room.mark(WHITE_SQUARE, true);
        self.pages.push(Page { number, side: self.side, room: Some(room), has_freed_room: false });
        let white = vec![255; (4 * WHITE_SQUARE.width * WHITE_SQUARE.height) as usize];
        self.uploads.push(Upload { page: number, region: WHITE_SQUARE, source: Source::Pixels(white) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four of these fill a small page.
    const QUARTER: (u32, u32) = (1000, 1000);

    fn sprite(address: usize, scale_step: i32) -> Key {
        Key::Sprite { addresses: [address, 0], scale_step }
    }

    /// One frame, on a square screen.
    fn draw(atlas: &mut Atlas, pixels: f32, keys: &[Key]) -> Vec<Slot> {
        atlas.begin(Viewport::new(Vec2::splat(pixels), 1.0));
        let slot = |key: &Key| {
            atlas
                .find(key)
                .unwrap_or_else(|| atlas.insert(*key, QUARTER, Rect::default(), Source::Svg(String::new())))
        };
        keys.iter().map(slot).collect()
    }

    fn write_all(atlas: &mut Atlas) {
        atlas.note_written(&|_, _| Some(Vec::new()));
    }

    fn pages(atlas: &Atlas) -> Vec<usize> {
        atlas.pages.iter().map(|page| page.number).collect()
    }

    #[test]
    fn a_sprite_keeps_its_old_pixels_until_its_new_ones_are_written() {
        let mut atlas = Atlas::default();
        let old = draw(&mut atlas, 1.0, &[sprite(1, 0)])[0].uv;
        write_all(&mut atlas);
        // Others come and go meanwhile, and do not take the old pixels' place.
        for other in 2..20 {
            let slots = draw(&mut atlas, 1.0, &[sprite(1, 1), sprite(other, 0)]);
            assert!(slots[0].uv == old && (slots[1].page, slots[1].uv) != (0, old));
            let waiting = atlas.entries[&sprite(1, 1)].region;
            atlas.note_written(&|page, region| ((page, region) != (0, waiting)).then(Vec::new));
        }
        write_all(&mut atlas);
        assert_ne!(draw(&mut atlas, 1.0, &[sprite(1, 1)])[0].uv, old);
    }

    #[test]
    fn a_sprite_keeps_its_old_page_through_a_change_to_full_screen() {
        let mut atlas = Atlas::default();
        let show = |atlas: &mut Atlas, pixels| (draw(atlas, pixels, &[sprite(1, 0)])[0].page, pages(atlas));
        assert_eq!(show(&mut atlas, 500.0), (0, vec![0]));
        write_all(&mut atlas);
        assert_eq!(show(&mut atlas, 2000.0), (0, vec![0, 1]));
        assert_eq!(show(&mut atlas, 2000.0), (0, vec![0, 1]));
        // To and fro, faster than the art can follow.
        assert_eq!(show(&mut atlas, 500.0), (0, vec![0, 2]));
        assert_eq!(show(&mut atlas, 2000.0), (0, vec![0, 3]));
        write_all(&mut atlas);
        assert_eq!(show(&mut atlas, 2000.0), (3, vec![0, 3]));
        write_all(&mut atlas);
        assert_eq!(pages(&atlas), [3]);
        atlas.clear();
        assert_eq!(show(&mut atlas, 2000.0), (4, vec![4]));
    }

    #[test]
    fn art_that_is_no_longer_drawn_makes_way_and_is_never_shown_in_place_of_the_new() {
        let mut atlas = Atlas::default();
        let kept = draw(&mut atlas, 1.0, &[sprite(0, 0)])[0].uv;
        for passing in 1..50 {
            let slots = draw(&mut atlas, 1.0, &[sprite(0, 0), sprite(passing, 0)]);
            assert_eq!((slots[0].uv, slots[1].is_stale), (kept, passing > 3));
            write_all(&mut atlas);
            assert!(!atlas.find(&sprite(passing, 0)).unwrap().is_stale);
        }
        assert_eq!(pages(&atlas), [0]);
        // Its old place is another's now, so it has no stand-in.
        assert!(draw(&mut atlas, 1.0, &[sprite(1, 1)])[0].is_stale);
    }

    #[test]
    fn a_frame_that_needs_more_than_a_page_gets_another() {
        let mut atlas = Atlas::default();
        let keys: Vec<_> = (0..5).map(|address| sprite(address, 0)).collect();
        let used: Vec<_> = draw(&mut atlas, 1.0, &keys).iter().map(|slot| slot.page).collect();
        assert_eq!(used, [0, 0, 0, 0, 1]);
    }
}
