//! The results screen: a medal, the score, the way to the next medal, what the run has earned, and `Play again`.

use super::board::{self, marked};
use super::ceremony::{Ceremony, Places};
use super::common::{DEAF_SECONDS, Pick};
use super::verdict::verdict;
use crate::gfx::palette::{CREAM, GOLD, LILAC, ORANGE};
use crate::gfx::{Align, Gfx, Rect};
use crate::play::office::{MISSIONS_HEIGHT, ONE_MISSION_HEIGHT, Office, TAKINGS_EXTRA};
use crate::play::scoring::Scores;
use crate::save::{Entry, Standings, not_saving};
use crate::scene::Context;
use crate::text::{Text, player_name, reading, text};
use crate::ui::theme::{BODY, GAP, HEADING, READING, SMALL};
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

const WIDTH: f32 = 344.0;
const AGAIN_HEIGHT: f32 = 62.0;
const ICON: f32 = 46.0;
const BADGE_HEIGHT: f32 = 32.0;
/// The most that the medal and the score take, one over the other.
const MOST_PRIZE_HEIGHT: f32 = 310.0;
const LEAST_PRIZE_HEIGHT: f32 = 100.0;
const LEAST_SCOREBOARD_HEIGHT: f32 = 150.0;

pub struct Results {
    ceremony: Ceremony,
    age: f32,
}

struct Areas {
    title: Rect,
    cause: Rect,
    places: Places,
    /// The scores of a party, or of both sides of a challenge.
    contestants: Rect,
    verdict: Rect,
    goal: Rect,
    /// Empty, except in a mode that collects friends' scores.
    scoreboard: Rect,
    takings: Rect,
    buttons: Rect,
}

impl Areas {
    fn new(scores: &Scores, screen: Rect) -> Self {
        let cause = scores.ending.cause(screen.is_tall());
        let cause_height = if cause.is_empty() { 0.0 } else { 20.0 * BODY.wrap(cause, WIDTH).len() as f32 };
        let words_height = 36.0 + cause_height + 36.0 + 54.0;
        let contestants_height = match scores.contestants().len() {
            1 => 0.0,
            2 => BADGE_HEIGHT,
            _ => 2.0 * BADGE_HEIGHT + 4.0,
        };
        // A wide screen has a second column. Upright, that lies over the buttons.
        let mut area =
            screen.inset(GAP).centred(if screen.is_tall() { WIDTH } else { 2.0 * WIDTH + 3.0 * GAP }, 860.0);
        let beside = (!screen.is_tall()).then(|| area.cut_right(area.w - WIDTH - GAP, GAP));
        let buttons = area.cut_bottom(AGAIN_HEIGHT, GAP);
        let room = beside.map_or(area.h - words_height - LEAST_PRIZE_HEIGHT, |column| column.h);
        let least_scoreboard = if has_scoreboard(scores) { LEAST_SCOREBOARD_HEIGHT } else { 0.0 };
        let spare = room - contestants_height - least_scoreboard - TAKINGS_EXTRA - GAP;
        let missions_height = if spare >= MISSIONS_HEIGHT { MISSIONS_HEIGHT } else { ONE_MISSION_HEIGHT };
        let scoreboard_height = match (has_scoreboard(scores), beside) {
            (false, _) => 0.0,
            (true, None) => least_scoreboard,
            (true, Some(_)) => (least_scoreboard + spare - missions_height).min(board::HEIGHT),
        };
        let height = contestants_height + scoreboard_height + GAP + TAKINGS_EXTRA + missions_height;
        let mut second = beside.unwrap_or_else(|| area.cut_bottom(height, 0.0)).centred(WIDTH, height);
        let contestants = second.cut_top(contestants_height, 0.0);
        let scoreboard = second.cut_top(scoreboard_height, GAP);

        area = area.centred(WIDTH, words_height + MOST_PRIZE_HEIGHT);
        let title = area.cut_top(36.0, 0.0);
        let cause = area.cut_top(cause_height, 0.0);
        let goal = area.cut_bottom(20.0, 0.0).centred(WIDTH - 3.0 * GAP, 20.0);
        let bar = area.cut_bottom(34.0, 0.0).centred(goal.w, 34.0);
        let verdict = area.cut_bottom(36.0, 0.0);
        let (medal, score) = medal_and_score(area.inset(2.0));
        Self {
            title,
            cause,
            places: Places { medal, score, bar },
            contestants,
            verdict,
            goal,
            scoreboard,
            takings: second,
            buttons,
        }
    }
}

/// One over the other, or side by side where there is no height for that.
fn medal_and_score(mut area: Rect) -> (Rect, Rect) {
    if area.h >= 190.0 {
        let score = area.cut_bottom((0.27 * area.h).round(), 0.0);
        return (area, score);
    }
    area = area.centred(WIDTH - 3.0 * GAP, area.h);
    let medal = area.cut_left(0.45 * area.w, 0.0);
    (medal, area.centred(area.w, 64.0))
}

fn has_scoreboard(scores: &Scores) -> bool {
    scores.about.mode.shared_details.is_some()
}

impl Results {
    /// Announces scores that have been entered.
    pub fn new(scores: &Scores, ui: &mut Ui) -> Self {
        for entry in &scores.entries {
            let score = marked(entry.score, entry.assisted);
            ui.announce(text!(play::scored, name = player_name(&entry.name), score));
        }
        if let Some(medal) = scores.medal() {
            ui.announce(text!(medal::won, medal = medal.name()));
        }
        Self { ceremony: Ceremony::new(), age: 0.0 }
    }

