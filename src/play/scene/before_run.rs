//! What is offered before a run begins.

use super::{Phase, Play};
use crate::input::Action;
use crate::play::Pick;
use crate::play::driver::Terms;
use crate::play::interruption::Comeback;
use crate::play::occasion::{self, Occasion};
use crate::play::question::ask;
use crate::play::start::{self, Notes};
use crate::play::view::Menu;
use crate::route::Route;
use crate::scene::{Context, Transition};
use crate::sim::link::Link;
use crate::ui::Ui;

impl Play {
    /// The game's own page offers any such run. A challenge offers only a run of that challenge.
    pub(super) fn offer_unfinished_run(&mut self, cx: &mut Context) {
        let comeback = match self.occasion {
            Occasion::Outdated(_) => None,
            _ => Comeback::latest(&*self.driver, self.occasion.seed(self.game), self.occasion.terms(), cx),
        };
        self.phase = comeback.map_or(Phase::Start, Phase::Interrupted);
    }

    /// Those of the next run.
    pub(super) fn terms(&self) -> Terms {
        self.occasion.terms().filter(|_| !self.game.saves_run).unwrap_or(Terms::Chosen)
    }

    pub(super) fn start_screen(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        self.driver.animate(cx.seconds);
        if let Occasion::Outdated(link) = &self.occasion {
            let words = format!(
                "{} The rules have changed since then, so that run cannot be played again.",
                occasion::boast(link)
            );
            let answer = ask(
                "An older link",
                &[&words],
                &[("Play a fresh run", true), ("Menu", false)],
                self.game,
                ui,
            );
            let plays = answer.or(ui.shortcut(Action::Back).then_some(false))?;
            self.occasion = Occasion::Free(None);
            return plays.then_some(Pick::Play);
        }
        match self.driver.detour(cx, ui) {
            Menu::Start => {}
            Menu::Detour => return None,
            Menu::Play => return Some(Pick::Play),
        }
        let is_free = matches!(self.occasion, Occasion::Free(_));
        let notes = Notes {
            best: self.driver.board(self.terms()).and_then(|board| self.standings.entries(board).first()),
            seed: self.occasion.seed(self.game).filter(|_| is_free),
            options: self.driver.caption(self.terms()).filter(|_| !is_free),
            invitation: self.occasion.invitation(&*self.driver),
            has_ghost: self.standings.best_run.is_some() && is_free,
        };
        let pick = start::screen(self.game, notes, ui, &mut |area, ui| self.driver.choose(area, cx, ui));
        // The date moves on only here, where the player can see it.
        if let (Occasion::Daily(day), None) = (&mut self.occasion, pick) {
            *day = cx.today();
        }
        pick
    }

    pub(super) fn replacing(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        #[derive(Clone, Copy)]
        enum Answer {
            GoOn,
            Cancel,
            StartOver,
        }
        let stake = self.driver.stake();
        let words = format!("{stake} is under way. Go on with it, or start over and lose it.");
        let answers =
            [("Go on", Answer::GoOn), ("Cancel", Answer::Cancel), ("Start over", Answer::StartOver)];
        match ask("Start over?", &[&words], &answers, self.game, ui)
            .or(ui.back().then_some(Answer::Cancel))?
        {
            Answer::GoOn => self.begin(Terms::Chosen, cx, ui),
            Answer::Cancel => self.phase = Phase::Start,
            Answer::StartOver => {
                self.driver.abandon();
                self.phase = Phase::Start;
            }
        }
        None
    }

    pub(super) fn race_ghost(&self, cx: &mut Context) -> Transition {
        match Link::read(self.standings.best_run.as_deref().unwrap_or_default()) {
            Ok(link) if link.header.revision == self.driver.revision() => {
                return Transition::Go(Route::Challenge(link));
            }
            _ => cx
                .notices
                .push("The rules have changed since your best run, so its ghost cannot fly.".to_owned()),
        }
        Transition::Stay
    }
}
