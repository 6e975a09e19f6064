//! The night's screens. Each declares itself and says what was picked. None knows what comes next.

pub mod call;
pub mod interval;
pub mod lobby;
pub mod marks;
pub mod party;
pub mod pause;
pub mod podium;
pub mod ring;
pub mod tally;
pub mod verdict;

use crate::gfx::Rect;
use crate::text::{Text, text};
use crate::ui::theme::GAP;
use crate::ui::{Layout, Node, Ui, icons};

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Close,
    /// The screen's gold button.
    Go,
    OneAtATime,
    Names,
    Players,
    Show,
    TopTen,
    Share,
    Restart,
    Settings,
    Menu,
    Leave,
}

pub const BUTTON: f32 = 60.0;
const ICON: f32 = 46.0;

/// The buttons under a night's result.
fn last_row(again: Text, has_board: bool, is_listening: bool, mut row: Rect, ui: &mut Ui) -> Option<Pick> {
    let mut icons = vec![(text!(common::share), &icons::SHARE, Pick::Share)];
    icons.extend(has_board.then(|| (text!(board::top_ten), &icons::TROPHY, Pick::TopTen)));
    icons.push((text!(play::menu), &icons::BACK, Pick::Menu));
    let again = Node::primary(again, row.cut_left(row.w - icons.len() as f32 * (ICON + 4.0), GAP / 2.0));
    let others = icons.into_iter().map(|(label, icon, pick)| {
        (Node::icon(label, icon, row.cut_left(ICON, 4.0).centred(ICON, ICON)), pick)
    });
    let buttons = [(again.sign(&icons::AGAIN), Pick::Go)].into_iter().chain(others);
    let pick = ui.pick(buttons.map(|(node, pick)| (node.enabled(is_listening), pick)));
    pick.or((ui.back() && is_listening).then_some(Pick::Menu))
}

/// A screen in two parts: a picture, and what goes under it or, on a wide screen, beside it.
fn halves(screen: Rect, second_height: f32) -> (Rect, Rect) {
    let mut area = screen.inset(GAP);
    if screen.is_tall() {
        area = area.centred(400.0, 820.0);
        let second = area.cut_bottom(second_height, GAP).centred(344.0, second_height);
        return (area, second);
    }
    area = area.centred(780.0, 470.0);
    let second = area.cut_right(330.0, GAP).centred(330.0, second_height);
    (area, second)
}
