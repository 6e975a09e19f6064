//! One edition of one mode: what its options mean, and how a run of it is started.

use std::cell::RefCell;
use std::rc::Rc;

use super::about::About;
use super::menu::{self, MenuDriver};
use super::session::Session;
use super::typed_session::TypedSession;
use crate::play::contract::{Caption, ContentOf, GameInfo, Mode, ModeInfo, OptionsOf, Saved};
use crate::save::{Record, Settings, Sitting};
use crate::sim::{Code, Edition, Run, Setup};
use crate::text::Text;

/// A line in a game's list of modes.
pub struct ModeEntry<R: 'static> {
    pub info: &'static ModeInfo,
    /// There is none while it is being downloaded.
    pub code: fn() -> Option<ModeCode<R>>,
}

/// All of a mode but its [`ModeInfo`].
pub struct ModeCode<R>(pub(super) fn(GameInfo, &Rc<RefCell<R>>) -> Editions);

type Editions = Vec<Rc<dyn ModeDriver>>;

impl<R: Record> ModeEntry<R> {
    /// For a mode that is downloaded with its game. See also [`deferred_mode`].
    pub const fn of<M: Mode<Record = R>>() -> Self {
        Self { info: M::INFO, code: || Some(ModeCode::of::<M>()) }
    }
}

impl<R: Record> ModeCode<R> {
    pub const fn of<M: Mode<Record = R>>() -> Self {
        Self(TypedMode::<M>::editions)
    }

    pub fn copied(&self) -> Self {
        Self(self.0)
    }
}

/// The entry of a mode that is downloaded only when a route leads to it. Its name is `GAME-MODE`, by their ids.
macro_rules! deferred_mode {
    ($name:literal, $mode:ty) => {{
        use $crate::play::{Mode, ModeCode, ModeEntry};
        static DEFERRED: $crate::platform::Deferred<ModeCode<<$mode as Mode>::Record>> =
            $crate::platform::Deferred::new($name, ModeCode::of::<$mode>());
        ModeEntry { info: <$mode>::INFO, code: || DEFERRED.get().map(ModeCode::copied) }
    }};
}
pub(crate) use deferred_mode;

/// Whose run it is.
#[derive(Clone, Copy)]
pub enum Role {
    /// The player's, begun this many seconds after 1970. It is shown with their record, and adds to it.
    Playing { now: u32 },
    /// A bot's or a recording's. It has a blank record of its own.
    Watching,
}

/// Options are given by their codes. Where a method is named after one of [`Mode`], it does the same.
pub trait ModeDriver {
    fn about(&self) -> &About;
    /// The one way to start a run. There is none if the setup's options make no sense.
    /// If the player has a run on this seed saved in their record, it is carried on.
    fn start(&self, setup: Setup, role: Role) -> Option<Box<dyn Session>>;
    fn menu(&self) -> Box<dyn MenuDriver>;

    fn board(&self, options: u32) -> Option<&'static str>;
    fn caption(&self, options: u32) -> Option<Caption>;
    fn assist(&self, options: u32, settings: &Settings) -> u32;
    fn alone(&self, options: u32) -> u32;
    fn can_score(&self, options: u32, score: u32) -> bool;

    /// The run of this edition that is saved in the record.
    fn saved_run(&self) -> Option<Saved>;
    fn saved_run_under_way(&self) -> Text;
    fn discard_saved_run(&self);
}

struct TypedMode<M: Mode> {
    about: About,
    /// A function, since reading content takes time and the start screen may not need it.
    content: fn() -> &'static ContentOf<M>,
    record: Rc<RefCell<M::Record>>,
}

impl<M: Mode> TypedMode<M> {
    fn editions(game: GameInfo, record: &Rc<RefCell<M::Record>>) -> Editions {
        let driver = |&Edition { number, content }| -> Rc<dyn ModeDriver> {
            Rc::new(Self { about: About::of::<M>(game, number), content, record: record.clone() })
        };
        M::EDITIONS.iter().map(driver).collect()
    }

    fn options(code: u32) -> Option<OptionsOf<M>> {
        Code::from_code(code)
    }
}

impl<M: Mode> ModeDriver for TypedMode<M> {
    fn about(&self) -> &About {
        &self.about
    }

    fn start(&self, setup: Setup, role: Role) -> Option<Box<dyn Session>> {
        let content = (self.content)();
        let mut run = Run::new(content, &Self::options(setup.options)?, setup.seed);
        let Role::Playing { now } = role else {
            return Some(Box::new(TypedSession::<M>::new(
                self.about,
                setup,
                content,
                run,
                Rc::default(),
                Sitting::new(0, None),
            )));
        };
        let mut sitting = Sitting::new(now, self.record.borrow().owner());
        if let Some(saved) = self.saved_run().filter(|saved| saved.seed == setup.seed) {
            run = Run::carrying_on((M::SAVED_RUN?.restore)(content, &self.record.borrow())?);
            sitting.is_assisted = saved.is_assisted;
        }
        Some(Box::new(TypedSession::<M>::new(self.about, setup, content, run, self.record.clone(), sitting)))
    }

    fn menu(&self) -> Box<dyn MenuDriver> {
        menu::for_mode::<M>(self.record.clone())
    }

    fn board(&self, options: u32) -> Option<&'static str> {
        M::board(self.about.edition, &Self::options(options)?)
    }

    fn caption(&self, options: u32) -> Option<Caption> {
        M::caption((self.content)(), &Self::options(options)?)
    }

    fn assist(&self, code: u32, settings: &Settings) -> u32 {
        Self::options(code).map_or(code, |options| M::assist(options, settings).code())
    }

    fn alone(&self, code: u32) -> u32 {
        Self::options(code).map_or(code, |options| M::alone(options).code())
    }

    fn can_score(&self, options: u32, score: u32) -> bool {
        Self::options(options).is_some_and(|options| M::can_score((self.content)(), &options, score))
    }

    fn saved_run(&self) -> Option<Saved> {
        (M::SAVED_RUN?.find)(&self.record.borrow()).filter(|saved| saved.edition == self.about.edition)
    }

    fn saved_run_under_way(&self) -> Text {
        M::SAVED_RUN.map(|saved| (saved.under_way)(&self.record.borrow())).unwrap_or_default()
    }

    fn discard_saved_run(&self) {
        if let Some(saved) = M::SAVED_RUN {
            self.record.borrow_mut().edit(saved.discard);
        }
    }
}
