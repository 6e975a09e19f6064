//! The whole fairground: which scene is open, and what lies over every scene.
//!
//! [`App`] needs no window, and the tests drive it as it is. [`Shell`] joins it to the devices.

mod catalogue;
mod curtain;
mod export;
mod import;
mod import_page;
mod keyboard;
mod language_page;
mod languages;
mod notices;
mod pace;
mod replacement;
mod settings;
mod shell;
mod stillness;
mod timing;
mod upkeep;
mod waiting;

#[cfg(test)]
pub use catalogue::{COUNTERS, GAMES, TROUPES, WAGES};
#[cfg(test)]
pub use languages::take_up as take_up_language;
pub use shell::{Shell, opening_route, window};

use crate::gfx::{Gfx, Viewport};
use crate::input::{Action, Device, Signal};
use crate::platform::{PageEvent, PageState, Storage, System};
use crate::route::{BadRoute, Route};
use crate::save::{self, Flaw};
use crate::scene::{Context, Picture, Scene, Transition};
use crate::text::text;
use crate::ui::Ui;
use curtain::Curtain;
use languages::{Choice, Languages};
use notices::Notices;
use pace::Pace;
use settings::{Exit, SettingsPages};
use stillness::Stillness;
use upkeep::Upkeep;

/// A change for the address bar.
#[derive(Debug, PartialEq)]
pub struct Address {
    pub fragment: String,
    /// Whether it corrects the present entry in the history instead of adding one.
    pub replace: bool,
}

/// What is behind the curtain until the first scene is ready.
struct Backstage;

impl Scene for Backstage {
    fn update(&mut self, _cx: &mut Context, ui: &mut Ui) -> Transition {
        ui.title(text!(waiting::loading));
        Transition::Stay
    }

    fn draw(&self, _gfx: &mut Gfx) {}
}

pub struct App {
    pub cx: Context,
    pub ui: Ui,
    /// Set when the route changes. The shell takes it.
    pub address: Option<Address>,
    /// Whether the last frame had all its art. The curtain stays shut until it has.
    pub art_is_ready: bool,
    scene: Box<dyn Scene>,
    /// That of the scene, once there is one.
    route: Option<Route>,
    /// The route that opens once the curtain has shut.
    next: Option<Route>,
    /// Whether there is no scene, and not even the hub could be downloaded.
    is_stranded: bool,
    scene_is_new: bool,
    settings: Option<SettingsPages>,
    languages: Languages,
    curtain: Curtain,
    notices: Notices,
    pace: Pace,
    stillness: Stillness,
    /// Whether this frame has had any input.
    has_input: bool,
    upkeep: Upkeep,
    viewport: Viewport,
}

impl App {
    pub fn new(route: &str, storage: Box<dyn Storage>, system: System, entropy: u32) -> Self {
        let choice = Choice::stored(save::stored_language(&*storage).as_deref());
        let languages = Languages::new(choice, &system.language);
        let cx = Context::new(storage, system, entropy);
        let device = if cx.system.touch_screen { Device::Touch } else { Device::Mouse };
        let mut app = Self {
            scene: Box::new(Backstage),
            cx,
            ui: Ui::new(device),
            address: None,
            art_is_ready: false,
            route: None,
            next: None,
            is_stranded: false,
            scene_is_new: false,
            settings: None,
            languages,
            curtain: Curtain::shut(),
            notices: Notices::default(),
            pace: Pace::default(),
            stillness: Stillness::default(),
            has_input: false,
            upkeep: Upkeep::default(),
            viewport: Viewport::new(Default::default(), 1.0),
        };
        app.follow_link(route);
        app
    }

