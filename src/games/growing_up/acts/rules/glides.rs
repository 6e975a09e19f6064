//! Where the white king can glide on a tiny board, and how such a board is laid out.

use super::shuffled;
use crate::games::growing_up::rules::maze::{Heading, Maze, Square};
use crate::sim::Stream;

pub const SIDE: i32 = 5;
const SQUARES: usize = (SIDE * SIDE) as usize;
const PIECES: usize = 6;

/// A move of at least one square, which goes on until something ends it.
#[derive(Clone, Copy)]
pub struct Glide {
    pub heading: Heading,
    pub squares: i32,
    pub last: Square,
    /// Whether there is nothing to stop him going over the edge.
    pub is_fatal: bool,
}

fn glide(maze: &Maze, from: Square, heading: Heading) -> Glide {
    let mut last = from;
    let mut squares = 0;
    while last != maze.goal && maze.contains(heading.step(last)) && !maze.has_piece(heading.step(last)) {
        last = heading.step(last);
        squares += 1;
    }
    Glide { heading, squares, last, is_fatal: last != maze.goal && !maze.contains(heading.step(last)) }
}

pub fn glides(maze: &Maze, from: Square) -> Vec<Glide> {
    maze.openings(from).map(|heading| glide(maze, from, heading)).collect()
}

/// Which of the glides is safe and stops somewhere new, nearest the black king. A tie gives none.
///
/// This needs only what a screen reader is told, and it wins on every board.
pub fn plain_choice(maze: &Maze, glides: &[Glide], trail: &[Square]) -> Option<usize> {
    let distance = |glide: &Glide| (glide.last.0 - maze.goal.0).abs() + (glide.last.1 - maze.goal.1).abs();
    let sound =
        glides.iter().enumerate().filter(|(_, glide)| !glide.is_fatal && !trail.contains(&glide.last));
    let least = sound.clone().map(|(_, glide)| distance(glide)).min()?;
    let mut nearest = sound.filter(|(_, glide)| distance(glide) == least);
    let (choice, _) = nearest.next()?;
    nearest.next().is_none().then_some(choice)
}

/// Whether plain choices win in just so many moves, of which most have a fatal way beside them.
fn is_good(maze: &Maze, moves: usize) -> bool {
    let mut trail = vec![maze.start];
    let mut square = maze.start;
    let mut risks = 0;
    while square != maze.goal {
        let glides = glides(maze, square);
        let Some(choice) = plain_choice(maze, &glides, &trail) else { return false };
        risks += usize::from(glides.iter().any(|glide| glide.is_fatal));
        square = glides[choice].last;
        trail.push(square);
    }
    trail.len() == moves + 1 && 2 * risks > moves
}

pub fn lay_out(moves: usize, chance: &mut Stream) -> Maze {
    let square = |index: usize| (index as i32 % SIDE, index as i32 / SIDE);
    loop {
        let order = shuffled(SQUARES, chance);
        let (taken, free) = order.split_at(PIECES);
        let mut pieces = vec![false; SQUARES];
        taken.iter().for_each(|index| pieces[*index] = true);
        let maze = Maze { side: SIDE, start: square(free[0]), goal: square(free[1]), pieces };
        if is_good(&maze, moves) {
            return maze;
        }
    }
}
