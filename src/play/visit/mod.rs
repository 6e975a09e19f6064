//! A visit to one mode of a game: the stack of screens from its start screen up, and where each button leads.

mod after_run;
mod before_run;
mod earning;
mod in_run;
mod other_tabs;

use std::rc::Rc;

use super::attempt::Attempt;
use super::contract::{Activity, Music, Reset};
use super::driver::{About, GameDriver, MenuDriver, ModeDriver, PageDriver, Step};
use super::friends;
use super::interruption::{self, Unfinished};
use super::occasion::Occasion;
use super::office::{Arrival, Effort, Office, OpenOffice};
use super::replay::Replay;
use super::scoring::Scores;
use super::screens::lesson::Help;
use super::screens::replay::Cue;
use super::screens::results::Results;
use super::screens::share::Message;
use super::screens::sheet::Sheet;
use super::screens::top_ten::{self, EntryPick, TopTen};
use super::screens::{Pick, pause};
use crate::gfx::Gfx;
use crate::route::Route;
use crate::save::{Standings, not_saving};
use crate::scene::{Context, Scene, Transition};
use crate::sim::Status;
use crate::text::text;
use crate::ui::theme::GAP;
use crate::ui::{Layout, Stack, Ui};
use earning::Queue;

enum Screen {
    Start,
    /// Says that a link is from older rules.
    OlderLink,
    /// Offers a run that was left half way.
    Unfinished(Box<Unfinished>),
    /// Warns that a run on this occasion would replace a saved one.
    Replacing,
    TopTen(TopTen),
    /// Offers the entries of this board for sharing.
    ChooseEntry(&'static str),
    Share(Box<Message>),
    /// One of the game's own.
    Page(Box<dyn PageDriver>),
    Run,
    Paused,
    Help(Help),
    /// Asks before the run is thrown away.
    Confirm(Abandonment),
    /// Tells the player that they are steadily late, by this many milliseconds.
    TimingOffer(u32),
    Results(Box<Results>),
    /// The top ten and the names, for the run that has just ended.
    Scoresheet,
    Replay(Box<Replay>),
}

#[derive(Clone)]
enum Abandonment {
    Restart,
    Leave,
    Reset(Reset),
}

impl Screen {
    /// On the others, Back has a meaning that the screen gives it.
    fn closes_on_back(&self) -> bool {
        !matches!(self, Self::Start | Self::OlderLink | Self::Unfinished(_) | Self::Run)
    }

    fn activity(&self) -> Activity {
        match self {
            Self::Page(page) => page.activity(),
            Self::Paused | Self::Help(_) | Self::Confirm(_) | Self::TimingOffer(_) => Activity::Paused,
            _ => Activity::Browsing,
        }
    }

    fn is_paused(&self) -> bool {
        self.activity() == Activity::Paused
    }
}

pub struct Visit {
    game: Box<dyn GameDriver>,
    mode: Rc<dyn ModeDriver>,
    about: About,
    menu: Box<dyn MenuDriver>,
    occasion: Occasion,
    standings: Standings,
    screens: Stack<Screen>,
    /// There is one for as long as the stack has a run or its results.
    attempt: Option<Attempt>,
    /// What the run came to, for as long as the stack has its results.
    scores: Option<Scores>,
    office: Option<Box<dyn Office>>,
    /// There is one until the office has opened.
    queue: Option<Queue>,
    /// What the player has put into the run or round on screen, and how many of those there have been.
    effort: Option<Effort>,
    efforts: u32,
    /// Whether there is a fair around the game. A site of one game has none.
    has_fair: bool,
    /// Once a visit is enough.
    has_offered_timing: bool,
    /// Where this frame leads, beyond the visit's own screens.
    exit: Transition,
}

impl Visit {
    pub fn new(
        mut game: Box<dyn GameDriver>,
        mode: Rc<dyn ModeDriver>,
        occasion: Occasion,
        open_office: OpenOffice,
        cx: &mut Context,
    ) -> Self {
        let mut standings = game.load(cx);
        let arrival = Arrival {
            about: *mode.about(),
            modes: game.infos().to_vec(),
            save: cx.saves.text(mode.about().game.id),
        };
        let has_fair = cx.system.only_game.is_none();
        let queue = has_fair.then(|| Queue::new(open_office, arrival));
        if let Some(run) = standings.interrupted.take() {
            interruption::adopt(run, &mut *game, cx);
        }
        if let Some(link) = occasion.link() {
            standings = friends::welcome(link, &standings, &mut *game, &*mode, cx).unwrap_or(standings);
        }
        let mut menu = mode.menu();
        if let Some(options) = occasion.options(&*mode) {
            let details = occasion.link().and_then(|link| mode.about().mode.unpack(&link.extra));
            menu.invite(options, &details.unwrap_or_default());
        }
        let screens = Stack::new(Screen::Start);
        let mut visit = Self {
            game,
            about: *mode.about(),
            menu,
            mode,
            occasion,
            standings,
            screens,
            attempt: None,
            scores: None,
            queue,
            has_fair,
            office: None,
            effort: None,
            efforts: 0,
            has_offered_timing: false,
            exit: Transition::Stay,
        };
        if matches!(visit.occasion, Occasion::Outdated(_)) {
            visit.screens.push(Screen::OlderLink);
        } else {
            visit.offer_unfinished_run(cx);
        }
        if let (Screen::Unfinished(unfinished), true) = (visit.screens.top(), cx.system.is_recovering) {
            visit.resume(&unfinished.clone(), cx);
        }
        visit
    }

