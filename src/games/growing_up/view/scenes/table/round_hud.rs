//! What stands round the board in every minigame: the readings, the instructions and `Give up`.

use super::chess_by_turns;
use super::round_layout::RoundLayout;
use crate::games::growing_up::rules::minigame::Minigame;
use crate::games::growing_up::rules::round::{Move, Round, Table};
use crate::games::growing_up::view::sheet::Sheet;
use crate::games::growing_up::view::wording;
use crate::gfx::palette::GOLD;
use crate::input::{Action, Device};
use crate::text::{Text, text};
use crate::ui::theme::{BODY, READING};
use crate::ui::{Look, Node, Ui};

/// How to play with the device in use.
pub fn instructions(game: Minigame, ui: &Ui) -> Text {
    let arrows = ui.arrows();
    let action = ui.key(Action::Confirm);
    match (game, ui.device()) {
        (Minigame::Chess, Device::Keyboard) => text!(growing_up::chess_by_keyboard, arrows),
        (Minigame::Chess, Device::Mouse) => text!(growing_up::chess_by_mouse, arrows),
        (Minigame::Chess, Device::Touch) => text!(growing_up::chess_by_touch),
        (Minigame::Chess, Device::Gamepad) => text!(growing_up::chess_by_gamepad),
        (Minigame::PixelArt, Device::Keyboard) => text!(growing_up::pixel_art_by_keyboard, action, arrows),
        (Minigame::PixelArt, Device::Mouse) => text!(growing_up::pixel_art_by_mouse, action),
        (Minigame::PixelArt, Device::Touch) => text!(growing_up::pixel_art_by_touch),
        (Minigame::PixelArt, Device::Gamepad) => text!(growing_up::pixel_art_by_gamepad),
        (Minigame::Memory, Device::Keyboard) => text!(growing_up::memory_by_keyboard, arrows, action),
        (Minigame::Memory, Device::Mouse) => text!(growing_up::memory_by_mouse),
        (Minigame::Memory, Device::Touch) => text!(growing_up::memory_by_touch),
        (Minigame::Memory, Device::Gamepad) => text!(growing_up::memory_by_gamepad),
    }
}

/// Declares the clock, a second reading and the instructions.
pub fn show(sheet: &mut Sheet, round: &Round, layout: &RoundLayout) {
    sheet.ui.title(text!(growing_up::playing, game = wording::minigame(round.game)));
    let clock =
        Node::reading(text!(growing_up::time), round.clock(), layout.readings[0], Look::Badge(READING));
    sheet.ui.add(if round.is_running_out() {
        clock.look(Look::Badge(READING.color(GOLD))).pulsing(true)
    } else {
        clock
    });
    let (name, value) = match &round.table {
        Table::Chess(chess) if chess.eaten > 0 || !chess.biscuits.is_empty() => {
            (text!(growing_up::biscuits), chess.eaten)
        }
        Table::Chess(_) => (text!(growing_up::attempt), sheet.life.practice[round.game as usize].attempts),
        Table::PixelArt(art) => (text!(growing_up::slips), art.slips),
        Table::Memory(memory) => (text!(growing_up::pairs), memory.pairs() as u32),
    };
    sheet.ui.add(Node::reading(name, value, layout.readings[1], Look::Badge(READING)).running());
    let words = match &round.table {
        Table::Chess(chess) if chess.is_by_turns => chess_by_turns::bearings(chess),
        _ => instructions(round.game, sheet.ui),
    };
    let instructions = Node::text(words, layout.instructions, BODY);
    sheet.ui.add(instructions.look(Look::Badge(BODY.size(15.0))).id("instructions"));
}

/// `Give up`, which asks first in the same place, since a dialog would hide a running clock.
/// `asked_at` is the page's age when it did.
pub fn give_up(sheet: &mut Sheet, layout: &RoundLayout, asked_at: &mut Option<f32>) -> Option<Move> {
    const ASKING_SECONDS: f32 = 4.0;
    let asking = asked_at.map(|at| sheet.age - at).filter(|since| *since < ASKING_SECONDS);
    let label = match asking {
        Some(_) => text!(growing_up::really_give_up),
        None => text!(growing_up::give_up),
    };
    let button = Node::button(label, layout.give_up).id("give up");
    if sheet.ui.spectating || !sheet.ui.add(Node { is_answer: asking.is_some(), ..button }) {
        return None;
    }
    *asked_at = Some(sheet.age);
    asking.map(|_| Move::GiveUp)
}
