//! Chess: steering the king, and drawing the board.

use crate::games::growing_up::rules::chess::{Chess, SQUARE};
use crate::games::growing_up::rules::maze::{Heading, Square};
use crate::games::growing_up::rules::minigame::Finish;
use crate::games::growing_up::rules::round::Move;
use crate::games::growing_up::view::art;
use crate::gfx::palette::{CREAM, GOLD, INK, NIGHT, RED, TEAL, mix};
use crate::gfx::{Color, Gfx, Pose, Rect, Sprite, Vec2, ease, sprite, vec2};
use crate::input::{Action, Contact, Device};
use crate::text::text;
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
/// In a power cut, how many squares from a king the light reaches.
const LAMP: f32 = 2.6;
const FRAME: f32 = 9.0;
const SWIPE_DISTANCE: f32 = 16.0;

#[derive(Default)]
pub struct Board {
    swipe: Option<Swipe>,
    last_bump: Option<Bump>,
}

#[derive(Clone, Copy)]
struct Swipe {
    pointer: u64,
    start: Vec2,
    has_steered: bool,
}

#[derive(Clone, Copy)]
struct Bump {
    piece: Square,
    seconds_ago: f32,
}

/// How a round finished.
#[derive(Clone, Copy)]
pub struct Ended {
    pub finish: Finish,
    pub seconds_ago: f32,
}

fn direction(heading: Heading) -> Vec2 {
    let (x, y) = heading.step((0, 0));
    vec2(x as f32, y as f32)
}

/// Those of the keys, the d-pad and the stick.
pub fn pressed_headings(ui: &Ui) -> Vec<Heading> {
    let keys = [Action::Up, Action::Right, Action::Down, Action::Left];
    let pressed = ui.shortcuts().iter().filter_map(|action| keys.iter().position(|key| key == action));
    pressed.map(|index| Heading::ALL[index]).collect()
}

fn heading_along(line: Vec2) -> Option<Heading> {
    Heading::ALL.into_iter().max_by(|a, b| direction(*a).dot(line).total_cmp(&direction(*b).dot(line)))
}

