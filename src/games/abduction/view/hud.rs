//! Abduction's readings, and what it says.

use super::art::COLOR;
use super::layout::ScreenLayout;
use super::rank::Rank;
use crate::games::abduction::rules::patrol::Car;
use crate::games::abduction::rules::saucer::{FULL_GAUGE, LOW_GAUGE};
use crate::games::abduction::rules::{Event, Fate, Phase, Raid, TARGET};
use crate::gfx::palette::{CREAM, GOLD, RED};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Text, reading, text};
use crate::ui::theme::READING;
use crate::ui::{Look, Node, Ui};

/// A level's idea is shown for this long.
const IDEA_TICKS: u32 = 360;

pub fn fate_in_words(fate: Fate) -> Text {
    match fate {
        Fate::Seen => text!(abduction::seen),
        Fate::ShowedTooSoon => text!(abduction::showed_too_soon),
        Fate::GaugeRanOut => text!(abduction::cloak_ran_out),
        Fate::Took(kind) => text!(abduction::took[kind.id()]),
        Fate::WentHome => text!(abduction::went_home),
    }
}

pub fn declare(raid: &Raid, ui: &mut Ui) {
    let layout = ScreenLayout::new(ui.screen());
    let style = READING.size(17.0);
    let saucer = &raid.saucer;
    let score = Look::Gauge(style.color(GOLD), raid.score as f32 / TARGET as f32, GOLD);
    ui.add(Node::reading(text!(common::score), raid.score, layout.readings[0], score));
    let (name, count) = match Rank::of(raid.content, raid.number) {
        Rank::Level(count) => (text!(abduction::level_label), count),
        Rank::Night(count) => (text!(abduction::night_label), count),
    };
    ui.add(Node::reading(name, count, layout.readings[1], Look::Badge(style)));
    ui.add(Node::reading(text!(abduction::total), raid.total(), layout.readings[2], Look::Badge(style)));
    let is_low = saucer.gauge <= LOW_GAUGE;
    let gauge = Look::Gauge(style, saucer.gauge as f32 / FULL_GAUGE as f32, if is_low { RED } else { COLOR });
    ui.add(
        Node::reading(
            text!(abduction::cloak),
            saucer.gauge.div_ceil(TICKS_PER_SECOND),
            layout.readings[3],
            gauge,
        )
        .pulsing(is_low),
    );

    let (words, color) = match (raid.patrol.countdown(), raid.patrol.car) {
        _ if raid.phase != Phase::Playing => return,
        (Some(seconds), _) => (text!(abduction::car_in, seconds), GOLD),
        // The car is on the road, where this would hide it.
        (_, Car::Passing(_)) => {
            ui.add(Node::described(text!(abduction::car_passing), layout.message).id("message"));
            return;
        }
        _ if raid.ticks < IDEA_TICKS => (text!(abduction::idea[raid.level().id]), CREAM),
        _ => return,
    };
    ui.message(words, color, layout.message, false);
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
