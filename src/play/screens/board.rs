//! A top ten as a table, and scores in words.

use crate::gfx::palette::{CREAM, GOLD, INK, NIGHT};
use crate::gfx::{Align, Rect};
use crate::play::contract::{Goals, ModeInfo};
use crate::play::scoring::Scores;
use crate::save::{Board, EditionNumber, Entry, Standings};
use crate::sim::link::{Header, Link};
use crate::text::{Text, list, player_name, text};
use crate::ui::theme::{GAP, LABEL, SMALL, SUBHEADING};
use crate::ui::{Layout, Look, Node, Ui, printable};

const TITLE_HEIGHT: f32 = 22.0;
const LEAST_ROW: f32 = 17.5;
/// The most of a row that an entry's details may take from its name.
const DETAILS_SHARE: f32 = 0.68;
/// The room that the table likes to have.
pub const HEIGHT: f32 = TITLE_HEIGHT + 20.0 * Board::PLACES as f32;

/// A score, with a word if it had help.
pub fn marked(score: u32, assisted: bool) -> Text {
    if assisted { text!(board::assisted_score, score) } else { Text::verbatim(score) }
}

/// The same where there is room only for a star.
pub fn starred(score: u32, assisted: bool) -> Text {
    if assisted { text!(board::starred_score, score) } else { Text::verbatim(score) }
}

/// A player's name that can be sure of fitting in a line with other words.
pub fn short_name(name: &str) -> Text {
    LABEL.clipped(&player_name(name), 150.0)
}

/// The same for an entry's details, which may hold a child's name.
pub fn short_details(mode: &ModeInfo, details: &[String]) -> Text {
    let shortened: Vec<_> = details.iter().map(|detail| LABEL.shortened(detail, 150.0)).collect();
    (mode.describe)(&shortened)
}

pub struct Table<'a> {
    pub mode: &'a ModeInfo,
    pub title: Text,
    pub goals: &'a Goals,
    pub entries: &'a [Entry],
    /// The places to pick out.
    pub fresh: &'a [usize],
}

/// The board that a run has just been entered on.
pub fn with_run(scores: &Scores, standings: &Standings, area: Rect, ui: &mut Ui) {
    let mode = scores.about.mode;
    let entries = &standings.entries_with_friends(scores.board);
    let placed = scores.entries.iter().zip(&scores.placed).filter(|(_, is_placed)| **is_placed);
    let fresh: Vec<_> =
        placed.filter_map(|(entry, _)| entries.iter().rposition(|other| other == entry)).collect();
    let title = (mode.board(scores.board).title)();
    table(Table { mode, title, goals: scores.goals(), entries, fresh: &fresh }, area, ui);
}

pub fn table(Table { mode, title, goals, entries, fresh }: Table, mut area: Rect, ui: &mut Ui) {
    let mut top = area.cut_top(TITLE_HEIGHT, 0.0);
    if entries.iter().any(|entry| entry.assisted) {
        ui.add(Node::caption(text!(board::star_means), top.cut_right(72.0, 0.0), SMALL));
    }
    ui.add(Node::text(title, top, SUBHEADING.size(17.0)));
    ui.add(Node::picture(area, Look::Plate(NIGHT.with_alpha(0.6))));
    if entries.is_empty() {
        ui.add(Node::text(text!(board::empty), area.inset(30.0), SMALL));
        return;
    }
    // With too little room for all, the first place is followed by those that lead up to the newest.
    let rows = ((area.h / LEAST_ROW) as usize).clamp(2, Board::PLACES);
    let height = area.h / rows as f32;
    let last = fresh.iter().copied().fold(rows - 1, usize::max);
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
        ui.add(Node::caption(Text::verbatim(place + 1), row.cut_left(24.0, GAP), number.align(Align::Right)));
        let Some(entry) = entry else { continue };
        let name = player_name(&entry.name);
        let details = (mode.describe)(&entry.details);
        let who = list([name.clone(), details.clone()].into_iter().filter(|part| !part.is_empty()));
        let score = marked(entry.score, entry.assisted);
        let words = if is_fresh {
            text!(board::new_row, place = place + 1, who, score)
        } else {
            text!(board::row, place = place + 1, who, score)
        };
        ui.add(Node::described(words, whole_row).numbered("place", place));

        let place_for_medal = row.cut_right(LEAST_ROW + GAP, 0.0).centred(LEAST_ROW, LEAST_ROW);
        if let Some(medal) = goals.won(entry) {
            ui.add(Node::art(medal.badge(), place_for_medal));
        }
        let score = starred(entry.score, entry.assisted);
        let room = row.cut_right(style.width(&score) + 1.0, GAP);
        ui.add(Node::caption(score, room, style));
        if !details.is_empty() {
            // Details line up in a column, unless that would cut a name short that they could make room for.
            let beside_name = row.w - style.width(&name) - GAP;
            let wanted = beside_name.max(style.width(&details) + 1.0);
            let room = row.cut_right(wanted.min(row.w * DETAILS_SHARE), 4.0);
            ui.add(Node::caption(style.clipped(&details, room.w), room, style));
        }
        ui.add(Node::caption(style.clipped(&name, row.w), row, style));
    }
}

/// Whoever sent a link, as an entry on a board.
pub fn sender(link: &Link) -> Entry {
    let Header { score, merit, assisted, seed, edition, options, .. } = link.header;
    Entry {
        name: printable(&link.name),
        score,
        merit,
        assisted,
        details: Vec::new(),
        seed,
        edition: EditionNumber(edition),
        options,
    }
}
