//! A run's results, and what can be done with them.

use super::{Screen, Visit};
use crate::play::driver::RunResult;
use crate::play::occasion;
use crate::play::replay::Replay;
use crate::play::scoring::Scores;
use crate::play::screens::results::Results;
use crate::play::screens::scoresheet::{self, Renaming};
use crate::play::screens::share::Message;
use crate::play::screens::{Pick, sender};
use crate::save::Entry;
use crate::scene::Context;
use crate::sim::Setup;
use crate::sim::link::Link;
use crate::ui::Ui;

impl Visit {
    /// Scores are saved at once, so that closing the page at the results loses nothing.
    pub(super) fn finish(&mut self, result: RunResult, cx: &mut Context, ui: &mut Ui) {
        cx.has_made_something = true;
        let Some(attempt) = &self.attempt else { return };
        let about = *attempt.session.about();
        let setup = attempt.session.setup();
        let Some(mut scores) = Scores::new(about, result, cx.settings()) else {
            self.back_to_start();
            for page in self.menu.pages_after_unscored_run(setup.options) {
                self.screens.push(Screen::Page(page));
            }
            return;
        };
        // A saved run may have been begun on the same seed, but in another edition or on other options.
        let is_its_run = |link: &&Link| {
            if about.saves_run { link.header.setup() == setup } else { link.header.seed == setup.seed }
        };
        let challenge = self.occasion.link().filter(is_its_run);
        scores.rival = challenge.map(sender).filter(|rival| rival.score > 0 || !about.saves_run);
        let daily_mode = self.game.latest(self.game.infos()[0].id);
        let is_daily_mode =
            daily_mode.is_some_and(|mode| mode.about().setup(setup.options, setup.seed) == setup);
        if is_daily_mode && self.are_alike(about.standard, setup.options, cx) {
            scores.day = occasion::day_of(setup.seed, &about, cx.today());
        }
        let now = cx.now;
        self.save(cx, &mut |standings| scores.enter(now, standings));
        self.screens.pop_to_first();
        self.screens.push(Screen::Results(Box::new(Results::new(&scores, ui))));
        self.scores = Some(scores);
    }

    pub(super) fn scoresheet(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let scores = self.scores.as_mut()?;
        let board = scores.board;
        let mut renamings = Vec::new();
        let pick = scoresheet::screen(scores, &self.standings, &mut renamings, cx, ui);
        for Renaming { entry, name } in renamings {
            self.save(cx, &mut |standings| _ = standings.board_mut(board).rename(&entry, &name));
        }
        pick
    }

    pub(super) fn watch_replay(&mut self) {
        let (Some(scores), Some(attempt)) = (&self.scores, &self.attempt) else { return };
        if let Some(mut replay) = Replay::new(attempt.mode.clone(), scores.replay()) {
            replay.cast = scores.entries.iter().map(|entry| entry.name.clone()).collect();
            self.screens.push(Screen::Replay(Box::new(replay)));
        }
    }

    pub(super) fn share_run(&mut self, link: fn(&Scores) -> Link, cx: &mut Context) {
        let (Some(scores), Some(attempt)) = (&self.scores, &self.attempt) else { return };
        let message = Message::send(&*attempt.mode, link(scores), &scores.ending.details, scores.day, cx);
        self.screens.push(Screen::Share(Box::new(message)));
    }

    pub(super) fn share_entry(&mut self, entry: &Entry, cx: &mut Context) {
        let setup = Setup { edition: entry.edition.0, ..self.about.setup(entry.options, entry.seed) };
        let mode = self.game.mode_for(setup).unwrap_or_else(|| self.mode.clone());
        let message = Message::send(&*mode, mode.about().link_to(entry), &entry.details, None, cx);
        self.screens.push(Screen::Share(Box::new(message)));
    }
}
