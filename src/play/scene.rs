//! A game's scene: which of the shared screens is up, and what is saved on the way between them.

use super::interruption::{self, Comeback};
use super::occasion::{self, Occasion};
use super::pause::{self, PauseMenu};
use super::replay::{Cue, Replay};
use super::results::Results;
use super::session::Session;
use super::start::{self, Notes};
use super::view::{Menu, OptionsOf, Request, View};
use super::{Pick, board, pause_corner};
use crate::gfx::Gfx;
use crate::input::Action;
use crate::route::Route;
use crate::save::{Entry, Progress, Record, Standings};
use crate::scene::{Context, Scene, Transition};
use crate::sim::link::Link;
use crate::sim::{Code, Outcome, Reel, Rules, Run, Status};
use crate::ui::{Node, Ui, icons};

enum Phase<V: View> {
    Start,
    /// With the place of the one shown among the game's boards.
    TopTen(usize),
    /// A link from older rules has been opened, which says this.
    Outdated(String),
    Interrupted(Comeback<V>),
    /// A run on this occasion would replace a saved one.
    Replacing,
    Playing,
    Paused(PauseMenu),
    Results(Box<Results>, Option<Box<Replay<V>>>),
}

pub struct Play<V: View> {
    session: Session<V>,
    phase: Phase<V>,
    occasion: Occasion,
    standings: Standings,
    /// The view's progress when it was last saved. Another tab may since have changed what is stored.
    saved: V::Progress,
    assisted: bool,
}

impl<V: View> Play<V> {
    pub fn new(occasion: Occasion, cx: &mut Context) -> Self {
        let Record { standings, progress, .. } = cx.saves.load::<Record<V::Progress>>(V::GAME.id);
        let mut session = Session::new(progress.clone(), Run::new(&V::STANDARD, 0));
        session.view = V::new(progress.clone());
        let mut play =
            Self { session, phase: Phase::Start, occasion, standings, saved: progress, assisted: false };
        let seed = play.occasion.seed(V::GAME, cx.now);
        if let Some(link) = play.occasion.link().filter(|link| link.header.revision < V::Rules::REVISION) {
            (play.phase, play.occasion) = (Phase::Outdated(occasion::boast(link)), Occasion::Free(None));
        } else if let Some(comeback) =
            play.standings.interrupted.as_ref().and_then(|run| interruption::comeback(run, seed))
        {
            play.phase = Phase::Interrupted(comeback);
        }
        play.welcome_guest(cx);
        play
    }

    /// Puts the sender of a link on the board, in a game that does that.
    fn welcome_guest(&mut self, cx: &mut Context) {
        let Some(link) = self.occasion.link() else { return };
        let (Some(details), Some(board)) = (V::unpack_details(&link.extra), V::board(&V::STANDARD)) else {
            return;
        };
        let guest = Entry { details, ..occasion::sender(link) };
        if !self.standings.entries(board).contains(&guest) {
            self.edit(cx, &|standings| standings.board_mut(board).enter(guest.clone()));
            cx.notices.push(board::welcome(V::GAME, &guest, self.standings.entries(board)));
        }
    }

    fn edit(&mut self, cx: &mut Context, change: &dyn Fn(&mut Standings)) {
        self.standings = cx
            .saves
            .edit(V::GAME.id, |record: &mut Record<V::Progress>| change(&mut record.standings))
            .standings;
    }

    /// Those of the next run.
    fn options(&self, cx: &Context) -> OptionsOf<V> {
        let set = match &self.occasion {
            _ if V::GAME.saves_run => None,
            Occasion::Free(_) => None,
            Occasion::Daily => Some(V::STANDARD),
            Occasion::Challenge(link) => Code::from_code(link.header.options),
        };
        V::assist(set.unwrap_or_else(|| self.session.view.options()), cx.settings())
    }

    fn start_screen(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        self.session.view.animate(cx.seconds);
        match self.session.view.detour(cx, ui) {
            Menu::Start => {}
            Menu::Detour => return None,
            Menu::Play => return Some(Pick::Play),
        }
        let notes = Notes {
            best: V::board(&self.options(cx)).and_then(|board| self.standings.entries(board).first()),
            seed: if let Occasion::Free(seed) = self.occasion { seed } else { None },
            invitation: self.occasion.invitation(cx.now),
            has_ghost: self.standings.best_run.is_some() && matches!(self.occasion, Occasion::Free(_)),
        };
        start::screen(V::GAME, notes, ui, &mut |area, ui| self.session.view.choose(area, cx, ui))
    }

