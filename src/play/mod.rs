//! What every game has, written once: start screen, clock, pause, results, top tens and demo.
//!
//! A game supplies its [`Rules`](crate::sim::Rules) and a [`View`]. Its scene is then [`Play`].

mod board;
mod clock;
mod demo;
mod pause;
mod results;
mod session;
mod start;
mod view;

pub use board::score as marked_score;
pub use demo::Demo;
pub use pause::question;
pub use view::{Ending, Game, Menu, Request, View};

use crate::gfx::{Gfx, Rect};
use crate::input::Action;
use crate::route::Route;
use crate::save::{Entry, Progress, Record};
use crate::scene::{Context, Scene, Transition};
use crate::sim::{Outcome, Rules, Status};
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::{Node, Ui, icons};
use pause::PauseMenu;
use results::Results;
use session::Session;

/// How long a screen that arrives unasked ignores input, so that a last press cannot dismiss it.
pub const DEAF_SECONDS: f32 = 0.7;

enum Phase {
    Start,
    /// With the place of the one shown among the game's boards.
    TopTen(usize),
    Playing,
    Paused(PauseMenu),
    Results(Results),
}

/// What the player picked from one of the shared screens.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Play,
    Restart,
    Resume,
    Encore,
    Start,
    TopTen,
    Settings,
    Leave,
}

pub struct Play<V: View> {
    session: Session<V>,
    phase: Phase,
    record: Record<V::Progress>,
    /// The view's progress when it was last saved. Another tab may since have changed the record's.
    saved: V::Progress,
    /// From the route.
    seed: Option<u32>,
    assisted: bool,
}

/// The corner that games must leave free for the pause button.
pub fn pause_corner(screen: Rect) -> Rect {
    Rect::new(screen.w - GAP - TOUCH, GAP, TOUCH, TOUCH)
}

impl<V: View> Play<V> {
    pub fn new(seed: Option<u32>, cx: &mut Context) -> Self {
        let record: Record<V::Progress> = cx.saves.load(V::GAME.id);
        let view = V::new(record.progress.clone());
        let options = view.options();
        let session = Session::new(view, &options, 0);
        Self { session, phase: Phase::Start, saved: record.progress.clone(), record, seed, assisted: false }
    }

    fn start_screen(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let view = &mut self.session.view;
        view.animate(cx.seconds);
        match view.detour(cx, ui) {
            Menu::Start => {}
            Menu::Detour => return None,
            Menu::Play => return Some(Pick::Play),
        }
        let best = self.record.entries(view.board()).first();
        start::screen(V::GAME, best, self.seed, ui, &mut |area, ui| view.choose(area, cx, ui))
    }

    fn playing(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        ui.title(V::GAME.name);
        let requests = self.session.view.interface(self.session.run.rules(), cx, ui);
        let pressed = ui.add(Node::icon("Pause", &icons::PAUSE, pause_corner(ui.screen())));
        for request in requests {
            match request {
                Request::Command(command) => self.session.apply(command, cx, ui),
                Request::NewRun => return Some(Pick::Restart),
            }
        }
        if pressed || cx.focus_lost || ui.shortcut(Action::Pause) || ui.shortcut(Action::Back) {
            self.session.view.pause();
            self.phase =
                Phase::Paused(PauseMenu::new(V::GAME.saves_run || !self.session.run.recording().is_empty()));
            return None;
        }
        self.assisted |=
            cx.settings().game_speed < 100 && self.session.run.rules().status() == Status::Running;
        self.session.advance(cx, ui, |_| None);
        if let Status::Over(outcome) = self.session.run.rules().status() {
            self.finish(&outcome, cx, ui);
        }
        None
    }

