//! The results screen: the scores, the players' names and the top ten.

use super::{DEAF_SECONDS, Ending, Game, Pick, board};
use crate::audio::FAIR;
use crate::gfx::palette::{GOLD, ORANGE};
use crate::gfx::{Align, Rect};
use crate::input::Action;
use crate::save::{Board, Entry, NOT_SAVING};
use crate::scene::Context;
use crate::ui::theme::{BODY, GAP, HEADING, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

pub struct Results {
    pub board: &'static str,
    /// One for each seat, whether or not it won a place.
    entries: Vec<Entry>,
    ending: Ending,
    is_record: bool,
    age: f32,
    renaming: Option<(Entry, String)>,
}

impl Results {
    pub fn new(
        entries: Vec<Entry>,
        ending: Ending,
        board: &'static str,
        before: &[Entry],
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Self {
        let is_record = entries.iter().any(|entry| entry.rank() > before.first().map_or((0, 0), Entry::rank));
        cx.audio.play(FAIR.sound(if is_record { "record" } else { "results" }));
        entries
            .iter()
            .for_each(|entry| ui.announce(format!("{} scored {}.", entry.name, board::score(entry))));
        Self { board, entries, ending, is_record, age: 0.0, renaming: None }
    }

    /// Scores go on the board at once, so that closing the page here loses nothing.
    pub fn enter(&self, board: &mut Board) {
        self.entries.iter().filter(|entry| entry.score > 0).for_each(|entry| board.enter(entry.clone()));
    }

    /// An entry as the board has it, and the name that the player has since typed for it.
    pub fn take_renaming(&mut self) -> Option<(Entry, String)> {
        self.renaming.take()
    }

    pub fn screen(
        &mut self,
        game: &Game,
        top: &[Entry],
        encore: Option<&str>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Option<Pick> {
        self.age += cx.seconds;
        let (tall, solo) = (ui.screen().is_tall(), self.entries.len() == 1);
        let cause_height = if self.ending.cause.is_empty() { 0.0 } else { 36.0 };
        let summary_height =
            if solo { 156.0 + cause_height } else { 38.0 + 46.0 * self.entries.len() as f32 };
        let (width, height) =
            if tall { (330.0, summary_height + board::HEIGHT + 2.0 * TOUCH + 44.0) } else { (600.0, 304.0) };
        let mut area = ui.dialog(self.ending.title, width, height, game.color);
        let buttons = area.cut_bottom(if tall { 2.0 * TOUCH + GAP } else { TOUCH }, GAP);
        let mut summary = if tall {
            area.cut_top(summary_height, 2.0)
        } else {
            area.cut_left(250.0, 2.0 * GAP).centred(250.0, summary_height)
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
        let pick = self.buttons(game, encore, buttons, ui);
        let fresh: Vec<_> =
            self.entries.iter().filter_map(|entry| top.iter().rposition(|other| other == entry)).collect();
        board::table(game, self.board, top, &fresh, area, ui);
        pick
    }

    fn is_listening(&self) -> bool {
        self.age >= DEAF_SECONDS
    }

    fn solo(&mut self, game: &Game, top: &[Entry], mut area: Rect, cx: &mut Context, ui: &mut Ui) {
        let score = board::score(&self.entries[0]);
        let style = HEADING.size(42.0).shrunk_to(&format!("{}: {score}", game.score_name), area.w - GAP);
        ui.add(Node::reading(game.score_name, score, area.cut_top(46.0, 0.0), Look::Text(style)));
        let best = board::score(top.first().unwrap_or(&self.entries[0]));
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
            self.renaming = Some((entry.clone(), name.clone()));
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
        let highest = self.entries.iter().map(|entry| entry.score).max().unwrap_or(0);
        let winners: Vec<_> = self.entries.iter().filter(|entry| entry.score == highest).collect();
        let best = top.first().map_or(0, |best| best.score);
        match (self.entries.len(), &winners[..]) {
            (1, _) if self.is_record => "A new record!".to_owned(),
            (1, _)
                if highest == best && top.first().is_some_and(|best| best.merit > self.entries[0].merit) =>
            {
                format!("The record: {}.", (game.describe)(&top[0].details))
            }
            (1, _) if highest == best => "Level with the record.".to_owned(),
            (1, _) => format!("{} short of the record.", best.saturating_sub(highest)),
            (_, [winner]) => format!("{} wins! Best: {best}", BODY.shortened(&winner.name, 180.0)),
            _ => format!("A draw! Best: {best}"),
        }
    }

    fn buttons(&self, game: &Game, encore: Option<&str>, mut area: Rect, ui: &mut Ui) -> Option<Pick> {
        let all = [
            (Some(game.again), Pick::Restart),
            (encore, Pick::Encore),
            (Some("Menu"), Pick::Start),
            (Some("Leave"), Pick::Leave),
        ];
        let labels: Vec<_> = all.into_iter().filter_map(|(label, pick)| Some((label?, pick))).collect();
        let mut buttons = Vec::new();
        for line in labels.rchunks(if ui.screen().is_tall() { 2 } else { labels.len() }).rev() {
            let row = area.cut_top(TOUCH, GAP);
            for (index, &(label, pick)) in line.iter().enumerate() {
                let rect = row.column(index, line.len(), GAP);
                let button = if pick == Pick::Restart {
                    Node::primary(label, rect)
                } else {
                    Node::button(label, rect)
                };
                buttons.push((button.enabled(self.is_listening()), pick));
            }
        }
        ui.pick(buttons).or((self.is_listening() && ui.shortcut(Action::Back)).then_some(Pick::Start))
    }
}
