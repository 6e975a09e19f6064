//! Chess mazes. Each is carved as a tree, so every open square can be reached from every other.

use std::collections::VecDeque;

use crate::sim::Stream;

/// Column and row, from the top left.
pub type Square = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn step(self, (column, row): Square) -> Square {
        let (across, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize];
        (column + across, row + down)
    }

    pub fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub side: i32,
    pub start: Square,
    pub goal: Square,
    pub pieces: Vec<bool>,
}

impl Maze {
    /// A maze of odd `side`, whose goal is as near as it can be to `length` steps from the start.
    pub fn new(side: i32, length: u32, course: &mut Stream) -> Self {
        // Starting clear of the border, the first move is never the last.
        let start = (side / 4 * 2, side - 3);
        let mut maze = Self { side, start, goal: start, pieces: vec![true; (side * side) as usize] };
        maze.carve(start, course);
        let steps = maze.steps_from(start);
        let miss =
            |square: &Square| steps[maze.index(*square)].map_or(u32::MAX, |steps| steps.abs_diff(length));
        let away = |(column, row): &Square| (column - start.0).abs() + (row - start.1).abs();
        maze.goal = maze.squares().min_by_key(|square| (miss(square) / 4, -away(square))).unwrap_or(start);
        maze
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let side = self.side;
        (0..side * side).map(move |index| (index % side, index / side))
    }

    pub fn contains(&self, (column, row): Square) -> bool {
        (0..self.side).contains(&column) && (0..self.side).contains(&row)
    }

    pub fn has_piece(&self, square: Square) -> bool {
        self.contains(square) && self.pieces[self.index(square)]
    }

    /// The headings from `square` that meet neither a piece nor the border.
    pub fn openings(&self, square: Square) -> impl Iterator<Item = Heading> {
        let is_open = move |next| self.contains(next) && !self.has_piece(next);
        Heading::ALL.into_iter().filter(move |heading| is_open(heading.step(square)))
    }

    /// Each open square, with its steps from `origin`.
    pub fn distances(&self, origin: Square) -> Vec<(Square, u32)> {
        let steps = self.steps_from(origin);
        self.squares().zip(steps).filter_map(|(square, steps)| Some((square, steps?))).collect()
    }

    /// The way to go from `square` to reach `target` soonest.
    pub fn way(&self, square: Square, target: Square) -> Option<Heading> {
        let steps = self.steps_from(target);
        let left = |heading: Heading| {
            Some(heading.step(square))
                .filter(|next| self.contains(*next))
                .and_then(|next| steps[self.index(next)])
        };
        Heading::ALL
            .into_iter()
            .filter(|heading| left(*heading).is_some())
            .min_by_key(|heading| left(*heading))
    }

    fn index(&self, (column, row): Square) -> usize {
        (row * self.side + column) as usize
    }

    fn carve(&mut self, square: Square, course: &mut Stream) {
        self.clear(square);
        let mut headings = Heading::ALL;
        course.shuffle(&mut headings);
        for heading in headings {
            let between = heading.step(square);
            if self.has_piece(heading.step(between)) {
                self.clear(between);
                self.carve(heading.step(between), course);
            }
        }
    }

    fn clear(&mut self, square: Square) {
        let index = self.index(square);
        self.pieces[index] = false;
    }

    /// The steps from `origin` to each square that can be reached.
    fn steps_from(&self, origin: Square) -> Vec<Option<u32>> {
        let mut steps = vec![None; self.pieces.len()];
        let mut frontier = VecDeque::from([(origin, 0)]);
        while let Some((square, count)) = frontier.pop_front() {
            if self.contains(square) && !self.has_piece(square) && steps[self.index(square)].is_none() {
                steps[self.index(square)] = Some(count);
                frontier.extend(Heading::ALL.map(|heading| (heading.step(square), count + 1)));
            }
        }
        steps
    }
}
