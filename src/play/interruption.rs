//! A run that is under way, kept as its recording, and how it is taken up again.

use std::rc::Rc;

use super::contract::Caption;
use super::driver::{GameDriver, ModeDriver, Role, Session};
use crate::save::{Interrupted, KeptRun, Runs, Sitting};
use crate::scene::Context;
use crate::sim::link::{Header, Link};
use crate::sim::{Recording, Status, TICKS_PER_SECOND};
use crate::text::{Text, sentences, text};

/// The most play that is lost if the page is killed.
const KEEP_EVERY_SECONDS: f32 = 3.0;
/// A longer recording would take too long to play back.
const MOST_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;

/// Keeps this scene's run in storage. Other runs, this game's too, are left as they are.
#[derive(Default)]
pub struct Keeper {
    kept: Option<KeptRun>,
    since_keeping: f32,
}

impl Keeper {
    /// For a run that is already in storage.
    pub fn of(kept: KeptRun) -> Self {
        Self { kept: Some(kept), since_keeping: 0.0 }
    }

    /// Lets time pass, and says whether the run is due to be kept.
    pub fn is_due(&mut self, seconds: f32) -> bool {
        self.since_keeping += seconds;
        self.since_keeping >= KEEP_EVERY_SECONDS
    }

    pub fn keep(&mut self, session: &dyn Session, cx: &mut Context) {
        self.since_keeping = 0.0;
        // There is nothing to keep of a run that has not begun.
        if *session.recording() != Recording::default() {
            let link = Link { extra: session.sitting().to_bytes(), ..session.link() };
            self.kept = Some(KeptRun {
                game: session.about().game.id.to_owned(),
                id: self.kept.as_ref().map_or_else(|| cx.fresh_seed(), |kept| kept.id),
                ticks: session.recording().ticks,
                run: Interrupted {
                    code: link.code(),
                    options: session.milestone().unwrap_or(link.header.options),
                },
            });
        }
        if let Some(kept) = &self.kept {
            cx.saves.edit(Runs::NAME, |runs: &mut Runs| runs.keep(kept));
        }
    }

    pub fn forget(&mut self, cx: &mut Context) {
        if let Some(kept) = std::mem::take(self).kept {
            cx.saves.edit(Runs::NAME, |runs: &mut Runs| runs.forget(&kept));
        }
    }

    pub fn finish(&mut self, cx: &mut Context) {
        if let Some(kept) = std::mem::take(self).kept {
            cx.saves.edit(Runs::NAME, |runs: &mut Runs| runs.finish(kept.id));
        }
    }

    /// Whether another tab has played the run to its end.
    pub fn is_finished_elsewhere(&self, cx: &mut Context) -> bool {
        self.kept.as_ref().is_some_and(|kept| cx.saves.load::<Runs>(Runs::NAME).is_finished(kept))
    }

    /// The same run, if another tab has taken it further.
    pub fn overtaken(&self, cx: &mut Context) -> Option<KeptRun> {
        cx.saves.load::<Runs>(Runs::NAME).further_than(self.kept.as_ref()?).cloned()
    }
}

/// Moves a run out of a save of version 1.
pub fn adopt(run: Interrupted, game: &mut dyn GameDriver, cx: &mut Context) {
    let recording = Link::read_any_length(&run.code).ok().and_then(|link| link.recording);
    let ticks = recording.map_or(0, |recording| recording.ticks);
    let kept = KeptRun { game: game.modes()[0].about().game.id.to_owned(), id: cx.fresh_seed(), ticks, run };
    cx.saves.edit(Runs::NAME, |runs: &mut Runs| {
        if runs.runs.iter().all(|other| other.run != kept.run) {
            runs.keep(&kept);
        }
    });
    // It leaves the one save only when it is safe in the other.
    if !cx.saves.has_unsaved() {
        game.save(cx, &mut |standings| standings.interrupted = None);
    }
}

/// A run that was interrupted, and how it can go on.
#[derive(Clone)]
pub struct Unfinished {
    pub kept: KeptRun,
    pub mode: Rc<dyn ModeDriver>,
    /// With no recording if it has to go back to the start of a level.
    pub link: Link,
    /// What to tell the player: how things stand, and which run it is.
    pub words: Text,
    pub details: Text,
}

impl Unfinished {
    /// This game's, with the one played last first.
    pub fn all<'a>(game: &'a dyn GameDriver, cx: &mut Context) -> impl Iterator<Item = Self> + use<'a> {
        let Runs { runs, .. } = cx.saves.load(Runs::NAME);
        runs.into_iter().rev().filter_map(move |kept| Self::new(kept, game))
    }

    pub fn new(kept: KeptRun, game: &dyn GameDriver) -> Option<Self> {
        let mut link = Link::read_any_length(&kept.run.code).ok()?;
        let mode = game.mode_for(link.header.setup())?;
        let is_whole = link.recording.as_ref().is_some_and(|recording| recording.ticks <= MOST_TICKS);
        let is_current = is_whole && link.header.revision == mode.about().revision;
        let (trial, words) = match is_current.then(|| played_back(&link, &*mode)).flatten() {
            Some(trial) => (trial, text!(unfinished::left)),
            None => {
                let header = Header { options: kept.run.options, assisted: false, ..link.header };
                link = Link { header, ..Link::default() };
                let level = mode.caption(header.options).filter(|caption| caption.is_level);
                (
                    mode.start(header.setup(), Role::Watching)?,
                    setback(is_whole, level.map(|level| level.value)),
                )
            }
        };
        let caption = mode.caption(link.header.options);
        let caption = caption.map(|Caption { name, value, .. }| text!(unfinished::options, name, value));
        let so_far = text!(unfinished::so_far, stake = trial.stake());
        Some(Self { kept, mode, link, words, details: sentences([caption.unwrap_or_default(), so_far]) })
    }

    /// Brings a new session to the run, and gives what will keep it from now on.
    pub fn take_up(&self, session: &mut dyn Session, cx: &mut Context) -> Keeper {
        let mut kept = self.kept.clone();
        match &self.link.recording {
            Some(recording) => _ = session.skip_to_end_of(recording),
            None => {
                // Going back to the start of a level, it is less far on than what is stored.
                kept.ticks = 0;
                cx.saves.edit(Runs::NAME, |runs: &mut Runs| {
                    runs.forget(&self.kept);
                    runs.keep(&kept);
                });
            }
        }
        let sitting = Sitting::from_bytes(&self.link.extra).unwrap_or_else(|| session.sitting().clone());
        session.set_sitting(Sitting { is_assisted: self.link.header.assisted, ..sitting });
        Keeper::of(kept)
    }
}

/// A session at the end of a link's recording, if the run can go on from there.
fn played_back(link: &Link, mode: &dyn ModeDriver) -> Option<Box<dyn Session>> {
    let mut trial = mode.start(link.header.setup(), Role::Watching)?;
    trial.skip_to_end_of(link.recording.as_ref()?)?;
    (!matches!(trial.status(), Status::Over(_))).then_some(trial)
}

/// Why a run cannot go on from where it was, and where it goes back to.
fn setback(have_rules_changed: bool, level: Option<Text>) -> Text {
    match (have_rules_changed, level) {
        (true, Some(level)) => text!(unfinished::changed_to_level, level),
        (true, None) => text!(unfinished::changed),
        (false, Some(level)) => text!(unfinished::too_long_to_level, level),
        (false, None) => text!(unfinished::too_long),
    }
}
