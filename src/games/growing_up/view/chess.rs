//! Chess: steering the king, and drawing the board.

use crate::games::growing_up::rules::chess::{Chess, SQUARE};
use crate::games::growing_up::rules::maze::{Heading, Square};
use crate::games::growing_up::rules::round::{Finish, Move};
use crate::gfx::palette::{CREAM, GOLD, INK, RED, TEAL, mix};
use crate::gfx::{Color, Gfx, Pose, Rect, Sprite, Vec2, ease, sprite, vec2};
use crate::input::{Action, Contact, Device};
use crate::ui::{Layout, Look, Node, Ui};

pub static WHITE_KING: Sprite = sprite!("growing-up/chess/white-king");
pub static BLACK_KING: Sprite = sprite!("growing-up/chess/black-king");
static PAWN: Sprite = sprite!("growing-up/chess/pawn");
static OFFICERS: [Sprite; 4] = [
    sprite!("growing-up/chess/knight"),
    sprite!("growing-up/chess/bishop"),
    sprite!("growing-up/chess/rook"),
    sprite!("growing-up/chess/queen"),
];

const WOODS: [Color; 2] = [Color::from_hex(0xf6dfb4), Color::from_hex(0xe8c592)];
const BLOCKED: Color = Color::from_hex(0x9a6a4c);
const FRAME: f32 = 9.0;
const SWIPE_DISTANCE: f32 = 16.0;

#[derive(Default)]
pub struct Board {
    /// The pointer that is down, where its swipe began, and whether it has steered yet.
    swipe: Option<(u64, Vec2, bool)>,
    /// The piece last bumped, and the seconds since.
    bumped: Option<(Square, f32)>,
}

fn direction(heading: Heading) -> Vec2 {
    let (x, y) = heading.step((0, 0));
    vec2(x as f32, y as f32)
}

fn heading_along(line: Vec2) -> Option<Heading> {
    Heading::ALL.into_iter().max_by(|a, b| direction(*a).dot(line).total_cmp(&direction(*b).dot(line)))
}

fn square_rect(chess: &Chess, board: Rect, (column, row): Square) -> Rect {
    let side = chess.maze.side as usize;
    board.inset(FRAME).column(column as usize, side, 0.0).row(row as usize, side, 0.0)
}

/// Where the king is drawn, `behind` ticks ago.
fn king(chess: &Chess, board: Rect, behind: f32) -> Vec2 {
    let square = square_rect(chess, board, chess.square);
    let offset = chess.offset as f32 - if chess.waiting > 0 { 0.0 } else { behind * chess.speed as f32 };
    square.center() + direction(chess.heading) * square.w * offset / SQUARE as f32
}

impl Board {
    pub fn controls(&mut self, chess: &Chess, board: Rect, ui: &mut Ui) -> Vec<Move> {
        ui.add(Node::button("Chessboard", board).look(Look::Unpainted).instant().steers().first_choice(true));
        let keys = [Action::Up, Action::Right, Action::Down, Action::Left];
        let pressed = ui.shortcuts().iter().filter_map(|action| keys.iter().position(|key| key == action));
        let mut headings: Vec<_> = pressed.map(|index| Heading::ALL[index]).collect();
        for pointer in ui.pointers() {
            let from_king = pointer.at - king(chess, board, 0.0);
            match (pointer.contact, self.swipe.filter(|(id, ..)| *id == pointer.id)) {
                // A press on its way to `Pause` must not send him over the edge.
                (Contact::Down, _) if !board.contains(pointer.at) && !ui.pressed_elsewhere() => {
                    self.swipe = None
                }
                (Contact::Down, _) if pointer.device == Device::Mouse => {
                    headings.extend(heading_along(from_king))
                }
                (Contact::Down, _) => self.swipe = Some((pointer.id, pointer.at, false)),
                (Contact::Move, Some((id, start, _))) if pointer.at.distance(start) > SWIPE_DISTANCE => {
                    headings.extend(heading_along(pointer.at - start));
                    self.swipe = Some((id, pointer.at, true));
                }
                // A finger that never swiped was tapping, as a mouse would click.
                (Contact::Up, Some((.., false))) => headings.extend(heading_along(from_king)),
                _ => {}
            }
        }
        headings.into_iter().map(Move::Steer).collect()
    }