    pub fn update(&mut self, seconds: f32, viewport: Viewport, signals: &[Signal]) {
        self.viewport = viewport;
        self.cx.audio.timed = None;
        self.has_input = !signals.is_empty();
        let seconds = self.stillness.frame_length(seconds, self.has_input);
        let allowed = self.pace.allow(seconds);
        let in_time = self.cx.audio.time_heard.and_then(|heard| pace::keep_up(heard, seconds));
        self.cx.seconds = in_time.unwrap_or(allowed);
        self.cx.lost_seconds = if in_time.is_some() { 0.0 } else { (seconds - allowed).max(0.0) };
        self.cx.focus_lost = signals.contains(&Signal::FocusLost);
        self.cx.has_download_failed = signals.contains(&Signal::Page(PageEvent::DownloadFailed));
        for signal in signals {
            if let Signal::Page(event) = signal {
                self.hear(event);
            }
        }
        if self.languages.update(&mut self.cx) {
            self.scene.take_up_saves(&mut self.cx);
        }
        self.change_scene();

        // A scene on its way out takes no more input, and nothing stays held into the next.
        let is_leaving = self.next.is_some() && !self.is_waiting();
        self.ui.begin(
            viewport.screen(),
            if is_leaving { &[Signal::FocusLost] } else { signals },
            &mut self.cx.audio,
        );
        self.ui.keys = self.cx.settings().keys;
        let is_waiting = self.is_waiting();
        let transition = match &mut self.settings {
            _ if is_waiting => self.wait(),
            None => self.scene.update(&mut self.cx, &mut self.ui),
            Some(pages) => {
                match pages.show(self.upkeep.lifespan, &mut self.languages, &mut self.cx, &mut self.ui) {
                    Some(Exit::Imported) => Transition::Go(Route::Hub),
                    exit => {
                        self.settings.take_if(|_| exit.is_some());
                        Transition::Stay
                    }
                }
            }
        };
        match transition {
            Transition::Stay => {}
            Transition::Settings => self.settings = Some(SettingsPages::new(&self.cx)),
            Transition::TimingOffset => self.settings = Some(SettingsPages::at_timing(&self.cx)),
            Transition::Language => self.settings = Some(SettingsPages::at_language(&self.cx)),
            Transition::Go(route) => {
                let route = if route == Route::Hub { self.home() } else { route };
                self.address = Some(Address { fragment: route.to_string(), replace: false });
                self.next = Some(route);
            }
        }
        if self.ui.shortcut(Action::Mute) {
            let muted = !self.cx.settings().muted;
            self.cx.change_settings(|settings| settings.muted = muted);
            self.notices.flash(if muted { text!(settings::sound_off) } else { text!(settings::sound_on) });
        }
        self.upkeep.update(self.is_playing(), &mut self.cx);
        for notice in self.cx.notices.drain(..).chain(self.cx.saves.take_notices()) {
            self.notices.post(notice);
        }
        // Behind the curtain a notice would pass unread.
        if self.next.is_none() {
            self.notices.update(self.cx.seconds, &mut self.ui);
        }
        self.ui.end(self.cx.seconds);
    }

    pub fn page_state(&self) -> PageState {
        PageState {
            // A scene on its way out has no panel left for Back to close.
            panels: if self.next.is_some() { 0 } else { self.ui.panels() },
            is_playing: self.is_playing(),
            is_idle: self.route == Some(Route::Hub)
                && self.next.is_none()
                && self.ui.panels() == 0
                && self.notices.is_empty(),
            is_still: self.stillness.is_still(),
            has_unsaved: self.cx.saves.has_unsaved(),
            has_made_something: self.cx.has_made_something,
        }
    }

    fn is_playing(&self) -> bool {
        self.settings.is_none() && self.next.is_none() && self.scene.is_playing()
    }

    fn hear(&mut self, event: &PageEvent) {
        let cx = &mut self.cx;
        match event {
            PageEvent::Route(fragment) => {
                // The scene gets one more frame, in which it pauses and so keeps its run.
                cx.focus_lost = true;
                cx.seconds = 0.0;
                self.follow_link(fragment);
            }
            PageEvent::Notice(text) => self.notices.post(text.clone()),
            PageEvent::DownloadFailed if self.next.is_some() => self.note_failed_download(),
            PageEvent::DownloadFailed => {
                if let Some(pages) = &mut self.settings {
                    pages.note_failed_download(cx);
                }
            }
            PageEvent::File(text) => match &mut self.settings {
                Some(pages) => pages.take_file(text, false, cx),
                // The player may have closed the settings while a large file was being read.
                None => cx.notices.push(text!(import::settings_closed)),
            },
            PageEvent::FileTooLarge => cx.notices.push(Flaw::TooLarge.file_refused()),
            PageEvent::StorageChanged => {
                cx.saves.retry();
                cx.reload_settings();
                self.scene.take_up_saves(cx);
            }
            PageEvent::StorageLasts(lifespan) => self.upkeep.note_lifespan(*lifespan, cx),
            PageEvent::GraphicsLost => (cx.focus_lost, cx.seconds) = (true, 0.0),
            PageEvent::Export => export::export(cx),
            // This is for the shell.
            PageEvent::Exposed => {}
            // These are for the widgets.
            PageEvent::Focus(_) | PageEvent::Press(_) | PageEvent::Set(..) | PageEvent::Back => {}
        }
    }

    pub fn draw(&mut self, gfx: &mut Gfx) {
        self.paint(gfx);
        let keeps_time = self.is_playing() || self.next.is_some() || self.cx.audio.timed.is_some();
        let is_busy = self.has_input || keeps_time || !self.art_is_ready || gfx.has_changed();
        self.stillness.note_frame(self.cx.seconds, is_busy);
    }

