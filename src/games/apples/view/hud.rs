//! Catch the Apple's readings, and what it says.

use super::art;
use crate::games::apples::rules::{End, Event, LIVES, Level, Options, Orchard, WINNING_SCORE};
use crate::gfx::Rect;
use crate::gfx::palette::{CREAM, GOLD, GREEN};
use crate::input::{Action, Device};
use crate::play::pause_corner;
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Text, sentences, text};
use crate::ui::theme::{GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

const ROW: f32 = 38.0;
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
pub fn lesson(level: Level) -> Option<Text> {
    match level {
        Level::Easy => None,
        Level::Mid => Some(text!(apples::mid_lesson)),
        Level::Hard => Some(text!(apples::hard_lesson)),
    }
}

/// `news` is something to say for a moment.
pub fn declare(orchard: &Orchard, news: Option<Text>, is_learning: bool, ui: &mut Ui) {
    let screen = ui.screen();
    let style = READING.size(18.0);
    let mut area = screen.inset(GAP);
    let (slots, hearts, message);
    if screen.is_tall() {
        let top = Rect { w: pause_corner(screen).x - 28.0 - GAP, h: ROW, ..area.cut_top(TOUCH, 2.0) };
        let second = Rect { w: top.w, ..area.cut_top(ROW, 0.0) };
        slots = [top.column(0, 2, 4.0), top.column(1, 2, 4.0), second.column(0, 2, 4.0)];
        hearts = second.column(1, 2, 4.0);
        message = area.cut_top(56.0, 0.0).cut_bottom(52.0, 0.0).centred(330.0, 52.0);
    } else {
        // Beside the playfield, where nothing falls.
        let mut side = area.cut_left(((screen.w - screen.h) / 2.0 - GAP).clamp(128.0, 160.0), 0.0);
        slots = [(); 3].map(|()| side.cut_top(ROW, 4.0));
        hearts = side.cut_top(ROW, 4.0);
        message = side.cut_top(110.0, 0.0);
    }
    if let Some(drill) = &orchard.drill {
        let left = drill.length() - orchard.ticks;
        let clock = Look::Gauge(style, left as f32 / drill.length() as f32, GREEN);
        let caught = drill.trials.iter().filter(|trial| trial.kind.is_apple() && trial.response.is_some());
        ui.add(Node::reading(text!(apples::time_left), left.div_ceil(TICKS_PER_SECOND), slots[0], clock));
        ui.add(Node::reading(text!(apples::speed), drill.speed, slots[1], Look::Badge(style)));
        ui.add(Node::reading(text!(apples::caught), caught.count(), slots[2], Look::Badge(style)));
    } else {
        let (score, level) = match orchard.options {
            Options::Endless => (Look::Badge(style.color(GOLD)), text!(apples::endless)),
            _ => (
                Look::Gauge(style.color(GOLD), orchard.score as f32 / WINNING_SCORE as f32, GOLD),
                level_name(orchard.level),
            ),
        };
        ui.add(Node::reading(text!(common::score), orchard.score, slots[0], score));
        ui.add(Node::reading(text!(apples::level), level, slots[1], Look::Badge(style.size(17.0))));
        ui.add(Node::reading(text!(apples::lives), orchard.lives, slots[2], Look::Badge(style)));
        for heart in 0..orchard.lives.clamp(LIVES, MOST_HEARTS) {
            ui.add(Node::art(
                &art::HEARTS[usize::from(heart < orchard.lives)],
                hearts.column(heart as usize, MOST_HEARTS as usize, 1.0),
            ));
        }
    }
    let streak = || text!(apples::streak, apples = orchard.streak, multiple = orchard.multiple());
    let words = news.or(is_learning.then(|| instructions(ui)));
    if let Some(words) = words.or((orchard.options == Options::Endless).then(streak)) {
        ui.message(words, CREAM, message, true);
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
            sentences([reached, lesson(level).unwrap_or_default()])
        }
        Event::Streak(count) => text!(apples::worth_more, count),
        Event::Ended(End::TimeUp) => text!(apples::round_over),
        _ => return None,
    })
}