    /// Only the picture counts up. The mirror has every final value at once.
    pub fn screen(
        &mut self,
        scores: &Scores,
        standings: &Standings,
        office: Option<&mut (dyn Office + 'static)>,
        cx: &mut Context,
        ui: &mut Ui,
    ) -> Option<Pick> {
        self.age += cx.seconds;
        let areas = Areas::new(scores, ui.screen());
        self.ceremony.advance(scores, &areas.places, ui.screen(), cx);
        let Scores { about, ending, .. } = scores;
        let winner = scores.winner();
        ui.title(ending.title.clone());
        ui.add(Node::caption(ending.title.clone(), areas.title, HEADING.color(CREAM)));
        let cause = ending.cause(ui.screen().is_tall());
        if !cause.is_empty() {
            ui.add(Node::text(cause.clone(), areas.cause, BODY.outlined(2.0)));
        }
        let score = marked(winner.score, winner.assisted);
        ui.add(Node::reading((about.mode.score_name)(), score, areas.places.score, Look::Unpainted));
        if let Some(medal) = scores.medal() {
            ui.add(Node::reading(text!(medal::label), medal.name(), areas.places.medal, Look::Unpainted));
        }
        contestants(scores, areas.contestants, ui);
        let top = standings.entries(scores.board);
        self.remark(scores, top, areas.verdict, cx, ui);
        self.best_and_goal(scores, top, areas.goal, ui);
        if has_scoreboard(scores) {
            board::with_run(scores, standings, areas.scoreboard, ui);
        } else if cx.system.only_game.is_some() {
            // A site of one game pays no tickets, which leaves room for it.
            board::with_run(scores, standings, areas.takings, ui);
        }
        // A last steer from the run must not carry the focus off `Play again`.
        if !self.is_listening() {
            ui.focus_on_first_choice();
        }
        let pick = self.buttons(scores, areas.buttons, ui);
        if let Some(office) = office {
            office.takings(areas.takings, cx, ui);
        }
        pick.or((ui.back() && self.is_listening()).then_some(Pick::Menu))
    }

    pub fn draw(&self, scores: &Scores, gfx: &mut Gfx) {
        self.ceremony.draw(scores, &Areas::new(scores, gfx.screen()).places, gfx);
    }

    fn is_listening(&self) -> bool {
        self.age >= DEAF_SECONDS
    }

    /// One line: what has gone wrong if anything has, or else how it went.
    fn remark(&self, scores: &Scores, top: &[Entry], area: Rect, cx: &Context, ui: &mut Ui) {
        let mut words = verdict(scores, top);
        if scores.winner().assisted {
            words = text!(results::assisted, verdict = words);
        }
        let node = if cx.saves.is_failing() {
            Node::notice(not_saving(), area, Look::Text(SMALL.color(ORANGE)))
        } else {
            Node::text(words.clone(), area, BODY.outlined(2.0).shrunk_to(&words, area.w))
                .fade(self.ceremony.revealed())
        };
        ui.add(node.id("remark"));
    }

    fn best_and_goal(&self, scores: &Scores, top: &[Entry], mut row: Rect, ui: &mut Ui) {
        let style = BODY.size(14.0).outlined(2.0);
        let best = top.first().map_or(Text::verbatim(0), |best| marked(best.score, best.assisted));
        let best_width = style.width(&reading(&text!(common::best), &best)) + 1.0;
        let look = Look::Text(style.color(LILAC));
        ui.add(
            Node::reading(text!(common::best), best, row.cut_left(best_width, 2.0), look)
                .fade(self.ceremony.revealed()),
        );
        let goal = match scores
            .goals()
            .next(scores.winner())
            .map(|medal| (medal.name(), scores.goals().of(medal)))
        {
            None => text!(medal::none_higher),
            Some((medal, goal)) => match goal.feat {
                Some(feat) => reading(&medal, feat()),
                None => text!(medal::goal, medal, score = goal.score),
            },
        };
        let style = style.color(GOLD).align(Align::Right);
        ui.add(Node::described(goal.clone(), row).id("goal"));
        ui.add(Node::caption(style.clipped(&goal, row.w), row, style).fade(self.ceremony.revealed()));
    }

    fn buttons(&self, scores: &Scores, mut row: Rect, ui: &mut Ui) -> Option<Pick> {
        let again = row.cut_left(row.w - 3.0 * (ICON + 4.0) - 2.0, 6.0);
        let place = |index| row.column(index, 3, 4.0).centred(ICON, ICON);
        let buttons = [
            (Node::primary((scores.about.mode.again)(), again).sign(&icons::AGAIN), Pick::Restart),
            (Node::icon(text!(common::share), &icons::SHARE, place(0)), Pick::ShareChallenge),
            (Node::icon(text!(board::top_ten), &icons::TROPHY, place(1)), Pick::TopTen),
            (Node::icon(text!(play::menu), &icons::BACK, place(2)), Pick::Menu),
        ];
        ui.pick(buttons.map(|(node, pick)| (node.enabled(self.is_listening()), pick)))
    }
}

/// Side by side, where there is more than one.
fn contestants(scores: &Scores, area: Rect, ui: &mut Ui) {
    let all = scores.contestants();
    let rows = if area.h > BADGE_HEIGHT { 2 } else { 1 };
    let highest = all.iter().map(|entry| entry.rank()).max();
    for (index, entry) in all.iter().enumerate().filter(|_| all.len() > 1) {
        let cell = area.cell(index, (all.len().div_ceil(rows), rows), 4.0);
        let style = READING.size(16.0).color(if Some(entry.rank()) == highest { GOLD } else { CREAM });
        let score = board::starred(entry.score, entry.assisted);
        let name_width = cell.w - 14.0 - style.width(&reading(&Text::default(), &score));
        let words = reading(&style.clipped(&player_name(&entry.name), name_width), score);
        ui.add(Node::new(Role::Text, words, cell, Look::Badge(style)).numbered("contestant", index));
    }
}
