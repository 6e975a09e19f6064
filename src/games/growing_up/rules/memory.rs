//! Memory: finding pairs among cards laid face down.

use super::Event;
use super::content::Content;
use super::minigame::Twist;
use crate::sim::{Refusal, Stream};

pub const PAIRS: usize = 12;
/// How long two cards that differ stay up, unless a third is turned.
const SHOWING_TICKS: u32 = 55;
/// With so few pairs left, the cat would be in the way of the only move.
const PAIRS_WITHOUT_CAT: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    /// The activity pictured on each card.
    pub faces: Vec<usize>,
    pub matched: Vec<bool>,
    /// The cards that are face up: at most two.
    pub open: Vec<usize>,
    pub showing: u32,
    /// The card that the cat is sitting on.
    pub cat: Option<usize>,
    /// The face whose pair would win more time.
    pub wanted: Option<usize>,
    pub is_swapping: bool,
    pub course: Stream,
}

impl Memory {
    pub fn new(content: &Content, twists: &[Twist], mut course: Stream) -> Self {
        let activities = content.activities.iter().filter(|activity| activity.happening.is_none());
        let mut pictures: Vec<usize> = (0..activities.count()).collect();
        course.shuffle(&mut pictures);
        let mut faces = pictures[..PAIRS].repeat(2);
        course.shuffle(&mut faces);
        Self {
            cat: twists.contains(&Twist::Cat).then(|| course.below(2 * PAIRS)),
            wanted: twists.contains(&Twist::Wanted).then(|| *course.pick(&faces)),
            is_swapping: twists.contains(&Twist::Swapping),
            faces,
            matched: vec![false; 2 * PAIRS],
            open: Vec::new(),
            showing: 0,
            course,
        }
    }

    pub fn pairs(&self) -> usize {
        self.matched.iter().filter(|matched| **matched).count() / 2
    }

    pub fn flip(&mut self, card: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.matched.get(card) != Some(&false) || self.open == [card] || self.cat == Some(card) {
            return Err(Refusal);
        }
        self.turn_back();
        self.open.push(card);
        events.push(Event::Flipped(card));
        match self.open[..] {
            [first, second] if self.faces[first] == self.faces[second] => {
                self.matched[first] = true;
                self.matched[second] = true;
                self.open.clear();
                if self.wanted == Some(self.faces[first]) {
                    self.wanted = self.any_card_down().map(|card| self.faces[card]);
                }
                events.push(Event::Matched([first, second]));
            }
            [_, _] => {
                self.showing = SHOWING_TICKS;
                events.push(Event::Missed);
            }
            _ => return Ok(()),
        }
        if self.cat.is_some() {
            self.cat = self.any_card_down().filter(|_| PAIRS - self.pairs() > PAIRS_WITHOUT_CAT);
        }
        Ok(())
    }

    pub fn tick(&mut self) {
        self.showing = self.showing.saturating_sub(1);
        if self.showing == 0 {
            self.turn_back();
        }
    }

    /// Turns down two cards that differ, if there are two.
    fn turn_back(&mut self) {
        if let [first, second] = self.open[..] {
            if self.is_swapping {
                self.faces.swap(first, second);
            }
            self.open.clear();
        }
    }

    fn any_card_down(&mut self) -> Option<usize> {
        let is_down = |card: &usize| !self.matched[*card] && !self.open.contains(card);
        let down: Vec<_> = (0..2 * PAIRS).filter(is_down).collect();
        (!down.is_empty()).then(|| *self.course.pick(&down))
    }
}
