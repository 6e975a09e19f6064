//! The question before an import, which lists all that it would change and lose.

use super::catalogue;
use super::import::{BACKUP, Offer};
use super::replacement::File;
use crate::gfx::TextStyle;
use crate::gfx::palette::{ORANGE, VIOLET};
use crate::platform::Deferred;
use crate::scene::Context;
use crate::text::{Text, text};
use crate::ui::theme::{GAP, LABEL, SMALL, TOUCH};
use crate::ui::{Layout, Node, Ui};

const SUMMARY: TextStyle = LABEL.size(14.0);
const LOSS: TextStyle = LABEL.size(14.0).color(ORANGE);
const NOTE_HEIGHT: f32 = 22.0;
/// A long list of losses goes in several paragraphs, so that each fits on a page.
const LOSSES_A_PARAGRAPH: usize = 4;

/// From a file, and whether that is the copy that the last import left. If the file is flawed, what to tell the player.
type Ask = fn(File, bool, &mut Context) -> Result<Box<dyn Asking>, Text>;

/// An import waits for every game's download, so its own code need not come any sooner.
pub static DEFERRED: Deferred<Ask> = Deferred::new("import", |file, is_undo, cx| {
    let offer = offer(file, cx)?;
    Ok(Box::new(Question { offer, is_undo, has_backup: cx.saves.text(BACKUP).is_some(), page: 0 }))
});

pub trait Asking {
    fn show(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Answer>;
}

pub enum Answer {
    Accepted,
    Cancelled,
}

struct Question {
    offer: Offer,
    is_undo: bool,
    /// Whether there is a copy from the last import, which another would replace.
    has_backup: bool,
    page: usize,
}

fn offer(file: File, cx: &mut Context) -> Result<Offer, Text> {
    Offer::new(file, &catalogue::every_game().expect("the settings wait for every game"), cx)
}

impl Asking for Question {
    fn show(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Answer> {
        if self.screen(ui)? {
            accept(self, cx, ui).then_some(Answer::Accepted)
        } else {
            Some(Answer::Cancelled)
        }
    }
}

/// Says whether the question is over. If another tab has since given it more to lose, it is asked again.
fn accept(question: &mut Question, cx: &mut Context, ui: &mut Ui) -> bool {
    let offer = offer(question.offer.file.clone(), cx).expect("the file has been checked");
    if !offer.loses_the_same_as(&question.offer) {
        question.offer = offer;
        question.page = 0;
        cx.notices.push(text!(import::look_again));
        ui.refocus();
        return false;
    }
    let outcome = match (offer.accept(cx), question.is_undo) {
        (true, true) => text!(import::undone),
        (true, false) => text!(import::imported),
        (false, _) => text!(import::no_room),
    };
    cx.has_made_something = true;
    cx.notices.push(outcome);
    cx.reload_settings();
    true
}

struct Paragraph {
    text: Text,
    style: TextStyle,
    height: f32,
}

impl Question {
    /// Gives the answer once there is one. It cannot be yes until every page has been shown.
    fn screen(&mut self, ui: &mut Ui) -> Option<bool> {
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
