//! A top ten, as a table and as a screen of its own.

use super::{Game, Pick};
use crate::gfx::palette::{CREAM, GOLD, INK, NIGHT};
use crate::gfx::{Align, Rect};
use crate::input::Action;
use crate::save::{Board, Entry};
use crate::ui::theme::{GAP, LABEL, SMALL, SUBHEADING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

const TITLE_HEIGHT: f32 = 22.0;
/// The least room that the table needs.
pub const HEIGHT: f32 = TITLE_HEIGHT + 20.0 * Board::PLACES as f32;

/// An entry's score, marked if it had help.
pub fn score(entry: &Entry) -> String {
    format!("{}{}", entry.score, if entry.assisted { " (assisted)" } else { "" })
}

pub fn screen(game: &Game, id: &str, entries: &[Entry], ui: &mut Ui) -> Option<Pick> {
    let mut area = ui.dialog("Top ten", 310.0, HEIGHT + 40.0 + GAP + TOUCH, game.color);
    let back = area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH);
    table(game, id, entries, &[], area, ui);
    (ui.add(Node::primary("Back", back)) || ui.shortcut(Action::Back)).then_some(Pick::Start)
}

/// The places in `fresh` are picked out.
pub fn table(game: &Game, id: &str, entries: &[Entry], fresh: &[usize], mut area: Rect, ui: &mut Ui) {
    let title = game.boards.iter().find(|(other, _)| *other == id).map_or(id, |(_, title)| title);
    ui.add(Node::text(title, area.cut_top(TITLE_HEIGHT, 0.0), SUBHEADING.size(17.0)));
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.6))));
    if entries.is_empty() {
        ui.add(Node::text(
            "No scores yet. The first place is yours for the taking.",
            area.inset(30.0),
            SMALL,
        ));
        return;
    }
    let height = area.h / Board::PLACES as f32;
    for place in 0..Board::PLACES {
        let mut row = area.cut_top(height, 0.0);
        let is_fresh = fresh.contains(&place);
        if is_fresh {
            ui.add(Node::picture(row, Look::Plate(GOLD)));
        }
        let style = LABEL.size(14.0).color(if is_fresh { INK } else { CREAM });
        let entry = entries.get(place);
        if let Some(entry) = entry {
            let words = format!(
                "{}. {}: {}{}",
                place + 1,
                entry.name,
                score(entry),
                if is_fresh { ", new" } else { "" }
            );
            ui.add(Node::described(words, row).id(format!("place {place}")));
        }
        let number = if entry.is_some() { style } else { SMALL };
        ui.add(Node::caption(format!("{}", place + 1), row.cut_left(28.0, GAP), number.align(Align::Right)));
        row.cut_right(10.0, 0.0);
        if let Some(entry) = entry {
            let score = score(entry);
            ui.add(Node::caption(&score, row.cut_right(style.width(&score) + 1.0, GAP), style));
            ui.add(Node::caption(style.shortened(&entry.name, row.w), row, style));
        }
    }
}
