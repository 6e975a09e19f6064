//! The results screen: the scores, the players' names and the top ten.

use std::cmp::Ordering;

use super::board::{self, marked, short_name};
use super::common::{DEAF_SECONDS, Pick};
use crate::audio::FAIR;
use crate::gfx::palette::{CREAM, GOLD, ORANGE};
use crate::gfx::{Align, Rect};
use crate::play::scoring::Scores;
use crate::save::{Entry, Standings, not_saving};
use crate::scene::Context;
use crate::text::{Text, player_name, reading, text};
use crate::ui::theme::{BODY, GAP, HEADING, READING, SMALL, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

pub struct Results {
    pub scores: Scores,
    /// For whoever has the save to take.
    pub renaming: Option<Renaming>,
    age: f32,
}

pub struct Renaming {
    pub board: &'static str,
    /// As the board has it.
    pub entry: Entry,
    /// What the player has since typed for it.
    pub name: String,
}

type Button = (Text, Pick);

impl Results {
    /// Announces scores that have been entered.
    pub fn new(scores: Scores, cx: &mut Context, ui: &mut Ui) -> Self {
        cx.audio.play(FAIR.sound(if scores.is_record { "record" } else { "results" }));
        for entry in &scores.entries {
            ui.announce(text!(
                play::scored,
                name = player_name(&entry.name),
                score = marked(entry.score, entry.assisted)
            ));
        }
        Self { scores, renaming: None, age: 0.0 }
    }

    pub fn screen(&mut self, standings: &Standings, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        self.age += cx.seconds;
        let Scores { about, board, ref ending, ref entries, .. } = self.scores;
        let top = standings.entries(board);
        let is_tall = ui.screen().is_tall();
        let is_solo = entries.len() == 1;
        let cause_height = if ending.cause.is_empty() { 0.0 } else { 36.0 };
        let summary_height = if is_solo { 156.0 + cause_height } else { 38.0 + 46.0 * entries.len() as f32 };
        let rows = self.buttons(is_tall);
        let rows_height = rows.len() as f32 * (TOUCH + 4.0) - 4.0;
        let (width, height) = if is_tall {
            (330.0, summary_height + board::HEIGHT + rows_height + 36.0)
        } else {
            (720.0, 304.0)
        };
        let mut area = ui.dialog(ending.title.clone(), width, height, about.game.color);
        let buttons = area.cut_bottom(rows_height, GAP);
        let mut summary = if is_tall {
            area.cut_top(summary_height, 2.0)
        } else {
            area.cut_left(0.45 * area.w, 2.0 * GAP).centred(area.w, summary_height)
        };

        let remark = summary.cut_bottom(36.0, 0.0);
        if !ending.cause.is_empty() {
            ui.add(Node::text(ending.cause.clone(), summary.cut_top(cause_height, 0.0), BODY.size(15.0)));
        }
        if is_solo {
            self.solo(top, summary, cx, ui);
        } else {
            self.party(summary, cx, ui);
        }
        self.remark(top, remark, cx, ui);
        let mut pick = None;
        for (index, row) in rows.iter().enumerate() {
            pick = pick.or(self.row(row, buttons.row(index, rows.len(), 4.0), ui));
        }
        self.table(standings, area, ui);
        pick.or((ui.back() && self.is_listening()).then_some(Pick::Menu))
    }

    fn is_listening(&self) -> bool {
        self.age >= DEAF_SECONDS
    }

    fn table(&self, standings: &Standings, area: Rect, ui: &mut Ui) {
        let Scores { about, board, entries, placed, .. } = &self.scores;
        let shown = standings.entries_with_friends(board);
        let placed = entries.iter().zip(placed).filter(|(_, is_placed)| **is_placed);
        let fresh: Vec<_> =
            placed.filter_map(|(entry, _)| shown.iter().rposition(|other| other == entry)).collect();
        board::table(about.mode, about.mode.board_title(board), &shown, &fresh, area, ui);
    }

    fn solo(&mut self, top: &[Entry], mut area: Rect, cx: &mut Context, ui: &mut Ui) {
        let Scores { about, entries, rival, .. } = &self.scores;
        let score = reading(&(about.mode.score_name)(), marked(entries[0].score, entries[0].assisted));
        let mut row = area.cut_top(46.0, 0.0);
        let theirs = rival.as_ref().map(|rival| (rival, row.cut_right(row.w / 2.0 - GAP, GAP)));
        let style = HEADING.size(42.0).shrunk_to(&score, row.w - GAP);
        ui.add(Node::text(score, row, style));
        if let Some((rival, half)) = theirs {
            let name = READING.size(14.0).clipped(&player_name(&rival.name), half.w - 50.0);
            let score = reading(&name, board::starred(rival));
            let style = style.color(CREAM).shrunk_to(&score, half.w - GAP);
            ui.add(Node::text(score, half, style).id("rival"));
        }
        let best = top.first().map_or(Text::verbatim(0), |best| marked(best.score, best.assisted));
        ui.add(Node::reading(text!(common::best), best, area.cut_top(26.0, 4.0), Look::Text(READING)));
        let field = area.cut_top(TOUCH, 0.0).centred(240.0, TOUCH);
        self.name_field(0, text!(results::your_name), field, cx, ui);
    }

    fn party(&mut self, mut area: Rect, cx: &mut Context, ui: &mut Ui) {
        for seat in 0..self.scores.entries.len() {
            let mut row = area.cut_top(TOUCH, 2.0);
            let score = row.cut_right(100.0, GAP);
            self.name_field(seat, text!(common::player, number = seat + 1), row, cx, ui);
            let look = Look::Text(READING.align(Align::Left));
            ui.add(Node::reading(text!(common::score), self.scores.entries[seat].score, score, look));
        }
    }

    fn name_field(&mut self, seat: usize, label: Text, area: Rect, cx: &mut Context, ui: &mut Ui) {
        let mut typed = cx.settings().entered_name(seat).to_owned();
        if !ui.name_field(label, area, &mut typed, self.is_listening()) {
            return;
        }
        cx.change_settings(|settings| settings.enter_name(seat, &typed));
        let name = cx.settings().player_name(seat);
        let entry = &mut self.scores.entries[seat];
        if self.scores.placed[seat] {
            self.renaming =
                Some(Renaming { board: self.scores.board, entry: entry.clone(), name: name.clone() });
        }
        entry.name = name;
    }

    /// One line: what has gone wrong if anything has, or else how it went.
    fn remark(&self, top: &[Entry], area: Rect, cx: &Context, ui: &mut Ui) {
        let node = match ui.complaint().or_else(|| cx.saves.is_failing().then(not_saving)) {
            Some(problem) => Node::notice(problem, area, Look::Text(SMALL.color(ORANGE))),
            None => Node::text(verdict(&self.scores, top), area, BODY.size(14.0).color(GOLD)),
        };
        ui.add(node.id("remark"));
    }

    /// The buttons in their rows.
    fn buttons(&self, is_tall: bool) -> Vec<Vec<Button>> {
        let about = &self.scores.about;
        let mut playing = vec![((about.mode.again)(), Pick::Restart)];
        if let Some(encore) = about.encore {
            playing.push((encore(), Pick::Encore));
        }
        let mut sharing = vec![(text!(common::share), Pick::ShareChallenge)];
        if !about.saves_run {
            sharing.push((text!(results::watch), Pick::Watch));
            sharing.push((text!(results::share_replay), Pick::ShareReplay));
        }
        let leaving = vec![(text!(play::menu), Pick::Menu), (text!(common::leave), Pick::Leave)];
        match (is_tall, about.encore) {
            (false, _) => vec![[playing, sharing, leaving].concat()],
            (true, Some(_)) => vec![playing, sharing, leaving],
            (true, None) => vec![[playing, leaving].concat(), sharing],
        }
    }

    /// Each is as wide as its words need, and shares in what is left.
    fn row(&self, buttons: &[Button], mut row: Rect, ui: &mut Ui) -> Option<Pick> {
        let need = |label: &str| READING.size(14.0).width(label) + 17.0;
        let spare = (row.w + 4.0) / buttons.iter().map(|(label, _)| need(label) + 4.0).sum::<f32>();
        ui.pick(buttons.iter().cloned().map(|(label, pick)| {
            let rect = row.cut_left((need(&label) + 4.0) * spare - 4.0, 4.0);
            let node =
                if pick == Pick::Restart { Node::primary(label, rect) } else { Node::button(label, rect) };
            (node.enabled(self.is_listening()), pick)
        }))
    }
}

fn verdict(scores: &Scores, top: &[Entry]) -> Text {
    let winner = scores.winner();
    if let Some(rival) = &scores.rival {
        return verdict_against(rival, winner);
    }
    let best = top.first().map_or(0, |best| best.score);
    let is_solo = scores.entries.len() == 1;
    let is_draw = scores.entries.iter().filter(|entry| entry.score == winner.score).count() > 1;
    match top.first() {
        _ if winner.score == 0 => text!(results::no_points),
        _ if !scores.is_earned(winner) => text!(results::not_earned, score = scores.ending.head_start),
        _ if is_draw => text!(results::draw, best),
        _ if !is_solo => text!(results::winner, name = short_name(&winner.name), best),
        _ if scores.is_record => text!(results::record),
        Some(record) if record.score == winner.score && record.merit > winner.merit => {
            text!(results::record_stands, details = (scores.about.mode.describe)(&record.details))
        }
        _ if winner.score >= best => text!(results::level_with_record),
        _ => text!(results::short_of_record, gap = best - winner.score),
    }
}

fn verdict_against(rival: &Entry, player: &Entry) -> Text {
    let name = short_name(&rival.name);
    let score = rival.score;
    match (player.rank().cmp(&rival.rank()), score == player.score) {
        (Ordering::Greater, false) => text!(results::beat, name),
        (Ordering::Greater, true) => text!(results::beat_on_tie_break, name),
        (Ordering::Equal, _) => text!(results::level, name),
        (Ordering::Less, false) => text!(results::lost, name, score),
        (Ordering::Less, true) => text!(results::lost_on_tie_break, name, score),
    }
}
