//! Fix the picture: a copy of a little pixel picture has some cells wrong.

use super::{SAFE_TICKS, Wits, shuffled};
use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 5;
pub const CELLS: usize = COLUMNS * ROWS;
pub const PAINTS: usize = 6;

/// The game's own pictures have cells too small to pick. 1 is sky, 2 red, 3 yellow, 4 green, 5 black and 6 white.
const PICTURES: [[&str; ROWS]; 7] = [
    ["112211", "122221", "222222", "136351", "433354"], // A house
    ["113331", "113532", "313331", "333331", "133311"], // A duck
    ["122221", "262262", "222222", "116611", "446644"], // A toadstool
    ["112113", "112211", "112221", "555555", "155551"], // A boat
    ["311113", "333333", "353353", "332233", "166661"], // A cat
    ["111111", "122211", "126621", "222223", "151151"], // A car
    ["661166", "654456", "444444", "422224", "144441"], // A frog
];

pub enum Event {
    Fixed(usize),
    Smudged(usize),
}

pub struct FixThePicture {
    /// The paint of each cell, counted from 0.
    pub model: [usize; CELLS],
    pub copy: [usize; CELLS],
    /// How many cells were wrong at first.
    pub mistakes: usize,
    /// A cell that was picked although it was right.
    pub smudged: Option<usize>,
    ticks: u32,
}

impl FixThePicture {
    pub fn wrong_cells(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|cell| self.copy[*cell] != self.model[*cell])
    }
}

fn are_beside(one: usize, other: usize) -> bool {
    (one % COLUMNS).abs_diff(other % COLUMNS) + (one / COLUMNS).abs_diff(other / COLUMNS) == 1
}

impl Act for FixThePicture {
    type Event = Event;

    fn new(level: Level, mut chance: Stream) -> Self {
        let rows = chance.pick(&PICTURES);
        let is_mirrored = chance.below(2) == 0;
        let model: [usize; CELLS] = std::array::from_fn(|cell| {
            let column = if is_mirrored { COLUMNS - 1 - cell % COLUMNS } else { cell % COLUMNS };
            usize::from(rows[cell / COLUMNS].as_bytes()[column] - b'1')
        });
        // A neighbour's paint is much harder to spot than a stray one.
        let is_subtle = level > Level::Easy;
        let paints = shuffled(PAINTS, &mut chance);
        let spoil = |cell: usize| {
            let is_nearby = |paint| (0..CELLS).any(|other| are_beside(cell, other) && model[other] == paint);
            let paint =
                paints.iter().find(|paint| **paint != model[cell] && is_nearby(**paint) == is_subtle)?;
            Some((cell, *paint))
        };
        let mistakes = level.pick([1, 2, 3]);
        let mut copy = model;
        for (cell, paint) in shuffled(CELLS, &mut chance).into_iter().filter_map(spoil).take(mistakes) {
            copy[cell] = paint;
        }
        Self { model, copy, mistakes, smudged: None, ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        let Some(cell) = input.pick.filter(|cell| *cell < CELLS) else { return };
        if self.copy[cell] != self.model[cell] {
            self.copy[cell] = self.model[cell];
            events.push(Event::Fixed(cell));
        } else if self.ticks > SAFE_TICKS {
            self.smudged = Some(cell);
            events.push(Event::Smudged(cell));
        }
    }

    fn end(&self) -> Option<End> {
        let is_fixed = self.copy == self.model;
        (is_fixed || self.smudged.is_some()).then(|| End::after(self.ticks, is_fixed))
    }
}

pub struct Bot {
    wits: Wits,
    /// To how many cells are wrong, which the pips show.
    reaction: Reaction<usize>,
}

impl ActBot<FixThePicture> for Bot {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { wits: Wits::new(skill, chance), reaction: Reaction::new(skill) }
    }

    fn input(&mut self, act: &FixThePicture) -> Input {
        const SEARCH_SECONDS: f32 = 2.4;
        /// A row and a column, to be carried from one picture to the other.
        const THINGS: usize = 2;
        let left = act.wrong_cells().count();
        if self.reaction.notice(left) != Some(left) || !self.wits.has_thought(SEARCH_SECONDS) {
            return Input::default();
        }
        self.wits.pick(act.wrong_cells().next().unwrap_or(0), CELLS, THINGS)
    }
}
