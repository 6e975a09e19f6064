//! The cow is under one haystack in a field of them. Under each of the others is an arrow that points its way.

use crate::sim::act::{Act, ActBot, End, Input, Level};
use crate::sim::{Reaction, Skill, Stream};

/// Enough to be sure of it in any field, for whoever keeps to the middle of what is left.
pub const LIFTS: usize = 3;
/// Columns and rows.
const FIELDS: [[usize; 2]; 3] = [[3, 3], [5, 3], [6, 4]];

/// Across and down, each -1, 0 or 1.
pub type Way = [i32; 2];

/// The place of a haystack that has been lifted.
pub struct Lifted(pub usize);

pub struct FindTheCow {
    pub columns: usize,
    pub rows: usize,
    /// Places are counted along each row in turn.
    pub cow: usize,
    pub lifted: Vec<usize>,
    ticks: u32,
}

impl FindTheCow {
    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.columns * self.rows
    }

    /// Its column and its row.
    pub fn cell(&self, place: usize) -> [usize; 2] {
        [place % self.columns, place / self.columns]
    }

    fn way(&self, from: usize, to: usize) -> Way {
        [0, 1].map(|axis| self.cell(to)[axis].cmp(&self.cell(from)[axis]) as i32)
    }

    pub fn arrow(&self, place: usize) -> Way {
        self.way(place, self.cow)
    }

    /// Whether the arrows that have been found show that the cow is elsewhere.
    pub fn is_ruled_out(&self, place: usize) -> bool {
        self.lifted.iter().any(|from| self.way(*from, place) != self.arrow(*from))
    }
}

impl Act for FindTheCow {
    type Event = Lifted;

    fn new(level: Level, mut chance: Stream) -> Self {
        let [columns, rows] = level.pick(FIELDS);
        Self { columns, rows, cow: chance.below(columns * rows), lifted: Vec::new(), ticks: 0 }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Lifted>) {
        self.ticks += 1;
        if let Some(place) = input.pick.filter(|place| !self.lifted.contains(place)) {
            self.lifted.push(place);
            events.push(Lifted(place));
        }
    }

    fn end(&self) -> Option<End> {
        if self.lifted.contains(&self.cow) {
            return Some(End::Won { merit: u32::MAX - self.ticks });
        }
        (self.lifted.len() == LIFTS).then_some(End::Lost)
    }
}

/// The standard deviation, in haystacks, of a novice's idea of the middle.
const NOVICE_ERROR: f32 = 1.2;
/// The share of arrows that a novice overlooks at each lift.
const NOVICE_OVERSIGHT: f32 = 0.25;
const THINKING_TICKS: u32 = 50;

/// It lifts a haystack near the middle of those that the arrows allow.
pub struct Searcher {
    skill: Skill,
    chance: Stream,
    reaction: Reaction<Vec<(usize, Way)>>,
    thought: u32,
}

impl Searcher {
    fn choose(&mut self, mut arrows: Vec<(usize, Way)>, act: &FindTheCow) -> Option<usize> {
        arrows.retain(|_| self.chance.between(0.0, 1.0) >= NOVICE_OVERSIGHT * self.skill.aim_error);
        let fits = |place: &usize| arrows.iter().all(|(from, way)| act.way(*from, *place) == *way);
        let allowed: Vec<_> = act.places().filter(|place| !act.lifted.contains(place)).filter(fits).collect();
        let aim = [0, 1].map(|axis| {
            let sum: usize = allowed.iter().map(|place| act.cell(*place)[axis]).sum();
            sum as f32 / allowed.len() as f32 + NOVICE_ERROR * self.skill.aim_error * self.chance.wobble()
        });
        let distance = |place: usize| {
            let [column, row] = act.cell(place);
            (column as f32 - aim[0]).abs() + (row as f32 - aim[1]).abs()
        };
        allowed.into_iter().min_by(|a, b| distance(*a).total_cmp(&distance(*b)))
    }
}

impl ActBot<FindTheCow> for Searcher {
    fn new(skill: Skill, chance: Stream) -> Self {
        Self { skill, chance, reaction: Reaction::new(skill), thought: 0 }
    }

    fn input(&mut self, act: &FindTheCow) -> Input {
        let shown = act.lifted.iter().map(|place| (*place, act.arrow(*place))).collect();
        let seen = self.reaction.notice(shown).filter(|arrows| arrows.len() == act.lifted.len());
        self.thought = if seen.is_some() { self.thought + 1 } else { 0 };
        let pick =
            seen.filter(|_| self.thought == THINKING_TICKS).and_then(|arrows| self.choose(arrows, act));
        Input { pick, ..Input::default() }
    }
}
