//! Short messages from the app itself, shown one at a time over any scene.

use std::collections::VecDeque;

use crate::gfx::Rect;
use crate::ui::theme::{BODY, GAP};
use crate::ui::{Look, Node, Ui};

const READING_SECONDS: f32 = 7.0;
const GLANCE_SECONDS: f32 = 1.2;

#[derive(Default)]
pub struct Notices {
    /// Each with the seconds that it has left.
    queue: VecDeque<(String, f32)>,
}

impl Notices {
    pub fn post(&mut self, text: String) {
        if self.queue.iter().all(|(other, _)| *other != text) {
            self.queue.push_back((text, READING_SECONDS));
        }
    }

    /// Shows a word or two at once, in place of any others about to go.
    pub fn flash(&mut self, text: &str) {
        self.queue.retain(|(_, left)| *left > GLANCE_SECONDS);
        self.queue.push_front((text.to_owned(), GLANCE_SECONDS));
    }

    pub fn update(&mut self, seconds: f32, ui: &mut Ui) {
        let Some((text, left)) = self.queue.front_mut() else { return };
        // Narrow enough to leave the buttons in the corners clear.
        let width = (BODY.width(text) + 32.0).min(ui.screen().w - 120.0);
        let height = BODY.wrap(text, width - 12.0).len() as f32 * BODY.line_height() + 20.0;
        let rect = Rect::new((ui.screen().w - width) / 2.0, GAP, width, height);
        ui.add(Node::notice(text.as_str(), rect, Look::Badge(BODY)).id("notice"));
        *left -= seconds;
        if *left <= 0.0 {
            self.queue.pop_front();
        }
    }
}
