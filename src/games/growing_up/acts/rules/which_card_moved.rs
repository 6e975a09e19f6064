//! Which card moved? The lights go out, and the cat pushes one card to an empty place.

use super::{FACES, Wits, shuffled};
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

/// The ticks at which the lights go out, the card moves, and the lights come back.
pub const LIGHTS_OUT: u32 = 90;
const PUSH: u32 = 120;
pub const LIGHTS_ON: u32 = 150;

pub enum Event {
    LightsOut,
    Pushed,
    LightsOn,
    Picked(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Card {
    pub face: usize,
    pub place: usize,
}

pub struct WhichCardMoved {
    /// The columns and rows of places.
    pub shape: (usize, usize),
    /// In the order of their places, so that the order of the targets gives nothing away.
    pub cards: Vec<Card>,
    /// The places that the card moves between.
    pub from: usize,
    pub to: usize,
    pub picked: Option<usize>,
    pub ticks: u32,
}

impl WhichCardMoved {
    pub fn is_asking(&self) -> bool {
        self.ticks >= LIGHTS_ON
    }

    fn push_card(&mut self) {
        for card in self.cards.iter_mut().filter(|card| card.place == self.from) {
            card.place = self.to;
        }
        self.cards.sort_by_key(|card| card.place);
    }
}

impl Act for WhichCardMoved {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let shape = level.pick([(3, 2), (4, 3), (5, 3)]);
        let count = level.pick([3, 5, FACES]);
        let places = shuffled(shape.0 * shape.1, &mut chance);
        let faces = shuffled(FACES, &mut chance);
        let mut cards: Vec<_> =
            (0..count).map(|card| Card { face: faces[card], place: places[card] }).collect();
        cards.sort_by_key(|card| card.place);
        Self { shape, cards, from: places[0], to: places[count], picked: None, ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if let Some(card) = input.pick.filter(|_| self.is_asking()).and_then(|pick| self.cards.get(pick)) {
            self.picked = Some(card.place);
            events.push(Event::Picked(card.place));
        }
        self.ticks += 1;
        match self.ticks {
            LIGHTS_OUT => events.push(Event::LightsOut),
            PUSH => {
                self.push_card();
                events.push(Event::Pushed);
            }
            LIGHTS_ON => events.push(Event::LightsOn),
            _ => {}
        }
    }

    fn end(&self) -> Option<End> {
        self.picked.map(|place| End::after(self.ticks, place == self.to))
    }
}

pub struct Bot {
    wits: Wits,
    reaction: Reaction<bool>,
    /// The cards as they lay at first.
    remembered: Vec<Card>,
}

impl ActBot<WhichCardMoved> for Bot {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { wits: Wits::new(skill, chance), reaction: Reaction::new(skill), remembered: Vec::new() }
    }

    fn input(&mut self, act: &WhichCardMoved) -> Input {
        const SECONDS_A_CARD: f32 = 0.35;
        if act.ticks < LIGHTS_OUT {
            self.remembered.clone_from(&act.cards);
        }
        let count = act.cards.len();
        let is_asked = self.reaction.notice(act.is_asking()) == Some(true);
        if !is_asked || !self.wits.has_thought(SECONDS_A_CARD * count as f32) {
            return Input::default();
        }
        let moved = act.cards.iter().position(|card| !self.remembered.contains(card));
        // It has to remember which of all the places were taken.
        self.wits.pick(moved.unwrap_or(0), count, count + act.shape.0 * act.shape.1 / 4)
    }
}
