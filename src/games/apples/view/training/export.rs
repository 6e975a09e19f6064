//! Hands over a drill's CSV files.

use crate::games::apples::record::{Edit, Register};
use crate::games::apples::training::csv::Sheet;
use crate::games::apples::training::drills::Choices;
use crate::gfx::Rect;
use crate::platform::Errand;
use crate::play::MenuRequest;
use crate::scene::Context;
use crate::text::text;
use crate::ui::Ui;

/// The file is named for what it holds, and for the date at `when`.
pub fn download(sheet: Sheet, subject: &str, when: u32, name: &str, choices: Choices, cx: &mut Context) {
    let text = sheet.file(name, choices.semicolons);
    cx.errands.push(Errand::Download { name: format!("apples-{subject}-{}.csv", cx.date(when)), text });
}

pub fn choose_dialect(mut choices: Choices, area: Rect, ui: &mut Ui) -> Option<MenuRequest<Register>> {
    let has_changed = ui.checkbox(text!(training::semicolons), area, &mut choices.semicolons);
    has_changed.then_some(MenuRequest::Edit(Edit::Choices(choices)))
}
