//! The page where keys are chosen.

use crate::gfx::palette::{GOLD, VIOLET};
use crate::save::Keys;
use crate::scene::Context;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui, key_name};

/// Says whether the player has closed the page. `waiting` is the role whose key is about to be pressed.
pub fn page(waiting: &mut Option<usize>, cx: &mut Context, ui: &mut Ui) -> bool {
    let (width, grid) = if ui.screen().is_tall() { (310.0, (2, 4)) } else { (590.0, (4, 2)) };
    let mut area = ui.dialog(text!(keys::title), width, (grid.1 + 1) as f32 * (TOUCH + GAP) + 44.0, VIOLET);
    let foot = area.cut_bottom(TOUCH, 4.0);
    let note = area.cut_bottom(44.0, 4.0);
    let role_name = |role: usize| text!(keys::role[Keys::ROLES[role]]);
    if let Some((role, key)) = waiting.zip(ui.chosen_key()) {
        cx.change_settings(|settings| settings.keys.bind(role, key));
        ui.announce(text!(keys::bound, role = role_name(role), name = key_name(key)));
        *waiting = None;
    }
    for (role, key) in cx.settings().keys.0.into_iter().enumerate() {
        let is_waiting = *waiting == Some(role);
        let label = reading(&role_name(role), if is_waiting { Text::verbatim('?') } else { key_name(key) });
        if ui.add(Node::button(label, area.cell(role, grid, GAP)).numbered("role", role).pulsing(is_waiting))
        {
            *waiting = Some(role);
        }
    }
    let note = match *waiting {
        Some(role) => {
            ui.await_key();
            let words = text!(keys::press_one, role = role_name(role));
            Node::notice(words, note, Look::Text(BODY.size(15.0).color(GOLD)))
        }
        None => Node::text(text!(keys::choose_one), note, SMALL),
    };
    ui.add(note.id("note"));
    if ui.add(Node::button(text!(keys::reset), foot.column(0, 2, GAP))) {
        cx.change_settings(|settings| settings.keys = Keys::default());
        *waiting = None;
    }
    // While a key is awaited, Esc cancels that and leaves the page open.
    if waiting.is_some() && ui.back() {
        *waiting = None;
    }
    ui.add(Node::primary(text!(common::back), foot.column(1, 2, GAP)))
}
