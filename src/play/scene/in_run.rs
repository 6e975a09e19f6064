//! A run from its beginning to its results, and what is saved on the way.

use super::{Phase, Play};
use crate::input::Action;
use crate::play::driver::Terms;
use crate::play::interruption::Comeback;
use crate::play::lag::Lag;
use crate::play::pause::PauseMenu;
use crate::play::results::Results;
use crate::play::{Pick, occasion, pause_corner};
use crate::scene::Context;
use crate::sim::{Outcome, Status};
use crate::ui::{Node, Ui, icons};

const LAGGING: &str = "This device is running the game slowly, so this run is marked as assisted.";

impl Play {
    pub(super) fn begin(&mut self, terms: Terms, cx: &mut Context, ui: &mut Ui) {
        let seed =
            self.driver.saved_seed().or(self.occasion.seed(self.game)).unwrap_or_else(|| cx.fresh_seed());
        self.driver.begin(terms, seed, cx);
        self.enter_run(false);
        self.phase = Phase::Playing;
        ui.refocus();
    }

    /// Those of the run just played, whatever another tab has chosen since.
    pub(super) fn terms_for_another_go(&self) -> Terms {
        if self.is_resumed { self.terms() } else { Terms::Coded(self.driver.link().header.options) }
    }

    pub(super) fn take_up(&mut self, comeback: &Comeback, cx: &mut Context) {
        self.keeper = comeback.take_up(&mut *self.driver, cx);
        self.enter_run(comeback.link.header.assisted);
        self.is_resumed = true;
        self.pause(cx);
    }

    /// Call it once the driver has a new run.
    fn enter_run(&mut self, assisted: bool) {
        if let Some(link) = self.occasion.link().filter(|_| self.game.has_ghosts) {
            self.driver.add_ghost(link);
        }
        self.is_resumed = false;
        self.is_encore = false;
        self.assisted = assisted;
        self.lag = Lag::default();
    }

    pub(super) fn playing(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        ui.title(self.game.name);
        let reset = self.driver.take_input(cx, ui);
        let pressed = ui.add(Node::icon("Pause", &icons::PAUSE, pause_corner(ui.screen())));
        if let Some(reset) = reset {
            let Some(loss) = self.loss() else { return Some(Pick::Reset(reset)) };
            self.keep_run(cx);
            self.phase = Phase::Paused(PauseMenu::asking_to(reset, loss));
            return None;
        }
        // A command may itself have ended the run, which must not then be left paused.
        let is_over = matches!(self.driver.status(), Status::Over(_));
        if !is_over && (pressed || cx.focus_lost || ui.shortcut(Action::Pause) || ui.shortcut(Action::Back)) {
            self.pause(cx);
            return None;
        }
        self.note_help(cx);
        self.driver.advance(1.0, None, cx, ui);
        if let Status::Over(outcome) = self.driver.status() {
            self.finish(&outcome, cx, ui);
        } else if self.keeper.is_due(cx.seconds) {
            self.keep_run(cx);
        }
        cx.has_made_something |= self.game.saves_run;
        None
    }

    /// Marks the run if it is going slower than it should, by choice or by the device's fault.
    fn note_help(&mut self, cx: &mut Context) {
        if !self.driver.is_against_the_clock() {
            return;
        }
        let lagging = self.lag.note(cx.seconds, cx.lost_seconds);
        if lagging.is_some() && !self.assisted {
            cx.notices.push(LAGGING.to_owned());
        }
        let speed = cx.settings().game_speed * lagging.unwrap_or(100) / 100;
        self.assisted |= speed < 100;
        if self.assisted {
            self.driver.note_assisted(speed);
        }
    }

    /// What starting again would lose, as a sentence.
    fn loss(&self) -> Option<String> {
        if self.game.saves_run {
            return Some(format!("{} will be lost.", self.driver.stake()));
        }
        if self.is_encore {
            return Some("Your score stands. What you have played since will be lost.".to_owned());
        }
        let has_commands = self.driver.link().recording.is_some_and(|recording| !recording.packed.is_empty());
        has_commands.then(|| format!("This run will be lost: {}.", self.driver.stake()))
    }

    /// Leaving the page pauses first, so this too keeps the run.
    pub(super) fn pause(&mut self, cx: &mut Context) {
        self.phase = Phase::Paused(PauseMenu::new(self.loss()));
        self.keep_run(cx);
    }

    pub(super) fn keep_run(&mut self, cx: &mut Context) {
        if !self.game.saves_run && !self.is_encore {
            self.keeper.keep(&mut *self.driver, self.assisted, cx);
        }
    }

    /// Within a round, only the round starts again. On the results screen, the run is already gone.
    pub(super) fn restart_saved_run(&mut self, is_in_run: bool, cx: &mut Context, ui: &mut Ui) {
        if is_in_run && self.driver.restart_round(cx, ui) {
            return self.phase = Phase::Playing;
        }
        if is_in_run {
            self.driver.abandon();
        }
        self.phase = Phase::Start;
    }

    fn finish(&mut self, outcome: &Outcome, cx: &mut Context, ui: &mut Ui) {
        self.keeper.finish(cx);
        cx.has_made_something = true;
        let mut link = self.driver.link();
        let (Some((ending, extra)), Some(board)) =
            (self.driver.conclude(cx), self.driver.board(Terms::Coded(link.header.options)))
        else {
            return self.phase = Phase::Start;
        };
        link.header.assisted = self.assisted || self.driver.assisted();
        link.extra = extra;
        let game = self.game;
        let rival =
            self.occasion.link().map(occasion::sender).filter(|rival| rival.score > 0 || !game.saves_run);
        let rival = rival.filter(|_| self.occasion.seed(game) == Some(link.header.seed));
        let day = occasion::day_of(link.header.seed, game, cx.today());
        let day = day.filter(|_| self.driver.is_on(Terms::Standard, cx));
        let mut results = Results::new(outcome, ending, link, rival, board, day, cx);
        self.driver.abandon();
        let now = cx.now;
        self.save(cx, &mut |standings| results.enter(game, now, standings));
        results.announce(cx, ui);
        self.phase = Phase::Results(Box::new(results), None);
    }
}