pub fn square_rect(chess: &Chess, board: Rect, (column, row): Square) -> Rect {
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
        let label = text!(growing_up::chessboard);
        ui.add(Node::button(label, board).look(Look::Unpainted).instant().steers().first_choice(true));
        let mut headings = pressed_headings(ui);
        for pointer in ui.pointers() {
            let from_king = pointer.at - king(chess, board, 0.0);
            match (pointer.contact, self.swipe.filter(|swipe| swipe.pointer == pointer.id)) {
                // A press on its way to `Pause` must not send him over the edge.
                (Contact::Down, _) if !board.contains(pointer.at) && !ui.pressed_elsewhere() => {
                    self.swipe = None
                }
                (Contact::Down, _) if pointer.device == Device::Mouse => {
                    headings.extend(heading_along(from_king))
                }
                (Contact::Down, _) => {
                    self.swipe = Some(Swipe { pointer: pointer.id, start: pointer.at, has_steered: false })
                }
                (Contact::Move, Some(swipe)) if pointer.at.distance(swipe.start) > SWIPE_DISTANCE => {
                    headings.extend(heading_along(pointer.at - swipe.start));
                    self.swipe = Some(Swipe { start: pointer.at, has_steered: true, ..swipe });
                }
                // A finger that never swiped was tapping, as a mouse would click.
                (Contact::Up, Some(swipe)) if !swipe.has_steered => headings.extend(heading_along(from_king)),
                _ => {}
            }
        }
        headings.into_iter().map(Move::Steer).collect()
    }

    pub fn bump(&mut self, square: Square) {
        self.last_bump = Some(Bump { piece: square, seconds_ago: 0.0 });
    }

    pub fn animate(&mut self, seconds: f32) {
        if let Some(bump) = &mut self.last_bump {
            bump.seconds_ago += seconds;
        }
    }

    pub fn draw(
        &self,
        chess: &Chess,
        board: Rect,
        blend: f32,
        ended: Option<Ended>,
        seconds: f32,
        gfx: &mut Gfx,
    ) {
        frame(board, gfx);
        let size = square_rect(chess, board, (0, 0)).w / 64.0;
        for (index, square) in chess.maze.squares().enumerate() {
            let rect = square_rect(chess, board, square);
            let is_blocked = chess.maze.has_piece(square);
            let wood = WOODS[index % 2];
            gfx.rect(rect, if is_blocked { mix(wood, BLOCKED, 0.75) } else { wood });
            if is_blocked {
                let bump = self.last_bump.filter(|bump| bump.piece == square);
                let since = bump.map_or(f32::MAX, |bump| bump.seconds_ago);
                let piece = OFFICERS.get((ease::scatter(index) * 9.0) as usize).unwrap_or(&PAWN);
                gfx.sprite(
                    piece,
                    Pose::from(rect.center()).size(size * 0.95).turn(30.0 * ease::quiver(since, 5.0, 0.5)),
                );
            }
        }
        for square in chess.trail.iter().filter(|_| chess.is_by_turns) {
            gfx.circle(square_rect(chess, board, *square).center(), 9.0 * size, TEAL);
        }
        if chess.has_power_cut && chess.waiting == 0 && ended.is_none() {
            darkness(chess, board, gfx);
        }
        finds(chess, board, size, seconds, gfx);
        let fall = ended.map_or(0.0, |ended| 85.0 * ease::out(ended.seconds_ago / 0.4));
        let has_won = ended.is_some_and(|ended| ended.finish == Finish::Won);
        let black_fall = if has_won { fall } else { 0.0 };
        let white_fall = if has_won { 0.0 } else { fall };
        let goal = square_rect(chess, board, chess.maze.goal).center();
        let beat = ease::wave(gfx.idle(seconds));
        gfx.circle(goal, size * (42.0 + 4.0 * beat), GOLD);
        gfx.sprite(&BLACK_KING, Pose::from(goal).size(size * 1.25).turn(black_fall));

        let at = king(chess, board, if ended.is_some() { 0.0 } else { 1.0 - blend });
        gfx.circle(at, size * if chess.waiting > 0 { 56.0 + 8.0 * beat } else { 36.0 }, TEAL.with_alpha(0.8));
        let waddle = if chess.waiting > 0 || ended.is_some() {
            0.0
        } else {
            6.0 * ease::wave(2.5 * gfx.idle(seconds))
        };
        gfx.sprite(&WHITE_KING, Pose::from(at).size(size * 1.2).turn(waddle - white_fall));
        if ended.is_none() && !chess.is_by_turns {
            arrow(at, chess.heading, size, CREAM, gfx);
            if let Some(turn) = chess.turn {
                arrow(at, turn, size, GOLD, gfx);
            }
        }
    }
}

/// The biscuits and the black king's bolt hole, which even a power cut leaves in view.
fn finds(chess: &Chess, board: Rect, size: f32, seconds: f32, gfx: &mut Gfx) {
    for biscuit in &chess.biscuits {
        let pose = Pose::from(square_rect(chess, board, *biscuit).center()).size(0.85 * size);
        gfx.sprite(&art::BISCUIT, pose.turn(10.0 * ease::wave(gfx.idle(seconds))));
    }
    if let Some(rook) = chess.rook {
        let at = square_rect(chess, board, rook).center();
        gfx.ring(at, 30.0 * size, 7.0 * size, GOLD);
        gfx.sprite(&BLACK_KING, Pose::from(at).size(0.9 * size).fade(0.45));
    }
}

fn darkness(chess: &Chess, board: Rect, gfx: &mut Gfx) {
    let lamp = king(chess, board, 0.0);
    for square in chess.maze.squares() {
        let rect = square_rect(chess, board, square);
        let beyond = rect.center().distance(lamp) / rect.w - LAMP;
        gfx.rect(rect, NIGHT.with_alpha(0.97 * ease::smooth(0.5 + beyond / 1.5)));
    }
}

/// The border, striped as a hazard.
fn frame(board: Rect, gfx: &mut Gfx) {
    const STRIPES: usize = 27;
    let band = FRAME - 2.0;
    gfx.border(board.inset(band / 2.0), 3.0, band + 6.0, INK);
    for stripe in 0..STRIPES {
        let across = board.column(stripe, STRIPES, 0.0);
        let down = board.row(stripe, STRIPES, 0.0);
        let color = if stripe % 2 == 0 { RED } else { CREAM };
        for y in [board.y, board.bottom() - band] {
            gfx.rect(Rect { y, h: band, ..across }, color);
        }
        for x in [board.x, board.right() - band] {
            gfx.rect(Rect { x, w: band, ..down }, color);
        }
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
