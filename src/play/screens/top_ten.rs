//! The screen of top tens, and the choice of an entry to share.

use super::board::{self, Table};
use super::common::Pick;
use crate::play::driver::About;
use crate::save::{Entry, Standings};
use crate::text::{Text, reading, text};
use crate::ui::theme::{GAP, READING, TOUCH};
use crate::ui::{Layout, Node, Ui};

pub struct TopTen {
    /// A place among the mode's boards. After the last come friends' tables, for each board that has one.
    shown: usize,
}

impl TopTen {
    pub fn new(about: &About, board: Option<&str>) -> Self {
        Self { shown: about.mode.boards.iter().position(|other| Some(other.id) == board).unwrap_or(0) }
    }

    /// The id of the board that is showing, unless it is the friends'.
    pub fn board(&self, about: &About) -> Option<&'static str> {
        about.mode.boards.get(self.shown).map(|board| board.id)
    }

    pub fn screen(&mut self, about: &About, standings: &Standings, ui: &mut Ui) -> Option<Pick> {
        let mode = about.mode;
        let mut area =
            ui.dialog(text!(board::top_ten), 310.0, board::HEIGHT + 40.0 + GAP + TOUCH, about.game.color);
        let mut row = area.cut_bottom(TOUCH, GAP);
        let shown = self.board(about);
        let from_friends: Vec<_> =
            mode.boards.iter().filter(|info| !standings.friends(info.id).is_empty()).collect();
        let info =
            mode.boards.iter().chain(from_friends.iter().copied()).nth(self.shown).unwrap_or(&mode.boards[0]);
        let (title, entries) = match shown {
            Some(id) => ((info.title)(), standings.entries_with_friends(id)),
            None if info.id == mode.boards[0].id => {
                (text!(board::friends), standings.friends(info.id).to_vec())
            }
            None => (text!(board::friends_on, board = (info.title)()), standings.friends(info.id).to_vec()),
        };
        board::table(Table { mode, title, goals: &info.goals, entries: &entries, fresh: &[] }, area, ui);
        let can_share =
            mode.shared_details.is_some() && shown.is_some_and(|id| !standings.entries(id).is_empty());
        let tables = mode.boards.len() + from_friends.len();
        let width = if tables > 1 && can_share { 102.0 } else { 150.0 };
        if tables > 1 && ui.add(Node::button(text!(board::next), row.cut_right(width, GAP))) {
            self.shown = (self.shown + 1) % tables;
        }
        let share = can_share
            .then(|| (Node::button(text!(common::share), row.cut_right(width, GAP)), Pick::ChooseEntry));
        let back = (Node::primary(text!(common::back), row.centred(160.0, TOUCH)), Pick::Close);
        ui.pick(share.into_iter().chain([back]))
    }
}

pub enum EntryPick<'a> {
    Share(&'a Entry),
    Close,
}

pub fn choose_entry<'a>(about: &About, entries: &'a [Entry], ui: &mut Ui) -> Option<EntryPick<'a>> {
    let (width, columns) = if ui.screen().is_tall() || entries.len() <= 4 { (310.0, 1) } else { (590.0, 3) };
    let rows = entries.len().div_ceil(columns).max(1);
    let height = (rows + 1) as f32 * (TOUCH + 4.0);
    let mut area = ui.dialog(text!(share::which), width, height, about.game.color);
    let back = Node::primary(text!(common::back), area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH));
    let buttons = entries.iter().enumerate().map(|(place, entry)| {
        let cell = area.cell(place, (columns, rows), 4.0);
        let style = READING.size(14.0);
        let width = cell.w - 20.0 - style.width(&reading(&Text::default(), entry.score));
        let who = style.clipped(&(about.mode.describe)(&entry.details), width);
        (Node::button(reading(&who, entry.score), cell).numbered("entry", place), EntryPick::Share(entry))
    });
    ui.pick(buttons.chain([(back, EntryPick::Close)]))
}
