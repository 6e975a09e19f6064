//! A game's scene: which of the shared screens is up, and what is saved on the way between them.

use super::driver::{Driver, Terms};
use super::interruption::{self, Comeback, Keeper};
use super::lag::Lag;
use super::occasion::{self, Occasion};
use super::pause::PauseMenu;
use super::question::ask;
use super::replay::{Cue, Replay};
use super::results::Results;
use super::start::{self, Notes};
use super::top_ten::TopTen;
use super::view::{Game, Menu, Overtaken};
use super::{Pick, friends, pause_corner};
use crate::gfx::Gfx;
use crate::input::Action;
use crate::route::Route;
use crate::save::{NOT_SAVING, Standings};
use crate::scene::{Context, Scene, Transition};
use crate::sim::link::Link;
use crate::sim::{Outcome, Status};
use crate::ui::{Node, Ui, icons};

const LAGGING: &str = "This device is running the game slowly, so this run is marked as assisted.";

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

    /// The game's own page offers any such run. A challenge offers only a run of that challenge.
    fn offer_unfinished_run(&mut self, cx: &mut Context) {
        let comeback = match self.occasion {
            Occasion::Outdated(_) => None,
            _ => Comeback::latest(&*self.driver, self.occasion.seed(self.game), self.occasion.terms(), cx),
        };
        self.phase = comeback.map_or(Phase::Start, Phase::Interrupted);
    }

    fn take_up(&mut self, comeback: &Comeback, cx: &mut Context) {
        self.keeper = comeback.take_up(&mut *self.driver, cx);
        self.enter_run(comeback.link.header.assisted);
        self.is_resumed = true;
        self.pause(cx);
    }

    fn save(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Standings)) {
        self.standings = self.driver.save(cx, change);
    }

    /// Those of the next run.
    fn terms(&self) -> Terms {
        self.occasion.terms().filter(|_| !self.game.saves_run).unwrap_or(Terms::Chosen)
    }

    fn start_screen(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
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

    fn playing(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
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
    fn pause(&mut self, cx: &mut Context) {
        self.phase = Phase::Paused(PauseMenu::new(self.loss()));
        self.keep_run(cx);
    }

    fn keep_run(&mut self, cx: &mut Context) {
        if !self.game.saves_run && !self.is_encore {
            self.keeper.keep(&mut *self.driver, self.assisted, cx);
        }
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

    /// Those of the run just played, whatever another tab has chosen since.
    fn terms_for_another_go(&self) -> Terms {
        if self.is_resumed { self.terms() } else { Terms::Coded(self.driver.link().header.options) }
    }

    fn begin(&mut self, terms: Terms, cx: &mut Context, ui: &mut Ui) {
        let seed =
            self.driver.saved_seed().or(self.occasion.seed(self.game)).unwrap_or_else(|| cx.fresh_seed());
        self.driver.begin(terms, seed, cx);
        self.enter_run(false);
        self.phase = Phase::Playing;
        ui.refocus();
    }

    /// Within a round, only the round starts again. On the results screen, the run is already gone.
    fn restart_saved_run(&mut self, is_in_run: bool, cx: &mut Context, ui: &mut Ui) {
        if is_in_run && self.driver.restart_round(cx, ui) {
            return self.phase = Phase::Playing;
        }
        if is_in_run {
            self.driver.abandon();
        }
        self.phase = Phase::Start;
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

    fn replacing(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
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

    /// Another tab may have carried on the saved run that is on screen here, or put an end to it.
    fn follow_saved_run(&mut self, cx: &mut Context) {
        let Some(overtaken) = self.driver.take_overtaken() else { return };
        match (&self.phase, overtaken, self.driver.saved_seed()) {
            (Phase::Playing | Phase::Paused(_) | Phase::Replacing, Overtaken::CarriedOn, Some(seed)) => {
                self.driver.begin(Terms::Chosen, seed, cx);
                if matches!(self.phase, Phase::Paused(_)) {
                    self.pause(cx);
                }
            }
            (Phase::Playing | Phase::Paused(_) | Phase::Replacing, ..) => self.give_way(cx),
            _ => {}
        }
    }

    fn give_way(&mut self, cx: &mut Context) {
        cx.notices.push("This game has moved on in another tab.".to_owned());
        self.keeper = Keeper::default();
        self.phase = Phase::Start;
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
        self.save(cx, &mut |_| {});
        self.follow_saved_run(cx);
        match self.phase {
            Phase::Interrupted(_) => self.offer_unfinished_run(cx),
            Phase::Paused(_) if self.keeper.is_finished_elsewhere(cx) => self.give_way(cx),
            Phase::Paused(_) => {
                if let Some(comeback) = self.keeper.overtaken(&*self.driver, cx) {
                    self.take_up(&comeback, cx);
                }
            }
            _ => {}
        }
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
