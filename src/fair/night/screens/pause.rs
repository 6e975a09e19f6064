//! The night's pause menu.

use super::{BUTTON, Pick};
use crate::fair::night::INFO;
use crate::play::pause_menu;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP, TOUCH};
use crate::ui::{Layout, Node, Ui, icons};

/// `explanation` is that of any act that is being played. A first try at a show cannot be started again.
pub fn screen(explanation: Option<Text>, can_restart: bool, ui: &mut Ui) -> Option<Pick> {
    let mut buttons =
        Vec::from_iter(can_restart.then(|| (text!(pause::restart), &icons::AGAIN, Pick::Restart)));
    buttons.push((text!(common::settings), &icons::SETTINGS, Pick::Settings));
    buttons.push((text!(common::leave), &icons::DOOR, Pick::Leave));
    let height = BUTTON + buttons.len() as f32 * (TOUCH + 4.0);
    let words = explanation.unwrap_or_else(|| text!(night::is_kept));
    let (title, style) = (text!(pause::title), BODY.size(15.0));
    let (mut area, room) = if ui.screen().is_tall() {
        let words_height = style.wrap(&words, 290.0).len() as f32 * style.line_height() + GAP;
        let mut area = ui.dialog(title, 290.0, height + words_height, INFO.color);
        let room = area.cut_bottom(words_height - GAP, GAP);
        (area.centred(230.0, height), room)
    } else {
        let mut area = ui.dialog(title, 490.0, height, INFO.color);
        (area.cut_left(230.0, 2.0 * GAP), area)
    };
    ui.add(Node::text(words, room, style));
    pause_menu(area.cut_top(BUTTON, 4.0), area, buttons, Pick::Close, ui)
}
