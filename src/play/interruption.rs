//! A run that is under way, kept as its recording, and how it is taken up again.

use super::driver::{Driver, Terms};
use crate::save::{Interrupted, KeptRun, Runs};
use crate::scene::Context;
use crate::sim::link::{Header, Link};
use crate::sim::{Status, TICKS_PER_SECOND};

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

    pub fn keep(&mut self, driver: &mut dyn Driver, assisted: bool, cx: &mut Context) {
        self.since_keeping = 0.0;
        let mut link = driver.link();
        // There is nothing to keep of a run that has not begun.
        if let Some(recording) = link.recording.as_ref().filter(|recording| **recording != Default::default())
        {
            let ticks = recording.ticks;
            link.header.assisted = assisted;
            link.extra = driver.checkpoint();
            let (options, milestone) = driver.milestone().unzip();
            self.kept = Some(KeptRun {
                game: driver.game().id.to_owned(),
                id: self.kept.as_ref().map_or_else(|| cx.fresh_seed(), |kept| kept.id),
                ticks,
                run: Interrupted {
                    code: link.code(),
                    options: options.unwrap_or(link.header.options),
                    milestone,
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
    pub fn overtaken(&self, driver: &dyn Driver, cx: &mut Context) -> Option<Comeback> {
        let kept = self.kept.as_ref()?;
        let further = cx.saves.load::<Runs>(Runs::NAME).further_than(kept)?.clone();
        Some(Comeback::new(further, driver)?.0)
    }
}

/// Moves a run out of a save of version 1.
pub fn adopt(run: Interrupted, driver: &mut dyn Driver, cx: &mut Context) {
    let recording = Link::read_any_length(&run.code).ok().and_then(|link| link.recording);
    let ticks = recording.map_or(0, |recording| recording.ticks);
    let kept = KeptRun { game: driver.game().id.to_owned(), id: cx.fresh_seed(), ticks, run };
    cx.saves.edit(Runs::NAME, |runs: &mut Runs| {
        if runs.runs.iter().all(|other| other.run != kept.run) {
            runs.keep(&kept);
        }
    });
    // It leaves the one save only when it is safe in the other.
    if !cx.saves.has_unsaved() {
        driver.save(cx, &mut |standings| standings.interrupted = None);
    }
}

/// How a run that was interrupted can go on.
#[derive(Clone)]
pub struct Comeback {
    pub kept: KeptRun,
    /// With no recording if it has to go back to the start of a level.
    pub link: Link,
    /// What to tell the player: how things stand, and which run it is.
    pub words: String,
    pub details: String,
}

impl Comeback {
    /// The latest of this game's runs that is on this seed and these terms, where those are given.
    pub fn latest(
        driver: &dyn Driver,
        seed: Option<u32>,
        terms: Option<Terms>,
        cx: &mut Context,
    ) -> Option<Self> {
        let Runs { runs, .. } = cx.saves.load(Runs::NAME);
        let ours = runs.into_iter().rev().filter(|kept| kept.game == driver.game().id);
        let (mut comeback, trial) =
            ours.filter_map(|kept| Self::new(kept, driver)).find(|(comeback, trial)| {
                seed.is_none_or(|seed| seed == comeback.link.header.seed)
                    && terms.is_none_or(|terms| trial.is_on(terms, cx))
            })?;
        if let Some((name, value)) = trial.caption(Terms::Coded(comeback.link.header.options)) {
            comeback.details = format!("{name}: {value}. ");
        }
        comeback.details += &format!("So far: {}.", trial.stake());
        Some(comeback)
    }

    /// Also gives a driver that has been taken to where the run would go on.
    fn new(kept: KeptRun, driver: &dyn Driver) -> Option<(Self, Box<dyn Driver>)> {
        let (link, mut trial) = (Link::read_any_length(&kept.run.code).ok()?, driver.stranger());
        let is_whole = link.recording.as_ref().is_some_and(|recording| recording.ticks <= MOST_TICKS);
        if is_whole
            && link.header.revision == driver.revision()
            && trial.skip_to_end_of(&link).is_some()
            && !matches!(trial.status(), Status::Over(_))
        {
            let words = "You left in the middle of a run.".to_owned();
            return Some((Self { kept, link, words, details: String::new() }, trial));
        }
        let cause = if is_whole {
            "The rules have changed since you left your run"
        } else {
            "Your run was too long to keep"
        };
        let place = kept.run.milestone.as_deref().unwrap_or("the beginning");
        let words = format!("{cause}, so it goes back to {place}.");
        let link = Link {
            header: Header { options: kept.run.options, assisted: false, ..link.header },
            ..Link::default()
        };
        trial.rewind_to(&link).then_some((Self { kept, link, words, details: String::new() }, trial))
    }

    /// Brings the driver to the run, and gives what will keep it from now on.
    pub fn take_up(&self, driver: &mut dyn Driver, cx: &mut Context) -> Keeper {
        let mut kept = self.kept.clone();
        if driver.skip_to_end_of(&self.link).is_none() {
            // Going back to the start of a level, it is less far on than what is stored.
            kept.ticks = 0;
            cx.saves.edit(Runs::NAME, |runs: &mut Runs| {
                runs.forget(&self.kept);
                runs.keep(&kept);
            });
            driver.rewind_to(&self.link);
        }
        driver.resume(&self.link.extra);
        Keeper::of(kept)
    }
}
