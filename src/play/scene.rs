//! A game's scene: which of the shared screens is up, and what is saved on the way between them.

use super::driver::{Driver, Terms};
use super::interruption::{self, Comeback};
use super::occasion::{self, Occasion};
use super::pause::{self, PauseMenu};
use super::replay::{Cue, Replay};
use super::results::Results;
use super::start::{self, Notes};
use super::view::{Game, Menu};
use super::{Pick, board, pause_corner};
use crate::gfx::Gfx;
use crate::input::Action;
use crate::route::Route;
use crate::save::{Entry, Interrupted, Standings};
use crate::scene::{Context, Scene, Transition};
use crate::sim::link::Link;
use crate::sim::{Outcome, Status};
use crate::ui::{Node, Ui, icons};

enum Phase {
    Start,
    /// With the place of the one shown among the game's boards.
    TopTen(usize),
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
    /// What this scene last stored of an interrupted run, or was offered. Another tab may have its own.
    note: Option<Interrupted>,
    assisted: bool,
}

impl Play {
    pub fn new(mut driver: Box<dyn Driver>, occasion: Occasion, cx: &mut Context) -> Self {
        let standings = driver.load(cx);
        let note = standings.interrupted.clone();
        let phase = note
            .as_ref()
            .and_then(|note| interruption::comeback(note, &*driver))
            .map_or(Phase::Start, Phase::Interrupted);
        let mut play =
            Self { game: driver.game(), driver, phase, occasion, standings, note, assisted: false };
        play.welcome_guest(cx);
        play
    }

    /// Puts the sender of a link on the board, in a game that does that.
    fn welcome_guest(&mut self, cx: &mut Context) {
        let Some(link) = self.occasion.link() else { return };
        let (Some(details), Some(board)) =
            (self.driver.unpack_details(&link.extra), self.driver.board(Terms::Standard))
        else {
            return;
        };
        let guest = Entry { details, ..occasion::sender(link) };
        if !self.standings.entries(board).contains(&guest) {
            self.save(cx, &mut |standings| _ = standings.board_mut(board).enter(guest.clone()));
            cx.notices.push(board::welcome(self.game, &guest, self.standings.entries(board)));
        }
    }

