//! Harvest's readings, and what it says.

use super::layout::ScreenLayout;
use crate::games::apples::harvest::rules::thing::{HEIGHT, Variety, WIDTH};
use crate::games::apples::harvest::rules::year::Year;
use crate::games::apples::harvest::rules::{Event, Harvest, ROOM};
use crate::games::apples::harvest::sound::SEASONS;
use crate::gfx::Rect;
use crate::input::{Action, Device};
use crate::text::{Text, list, text};
use crate::ui::{Look, Node, Ui};

pub fn instructions(ui: &Ui) -> Text {
    match ui.device() {
        Device::Keyboard => {
            text!(harvest::by_keyboard, arrows = ui.arrows(), action = ui.key(Action::Confirm))
        }
        Device::Mouse => text!(harvest::by_mouse),
        Device::Touch => text!(harvest::by_touch),
        Device::Gamepad => text!(harvest::by_gamepad),
    }
}

/// What is said as a season begins.
pub fn season_news(year: &Year) -> Text {
    if year.number() > 1 && year.season() == 0 {
        text!(harvest::new_year, year = year.number())
    } else {
        date(year)
    }
}

/// The season, with the year once that is not the first.
pub fn date(year: &Year) -> Text {
    let season = text!(harvest::season[SEASONS[year.season()]]);
    if year.number() == 1 { season } else { text!(harvest::season_of_year, season, year = year.number()) }
}

fn order(rules: &Harvest) -> Option<Text> {
    let runs = rules.stall.customer.as_ref()?.order.chunk_by(|one, other| one == other);
    Some(list(runs.map(|run| match run[0] {
        Variety::Red => text!(harvest::red, count = run.len()),
        _ => text!(harvest::green, count = run.len()),
    })))
}

/// All but the score are drawn on the things that they measure.
pub fn readings(rules: &Harvest, layout: &ScreenLayout, ui: &mut Ui) {
    ui.big_number(text!(common::score), rules.score, layout.score, false);
    let ground = layout.field.place_rect(Rect::new(0.0, HEIGHT - 50.0, WIDTH, 50.0));
    ui.add(Node::reading(text!(harvest::string), rules.twine.count(), ground, Look::Unpainted));
    ui.add(Node::reading(text!(harvest::room), ROOM - rules.fallen, ground, Look::Unpainted));
    ui.add(Node::reading(text!(harvest::season_now), date(&rules.year), ground, Look::Unpainted));
    if let Some(order) = order(rules) {
        ui.add(Node::reading(text!(harvest::order), order, layout.order, Look::Unpainted));
    }
}

/// For screen readers.
pub fn narration(event: &Event, rules: &Harvest) -> Option<Text> {
    Some(match event {
        Event::Banked(haul) => {
            let points = haul.twine.worth() + haul.pay.unwrap_or(0);
            text!(harvest::banked, count = haul.twine.count(), points)
        }
        Event::Snapped { .. } => text!(harvest::snap),
        Event::CustomerCame => text!(harvest::customer_wants, order = order(rules)?),
        Event::OrderReady => text!(harvest::order_ready),
        Event::SpellBegan if rules.year.is_new_season() => season_news(&rules.year),
        Event::TreeSneezed => text!(harvest::bumper_crop),
        _ => return None,
    })
}
