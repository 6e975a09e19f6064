//! The screen of top tens, from which some games' entries can be shared.

use super::board;
use super::driver::Driver;
use super::share::Message;
use super::view::Game;
use crate::save::{Entry, Standings};
use crate::scene::Context;
use crate::ui::theme::{GAP, READING, TOUCH};
use crate::ui::{Layout, Node, Ui};

pub struct TopTen {
    /// A place among the game's boards. The one after the last is the friends'.
    shown: usize,
    is_choosing: bool,
    sharing: Option<Message>,
}

impl TopTen {
    pub fn new(game: &Game, board: Option<&str>) -> Self {
        let shown = game.boards.iter().position(|(id, _)| Some(*id) == board).unwrap_or(0);
        Self { shown, is_choosing: false, sharing: None }
    }

    /// Says whether it is still open.
    pub fn screen(
        &mut self,
        driver: &dyn Driver,
        standings: &Standings,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> bool {
        let game = driver.game();
        let own = game.boards.get(self.shown).map_or(&[][..], |(id, _)| standings.entries(id));
        if let Some(message) = &self.sharing {
            if !message.screen(game, cx, ui) {
                self.sharing = None;
            }
        } else if self.is_choosing {
            let (chosen, goes_back) = choose(game, own, ui);
            self.is_choosing = !goes_back;
            self.sharing =
                chosen.map(|entry| Message::send(game, driver.link_to(entry), &entry.details, None, cx));
        } else {
            return self.tables(game, standings, game.boast.is_some() && !own.is_empty(), ui);
        }
        true
    }

    fn tables(&mut self, game: &Game, standings: &Standings, can_share: bool, ui: &mut Ui) -> bool {
        let mut area = ui.dialog("Top ten", 310.0, board::HEIGHT + 40.0 + GAP + TOUCH, game.color);
        let mut row = area.cut_bottom(TOUCH, GAP);
        match game.boards.get(self.shown) {
            Some((id, title)) => {
                board::table(game, title, &standings.entries_with_friends(id), &[], area, ui)
            }
            None => board::table(game, "Top ten from friends", standings.friends.entries(), &[], area, ui),
        }
        let tables = game.boards.len() + usize::from(!standings.friends.is_empty());
        let width = if tables > 1 && can_share { 102.0 } else { 150.0 };
        if tables > 1 && ui.add(Node::button("Next table", row.cut_right(width, GAP))) {
            self.shown = (self.shown + 1) % tables;
        }
        self.is_choosing = can_share && ui.add(Node::button("Share", row.cut_right(width, GAP)));
        !(ui.add(Node::primary("Back", row.centred(160.0, TOUCH))) | ui.back())
    }
}

/// Gives the entry that has just been chosen, and whether the player has gone back.
fn choose<'a>(game: &Game, entries: &'a [Entry], ui: &mut Ui) -> (Option<&'a Entry>, bool) {
    let (width, columns) = if ui.screen().is_tall() || entries.len() <= 4 { (310.0, 1) } else { (590.0, 3) };
    let rows = entries.len().div_ceil(columns).max(1);
    let mut area = ui.dialog("Share which?", width, (rows + 1) as f32 * (TOUCH + 4.0), game.color);
    let back = area.cut_bottom(TOUCH, GAP).centred(160.0, TOUCH);
    let chosen = ui.pick(entries.iter().enumerate().map(|(place, entry)| {
        let (cell, style) = (area.cell(place, (columns, rows), 4.0), READING.size(14.0));
        let score = format!(": {}", entry.score);
        let who = style.shortened(&(game.describe)(&entry.details), cell.w - 20.0 - style.width(&score));
        (Node::button(who + &score, cell).numbered("entry", place), entry)
    }));
    (chosen, ui.add(Node::primary("Back", back)) | ui.back())
}
