//! Memory: finding pairs among cards laid face down.

use super::Event;
use super::content::Content;
use crate::sim::{Refusal, Stream};

pub const PAIRS: usize = 12;
/// How long two cards that differ stay up, unless a third is turned.
const SHOWING_TICKS: u32 = 55;

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    /// The activity pictured on each card.
    pub faces: Vec<usize>,
    pub matched: Vec<bool>,
    /// The cards that are face up: at most two.
    pub open: Vec<usize>,
    showing: u32,
}

impl Memory {
    pub fn new(content: &Content, course: &mut Stream) -> Self {
        let mut pictures: Vec<usize> = (0..content.activities.len()).collect();
        course.shuffle(&mut pictures);
        let mut faces = pictures[..PAIRS].repeat(2);
        course.shuffle(&mut faces);
        Self { faces, matched: vec![false; 2 * PAIRS], open: Vec::new(), showing: 0 }
    }

    pub fn pairs(&self) -> usize {
        self.matched.iter().filter(|matched| **matched).count() / 2
    }

    pub fn flip(&mut self, card: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.matched.get(card) != Some(&false) || self.open == [card] {
            return Err(Refusal);
        }
        if self.open.len() == 2 {
            self.open.clear();
        }
        self.open.push(card);
        events.push(Event::Flipped(card));
        match self.open[..] {
            [first, second] if self.faces[first] == self.faces[second] => {
                self.matched[first] = true;
                self.matched[second] = true;
                self.open.clear();
                events.push(Event::Matched([first, second]));
            }
            [_, _] => {
                self.showing = SHOWING_TICKS;
                events.push(Event::Missed);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn tick(&mut self) {
        self.showing = self.showing.saturating_sub(1);
        if self.showing == 0 && self.open.len() == 2 {
            self.open.clear();
        }
    }
}
