//! The pause button and its menu.

use super::common::{Pick, pause_corner};
use crate::gfx::Color;
use crate::input::Action;
use crate::scene::Context;
use crate::text::text;
use crate::ui::theme::GAP;
use crate::ui::{Layout, Node, Ui, icons};

const BUTTON: f32 = 48.0;

/// Says whether the game should pause: by the button, by its key, or because the window has lost the focus.
pub fn button(cx: &Context, ui: &mut Ui) -> bool {
    let is_pressed = ui.add(Node::icon(text!(pause::pause), &icons::PAUSE, pause_corner(ui.screen())));
    is_pressed || cx.focus_lost || ui.shortcut(Action::Pause)
}

pub fn screen(color: Color, ui: &mut Ui) -> Option<Pick> {
    let mut area = ui.dialog(text!(pause::title), 230.0, 4.0 * (BUTTON + GAP) - GAP, color);
    let mut row = || area.cut_top(BUTTON, GAP);
    let pick = ui.pick([
        (Node::primary(text!(pause::resume), row()), Pick::Close),
        (Node::button(text!(pause::restart), row()), Pick::Restart),
        (Node::button(text!(common::settings), row()), Pick::Settings),
        (Node::button(text!(common::leave), row()), Pick::Leave),
    ]);
    pick.or(ui.shortcut(Action::Pause).then_some(Pick::Close))
}
