//! A profile's progress over all its rounds.

use super::art::COLOR;
use crate::games::apples::record::{DETAILED_ROUNDS, Profile, Register};
use crate::games::apples::training::csv;
use crate::games::apples::training::round::hundredths;
use crate::games::apples::training::trend::{Measure, Trend};
use crate::gfx::palette::{LILAC, NIGHT, ORANGE, TEAL};
use crate::gfx::{Align, Rect};
use crate::platform::Errand;
use crate::play::{MenuRequest, Page};
use crate::scene::Context;
use crate::text::{Text, player_name, text};
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// The page's state. Ten years of rounds take too long to sum up in every frame.
#[derive(Default)]
pub struct History {
    measure: Measure,
    known: Option<KnownTrend>,
}

struct KnownTrend {
    subject: Subject,
    trend: Trend,
}

/// What a trend is of.
#[derive(Clone, Copy, PartialEq)]
struct Subject {
    profile: u32,
    rounds: usize,
    measure: Measure,
}

impl History {
    fn trend(&mut self, profile: &Profile) -> &Trend {
        let subject = Subject { profile: profile.id, rounds: profile.rounds.len(), measure: self.measure };
        self.known.take_if(|known| known.subject != subject);
        let work_out = || KnownTrend { subject, trend: Trend::of(&profile.rounds, subject.measure) };
        &self.known.get_or_insert_with(work_out).trend
    }
}

fn in_words(measure: Measure, value: f32) -> Text {
    match measure {
        Measure::Speed => Text::verbatim(value.round() as u32),
        Measure::Sensitivity => Text::verbatim(hundredths(value)),
        Measure::Time => text!(apples::seconds, seconds = hundredths(value)),
    }
}

impl Page<Register> for History {
    fn show(&mut self, register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        let is_closed = register.profile().is_none_or(|profile| page(profile, self, cx, ui));
        Vec::from_iter(is_closed.then_some(MenuRequest::Close))
    }
}

/// Says whether the player has closed it.
fn page(profile: &Profile, chart: &mut History, cx: &mut Context, ui: &mut Ui) -> bool {
    let tall = ui.screen().is_tall();
    let mut area = ui.dialog(
        text!(apples::progress),
        if tall { 320.0 } else { 600.0 },
        if tall { 460.0 } else { 290.0 },
        COLOR,
    );
    let mut side = if tall {
        area.cut_bottom(2.0 * (TOUCH + GAP) + 36.0, GAP)
    } else {
        area.cut_right(170.0, 2.0 * GAP)
    };
    let measures = [
        (text!(apples::speed), Measure::Speed),
        (text!(apples::sensitivity), Measure::Sensitivity),
        (text!(apples::catch_time), Measure::Time),
    ];
    ui.choice(area.cut_top(TOUCH, GAP / 2.0), &measures, &mut chart.measure);
    let measure = chart.measure;
    let trend = chart.trend(profile);
    let words = area.cut_top(if tall { 58.0 } else { 42.0 }, 2.0);
    ui.add(Node::text(change_in_words(profile, trend, measure), words, BODY.size(15.0)).id("trend"));
    let axis = area.cut_bottom(16.0, 2.0);
    plot(trend, measure, area, ui);
    if let (Some(first), Some(last)) = (profile.rounds.first(), profile.rounds.last()) {
        ui.axis_labels(axis, Text::verbatim(cx.date(first.started)), Text::verbatim(cx.date(last.started)));
    }

    let back = side.cut_bottom(TOUCH, GAP);
    let exports = if tall {
        let row = side.cut_bottom(TOUCH, 0.0);
        [row.column(0, 2, GAP), row.column(1, 2, GAP)]
    } else {
        [(); 2].map(|()| side.cut_top(TOUCH, GAP))
    };
    let note = text!(apples::what_is_kept, rounds = DETAILED_ROUNDS);
    ui.add(Node::text(note, side, SMALL));
    let [objects, history] =
        [(text!(apples::export_objects), exports[0]), (text!(apples::export_history), exports[1])]
            .map(|(label, rect)| ui.add(Node::button(label, rect).enabled(!profile.rounds.is_empty())));
    if objects || history {
        let name = format!("apples-{}-{}.csv", if objects { "objects" } else { "history" }, cx.date(cx.now));
        let text = if objects {
            csv::objects(&profile.name, &profile.details)
        } else {
            csv::history(&profile.name, &profile.rounds)
        };
        cx.errands.push(Errand::Download { name, text });
    }
    ui.add(Node::primary(text!(common::back), back))
}

fn change_in_words(profile: &Profile, trend: &Trend, measure: Measure) -> Text {
    let name = BODY.clipped(&player_name(&profile.name), 120.0);
    let count = profile.rounds.len();
    let change = trend.change.map(|values| values.map(|value| in_words(measure, value)));
    match (change, trend.compared_at) {
        (Some([first, last]), None) => text!(apples::change, name, count, first, last),
        (Some([first, last]), Some(percent)) => {
            text!(apples::change_at_speed, name, count, first, last, percent)
        }
        (None, None) => text!(apples::no_change_yet, name),
        (None, Some(percent)) => text!(apples::no_change_yet_at_speed, name, percent),
    }
}

/// Bars rise from a line at zero, or hang from it. Those of slowed rounds are hollow, as well as orange.
fn plot(trend: &Trend, measure: Measure, area: Rect, ui: &mut Ui) {
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.8))));
    let mut inside = area.inset(GAP);
    let Some(highest) = trend.highest else {
        ui.add(Node::text(text!(apples::empty_chart), inside, SMALL));
        return;
    };
    let mut legend = inside.cut_top(16.0, 2.0);
    let highest = in_words(measure, highest);
    ui.add(Node::reading(
        text!(apples::highest),
        highest,
        legend.cut_left(120.0, 0.0),
        Look::Text(SMALL.align(Align::Left)),
    ));
    if trend.rounds_a_bar > 1 {
        ui.add(Node::text(
            text!(apples::rounds_a_bar, count = trend.rounds_a_bar),
            legend,
            SMALL.align(Align::Right),
        ));
    }
    if trend.compared_at.is_some() {
        let style = SMALL.color(ORANGE).align(Align::Left);
        ui.add(Node::text(text!(apples::hollow_bars), inside.cut_top(16.0, 2.0), style));
    }
    let means = || trend.bars.iter().flatten().map(|bar| bar.mean);
    let top = means().fold(0.0, f32::max);
    let bottom = means().fold(0.0, f32::min);
    let scale = (inside.h - 2.0) / (top - bottom).max(f32::EPSILON);
    let zero = if bottom < 0.0 { inside.y + top * scale } else { inside.bottom() - 2.0 };
    ui.add(Node::picture(Rect { y: zero, h: 1.0, ..inside }, Look::Bar(LILAC)));
    for (index, bar) in trend.bars.iter().enumerate() {
        let Some(bar) = bar else { continue };
        let column = inside.column(index, trend.bars.len().max(10), 2.0);
        let rect =
            Rect { y: zero - bar.mean.max(0.0) * scale, h: (bar.mean.abs() * scale).max(2.0), ..column };
        ui.add(Node::picture(rect, Look::Bar(if bar.is_slowed { ORANGE } else { TEAL })));
        if bar.is_slowed && rect.h > 3.0 {
            ui.add(Node::picture(rect.inset(1.5), Look::Bar(NIGHT)));
        }
    }
}