    pub fn bump(&mut self, square: Square) {
        self.bumped = Some((square, 0.0));
    }

    pub fn animate(&mut self, seconds: f32) {
        self.bumped = self.bumped.map(|(square, age)| (square, age + seconds));
    }

    /// `ended` is how the round finished and how many seconds ago, once it has.
    pub fn draw(
        &self,
        chess: &Chess,
        board: Rect,
        blend: f32,
        ended: Option<(Finish, f32)>,
        seconds: f32,
        gfx: &mut Gfx,
    ) {
        frame(board, gfx);
        let size = square_rect(chess, board, (0, 0)).w / 64.0;
        for (index, square) in chess.maze.squares().enumerate() {
            let rect = square_rect(chess, board, square);
            let is_blocked = chess.maze.has_piece(square);
            gfx.rect(rect, mix(WOODS[index % 2], BLOCKED, 0.75 * f32::from(is_blocked)));
            if is_blocked {
                let since =
                    self.bumped.filter(|(bumped, _)| *bumped == square).map_or(f32::MAX, |(_, age)| age);
                let piece = OFFICERS.get((ease::scatter(index) * 9.0) as usize).unwrap_or(&PAWN);
                gfx.sprite(
                    piece,
                    Pose::from(rect.center()).size(size * 0.95).turn(30.0 * ease::quiver(since, 5.0, 0.5)),
                );
            }
        }
        let toppled = |when: bool| {
            ended
                .filter(|(finish, _)| (*finish == Finish::Won) == when)
                .map_or(0.0, |(_, age)| ease::out(age / 0.4))
        };
        let (goal, beat) =
            (square_rect(chess, board, chess.maze.goal).center(), ease::wave(gfx.idle(seconds)));
        gfx.circle(goal, size * (42.0 + 4.0 * beat), GOLD);
        gfx.sprite(&BLACK_KING, Pose::from(goal).size(size * 1.25).turn(85.0 * toppled(true)));

        let at = king(chess, board, if ended.is_some() { 0.0 } else { 1.0 - blend });
        gfx.circle(at, size * if chess.waiting > 0 { 56.0 + 8.0 * beat } else { 36.0 }, TEAL.with_alpha(0.8));
        let waddle = if chess.waiting > 0 || ended.is_some() {
            0.0
        } else {
            6.0 * ease::wave(2.5 * gfx.idle(seconds))
        };
        gfx.sprite(&WHITE_KING, Pose::from(at).size(size * 1.2).turn(waddle - 85.0 * toppled(false)));
        if ended.is_none() {
            arrow(at, chess.heading, size, CREAM, gfx);
            chess.turn.into_iter().for_each(|turn| arrow(at, turn, size, GOLD, gfx));
        }
    }
}

/// The border, striped as a hazard.
fn frame(board: Rect, gfx: &mut Gfx) {
    const STRIPES: usize = 27;
    let band = FRAME - 2.0;
    gfx.border(board.inset(band / 2.0), 3.0, band + 6.0, INK);
    for stripe in 0..STRIPES {
        let (across, down) = (board.column(stripe, STRIPES, 0.0), board.row(stripe, STRIPES, 0.0));
        let color = if stripe % 2 == 0 { RED } else { CREAM };
        [board.y, board.bottom() - band]
            .into_iter()
            .for_each(|y| gfx.rect(Rect { y, h: band, ..across }, color));
        [board.x, board.right() - band]
            .into_iter()
            .for_each(|x| gfx.rect(Rect { x, w: band, ..down }, color));
    }
}

fn arrow(king: Vec2, heading: Heading, size: f32, color: Color, gfx: &mut Gfx) {
    let forward = direction(heading) * size;
    for (reach, color) in [(19.0, INK), (11.0, color)] {
        let centre = king + forward * 50.0;
        let back = centre - forward * reach * 0.55;
        gfx.polygon(
            &[centre + forward * reach, back + forward.perp() * reach, back - forward.perp() * reach],
            color,
        );
    }
}
