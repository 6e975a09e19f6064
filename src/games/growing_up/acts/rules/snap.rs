//! Snap! Cards turn up one after another, and just one is the same as the player's own.

use super::{FACES, SAFE_TICKS, Wits, shuffled};
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

/// The fewest and the most cards that come before the twin.
const FEWEST_BEFORE: usize = 2;
const MOST_BEFORE: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub struct Card {
    pub face: usize,
    /// Whether it has its picture twice.
    pub is_double: bool,
}

pub enum Event {
    Dealt,
    Slapped,
}

pub struct Snap {
    pub own: Card,
    /// The twin is the last but one, so that it is seen to be covered.
    pub pack: Vec<Card>,
    pub dealt: usize,
    pub has_slapped: bool,
    /// Since the last card turned up.
    pub ticks: u32,
    ticks_a_card: u32,
}

impl Snap {
    pub fn top(&self) -> Option<Card> {
        self.pack[..self.dealt].last().copied()
    }
}

impl Act for Snap {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let faces = shuffled(FACES, &mut chance);
        let mut card =
            |face: &usize| Card { face: *face, is_double: level > Level::Easy && chance.below(2) == 0 };
        let own = card(&faces[0]);
        let others: Vec<_> = faces[1..].iter().map(card).collect();
        let before = FEWEST_BEFORE + chance.below(MOST_BEFORE - FEWEST_BEFORE + 1);
        let mut pack = others[..before].to_vec();
        // These have the right picture, but the wrong number of it.
        for place in shuffled(before, &mut chance).into_iter().take(level.pick([0, 1, 2]).min(before - 1)) {
            pack[place] = Card { is_double: !own.is_double, ..own };
        }
        pack.extend([own, others[0]]);
        Self { own, pack, dealt: 0, has_slapped: false, ticks: 0, ticks_a_card: level.pick([56, 46, 41]) }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if input.is_pressed && self.dealt > 0 {
            self.has_slapped = true;
            return events.push(Event::Slapped);
        }
        self.ticks += 1;
        if self.ticks >= if self.dealt == 0 { SAFE_TICKS } else { self.ticks_a_card } {
            self.ticks = 0;
            self.dealt += 1;
            events.push(Event::Dealt);
        }
    }

    fn end(&self) -> Option<End> {
        let is_over = self.has_slapped || self.dealt == self.pack.len();
        is_over.then(|| End::after(self.ticks, self.top() == Some(self.own)))
    }
}

pub struct Bot {
    wits: Wits,
    /// To a card, at the tick when it turns up.
    reaction: Reaction<Option<Card>>,
    means_to_slap: bool,
}

impl ActBot<Snap> for Bot {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { wits: Wits::new(skill, chance), reaction: Reaction::new(skill), means_to_slap: false }
    }

    fn input(&mut self, act: &Snap) -> Input {
        const DECIDING_SECONDS: f32 = 0.25;
        /// The picture and its number, for a card that is nearly right.
        const THINGS: usize = 2;
        if let Some(card) = self.reaction.notice(act.top().filter(|_| act.ticks == 0)).flatten() {
            self.means_to_slap |= card == act.own || card.face == act.own.face && self.wits.slips(THINGS);
        }
        Input {
            is_pressed: self.means_to_slap && self.wits.has_thought(DECIDING_SECONDS),
            ..Input::default()
        }
    }
}
