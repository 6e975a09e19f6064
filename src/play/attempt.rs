//! One run that the player plays, from its setup to its result. Whoever starts it decides what comes after.

use std::rc::Rc;

use super::coach::Coach;
use super::contract::Reset;
use super::driver::{Interruption, ModeDriver, PageDriver, Role, RunResult, Session};
use super::interruption::{Keeper, Unfinished};
use super::lag::Lag;
use super::screens::pause;
use crate::input::Action;
use crate::save::{Entry, Sitting};
use crate::scene::Context;
use crate::sim::Setup;
use crate::text::{Text, text};
use crate::ui::Ui;

pub struct Attempt {
    pub mode: Rc<dyn ModeDriver>,
    pub session: Box<dyn Session>,
    pub keeper: Keeper,
    pub coach: Coach,
    /// Whether it was begun on another visit, and so perhaps on another occasion.
    pub is_resumed: bool,
    /// Whether the player has thrown it away. It stays on screen while the curtain shuts.
    pub is_abandoned: bool,
    /// Whether it has been scored, and is only being played on.
    is_encore: bool,
    lag: Lag,
}

/// What a frame of play has come to, if not simply to more play.
pub enum Happening {
    Pause,
    NewRun(Reset),
    Open(Box<dyn PageDriver>),
    Share(Entry),
    OfferTiming(u32),
    /// It is time to call [`Attempt::keep`].
    KeepingIsDue,
    Finished(Box<RunResult>),
}

impl Attempt {
    /// There is none if the setup's options make no sense.
    pub fn new(mode: Rc<dyn ModeDriver>, setup: Setup, cx: &Context) -> Option<Self> {
        let session = mode.start(setup, Role::Playing { now: cx.now })?;
        Some(Self {
            mode,
            session,
            keeper: Keeper::default(),
            coach: Coach::default(),
            is_resumed: false,
            is_abandoned: false,
            is_encore: false,
            lag: Lag::default(),
        })
    }

    pub fn resume(unfinished: &Unfinished, cx: &mut Context) -> Option<Self> {
        let mut attempt = Self::new(unfinished.mode.clone(), unfinished.link.header.setup(), cx)?;
        attempt.keeper = unfinished.take_up(&mut *attempt.session, cx);
        attempt.is_resumed = true;
        Some(attempt)
    }

    /// Plays a frame, and tells the record of it.
    pub fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Happening> {
        let happening = self.play(cx, ui);
        self.session.update_record();
        happening
    }

    fn play(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Happening> {
        ui.title((self.session.about().game.name)());
        let interruption = self.session.take_input(cx, ui);
        let wants_pause = pause::button(cx, ui) || ui.shortcut(Action::Back);
        self.note_more_time();
        match interruption {
            Some(Interruption::NewRun(reset)) => return Some(Happening::NewRun(reset)),
            Some(Interruption::Open(page)) => return Some(Happening::Open(page)),
            Some(Interruption::Share(entry)) => return Some(Happening::Share(entry)),
            Some(Interruption::OfferTiming(late)) => return Some(Happening::OfferTiming(late)),
            None => {}
        }
        // A command may itself have ended the run, which must not then be left paused.
        if wants_pause && self.session.result().is_none() {
            return Some(Happening::Pause);
        }
        self.coach.update(&*self.session, cx, ui);
        if self.coach.is_holding() {
            self.session.advance(0.0, None, cx, ui);
            return None;
        }
        self.note_slowness(cx);
        self.session.advance(1.0, None, cx, ui);
        if let Some(result) = self.session.result() {
            self.keeper.finish(cx);
            return Some(Happening::Finished(Box::new(result)));
        }
        self.keeper.is_due(cx.seconds).then_some(Happening::KeepingIsDue)
    }

    pub fn play_encore(&mut self, cx: &mut Context, ui: &mut Ui) {
        self.session.play_encore(cx, ui);
        self.is_encore = true;
    }

    /// Stores the run as a recording, in case the page is closed.
    pub fn keep(&mut self, cx: &mut Context) {
        let is_under_way = !self.is_abandoned && !self.is_encore && self.session.result().is_none();
        if is_under_way && !self.coach.is_holding() && !self.session.about().saves_run {
            self.keeper.keep(&*self.session, cx);
        }
    }

    /// What starting again would lose, as a sentence.
    pub fn loss(&self) -> Option<Text> {
        if self.is_encore {
            return Some(text!(pause::encore_lost));
        }
        let has_commands = !self.session.recording().packed.is_empty() && !self.coach.is_holding();
        let recorded = || has_commands.then(|| text!(pause::run_lost, stake = self.session.stake()));
        self.session.saved_run_loss().or_else(recorded)
    }

    fn note_more_time(&mut self) {
        if self.session.has_more_time() {
            self.mark_as_assisted(100);
        }
    }

    /// Marks the run if it is going slower than it should, by choice or by the device's fault.
    fn note_slowness(&mut self, cx: &mut Context) {
        if !self.session.is_against_the_clock() {
            return;
        }
        let lagging = self.lag.note(cx.seconds, cx.lost_seconds);
        if lagging.is_some() && !self.session.sitting().is_assisted {
            cx.notices.push(text!(play::lagging));
        }
        let pace = cx.settings().game_speed * lagging.unwrap_or(100) / 100;
        if pace < 100 {
            self.mark_as_assisted(pace);
        }
    }

    fn mark_as_assisted(&mut self, pace: u32) {
        let sitting = self.session.sitting();
        if !sitting.is_assisted || pace < sitting.pace {
            self.session.set_sitting(Sitting {
                is_assisted: true,
                pace: pace.min(sitting.pace),
                ..sitting.clone()
            });
        }
    }
}
