//! The page that sets up a round of training, and leads to the others.

use super::art::COLOR;
use super::history::History;
use super::profiles::{self, Profiles};
use crate::audio::Sound;
use crate::games::apples::record::{Edit, Profile, Register};
use crate::games::apples::rules::Options;
use crate::games::apples::rules::drill::{MINUTES, SPEEDS};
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
    let mut area = ui.dialog(text!(apples::training), width, height + GAP + TOUCH, COLOR);
    let foot = area.cut_bottom(TOUCH, GAP);
    let mut left =
        if tall { area.cut_top(COLUMN_HEIGHT, 0.0) } else { area.cut_left(area.w / 2.0, 2.0 * GAP) };
    let who = left.cut_top(TOUCH, GAP);
    let name = profiles::label(register, profile, who.w - 76.0);
    let who = Node::button(text!(apples::profile, name), who);
    let changes_profile = ui.add(who).then(|| MenuRequest::open(Profiles::default()));

    let mut settings = profile.drill_settings();
    let lengths = MINUTES.map(|count| (text!(apples::minutes, count), count));
    ui.choice(left.cut_top(TOUCH, GAP), &lengths, &mut settings.minutes);
    let sizes = [(text!(apples::small), 0), (text!(apples::medium), 1), (text!(apples::large), 2)];
    ui.choice(left.cut_top(TOUCH, GAP), &sizes, &mut settings.size);
    speed(&mut settings.speed, area.cut_top(TOUCH, GAP), ui);
    ui.checkbox(text!(apples::adapt), area.cut_top(TOUCH, GAP), &mut settings.adaptive);
    let note = if settings.adaptive { text!(apples::adaptive_note) } else { text!(apples::fixed_note) };
    ui.add(Node::text(note, area.cut_top(TOUCH, 0.0), SMALL).id("note"));
    let edit = (settings != profile.drill_settings()).then_some(MenuRequest::Edit(Edit::Settings(settings)));
    let pressed = ui.pick([
        (Node::button(text!(common::back), foot.column(0, 3, GAP)), MenuRequest::Close),
        (
            Node::button(text!(apples::progress), foot.column(1, 3, GAP)),
            MenuRequest::open(History::default()),
        ),
        (
            Node::primary(text!(apples::start), foot.column(2, 3, GAP)),
            MenuRequest::Play(Options::Training(settings).code()),
        ),
    ]);
    edit.into_iter().chain(pressed.or(changes_profile)).collect()
}

fn speed(speed: &mut u8, row: Rect, ui: &mut Ui) {
    if ui.add(Node::button(text!(apples::slower), row.column(0, 3, GAP)).enabled(*speed > *SPEEDS.start())) {
        *speed -= 1;
    }
    ui.add(Node::reading(
        text!(apples::speed),
        *speed,
        row.column(1, 3, GAP),
        Look::Text(READING.size(18.0)),
    ));
    if ui.add(Node::button(text!(apples::faster), row.column(2, 3, GAP)).enabled(*speed < *SPEEDS.end())) {
        *speed += 1;
    }
}
