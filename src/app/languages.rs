//! Keeps the game in the language that the player wants, fetching it if need be.

use std::cell::RefCell;

use crate::gfx::Faces;
use crate::platform::{self, Fetch};
use crate::scene::Context;
use crate::text::{self, ENGLISH, Language, TRANSLATED, Text, Translation, text};

thread_local! {
    /// Each language that has been fetched. It is never freed, so it must be read only once.
    static KEPT: RefCell<Vec<(&'static Translation, &'static Faces)>> = const { RefCell::new(Vec::new()) };
}

/// What the player can pick from the list.
#[derive(Clone, Copy)]
pub enum Choice {
    Automatic,
    Fixed(&'static Language),
}

impl Choice {
    /// The settings may name a language of a newer release.
    pub fn stored(code: Option<&str>) -> Self {
        code.and_then(find).map_or(Self::Automatic, Self::Fixed)
    }

    pub fn code(self) -> Option<&'static str> {
        match self {
            Self::Automatic => None,
            Self::Fixed(language) => Some(language.code),
        }
    }

    /// `suggested` is the code that the browser or the system leads to.
    fn language(self, suggested: &str) -> &'static Language {
        match self {
            Self::Automatic => find(suggested).unwrap_or(&ENGLISH),
            Self::Fixed(language) => language,
        }
    }
}

pub fn every_language() -> impl Iterator<Item = &'static Language> {
    [&ENGLISH].into_iter().chain(TRANSLATED)
}

fn find(code: &str) -> Option<&'static Language> {
    every_language().find(|language| language.code == code)
}

pub struct Languages {
    /// The code of the language that was last taken up or given up on.
    settled: &'static str,
    /// A choice goes into the settings only once its language has come. So one that fails costs nothing.
    pub picked: Option<Choice>,
    complaint: Option<Text>,
}

impl Languages {
    /// The page has the opening language ready, so that not even the first notice is in English.
    pub fn new(choice: Choice, suggested: &str) -> Self {
        let mut languages = Self { settled: ENGLISH.code, picked: None, complaint: None };
        languages.settle_on(choice.language(suggested));
        languages
    }

    /// Says whether the language has just changed.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let before = text::language_code();
        let stored = Choice::stored(cx.settings().language.as_deref());
        match self.picked {
            None => self.settle_on(stored.language(&cx.system.language)),
            Some(choice) => self.try_out(choice, cx),
        }
        cx.notices.extend(self.complaint.take());
        before != text::language_code()
    }

    /// It tries each only once, until the player picks it again.
    fn settle_on(&mut self, language: &'static Language) {
        if language.code != self.settled && self.ask_for(language) != Fetch::Coming {
            self.settled = language.code;
        }
    }

    fn try_out(&mut self, choice: Choice, cx: &mut Context) {
        let language = choice.language(&cx.system.language);
        match self.ask_for(language) {
            Fetch::Coming => return,
            Fetch::Failed => {}
            Fetch::Arrived(()) => {
                self.settled = language.code;
                cx.change_settings(|settings| settings.language = choice.code().map(str::to_owned));
            }
        }
        self.picked = None;
    }

    fn ask_for(&mut self, language: &'static Language) -> Fetch<()> {
        let outcome = take_up(language.code);
        if outcome == Fetch::Failed {
            self.complaint = Some(text!(language::not_fetched, language = language.name));
        }
        outcome
    }
}

/// Puts the words, the typefaces and the page into a language, if it is here. Until it is, ask again each frame.
pub fn take_up(code: &'static str) -> Fetch<()> {
    let mut kept = KEPT.with_borrow(|kept| kept.iter().find(|(words, _)| words.code == code).copied());
    if kept.is_none() && code != ENGLISH.code {
        let words: &'static Translation = match platform::language_pack(code) {
            Fetch::Coming => return Fetch::Coming,
            Fetch::Failed => return Fetch::Failed,
            Fetch::Arrived(pack) => Box::leak(Box::new(Translation::read(code, pack))),
        };
        kept = Some((words, Faces::of(words)));
        KEPT.with_borrow_mut(|all| all.extend(kept));
    }
    let (words, faces) = kept.unzip();
    text::speak(words);
    Faces::take_up(faces);
    platform::use_language(code);
    Fetch::Arrived(())
}
