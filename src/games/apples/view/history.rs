//! A profile's progress over all its rounds.

use super::GREEN;
use super::clinic::{Page, Turn};
use crate::games::apples::save::{DETAILED_ROUNDS, Profile};
use crate::games::apples::training::csv;
use crate::games::apples::training::summary::{Summary, hundredths};
use crate::gfx::Rect;
use crate::gfx::palette::{NIGHT, TEAL};
use crate::input::Action;
use crate::platform::Errand;
use crate::scene::Context;
use crate::sim::calendar;
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

/// With more rounds than this, each bar is the mean of several.
const MOST_BARS: usize = 40;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Measure {
    #[default]
    Speed,
    Sensitivity,
    Time,
}

impl Measure {
    fn of(self, round: &Summary) -> Option<f32> {
        match self {
            Self::Speed => Some(round.speed as f32),
            Self::Sensitivity => round.sensitivity(),
            Self::Time => round.times().map(|[_, median, _]| median as f32 / 1000.0),
        }
    }

    fn in_words(self, value: f32) -> String {
        match self {
            Self::Speed => (value.round() as u32).to_string(),
            Self::Sensitivity => hundredths(value),
            Self::Time => format!("{} s", hundredths(value)),
        }
    }
}

pub fn page(profile: &Profile, measure: &mut Measure, cx: &mut Context, ui: &mut Ui) -> Option<Turn> {
    let tall = ui.screen().is_tall();
    let mut area =
        ui.dialog("Progress", if tall { 320.0 } else { 600.0 }, if tall { 460.0 } else { 290.0 }, GREEN);
    let mut side = if tall {
        area.cut_bottom(2.0 * (TOUCH + GAP) + 36.0, GAP)
    } else {
        area.cut_right(170.0, 2.0 * GAP)
    };
    let measures =
        [("Speed", Measure::Speed), ("Sensitivity", Measure::Sensitivity), ("Time", Measure::Time)];
    ui.choice(area.cut_top(TOUCH, GAP / 2.0), &measures, measure);
    chart(profile, *measure, area, ui);

    let back = side.cut_bottom(TOUCH, GAP);
    let exports = if tall {
        let row = side.cut_bottom(TOUCH, 0.0);
        [row.column(0, 2, GAP), row.column(1, 2, GAP)]
    } else {
        [(); 2].map(|()| side.cut_top(TOUCH, GAP))
    };
    let note = format!("Every round is kept, and every object of the latest {DETAILED_ROUNDS}.");
    ui.add(Node::text(note, side, SMALL));
    let [objects, history] = [("Export CSV", exports[0]), ("Export history", exports[1])]
        .map(|(label, rect)| ui.add(Node::button(label, rect).enabled(!profile.rounds.is_empty())));
    if objects || history {
        let name =
            format!("apples-{}-{}.csv", if objects { "objects" } else { "history" }, calendar::date(cx.now));
        let text = if objects {
            csv::objects(&profile.name, &profile.details)
        } else {
            csv::history(&profile.name, &profile.rounds)
        };
        cx.errands.push(Errand::Download { name, text });
    }
    (ui.add(Node::primary("Back", back)) || ui.shortcut(Action::Back)).then_some(Turn::To(Page::Setup))
}

fn chart(profile: &Profile, measure: Measure, mut area: Rect, ui: &mut Ui) {
    let (rounds, words) = (&profile.rounds, area.cut_top(42.0, 2.0));
    let each = rounds.len().div_ceil(MOST_BARS).max(1);
    let mean = |rounds: &[Summary]| {
        // A few rounds stand for a long stretch, to keep ten years as quick to draw as one.
        let values = rounds.iter().step_by(rounds.len().div_ceil(8)).filter_map(|round| measure.of(round));
        let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        (count > 0.0).then(|| sum / count)
    };
    let bars: Vec<_> = rounds.chunks(each).map(mean).collect();
    let (name, mut known) = (BODY.shortened(&profile.name, 120.0), bars.iter().flatten().copied());
    let text = match (known.next(), known.next_back()) {
        (Some(first), Some(last)) => {
            let [first, last] = [first, last].map(|value| measure.in_words(value));
            format!("{name}, {} rounds: from {first} at first to {last} lately.", rounds.len())
        }
        _ => format!("{name}: too little data to show a change yet."),
    };
    ui.add(Node::text(text, words, BODY.size(15.0)).id("trend"));
    let axis = area.cut_bottom(16.0, 2.0);
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.8))));
    let (Some(first), Some(last)) = (rounds.first(), rounds.last()) else { return };
    let (mut inside, highest) =
        (area.inset(GAP), bars.iter().flatten().fold(0.01_f32, |high, value| high.max(*value)));
    ui.axis_labels(inside.cut_top(16.0, 2.0), &format!("Highest: {}", measure.in_words(highest)), "");
    for (index, value) in bars.iter().enumerate() {
        let height = value.map_or(0.0, |value| (inside.h * value / highest).max(2.0));
        let bar = inside.column(index, bars.len().max(10), 2.0).cut_bottom(height, 0.0);
        ui.add(Node::picture(bar, Look::Bar(TEAL)));
    }
    ui.axis_labels(axis, &calendar::date(first.started), &calendar::date(last.started));
}
