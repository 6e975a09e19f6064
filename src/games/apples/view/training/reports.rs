//! The reports on a round of Follow and of Search, and the buttons that every report has.

use super::frame::Frame;
use super::history::History;
use super::{COLOR, chart, export};
use crate::games::apples::record::Register;
use crate::games::apples::training::csv::{self, Sheet};
use crate::games::apples::training::drills::Exercise;
use crate::games::apples::training::log::Detail;
use crate::games::apples::training::round::decimal;
use crate::games::apples::training::{follow, search};
use crate::gfx::palette::{CREAM, GOLD, GREEN, LILAC, NIGHT, ORANGE, TEAL};
use crate::gfx::{Gfx, Rect, Vec2, vec2};
use crate::play::{DEAF_SECONDS, MenuRequest, Page};
use crate::scene::Context;
use crate::text::{self, Text, text};
use crate::ui::theme::{BODY, GAP, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// What every report has around its figures.
pub struct Surround {
    drill: Exercise,
    is_practice: bool,
    /// The seconds for which it has been showing.
    age: f32,
}

impl Surround {
    pub fn new(drill: Exercise, is_practice: bool) -> Self {
        Self { drill, is_practice, age: 0.0 }
    }

    /// Opens the dialog, and gives the room for its buttons and for its figures. `height` is that upright.
    pub fn open(&mut self, height: f32, cx: &Context, ui: &mut Ui) -> (Rect, Rect) {
        self.age += cx.seconds;
        let tall = ui.screen().is_tall();
        let title = if self.is_practice { text!(training::practice_over) } else { text!(apples::report) };
        let mut area =
            ui.dialog(title, if tall { 320.0 } else { 600.0 }, if tall { height } else { 290.0 }, COLOR);
        (area.cut_bottom(if tall { 2.0 * TOUCH + 4.0 } else { TOUCH }, GAP / 2.0), area)
    }

    /// `sheet` makes the round's CSV, which began at `started`.
    pub fn buttons(
        &self,
        foot: Rect,
        started: u32,
        sheet: impl FnOnce() -> Sheet,
        register: &Register,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Vec<MenuRequest<Register>> {
        let cell = |index| foot.cell(index, if foot.h > TOUCH { (2, 2) } else { (4, 1) }, 4.0);
        let listening = self.age >= DEAF_SECONDS;
        let mut requests = Vec::new();
        if let Some(profile) = register.profile().filter(|_| !self.is_practice) {
            let choices = profile.drills.choices;
            if ui.add(Node::button(text!(apples::export_objects), cell(0)).enabled(listening)) {
                let subject = ["round", "follow-round", "search-round"][self.drill as usize];
                export::download(sheet(), subject, started, &profile.name, choices, cx);
            }
            requests.extend(export::choose_dialect(choices, cell(1), ui));
            if ui.add(Node::button(text!(apples::progress), cell(2)).enabled(listening)) {
                requests.extend([MenuRequest::Close, MenuRequest::open(History::of(self.drill))]);
            }
        } else {
            ui.add(Node::text(text!(training::not_kept), cell(0).combine_with(cell(1)), SMALL));
        }
        // Back is taken here, so that it cannot close a report that is not yet listening.
        let is_done = ui.add(Node::primary(text!(common::done), cell(3)).enabled(listening)) | ui.back();
        let scans = register.profile().is_some_and(|profile| profile.drills.choices.scanning > 0);
        let is_switched = scans && self.drill != Exercise::Catch && ui.pressed_elsewhere();
        requests.extend(((is_done || is_switched) && listening).then_some(MenuRequest::Close));
        requests
    }
}

/// A column of readings, of which the first stands out. It takes its room from the top or the side of `area`.
fn figures(figures: Vec<(Text, Text)>, area: &mut Rect, ui: &mut Ui) {
    let height = 28.0 * figures.len() as f32;
    let mut column = if area.is_tall() {
        area.cut_top(height, GAP)
    } else {
        area.cut_left(240.0, GAP).centred(240.0, height)
    };
    for (index, (name, value)) in figures.into_iter().enumerate() {
        let style = if index == 0 { READING.color(GOLD) } else { BODY };
        ui.add(Node::reading(name, value, column.cut_top(28.0, 0.0), Look::Text(style)));
    }
}

/// A straight line between two places.
fn stroke(from: Vec2, to: Vec2, ui: &mut Ui) {
    // It is one diagonal or the other of the node's rectangle.
    let paint = |node: &Node, slope: f32, gfx: &mut Gfx| {
        let half = node.rect.size() * vec2(0.5, 0.5 * slope);
        gfx.line(&[node.rect.center() - half, node.rect.center() + half], 2.0, LILAC);
    };
    let (corner, size) = (from.min(to), (to - from).abs());
    let slope = ((to.x - from.x) * (to.y - from.y)).signum();
    ui.add(Node::picture(Rect::new(corner.x, corner.y, size.x, size.y), Look::Own(paint, slope)));
}

/// A dot for a success and a cross for a miss.
pub fn mark(at: Vec2, is_success: bool, size: f32, ui: &mut Ui) {
    let around = |size: Vec2| Rect::new(at.x - size.x / 2.0, at.y - size.y / 2.0, size.x, size.y);
    if is_success {
        ui.add(Node::picture(around(Vec2::splat(size)), Look::Plate(GREEN)));
        return;
    }
    for degrees in [-45.0, 45.0] {
        ui.add(Node { degrees, ..Node::picture(around(vec2(size + 5.0, 0.4 * size)), Look::Bar(ORANGE)) });
    }
}

pub struct FollowReport {
    surround: Surround,
    round: follow::Round,
    detail: Detail<follow::Trial>,
}

impl FollowReport {
    pub fn new(frame: &Frame, round: follow::Round, trials: Vec<follow::Trial>) -> Self {
        let detail = Detail { started: round.started, trials };
        Self { surround: Surround::new(Exercise::Follow, frame.is_practice), round, detail }
    }
}

impl Page<Register> for FollowReport {
    fn show(&mut self, register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        let (foot, mut area) = self.surround.open(440.0, cx, ui);
        let (round, trials) = (&self.round, &self.detail.trials);
        let mut speed = text::decimal(&decimal(round.speed_held as f32 / 10.0, 1));
        if round.pace < 100 {
            speed = text!(apples::slowed_speed, speed, percent = round.pace);
        }
        let all_right = trials.iter().filter(|trial| trial.is_right()).count();
        let readings = vec![
            (text!(training::share_right), text!(common::percent, percent = round.percent_right())),
            (text!(training::speed_held), speed),
            (text!(training::trials_right), text!(apples::rate, touched = all_right, all = trials.len())),
        ];
        figures(readings, &mut area, ui);
        ui.add(Node::text(text!(training::staircase_key), area.cut_bottom(36.0, 2.0), SMALL));
        ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.8))));
        let inside = area.inset(16.0);
        let top = trials.iter().map(|trial| trial.speed).max().unwrap_or(1);
        let place = |index: usize| {
            let share = f32::from(trials[index].speed) / f32::from(top);
            vec2(inside.column(index, trials.len(), 0.0).center().x, inside.bottom() - inside.h * share)
        };
        (1..trials.len()).for_each(|index| stroke(place(index - 1), place(index), ui));
        (0..trials.len()).for_each(|index| mark(place(index), trials[index].is_right(), 11.0, ui));
        let sheet = || csv::follow_trials(std::slice::from_ref(&self.detail));
        self.surround.buttons(foot, round.started, sheet, register, cx, ui)
    }
}