    fn begin(&mut self, run: Run<V::Rules>, assisted: bool, ui: &mut Ui) {
        self.session = Session::new(self.session.view.progress().clone(), run);
        self.session.ghost = self.occasion.link().filter(|_| V::GAME.has_ghosts).and_then(
            |Link { header, recording, .. }| {
                Some((
                    Run::new(&Code::from_code(header.options)?, header.seed),
                    Reel::new(recording.clone()?),
                ))
            },
        );
        self.assisted = assisted;
        ui.refocus();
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
            self.pause(cx);
            return None;
        }
        self.assisted |=
            cx.settings().game_speed < 100 && self.session.run.rules().status() == Status::Running;
        self.session.advance(cx, ui, &mut |_| Vec::new());
        if let Status::Over(outcome) = self.session.run.rules().status() {
            self.finish(&outcome, cx, ui);
        }
        None
    }

    /// Leaving the page pauses first, so this is also where a run is kept for later.
    fn pause(&mut self, cx: &mut Context) {
        self.session.view.pause();
        let recording = self.session.run.recording();
        self.phase = Phase::Paused(PauseMenu::new(V::GAME.saves_run || !recording.packed.is_empty()));
        if !V::GAME.saves_run && *recording != Default::default() {
            let interrupted = interruption::note(&self.session, self.assisted);
            self.edit(cx, &|standings| standings.interrupted = Some(interrupted.clone()));
        }
    }

    /// Forgets this run's interruption, but not one that another tab has since put in its place.
    fn forget_interruption(&mut self, cx: &mut Context) {
        let ours = Link::read(self.standings.interrupted.as_ref().map_or("", |run| &run.code)).ok();
        if ours.is_some_and(|link| link.header.seed == self.session.run.seed) {
            let ours = self.standings.interrupted.take();
            self.edit(cx, &|standings| {
                standings.interrupted = standings.interrupted.take().filter(|run| Some(run) != ours.as_ref())
            });
        }
    }

    fn finish(&mut self, outcome: &Outcome, cx: &mut Context, ui: &mut Ui) {
        self.forget_interruption(cx);
        let (mut link, Session { view, run, .. }) = (self.session.link(), &mut self.session);
        let (Some(ending), Some(board)) = (view.conclude(run.rules(), cx), V::board(&run.options)) else {
            return self.phase = Phase::Start;
        };
        link.header.assisted = self.assisted || view.assisted();
        link.extra = V::pack_details(&ending.details);
        let is_standard = link.header.options == V::assist(V::STANDARD, cx.settings()).code();
        let day = occasion::day_of(run.seed, V::GAME, cx.now).filter(|_| is_standard);
        let rival = self.occasion.link().map(occasion::sender);
        let results =
            Results::new(outcome, ending, link, rival, (board, self.standings.entries(board)), cx, ui);
        view.abandon();
        self.edit(cx, &|standings| results.enter(V::GAME, day, standings));
        self.phase = Phase::Results(Box::new(results), None);
    }

    fn follow(&mut self, pick: Pick, cx: &mut Context, ui: &mut Ui) -> Transition {
        if matches!((pick, &self.phase), (Pick::Restart | Pick::Leave, Phase::Playing | Phase::Paused(_))) {
            self.forget_interruption(cx);
        }
        let (asked, saved) = (self.occasion.seed(V::GAME, cx.now), self.session.view.saved_seed());
        self.phase = match pick {
            Pick::Settings => return Transition::Settings,
            Pick::Leave => return Transition::Go(Route::Hub),
            Pick::RaceGhost => return self.race_ghost(cx),
            Pick::Watch => {
                if let Phase::Results(results, replay) = &mut self.phase {
                    *replay = Replay::new(results.link(true)).map(Box::new);
                }
                return Transition::Stay;
            }
            Pick::TopTen => {
                let board = V::board(&self.options(cx));
                Phase::TopTen(V::GAME.boards.iter().position(|(id, _)| Some(*id) == board).unwrap_or(0))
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
            Pick::Play if asked.zip(saved).is_some_and(|(asked, saved)| asked != saved) => Phase::Replacing,
            Pick::Play | Pick::Restart => {
                let seed = saved.or(asked).unwrap_or_else(|| cx.fresh_seed());
                self.begin(Run::new(&self.options(cx), seed), false, ui);
                Phase::Playing
            }
        };
        Transition::Stay
    }

    fn race_ghost(&self, cx: &mut Context) -> Transition {
        match Link::read(self.standings.best_run.as_deref().unwrap_or_default()) {
            Ok(link) if link.header.revision == V::Rules::REVISION => {
                return Transition::Go(Route::Challenge(link));
            }
            _ => cx
                .notices
                .push("The rules have changed since your best run, so its ghost cannot fly.".to_owned()),
        }
        Transition::Stay
    }

    fn interrupted(&mut self, words: &str, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        let goes_on = pause::either("Go on?", words, ["Go on", "Discard"], V::GAME, ui)?;
        let Phase::Interrupted(comeback) = std::mem::replace(&mut self.phase, Phase::Start) else {
            return None;
        };
        if goes_on {
            self.begin(comeback.run, comeback.assisted, ui);
            self.pause(cx);
        } else {
            self.edit(cx, &|standings| standings.interrupted = None);
        }
        None
    }

    fn screen(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        match &mut self.phase {
            Phase::Start => self.start_screen(cx, ui),
            Phase::TopTen(shown) => {
                board::screen(V::GAME, shown, self.standings.entries(V::GAME.boards[*shown].0), ui)
            }
            Phase::Outdated(boast) => {
                let words =
                    format!("{boast} The rules have changed since then, so that run cannot be played again.");
                let plays =
                    pause::either("An older link", &words, ["Play a fresh run", "Menu"], V::GAME, ui)?;
                Some(if plays { Pick::Play } else { Pick::Start })
            }
            Phase::Interrupted(comeback) => {
                let words = comeback.words.clone();
                self.interrupted(&words, cx, ui)
            }
            Phase::Replacing => {
                if pause::question(
                    "Start over?",
                    "The run that you have under way will be lost.",
                    "Start over",
                    V::GAME,
                    ui,
                )? {
                    self.session.view.abandon();
                }
                Some(Pick::Start)
            }
            Phase::Playing => self.playing(cx, ui),
            Phase::Paused(menu) => menu.screen(V::GAME, ui),
            Phase::Results(_, Some(_)) => None,
            Phase::Results(results, None) => {
                self.session.view.animate(cx.seconds);
                let encore = V::ENCORE.map(|(label, _)| label);
                let pick = results.screen(V::GAME, self.standings.entries(results.board), encore, cx, ui);
                if let Some((board, entry, name)) = results.take_renaming() {
                    self.edit(cx, &|standings| standings.board_mut(board).rename(&entry, &name));
                }
                pick
            }
        }
    }

    fn save_progress(&mut self, cx: &mut Context) {
        let progress = self.session.view.progress();
        if *progress != self.saved {
            let before = std::mem::replace(&mut self.saved, progress.clone());
            let merge = |record: &mut Record<_>| progress.merge_into(&before, &mut record.progress);
            self.standings = cx.saves.edit(V::GAME.id, merge).standings;
        }
    }
}

