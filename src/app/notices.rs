//! Short messages from the app itself, shown one at a time over any scene.

use std::collections::VecDeque;

use crate::gfx::Rect;
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Look, Node, Ui};

const LETTERS_PER_SECOND: f32 = 12.0;
const GLANCE_SECONDS: f32 = 1.2;

#[derive(Default)]
pub struct Notices {
    /// Each with the seconds for which it has been shown.
    queue: VecDeque<(String, f32)>,
    /// Where the first is, and the title and size of the screen for which that was chosen.
    place: Option<(Rect, String, Rect)>,
}

impl Notices {
    pub fn post(&mut self, text: String) {
        // One that has had its moment gives way to news.
        self.queue.retain(|(other, shown)| *shown < GLANCE_SECONDS && *other != text);
        self.queue.push_back((text, 0.0));
    }

    /// Shows a word or two at once, in place of any others like it.
    pub fn flash(&mut self, text: &str) {
        self.queue.retain(|(other, _)| other.len() as f32 > LETTERS_PER_SECOND);
        self.queue.push_front((text.to_owned(), 0.0));
    }

    #[cfg(test)]
    pub fn has(&self, text: &str) -> bool {
        self.queue.iter().any(|(other, _)| other == text)
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn update(&mut self, seconds: f32, ui: &mut Ui) {
        let Some((text, shown)) = self.queue.front_mut() else { return };
        // Narrow enough to leave the buttons in the corners clear.
        let width = (BODY.width(text) + 32.0).min(ui.screen().w - 120.0);
        let height = BODY.wrap(text, width - 12.0).len() as f32 * BODY.line_height() + 20.0;
        // It is placed once for each screen, so that it does not dodge about.
        self.place
            .take_if(|(_, title, screen)| *shown == 0.0 || title != ui.heading() || *screen != ui.screen());
        let at_top = Rect::new((ui.screen().w - width) / 2.0, GAP, width, height);
        let (rect, ..) =
            *self.place.get_or_insert_with(|| (ui.clear_place(at_top), ui.heading().to_owned(), ui.screen()));
        ui.add(Node::notice(text.as_str(), rect, Look::Badge(BODY)).id("notice"));
        *shown += seconds;
        if *shown > GLANCE_SECONDS + text.len() as f32 / LETTERS_PER_SECOND {
            self.queue.pop_front();
        }
    }
}
