//! A top ten as a table, and scores in words.

use super::view::Game;
use crate::gfx::palette::{CREAM, GOLD, INK, NIGHT};
use crate::gfx::{Align, Rect};
use crate::save::{Board, Entry};
use crate::ui::theme::{GAP, LABEL, SMALL, SUBHEADING};
use crate::ui::{Layout, Look, Node, Ui};

const TITLE_HEIGHT: f32 = 22.0;
const LEAST_ROW: f32 = 17.5;
/// The room that the table likes to have.
pub const HEIGHT: f32 = TITLE_HEIGHT + 20.0 * Board::PLACES as f32;

/// An entry's score, marked if it had help.
pub fn score(entry: &Entry) -> String {
    marked(entry.score, entry.assisted)
}

pub fn marked(score: u32, assisted: bool) -> String {
    format!("{score}{}", if assisted { " (assisted)" } else { "" })
}

/// As in `1 point` and `2 points`.
pub fn counted(number: u32, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// A name that can be sure of fitting in a line with other words.
pub fn short_name(name: &str) -> String {
    LABEL.shortened(name, 150.0)
}

/// The places in `fresh` are picked out.
pub fn table(game: &Game, title: &str, entries: &[Entry], fresh: &[usize], mut area: Rect, ui: &mut Ui) {
    let mut top = area.cut_top(TITLE_HEIGHT, 0.0);
    if entries.iter().any(|entry| entry.assisted) {
        ui.add(Node::caption("* assisted", top.cut_right(72.0, 0.0), SMALL));
    }
    ui.add(Node::text(title, top, SUBHEADING.size(17.0)));
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.6))));
    if entries.is_empty() {
        ui.add(Node::text(
            "No scores yet. The first place is yours for the taking.",
            area.inset(30.0),
            SMALL,
        ));
        return;
    }
    // With too little room for all, the first place is followed by those that lead up to the newest.
    let rows = ((area.h / LEAST_ROW) as usize).clamp(2, Board::PLACES);
    let (height, last) = (area.h / rows as f32, fresh.iter().copied().fold(rows - 1, usize::max));
    for place in std::iter::once(0).chain(last + 2 - rows..=last) {
        let mut row = area.cut_top(height, 0.0);
        let is_fresh = fresh.contains(&place);
        if is_fresh {
            ui.add(Node::picture(row, Look::Plate(GOLD)));
        }
        let style = LABEL.size(14.0).color(if is_fresh { INK } else { CREAM });
        let entry = entries.get(place);
        let number = if entry.is_some() { style } else { SMALL };
        let whole_row = row;
        ui.add(Node::caption(format!("{}", place + 1), row.cut_left(24.0, GAP), number.align(Align::Right)));
        let Some(entry) = entry else { continue };
        let details = (game.describe)(&entry.details);
        let who = if details.is_empty() { entry.name.clone() } else { format!("{}, {details}", entry.name) };
        let words = format!("{}. {who}: {}{}", place + 1, score(entry), if is_fresh { ", new" } else { "" });
        ui.add(Node::described(words, whole_row).numbered("place", place));

        row.cut_right(GAP, 0.0);
        let score = format!("{}{}", entry.score, if entry.assisted { "*" } else { "" });
        ui.add(Node::caption(&score, row.cut_right(style.width(&score) + 1.0, GAP), style));
        if !details.is_empty() {
            let room = row.cut_right(row.w * 0.68, 4.0);
            ui.add(Node::caption(style.shortened(&details, room.w), room, style));
        }
        ui.add(Node::caption(style.shortened(&entry.name, row.w), row, style));
    }
}
