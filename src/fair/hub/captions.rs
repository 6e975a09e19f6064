//! The words under a booth.

use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::play::{GameInfo, Medal, marked};
use crate::save::Entry;
use crate::text::{reading, text};
use crate::ui::theme::{BODY, READING};
use crate::ui::{Layout, Look, Node, Ui};

/// Where a tagline needs both lines, a best score takes its place.
pub fn declare(
    booth: usize,
    game: &GameInfo,
    best: Option<&Entry>,
    medal: Option<Medal>,
    mut room: Rect,
    ui: &mut Ui,
) {
    let style = BODY.size(14.0).outlined(2.0);
    let tagline = (game.tagline)();
    let lines = style.wrap(&tagline, room.w).len();
    if room.w > 160.0 && lines == 1 || best.is_none() {
        ui.add(Node::text(tagline, room.cut_top(19.0 * lines as f32, 0.0), style));
    }
    if let Some(best) = best {
        best_score(booth, best, medal, room, ui);
    }
}

/// `Best: N` at the top of `room`, after the booth's best medal.
fn best_score(booth: usize, best: &Entry, medal: Option<Medal>, room: Rect, ui: &mut Ui) {
    const MEDAL: f32 = 24.0;
    let words = reading(&text!(common::best), marked(best.score, best.assisted));
    let indent = if medal.is_some() { MEDAL + 2.0 } else { 0.0 };
    let style = READING.size(16.0).color(GOLD).outlined(2.0).shrunk_to(&words, room.w - indent);
    let lines = style.wrap(&words, room.w - indent);
    let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max) + 1.0;
    let mut row = Rect { h: 19.0 * lines.len() as f32, ..room.centred(indent + width, room.h) };
    if let Some(medal) = medal {
        let place = Rect::new(row.x, row.center().y - MEDAL / 2.0, MEDAL, MEDAL);
        ui.add(Node::art(medal.badge(), place));
        ui.add(
            Node::reading(text!(medal::label), medal.name(), place, Look::Unpainted).numbered("medal", booth),
        );
    }
    row.cut_left(indent, 0.0);
    ui.add(Node::text(words, row, style).numbered("best", booth));
}
