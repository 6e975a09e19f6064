//! The words under a booth.

use super::booth::{Booth, Headline};
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::play::{Medal, marked};
use crate::save::Standings;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, NEWS, READING};
use crate::ui::{Layout, Look, Node, Ui};

const LINE: f32 = 19.0;

/// Under a booth there is room for two lines. A score, and then a mode to try next, take the tagline's place.
pub fn declare(index: usize, booth: &Booth, standings: &Standings, mut room: Rect, ui: &mut Ui) {
    let style = BODY.size(14.0).outlined(2.0);
    let headline = booth.headline(standings);
    let untried = booth.untried_mode(standings).filter(|_| headline.is_some());
    let tagline = (booth.game.tagline)();
    let lines = style.wrap(&tagline, room.w).len();
    if room.w > 160.0 && lines == 1 && untried.is_none() || headline.is_none() {
        ui.add(Node::text(tagline, room.cut_top(LINE * lines as f32, 0.0), style));
    }
    let Some(Headline { mode, entry, medal }) = headline else { return };
    // A later mode's score is named, or it would pass for Classic's.
    let name = if mode > 0 { booth.mode_names[mode]() } else { text!(common::best) };
    let score = best_score(index, reading(&name, marked(entry.score, entry.assisted)), medal, room, ui);
    if let Some(mode) = untried.filter(|_| score.h <= LINE) {
        let named = reading(&text!(play::new), mode);
        // The start screen says which mode it is, if there is no room here.
        let words = if style.width(&named) <= room.w { named } else { text!(play::new) };
        let row = Rect { y: score.bottom() + 1.0, h: LINE, ..room };
        ui.add(Node::text(words, row, style.color(NEWS)).numbered("untried", index));
    }
}

/// A score at the top of `room`, after its medal. Gives the place of its words.
fn best_score(booth: usize, words: Text, medal: Option<Medal>, room: Rect, ui: &mut Ui) -> Rect {
    const MEDAL: f32 = 24.0;
    let indent = if medal.is_some() { MEDAL + 2.0 } else { 0.0 };
    let style = READING.size(16.0).color(GOLD).outlined(2.0).shrunk_to(&words, room.w - indent);
    let lines = style.wrap(&words, room.w - indent);
    let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max) + 1.0;
    let mut row = Rect { h: LINE * lines.len() as f32, ..room.centred(indent + width, room.h) };
    if let Some(medal) = medal {
        let place = Rect::new(row.x, row.center().y - MEDAL / 2.0, MEDAL, MEDAL);
        ui.add(Node::art(medal.badge(), place));
        ui.add(
            Node::reading(text!(medal::label), medal.name(), place, Look::Unpainted).numbered("medal", booth),
        );
    }
    row.cut_left(indent, 0.0);
    ui.add(Node::text(words, row, style).numbered("best", booth));
    row
}
