//! Find the pair: cards are named and turned down, two may change places, and the child holds up the twin of one.

use super::{FACES, Wits, shuffled};
use crate::games::growing_up::rules::memory::Memory;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Ready,
    Naming(usize),
    TurningDown,
    Swapping([usize; 2]),
    Asking,
}

impl Step {
    /// Each is long enough for a screen reader to say its words.
    pub fn ticks(self) -> u32 {
        match self {
            Self::Ready => 15,
            Self::Naming(_) => 36,
            Self::TurningDown => 24,
            Self::Swapping(_) => 78,
            Self::Asking => u32::MAX,
        }
    }
}

pub enum Event {
    Began(Step),
    Picked(usize),
}

pub struct FindThePair {
    /// Its last card is the child's.
    pub memory: Memory,
    pub step: Step,
    /// Since the step began.
    pub ticks: u32,
    steps_to_come: std::vec::IntoIter<Step>,
    pub picked: Option<usize>,
}

impl FindThePair {
    /// How many cards are on the table, which is also the number of the child's card.
    pub fn count(&self) -> usize {
        self.memory.faces.len() - 1
    }

    pub fn wanted(&self) -> usize {
        self.memory.faces[self.count()]
    }

    pub fn is_showing(&self) -> bool {
        matches!(self.step, Step::Ready | Step::Naming(_))
    }
}

impl Act for FindThePair {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let count = level.pick([3, 4, 6]);
        let mut faces = shuffled(FACES, &mut chance)[..count].to_vec();
        let cards = shuffled(count, &mut chance);
        // More often than not, the twin is one of the two that change places.
        faces.push(faces[cards[chance.below(3)]]);
        let mut steps: Vec<_> = (0..count).map(Step::Naming).collect();
        steps.push(Step::TurningDown);
        steps.extend((level > Level::Easy).then_some(Step::Swapping([cards[0], cards[1]])));
        steps.push(Step::Asking);
        let memory = Memory {
            faces,
            matched: vec![false; count + 1],
            open: vec![count],
            showing: 0,
            cat: None,
            wanted: None,
            is_swapping: false,
            course: chance,
        };
        Self { memory, step: Step::Ready, ticks: 0, steps_to_come: steps.into_iter(), picked: None }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if let Some(card) = input.pick.filter(|_| self.step == Step::Asking)
            && self.memory.flip(card, &mut Vec::new()).is_ok()
        {
            self.picked = Some(card);
            events.push(Event::Picked(card));
        }
        self.ticks += 1;
        if self.ticks >= self.step.ticks() {
            self.ticks = 0;
            self.step = self.steps_to_come.next().unwrap_or(Step::Asking);
            if let Step::Swapping([first, second]) = self.step {
                self.memory.faces.swap(first, second);
            }
            events.push(Event::Began(self.step));
        }
    }

    fn end(&self) -> Option<End> {
        self.picked.map(|card| End::after(self.ticks, self.memory.matched[card]))
    }
}

pub struct Bot {
    wits: Wits,
    reaction: Reaction<Step>,
    remembered: Vec<usize>,
    has_seen_swap: bool,
}

impl ActBot<FindThePair> for Bot {
    fn new(skill: Skill, chance: Stream) -> Self {
        let wits = Wits::new(skill, chance);
        Self { wits, reaction: Reaction::new(skill), remembered: Vec::new(), has_seen_swap: false }
    }

    fn input(&mut self, act: &FindThePair) -> Input {
        const THINKING_SECONDS: f32 = 1.0;
        /// Following a swap is as hard as remembering this many more cards.
        const SWAP_LOAD: usize = 4;
        if act.is_showing() {
            self.remembered = act.memory.faces[..act.count()].to_vec();
        }
        match self.reaction.notice(act.step) {
            Some(Step::Swapping([first, second])) if !self.has_seen_swap => {
                self.remembered.swap(first, second);
                self.has_seen_swap = true;
            }
            Some(Step::Asking) if self.wits.has_thought(THINKING_SECONDS) => {
                let twin = self.remembered.iter().position(|face| *face == act.wanted());
                let things = act.count() + if self.has_seen_swap { SWAP_LOAD } else { 0 };
                return self.wits.pick(twin.unwrap_or(0), act.count(), things);
            }
            _ => {}
        }
        Input::default()
    }
}
