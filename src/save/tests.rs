use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use proptest::prelude::*;
use rustc_hash::FxBuildHasher;

use super::*;
use crate::platform::{self, MOST_FILE_BYTES, Storage, Unavailable};

/// Storage in memory. Clones share it, as two tabs would.
#[derive(Clone, Default)]
pub struct Memory {
    values: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// Keys that begin with this cannot be written.
    refused: Rc<Cell<Option<&'static str>>>,
    visits: Rc<Cell<u32>>,
    /// The bytes that have been read or written.
    traffic: Rc<Cell<usize>>,
}

impl Memory {
    pub fn put(&self, key: &str, value: &[u8]) {
        self.values.borrow_mut().insert(key.into(), value.into());
    }

    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        self.values.borrow().get(key).cloned()
    }

    pub fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    /// Storage with the same contents that shares nothing.
    pub fn copy(&self) -> Self {
        Self { values: Rc::new(self.values.as_ref().clone()), ..Self::default() }
    }

    /// A number for each visit after the first, to seed it with.
    pub fn next_visit(&self) -> u32 {
        self.visits.set(self.visits.get() + 1);
        self.visits.get() + 1
    }

    pub fn take_traffic(&self) -> usize {
        self.traffic.take()
    }

    pub fn fill(&self) {
        self.refuse("");
    }

    pub fn make_room(&self) {
        self.refused.set(None);
    }

    pub fn refuse(&self, keys: &'static str) {
        self.refused.set(Some(keys));
    }
}

impl Storage for Memory {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        let value = self.get(key);
        self.traffic.update(|bytes| bytes + value.as_ref().map_or(0, Vec::len));
        Ok(value)
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), Unavailable> {
        if self.refused.get().is_some_and(|keys| key.starts_with(keys)) {
            return Err(Unavailable);
        }
        self.traffic.update(|bytes| bytes + value.len());
        self.put(key, value);
        Ok(())
    }

    fn stamp(&self, key: &str) -> u64 {
        FxBuildHasher.hash_one(self.get(key))
    }

    fn remove(&mut self, key: &str) {
        self.values.borrow_mut().remove(key);
    }
}

const KEY: &str = "sideshow.settings";
const CLEAN: &str = include_str!("../../tests/fixtures/settings-1.json");

fn holding(bytes: &[u8]) -> (Memory, Saves) {
    let memory = Memory::default();
    memory.put(KEY, bytes);
    (memory.clone(), Saves::new(Box::new(memory)))
}

fn mute(saves: &mut Saves) -> Settings {
    saves.edit(Settings::NAME, |settings: &mut Settings| settings.muted = true)
}

