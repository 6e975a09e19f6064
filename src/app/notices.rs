//! Short messages from the app itself, shown one at a time over any scene.

use std::collections::VecDeque;

use crate::gfx::Rect;
use crate::text::Text;
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Layout, Look, Node, Ui};

/// About twelve letters. A Chinese character says more than a letter does, and is wider too.
const UNITS_READ_A_SECOND: f32 = 92.0;
const GLANCE_SECONDS: f32 = 1.2;

#[derive(Default)]
pub struct Notices {
    /// Each with the seconds for which it has been shown.
    queue: VecDeque<(Text, f32)>,
    place: Option<Place>,
}

/// Where the first notice is.
#[derive(Clone, Copy)]
struct Place {
    rect: Rect,
    screen: Rect,
    /// How many things it hid when it was put there.
    hidden: usize,
}

impl Notices {
    pub fn post(&mut self, text: Text) {
        // One that has had its moment gives way to news.
        self.queue.retain(|(other, shown)| *shown < GLANCE_SECONDS && *other != text);
        self.queue.push_back((text, 0.0));
    }

    /// Shows a word or two at once, in place of any others like it.
    pub fn flash(&mut self, text: Text) {
        self.queue.retain(|(other, _)| reading_seconds(other) > 1.0);
        self.queue.push_front((text, 0.0));
    }

    #[cfg(test)]
    pub fn has(&self, text: &str) -> bool {
        self.queue.iter().any(|(other, _)| crate::text::glossary::in_english(other) == text)
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn update(&mut self, seconds: f32, ui: &mut Ui) {
        let Some((text, shown)) = self.queue.front_mut() else { return };
        // It moves only if something comes up under it, so that it does not dodge about.
        self.place.take_if(|place| {
            *shown == 0.0 || place.screen != ui.screen() || ui.hidden_by(place.rect) > place.hidden
        });
        let Place { rect, .. } = *self.place.get_or_insert_with(|| {
            let rect = clear_place(text, ui);
            Place { rect, screen: ui.screen(), hidden: ui.hidden_by(rect) }
        });
        ui.add(Node::notice(text.clone(), rect, Look::Badge(BODY)).id("notice"));
        *shown += seconds;
        if *shown > GLANCE_SECONDS + reading_seconds(text) {
            self.queue.pop_front();
        }
    }
}

fn reading_seconds(text: &str) -> f32 {
    BODY.width(text) / UNITS_READ_A_SECOND
}

/// The highest place at which a notice hides least: across the screen or, failing that, in the left half of a wide one.
fn clear_place(text: &str, ui: &Ui) -> Rect {
    let screen = ui.screen();
    let places_in = |column: f32, margins: f32| {
        let width = (BODY.width(text) + 32.0).min(column - margins);
        let height = BODY.wrap(text, width - 12.0).len() as f32 * BODY.line_height() + 20.0;
        let steps = ((screen.h - GAP - height) / 4.0) as u32;
        (0..=steps).map(move |step| Rect::new((column - width) / 2.0, GAP + 4.0 * step as f32, width, height))
    };
    // The wider margins leave the buttons in the corners clear.
    let beside = places_in(screen.w / 2.0, 2.0 * GAP).filter(|_| !screen.is_tall());
    places_in(screen.w, 120.0).chain(beside).min_by_key(|place| ui.hidden_by(*place)).unwrap_or(screen)
}