    fn save(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Standings)) {
        self.standings = self.driver.save(cx, change);
    }

    /// Those of the next run.
    fn terms(&self) -> Terms {
        match &self.occasion {
            Occasion::Daily if !self.game.saves_run => Terms::Standard,
            Occasion::Challenge(link) if !self.game.saves_run => Terms::Coded(link.header.options),
            _ => Terms::Chosen,
        }
    }

    fn start_screen(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        self.driver.animate(cx.seconds);
        if let Occasion::Outdated(link) = &self.occasion {
            let words = format!(
                "{} The rules have changed since then, so that run cannot be played again.",
                occasion::boast(link)
            );
            let plays = pause::either("An older link", &words, ["Play a fresh run", "Menu"], self.game, ui)?;
            self.occasion = Occasion::Free(None);
            return plays.then_some(Pick::Play);
        }
        match self.driver.detour(cx, ui) {
            Menu::Start => {}
            Menu::Detour => return None,
            Menu::Play => return Some(Pick::Play),
        }
        let notes = Notes {
            best: self.driver.board(self.terms()).and_then(|board| self.standings.entries(board).first()),
            seed: if let Occasion::Free(seed) = self.occasion { seed } else { None },
            invitation: self.occasion.invitation(cx.now),
            has_ghost: self.standings.best_run.is_some() && matches!(self.occasion, Occasion::Free(_)),
        };
        start::screen(self.game, notes, ui, &mut |area, ui| self.driver.choose(area, cx, ui))
    }

    /// Call it once the driver has a new run.
    fn enter_run(&mut self, assisted: bool, ui: &mut Ui) {
        self.occasion
            .link()
            .filter(|_| self.game.has_ghosts)
            .into_iter()
            .for_each(|link| self.driver.add_ghost(link));
        self.assisted = assisted;
        ui.refocus();
    }

    fn playing(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        ui.title(self.game.name);
        let starts_again = self.driver.take_input(cx, ui);
        let pressed = ui.add(Node::icon("Pause", &icons::PAUSE, pause_corner(ui.screen())));
        if starts_again {
            return Some(Pick::Restart);
        }
        // A command may itself have ended the run, which must not then be left paused.
        let is_over = matches!(self.driver.status(), Status::Over(_));
        if !is_over && (pressed || cx.focus_lost || ui.shortcut(Action::Pause) || ui.shortcut(Action::Back)) {
            self.pause(cx);
            return None;
        }
        self.assisted |= cx.settings().game_speed < 100 && self.driver.status() == Status::Running;
        if self.assisted {
            self.driver.note_assisted();
        }
        self.driver.advance(1.0, None, cx, ui);
        if let Status::Over(outcome) = self.driver.status() {
            self.finish(&outcome, cx, ui);
        }
        None
    }

    /// Leaving the page pauses first, so this is also where a run is kept for later.
    fn pause(&mut self, cx: &mut Context) {
        let (link, memo) = (self.driver.link(), self.driver.pause());
        let has_commands = link.recording.as_ref().is_some_and(|recording| !recording.packed.is_empty());
        self.phase = Phase::Paused(PauseMenu::new(self.game.saves_run || has_commands));
        if !self.game.saves_run {
            self.note = interruption::note(&*self.driver, link, memo, self.assisted).or(self.note.take());
        }
        self.keep_note(cx);
    }

    fn keep_note(&mut self, cx: &mut Context) {
        if let Some(note) = self.note.clone() {
            self.save(cx, &mut |standings| standings.interrupted = Some(note.clone()));
        }
    }

    fn forget_note(&mut self, cx: &mut Context) {
        if let Some(note) = self.note.take() {
            self.save(cx, &mut |standings| _ = standings.interrupted.take_if(|stored| *stored == note));
        }
    }

    fn finish(&mut self, outcome: &Outcome, cx: &mut Context, ui: &mut Ui) {
        self.forget_note(cx);
        let mut link = self.driver.link();
        let (Some((ending, extra)), Some(board)) =
            (self.driver.conclude(cx), self.driver.board(Terms::Coded(link.header.options)))
        else {
            return self.phase = Phase::Start;
        };
        (link.header.assisted, link.extra) = (self.assisted || self.driver.assisted(), extra);
        let (game, rival) = (self.game, self.occasion.link().map(occasion::sender));
        let day = occasion::day_of(link.header.seed, game, cx.now).filter(|_| self.driver.is_standard(cx));
        let mut results =
            Results::new(outcome, ending, link, rival, (board, self.standings.entries(board)), cx, ui);
        self.driver.abandon();
        self.save(cx, &mut |standings| results.enter(game, day, standings));
        self.phase = Phase::Results(Box::new(results), None);
    }

    fn follow(&mut self, pick: Pick, cx: &mut Context, ui: &mut Ui) -> Transition {
        if matches!((pick, &self.phase), (Pick::Restart | Pick::Leave, Phase::Playing | Phase::Paused(_))) {
            self.forget_note(cx);
        }
        let (asked, saved) = (self.occasion.seed(self.game, cx.now), self.driver.saved_seed());
        self.phase = match pick {
            Pick::Settings => return Transition::Settings,
            Pick::Leave => return Transition::Go(Route::Hub),
            Pick::RaceGhost => return self.race_ghost(cx),
            Pick::Watch => {
                if let Phase::Results(results, replay) = &mut self.phase {
                    *replay = Replay::new(self.driver.stranger(), results.link(true));
                }
                return Transition::Stay;
            }
            Pick::TopTen => {
                let board = self.driver.board(self.terms());
                Phase::TopTen(self.game.boards.iter().position(|(id, _)| Some(*id) == board).unwrap_or(0))
            }
            Pick::Resume => Phase::Playing,
            Pick::Encore => {
                self.driver.play_encore(cx, ui);
                Phase::Playing
            }
            Pick::Start => Phase::Start,
            Pick::Restart if self.game.saves_run => {
                self.driver.abandon();
                Phase::Start
            }
            Pick::Play if asked.zip(saved).is_some_and(|(asked, saved)| asked != saved) => Phase::Replacing,
            Pick::Play | Pick::Restart => {
                self.driver.begin(self.terms(), saved.or(asked).unwrap_or_else(|| cx.fresh_seed()), cx);
                self.enter_run(false, ui);
                Phase::Playing
            }
        };
        Transition::Stay
    }

    fn race_ghost(&self, cx: &mut Context) -> Transition {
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

    fn take_up(&mut self, comeback: &Comeback, cx: &mut Context, ui: &mut Ui) {
        // It may be from another occasion than the one that the address names.
        if self.occasion.seed(self.game, cx.now) != Some(comeback.link.header.seed) {
            self.occasion = Occasion::Free(None);
        }
        comeback.take_up(&mut *self.driver);
        self.enter_run(comeback.link.header.assisted, ui);
        self.pause(cx);
    }

    fn screen(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let game = self.game;
        match &mut self.phase {
            Phase::Start => self.start_screen(cx, ui),
            Phase::TopTen(shown) => {
                board::screen(game, shown, self.standings.entries(game.boards[*shown].0), ui)
            }
            Phase::Interrupted(comeback) => {
                if !pause::either("Go on?", &comeback.words, ["Go on", "Discard"], game, ui)? {
                    self.forget_note(cx);
                    return Some(Pick::Start);
                }
                let comeback = comeback.clone();
                self.take_up(&comeback, cx, ui);
                None
            }
            Phase::Replacing => {
                if pause::question(
                    "Start over?",
                    "The run that you have under way will be lost.",
                    "Start over",
                    game,
                    ui,
                )? {
                    self.driver.abandon();
                }
                Some(Pick::Start)
            }
            Phase::Playing => self.playing(cx, ui),
            Phase::Paused(menu) => {
                let pick = menu.screen(game, ui);
                // Another tab may have replaced the note since the pause began.
                if cx.focus_lost {
                    self.keep_note(cx);
                }
                pick
            }
            Phase::Results(results, _) => {
                self.driver.animate(cx.seconds);
                let pick =
                    results.screen(game, self.standings.entries(results.board), self.driver.encore(), cx, ui);
                if let Some((board, entry, name)) = results.take_renaming() {
                    self.save(cx, &mut |standings| standings.board_mut(board).rename(&entry, &name));
                }
                pick
            }
        }
    }
}

