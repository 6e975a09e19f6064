//! Chess: the white king glides along the ranks and files, and never stops.

use super::Event;
use super::content::Stage;
use super::maze::{Heading, Maze, Square};
use super::minigame::{Finish, Twist};
use crate::sim::{Refusal, Stream, TICKS_PER_SECOND};

/// Distances are in these parts of a square, from its centre.
pub const SQUARE: i32 = 600;
/// How far the king leans into a piece before it throws him back.
const BUMP: i32 = 130;
/// How far past a turning he can still take it.
const LATE_TURN: i32 = 200;
/// Where his middle meets the border, so that he overhangs it before he is lost.
const BORDER: i32 = SQUARE / 2;
/// He waits this long for a first move, to let the player find him.
const READY_TICKS: u32 = 3 * TICKS_PER_SECOND;

const BISCUITS: usize = 3;
/// How many steps a biscuit likes to lie off the best way.
const BISCUIT_DETOUR: u32 = 3;
/// How many steps the black king flees.
const CASTLING_STEPS: u32 = 12;

struct Difficulty {
    side: i32,
    steps_to_goal: u32,
    /// The king's distance a tick.
    speed: i32,
}

/// For each stage.
const DIFFICULTIES: [Difficulty; 4] = [
    Difficulty { side: 9, steps_to_goal: 20, speed: 21 },
    Difficulty { side: 11, steps_to_goal: 32, speed: 24 },
    Difficulty { side: 13, steps_to_goal: 44, speed: 27 },
    Difficulty { side: 13, steps_to_goal: 56, speed: 30 },
];

#[derive(Clone, Debug, PartialEq)]
pub struct Chess {
    pub maze: Maze,
    pub square: Square,
    pub heading: Heading,
    /// How far he is past the centre of his square, along his heading.
    pub offset: i32,
    /// A turn that he will take at the first opening.
    pub turn: Option<Heading>,
    pub speed: i32,
    /// Ticks until he sets off by himself.
    pub waiting: u32,
    /// Those still on the board, and how many he has had.
    pub biscuits: Vec<Square>,
    pub eaten: u32,
    /// Where the black king will flee to, until he has.
    pub rook: Option<Square>,
    pub has_power_cut: bool,
    pub is_by_turns: bool,
    /// By turns, every square that he has stood on.
    pub trail: Vec<Square>,
}

impl Chess {
    pub fn new(stage: Stage, twists: &[Twist], is_by_turns: bool, course: &mut Stream) -> Self {
        // Twists take the place of a larger maze.
        let size = if twists.is_empty() { stage } else { Stage::School };
        let Difficulty { side, steps_to_goal, .. } = DIFFICULTIES[size as usize];
        let maze = Maze::new(side, steps_to_goal, course);
        let biscuits =
            if twists.contains(&Twist::Biscuits) { lay_biscuits(&maze, course) } else { Vec::new() };
        Self {
            square: maze.start,
            heading: maze.way(maze.start, maze.goal).unwrap_or(Heading::Up),
            offset: 0,
            turn: None,
            speed: DIFFICULTIES[stage as usize].speed,
            waiting: READY_TICKS,
            rook: twists.contains(&Twist::Castling).then(|| bolt_hole(&maze, &biscuits)),
            biscuits,
            eaten: 0,
            has_power_cut: twists.contains(&Twist::PowerCut) && !is_by_turns,
            is_by_turns,
            trail: vec![maze.start],
            maze,
        }
    }

    /// A move by turns: he goes on to the next place where there is a choice or a find. Gives the ticks that it took.
    pub fn stride(&mut self, heading: Heading, events: &mut Vec<Event>) -> Result<u32, Refusal> {
        if self.maze.openings(self.square).all(|opening| opening != heading) {
            return Err(Refusal);
        }
        self.heading = heading;
        let mut ticks = 0;
        loop {
            ticks += (SQUARE / self.speed) as u32;
            let found_something = self.enter(heading.step(self.square), events);
            if !self.trail.contains(&self.square) {
                self.trail.push(self.square);
            }
            let onward = self.maze.openings(self.square).filter(|opening| *opening != heading.reversed());
            if found_something || self.square == self.maze.goal || !onward.eq([heading]) {
                events.push(Event::Strode);
                return Ok(ticks);
            }
        }
    }