    fn finish(&mut self, outcome: &Outcome, cx: &mut Context, ui: &mut Ui) {
        let Session { view, run, .. } = &mut self.session;
        let Some(ending) = view.conclude(run.rules(), cx) else { return self.phase = Phase::Start };
        let (board, assisted) = (view.board(), self.assisted || view.assisted());
        let entry = |(seat, &score)| Entry {
            name: cx.settings().player_name(seat),
            score,
            merit: outcome.merit,
            assisted,
            details: ending.details.clone(),
        };
        let entries = outcome.scores.iter().enumerate().map(entry).collect();
        let results = Results::new(entries, ending, board, self.record.entries(board), cx, ui);
        view.abandon();
        self.record =
            cx.saves.edit(V::GAME.id, |record: &mut Record<_>| results.enter(record.board_mut(board)));
        self.phase = Phase::Results(results);
    }

    fn follow(&mut self, pick: Pick, cx: &mut Context, ui: &mut Ui) -> Transition {
        self.phase = match pick {
            Pick::Settings => return Transition::Settings,
            Pick::Leave => return Transition::Go(Route::Hub),
            Pick::TopTen => {
                let shown = V::GAME.boards.iter().position(|(id, _)| *id == self.session.view.board());
                Phase::TopTen(shown.unwrap_or(0))
            }
            Pick::Resume => Phase::Playing,
            Pick::Encore => {
                V::ENCORE.into_iter().for_each(|(_, command)| self.session.apply(command, cx, ui));
                Phase::Playing
            }
            Pick::Start => Phase::Start,
            Pick::Restart if V::GAME.saves_run => {
                self.session.view.abandon();
                Phase::Start
            }
            Pick::Play | Pick::Restart => {
                let (view, options) =
                    (V::new(self.session.view.progress().clone()), self.session.view.options());
                self.session = Session::new(view, &options, self.seed.unwrap_or_else(|| cx.fresh_seed()));
                self.assisted = false;
                ui.refocus();
                Phase::Playing
            }
        };
        Transition::Stay
    }

    fn save_progress(&mut self, cx: &mut Context) {
        let progress = self.session.view.progress();
        if *progress != self.saved {
            let before = std::mem::replace(&mut self.saved, progress.clone());
            let merge = |record: &mut Record<_>| progress.merge_into(&before, &mut record.progress);
            self.record = cx.saves.edit(V::GAME.id, merge);
        }
    }
}

impl<V: View> Scene for Play<V> {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        let pick = match &mut self.phase {
            Phase::Start => self.start_screen(cx, ui),
            Phase::TopTen(shown) => {
                let entries = self.record.entries(V::GAME.boards[*shown].0);
                board::screen(V::GAME, shown, entries, ui)
            }
            Phase::Playing => self.playing(cx, ui),
            Phase::Paused(menu) => menu.screen(V::GAME, ui),
            Phase::Results(results) => {
                self.session.view.animate(cx.seconds);
                let encore = V::ENCORE.map(|(label, _)| label);
                let pick = results.screen(V::GAME, self.record.entries(results.board), encore, cx, ui);
                if let Some((entry, name)) = results.take_renaming() {
                    let rename =
                        |record: &mut Record<_>| record.board_mut(results.board).rename(&entry, &name);
                    self.record = cx.saves.edit(V::GAME.id, rename);
                }
                pick
            }
        };
        let transition = pick.map_or(Transition::Stay, |pick| self.follow(pick, cx, ui));
        self.save_progress(cx);
        self.session.play_music(cx);
        cx.audio.paused = matches!(self.phase, Phase::Paused(_));
        transition
    }

    fn draw(&self, gfx: &mut Gfx) {
        match self.phase {
            Phase::Start | Phase::TopTen(_) => {
                self.session.view.draw_cover(start::layout(V::GAME, gfx.screen()).cover, gfx)
            }
            _ => self.session.draw(gfx),
        }
    }

    fn draw_front(&self, gfx: &mut Gfx) {
        if matches!(self.phase, Phase::Playing) {
            self.session.view.draw_front(gfx);
        }
    }
}
