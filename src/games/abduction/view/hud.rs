//! Abduction's readings, and what it says.

use super::layout::ScreenLayout;
use super::rank::Rank;
use crate::games::abduction::rules::patrol::Car;
use crate::games::abduction::rules::{Event, Fate, Phase, Raid, TARGET};
use crate::gfx::palette::{CREAM, GOLD, INK, LILAC};
use crate::gfx::{Gfx, Pose, Rect, ease};
use crate::sim::TICK;
use crate::text::{Text, reading, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Ui, icons};

/// A level's name is shown for this long.
const TITLE_SECONDS: f32 = 3.0;

pub fn fate_in_words(fate: Fate) -> Text {
    match fate {
        Fate::Seen => text!(abduction::seen),
        Fate::ShowedTooSoon => text!(abduction::showed_too_soon),
        Fate::GaugeRanOut => text!(abduction::cloak_ran_out),
        Fate::Took(kind) => text!(abduction::took[kind.id()]),
        Fate::WentHome => text!(abduction::went_home),
    }
}

/// `since_catch` is in seconds.
pub fn declare(raid: &Raid, since_catch: f32, layout: &ScreenLayout, ui: &mut Ui) {
    ui.big_number(text!(abduction::total), raid.total(), layout.total, false);
    ui.add(Node::reading(text!(common::score), raid.score, layout.figures, Look::Unpainted));
    figures(raid.score, since_catch, layout.figures, ui);
    let rank = Rank::of(raid.content, raid.number);
    let (name, count) = match rank {
        Rank::Level(count) => (text!(abduction::level_label), count),
        Rank::Night(count) => (text!(abduction::night_label), count),
    };
    ui.add(Node::reading(name, count, layout.total, Look::Unpainted));

    let left = TITLE_SECONDS - raid.ticks as f32 * TICK;
    if left > 0.0 {
        let title = reading(&rank.title(), text!(abduction::level[raid.level().id]));
        ui.add(Node::caption(title, layout.title, READING.color(CREAM).outlined(2.5)).fade(2.0 * left));
    }
    let car = match (raid.patrol.countdown(), raid.patrol.car) {
        _ if raid.phase != Phase::Playing => return,
        (Some(seconds), _) => text!(abduction::car_in, seconds),
        (_, Car::Passing(_)) => text!(abduction::car_passing),
        _ => return,
    };
    ui.add(Node::described(car, layout.lesson).id("car"));
}

/// One for each person that the level asks for. Those aboard are larger, as well as gold.
fn figures(score: u32, since_catch: f32, area: Rect, ui: &mut Ui) {
    let rows = if area.h > 40.0 { 2 } else { 1 };
    for figure in 0..TARGET {
        let cell = area.cell(figure as usize, (TARGET as usize / rows, rows), 0.0);
        let jump = if figure + 1 == score { 0.6 * ease::quiver(since_catch, 2.0, 0.4) } else { 0.0 };
        let look = if figure < score {
            Look::Own(paint_aboard, jump)
        } else {
            Look::Tinted(&icons::PERSON, LILAC.with_alpha(0.55))
        };
        ui.add(Node::picture(if figure < score { cell } else { cell.inset(0.5) }, look));
    }
}

fn paint_aboard(node: &Node, jump: f32, gfx: &mut Gfx) {
    let pose = Pose::fitting(icons::PERSON.extent(), node.rect.inset(-2.0)).swell(1.0 + gfx.idle(jump));
    gfx.sprite(&icons::PERSON, pose.swell(1.15).tint(INK));
    gfx.sprite(&icons::PERSON, pose.tint(GOLD));
}

/// For screen readers.
pub fn narration(event: Event, raid: &Raid) -> Option<Text> {
    Some(match event {
        Event::Grabbed(kind) => text!(abduction::lifting[kind.id()]),
        Event::Taken(_) => text!(abduction::score_now, score = raid.score),
        Event::Hid => text!(abduction::hidden),
        Event::Showed => text!(abduction::in_the_open),
        Event::GaugeLow => text!(abduction::cloak_low),
        Event::Siren => text!(abduction::siren),
        Event::AllClear => text!(abduction::car_gone),
        Event::Entered(Phase::Playing) => {
            let id = &raid.level().id;
            reading(&text!(abduction::level[id]), text!(abduction::idea[id]))
        }
        Event::Entered(Phase::Over(fate, _)) => fate_in_words(fate),
        _ => return None,
    })
}
