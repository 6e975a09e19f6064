//! A game's scene: which of the shared screens is up, and where each leads.

mod before_run;
mod in_run;
mod other_tabs;

use super::driver::{Driver, Terms};
use super::interruption::{self, Comeback, Keeper};
use super::lag::Lag;
use super::occasion::Occasion;
use super::pause::PauseMenu;
use super::question::ask;
use super::replay::{Cue, Replay};
use super::results::Results;
use super::top_ten::TopTen;
use super::view::Game;
use super::{Pick, friends, start};
use crate::gfx::Gfx;
use crate::input::Action;
use crate::route::Route;
use crate::save::{NOT_SAVING, Standings};
use crate::scene::{Context, Scene, Transition};
use crate::ui::Ui;

enum Phase {
    Start,
    TopTen(TopTen),
    Interrupted(Comeback),
    /// A run on this occasion would replace a saved one.
    Replacing,
    Playing,
    Paused(PauseMenu),
    Results(Box<Results>, Option<Replay>),
}

pub struct Play {
    game: &'static Game,
    driver: Box<dyn Driver>,
    phase: Phase,
    occasion: Occasion,
    standings: Standings,
    keeper: Keeper,
    /// Whether the run was begun on another visit, and so perhaps on another occasion.
    is_resumed: bool,
    /// Whether it has been scored, and is only being played on.
    is_encore: bool,
    assisted: bool,
    lag: Lag,
}

impl Play {
    pub fn new(mut driver: Box<dyn Driver>, occasion: Occasion, cx: &mut Context) -> Self {
        let mut standings = driver.load(cx);
        if let Some(run) = standings.interrupted.take() {
            interruption::adopt(run, &mut *driver, cx);
        }
        if let Some(link) = occasion.link() {
            standings = friends::welcome(link, &standings, &mut *driver, cx).unwrap_or(standings);
        }
        let mut play = Self {
            game: driver.game(),
            driver,
            phase: Phase::Start,
            occasion,
            standings,
            keeper: Keeper::default(),
            is_resumed: false,
            is_encore: false,
            assisted: false,
            lag: Lag::default(),
        };
        play.offer_unfinished_run(cx);
        if let (Phase::Interrupted(comeback), true) = (&play.phase, cx.system.is_recovering) {
            play.take_up(&comeback.clone(), cx);
        }
        play
    }

