//! Pixel art: colouring by numbers.

use super::Event;
use super::content::Picture;
use super::minigame::Twist;
use crate::sim::{Refusal, Stream, TICKS_PER_SECOND};

pub const SIDE: usize = 12;
const PAW_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// After this many steps the cat is put out, so that a slow painter can finish.
const PAWS: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct PixelArt {
    pub picture: &'static Picture,
    /// The colour that each cell wants, counted from 0.
    pub wanted: Vec<usize>,
    pub painted: Vec<Option<usize>>,
    /// How many times a cell has been given a wrong colour.
    pub slips: u32,
    pub twists: &'static [Twist],
    ticks: u32,
    course: Stream,
}

impl PixelArt {
    pub fn new(picture: &'static Picture, mirrored: bool, twists: &'static [Twist], course: Stream) -> Self {
        let digit = |cell: usize| {
            let column = if mirrored { SIDE - 1 - cell % SIDE } else { cell % SIDE };
            usize::from(picture.rows[cell / SIDE].as_bytes()[column] - b'1')
        };
        Self {
            picture,
            wanted: (0..SIDE * SIDE).map(digit).collect(),
            painted: vec![None; SIDE * SIDE],
            slips: 0,
            twists,
            ticks: 0,
            course,
        }
    }

    pub fn is_done(&self, cell: usize) -> bool {
        self.painted[cell] == Some(self.wanted[cell])
    }

    pub fn shows_number(&self, cell: usize) -> bool {
        let is_inside = [cell % SIDE, cell / SIDE].iter().all(|place| (1..SIDE - 1).contains(place));
        let is_secret = is_inside && self.twists.contains(&Twist::Secret);
        !is_secret || [cell - SIDE, cell - 1, cell + 1, cell + SIDE].iter().any(|next| self.is_done(*next))
    }

    /// The cells still to be given their right colour.
    pub fn left(&self) -> impl Iterator<Item = usize> {
        (0..SIDE * SIDE).filter(|cell| !self.is_done(*cell))
    }

    pub fn paint(&mut self, cell: usize, color: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let is_real = cell < SIDE * SIDE && color < self.picture.colors.len();
        if !is_real || self.is_done(cell) || self.painted[cell] == Some(color) {
            return Err(Refusal);
        }
        self.painted[cell] = Some(color);
        if !self.is_done(cell) {
            self.slips += 1;
        }
        events.push(Event::Painted { cell, right: self.is_done(cell) });
        let opposite = cell / SIDE * SIDE + (SIDE - 1 - cell % SIDE);
        let takes_a_print = self.is_done(cell) && self.wanted[opposite] == color && !self.is_done(opposite);
        if takes_a_print && self.twists.contains(&Twist::Folded) {
            self.painted[opposite] = Some(color);
            events.push(Event::Painted { cell: opposite, right: true });
        }
        Ok(())
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        let is_due = self.ticks.is_multiple_of(PAW_TICKS) && self.ticks <= PAWS * PAW_TICKS;
        if !is_due || !self.twists.contains(&Twist::Paws) {
            return;
        }
        let done: Vec<_> = (0..SIDE * SIDE).filter(|cell| self.is_done(*cell)).collect();
        if !done.is_empty() {
            let cell = *self.course.pick(&done);
            self.painted[cell] = None;
            events.push(Event::Wiped(cell));
        }
    }
}