pub struct SearchReport {
    surround: Surround,
    round: search::Round,
    detail: Detail<search::Item>,
}

impl SearchReport {
    pub fn new(frame: &Frame, round: search::Round, trials: Vec<search::Item>) -> Self {
        let detail = Detail { started: round.started, trials };
        Self { surround: Surround::new(Exercise::Search, frame.is_practice), round, detail }
    }
}

impl Page<Register> for SearchReport {
    fn show(&mut self, register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        let (foot, mut area) = self.surround.open(540.0, cx, ui);
        let round = &self.round;
        let readings = vec![
            (
                text!(training::found),
                text!(apples::rate, touched = round.apples() - round.missed(), all = round.apples()),
            ),
            (text!(training::time), chart::seconds(round.time)),
            (text!(training::missed_left), Text::verbatim(round.left)),
            (text!(training::missed_right), Text::verbatim(round.right)),
            (text!(training::look_alikes), Text::verbatim(round.look_alikes)),
            (text!(training::centre), chart::centre(round)),
        ];
        figures(readings, &mut area, ui);
        ui.add(Node::text(text!(training::map_key), area.cut_bottom(54.0, 2.0), SMALL));
        map(&self.detail.trials, area, ui);
        let sheet = || csv::search_objects(std::slice::from_ref(&self.detail));
        self.surround.buttons(foot, round.started, sheet, register, cx, ui)
    }
}

/// Each apple as found or missed, and the path from one pick to the next.
fn map(items: &[search::Item], area: Rect, ui: &mut Ui) {
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.8))));
    ui.add(Node::picture(area.centred(1.5, area.h), Look::Bar(LILAC.with_alpha(0.4))));
    let inside = area.inset(6.0);
    let place = |item: &search::Item| {
        inside.point() + inside.size() * vec2(item.x as f32, item.y as f32) / search::SIDE as f32
    };
    let around = |item: &search::Item, side: f32| {
        Rect::new(place(item).x - side / 2.0, place(item).y - side / 2.0, side, side)
    };
    let path = search::path(items);
    path.windows(2).for_each(|step| stroke(place(&step[0]), place(&step[1]), ui));
    if let Some(first) = path.first() {
        ui.add(Node::picture(around(first, 17.0), Look::Plate(CREAM)));
    }
    for item in items {
        if item.kind.is_apple() {
            mark(place(item), item.pick.is_some(), 9.0, ui);
        } else if item.pick.is_some() {
            ui.add(Node::picture(around(item, 9.0), Look::Bar(TEAL)));
        }
    }
}
