//! The list of languages.

use super::languages::{Choice, Languages, every_language};
use crate::gfx::palette::VIOLET;
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::{GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

/// Says whether the player has closed the page.
pub fn page(languages: &mut Languages, cx: &Context, ui: &mut Ui) -> bool {
    let is_tall = ui.screen().is_tall();
    let (width, columns, note_height) = if is_tall { (310.0, 2, 56.0) } else { (560.0, 3, 40.0) };
    let count = every_language().count();
    // Upright, Automatic has a row to itself.
    let first = if is_tall { columns } else { 1 };
    let rows = (first + count).div_ceil(columns);
    let height = rows as f32 * (TOUCH + GAP) + note_height + GAP + TOUCH;
    let mut area = ui.dialog(text!(language::title), width, height, VIOLET);
    let done = area.cut_bottom(TOUCH, GAP).centred(180.0, TOUCH);
    let note = area.cut_bottom(note_height, GAP);

    let chosen = Choice::stored(cx.settings().language.as_deref());
    let button = |label, choice: Choice, rect| {
        let on = choice.code() == chosen.code();
        Node::new(Role::Choice { on }, label, rect, Look::Plain).first_choice(on)
    };
    let place = if is_tall { area.row(0, rows, GAP) } else { area.cell(0, (columns, rows), GAP) };
    if ui.add(button(text!(language::automatic), Choice::Automatic, place)) {
        languages.picked = Some(Choice::Automatic);
    }
    for (index, language) in every_language().enumerate() {
        let choice = Choice::Fixed(language);
        let node =
            button(Text::verbatim(language.name), choice, area.cell(first + index, (columns, rows), GAP));
        // From this id the mirror knows in which language a screen reader should say the name.
        if ui.add(node.id(format!("lang:{}", language.code))) {
            languages.picked = Some(choice);
        }
    }
    let words =
        if languages.picked.is_some() { text!(language::fetching) } else { text!(language::model_made) };
    ui.add(Node::text(words, note, SMALL));
    ui.add(Node::primary(text!(common::done), done).first_choice(false))
}