#[test]
fn a_flawed_save_is_kept_aside_and_its_flaw_is_named() {
    let huge = vec![b' '; MOST_FILE_BYTES + 1];
    for (bytes, cause) in [
        (&CLEAN.as_bytes()[..40], "is damaged"),
        (br#"{"version":1,"muted":"yes"}"#, "is damaged"),
        (br#"{"version":1,"game_speed":0}"#, "is damaged"),
        (br#"{"version":99,"muted":"yes"}"#, "is from a newer Sideshow"),
        (&huge, "is over 64 MB"),
    ] {
        let (memory, mut saves) = holding(bytes);
        memory.put("sideshow.settings.kept-1", b"an earlier one");
        assert_eq!(saves.load::<Settings>(Settings::NAME), Settings::default());
        mute(&mut saves);
        assert_eq!(memory.get("sideshow.settings.kept-1").unwrap(), b"an earlier one");
        assert_eq!(memory.get("sideshow.settings.kept-2").unwrap(), bytes);
        assert_eq!(
            saves.take_notices(),
            [format!("A save {cause}, so it was kept aside as sideshow.settings.kept-2.")]
        );
    }
}

#[test]
fn a_flawed_save_with_no_room_aside_stays_where_it_is() {
    let (memory, mut saves) = holding(b"{");
    memory.fill();
    assert!(mute(&mut saves).muted);
    assert_eq!(memory.get(KEY).unwrap(), b"{");
    assert_eq!(saves.take_notices(), [not_saving()]);
}

#[test]
fn what_could_not_be_saved_is_saved_once_there_is_room() {
    let (memory, mut saves) = holding(CLEAN.as_bytes());
    memory.fill();
    mute(&mut saves);
    memory.make_room();
    saves.edit(Settings::NAME, |settings: &mut Settings| settings.game_speed = 60);
    let stored: Settings = Saves::new(Box::new(memory)).load(Settings::NAME);
    assert_eq!((stored.muted, stored.game_speed, saves.is_failing()), (true, 60, false));
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let (memory, mut first) = holding(CLEAN.as_bytes());
    first.load::<Settings>(Settings::NAME);
    Saves::new(Box::new(memory)).edit(Settings::NAME, |settings: &mut Settings| settings.game_speed = 60);
    assert_eq!(mute(&mut first).game_speed, 60);
}

#[test]
fn a_file_resaved_by_an_editor_reads_as_the_clean_one() {
    let read = |bytes: &[u8]| check::<Settings>(parse(&platform::decode(bytes.to_vec()))?);
    let clean = read(CLEAN.as_bytes()).unwrap();
    let text = format!("\u{feff}{}", CLEAN.replace(',', ",\r\n\t"));
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(&bytes).as_ref(), Ok(&clean));
    }
}

#[test]
fn a_file_that_is_not_valid_text_is_kept_aside_to_the_byte_and_never_read_with_replacements() {
    let latin_1: Vec<u8> = CLEAN.chars().map(|letter| letter as u8).collect();
    let (memory, mut saves) = holding(&latin_1);
    assert_eq!(saves.load::<Settings>(Settings::NAME), Settings::default());
    assert_eq!(memory.get("sideshow.settings.kept-1"), Some(latin_1));
    assert!(saves.take_notices()[0].contains("save it as UTF-8"));
}

#[test]
fn what_was_held_in_memory_is_merged_with_what_another_tab_has_stored_since() {
    let (memory, mut first) = holding(CLEAN.as_bytes());
    memory.fill();
    mute(&mut first);
    memory.make_room();
    let mut second = Saves::new(Box::new(memory));
    second.edit(Settings::NAME, |settings: &mut Settings| settings.game_speed = 60);
    first.retry();
    let stored: Settings = second.load(Settings::NAME);
    assert_eq!((stored.muted, stored.game_speed, first.has_unsaved()), (true, 60, false));
}

#[test]
fn a_flood_of_values_is_refused_before_any_is_built() {
    for value in ["[0],", "0,", "{},"] {
        let text = format!("[{}0]", value.repeat((8 << 20) / value.len()));
        assert_eq!(parse(&text).err(), Some(Flaw::TooManyValues), "{value}");
    }
}

proptest! {
    #![proptest_config(crate::headless::seeded(500))]

    #[test]
    fn a_save_with_any_byte_changed_is_either_read_or_kept(at in 0..CLEAN.len(), byte: u8) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        bytes[at] = byte;
        let (memory, mut saves) = holding(&bytes);
        prop_assert!(saves.load::<Settings>(Settings::NAME).is_valid());
        prop_assert_eq!(memory.get(KEY).or(memory.get("sideshow.settings.kept-1")), Some(bytes));
    }

    #[test]
    fn a_board_holds_the_best_ten_with_earlier_ties_first(scores in prop::collection::vec(0..12_u32, 0..30)) {
        let entry = |(order, score): (usize, u32)| Entry { name: order.to_string(), score, ..Entry::default() };
        let mut entries: Vec<_> = scores.into_iter().enumerate().map(entry).collect();
        let mut record = AnyGameSave::default();
        entries.iter().for_each(|entry| _ = record.standings.board_mut("board").enter(entry.clone()));
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        entries.truncate(10);
        prop_assert_eq!(record.standings.entries("board"), entries);
    }
}
