//! A scene is whatever fills the screen: the hub, a game or a demo.

use crate::audio::Audio;
use crate::gfx::{Gfx, Outfit};
use crate::platform::{self, Errand, Storage, System};
use crate::route::Route;
use crate::save::{Saves, Settings};
use crate::sim::calendar::{self, DAY};
use crate::sim::{Purpose, Stream};
use crate::text::{self, Text, player_name};
use crate::ui::Ui;

pub trait Scene {
    /// Reads input, moves on by a frame and declares the interface. It runs without a window.
    fn update(&mut self, cx: &mut Context, ui: &mut Ui) -> Transition;
    /// Draws what lies behind the interface. The screen may have changed size since `update`.
    fn draw(&self, gfx: &mut Gfx);
    /// Draws what must show over a panel, but hide none of the words and buttons on it.
    fn draw_over_panel(&self, _gfx: &mut Gfx) {}
    /// Draws a picture to share, on a screen of its own. See [`Context::picture`].
    fn draw_picture(&self, _gfx: &mut Gfx) {}
    /// Another tab may have changed the saves, or the language has changed.
    fn take_up_saves(&mut self, _cx: &mut Context) {}
    /// Whether there is a run going on, played or watched.
    fn is_playing(&self) -> bool {
        false
    }
}

#[must_use]
#[derive(Debug, PartialEq)]
pub enum Transition {
    Stay,
    Go(Route),
    /// Freezes the scene under the settings page until that closes.
    Settings,
    /// The same, with only the page for the timing offset.
    TimingOffset,
    /// The same, with only the list of languages.
    Language,
}

/// How far the making of a picture to share has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Missing,
    /// A scene sets this, and is then asked to draw it.
    Wanted,
    WaitingForArt,
    /// The platform has it, for [`Errand::SharePicture`] and [`Errand::SavePicture`].
    Ready,
}

/// A day counted from 1970, such as that of a daily challenge, as a date in the local form.
pub fn date_of_day(day: u32) -> Text {
    text::date(&calendar::date(day * DAY))
}

/// What outlives scenes.
pub struct Context {
    /// The length of this frame.
    pub seconds: f32,
    /// The part of this frame that the game could not keep up with, and has left out.
    pub lost_seconds: f32,
    /// Whether the window lost the focus in this frame.
    pub focus_lost: bool,
    /// Whether a download that was being waited for failed in this frame.
    pub has_download_failed: bool,
    /// How far from one tick to the next the game was last drawn, and so what the player is aiming at.
    pub blend: f32,
    /// Seconds since 1970, by the device's clock. It dates things, and never times them.
    pub now: u32,
    /// The seconds by which the player's clocks are ahead of UTC at a moment.
    pub utc_offset: fn(u32) -> i32,
    /// While a replay is declaring its interface, the names of those who played it.
    pub cast: Option<Vec<String>>,
    /// Whether this visit has made anything that the player would miss.
    pub has_made_something: bool,
    pub picture: Picture,
    /// What the device should do after this frame.
    pub errands: Vec<Errand>,
    /// What the app should tell the player.
    pub notices: Vec<Text>,
    /// The prizes in use. The fair sets it, and games show it.
    pub outfit: Outfit,
    /// The id of the booth that the player last went into.
    pub last_booth: Option<&'static str>,
    pub audio: Audio,
    pub saves: Saves,
    settings: Settings,
    pub system: System,
    seeds: Stream,
}

impl Context {
    pub fn new(storage: Box<dyn Storage>, system: System, entropy: u32) -> Self {
        let mut saves = Saves::new(storage);
        let settings = saves.load(Settings::NAME);
        let seeds = Stream::new(entropy, Purpose::Seeds);
        Self {
            seconds: 0.0,
            lost_seconds: 0.0,
            focus_lost: false,
            has_download_failed: false,
            blend: 0.0,
            now: 0,
            utc_offset: platform::utc_offset,
            cast: None,
            has_made_something: false,
            picture: Picture::Missing,
            errands: Vec::new(),
            notices: Vec::new(),
            outfit: Outfit::default(),
            last_booth: None,
            audio: Audio::default(),
            saves,
            settings,
            system,
            seeds,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.saves.edit(Settings::NAME, change);
    }

    pub fn reload_settings(&mut self) {
        self.settings = self.saves.load(Settings::NAME);
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system.reduced_motion)
    }

    /// The date on the player's calendar, in days since 1970.
    pub fn today(&self) -> u32 {
        self.local(self.now) / DAY
    }

    /// The date that the player's calendar showed at a moment.
    pub fn date(&self, seconds: u32) -> String {
        calendar::date(self.local(seconds))
    }

    fn local(&self, seconds: u32) -> u32 {
        seconds.saturating_add_signed((self.utc_offset)(seconds))
    }

    /// Whoever is in a seat of the run on screen.
    pub fn player_name(&self, seat: usize) -> Text {
        match self.cast.as_ref().and_then(|cast| cast.get(seat)) {
            Some(watched) => player_name(watched),
            None => player_name(&self.settings.player_name(seat)),
        }
    }

    pub fn fresh_seed(&mut self) -> u32 {
        self.seeds.seed()
    }
}
