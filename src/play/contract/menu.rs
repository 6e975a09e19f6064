//! A mode's own part of the start screen, and the pages that it leads to.

use crate::audio::Sound;
use crate::gfx::{Gfx, Rect};
use crate::save::{Entry, Record};
use crate::scene::Context;
use crate::text::Text;
use crate::ui::Ui;

/// A menu reads the record. It changes it only by asking.
pub trait Menu: 'static {
    type Options;
    type Record: Record;

    /// The room that [`Menu::choices`] needs.
    const HEIGHT: f32 = 0.0;

    fn new() -> Self;
    /// The options that `Play` starts on, if the record keeps a choice of them. Otherwise they are the standard ones.
    fn chosen(_record: &Self::Record) -> Option<Self::Options> {
        None
    }
    /// What the start screen says in place of the mode's rules, where these options change them.
    fn sentence(_options: &Self::Options) -> Option<Text> {
        None
    }
    /// Says that a challenge has set the options. A link's entry may have details, which are otherwise empty.
    fn invite(&mut self, _options: Self::Options, _details: &[String]) {}
    /// Declares the choices above `Play`.
    fn choices(
        &mut self,
        _area: Rect,
        _record: &Self::Record,
        _cx: &mut Context,
        _ui: &mut Ui,
    ) -> Vec<MenuRequest<Self::Record>> {
        Vec::new()
    }
    /// What to open, one over another, after a run that has no board.
    fn pages_after_unscored_run(_options: &Self::Options) -> Vec<Box<dyn Page<Self::Record>>> {
        Vec::new()
    }

    fn animate(&mut self, seconds: f32);
    fn music(&self) -> Music;
    /// Fills the screen behind the start screen, which leaves `clear` uncovered. `Play` would start on `options`.
    fn draw(&self, options: &Self::Options, record: &Self::Record, clear: Rect, gfx: &mut Gfx);
    /// Adds to that picture when it is shared with a result, from the details of the result's entry.
    fn draw_keepsake(&self, _details: &[String], _record: &Self::Record, _clear: Rect, _gfx: &mut Gfx) {}
}

/// A screen of a game's own, such as a shop. Back and Esc close it.
pub trait Page<R: Record> {
    fn show(&mut self, record: &R, cx: &mut Context, ui: &mut Ui) -> Vec<MenuRequest<R>>;
    /// A tune to play in place of the menu's, here and on any page above.
    fn music(&self) -> Option<Sound> {
        None
    }
    fn activity(&self) -> Activity {
        Activity::Browsing
    }
}

/// A page on which something is played keeps the screen awake, and is silent while that is paused.
#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Browsing,
    /// Tickets are paid for the time in which this count rises.
    Playing {
        answers: usize,
    },
    Paused,
}

/// Requests are carried out in order.
pub enum MenuRequest<R: Record> {
    Edit(R::Edit),
    Open(Box<dyn Page<R>>),
    Close,
    /// Starts a run on the options that have this code.
    Play(u32),
    /// Sends a friend the challenge of an entry.
    Share(Entry),
}

impl<R: Record> MenuRequest<R> {
    pub fn open(page: impl Page<R> + 'static) -> Self {
        Self::Open(Box::new(page))
    }
}

#[derive(Clone, Copy)]
pub struct Music {
    pub tune: Sound,
    /// A second tune to have ready, and whether it should now be heard instead.
    pub interlude: Option<(Sound, bool)>,
}

impl Music {
    pub fn of(tune: Sound) -> Self {
        Self { tune, interlude: None }
    }

    pub fn play(self, cx: &mut Context) {
        cx.audio.music = Some(self.tune);
        cx.audio.interlude = self.interlude;
    }
}