impl Scene for Play {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        if let Phase::Results(_, watching) = &mut self.phase
            && let Some(replay) = watching
        {
            match replay.screen("Back", cx, ui) {
                Some(Cue::Play) => return Transition::Go(replay.challenge()),
                Some(Cue::Close) => *watching = None,
                Some(Cue::Again) | None => {}
            }
            return Transition::Stay;
        }
        let transition = self.screen(cx, ui).map_or(Transition::Stay, |pick| self.follow(pick, cx, ui));
        if self.driver.has_unsaved_progress() {
            self.save(cx, &mut |_| {});
        }
        self.driver.play_music(cx);
        cx.audio.paused = matches!(self.phase, Phase::Paused(_));
        transition
    }

    fn draw(&self, gfx: &mut Gfx) {
        match &self.phase {
            Phase::Results(_, Some(replay)) => replay.draw(gfx),
            Phase::Playing | Phase::Paused(_) | Phase::Results(..) => self.driver.draw(gfx),
            _ => self.driver.draw_cover(start::layout(self.game, gfx.screen()).cover, gfx),
        }
    }

    fn draw_over_panel(&self, gfx: &mut Gfx) {
        if matches!(self.phase, Phase::Playing) {
            self.driver.draw_over_panel(gfx);
        }
    }
}
