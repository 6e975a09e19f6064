//! Chess: the white king glides along the ranks and files, and never stops.

use super::Event;
use super::content::Stage;
use super::maze::{Heading, Maze, Square};
use super::minigame::Finish;
use crate::sim::{Stream, TICKS_PER_SECOND};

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
}

impl Chess {
    pub fn new(stage: Stage, course: &mut Stream) -> Self {
        let Difficulty { side, steps_to_goal, speed } = DIFFICULTIES[stage as usize];
        let maze = Maze::new(side, steps_to_goal, course);
        let heading = maze.way_from(maze.start).unwrap_or(Heading::Up);
        Self { square: maze.start, maze, heading, offset: 0, turn: None, speed, waiting: READY_TICKS }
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
            self.square = ahead;
            self.offset -= SQUARE;
        }
        (self.square == self.maze.goal).then_some(Finish::Won)
    }

    fn turn_round(&mut self) {
        self.heading = self.heading.reversed();
        self.offset = -self.offset;
    }
}
