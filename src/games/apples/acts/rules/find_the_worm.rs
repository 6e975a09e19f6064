//! Find the worm: it hides in one of a row of apples, which then change places.

use super::loses_track;
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

/// The ticks at which the worm ducks, and at which the first swap begins.
pub const DUCKING: u32 = 24;
const SHUFFLING: u32 = 48;

/// Two places in the row. The apple in the first passes in front.
pub type Swap = [usize; 2];

pub enum Event {
    Ducked,
    /// With how many went before it.
    SwapBegan(usize),
    Stopped,
    Picked,
}

pub struct FindTheWorm {
    pub apples: usize,
    /// Its place in the row, which changes as each swap ends.
    pub worm: usize,
    pub picked: Option<usize>,
    pub ticks: u32,
    pub swap_ticks: u32,
    swaps: Vec<Swap>,
}

/// Where the apple at `place` ends up.
fn after(swap: Swap, place: usize) -> usize {
    if swap.contains(&place) { swap[0] + swap[1] - place } else { place }
}

impl FindTheWorm {
    /// The one that is under way, and for how many ticks it has been.
    pub fn swap(&self) -> Option<(Swap, u32)> {
        let since = self.ticks.checked_sub(SHUFFLING)?;
        Some((*self.swaps.get((since / self.swap_ticks) as usize)?, since % self.swap_ticks))
    }

    pub fn has_stopped(&self) -> bool {
        self.ticks >= SHUFFLING && self.swap().is_none()
    }
}

impl Act for FindTheWorm {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let apples = level.pick([3, 4, 5]);
        let worm = chance.below(apples);
        let mut place = worm;
        let mut swaps = Vec::new();
        for number in 0..level.pick([4, 7, 9]) {
            // At least every other swap moves the worm.
            let one = if number % 2 == 0 { place } else { chance.below(apples) };
            let mut swap = [one, (one + 1 + chance.below(apples - 1)) % apples];
            chance.shuffle(&mut swap);
            place = after(swap, place);
            swaps.push(swap);
        }
        Self { apples, worm, picked: None, ticks: 0, swap_ticks: level.pick([34, 24, 19]), swaps }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.has_stopped() {
            self.picked = input.pick.filter(|place| *place < self.apples);
            events.extend(self.picked.map(|_| Event::Picked));
        }
        let ending = self.swap().filter(|(_, ticks)| ticks + 1 == self.swap_ticks);
        self.ticks += 1;
        if let Some((swap, _)) = ending {
            self.worm = after(swap, self.worm);
        }
        match self.swap() {
            Some((_, 0)) => {
                events.push(Event::SwapBegan(((self.ticks - SHUFFLING) / self.swap_ticks) as usize))
            }
            None if ending.is_some() => events.push(Event::Stopped),
            None if self.ticks == DUCKING => events.push(Event::Ducked),
            _ => {}
        }
    }

    fn end(&self) -> Option<End> {
        self.picked.map(|place| End::after(self.ticks, place == self.worm))
    }
}

/// Follows one apple, and may come away from a quick swap following the other.
pub struct Watcher {
    skill: Skill,
    nerves: Stream,
    reaction: Reaction<bool>,
    place: usize,
}

impl ActBot<FindTheWorm> for Watcher {
    fn new(skill: Skill, nerves: Stream) -> Self {
        Self { skill, nerves, reaction: Reaction::new(skill), place: 0 }
    }

    fn input(&mut self, act: &FindTheWorm) -> Input {
        if act.ticks < DUCKING {
            self.place = act.worm;
        }
        if let Some((swap, 0)) = act.swap()
            && !loses_track(self.skill, act.swap_ticks, &mut self.nerves)
        {
            self.place = after(swap, self.place);
        }
        let has_stopped = self.reaction.notice(act.has_stopped()) == Some(true);
        Input { pick: has_stopped.then_some(self.place), ..Input::default() }
    }
}
