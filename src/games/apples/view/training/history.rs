//! A profile's progress over all its rounds of each drill.

use super::{COLOR, chart, export, print};
use crate::games::apples::record::{Profile, Register};
use crate::games::apples::training::csv::{self, Sheet};
use crate::games::apples::training::drills::Exercise;
use crate::games::apples::training::log::DETAILED_ROUNDS;
use crate::games::apples::training::trend::{Measure, Trend};
use crate::platform::Errand;
use crate::play::{MenuRequest, Page};
use crate::scene::Context;
use crate::text::{self, player_name, text};
use crate::ui::theme::{BODY, GAP, SMALL, TOUCH};
use crate::ui::{Layout, Node, Ui};

/// The page's state. Ten years of rounds take too long to sum up in every frame.
pub struct History {
    drill: Exercise,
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
    pub fn of(drill: Exercise) -> Self {
        Self { drill, measure: drill.measures()[0], known: None }
    }

    fn trend(&mut self, profile: &Profile) -> &Trend {
        let subject = Subject { profile: profile.id, rounds: profile.round_count(), measure: self.measure };
        self.known.take_if(|known| known.subject != subject);
        let work_out = || KnownTrend {
            subject,
            trend: Trend::of(&subject.measure.points(&profile.rounds, &profile.drills)),
        };
        &self.known.get_or_insert_with(work_out).trend
    }
}

/// With what its file is named for. It has every round, or else all that happened in the latest few.
fn sheet(profile: &Profile, drill: Exercise, is_history: bool) -> (Sheet, &'static str) {
    let drills = &profile.drills;
    match (drill, is_history) {
        (Exercise::Catch, false) => (csv::objects(&profile.details), "objects"),
        (Exercise::Catch, true) => (csv::history(&profile.rounds.to_vec()), "history"),
        (Exercise::Follow, false) => (csv::follow_trials(&drills.follow.details), "follow-trials"),
        (Exercise::Follow, true) => (csv::follow_history(&drills.follow.rounds.to_vec()), "follow-history"),
        (Exercise::Search, false) => (csv::search_objects(&drills.search.details), "search-objects"),
        (Exercise::Search, true) => (csv::search_history(&drills.search.rounds.to_vec()), "search-history"),
    }
}

impl Page<Register> for History {
    fn show(&mut self, register: &Register, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<Register>> {
        let Some(profile) = register.profile() else { return vec![MenuRequest::Close] };
        let tall = ui.screen().is_tall();
        let (width, height) = if tall { (320.0, 550.0) } else { (600.0, 290.0) };
        let mut area = ui.dialog(text!(apples::progress), width, height, COLOR);
        let mut side =
            if tall { area.cut_bottom(3.0 * TOUCH + 44.0, 0.0) } else { area.cut_right(170.0, 2.0 * GAP) };
        let mut drill = self.drill;
        chart::choose_drill(area.cut_top(TOUCH, 4.0), &mut drill, ui);
        if drill != self.drill {
            *self = Self::of(drill);
        }
        let measures: Vec<_> =
            drill.measures().iter().map(|measure| (chart::measure_name(*measure), *measure)).collect();
        ui.choice(area.cut_top(TOUCH, 4.0), &measures, &mut self.measure);
        let measure = self.measure;
        let trend = self.trend(profile);
        let name = BODY.clipped(&player_name(&profile.name), 120.0);
        let words = area.cut_top(if tall { 58.0 } else { 40.0 }, 2.0);
        ui.add(Node::text(chart::change_in_words(name, trend, measure), words, BODY.size(15.0)).id("trend"));
        let axis = area.cut_bottom(16.0, 2.0);
        chart::plot(trend, measure, area, ui);
        if let Some([first, last]) = trend.span.map(|span| span.map(|when| text::date(&cx.date(when)))) {
            ui.axis_labels(axis, first, last);
        }

        let note = side.cut_top(if tall { 36.0 } else { side.h - 5.0 * TOUCH - 16.0 }, 0.0);
        let words = if measure == Measure::Centre {
            text!(training::centre_note)
        } else {
            text!(apples::what_is_kept, rounds = DETAILED_ROUNDS)
        };
        ui.add(Node::text(words, note, SMALL));
        let cell = |index| side.cell(index, if tall { (2, 3) } else { (1, 5) }, 4.0);
        let exports = [(text!(apples::export_objects), false), (text!(apples::export_history), true)];
        let button = |(label, is_history)| {
            (Node::button(label, cell(usize::from(is_history))).enabled(trend.rounds > 0), is_history)
        };
        if let Some(is_history) = ui.pick(exports.map(button)) {
            let (sheet, subject) = sheet(profile, drill, is_history);
            export::download(sheet, subject, cx.now, &profile.name, profile.drills.choices, cx);
        }
        let mut requests = Vec::from_iter(export::choose_dialect(profile.drills.choices, cell(2), ui));
        if ui.add(Node::button(text!(training::print), cell(3)).enabled(profile.round_count() > 0)) {
            let name = format!("apples-report-{}.html", cx.date(cx.now));
            cx.errands.push(Errand::Print { name, html: print::report(profile, cx) });
        }
        let back = if tall { side.row(2, 3, 4.0) } else { cell(4) };
        requests.extend(ui.add(Node::primary(text!(common::back), back)).then_some(MenuRequest::Close));
        requests
    }
}
