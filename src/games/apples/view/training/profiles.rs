//! The page where profiles are chosen, added, renamed and deleted.

use super::COLOR;
use crate::games::apples::record::{BadName, Edit, MOST_PROFILES, Profile, Register};
use crate::gfx::palette::ORANGE;
use crate::play::{self, MenuRequest, Page};
use crate::scene::Context;
use crate::text::{Text, player_name, text};
use crate::ui::theme::{GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Role, Ui};

#[derive(Default)]
pub struct Profiles {
    name: String,
    /// Why the last name could not be taken.
    problem: Option<BadName>,
}

/// Asks before deleting a profile, which it has as it stood when the player asked.
struct Deletion(Profile);

/// A profile's name in `width`. Names can come out alike when they are cut short, or when two tabs have
/// added the same one, and then each has its place in the list too.
pub fn label(register: &Register, profile: &Profile, width: f32) -> Text {
    let clipped = |profile: &Profile, width| READING.size(14.0).clipped(&player_name(&profile.name), width);
    let short = clipped(profile, width);
    let alike = register.profiles.iter().filter(|other| clipped(other, width).as_str() == short.as_str());
    let place = register.profiles.iter().position(|other| other.id == profile.id).unwrap_or(0);
    if alike.count() > 1 {
        text!(apples::numbered_profile, name = clipped(profile, width - 30.0), number = place + 1)
    } else {
        short
    }
}

/// In words, the profiles and rounds that `before` has and `after` lacks.
pub fn losses(before: &Register, after: &Register) -> Vec<Text> {
    let loss = |profile: &Profile| {
        let name = player_name(&profile.name);
        match after.find(profile.id).map(|kept| profile.lead_over(kept)) {
            Some(0) => None,
            Some(count) => Some(text!(apples::rounds_lost, count, name)),
            None => Some(text!(apples::profile_lost, name, count = profile.round_count())),
        }
    };
    before.profiles.iter().filter_map(|profile| loss(profile)).collect()
}

impl Page<Register> for Deletion {
    fn show(&mut self, register: &Register, _cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        let Self(profile) = self;
        // If another tab changes the profile, the question is no longer true.
        if register.find(profile.id) != Some(profile) {
            return vec![MenuRequest::Close];
        }
        let loss =
            text!(apples::deletion, name = label(register, profile, 200.0), rounds = profile.round_count());
        match play::question(text!(apples::deletion_title), loss, text!(apples::delete), COLOR, ui) {
            Some(true) => vec![MenuRequest::Edit(Edit::Delete(profile.id)), MenuRequest::Close],
            Some(false) => vec![MenuRequest::Close],
            None => Vec::new(),
        }
    }
}

impl Page<Register> for Profiles {
    fn show(&mut self, register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        let (width, columns) = if ui.screen().is_tall() { (310.0, 2) } else { (590.0, 4) };
        let rows = MOST_PROFILES / columns;
        let mut area =
            ui.dialog(text!(apples::profiles), width, (rows + 2) as f32 * (TOUCH + GAP) + 30.0, COLOR);
        let grid = area.cut_top(rows as f32 * (TOUCH + GAP) - GAP, GAP);
        let chosen = register.profile();
        let mut requests = Vec::new();
        // Two tabs may between them have added more than there is room for. Deleting one shows the next.
        for (index, profile) in register.profiles.iter().take(MOST_PROFILES).enumerate() {
            let cell = grid.cell(index, (columns, rows), GAP);
            let role = Role::Choice { on: chosen.is_some_and(|chosen| chosen.id == profile.id) };
            if ui.add(
                Node::new(role, label(register, profile, cell.w - 16.0), cell, Look::Plain)
                    .numbered("profile", index),
            ) {
                requests.push(MenuRequest::Edit(Edit::Choose(profile.id)));
            }
        }

        let mut foot = area.cut_bottom(TOUCH, 0.0);
        let mut row = area.cut_top(TOUCH, 0.0);
        let add = Node::button(text!(apples::add_profile), row.cut_right(120.0, GAP));
        let field = text!(apples::profile_name);
        if ui.name_field(field.clone(), row, &mut self.name) {
            self.problem = None;
        }
        if ui.add(add) {
            requests.extend(self.add(register, cx));
        }
        if let Some(problem) = self.problem.map(problem_in_words).or(ui.complaint()) {
            ui.add(Node::notice(problem, area, Look::Text(SMALL.color(ORANGE))).id("problem"));
        }
        let delete = Node::button(text!(apples::delete_profile), foot.cut_left(0.38 * foot.w, GAP));
        if ui.add(delete.enabled(chosen.is_some())) {
            requests.extend(chosen.cloned().map(Deletion).map(MenuRequest::open));
        }
        let rename = Node::button(text!(apples::rename), foot.cut_left(0.5 * foot.w, GAP));
        if ui.add(rename.enabled(chosen.is_some())) {
            requests
                .extend(self.settle(register.check_renaming(&self.name), Edit::Rename(self.name.clone())));
        }
        let is_done = ui.add(Node::primary(text!(common::done), foot));
        if is_done || ui.submitted(&field) {
            requests.extend(self.take_typed_name(register, cx));
        }
        if is_done && self.problem.is_none() {
            requests.push(MenuRequest::Close);
        }
        requests
    }
}

impl Profiles {
    /// Whoever types a name means to train under it, whether it is new or not.
    fn take_typed_name(&mut self, register: &Register, cx: &mut Context) -> Option<MenuRequest<Register>> {
        if self.name.trim().is_empty() {
            *self = Self::default();
            return None;
        }
        match register.named(&self.name) {
            Some(profile) => self.settle(Ok(()), Edit::Choose(profile.id)),
            None => self.add(register, cx),
        }
    }

    fn add(&mut self, register: &Register, cx: &mut Context) -> Option<MenuRequest<Register>> {
        self.settle(
            register.check_new_name(&self.name),
            Edit::Add { id: cx.fresh_seed(), name: self.name.clone() },
        )
    }

    /// Asks for an edit and empties the field, or else keeps the reason why not.
    fn settle(&mut self, check: Result<(), BadName>, edit: Edit) -> Option<MenuRequest<Register>> {
        self.problem = check.err();
        check.ok()?;
        self.name.clear();
        Some(MenuRequest::Edit(edit))
    }
}

fn problem_in_words(problem: BadName) -> Text {
    match problem {
        BadName::Blank => text!(apples::blank_name),
        BadName::Taken => text!(apples::name_taken),
        BadName::NoRoom => text!(apples::no_room, most = MOST_PROFILES),
    }
}