    fn save(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Standings)) {
        self.standings = self.game.save(cx, change);
    }

    fn back_to_start(&mut self) {
        self.screens.pop_to_first();
        self.attempt = None;
        self.effort = None;
        self.scores = None;
    }

    /// Shows the top screen. Whatever it asks for that is not a [`Pick`] is done here.
    fn show(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Pick> {
        match self.screens.top_mut() {
            Screen::Start => return self.start_screen(cx, ui),
            Screen::OlderLink => return self.older_link(ui),
            Screen::Unfinished(unfinished) => {
                let unfinished = unfinished.clone();
                self.unfinished_run(&unfinished, cx, ui);
            }
            Screen::Replacing => self.replacing(cx, ui),
            Screen::TopTen(top_ten) => return top_ten.screen(&self.about, &self.standings, ui),
            Screen::ChooseEntry(board) => {
                match top_ten::choose_entry(&self.about, self.standings.entries(board), ui)? {
                    EntryPick::Share(entry) => self.share_entry(&entry.clone(), cx),
                    EntryPick::Close => return Some(Pick::Close),
                }
            }
            Screen::Share(message) => return message.sheet.screen(cx, ui).then_some(Pick::Close),
            Screen::Page(page) => {
                let steps = page.show(cx, ui);
                // A page that a run has opened is still part of that run.
                let wants_pause = self.attempt.is_some() && pause::button(cx, ui);
                self.take_steps(steps, cx, ui);
                if wants_pause {
                    self.pause(cx);
                }
            }
            Screen::Run => self.play(cx, ui),
            Screen::Paused => return pause::screen(&self.about, self.office.as_deref_mut(), cx, ui),
            Screen::Help(help) => return help.screen(&self.about, ui),
            Screen::Confirm(abandonment) => {
                let abandonment = abandonment.clone();
                self.confirm(abandonment, cx, ui);
            }
            &mut Screen::TimingOffer(late) => self.offer_timing(late, ui),
            Screen::Results(results) => {
                return results.screen(
                    self.scores.as_ref()?,
                    &self.standings,
                    self.office.as_deref_mut(),
                    cx,
                    ui,
                );
            }
            Screen::Scoresheet => return self.scoresheet(cx, ui),
            Screen::Replay(replay) => match replay.screen(text!(common::back), cx, ui)? {
                Cue::Play => self.exit = Transition::Go(replay.challenge()),
                Cue::Close => return Some(Pick::Close),
                Cue::Again => {}
            },
        }
        None
    }

    fn follow(&mut self, pick: Pick, cx: &mut Context, ui: &mut Ui) {
        match (pick, self.screens.top()) {
            (Pick::Close, _) => self.screens.pop(),
            (Pick::Settings, _) => self.exit = Transition::Settings,
            (Pick::Play, _) => self.play_or_warn(self.options(), cx, ui),
            (Pick::Mode(id), _) => self.change_mode(id),
            (Pick::RaceGhost, _) => self.race_ghost(cx),
            (Pick::Help, _) => {
                let latest = self.attempt.as_ref().and_then(|attempt| attempt.coach.latest);
                self.screens.push(Screen::Help(Help::new(&self.about, latest)));
            }
            (Pick::TopTen, Screen::Results(_)) => self.screens.push(Screen::Scoresheet),
            (Pick::TopTen, _) => {
                self.screens.push(Screen::TopTen(TopTen::new(&self.about, self.board_to_show())));
            }
            (Pick::ChooseEntry, Screen::TopTen(top_ten)) => {
                if let Some(board) = top_ten.board(&self.about) {
                    self.screens.push(Screen::ChooseEntry(board));
                }
            }
            (Pick::Restart, Screen::Paused) => self.ask_to(Abandonment::Restart, cx, ui),
            (Pick::Leave, Screen::Paused) if !self.about.saves_run => self.ask_to(Abandonment::Leave, cx, ui),
            (Pick::Leave, _) => self.exit = Transition::Go(Route::Hub),
            // A challenge's start screen has none of the game's own choices.
            (Pick::Menu, _) if self.occasion.link().is_some() => {
                self.exit = Transition::Go(self.about.route(None))
            }
            (Pick::Menu, _) => self.back_to_start(),
            (Pick::Restart, _) if self.about.saves_run => self.back_to_start(),
            (Pick::Restart, _) => self.play_again(cx, ui),
            (Pick::Encore, _) => self.play_encore(cx, ui),
            (Pick::Watch, _) => self.watch_replay(),
            (Pick::ShareChallenge, _) => self.share_run(Scores::challenge, cx),
            (Pick::ShareReplay, _) => self.share_run(Scores::replay, cx),
            (Pick::ChooseEntry, _) => {}
        }
    }

    /// Does what the mode's menu or one of its pages has asked for.
    fn take_steps(&mut self, steps: Vec<Step>, cx: &mut Context, ui: &mut Ui) {
        for step in steps {
            match step {
                Step::Open(page) => self.screens.push(Screen::Page(page)),
                Step::Close => self.screens.pop(),
                Step::Play(options) => self.play_or_warn(options, cx, ui),
                Step::Share(entry) => self.share_entry(&entry, cx),
            }
        }
    }

    /// Moves on the picture behind a screen. A run and a replay move their own, and a pause stops it.
    fn animate_backdrop(&mut self, seconds: f32) {
        match (self.screens.top(), &mut self.attempt) {
            (Screen::Run | Screen::Replay(_), _) => {}
            (screen, _) if screen.is_paused() => {}
            // These are read at leisure, and a screen that stands still costs a phone nothing.
            (Screen::TopTen(_), _) => {}
            (Screen::Page(page), _) if page.activity() == Activity::Browsing => {}
            (Screen::Share(_), _) | (_, None) => self.menu.animate(seconds),
            (_, Some(attempt)) => attempt.session.animate(seconds),
        }
    }

    /// Storage is not written at every orb: while a recorded run's clock is going, the record is saved when the run is.
    fn save_record_if_due(&mut self, cx: &mut Context) {
        let is_running = |attempt: &Attempt| attempt.session.status() == Status::Running;
        let is_in_run = matches!(self.screens.top(), Screen::Run);
        let can_wait = is_in_run && !self.about.saves_run && self.attempt.as_ref().is_some_and(is_running);
        if can_wait || !self.game.has_unsaved_record() {
            return;
        }
        self.keep_run(cx);
        // Each purchase and each round of training says so. In play it would be said at every move.
        if cx.saves.has_unsaved() && !matches!(self.screens.top(), Screen::Run) {
            cx.notices.push(not_saving());
        }
    }

    fn play_music(&self, cx: &mut Context) {
        let of_page = |screen: &Screen| if let Screen::Page(page) = screen { page.music() } else { None };
        match (self.screens.top_down().find_map(of_page), &self.attempt) {
            _ if matches!(self.screens.top(), Screen::Replay(_)) => {}
            (Some(tune), _) => Music::of(tune).play(cx),
            (None, Some(attempt)) => attempt.session.music().play(cx),
            (None, None) => self.menu.music().play(cx),
        }
    }
}

impl Scene for Visit {
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition {
        self.animate_backdrop(cx.seconds);
        let was_paused = self.screens.top().is_paused();
        // Another tab may have discarded the run since the pause began.
        if cx.focus_lost && was_paused {
            self.keep_run(cx);
        }
        let closes_on_back = self.screens.top().closes_on_back();
        let changes = self.screens.changes();
        let pick = self.show(cx, ui);
        // Back is for the screen that was showing, and not for one that the same frame has brought up.
        let goes_back = closes_on_back && ui.back() && self.screens.changes() == changes;
        if let Some(pick) = pick.or(goes_back.then_some(Pick::Close)) {
            self.follow(pick, cx, ui);
        }
        self.save_record_if_due(cx);
        // Any save may have brought news of another tab.
        self.follow_saved_run(cx);
        // The frame that ends a pause has not yet asked for the run's sound, which must not be taken for its end.
        cx.audio.paused = was_paused || self.screens.top().is_paused();
        self.play_music(cx);
        self.report_to_office(cx, ui);
        std::mem::replace(&mut self.exit, Transition::Stay)
    }

