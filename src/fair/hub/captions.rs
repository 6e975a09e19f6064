//! The words under a booth.

use super::Booth;
use crate::gfx::Rect;
use crate::gfx::palette::GOLD;
use crate::play::{BoardInfo, Medal, marked};
use crate::save::Standings;
use crate::text::{Text, reading, text};
use crate::ui::theme::{BODY, READING};
use crate::ui::{Layout, Look, Node, Ui};

/// Where a tagline needs both lines, a best score takes its place.
pub fn declare(
    booth: usize,
    Booth { game, boards, mode_names, .. }: &Booth,
    standings: &Standings,
    medal: Option<Medal>,
    mut room: Rect,
    ui: &mut Ui,
) {
    let style = BODY.size(14.0).outlined(2.0);
    let best = standings.best();
    let tagline = (game.tagline)();
    let lines = style.wrap(&tagline, room.w).len();
    if room.w > 160.0 && lines == 1 || best.is_none() {
        ui.add(Node::text(tagline, room.cut_top(19.0 * lines as f32, 0.0), style));
    }
    if let Some(best) = best {
        // A later mode's score is named, or it would pass for Classic's.
        let has_best =
            |mode: &&[BoardInfo]| mode.iter().any(|board| standings.entries(board.id).first() == Some(best));
        let name = match boards.iter().position(has_best) {
            Some(mode @ 1..) => mode_names[mode](),
            _ => text!(common::best),
        };
        best_score(booth, reading(&name, marked(best.score, best.assisted)), medal, room, ui);
    }
}

/// A score at the top of `room`, after the booth's best medal.
fn best_score(booth: usize, words: Text, medal: Option<Medal>, room: Rect, ui: &mut Ui) {
    const MEDAL: f32 = 24.0;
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
