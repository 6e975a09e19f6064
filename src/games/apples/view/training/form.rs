//! The page that sets up a round of training, and leads to the others.

use super::follow::Following;
use super::history::History;
use super::profiles::{self, Profiles};
use super::search::Searching;
use super::{COLOR, chart};
use crate::audio::Sound;
use crate::games::apples::record::{Edit, Profile, Register};
use crate::games::apples::rules::Options;
use crate::games::apples::rules::drill::{DrillSettings, MINUTES, PRACTICE, SPEEDS};
use crate::games::apples::sound::SOUNDS;
use crate::games::apples::training::drills::{Choices, Exercise};
use crate::games::apples::training::follow;
use crate::gfx::Rect;
use crate::play::{MenuRequest, Page};
use crate::scene::Context;
use crate::sim::Code;
use crate::text::{Text, text};
use crate::ui::theme::{GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

const COLUMN_HEIGHT: f32 = 4.0 * (TOUCH + GAP);

pub struct Training;

impl Page<Register> for Training {
    fn show(&mut self, register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        match register.profile() {
            Some(profile) => form(register, profile, cx, ui),
            None => vec![MenuRequest::Close],
        }
    }

    fn music(&self) -> Option<Sound> {
        Some(SOUNDS.sound("practice"))
    }
}

fn form(register: &Register, profile: &Profile, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
    let tall = ui.screen().is_tall();
    let (width, height) =
        if tall { (310.0, 2.0 * COLUMN_HEIGHT + TOUCH + GAP) } else { (590.0, COLUMN_HEIGHT) };
    let mut area = ui.dialog(text!(apples::training), width, height + TOUCH, COLOR);
    let foot = area.cut_bottom(if tall { 2.0 * TOUCH + GAP } else { TOUCH }, 0.0);
    let mut left =
        if tall { area.cut_top(COLUMN_HEIGHT, 0.0) } else { area.cut_left(area.w / 2.0, 2.0 * GAP) };
    let name = profiles::label(register, profile, left.w - 76.0);
    let who = Node::button(text!(apples::profile, name), left.cut_top(TOUCH, GAP));
    let changes_profile = ui.add(who).then(|| MenuRequest::open(Profiles::default()));

    let (mut settings, mut choices) = (profile.drill_settings(), profile.drills.choices);
    let drill = choices.drill;
    chart::choose_drill(left.cut_top(TOUCH, GAP), &mut choices.drill, ui);
    ui.add(Node::text(note(drill, settings), left.cut_top(TOUCH, GAP), SMALL).id("note"));
    ui.checkbox(text!(training::plain), left.cut_top(TOUCH, GAP), &mut choices.is_plain);
    let rows = [(); 4].map(|()| area.cut_top(TOUCH, GAP));
    match drill {
        Exercise::Catch => catch(&mut settings, rows, ui),
        Exercise::Follow => {
            let marks: Vec<_> = follow::MARKS.map(|count| (text!(training::worms, count), count)).collect();
            ui.choice(rows[0], &marks, &mut choices.marked);
            speed(&mut choices.speed, follow::SPEEDS, rows[1], ui);
            scanning(&mut choices, rows[2], rows[3], ui);
        }
        Exercise::Search => {
            ui.choice(
                rows[0],
                &[0, 1, 2].map(|density| (chart::density_name(density), density)),
                &mut choices.density,
            );
            scanning(&mut choices, rows[1], rows[2], ui);
        }
    }

    let mut requests = Vec::new();
    requests.extend(
        (settings != profile.drill_settings()).then_some(MenuRequest::Edit(Edit::Settings(settings))),
    );
    requests.extend((choices != profile.drills.choices).then_some(MenuRequest::Edit(Edit::Choices(choices))));
    let cell = |index| foot.cell(index, if tall { (2, 2) } else { (4, 1) }, GAP);
    let leaves = ui.pick([
        (Node::button(text!(common::back), cell(0)), MenuRequest::Close),
        (Node::button(text!(apples::progress), cell(1)), MenuRequest::open(History::of(drill))),
    ]);
    let is_practice = ui.pick([
        (Node::button(text!(training::practice), cell(2)), true),
        (Node::primary(text!(apples::start), cell(3)), false),
    ]);
    let starts = is_practice.map(|is_practice| match drill {
        Exercise::Catch => {
            let minutes = if is_practice { PRACTICE } else { settings.minutes };
            MenuRequest::Play(Options::Training(DrillSettings { minutes, ..settings }).code())
        }
        Exercise::Follow => MenuRequest::open(Following::new(profile, is_practice, cx)),
        Exercise::Search => MenuRequest::open(Searching::new(profile, is_practice, cx)),
    });
    requests.extend(starts.or(leaves).or(changes_profile));
    requests
}

fn note(drill: Exercise, settings: DrillSettings) -> Text {
    match drill {
        Exercise::Catch if settings.adaptive => text!(apples::adaptive_note),
        Exercise::Catch => text!(apples::fixed_note),
        Exercise::Follow => text!(training::follow_note),
        Exercise::Search => text!(training::search_note),
    }
}

fn catch(settings: &mut DrillSettings, rows: [Rect; 4], ui: &mut Ui) {
    let lengths = MINUTES.map(|count| (text!(apples::minutes, count), count));
    ui.choice(rows[0], &lengths, &mut settings.minutes);
    ui.choice(rows[1], &[0, 1, 2].map(|size| (chart::size_name(size), size)), &mut settings.size);
    speed(&mut settings.speed, SPEEDS, rows[2], ui);
    ui.checkbox(text!(apples::adapt), rows[3], &mut settings.adaptive);
}

fn scanning(choices: &mut Choices, row: Rect, below: Rect, ui: &mut Ui) {
    ui.choice(
        row,
        &[0, 1, 2].map(|scanning| (chart::scanning_name(scanning), scanning)),
        &mut choices.scanning,
    );
    ui.add(Node::text(text!(training::scanning_note), below, SMALL));
}

fn speed(speed: &mut u8, range: std::ops::RangeInclusive<u8>, row: Rect, ui: &mut Ui) {
    if ui.add(Node::button(text!(apples::slower), row.column(0, 3, GAP)).enabled(*speed > *range.start())) {
        *speed -= 1;
    }
    ui.add(Node::reading(
        text!(apples::speed),
        *speed,
        row.column(1, 3, GAP),
        Look::Text(READING.size(18.0)),
    ));
    if ui.add(Node::button(text!(apples::faster), row.column(2, 3, GAP)).enabled(*speed < *range.end())) {
        *speed += 1;
    }
}
