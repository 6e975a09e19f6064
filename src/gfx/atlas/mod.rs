//! Finds room in a large texture for everything that is drawn, when it is first drawn.
//!
//! When the page is full, what has gone undrawn for longest makes way. If that leaves no gap large enough, all that is
//! in use is repacked: rasterised afresh on a new page, while the old one stands in. A scene that would soon fill that too
//! gets a second page instead, a small one if that will do.

mod plan;
mod room;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::mesh::{UV_STEPS, Uv};
use super::{Face, Rect, Vec2, Viewport};
use crate::platform::{Layer, Lettering, Patch, Region};
use plan::{Plan, Wish};
use room::{CELL, Room};

/// Clear texels around each picture, so that filtering never reaches a neighbour.
pub const MARGIN: u32 = 2;
/// Each page begins with a white square, from which plain shapes take their colour.
const WHITE_SQUARE: Region = Region { x: 0, y: 0, width: 4, height: 4 };
/// The middle of that square.
pub const WHITE: Uv = [2 * UV_STEPS as u16; 2];
/// To make room, pictures go that have not been drawn for this many frames, and then for each lesser number in turn.
const IDLE_FRAMES: [u32; 4] = [1200, 240, 30, 2];
/// How long a sprite waits for room before more is made.
const PATIENT_FRAMES: u32 = 2;
/// Repacking is costly, so it is done no more often than this.
const REPACK_FRAMES: u32 = 240;
/// The share of a page that may be in use for it to be repacked: when a sprite has no room, and only to be rid of a page.
const FULLEST: [f32; 2] = [0.75, 0.5];
const SMALL_SIDE: u32 = 2048;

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
    /// The frame in which the pages were last retired.
    started: u32,
    /// The sprites that have found no room in this frame.
    waiting: Vec<Wish>,
    /// How many frames in a row have had such a sprite.
    crowded_frames: u32,
    /// In the frame of a repacking, the places that are being kept.
    planned: Vec<(Key, Region)>,
    entries: FxHashMap<Key, Entry>,
    unwritten: Vec<Key>,
    /// Each sprite as it was last written, to show while it is redone at another scale.
    stand_ins: FxHashMap<[usize; 2], Slot>,
}