    fn paint(&mut self, gfx: &mut Gfx) {
        gfx.begin(self.viewport, self.cx.reduced_motion());
        gfx.outfit = self.cx.outfit.clone();
        if std::mem::take(&mut self.scene_is_new) {
            gfx.forget_art();
        }
        if self.is_waiting() {
            self.curtain.draw(gfx);
            return self.ui.draw(gfx, |_| {});
        }
        self.scene.draw(gfx);
        self.ui.draw(gfx, |gfx| self.scene.draw_over_panel(gfx));
        self.curtain.draw(gfx);
    }

    /// The picture that the scene wants to share, if it has just asked for one.
    pub fn take_picture(&mut self) -> Option<Gfx> {
        (self.cx.picture == Picture::Wanted).then(|| {
            self.cx.picture = Picture::WaitingForArt;
            let mut gfx = Gfx::new();
            gfx.begin(Viewport::PICTURE, true);
            gfx.outfit = self.cx.outfit.clone();
            self.scene.draw_picture(&mut gfx);
            gfx
        })
    }

    /// Goes where the address bar or the command line says.
    fn follow_link(&mut self, fragment: &str) {
        self.is_stranded = false;
        match (catalogue::find(fragment), self.only_game()) {
            (Ok(Route::Hub), _) => self.next = Some(self.home()),
            (Ok(route), Some(only_game)) if !catalogue::leads_to(&only_game.info, &route) => {
                self.turn_back(BadRoute::Unknown)
            }
            (Ok(route), _) => self.next = Some(route),
            (Err(problem), _) => self.turn_back(problem),
        }
    }

    fn only_game(&self) -> Option<&'static catalogue::Listing> {
        catalogue::game(self.cx.system.only_game.as_deref()?)
    }

    /// The hub or, on a site of one game, its start screen.
    fn home(&self) -> Route {
        self.only_game().map_or(Route::Hub, |listing| Route::game(listing.info.id))
    }

    fn turn_back(&mut self, problem: BadRoute) {
        self.notices.post(match (&problem, self.only_game()) {
            (BadRoute::Unknown, Some(listing)) => text!(routes::only_game, game = (listing.info.name)()),
            _ => problem.notice(),
        });
        self.redirect(self.home());
    }

    fn redirect(&mut self, route: Route) {
        self.address = Some(Address { fragment: route.to_string(), replace: true });
        self.next = Some(route);
    }

    /// Whether the curtain has been shut for so long that it has a screen of its own.
    fn is_waiting(&self) -> bool {
        self.next.is_some() && (self.is_stranded || self.curtain.is_held_up())
    }

    fn wait(&mut self) -> Transition {
        if self.is_stranded {
            self.is_stranded = !waiting::stranded(&mut self.ui);
            return Transition::Stay;
        }
        let way_back = self.way_back();
        let goes_back = waiting::downloading(way_back.is_some(), &mut self.ui);
        if let Some(route) = way_back.filter(|_| goes_back) {
            self.redirect(route);
        }
        Transition::Stay
    }

    /// Where to go if the next route cannot be had: home, or from there the scene before.
    fn way_back(&self) -> Option<Route> {
        if self.next == Some(self.home()) { self.route.clone() } else { Some(self.home()) }
    }

    fn note_failed_download(&mut self) {
        match self.way_back() {
            Some(route) => {
                self.notices.post(waiting::download_failed());
                self.redirect(route);
            }
            None => self.is_stranded = true,
        }
    }

    fn change_scene(&mut self) {
        let Some(route) = &self.next else { return self.curtain.open(self.cx.seconds, self.art_is_ready) };
        self.curtain.close(self.cx.seconds);
        if self.is_stranded || !(catalogue::is_ready(route) && self.curtain.is_shut()) {
            return;
        }
        match catalogue::open(route, &mut self.cx) {
            Ok(scene) => {
                self.scene = scene;
                self.route = self.next.take();
                self.settings = None;
                self.scene_is_new = true;
                self.cx.audio.paused = false;
                self.cx.system.is_recovering = false;
                self.curtain.open(0.0, false);
                self.ui.refocus();
            }
            Err(problem) => self.turn_back(problem),
        }
    }
}

#[cfg(test)]
impl App {
    /// For a game that is not in the catalogue.
    pub fn show(&mut self, scene: Box<dyn Scene>) {
        self.scene = scene;
    }

    /// Whether a notice is showing, or waiting its turn.
    pub fn has_notice(&self, text: &str) -> bool {
        self.notices.has(text)
    }
}
