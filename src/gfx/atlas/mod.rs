//! Finds room in a large texture for everything that is drawn, when it is first drawn.
//!
//! When the page is full, what has gone undrawn for longest makes way. If that leaves no gap large enough, all is
//! rasterised afresh on a new page, while the old one stands in. Only a scene that soon fills that too keeps two pages.

mod room;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::mesh::{UV_STEPS, Uv};
use super::{Face, Rect, Vec2, Viewport};
use crate::platform::{Layer, Lettering, Patch, Region};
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
/// A page that fills in fewer frames than this would only fill again, so it gets another beside it.
const YOUNG_FRAMES: u32 = 240;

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

/// The latest unbroken run of frames in which a sprite found no room.
#[derive(Default)]
struct Crowding {
    since: u32,
    until: u32,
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
    crowding: Crowding,
    /// The texels in use when a page was last added for lack of room.
    overflowed_at: u32,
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
            ..1.4e6 => 2048,
            ..3.1e6 => 2992,
            _ => 4096,
        };
        let Crowding { since, until } = self.crowding;
        let is_crowded = until + 1 == self.frame && until - since >= PATIENT_FRAMES;
        let is_old = self.frame - self.started > YOUNG_FRAMES + 1;
        if side != self.side
            || (is_old && (is_crowded || (self.pages.len() > 1 && self.might_fit_one_page())))
        {
            self.side = side;
            self.retire_pages();
        }
    }

    /// Awkward shapes can overflow a page that is far from full, so there must also be less than there was then.
    fn might_fit_one_page(&self) -> bool {
        self.texels_in_use() < (self.side * self.side / 2).min(self.overflowed_at / 4 * 3)
    }

    /// By this frame and the last.
    fn texels_in_use(&self) -> u32 {
        let in_use = self.entries.values().filter(|entry| entry.used + 1 >= self.frame);
        in_use.map(|entry| entry.region.width * entry.region.height).sum()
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
        self.started = self.frame;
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
            if is_written || !self.may_wait() {
                self.overflowed_at = self.texels_in_use() + width * height;
                self.add_page();
                continue;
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

    /// Whether a sprite that has found no room is to try again in the next frame. By then the art that it replaces may
    /// have gone.
    fn may_wait(&mut self) -> bool {
        let Crowding { since, until } = &mut self.crowding;
        if *until + 1 < self.frame {
            *since = self.frame;
        }
        *until = self.frame;
        let age = self.frame - self.started;
        age > 0 && (self.frame - *since < PATIENT_FRAMES || age > YOUNG_FRAMES)
    }

    /// With the page's place in the list.
    fn allocate(&mut self, width: u32, height: u32, key: Key) -> Option<(usize, Region)> {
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