impl Slot {
    fn is_at(&self, other: &Self) -> bool {
        self.page == other.page && self.uv == other.uv
    }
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
            ..1.4e6 => SMALL_SIDE,
            ..3.1e6 => 2992,
            _ => 4096,
        };
        self.free_unclaimed_places();
        self.crowded_frames = if self.waiting.is_empty() { 0 } else { self.crowded_frames + 1 };
        let age = self.frame - self.started;
        if side != self.side {
            self.side = side;
            self.retire_pages(empty_room(side));
        } else if self.crowded_frames > PATIENT_FRAMES {
            self.crowded_frames = 0;
            if age < REPACK_FRAMES || !self.repack(FULLEST[0]) {
                self.add_page_for(self.waiting.iter().map(Wish::length).fold(0, u32::max));
            }
        } else if self.pages.len() > 1 && age.is_multiple_of(REPACK_FRAMES) {
            self.repack(FULLEST[1]);
        }
        self.waiting.clear();
    }

    /// Starts a new page for all that the last frame wanted, if that fits in this share of one.
    fn repack(&mut self, fullest: f32) -> bool {
        // The last repacking is still being painted.
        if self.has_retired_page() {
            return false;
        }
        let is_standing_in = |key: &Key| self.waiting.iter().any(|wish| wish.key.sprite() == key.sprite());
        let in_use =
            self.entries.iter().filter(|(key, entry)| entry.used + 1 == self.frame && !is_standing_in(key));
        let mut wishes = self.waiting.clone();
        for (&key, Entry { region, .. }) in in_use {
            wishes.push(Wish { key, width: region.width, height: region.height });
        }
        let texels: u32 = wishes.iter().map(|wish| wish.width * wish.height).sum();
        if texels as f32 > fullest * (self.side * self.side) as f32 {
            return false;
        }
        let Some(Plan { room, places }) = Plan::new(empty_room(self.side), wishes) else { return false };
        self.retire_pages(room);
        self.planned = places;
        true
    }

    fn free_unclaimed_places(&mut self) {
        if let Some(room) = self.pages.iter_mut().find_map(|page| page.room.as_mut()) {
            self.planned.drain(..).for_each(|(_, region)| room.mark(region, false));
        }
    }

    pub fn clear(&mut self) {
        self.retire_pages(empty_room(self.side));
        self.drop_retired_pages();
    }

    fn retire_pages(&mut self, room: Room) {
        // If the last lot is still standing in, then its replacements were never finished, and they go instead.
        if self.has_retired_page() {
            self.keep_pages(|page| page.room.is_none());
        }
        for page in &mut self.pages {
            page.room = None;
        }
        self.started = self.frame;
        self.entries.clear();
        self.unwritten.clear();
        self.planned.clear();
        self.add_page(room);
    }

    fn has_retired_page(&self) -> bool {
        self.pages.iter().any(|page| page.room.is_none())
    }

    fn drop_retired_pages(&mut self) {
        if self.has_retired_page() {
            self.keep_pages(|page| page.room.is_some());
        }
    }

    fn keep_pages(&mut self, is_kept: fn(&Page) -> bool) {
        self.pages.retain(is_kept);
        let is_held = |number| self.pages.iter().any(|page| page.number == number);
        self.stand_ins.retain(|_, slot| is_held(slot.page));
        self.uploads.retain(|upload| is_held(upload.page));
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
        let (index, region) = loop {
            if let Some(place) = self.allocate(width, height, key) {
                break place;
            }
            // A letter has no stand-in, and a picture to share has no later frame.
            if is_written || self.frame == self.started {
                self.add_page_for(width.max(height));
                continue;
            }
            if self.waiting.iter().all(|wish| wish.key != key) {
                self.waiting.push(Wish { key, width, height });
            }
            return self.stand_in_while_waiting(key).unwrap_or(Slot {
                page: 0,
                uv: [WHITE; 2],
                bounds,
                patches: None,
                is_stale: true,
            });
        };
        if !is_written {
            self.unwritten.push(key);
        }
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

    /// It is on screen, so it must not be evicted.
    fn stand_in_while_waiting(&mut self, key: Key) -> Option<Slot> {
        let slot = self.stand_ins.get(&key.sprite()?)?;
        for entry in self.entries.values_mut().filter(|entry| entry.slot.is_at(slot)) {
            entry.used = self.frame;
        }
        Some(slot.clone())
    }

    /// With the page's place in the list.
    fn allocate(&mut self, width: u32, height: u32, key: Key) -> Option<(usize, Region)> {
        if let Some(index) = self.planned.iter().position(|(planned, _)| *planned == key) {
            return Some((
                self.pages.iter().position(|page| page.room.is_some())?,
                self.planned.swap_remove(index).1,
            ));
        }
        let mut idle_frames = IDLE_FRAMES.into_iter();
        loop {
            for (index, page) in self.pages.iter_mut().enumerate() {
                if let Some(region) = page.room.as_mut().and_then(|room| room.take(width, height)) {
                    return Some((index, region));
                }
            }
            self.evict(idle_frames.next()?, key);
        }
    }

    /// It spares any sprite that is `wanted` or being rasterised, at every scale, since one may be standing in.
    fn evict(&mut self, idle_frames: u32, wanted: Key) {
        self.entries.retain(|key, entry| {
            if self.frame - entry.used < idle_frames
                || (key.sprite().is_some()
                    && self.unwritten.iter().chain([&wanted]).any(|other| other.sprite() == key.sprite()))
            {
                return true;
            }
            for page in self.pages.iter_mut().filter(|page| page.number == entry.slot.page) {
                page.has_freed_room = true;
                if let Some(room) = &mut page.room {
                    room.mark(entry.region, false);
                }
            }
            self.stand_ins.retain(|_, slot| !slot.is_at(&entry.slot));
            false
        });
    }

    /// One that can take a picture of this length.
    fn add_page_for(&mut self, length: u32) {
        self.add_page(empty_room(if length + CELL <= SMALL_SIDE { SMALL_SIDE } else { self.side }));
    }

    fn add_page(&mut self, room: Room) {
        let number = self.pages_made;
        self.pages_made += 1;
        self.pages.push(Page { number, side: room.texels(), room: Some(room), has_freed_room: false });
        let white = vec![255; (4 * WHITE_SQUARE.width * WHITE_SQUARE.height) as usize];
        self.uploads.push(Upload { page: number, region: WHITE_SQUARE, source: Source::Pixels(white) });
    }
}

fn empty_room(side: u32) -> Room {
    let mut room = Room::new(side);
    room.mark(WHITE_SQUARE, true);
    room
}
