//! The page where keys are chosen.

use crate::gfx::palette::{GOLD, VIOLET};
use crate::save::Keys;
use crate::scene::Context;
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// Says whether the page is still open. `waiting` is the role whose key is about to be pressed.
pub fn page(waiting: &mut Option<usize>, cx: &mut Context, ui: &mut Ui) -> bool {
    let (width, grid) = if ui.screen().is_tall() { (310.0, (2, 4)) } else { (590.0, (4, 2)) };
    let mut area = ui.dialog("Keys", width, (grid.1 + 1) as f32 * (TOUCH + GAP) + 44.0, VIOLET);
    let (foot, note) = (area.cut_bottom(TOUCH, 4.0), area.cut_bottom(44.0, 4.0));
    let was_waiting = *waiting;
    if let Some((role, key)) = was_waiting.zip(ui.chosen_key()) {
        cx.change_settings(|settings| settings.keys.bind(role, key));
        ui.announce(format!("{} is now {}.", Keys::ROLES[role], key.name()));
        *waiting = None;
    }
    for (role, (name, key)) in Keys::ROLES.into_iter().zip(cx.settings().keys.0).enumerate() {
        let label = format!("{name}: {}", if *waiting == Some(role) { "?" } else { key.name() });
        if ui.add(Node::button(label, area.cell(role, grid, GAP)).id(name).pulsing(*waiting == Some(role))) {
            *waiting = Some(role);
        }
    }
    let note = match waiting {
        Some(role) => {
            ui.await_key();
            let words = format!("Press a letter, an arrow or Space for {}. Esc cancels.", Keys::ROLES[*role]);
            Node::notice(words, note, Look::Text(BODY.size(15.0).color(GOLD)))
        }
        None => Node::text("Choose one to change it. Enter, Esc and Tab always work too.", note, SMALL),
    };
    ui.add(note.id("note"));
    if ui.add(Node::button("Reset keys", foot.column(0, 2, GAP))) {
        cx.change_settings(|settings| settings.keys = Keys::default());
        *waiting = None;
    }
    let backs_out = ui.back() && waiting.take().is_none();
    !(ui.add(Node::primary("Back", foot.column(1, 2, GAP))) || backs_out)
}