    fn take_up_saves(&mut self, cx: &mut Context) {
        self.follow_other_tabs(cx);
        if let Some(office) = &mut self.office {
            office.take_up_saves(cx);
        }
    }

    fn is_playing(&self) -> bool {
        match self.screens.top() {
            Screen::Replay(replay) => replay.is_playing(),
            Screen::Page(page) => matches!(page.activity(), Activity::Playing { .. }),
            screen => matches!(screen, Screen::Run),
        }
    }

    fn draw(&self, gfx: &mut Gfx) {
        match (self.screens.top(), &self.attempt) {
            (Screen::Replay(replay), _) => replay.draw(gfx),
            (Screen::Share(message), _) => {
                Sheet::draw(gfx, |area, gfx| message.card.draw(&*self.menu, area, gfx))
            }
            (_, Some(attempt)) => attempt.session.draw(gfx),
            (_, None) => self.start().draw(gfx, |clear, gfx| self.menu.draw(self.options(), clear, gfx)),
        }
        if let (Screen::Results(results), Some(scores)) = (self.screens.top(), &self.scores) {
            results.draw(scores, gfx);
        }
    }

    fn draw_picture(&self, gfx: &mut Gfx) {
        if let Screen::Share(message) = self.screens.top() {
            message.card.draw(&*self.menu, gfx.screen().inset(GAP), gfx);
        }
    }

    fn draw_over_panel(&self, gfx: &mut Gfx) {
        if let (Screen::Run, Some(attempt)) = (self.screens.top(), &self.attempt) {
            attempt.session.draw_over_panel(gfx);
        }
    }
}