    fn save(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Standings)) {
        self.standings = self.driver.save(cx, change);
    }

    fn follow(&mut self, pick: Pick, cx: &mut Context, ui: &mut Ui) -> Transition {
        let is_in_run = matches!(self.phase, Phase::Playing | Phase::Paused(_));
        if is_in_run && matches!(pick, Pick::Restart | Pick::Reset(_) | Pick::Leave) {
            self.keeper.forget(cx);
        }
        let (asked, saved) = (self.occasion.seed(self.game), self.driver.saved_seed());
        match pick {
            Pick::Settings => return Transition::Settings,
            Pick::Leave => return Transition::Go(Route::Hub),
            Pick::RaceGhost => return self.race_ghost(cx),
            // A challenge's start screen has none of the game's own choices.
            Pick::Menu if self.occasion.link().is_some() => return Transition::Go(Route::game(self.game.id)),
            Pick::Menu => self.phase = Phase::Start,
            Pick::Watch => {
                if let Phase::Results(results, replay) = &mut self.phase {
                    *replay = Replay::new(self.driver.stranger(), results.link(true));
                    replay.iter_mut().for_each(|replay| replay.cast = results.names());
                }
            }
            Pick::TopTen => {
                self.phase = Phase::TopTen(TopTen::new(self.game, self.driver.board(self.terms())))
            }
            Pick::Resume => self.phase = Phase::Playing,
            Pick::Encore => {
                self.driver.play_encore(cx, ui);
                self.is_encore = true;
                self.phase = Phase::Playing;
            }
            Pick::Restart if self.game.saves_run => self.restart_saved_run(is_in_run, cx, ui),
            Pick::Play if asked.zip(saved).is_some_and(|(asked, saved)| asked != saved) => {
                // The question is about the saved run, so the driver must be on it.
                self.driver.begin(Terms::Chosen, saved.unwrap_or_default(), cx);
                self.phase = Phase::Replacing;
            }
            Pick::Play => self.begin(self.terms(), cx, ui),
            Pick::Restart => self.begin(self.terms_for_another_go(), cx, ui),
            Pick::Reset(reset) => {
                cx.audio.play(reset.sound);
                ui.announce("Cleared.");
                self.begin(self.terms_for_another_go(), cx, ui);
            }
        }
        Transition::Stay
    }

    fn screen(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let game = self.game;
        match &mut self.phase {
            Phase::Start => return self.start_screen(cx, ui),
            Phase::Replacing => return self.replacing(cx, ui),
            Phase::Playing => return self.playing(cx, ui),
            Phase::TopTen(top_ten) => {
                if !top_ten.screen(&*self.driver, &self.standings, cx, ui) {
                    self.phase = Phase::Start;
                }
            }
            Phase::Interrupted(comeback) => {
                let answers = [("Go on", true), ("Discard", false)];
                let answer = ask("Go on?", &[&comeback.words, &comeback.details], &answers, game, ui);
                let goes_on = answer.or(ui.shortcut(Action::Back).then_some(true))?;
                let comeback = comeback.clone();
                if goes_on {
                    self.take_up(&comeback, cx);
                } else {
                    Keeper::of(comeback.kept).forget(cx);
                    self.offer_unfinished_run(cx);
                }
                ui.refocus();
            }
            Phase::Paused(menu) => {
                let pick = menu.screen(game, ui);
                // Another tab may have discarded the run since the pause began.
                if cx.focus_lost {
                    self.keep_run(cx);
                }
                return pick;
            }
            Phase::Results(results, _) => {
                self.driver.animate(cx.seconds);
                let pick = results.screen(game, &self.standings, self.driver.encore(), cx, ui);
                if let Some((board, entry, name)) = results.take_renaming() {
                    self.save(cx, &mut |standings| _ = standings.board_mut(board).rename(&entry, &name));
                }
                return pick;
            }
        }
        None
    }
}

impl Scene for Play {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        if let Phase::Results(_, watching) = &mut self.phase
            && let Some(replay) = watching
        {
            match replay.screen("Back", cx, ui).or(ui.back().then_some(Cue::Close)) {
                Some(Cue::Play) => return Transition::Go(replay.challenge()),
                Some(Cue::Close) => *watching = None,
                Some(Cue::Again) | None => {}
            }
            return Transition::Stay;
        }
        let transition = self.screen(cx, ui).map_or(Transition::Stay, |pick| self.follow(pick, cx, ui));
        if self.driver.has_unsaved_progress() {
            self.save(cx, &mut |_| {});
            self.follow_saved_run(cx);
            // Each purchase and each round of training says so. In play it would be said at every move.
            if cx.saves.has_unsaved() && !matches!(self.phase, Phase::Playing) {
                cx.notices.push(NOT_SAVING.to_owned());
            }
        }
        self.driver.play_music(cx);
        cx.audio.paused = matches!(self.phase, Phase::Paused(_));
        transition
    }

    fn take_up_saves(&mut self, cx: &mut Context) {
        self.follow_other_tabs(cx);
    }

    fn is_playing(&self) -> bool {
        match &self.phase {
            Phase::Results(_, Some(replay)) => replay.is_playing(),
            phase => matches!(phase, Phase::Playing),
        }
    }

    fn draw(&self, gfx: &mut Gfx) {
        match &self.phase {
            Phase::Results(_, Some(replay)) => replay.draw(gfx),
            Phase::Playing | Phase::Paused(_) | Phase::Results(..) => self.driver.draw(gfx),
            _ => self.driver.draw_cover(self.terms(), start::layout(self.game, gfx.screen()).cover, gfx),
        }
    }

    fn draw_over_panel(&self, gfx: &mut Gfx) {
        if matches!(self.phase, Phase::Playing) {
            self.driver.draw_over_panel(gfx);
        }
    }
}
