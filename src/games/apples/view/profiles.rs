//! The page where profiles are chosen, added, renamed and deleted.

use super::clinic::{Page, Turn};
use super::{ApplesView, GREEN};
use crate::games::apples::save::{MOST_PROFILES, Profile, Register};
use crate::gfx::palette::ORANGE;
use crate::play::{self, View, counted};
use crate::scene::Context;
use crate::ui::theme::{GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

const FIELD: &str = "Profile name";

#[derive(Default)]
pub struct Form {
    name: String,
    /// Why the last name could not be taken.
    problem: Option<String>,
    /// The profile that is being asked about, as it then stood.
    deleting: Option<Profile>,
}

/// A profile's name in `width`. Names can come out alike when they are cut short, or when two tabs have
/// added the same one, and then each has its place in the list too.
pub fn label(register: &Register, profile: &Profile, width: f32) -> String {
    let style = READING.size(14.0);
    let short = style.shortened(&profile.name, width);
    let alike = register.profiles.iter().filter(|other| style.shortened(&other.name, width) == short);
    let place = register.profiles.iter().position(|other| other.id == profile.id).unwrap_or(0);
    if alike.count() > 1 {
        format!("{} ({})", style.shortened(&profile.name, width - 30.0), place + 1)
    } else {
        short
    }
}

/// In words, the profiles and rounds that `before` has and `after` lacks.
pub fn losses(before: &Register, after: &Register) -> Vec<String> {
    let loss = |profile: &Profile| match after.find(profile.id).map(|kept| profile.rounds_not_in(kept).len())
    {
        Some(0) => None,
        Some(rounds) => Some(format!("{} of {}'s training", counted(rounds as u32, "round"), profile.name)),
        None => Some(format!(
            "the profile {} with {}",
            profile.name,
            counted(profile.rounds.len() as u32, "round")
        )),
    };
    before.profiles.iter().filter_map(|profile| loss(profile)).collect()
}

pub fn page(form: &mut Form, register: &mut Register, cx: &mut Context, ui: &mut Ui) -> Option<Turn> {
    // If another tab changes the profile, the question is no longer true.
    form.deleting.take_if(|profile| register.find(profile.id) != Some(profile));
    if let Some(profile) = &form.deleting {
        let name = label(register, profile, 200.0);
        let loss = format!("{name} will lose every round: {} in all.", profile.rounds.len());
        if play::question("Delete the profile?", &loss, "Delete", ApplesView::GAME, ui)? {
            register.profiles.retain(|other| other.id != profile.id);
        }
        form.deleting = None;
        return None;
    }
    let (width, columns) = if ui.screen().is_tall() { (310.0, 2) } else { (590.0, 4) };
    let rows = MOST_PROFILES / columns;
    let mut area = ui.dialog("Profiles", width, (rows + 2) as f32 * (TOUCH + GAP) + 30.0, GREEN);
    let grid = area.cut_top(rows as f32 * (TOUCH + GAP) - GAP, GAP);
    let mut chosen = register.profile().map(|profile| profile.id);
    // Two tabs may between them have added more than there is room for. Deleting one shows the next.
    for (index, profile) in register.profiles.iter().take(MOST_PROFILES).enumerate() {
        let (cell, on) = (grid.cell(index, (columns, rows), GAP), chosen == Some(profile.id));
        let node = Node::new(Role::Choice { on }, label(register, profile, cell.w - 16.0), cell, Look::Plain);
        if ui.add(node.numbered("profile", index)) {
            chosen = Some(profile.id);
        }
    }
    register.chosen = chosen.unwrap_or(register.chosen);

    let (mut foot, mut row) = (area.cut_bottom(TOUCH, 0.0), area.cut_top(TOUCH, 0.0));
    let add = Node::button("Add profile", row.cut_right(120.0, GAP));
    if ui.name_field(FIELD, row, &mut form.name, true) {
        form.problem = None;
    }
    if ui.add(add) {
        form.settle(register.add(cx.fresh_seed(), &form.name));
    }
    if let Some(problem) = form.problem.as_deref().or(ui.complaint()).map(str::to_owned) {
        ui.add(Node::notice(problem, area, Look::Text(SMALL.color(ORANGE))).id("problem"));
    }
    let (delete, rename) = (foot.cut_left(0.38 * foot.w, GAP), foot.cut_left(0.5 * foot.w, GAP));
    if ui.add(Node::button("Delete profile", delete).enabled(chosen.is_some())) {
        form.deleting = register.profile().cloned();
    }
    if ui.add(Node::button("Rename", rename).enabled(chosen.is_some())) {
        form.settle(register.rename(&form.name));
    }
    let is_done = ui.add(Node::primary("Done", foot));
    if is_done || ui.submitted(FIELD) {
        form.take_typed_name(register, cx);
    }
    let closes = ui.back() || is_done && form.problem.is_none();
    closes.then_some(if register.profiles.is_empty() { Turn::Close } else { Turn::To(Page::Setup) })
}

impl Form {
    /// Whoever types a name means to train under it, whether it is new or not.
    fn take_typed_name(&mut self, register: &mut Register, cx: &mut Context) {
        let outcome = match register.named(&self.name).map(|profile| profile.id) {
            _ if self.name.trim().is_empty() => Ok(()),
            Some(id) => {
                register.chosen = id;
                Ok(())
            }
            None => register.add(cx.fresh_seed(), &self.name),
        };
        self.settle(outcome);
    }

    fn settle(&mut self, outcome: Result<(), String>) {
        self.problem = outcome.err();
        if self.problem.is_none() {
            self.name.clear();
        }
    }
}