impl<V: View> Scene for Play<V> {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        if let Phase::Results(_, watching @ Some(_)) = &mut self.phase {
            let cue = watching.as_mut().and_then(|replay| replay.screen("Back", cx, ui));
            let closed = watching.take_if(|_| cue == Some(Cue::Close));
            let challenge = watching.as_ref().filter(|_| cue == Some(Cue::Play) && closed.is_none());
            return challenge.map_or(Transition::Stay, |replay| Transition::Go(replay.challenge()));
        }
        let transition = self.screen(cx, ui).map_or(Transition::Stay, |pick| self.follow(pick, cx, ui));
        self.save_progress(cx);
        self.session.play_music(cx);
        cx.audio.paused = matches!(self.phase, Phase::Paused(_));
        transition
    }

    fn draw(&self, gfx: &mut Gfx) {
        match &self.phase {
            Phase::Results(_, Some(replay)) => replay.draw(gfx),
            Phase::Playing | Phase::Paused(_) | Phase::Results(..) => self.session.draw(gfx),
            _ => self.session.view.draw_cover(start::layout(V::GAME, gfx.screen()).cover, gfx),
        }
    }

    fn draw_front(&self, gfx: &mut Gfx) {
        if matches!(self.phase, Phase::Playing) {
            self.session.view.draw_front(gfx);
        }
    }
}
