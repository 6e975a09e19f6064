//! Pixel art: colouring by numbers.

use super::Event;
use super::content::Picture;
use crate::sim::Refusal;

pub const SIDE: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct PixelArt {
    pub picture: &'static Picture,
    /// The colour that each cell wants, counted from 0.
    pub wanted: Vec<usize>,
    pub painted: Vec<Option<usize>>,
    /// How many times a cell has been given a wrong colour.
    pub slips: u32,
}

impl PixelArt {
    pub fn new(picture: &'static Picture, mirrored: bool) -> Self {
        let digit = |cell: usize| {
            let column = if mirrored { SIDE - 1 - cell % SIDE } else { cell % SIDE };
            usize::from(picture.rows[cell / SIDE].as_bytes()[column] - b'1')
        };
        Self {
            picture,
            wanted: (0..SIDE * SIDE).map(digit).collect(),
            painted: vec![None; SIDE * SIDE],
            slips: 0,
        }
    }

    pub fn is_done(&self, cell: usize) -> bool {
        self.painted[cell] == Some(self.wanted[cell])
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
        Ok(())
    }
}
