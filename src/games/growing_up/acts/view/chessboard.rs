//! The tiny chessboard, its pieces, and the ways across it.

use super::arrowhead;
use crate::games::growing_up::acts::rules::glides::{Glide, SIDE};
use crate::games::growing_up::rules::chess::Chess;
use crate::games::growing_up::rules::maze::{Heading, Maze, Square};
use crate::gfx::palette::{GOLD, INK, mix};
use crate::gfx::{Color, Gfx, Pose, Rect, Sprite, Vec2, ease, sprites, vec2};
use crate::play::draw_cross;
use crate::ui::Layout;

static PIECES: [Sprite; 3] = sprites!("growing-up/chess/": "pawn" "knight" "rook");

pub const PITCH: f32 = 54.0;
const BOARD: Rect = Rect::new(-135.0, -78.0, PITCH * SIDE as f32, PITCH * SIDE as f32);
const WOODS: [Color; 2] = [Color::from_hex(0xf6dfb4), Color::from_hex(0xe0b880)];
const BLOCKED: Color = Color::from_hex(0x9a6a4c);

pub fn direction(heading: Heading) -> Vec2 {
    let (x, y) = heading.step((0, 0));
    vec2(x as f32, y as f32)
}

pub fn square_rect((column, row): Square) -> Rect {
    Rect::new(BOARD.x + PITCH * column as f32, BOARD.y + PITCH * row as f32, PITCH, PITCH)
}

/// All the squares that a glide crosses.
pub fn way_rect(from: Square, way: Glide) -> Rect {
    square_rect(way.heading.step(from)).combine_with(square_rect(way.last))
}

/// `bump` is the piece that was last run into, and how many seconds ago.
pub fn draw(maze: &Maze, bump: Option<(Square, f32)>, gfx: &mut Gfx) {
    // It has no rim, since there is nothing at its edge to stop him.
    gfx.rounded(Rect { h: BOARD.h + 8.0, ..BOARD }.inset(-3.0), 5.0, INK);
    gfx.rect(Rect { h: BOARD.h + 8.0, ..BOARD }, BLOCKED);
    for (index, square) in maze.squares().enumerate() {
        let shade = if maze.has_piece(square) { 0.7 } else { 0.0 };
        gfx.rect(square_rect(square), mix(WOODS[index % 2], BLOCKED, shade));
    }
    for (index, square) in maze.squares().filter(|square| maze.has_piece(*square)).enumerate() {
        let rocking =
            bump.filter(|(piece, _)| *piece == square).map_or(0.0, |(_, age)| ease::quiver(age, 5.0, 0.5));
        let pose = Pose::from(square_rect(square).center()).size(0.74).turn(30.0 * rocking);
        gfx.sprite(&PIECES[index % PIECES.len()], pose);
    }
}

/// An arrow as long as the glide. A fatal one sticks out over the edge, and none hides the black king.
pub fn draw_way(chess: &Chess, way: Glide, has_warning: bool, beat: f32, gfx: &mut Gfx) {
    let forward = direction(way.heading);
    let tail = square_rect(chess.square).center() + forward * 0.45 * PITCH;
    let overshoot = match way.last == chess.maze.goal {
        true => -0.42 * PITCH,
        false if way.is_fatal => 0.5 * PITCH,
        false => 0.0,
    };
    let tip = square_rect(way.last).center() + forward * (overshoot + 2.5 * beat);
    gfx.line(&[tail, tip], 15.0, INK);
    arrowhead(tip, forward * 21.0, GOLD, gfx);
    gfx.line(&[tail + forward * 3.0, tip], 9.0, GOLD);
    if way.is_fatal && has_warning {
        draw_cross(square_rect(way.last).center(), 11.0, gfx);
    }
}
