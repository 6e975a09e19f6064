//! The page that sets up a round of training, and leads to the others.

use super::art::GREEN;
use super::history::History;
use super::profiles::{self, Profiles};
use crate::audio::Sound;
use crate::games::apples::record::{Edit, Profile, Register};
use crate::games::apples::rules::Options;
use crate::games::apples::rules::drill::SPEEDS;
use crate::games::apples::sound::SOUNDS;
use crate::gfx::Rect;
use crate::play::{MenuRequest, Page};
use crate::scene::Context;
use crate::sim::Code;
use crate::text::text;
use crate::ui::theme::{GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

const COLUMN_HEIGHT: f32 = 3.0 * (TOUCH + GAP);

pub struct Training;

impl Page<Register> for Training {
    fn show(&mut self, register: &Register, _cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        match register.profile() {
            Some(profile) => form(register, profile, ui),
            None => vec![MenuRequest::Close],
        }
    }

    fn music(&self) -> Option<Sound> {
        Some(SOUNDS.sound("practice"))
    }
}

fn form(register: &Register, profile: &Profile, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
    let tall = ui.screen().is_tall();
    let (width, height) = if tall { (310.0, 2.0 * COLUMN_HEIGHT) } else { (590.0, COLUMN_HEIGHT) };
    let mut area = ui.dialog("Training", width, height + GAP + TOUCH, GREEN);
    let foot = area.cut_bottom(TOUCH, GAP);
    let mut left =
        if tall { area.cut_top(COLUMN_HEIGHT, 0.0) } else { area.cut_left(area.w / 2.0, 2.0 * GAP) };
    let who = left.cut_top(TOUCH, GAP);
    let who = Node::button(format!("Profile: {}", profiles::label(register, profile, who.w - 76.0)), who);
    let changes_profile = ui.add(who).then(|| MenuRequest::open(Profiles::default()));

    let mut plan = profile.plan();
    ui.choice(
        left.cut_top(TOUCH, GAP),
        &[("1 minute", 1), ("3 minutes", 3), ("5 minutes", 5)],
        &mut plan.minutes,
    );
    ui.choice(left.cut_top(TOUCH, GAP), &[("Small", 0), ("Medium", 1), ("Large", 2)], &mut plan.size);
    speed(&mut plan.speed, area.cut_top(TOUCH, GAP), ui);
    ui.checkbox("Adapt the speed", area.cut_top(TOUCH, GAP), &mut plan.adaptive);
    let note = if plan.adaptive {
        "Faster after three catches in a row, and slower after a miss."
    } else {
        "The speed stays as you set it."
    };
    ui.add(Node::text(note, area.cut_top(TOUCH, 0.0), SMALL).id("note"));
    let edit = (plan != profile.plan()).then_some(MenuRequest::Edit(Edit::Plan(plan)));
    let pressed = ui.pick([
        (Node::button(text!(common::back), foot.column(0, 3, GAP)), MenuRequest::Close),
        (Node::button("Progress", foot.column(1, 3, GAP)), MenuRequest::open(History::default())),
        (Node::primary("Start", foot.column(2, 3, GAP)), MenuRequest::Play(Options::Training(plan).code())),
    ]);
    edit.into_iter().chain(pressed.or(changes_profile)).collect()
}

fn speed(speed: &mut u8, row: Rect, ui: &mut Ui) {
    *speed -=
        u8::from(ui.add(Node::button("Slower", row.column(0, 3, GAP)).enabled(*speed > *SPEEDS.start())));
    ui.add(Node::reading("Speed", *speed, row.column(1, 3, GAP), Look::Text(READING.size(18.0))));
    *speed += u8::from(ui.add(Node::button("Faster", row.column(2, 3, GAP)).enabled(*speed < *SPEEDS.end())));
}
