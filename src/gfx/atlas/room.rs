//! Which parts of one page of the atlas are taken.

use crate::platform::Region;

/// Room is handed out in squares of this side.
pub const CELL: u32 = 16;
/// A picture of no more cells than this is small, as a letter or a person is. Those outlast the scenery.
const SMALL_CELLS: usize = 640;

pub struct Room {
    /// In cells.
    side: usize,
    is_taken: Vec<bool>,
}

impl Room {
    pub fn new(texels: u32) -> Self {
        let side = (texels / CELL) as usize;
        Self { side, is_taken: vec![false; side * side] }
    }

    /// Along one side.
    pub fn texels(&self) -> u32 {
        self.side as u32 * CELL
    }

    /// Wide pictures fill the page from the top, tall ones from the right, and small ones from the foot. That keeps the
    /// free room in one piece.
    pub fn take(&mut self, width: u32, height: u32) -> Option<Region> {
        let [across, down] = [width, height].map(|texels| texels.div_ceil(CELL) as usize);
        let is_small = across * down <= SMALL_CELLS;
        let is_tall = !is_small && down > across;
        let (length, lines) = if is_tall { (down, across) } else { (across, down) };
        // For each place along a line, how many of the lines just looked at are free there.
        let mut depths = vec![0; self.side];
        for step in 0..self.side {
            let goes_back = is_small || is_tall;
            let line = if goes_back { self.side - 1 - step } else { step };
            let (start, stride) = if is_tall { (line, self.side) } else { (line * self.side, 1) };
            let mut run = 0;
            for (place, depth) in depths.iter_mut().enumerate() {
                *depth = if self.is_taken[start + place * stride] { 0 } else { *depth + 1 };
                run = if *depth >= lines { run + 1 } else { 0 };
                if run == length {
                    let first_line = if goes_back { line } else { line + 1 - lines };
                    let first_place = place + 1 - length;
                    let (x, y) = if is_tall { (first_line, first_place) } else { (first_place, first_line) };
                    let region = Region { x: x as u32 * CELL, y: y as u32 * CELL, width, height };
                    self.mark(region, true);
                    return Some(region);
                }
            }
        }
        None
    }

    pub fn mark(&mut self, region: Region, is_taken: bool) {
        let [left, top, across, down] =
            [region.x, region.y, region.width, region.height].map(|texels| texels.div_ceil(CELL) as usize);
        for row in top..top + down {
            self.is_taken[row * self.side + left..][..across].fill(is_taken);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::headless::seeded(64))]
        #[test]
        fn pictures_stay_on_the_page_and_never_overlap(
            wishes in prop::collection::vec((1..400_u32, 1..400_u32, any::<bool>()), 80),
        ) {
            let mut room = Room::new(1024);
            let mut held: Vec<Region> = Vec::new();
            for (width, height, frees_oldest) in wishes {
                if frees_oldest && !held.is_empty() {
                    room.mark(held.remove(0), false);
                }
                let Some(a) = room.take(width, height) else { continue };
                prop_assert!(a.x + a.width <= 1024 && a.y + a.height <= 1024);
                for b in &held {
                    let apart = a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;
                    prop_assert!(apart, "{a:?} overlaps {b:?}");
                }
                held.push(a);
            }
            for region in held {
                room.mark(region, false);
            }
            prop_assert!(room.take(1024, 1024).is_some());
        }
    }
}
