//! A game's save and its modes.

use std::cell::RefCell;
use std::rc::Rc;

use super::mode::{ModeDriver, ModeEntry};
use crate::play::contract::{GameInfo, ModeInfo};
use crate::save::{GameSave, Overtaken, Record, Standings};
use crate::scene::Context;
use crate::sim::Setup;

/// Until it is loaded, its record is blank.
pub trait GameDriver: 'static {
    /// Of every mode, in the game's order.
    fn infos(&self) -> &[&'static ModeInfo];
    /// Each edition of each mode that it was made for. The rest may not have been downloaded.
    fn modes(&self) -> &[Rc<dyn ModeDriver>];
    fn load(&mut self, cx: &mut Context) -> Standings;
    /// Stores a change to the standings, along with any to the record, and takes up what other tabs have stored.
    fn save(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Standings)) -> Standings;
    fn has_unsaved_record(&self) -> bool;
    /// What other tabs have done to the saved run since this was last asked.
    fn take_overtaken(&mut self) -> Option<Overtaken>;
}

impl dyn GameDriver {
    /// The edition that a new run of a mode has.
    pub fn latest(&self, mode: &str) -> Option<Rc<dyn ModeDriver>> {
        let editions = self.modes().iter().filter(|other| other.about().mode.id == mode);
        editions.max_by_key(|other| other.about().edition).cloned()
    }

    pub fn mode_for(&self, setup: Setup) -> Option<Rc<dyn ModeDriver>> {
        self.modes().iter().find(|mode| mode.about().setup(setup.options, setup.seed) == setup).cloned()
    }
}

struct TypedGame<R> {
    id: &'static str,
    infos: Vec<&'static ModeInfo>,
    modes: Vec<Rc<dyn ModeDriver>>,
    record: Rc<RefCell<R>>,
    /// The record when it was last saved. Another tab may since have changed what is stored.
    saved: R,
    overtaken: Option<Overtaken>,
}

/// There is none until each mode that is wanted has been downloaded.
pub fn for_game<R: Record>(
    info: GameInfo,
    entries: &[ModeEntry<R>],
    is_wanted: &dyn Fn(&ModeInfo) -> bool,
) -> Option<Box<dyn GameDriver>> {
    let record = Rc::default();
    let mut modes = Vec::new();
    for entry in entries.iter().filter(|entry| is_wanted(entry.info)) {
        modes.extend((entry.code)()?.0(info, &record));
    }
    let mut infos: Vec<_> = entries.iter().map(|entry| entry.info).collect();
    infos.dedup_by_key(|info| info.id);
    Some(Box::new(TypedGame { id: info.id, infos, modes, record, saved: R::default(), overtaken: None }))
}

impl<R: Record> GameDriver for TypedGame<R> {
    fn infos(&self) -> &[&'static ModeInfo] {
        &self.infos
    }

    fn modes(&self) -> &[Rc<dyn ModeDriver>] {
        &self.modes
    }

    fn load(&mut self, cx: &mut Context) -> Standings {
        let GameSave { standings, record, .. } = cx.saves.load::<GameSave<R>>(self.id);
        self.saved = record.clone();
        self.record.replace(record);
        standings
    }

    fn save(&mut self, cx: &mut Context, change: &mut dyn FnMut(&mut Standings)) -> Standings {
        let mut record = self.record.borrow_mut();
        let stored = cx.saves.edit(self.id, |stored: &mut GameSave<R>| {
            if *record != self.saved {
                record.merge_into(&self.saved, &mut stored.record);
            }
            change(&mut stored.standings);
        });
        if stored.record != *record {
            self.overtaken = record.take_up(stored.record).or(self.overtaken);
        }
        self.saved = record.clone();
        stored.standings
    }

    fn has_unsaved_record(&self) -> bool {
        *self.record.borrow() != self.saved
    }

    fn take_overtaken(&mut self) -> Option<Overtaken> {
        self.overtaken.take()
    }
}
