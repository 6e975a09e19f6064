//! The page where profiles are chosen, added and deleted.

use super::clinic::{Page, Turn};
use super::{ApplesView, GREEN};
use crate::games::apples::save::{MOST_PROFILES, Register};
use crate::gfx::palette::ORANGE;
use crate::input::Action;
use crate::play::{self, View};
use crate::scene::Context;
use crate::ui::theme::{GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

#[derive(Default)]
pub struct Form {
    name: String,
    /// Why the last name could not be added.
    problem: Option<String>,
    is_deleting: bool,
}

pub fn page(form: &mut Form, register: &mut Register, cx: &mut Context, ui: &mut Ui) -> Option<Turn> {
    let chosen = register.profile().map(|profile| (profile.id, profile.name.clone(), profile.rounds.len()));
    if let Some((id, name, rounds)) = chosen.as_ref().filter(|_| form.is_deleting) {
        let loss = format!("{} will lose every round: {rounds} in all.", SMALL.shortened(name, 130.0));
        if play::question("Delete the profile?", &loss, "Delete", ApplesView::GAME, ui)? {
            register.profiles.retain(|profile| profile.id != *id);
        }
        form.is_deleting = false;
        return None;
    }
    let (width, columns) = if ui.screen().is_tall() { (310.0, 2) } else { (590.0, 4) };
    let rows = MOST_PROFILES / columns;
    let mut area = ui.dialog("Profiles", width, (rows + 2) as f32 * (TOUCH + GAP) + 30.0, GREEN);
    let grid = area.cut_top(rows as f32 * (TOUCH + GAP) - GAP, GAP);
    // Two tabs may between them have added more than there is room for. Deleting one shows the next.
    for (index, profile) in register.profiles.iter().take(MOST_PROFILES).enumerate() {
        let (cell, on) = (
            grid.cell(index, (columns, rows), GAP),
            chosen.as_ref().is_some_and(|(id, ..)| *id == profile.id),
        );
        let label = READING.size(14.0).shortened(&profile.name, cell.w - 16.0);
        if ui.add(Node::new(Role::Choice { on }, label, cell, Look::Plain).numbered("profile", index)) {
            register.chosen = profile.id;
        }
    }
    let (foot, mut row) = (area.cut_bottom(TOUCH, 0.0), area.cut_top(TOUCH, 0.0));
    let add = Node::button("Add profile", row.cut_right(120.0, GAP));
    if ui.name_field("Profile name", row, &mut form.name, true) {
        form.problem = None;
    }
    if ui.add(add) {
        form.problem = register.add(cx.fresh_seed(), &form.name).err();
        if form.problem.is_none() {
            form.name.clear();
        }
    }
    if let Some(problem) = form.problem.as_deref().or(ui.complaint()).map(str::to_owned) {
        ui.add(Node::notice(problem, area, Look::Text(SMALL.color(ORANGE))).id("problem"));
    }
    form.is_deleting =
        ui.add(Node::button("Delete profile", foot.column(0, 2, GAP)).enabled(chosen.is_some()));
    let done = ui.add(Node::primary("Done", foot.column(1, 2, GAP))) || ui.shortcut(Action::Back);
    done.then_some(if register.profiles.is_empty() { Turn::Close } else { Turn::To(Page::Setup) })
}