    /// Says whether that has changed anything else on the board.
    fn enter(&mut self, square: Square, events: &mut Vec<Event>) -> bool {
        let before = events.len();
        self.square = square;
        if self.biscuits.extract_if(.., |biscuit| *biscuit == square).count() > 0 {
            self.eaten += 1;
            events.push(Event::AteBiscuit(square));
        }
        let is_beside_goal = Heading::ALL.iter().any(|heading| heading.step(square) == self.maze.goal);
        if let Some(rook) = self.rook.take_if(|_| is_beside_goal) {
            self.maze.goal = rook;
            events.push(Event::Castled);
        }
        events.len() > before
    }

    pub fn steer(&mut self, heading: Heading) {
        self.waiting = 0;
        self.turn = (heading != self.heading).then_some(heading);
        if heading == self.heading.reversed() {
            self.turn = None;
            self.turn_round();
        }
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) -> Option<Finish> {
        if self.waiting > 0 {
            self.waiting -= 1;
            return None;
        }
        // One part at a time, so that no speed can carry him through a piece or the border.
        (0..self.speed).find_map(|_| self.creep(events))
    }

    fn creep(&mut self, events: &mut Vec<Event>) -> Option<Finish> {
        let at_turning = (0..=LATE_TURN).contains(&self.offset);
        if let Some(heading) =
            self.turn.take_if(|turn| at_turning && !self.maze.has_piece(turn.step(self.square)))
        {
            self.heading = heading;
            self.offset = 0;
        }
        self.offset += 1;
        let ahead = self.heading.step(self.square);
        if self.maze.has_piece(ahead) && self.offset >= BUMP {
            events.push(Event::Bumped(ahead));
            self.turn_round();
        } else if !self.maze.contains(ahead) && self.offset >= BORDER {
            return Some(Finish::Border);
        } else if self.offset > SQUARE / 2 {
            self.enter(ahead, events);
            self.offset -= SQUARE;
        }
        (self.square == self.maze.goal).then_some(Finish::Won)
    }

    fn turn_round(&mut self) {
        self.heading = self.heading.reversed();
        self.offset = -self.offset;
    }
}

/// How many steps each open square lies off the way from the start to the goal.
fn detours(maze: &Maze) -> Vec<(Square, u32)> {
    let both_ways = maze.distances(maze.start).into_iter().zip(maze.distances(maze.goal));
    let totals: Vec<_> = both_ways.map(|((square, there), (_, on))| (square, there + on)).collect();
    let direct = totals.iter().map(|(_, total)| *total).min().unwrap_or(0);
    totals.into_iter().map(|(square, total)| (square, (total - direct) / 2)).collect()
}

/// Where there are too few side turnings, they lie on the way itself.
fn lay_biscuits(maze: &Maze, course: &mut Stream) -> Vec<Square> {
    let can_be_reached = |square: Square| {
        square != maze.goal && maze.way(maze.goal, square) == maze.way(maze.goal, maze.start)
    };
    let mut places = detours(maze);
    places.retain(|(square, _)| *square != maze.start && can_be_reached(*square));
    course.shuffle(&mut places);
    places.sort_by_key(|(_, detour)| detour.abs_diff(BISCUIT_DETOUR));
    places.into_iter().take(BISCUITS).map(|(square, _)| square).collect()
}

fn bolt_hole(maze: &Maze, biscuits: &[Square]) -> Square {
    let mut places = maze.distances(maze.goal);
    places.retain(|(square, _)| *square != maze.start && !biscuits.contains(square));
    let nearest = places.into_iter().min_by_key(|(_, steps)| steps.abs_diff(CASTLING_STEPS));
    nearest.map_or(maze.start, |(square, _)| square)
}
