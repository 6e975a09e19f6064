//! A run from its beginning to its end, and what is saved on the way.

use super::{Abandonment, Screen, Visit};
use crate::play::attempt::{Attempt, Happening};
use crate::play::coach::Coach;
use crate::play::interruption::Unfinished;
use crate::play::screens::{ask, question};
use crate::route::Route;
use crate::scene::{Context, Transition};
use crate::text::text;
use crate::ui::Ui;

impl Visit {
    /// Makes a setup of these options, and starts it. A saved run has its own setup.
    pub(super) fn begin(&mut self, options: u32, cx: &mut Context, ui: &mut Ui) {
        self.start_attempt(options, cx);
        ui.refocus();
    }

    pub(super) fn start_attempt(&mut self, options: u32, cx: &mut Context) {
        let is_fresh = self.saved_run().is_none();
        let (mode, setup) = self.saved_run().unwrap_or_else(|| {
            let seed = self.occasion.seed(&self.about).unwrap_or_else(|| cx.fresh_seed());
            (self.mode.clone(), self.about.setup(self.mode.assist(options, cx.settings()), seed))
        });
        self.show_run(Attempt::new(mode, setup, cx), is_fresh);
    }

    pub(super) fn resume(&mut self, unfinished: &Unfinished, cx: &mut Context) {
        self.show_run(Attempt::resume(unfinished, cx), false);
        self.pause(cx);
    }

    fn show_run(&mut self, attempt: Option<Attempt>, is_fresh: bool) {
        let mut attempt = attempt.expect("options are checked when a link or a kept run is read");
        if let Some(link) = self.occasion.link().filter(|_| self.about.mode.has_ghosts) {
            attempt.session.add_ghost(link);
        }
        attempt.coach = Coach::new(&mut *attempt.session, attempt.is_resumed, &self.standings);
        self.back_to_start();
        self.begin_effort(&attempt, is_fresh);
        self.attempt = Some(attempt);
        self.screens.push(Screen::Run);
    }

    /// On the options of the run just played, whatever another tab has chosen since. A run from another visit may have
    /// been on another occasion, so it gives way to this one's.
    pub(super) fn play_again(&mut self, cx: &mut Context, ui: &mut Ui) {
        let Some(attempt) = &self.attempt else { return };
        let played = attempt.session.setup();
        let options = match attempt.is_resumed {
            false => played.options,
            true if played.edition != self.about.edition => self.options(),
            // The start screen's choices may lead only to scored runs.
            true if self.mode.board(played.options).is_none() => {
                self.occasion.options(&*self.mode).unwrap_or(played.options)
            }
            true => self.set_options().unwrap_or(played.options),
        };
        self.begin(options, cx, ui);
    }

    pub(super) fn play_encore(&mut self, cx: &mut Context, ui: &mut Ui) {
        if let Some(attempt) = &mut self.attempt {
            attempt.play_encore(cx, ui);
            self.scores = None;
            self.screens.pop_to_first();
            self.screens.push(Screen::Run);
        }
    }

    pub(super) fn play(&mut self, cx: &mut Context, ui: &mut Ui) {
        cx.has_made_something |= self.about.saves_run;
        match self.attempt.as_mut().and_then(|attempt| attempt.update(cx, ui)) {
            Some(Happening::Pause) => self.pause(cx),
            Some(Happening::NewRun(reset)) => self.ask_to(Abandonment::Reset(reset), cx, ui),
            Some(Happening::Open(page)) => self.screens.push(Screen::Page(page)),
            Some(Happening::Share(entry)) => self.share_entry(&entry, cx),
            Some(Happening::OfferTiming(late)) if !self.has_offered_timing => {
                self.has_offered_timing = true;
                self.screens.push(Screen::TimingOffer(late));
            }
            Some(Happening::KeepingIsDue) => self.keep_run(cx),
            Some(Happening::Finished(result)) => self.finish(*result, cx, ui),
            Some(Happening::OfferTiming(_)) | None => {}
        }
        if let Some(lesson) = self.attempt.as_mut().and_then(|attempt| attempt.coach.newly_seen.take()) {
            // Any save stores the record too, which must never be ahead of the run.
            self.keep_run(cx);
            self.save(cx, &mut |standings| standings.note_seen(lesson));
        }
    }

    /// Leaving the page pauses first, so this too keeps the run.
    pub(super) fn pause(&mut self, cx: &mut Context) {
        self.screens.push(Screen::Paused);
        if let Some(attempt) = &mut self.attempt {
            attempt.session.interrupt();
        }
        self.keep_run(cx);
    }

    pub(super) fn offer_timing(&mut self, late: u32, ui: &mut Ui) {
        let words = text!(timing::late, number = late);
        let answers = [(text!(timing::not_now), false), (text!(timing::title), true)];
        let Some(is_wanted) = ask(text!(timing::late_title), &[words], &answers, self.about.game.color, ui)
        else {
            return;
        };
        self.screens.pop();
        if is_wanted {
            self.exit = Transition::TimingOffset;
        }
    }

    /// The run and the record are stored together. Were either ahead, a resumed run would earn something twice or not
    /// at all.
    pub(super) fn keep_run(&mut self, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.keep(cx);
        }
        if self.game.has_unsaved_record() {
            self.save(cx, &mut |_| {});
        }
    }

    /// Asks first, if there is anything to lose.
    pub(super) fn ask_to(&mut self, abandonment: Abandonment, cx: &mut Context, ui: &mut Ui) {
        if self.attempt.as_ref().and_then(Attempt::loss).is_some() {
            self.keep_run(cx);
            self.screens.push(Screen::Confirm(abandonment));
        } else {
            self.abandon(abandonment, cx, ui);
        }
    }

    pub(super) fn confirm(&mut self, abandonment: Abandonment, cx: &mut Context, ui: &mut Ui) {
        let loss = self.attempt.as_ref().and_then(Attempt::loss).unwrap_or_default();
        let (title, yes) = match &abandonment {
            Abandonment::Leave => (text!(pause::leave), text!(common::leave)),
            Abandonment::Restart => (text!(pause::start_over), text!(pause::restart)),
            Abandonment::Reset(reset) => (text!(pause::start_over), reset.button.clone()),
        };
        let Some(is_confirmed) = question(title, loss, yes, self.about.game.color, ui) else { return };
        self.screens.pop();
        if is_confirmed {
            self.abandon(abandonment, cx, ui);
        }
    }

    fn abandon(&mut self, abandonment: Abandonment, cx: &mut Context, ui: &mut Ui) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.keeper.forget(cx);
        match abandonment {
            Abandonment::Leave => {
                attempt.is_abandoned = true;
                self.effort = None;
                self.exit = Transition::Go(Route::Hub);
            }
            Abandonment::Reset(reset) => {
                cx.audio.play(reset.sound);
                ui.announce(text!(play::cleared));
                self.play_again(cx, ui);
            }
            Abandonment::Restart if !self.about.saves_run => self.play_again(cx, ui),
            // Within a round of a saved run, only the round starts again.
            Abandonment::Restart if attempt.session.restart_round(cx, ui) => {
                attempt.session.update_record();
                self.screens.pop_to_first();
                self.screens.push(Screen::Run);
            }
            Abandonment::Restart => {
                attempt.mode.discard_saved_run();
                self.back_to_start();
            }
        }
    }
}
