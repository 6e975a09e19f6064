//! Abduction's readings, and what it says.

use super::art::TEAL;
use super::layout::Plan;
use crate::games::abduction::rules::level::Level;
use crate::games::abduction::rules::patrol::Car;
use crate::games::abduction::rules::saucer::{FULL_GAUGE, LOW_GAUGE};
use crate::games::abduction::rules::thing::Kind;
use crate::games::abduction::rules::{Event, Fate, Phase, Raid, TARGET};
use crate::gfx::palette::{CREAM, GOLD, RED};
use crate::sim::TICKS_PER_SECOND;
use crate::ui::theme::READING;
use crate::ui::{Look, Node, Ui};

/// A level's idea is shown for this long.
const IDEA_TICKS: u32 = 360;

/// What the levels are called, and which of those this is.
fn rank(number: u32) -> (&'static str, u32) {
    number.checked_sub(Level::count()).map_or(("Level", number + 1), |night| ("Night", night + 1))
}

fn name(kind: Kind) -> &'static str {
    [
        "a person",
        "a jogger",
        "a dog",
        "a cat",
        "a cow",
        "a bin",
        "a cone",
        "a hydrant",
        "a crate",
        "a bale of hay",
        "a gnome",
    ][kind as usize]
}

pub fn fate_in_words(fate: Fate) -> String {
    match fate {
        Fate::Seen => "The Men in Black saw you: you did not hide in time.".to_owned(),
        Fate::ShowedTooSoon => "The Men in Black saw you: you came out too soon.".to_owned(),
        Fate::GaugeRanOut => "The Men in Black saw you: your cloak ran out.".to_owned(),
        Fate::Took(kind) => format!("You beamed up {} with no point to lose.", name(kind)),
        Fate::WentHome => "The hold is full, and nobody will believe a word of it.".to_owned(),
    }
}

pub fn declare(raid: &Raid, ui: &mut Ui) {
    let (plan, style, saucer) = (Plan::new(ui.screen()), READING.size(17.0), &raid.saucer);
    let score = Look::Gauge(style.color(GOLD), raid.score as f32 / TARGET as f32, GOLD);
    ui.add(Node::reading("Score", raid.score, plan.readings[0], score));
    let (name, count) = rank(raid.number);
    ui.add(Node::reading(name, count, plan.readings[1], Look::Badge(style)));
    ui.add(Node::reading("Total", raid.total(), plan.readings[2], Look::Badge(style)));
    let is_low = saucer.gauge <= LOW_GAUGE;
    let gauge = Look::Gauge(style, saucer.gauge as f32 / FULL_GAUGE as f32, if is_low { RED } else { TEAL });
    ui.add(
        Node::reading("Cloak", saucer.gauge.div_ceil(TICKS_PER_SECOND), plan.readings[3], gauge)
            .pulsing(is_low),
    );

    let (words, color) = match (raid.patrol.countdown(), raid.patrol.car) {
        _ if raid.phase != Phase::Playing => return,
        (Some(count), _) => (format!("Car: {count}"), GOLD),
        // The car is on the road, where this would hide it.
        (_, Car::Passing(_)) => {
            ui.add(Node::described("Car: passing", plan.message).id("message"));
            return;
        }
        _ if raid.ticks < IDEA_TICKS => (raid.level().idea.clone(), CREAM),
        _ => return,
    };
    ui.message(words, color, plan.message, false);
}

/// For screen readers.
pub fn narration(event: Event, raid: &Raid) -> Option<String> {
    Some(match event {
        Event::Grabbed(kind) => format!("Lifting {}.", name(kind)),
        Event::Taken(_) => format!("Score: {}.", raid.score),
        Event::Hid => "Hidden.".to_owned(),
        Event::Showed => "In the open.".to_owned(),
        Event::GaugeLow => "The cloak is running out.".to_owned(),
        Event::Siren => "The car is coming. Hide!".to_owned(),
        Event::AllClear => "All clear.".to_owned(),
        Event::Entered(Phase::Playing) => format!("{}: {}", raid.level().name, raid.level().idea),
        Event::Entered(Phase::Over(fate, _)) => fate_in_words(fate),
        _ => return None,
    })
}
