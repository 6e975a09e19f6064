//! A drill's figures and settings in words, and a measure's chart, for the screen and for print alike.

use crate::games::apples::training::drills::Exercise;
use crate::games::apples::training::round::{decimal, hundredths};
use crate::games::apples::training::search;
use crate::games::apples::training::trend::{Measure, Trend};
use crate::gfx::palette::{LILAC, NIGHT, ORANGE, TEAL};
use crate::gfx::{Align, Rect};
use crate::text::{self, Text, text};
use crate::ui::theme::{GAP, SMALL};
use crate::ui::{Layout, Look, Node, Role, Ui};

pub const DRILLS: [Exercise; 3] = [Exercise::Catch, Exercise::Follow, Exercise::Search];

pub fn drill_name(drill: Exercise) -> Text {
    match drill {
        Exercise::Catch => text!(training::catch),
        Exercise::Follow => text!(training::follow),
        Exercise::Search => text!(training::search),
    }
}

pub fn choose_drill(area: Rect, chosen: &mut Exercise, ui: &mut Ui) {
    ui.choice(area, &DRILLS.map(|drill| (drill_name(drill), drill)), chosen);
}

pub fn size_name(size: u8) -> Text {
    match size {
        0 => text!(apples::small),
        1 => text!(apples::medium),
        _ => text!(apples::large),
    }
}

pub fn density_name(density: u8) -> Text {
    match density {
        0 => text!(training::sparse),
        1 => text!(training::full),
        _ => text!(training::crowded),
    }
}

pub fn scanning_name(scanning: u8) -> Text {
    match scanning {
        0 => text!(training::no_scan),
        1 => text!(training::slow_scan),
        _ => text!(training::fast_scan),
    }
}

pub fn measure_name(measure: Measure) -> Text {
    match measure {
        Measure::Speed => text!(apples::speed),
        Measure::Sensitivity => text!(apples::sensitivity),
        Measure::CatchTime => text!(apples::catch_time),
        Measure::SpeedHeld => text!(training::speed_held),
        Measure::ShareRight => text!(training::share_right),
        Measure::SearchTime => text!(training::time),
        Measure::Missed => text!(training::missed),
        Measure::Centre => text!(training::centre),
    }
}

pub fn in_words(measure: Measure, value: f32) -> Text {
    match measure {
        Measure::Missed if value.fract() != 0.0 => text::decimal(&decimal(value, 1)),
        Measure::Speed | Measure::Missed => Text::verbatim(value.round() as u32),
        Measure::Sensitivity => text::decimal(&hundredths(value)),
        Measure::CatchTime => text!(apples::seconds, seconds = text::decimal(&hundredths(value))),
        Measure::SpeedHeld => text::decimal(&decimal(value, 1)),
        Measure::ShareRight => text!(common::percent, percent = value.round() as u32),
        Measure::SearchTime => text!(apples::seconds, seconds = text::decimal(&decimal(value, 1))),
        Measure::Centre => text::decimal(&decimal(value, 3)),
    }
}

pub fn seconds(tenths: u32) -> Text {
    in_words(Measure::SearchTime, tenths as f32 / 10.0)
}

pub fn centre(round: &search::Round) -> Text {
    round.centre.map_or(text!(apples::too_little_data), |centre| {
        in_words(Measure::Centre, f32::from(centre) / 1000.0)
    })
}

pub fn change_in_words(name: Text, trend: &Trend, measure: Measure) -> Text {
    let count = trend.rounds;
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

/// What a hollow bar means, if there is one.
pub fn key(trend: &Trend) -> Option<Text> {
    match (trend.has_other_settings, trend.compared_at) {
        (true, None) => Some(text!(training::hollow_other_settings)),
        (true, Some(_)) => Some(text!(training::hollow_other_or_slowed)),
        (false, Some(_)) => Some(text!(apples::hollow_bars)),
        (false, None) => None,
    }
}

/// Bars rise from a line at zero, or hang from it. Those that are no match for the latest are hollow, as well as orange.
pub fn plot(trend: &Trend, measure: Measure, area: Rect, ui: &mut Ui) {
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.8))));
    let mut inside = area.inset(GAP);
    let Some(highest) = trend.highest else {
        ui.add(Node::text(text!(apples::empty_chart), inside, SMALL));
        return;
    };
    let mut legend = inside.cut_top(16.0, 2.0);
    let (corner, look) = (legend.cut_left(140.0, 0.0), Look::Text(SMALL.align(Align::Left)));
    ui.add(match measure {
        Measure::Centre => Node::new(Role::Text, text!(training::centre_scale), corner, look),
        _ => Node::reading(text!(apples::highest), in_words(measure, highest), corner, look),
    });
    if trend.rounds_a_bar > 1 {
        ui.add(Node::text(
            text!(apples::rounds_a_bar, count = trend.rounds_a_bar),
            legend,
            SMALL.align(Align::Right),
        ));
    }
    if let Some(key) = key(trend) {
        ui.add(Node::text(key, inside.cut_top(16.0, 2.0), SMALL.color(ORANGE).align(Align::Left)));
    }
    inside.cut_bottom(2.0, 0.0);
    let (zero, extent) = trend.layout(measure);
    ui.add(Node::picture(Rect { y: inside.y + zero * inside.h, h: 1.0, ..inside }, Look::Bar(LILAC)));
    for (index, bar) in trend.bars.iter().enumerate() {
        let Some(bar) = bar else { continue };
        let (top, foot) = extent(bar);
        let column = inside.column(index, trend.bars.len().max(10), 2.0);
        // Even a bar of nothing is tall enough to be seen as hollow.
        let height = ((foot - top) * inside.h).max(if bar.is_unlike { 5.0 } else { 2.0 });
        let rect = Rect { y: inside.y + top * inside.h, h: height, ..column };
        ui.add(Node::picture(rect, Look::Bar(if bar.is_unlike { ORANGE } else { TEAL })));
        if bar.is_unlike {
            ui.add(Node::picture(rect.inset(1.5), Look::Bar(NIGHT)));
        }
    }
}
