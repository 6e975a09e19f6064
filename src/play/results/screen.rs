//! The results screen: the scores, the players' names and the top ten.

use std::cmp::Ordering;

use super::Results;
use crate::gfx::palette::{CREAM, GOLD, ORANGE};
use crate::gfx::{Align, Rect};
use crate::play::share::Message;
use crate::play::{DEAF_SECONDS, Game, Pick, board};
use crate::save::{Entry, NOT_SAVING, Standings};
use crate::scene::Context;
use crate::ui::theme::{BODY, GAP, HEADING, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Pick(Pick),
    /// With whether it is the replay that is shared.
    Share(bool),
}

impl Results {
    pub(in crate::play) fn screen(
        &mut self,
        game: &Game,
        standings: &Standings,
        encore: Option<&str>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Option<Pick> {
        self.age += cx.seconds;
        if let Some(message) = &self.sharing {
            let is_open = message.screen(game, cx, ui);
            self.sharing.take_if(|_| !is_open);
            return None;
        }
        let top = standings.entries(self.board);
        let (tall, solo) = (ui.screen().is_tall(), self.entries.len() == 1);
        let cause_height = if self.ending.cause.is_empty() { 0.0 } else { 36.0 };
        let summary_height =
            if solo { 156.0 + cause_height } else { 38.0 + 46.0 * self.entries.len() as f32 };
        let rows = Self::buttons(game, encore, tall);
        let rows_height = rows.len() as f32 * (TOUCH + 4.0) - 4.0;
        let (width, height) =
            if tall { (330.0, summary_height + board::HEIGHT + rows_height + 36.0) } else { (720.0, 304.0) };
        let mut area = ui.dialog(self.ending.title, width, height, game.color);
        let buttons = area.cut_bottom(rows_height, GAP);
        let mut summary = if tall {
            area.cut_top(summary_height, 2.0)
        } else {
            area.cut_left(0.45 * area.w, 2.0 * GAP).centred(area.w, summary_height)
        };

        let remark = summary.cut_bottom(36.0, 0.0);
        if !self.ending.cause.is_empty() {
            ui.add(Node::text(&self.ending.cause, summary.cut_top(cause_height, 0.0), BODY.size(15.0)));
        }
        if solo {
            self.solo(game, top, summary, cx, ui);
        } else {
            self.party(summary, cx, ui);
        }
        self.remark(game, top, remark, cx, ui);
        let pressed = rows
            .iter()
            .enumerate()
            .map(|(index, row)| self.row(row, buttons.row(index, rows.len(), 4.0), ui));
        let pressed = pressed.fold(None, Option::or);
        let shown = standings.entries_with_friends(self.board);
        let placed = self.entries.iter().zip(&self.placed).filter(|(_, placed)| **placed);
        let fresh: Vec<_> =
            placed.filter_map(|(entry, _)| shown.iter().rposition(|other| other == entry)).collect();
        let title = game.boards.iter().find(|(id, _)| *id == self.board).map_or("", |(_, title)| title);
        board::table(game, title, &shown, &fresh, area, ui);
        match pressed {
            Some(Button::Pick(pick)) => return Some(pick),
            Some(Button::Share(replay)) => {
                self.sharing =
                    Some(Message::send(game, self.link(replay), &self.ending.details, self.day, cx))
            }
            None => {}
        }
        (ui.back() && self.is_listening()).then_some(Pick::Menu)
    }

    fn is_listening(&self) -> bool {
        self.age >= DEAF_SECONDS
    }

    fn solo(&mut self, game: &Game, top: &[Entry], mut area: Rect, cx: &mut Context, ui: &mut Ui) {
        let score = board::score(&self.entries[0]);
        let mut row = area.cut_top(46.0, 0.0);
        let theirs = self.rival.as_ref().map(|rival| (rival, row.cut_right(row.w / 2.0 - GAP, GAP)));
        let style = HEADING.size(42.0).shrunk_to(&format!("{}: {score}", game.score_name), row.w - GAP);
        ui.add(Node::reading(game.score_name, score, row, Look::Text(style)));
        if let Some((rival, half)) = theirs {
            let score = format!("{}{}", rival.score, if rival.assisted { "*" } else { "" });
            let name = READING.size(14.0).shortened(&rival.name, half.w - 50.0);
            let style = style.color(CREAM).shrunk_to(&format!("{name}: {score}"), half.w - GAP);
            ui.add(Node::reading(&name, score, half, Look::Text(style)).id("rival"));
        }
        let best = top.first().map_or("0".to_owned(), board::score);
        ui.add(Node::reading("Best", best, area.cut_top(26.0, 4.0), Look::Text(READING)));
        self.name_field(0, "Your name", area.cut_top(TOUCH, 0.0).centred(240.0, TOUCH), cx, ui);
    }

    fn party(&mut self, mut area: Rect, cx: &mut Context, ui: &mut Ui) {
        for seat in 0..self.entries.len() {
            let mut row = area.cut_top(TOUCH, 2.0);
            let score = row.cut_right(100.0, GAP);
            self.name_field(seat, &format!("Player {}", seat + 1), row, cx, ui);
            let style = Look::Text(READING.align(Align::Left));
            ui.add(
                Node::reading("Score", self.entries[seat].score, score, style).id(format!("score {seat}")),
            );
        }
    }

    fn name_field(&mut self, seat: usize, label: &str, area: Rect, cx: &mut Context, ui: &mut Ui) {
        let mut name = cx.settings().entered_name(seat).to_owned();
        if ui.name_field(label, area, &mut name, self.is_listening()) {
            cx.change_settings(|settings| settings.enter_name(seat, &name));
            let (entry, name) = (&mut self.entries[seat], cx.settings().player_name(seat));
            self.renaming = self.placed[seat].then(|| (self.board, entry.clone(), name.clone()));
            entry.name = name;
        }
    }

    /// One line: what has gone wrong if anything has, or else how it went.
    fn remark(&self, game: &Game, top: &[Entry], area: Rect, cx: &Context, ui: &mut Ui) {
        let problem = ui.complaint().or(cx.saves.is_failing().then_some(NOT_SAVING)).map(str::to_owned);
        let node = match problem {
            Some(problem) => Node::notice(problem, area, Look::Text(SMALL.color(ORANGE))),
            None => Node::text(self.verdict(game, top), area, BODY.size(14.0).color(GOLD)),
        };
        ui.add(node.id("remark"));
    }

    fn verdict(&self, game: &Game, top: &[Entry]) -> String {
        let highest = self.winner().score;
        if let Some(rival) = &self.rival {
            let (name, how) = (
                board::short_name(&rival.name),
                if rival.score == highest { " on the tie-break" } else { "" },
            );
            return match self.winner().rank().cmp(&rival.rank()) {
                Ordering::Greater => format!("You beat {name}{how}!"),
                Ordering::Equal => format!("Level with {name}."),
                Ordering::Less => format!("{name}'s {} wins{how}.", rival.score),
            };
        }
        let winners: Vec<_> = self.entries.iter().filter(|entry| entry.score == highest).collect();
        let best = top.first().map_or(0, |best| best.score);
        match (self.entries.len(), &winners[..]) {
            _ if highest == 0 => "No points this time.".to_owned(),
            _ if !self.is_earned(self.winner()) => {
                format!("You started with {}, so only more than that counts.", self.ending.head_start)
            }
            (1, _) if self.is_record => "A new record!".to_owned(),
            (1, _)
                if highest == best && top.first().is_some_and(|best| best.merit > self.entries[0].merit) =>
            {
                format!("The record: {}.", (game.describe)(&top[0].details))
            }
            (1, _) if highest >= best => "Level with the record.".to_owned(),
            (1, _) => format!("{} short of the record.", best.saturating_sub(highest)),
            (_, [winner]) => format!("{} wins! Best: {best}", board::short_name(&winner.name)),
            _ => format!("A draw! Best: {best}"),
        }
    }

    /// The buttons in their rows.
    fn buttons<'a>(game: &Game, encore: Option<&'a str>, is_tall: bool) -> Vec<Vec<(&'a str, Button)>> {
        let pick = |label, pick| (label, Button::Pick(pick));
        let mut playing: Vec<_> = std::iter::once(pick(game.again, Pick::Restart))
            .chain(encore.map(|label| pick(label, Pick::Encore)))
            .collect();
        let mut sharing = vec![("Share", Button::Share(false))];
        if !game.saves_run {
            sharing.extend([pick("Watch replay", Pick::Watch), ("Share replay", Button::Share(true))]);
        }
        let leaving = vec![pick("Menu", Pick::Menu), pick("Leave", Pick::Leave)];
        if !is_tall {
            return vec![[playing, sharing, leaving].concat()];
        } else if encore.is_some() {
            return vec![playing, sharing, leaving];
        }
        playing.extend(leaving);
        vec![playing, sharing]
    }

    /// Each is as wide as its words need, and shares in what is left.
    fn row(&self, buttons: &[(&str, Button)], mut row: Rect, ui: &mut Ui) -> Option<Button> {
        let need = |label: &str| READING.size(14.0).width(label) + 17.0;
        let spare = (row.w + 4.0) / buttons.iter().map(|(label, _)| need(label) + 4.0).sum::<f32>();
        ui.pick(buttons.iter().map(|&(label, button)| {
            let rect = row.cut_left((need(label) + 4.0) * spare - 4.0, 4.0);
            let node = if button == Button::Pick(Pick::Restart) {
                Node::primary(label, rect)
            } else {
                Node::button(label, rect)
            };
            (node.enabled(self.is_listening()), button)
        }))
    }
}
