//! The choice of how many play, which both modes offer.

use crate::games::striker::record::{Choice, Preferences};
use crate::games::striker::rules::MOST_PLAYERS;
use crate::gfx::Rect;
use crate::gfx::palette::{CREAM, DUSK, GOLD, INK};
use crate::play::MenuRequest;
use crate::text::text;
use crate::ui::theme::TOUCH;
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

/// Takes its room from the right of a row.
pub fn room(row: &mut Rect) -> Rect {
    row.cut_right(MOST_PLAYERS as f32 * (TOUCH + 2.0) - 2.0, 6.0)
}

pub fn choice(area: Rect, preferences: &Preferences, ui: &mut Ui) -> Option<MenuRequest<Preferences>> {
    let mut chosen = None;
    for count in 1..=MOST_PLAYERS {
        if tile(count, count == preferences.players, area.column(count - 1, MOST_PLAYERS, 2.0), ui) {
            chosen = Some(MenuRequest::Edit(Choice::Players(count)));
        }
    }
    chosen
}

/// A tile with a figure for each player. Says whether it has just been pressed.
fn tile(count: usize, on: bool, area: Rect, ui: &mut Ui) -> bool {
    let (cloth, ink) = if on { (GOLD, INK) } else { (DUSK, CREAM) };
    let tile = Node::new(Role::Choice { on }, text!(striker::players, count), area, Look::Tile(cloth));
    let is_pressed = ui.add(tile.numbered("party", count));
    let side = if count == 1 { 24.0 } else { 16.0 };
    let mut rows = Rect { h: area.h - 4.0, ..area }.centred(area.w, side * count.div_ceil(2) as f32);
    for in_row in [count.saturating_sub(2), count.min(2)].into_iter().filter(|in_row| *in_row > 0) {
        let row = rows.cut_top(side, 0.0).centred(side * in_row as f32, side);
        for figure in 0..in_row {
            ui.add(Node::icon_picture(&icons::PERSON, ink, row.column(figure, in_row, 0.0)));
        }
    }
    is_pressed
}
