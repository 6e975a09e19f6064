//! The report on a round of Catch.

use super::reports::{Surround, mark};
use crate::games::apples::record::Register;
use crate::games::apples::rules::drill::{STEP, Trial};
use crate::games::apples::rules::object::{SIDE, TOP};
use crate::games::apples::training::csv;
use crate::games::apples::training::drills::Exercise;
use crate::games::apples::training::round::{Rate, Round, catch_times, hundredths};
use crate::gfx::palette::{GOLD, GREEN, LILAC, NIGHT, ORANGE, TEAL};
use crate::gfx::{Color, Rect, vec2};
use crate::play::{MenuRequest, Page};
use crate::scene::Context;
use crate::sim::TICK;
use crate::text::{self, Text, text};
use crate::ui::theme::{BODY, GAP, READING, SMALL};
use crate::ui::{Layout, Look, Node, Ui};

const RATES_HEIGHT: f32 = 3.0 * 40.0;
const TIMES_HEIGHT: f32 = 108.0;
const BINS: usize = 16;

/// It is on the latest round of the profile in use.
pub struct Report(Surround);

impl Report {
    pub fn new() -> Self {
        Self(Surround::new(Exercise::Catch, false))
    }
}

impl Page<Register> for Report {
    fn show(&mut self, register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        let Some(profile) = register.profile() else { return vec![MenuRequest::Close] };
        let (Some(round), Some(detail)) = (profile.rounds.last(), profile.details.last()) else {
            return vec![MenuRequest::Close];
        };
        let tall = ui.screen().is_tall();
        let (foot, mut area) = self.0.open(600.0, cx, ui);
        let mut words = if tall {
            area.cut_top(RATES_HEIGHT + TIMES_HEIGHT, 4.0)
        } else {
            area.cut_left(320.0, 2.0 * GAP)
        };
        rates(round, words.cut_top(RATES_HEIGHT, 0.0), ui);
        times(round, &detail.trials, words, ui);

        let sensitivity = match round.sensitivity() {
            Some(value) => text::decimal(&hundredths(value)),
            None => text!(apples::too_little_data),
        };
        ui.add(Node::text(text!(apples::sensitivity_note), area.cut_bottom(18.0, 0.0), SMALL));
        ui.add(Node::reading(
            text!(apples::sensitivity),
            sensitivity,
            area.cut_bottom(24.0, 2.0),
            Look::Text(READING.color(GOLD)),
        ));
        let speed = if round.pace < 100 {
            text!(apples::slowed_speed, speed = round.speed, percent = round.pace)
        } else {
            Text::verbatim(round.speed)
        };
        ui.add(Node::reading(
            text!(apples::speed_reached),
            speed,
            area.cut_top(22.0, 2.0),
            Look::Text(BODY.size(15.0)),
        ));
        map(&detail.trials, area, ui);

        self.0.buttons(foot, round.started, || csv::objects(std::slice::from_ref(detail)), register, cx, ui)
    }
}

fn rates(round: &Round, area: Rect, ui: &mut Ui) {
    let row = |index| Rect { h: 37.0, ..area.row(index, 3, 0.0) };
    rate(text!(apples::apples_caught), round.apples(), row(0), GREEN, ui);
    rate(text!(apples::left), round.left, row(1).column(0, 2, 4.0), GREEN, ui);
    rate(text!(apples::right), round.right, row(1).column(1, 2, 4.0), GREEN, ui);
    rate(text!(apples::distractors_touched), round.distractors, row(2), ORANGE, ui);
}

fn rate(name: Text, rate: Rate, rect: Rect, color: Color, ui: &mut Ui) {
    let value = text!(apples::rate, touched = rate.touched, all = rate.of);
    ui.add(Node::reading(name, value, rect, Look::Gauge(BODY.size(15.0), rate.share(), color)));
}

/// The time to catch, in words and as a histogram in which the middle half is picked out.
fn times(round: &Round, trials: &[Trial], mut area: Rect, ui: &mut Ui) {
    let words = area.cut_top(40.0, 2.0);
    let seconds = |milliseconds: u32| text::decimal(&hundredths(milliseconds as f32 / 1000.0));
    let times = catch_times(trials);
    let (Some([lower, median, upper]), Some(longest)) = (round.times(), times.last()) else {
        ui.add(Node::text(text!(apples::no_catch_times), words, BODY.size(15.0)));
        return;
    };
    let spread =
        text!(apples::catch_times, median = seconds(median), lower = seconds(lower), upper = seconds(upper));
    ui.add(Node::text(spread, words, BODY.size(15.0)));
    let span = (longest / 1000 + 1) * 1000;
    let axis = area.cut_bottom(16.0, 1.0);
    let bin = |time: u32| (time * BINS as u32 / span) as usize;
    let counts: Vec<_> =
        (0..BINS).map(|index| times.iter().filter(|time| bin(**time) == index).count()).collect();
    let most = counts.iter().copied().max().unwrap_or(1) as f32;
    for (index, count) in counts.into_iter().enumerate() {
        let bar = area.column(index, BINS, 3.0).cut_bottom((area.h * count as f32 / most).max(2.0), 0.0);
        let is_middle = (bin(lower)..=bin(upper)).contains(&index);
        ui.add(Node::picture(bar, Look::Bar(if is_middle { TEAL } else { LILAC.with_alpha(0.5) })));
    }
    ui.axis_labels(axis, text!(apples::seconds, seconds = 0), text!(apples::seconds, seconds = span / 1000));
}

/// The playfield: a dot where each apple was caught, and a cross where each was missed.
fn map(trials: &[Trial], mut area: Rect, ui: &mut Ui) {
    ui.add(Node::text(text!(apples::map_key), area.cut_bottom(18.0, 2.0), SMALL));
    let field = area.centred(1.5 * area.h, area.h);
    ui.add(Node::picture(field, Look::Plate(NIGHT.with_alpha(0.8))));
    ui.add(Node::picture(field.centred(1.5, field.h), Look::Bar(LILAC.with_alpha(0.4))));
    let inside = field.inset(8.0);
    for trial in trials.iter().filter(|trial| trial.kind.is_apple()) {
        let y = trial
            .response
            .map_or(SIDE, |ticks| (TOP + trial.speed as f32 * STEP * ticks as f32 * TICK).min(SIDE));
        let at = inside.point() + inside.size() * vec2(trial.x as f32, y) / SIDE;
        mark(at, trial.response.is_some(), 6.0, ui);
    }
}
