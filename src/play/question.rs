//! A question in a dialog, with a row of answers.

use super::view::Game;
use crate::gfx::palette::GOLD;
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Layout, Node, Ui};

const WIDTH: f32 = 310.0;
const BUTTON: f32 = 48.0;

/// Asks before something is lost, and gives the answer once there is one.
pub fn question(title: &str, loss: &str, yes: &str, game: &Game, ui: &mut Ui) -> Option<bool> {
    let answer = ask(title, &[loss], &[("Cancel", false), (yes, true)], game, ui);
    answer.or(ui.back().then_some(false))
}

/// The first answer has the focus, so it should be the safe one. Any paragraph after the first stands out.
pub fn ask<T: Copy>(
    title: &str,
    paragraphs: &[&str],
    answers: &[(&str, T)],
    game: &Game,
    ui: &mut Ui,
) -> Option<T> {
    let height = |words: &str| BODY.wrap(words, WIDTH).len() as f32 * BODY.line_height() + GAP;
    let words_height: f32 = paragraphs.iter().map(|words| height(words)).sum();
    let mut area = ui.dialog(title, WIDTH, words_height.max(BUTTON) + BUTTON + GAP, game.color);
    let row = area.cut_bottom(BUTTON, GAP);
    area = area.centred(area.w, words_height);
    for (index, words) in paragraphs.iter().enumerate() {
        let style = if index == 0 { BODY } else { BODY.color(GOLD) };
        ui.add(Node::text(*words, area.cut_top(height(words), 0.0), style));
    }
    ui.pick(answers.iter().enumerate().map(|(index, &(label, answer))| {
        let rect = row.column(index, answers.len(), GAP);
        let button = if index == 0 { Node::primary(label, rect) } else { Node::button(label, rect) };
        (button.answer(), answer)
    }))
}
