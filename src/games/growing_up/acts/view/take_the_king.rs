//! Take the king: every way that the white king can glide is an arrow to pick.

use super::chessboard::{self, PITCH, direction, square_rect, way_rect};
use super::child::{Child, Mood};
use super::{EDGE, burst, draw_room};
use crate::audio::Audio;
use crate::games::growing_up::acts::rules::glides::Glide;
use crate::games::growing_up::acts::rules::take_the_king::{Bot, Event, TakeTheKing};
use crate::games::growing_up::rules::chess::{Chess, SQUARE};
use crate::games::growing_up::rules::maze::{Heading, Square};
use crate::games::growing_up::rules::minigame::Finish;
use crate::games::growing_up::sound::SOUNDS;
use crate::gfx::palette::{GOLD, INK, TEAL};
use crate::gfx::{Color, Gfx, Pose, Sprite, Vec2, ease, sprite, vec2};
use crate::play::Sign;
use crate::play::act::{ActView, Moment, Script, Target, start};
use crate::text::{Text, list, text};

static WHITE_KING: Sprite = sprite!("growing-up/chess/white-king");
static BLACK_KING: Sprite = sprite!("growing-up/chess/black-king");

pub const SCRIPT: Script = Script {
    order: || text!(acts_growing_up::take_the_king),
    explanation: || text!(acts_growing_up::take_the_king_explained),
    picture: &[Sign::Thing(&WHITE_KING), Sign::LeadsTo, Sign::Good(&BLACK_KING)],
    start: start::<View>,
};

const CLOTH: Color = Color::from_hex(0x2f5aa8);
const KING_SIZE: f32 = 0.92;
const LANDING: Vec2 = vec2(-112.0, EDGE - 26.0);

#[derive(Default)]
struct View {
    /// The piece that was last run into, and how many seconds ago.
    bump: Option<(Square, f32)>,
}

impl ActView for View {
    type Act = TakeTheKing;
    type Bot = Bot;

    fn new(_: &TakeTheKing) -> Self {
        Self::default()
    }

    fn react(&mut self, event: Event, act: &TakeTheKing, audio: &mut Audio) -> Option<Text> {
        let (sound, words) = match event {
            Event::Began => return Some(bearings(&act.chess)),
            Event::SetOff => ("lift", None),
            Event::Bumped(piece) => {
                self.bump = Some((piece, 0.0));
                ("bump", Some(bearings(&act.chess)))
            }
            Event::Finished(Finish::Won) => ("slam", Some(text!(growing_up::checkmate))),
            Event::Finished(_) => ("miss", Some(text!(acts_growing_up::fell_off))),
        };
        audio.play(SOUNDS.sound(sound));
        words
    }

    fn animate(&mut self, seconds: f32) {
        self.bump = self.bump.map(|(piece, age)| (piece, age + seconds));
    }

    fn draw_backdrop(&self, moment: Moment, gfx: &mut Gfx) {
        draw_room(CLOTH, moment.view, gfx);
    }

    fn draw(&self, act: &TakeTheKing, moment: Moment, gfx: &mut Gfx) {
        let child = Child::feeling(if act.is_gliding { Mood::Startled } else { Mood::Intent });
        Child { x: 0.0, ..child }.draw(moment, gfx);
        chessboard::draw(&act.chess.maze, self.bump, gfx);
        let beat = ease::wave(gfx.idle(moment.seconds));
        let goal = square_rect(act.chess.maze.goal).center();
        gfx.glow(goal, Vec2::splat(58.0), GOLD);
        gfx.circle(goal, 31.0 + beat, INK);
        gfx.circle(goal, 28.0 + beat, GOLD);
        // He is sent flying, and lands on his head.
        let flight = moment.since_win().map_or(0.0, |age| ease::out(age / 0.9));
        let pose = Pose::from(goal.lerp(LANDING, flight)).size(KING_SIZE);
        gfx.sprite(&BLACK_KING, pose.turn(gfx.idle(360.0 * flight) + 180.0 * flight));
        draw_white_king(act, moment, gfx);
        for way in act.ways() {
            chessboard::draw_way(&act.chess, way, act.has_warnings, beat, gfx);
        }
        if let Some(age) = moment.since_win() {
            burst(goal, 90.0, age, gfx);
        }
    }

    fn targets(&self, act: &TakeTheKing) -> Vec<Target> {
        let target = |way| Target { label: label(&act.chess, way), rect: way_rect(act.chess.square, way) };
        act.ways().into_iter().map(target).collect()
    }
}

fn draw_white_king(act: &TakeTheKing, moment: Moment, gfx: &mut Gfx) {
    let chess = &act.chess;
    let lag = if act.is_gliding { (1.0 - moment.blend) * chess.speed as f32 } else { 0.0 };
    // At the end he coasts for half a square: onto the black king's, or off the board.
    let coast = moment.end.filter(|_| act.finish.is_some()).map_or(0.0, |(_, age)| ease::out(age / 0.4));
    let squares = (chess.offset as f32 - lag) / SQUARE as f32 + 0.5 * coast;
    let centre = square_rect(chess.square).center() + direction(chess.heading) * PITCH * squares;
    let fall = if act.finish == Some(Finish::Border) { coast } else { 0.0 };
    gfx.circle(centre, 28.0, TEAL.with_alpha(1.0 - coast));
    gfx.sprite(&WHITE_KING, Pose::from(centre).size(KING_SIZE).turn(110.0 * fall).swell(1.0 - 0.2 * fall));
}

fn name(heading: Heading) -> Text {
    match heading {
        Heading::Up => text!(growing_up::up),
        Heading::Right => text!(growing_up::right),
        Heading::Down => text!(growing_up::down),
        Heading::Left => text!(growing_up::left),
    }
}

fn leg(heading: Heading, squares: i32) -> Text {
    text!(acts_growing_up::leg, way = name(heading), squares)
}

fn label(chess: &Chess, glide: Glide) -> Text {
    if glide.is_fatal {
        return text!(acts_growing_up::over_the_edge, way = name(glide.heading));
    }
    let way = leg(glide.heading, glide.squares);
    if chess.trail.contains(&glide.last) { text!(growing_up::way_taken, way) } else { way }
}

/// As in "King: Up 3, Left 2".
fn bearings(chess: &Chess) -> Text {
    let apart = square_rect(chess.maze.goal).point() - square_rect(chess.square).point();
    let legs = Heading::ALL.map(|heading| (heading, (apart.dot(direction(heading)) / PITCH).round() as i32));
    let legs = legs.into_iter().filter(|(_, squares)| *squares > 0);
    text!(acts_growing_up::king_at, way = list(legs.map(|(heading, squares)| leg(heading, squares))))
}
