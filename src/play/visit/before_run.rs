//! What is offered before a run begins.

use std::rc::Rc;

use super::{Screen, Visit};
use crate::input::Action;
use crate::play::contract::has_score;
use crate::play::driver::{About, ModeDriver};
use crate::play::interruption::{Keeper, Unfinished};
use crate::play::occasion::{self, Occasion};
use crate::play::screens::start::Start;
use crate::play::screens::{Pick, ask};
use crate::route::Route;
use crate::scene::{Context, Transition};
use crate::sim::Setup;
use crate::sim::link::Link;
use crate::text::{sentences, text};
use crate::ui::Ui;

impl Visit {
    /// The code of the options that `Play` would start on.
    pub(super) fn options(&self) -> u32 {
        self.set_options().unwrap_or(self.about.standard)
    }

    /// The options that the occasion has set, or else that the player has chosen.
    pub(super) fn set_options(&self) -> Option<u32> {
        self.occasion.options(&*self.mode).or_else(|| self.menu.chosen())
    }

    /// Every edition of this mode.
    fn editions(&self) -> impl Iterator<Item = &Rc<dyn ModeDriver>> {
        self.game.modes().iter().filter(|mode| mode.about().mode.id == self.about.mode.id)
    }

    /// The board that `Play` is for. While that is empty it is another edition's, or its scores might be thought lost.
    pub(super) fn board_to_show(&self) -> Option<&'static str> {
        let own = self.mode.board(self.options());
        let others = self.editions().filter_map(|mode| mode.board(self.options()));
        own.into_iter()
            .chain(others)
            .find(|board| !self.standings.entries_with_friends(board).is_empty())
            .or(own)
    }

    /// The edition of this mode that has a run saved in the record, and that run's setup.
    pub(super) fn saved_run(&self) -> Option<(Rc<dyn ModeDriver>, Setup)> {
        self.editions().find_map(|mode| {
            let saved = mode.saved_run()?;
            Some((mode.clone(), mode.about().setup(saved.options, saved.seed)))
        })
    }

    pub(super) fn start(&self) -> Start {
        let is_free = matches!(self.occasion, Occasion::Free(_));
        let options = self.options();
        let modes = if is_free { self.game.infos().to_vec() } else { Vec::new() };
        let board = self.mode.board(options).map(|id| self.about.mode.board(id));
        let best = board.and_then(|board| self.standings.entries(board.id).first());
        let invitation = self.occasion.invitation(&self.about);
        let untried = modes.iter().position(|mode| !has_score(mode.boards, &self.standings));
        Start {
            untried: untried.filter(|place| *place > 0).map(|place| modes[place].id),
            about: self.about,
            sentence: self.menu.sentence(options).unwrap_or_else(self.about.mode.rules),
            // A mode that saves its run needs its choices on any occasion.
            choices_height: (invitation.is_none() || self.about.saves_run).then(|| self.menu.height()),
            modes,
            best: best.cloned(),
            medal: board.zip(best).and_then(|(board, best)| board.goals.won(best)),
            seed: self.occasion.seed(&self.about).filter(|_| is_free),
            options: self.mode.caption(options).filter(|_| !is_free),
            invitation,
            has_fair: self.has_fair,
            has_ghost: is_free && self.best_run().is_some(),
        }
    }

    pub(super) fn start_screen(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let start = self.start();
        let missions = start.room_for_missions(ui.screen());
        let mut steps = Vec::new();
        let pick = start.screen(ui, &mut |area, ui| steps = self.menu.choices(area, cx, ui));
        let board = self.mode.board(self.options());
        if let Some(office) = &mut self.office {
            office.choose_board(board);
            office.missions(missions, cx, ui);
        }
        // The date moves on only here, where the player can see it.
        if let (Occasion::Daily(day), None) = (&mut self.occasion, pick) {
            *day = cx.today();
        }
        if pick.is_none() {
            self.take_steps(steps, cx, ui);
        }
        pick
    }

    pub(super) fn change_mode(&mut self, id: &str) {
        if let Some(&mode) = self.game.infos().iter().find(|mode| mode.id == id && id != self.about.mode.id) {
            self.exit = Transition::Go(About { mode, ..self.about }.route(self.occasion.seed(&self.about)));
        }
    }

    pub(super) fn older_link(&mut self, ui: &mut Ui) -> Option<Pick> {
        let Occasion::Outdated(link) = &self.occasion else { return Some(Pick::Close) };
        let cause = text!(play::outdated);
        let answers = [(text!(play::fresh_run), Pick::Play), (text!(play::menu), Pick::Close)];
        let words = sentences([occasion::boast(link), cause]);
        let answer = ask(text!(play::older_link), &[words], &answers, self.about.game.color, ui);
        let pick = answer.or(ui.shortcut(Action::Back).then_some(Pick::Close))?;
        self.occasion = Occasion::Free(None);
        // A saved run begins at the start screen, where there may be a child to name.
        Some(if self.about.saves_run { Pick::Close } else { pick })
    }

    /// The mode's own page offers any such run. A challenge offers only a run of that challenge.
    pub(super) fn offer_unfinished_run(&mut self, cx: &mut Context) {
        self.back_to_start();
        let seed = self.occasion.seed(&self.about);
        let options = self.occasion.options(&*self.mode);
        let found = Unfinished::all(&*self.game, cx).find(|unfinished| {
            let header = unfinished.link.header;
            header.mode == self.about.mode.number
                && (seed.is_none() || header.edition == self.about.edition)
                && seed.is_none_or(|seed| seed == header.seed)
                && options.is_none_or(|options| self.are_alike(options, header.options, cx))
        });
        if let Some(unfinished) = found {
            self.screens.push(Screen::Unfinished(Box::new(unfinished)));
        }
    }

    /// Whether two codes are of the same options, help aside.
    pub(super) fn are_alike(&self, options: u32, others: u32, cx: &Context) -> bool {
        self.mode.assist(options, cx.settings()) == self.mode.assist(others, cx.settings())
    }

    pub(super) fn unfinished_run(&mut self, unfinished: &Unfinished, cx: &mut Context, ui: &mut Ui) {
        let paragraphs = [unfinished.words.clone(), unfinished.details.clone()];
        let answers = [(text!(common::go_on), true), (text!(unfinished::discard), false)];
        let answer = ask(text!(unfinished::title), &paragraphs, &answers, self.about.game.color, ui);
        let Some(goes_on) = answer.or(ui.shortcut(Action::Back).then_some(true)) else { return };
        if goes_on {
            self.resume(unfinished, cx);
        } else {
            Keeper::of(unfinished.kept.clone()).forget(cx);
            self.offer_unfinished_run(cx);
        }
        ui.refocus();
    }

    pub(super) fn play_or_warn(&mut self, options: u32, cx: &mut Context, ui: &mut Ui) {
        // A route's seed asks only for that seed. A challenge asks for its whole setup.
        let is_asked_for = |seed: u32, saved: Setup| match self.occasion.options(&*self.mode) {
            Some(options) => saved == self.about.setup(options, seed),
            None => saved.seed == seed,
        };
        match (self.occasion.seed(&self.about), self.saved_run()) {
            (Some(seed), Some((_, saved))) if !is_asked_for(seed, saved) => {
                self.back_to_start();
                self.screens.push(Screen::Replacing);
            }
            _ => self.begin(options, cx, ui),
        }
    }

    pub(super) fn replacing(&mut self, cx: &mut Context, ui: &mut Ui) {
        #[derive(Clone, Copy)]
        enum Answer {
            GoOn,
            Cancel,
            StartOver,
        }
        let Some((saved, _)) = self.saved_run() else { return self.screens.pop() };
        let words = sentences([saved.saved_run_under_way(), text!(play::go_on_or_lose)]);
        let answers = [
            (text!(common::go_on), Answer::GoOn),
            (text!(common::cancel), Answer::Cancel),
            (text!(common::start_over), Answer::StartOver),
        ];
        match ask(text!(pause::start_over), &[words], &answers, self.about.game.color, ui) {
            Some(Answer::GoOn) => self.begin(self.options(), cx, ui),
            Some(Answer::Cancel) => self.screens.pop(),
            Some(Answer::StartOver) => {
                saved.discard_saved_run();
                self.screens.pop();
            }
            None => {}
        }
    }

    fn best_run(&self) -> Option<&str> {
        self.standings.best_run(self.mode.board(self.options())?)
    }

    pub(super) fn race_ghost(&mut self, cx: &mut Context) {
        match Link::read(self.best_run().unwrap_or_default()) {
            Ok(link) if link.header.revision == self.about.revision => {
                self.exit = Transition::Go(Route::Challenge(link))
            }
            _ => cx.notices.push(text!(play::no_ghost)),
        }
    }
}
