//! Catch the Apple's readings, and what it says.

use super::art;
use super::layout::ScreenLayout;
use crate::games::apples::rules::{End, Event, LIVES, Level, Options, Orchard, WINNING_SCORE};
use crate::gfx::palette::GOLD;
use crate::gfx::{Gfx, Rect};
use crate::input::{Action, Device};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Text, sentences, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Ui};

/// With more lives than this, one heart has a number beside it.
const MOST_HEARTS: u32 = 5;

pub fn instructions(ui: &Ui) -> Text {
    match ui.device() {
        Device::Keyboard => {
            text!(apples::by_keyboard, arrows = ui.arrows(), action = ui.key(Action::Confirm))
        }
        Device::Mouse => text!(apples::by_mouse),
        Device::Touch => text!(apples::by_touch),
        Device::Gamepad => text!(apples::by_gamepad),
    }
}

pub fn level_name(level: Level) -> Text {
    match level {
        Level::Easy => text!(apples::easy),
        Level::Mid => text!(apples::mid),
        Level::Hard => text!(apples::hard),
    }
}

/// What is new at a level.
fn news(level: Level) -> Option<Text> {
    match level {
        Level::Easy => None,
        Level::Mid => Some(text!(apples::mid_lesson)),
        Level::Hard => Some(text!(apples::hard_lesson)),
    }
}

pub fn declare(orchard: &Orchard, ui: &mut Ui) {
    let layout = ScreenLayout::new(ui.screen());
    let gauge = layout.gauge;
    let bar = |share| Look::Own(paint_bar, share);
    if let Some(drill) = &orchard.drill {
        let left = drill.length() - orchard.ticks;
        let caught = drill.trials.iter().filter(|trial| trial.kind.is_apple() && trial.response.is_some());
        ui.big_number(text!(apples::caught), caught.count() as u32, layout.number, false);
        let clock = bar(left as f32 / drill.length() as f32);
        ui.add(Node::reading(text!(apples::time_left), left.div_ceil(TICKS_PER_SECOND), gauge, clock));
        ui.add(Node::reading(text!(apples::speed), drill.speed, gauge, Look::Unpainted));
        return;
    }
    ui.big_number(text!(common::score), orchard.score, layout.number, false);
    if orchard.options == Options::Endless {
        let multiple = orchard.multiple();
        ui.add(Node::reading(text!(apples::level), text!(apples::endless), gauge, Look::Unpainted));
        ui.add(Node::described(text!(apples::streak, apples = orchard.streak, multiple), gauge));
        let style = READING.size(17.0).color(GOLD).outlined(2.5);
        ui.add(
            Node::caption(text!(apples::multiple_banner, multiple), gauge, style)
                .fade(f32::from(multiple > 1)),
        );
    } else {
        let way_to_a_win = bar(orchard.score as f32 / WINNING_SCORE as f32);
        ui.add(Node::reading(text!(apples::level), level_name(orchard.level), gauge, way_to_a_win));
    }
    hearts(orchard.lives, layout.hearts, ui);
}

fn paint_bar(node: &Node, share: f32, gfx: &mut Gfx) {
    gfx.progress_bar(node.rect.centred(node.rect.w, 7.0), share);
}

fn hearts(lives: u32, area: Rect, ui: &mut Ui) {
    ui.add(Node::reading(text!(apples::lives), lives, area, Look::Unpainted));
    let count = if lives > MOST_HEARTS { 2 } else { lives.max(LIVES) as usize };
    let row = area.centred(area.h * count as f32, area.h);
    let place = |index| row.column(index, count, 1.0);
    if lives > MOST_HEARTS {
        ui.add(Node::art(&art::HEARTS[1], place(0)));
        ui.add(Node::caption(Text::verbatim(lives), place(1), READING.outlined(2.5)));
        return;
    }
    for heart in 0..count {
        ui.add(Node::art(&art::HEARTS[usize::from(heart < lives as usize)], place(heart)));
    }
}

/// For screen readers.
pub fn narration(event: Event, orchard: &Orchard) -> Option<Text> {
    Some(match event {
        Event::Dropped(_) if orchard.drill.is_none() => text!(apples::dropped, lives = orchard.lives),
        Event::Fooled(_) => text!(apples::fooled),
        Event::Burst(_) => text!(apples::burst),
        Event::Reached(level) => {
            let reached = text!(apples::level_reached, level = level_name(level));
            sentences([reached, news(level).unwrap_or_default()])
        }
        Event::Streak(count) => text!(apples::worth_more, count),
        Event::Ended(End::TimeUp) => text!(apples::round_over),
        _ => return None,
    })
}
