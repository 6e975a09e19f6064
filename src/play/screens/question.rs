//! A question in a dialog, with a row of answers.

use crate::gfx::Color;
use crate::gfx::palette::GOLD;
use crate::text::{Text, text};
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Layout, Node, Ui};

const WIDTH: f32 = 310.0;
const BUTTON: f32 = 48.0;

/// Asks before something is lost, and gives the answer once there is one.
pub fn question(title: Text, loss: Text, yes: Text, color: Color, ui: &mut Ui) -> Option<bool> {
    ask(title, &[loss], &[(text!(common::cancel), false), (yes, true)], color, ui)
}

/// The first answer has the focus, so it should be the safe one. Any paragraph after the first stands out.
pub fn ask<T: Copy>(
    title: Text,
    paragraphs: &[Text],
    answers: &[(Text, T)],
    color: Color,
    ui: &mut Ui,
) -> Option<T> {
    let height = |words: &Text| BODY.wrap(words, WIDTH).len() as f32 * BODY.line_height() + GAP;
    let words_height: f32 = paragraphs.iter().map(height).sum();
    let mut area = ui.dialog(title, WIDTH, words_height.max(BUTTON) + BUTTON + GAP, color);
    let row = area.cut_bottom(BUTTON, GAP);
    area = area.centred(area.w, words_height);
    for (index, words) in paragraphs.iter().enumerate() {
        let style = if index == 0 { BODY } else { BODY.color(GOLD) };
        ui.add(Node::text(words.clone(), area.cut_top(height(words), 0.0), style));
    }
    ui.pick(answers.iter().cloned().enumerate().map(|(index, (label, answer))| {
        let rect = row.column(index, answers.len(), GAP);
        let button = if index == 0 { Node::primary(label, rect) } else { Node::button(label, rect) };
        (button.answer(), answer)
    }))
}
