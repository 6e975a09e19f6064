//! The question before an import, which lists all that it would change and lose.

use super::import::Offer;
use crate::gfx::TextStyle;
use crate::gfx::palette::{ORANGE, VIOLET};
use crate::text::{Text, text};
use crate::ui::theme::{GAP, LABEL, SMALL, TOUCH};
use crate::ui::{Layout, Node, Ui};

const SUMMARY: TextStyle = LABEL.size(14.0);
const LOSS: TextStyle = LABEL.size(14.0).color(ORANGE);
const NOTE_HEIGHT: f32 = 22.0;
/// A long list of losses goes in several paragraphs, so that each fits on a page.
const LOSSES_A_PARAGRAPH: usize = 4;

pub struct Question {
    pub offer: Offer,
    /// Whether the file is the copy that the last import left.
    pub is_undo: bool,
    /// Whether there is such a copy, which another import would replace.
    pub has_backup: bool,
    pub page: usize,
}

struct Paragraph {
    text: Text,
    style: TextStyle,
    height: f32,
}

impl Question {
    /// Gives the answer once there is one. It cannot be yes until every page has been shown.
    pub fn screen(&mut self, ui: &mut Ui) -> Option<bool> {
        let width = if ui.screen().is_tall() { 320.0 } else { 590.0 };
        let furniture = NOTE_HEIGHT + GAP + TOUCH;
        let pages = self.pages(width, (ui.screen().h - 12.0 - Ui::panel_height(furniture)).min(440.0));
        self.page = self.page.min(pages.len() - 1);
        let height =
            pages.iter().map(|page| page.iter().map(|paragraph| paragraph.height).sum()).fold(0.0, f32::max);
        let (title, yes) = if self.is_undo {
            (text!(settings::undo_import), text!(import::put_back))
        } else {
            (text!(settings::import), text!(import::accept))
        };
        let mut area = ui.dialog(title, width, height + furniture, VIOLET);
        let row = area.cut_bottom(TOUCH, GAP);
        let note = area.cut_bottom(NOTE_HEIGHT, 0.0);
        for (index, Paragraph { text, style, height }) in pages[self.page].iter().enumerate() {
            ui.add(Node::text(text.clone(), area.cut_top(*height, 0.0), *style).numbered("change", index));
        }
        let is_last = self.page + 1 == pages.len();
        let words = match is_last {
            true => text!(import::can_be_undone),
            false => text!(import::page, page = self.page + 1, pages = pages.len()),
        };
        ui.add(Node::text(words, note, SMALL).id("note"));
        let columns = if pages.len() > 1 { 3 } else { 2 };
        let cancels = ui.add(Node::primary(text!(common::cancel), row.column(0, columns, GAP)).answer());
        if pages.len() > 1 && ui.add(Node::button(text!(import::more), row.column(1, columns, GAP))) {
            self.page = (self.page + 1) % pages.len();
        }
        let accepts =
            ui.add(Node::button(yes, row.column(columns - 1, columns, GAP)).answer().enabled(is_last));
        (cancels || accepts).then_some(accepts)
    }

    fn pages(&self, width: f32, room: f32) -> Vec<Vec<Paragraph>> {
        let (mut pages, mut used) = (vec![Vec::new()], 0.0);
        let mut add = |text: Text, style: TextStyle| {
            let text = style.with_words_shortened(&text, width);
            let height = style.wrap(&text, width).len() as f32 * style.line_height() + 0.5;
            if used > 0.0 && used + height > room {
                pages.push(Vec::new());
                used = 0.0;
            }
            used += height;
            let last = pages.len() - 1;
            pages[last].push(Paragraph { text, style, height });
        };
        for change in &self.offer.changes {
            add(change.summary.clone(), SUMMARY);
            for losses in change.losses.chunks(LOSSES_A_PARAGRAPH) {
                let losses =
                    losses.iter().cloned().reduce(|first, second| text!(import::two_losses, first, second));
                add(text!(import::you_lose, losses = losses.unwrap_or_default()), LOSS);
            }
        }
        if self.has_backup && !self.is_undo && self.offer.changes_anything() {
            add(text!(import::backup_lost), LOSS);
        }
        pages
    }
}
