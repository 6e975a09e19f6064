//! One profile's progress as a page for printing.

use super::chart;
use crate::games::apples::record::Profile;
use crate::games::apples::training::drills::Exercise;
use crate::games::apples::training::log::DETAILED_ROUNDS;
use crate::games::apples::training::trend::{Measure, Point, Trend};
use crate::scene::Context;
use crate::text::{self, Text, list, player_name, sentences, text};

const STYLE: &str = "article{font:10pt/1.35 system-ui,sans-serif;color:#000;max-width:180mm;margin:auto;padding:4mm}\
h1{font-size:17pt;margin:0}h2{font-size:13pt;margin:5mm 0 1mm;border-bottom:1px solid}\
section{break-inside:avoid}.charts{display:flex;gap:4mm}figure{flex:1;margin:0 0 2mm}\
svg{display:block;width:100%;height:22mm;overflow:visible}figcaption{font-size:8.5pt}\
table{width:100%;border-collapse:collapse;font-size:9pt}th,td{text-align:left;padding:0 2mm 0 0}\
th{border-bottom:1px solid #888}";
/// Of a chart, in its own units.
const WIDTH: usize = 400;
const HEIGHT: f32 = 100.0;

/// Words inside an element. Whatever a player has typed stays text.
fn element(tag: &str, words: &str) -> String {
    let safe = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<{tag}>{safe}</{tag}>")
}

pub fn report(profile: &Profile, cx: &Context) -> String {
    let title = text!(training::report_title, name = player_name(&profile.name));
    let about = sentences([
        text!(training::printed_on, date = text::date(&cx.date(cx.now))),
        text!(training::only_a_game),
    ]);
    let sections: String =
        chart::DRILLS.into_iter().filter_map(|drill| section(profile, drill, cx)).collect();
    format!(
        "<!doctype html><html lang={}><meta charset=utf-8>{}<style>{STYLE}</style><article>{}{}{sections}</article>",
        text::language_code(),
        element("title", &title),
        element("h1", &title),
        element("p", &about),
    )
}

/// A chart for each measure, and a table of the latest rounds. A drill that has not been done has none.
fn section(profile: &Profile, drill: Exercise, cx: &Context) -> Option<String> {
    let measures = drill.measures();
    let columns: Vec<Vec<Point>> =
        measures.iter().map(|measure| measure.points(&profile.rounds, &profile.drills)).collect();
    let rounds = Some(columns[0].len()).filter(|rounds| *rounds > 0)?;
    let charts: String =
        measures.iter().zip(&columns).map(|(measure, points)| figure(*measure, points, cx)).collect();
    let names = [text!(training::date), text!(training::settings)]
        .into_iter()
        .chain(measures.iter().map(|it| chart::measure_name(*it)));
    let head: String = names.map(|name| element("th", &name)).collect();
    let row = |round: usize| {
        let value = |(measure, points): (&Measure, &Vec<Point>)| {
            points[round]
                .value
                .map_or(text!(apples::too_little_data), |value| chart::in_words(*measure, value))
        };
        let cells = [text::date(&cx.date(columns[0][round].started)), settings(profile, drill, round)];
        let cells: String = cells
            .into_iter()
            .chain(measures.iter().zip(&columns).map(value))
            .map(|cell| element("td", &cell))
            .collect();
        format!("<tr>{cells}</tr>")
    };
    let rows: String = (0..rounds).rev().take(DETAILED_ROUNDS).map(row).collect();
    let heading = element("h2", &chart::drill_name(drill));
    Some(format!(
        "<section>{heading}<div class=charts>{charts}</div><table><tr>{head}</tr>{rows}</table></section>"
    ))
}

fn figure(measure: Measure, points: &[Point], cx: &Context) -> String {
    let trend = Trend::of(points);
    let (zero, extent) = trend.layout(measure);
    let pitch = WIDTH / trend.bars.len().max(10);
    let units = |share: f32| (share * HEIGHT).round() as u32;
    let mut shapes = format!("<path d='M0 {}H{WIDTH}'/>", units(zero));
    for (index, bar) in trend.bars.iter().enumerate() {
        let Some(bar) = bar else { continue };
        let (top, foot) = extent(bar);
        let (x, width, height) = (index * pitch, pitch - 3, units(foot - top).max(3));
        let fill = if bar.is_unlike { "#fff" } else { "#555" };
        shapes +=
            &format!("<rect x='{x}' y='{}' width='{width}' height='{height}' fill='{fill}'/>", units(top));
    }
    let dates = trend.span.map(|[first, last]| {
        text!(training::from_to, first = text::date(&cx.date(first)), last = text::date(&cx.date(last)))
    });
    let grouping = (trend.rounds_a_bar > 1).then(|| text!(training::grouped, count = trend.rounds_a_bar));
    let scale = (measure == Measure::Centre).then(|| text!(training::centre_scale));
    let change = chart::change_in_words(chart::measure_name(measure), &trend, measure);
    let caption =
        sentences([Some(change), scale, dates, grouping, chart::key(&trend)].map(Option::unwrap_or_default));
    format!(
        "<figure><svg viewBox='0 0 {WIDTH} {}' preserveAspectRatio=none stroke=#000 aria-hidden=true>{shapes}</svg>{}</figure>",
        units(1.06),
        element("figcaption", &caption),
    )
}

fn settings(profile: &Profile, drill: Exercise, round: usize) -> Text {
    let (mut words, is_plain, pace) = match drill {
        Exercise::Catch => {
            let round = &profile.rounds[round];
            let mut words =
                vec![text!(apples::minutes, count = round.minutes), chart::size_name(round.size as u8)];
            words.extend((!round.adaptive).then(|| text!(training::fixed_speed)));
            (words, round.is_plain, round.pace)
        }
        Exercise::Follow => {
            let round = &profile.drills.follow.rounds[round];
            (vec![text!(training::worms, count = round.marked)], round.is_plain, round.pace)
        }
        Exercise::Search => {
            let round = &profile.drills.search.rounds[round];
            let mut words = vec![chart::density_name(round.density)];
            words.extend((round.scanning > 0).then(|| chart::scanning_name(round.scanning)));
            (words, round.is_plain, 100)
        }
    };
    words.extend(is_plain.then(|| text!(training::plain)));
    words.extend((pace < 100).then(|| text!(training::slowed, percent = pace)));
    list(words)
}
