//! Years of training, which are not written again at each change.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::games::apples::record::{Edit, Register};
use crate::games::apples::rules::Summary;
use crate::games::apples::rules::drill::{Drill, DrillSettings};
use crate::save::tests::Memory;
use crate::save::{self, Entry, GameSave, Record, Remembers, Saves, Sitting};

type Save = GameSave<Register>;

const KEY: &str = "sideshow.apples";
const NEWS: &str = "sideshow.apples.news";

fn holding(rounds: usize) -> Memory {
    let mut save: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/apples-2-drills.json")).unwrap();
    let round = |number| {
        json!([1_500_000_000 + 3600 * number, 1, 1, 1, 100, 12, 15, 11, 15, 4, 15, 1400, 1700, 2100, 8])
    };
    save["progress"]["profiles"][0]["rounds"] = (0..rounds).map(round).collect();
    let memory = Memory::default();
    memory.put(KEY, save.to_string().as_bytes());
    memory
}

fn tab(memory: &Memory) -> Saves {
    Saves::new(Box::new(memory.clone()))
}

/// One of the things that a player does, of which the last cannot be told as news.
fn change(save: &mut Save, kind: u8, number: u32) {
    let settings = DrillSettings { minutes: 1, speed: 2 + (number % 9) as u8, adaptive: true, size: 1 };
    match kind {
        0 => save.record.edit(Edit::Settings(settings)),
        1 => {
            let [earlier, run] = [None, Some(Drill::new(settings))]
                .map(|finished_drill| Summary { finished_drill, streak: 0 });
            let sitting = Sitting {
                started: 1_800_000_000 + number,
                pace: 100,
                is_assisted: false,
                owner: save.record.owner(),
            };
            save.record.remember(&run, &earlier, &sitting);
        }
        2 => {
            let entry = Entry { score: 10 * (number % 7), ..save.standings.best().unwrap().clone() };
            save.standings.board_mut("easy").enter(entry);
        }
        3 => save.record.edit(Edit::Add { id: 100 + number, name: format!("Child {number}") }),
        4 => save.record.edit(Edit::Choose(save.record.profiles.first().map_or(0, |profile| profile.id))),
        _ => save.record.edit(Edit::Delete(save.record.profiles.last().map_or(0, |profile| profile.id))),
    }
}

#[test]
fn a_change_moves_no_more_bytes_after_twenty_thousand_rounds_than_after_a_thousand() {
    let [few, many] = [1000, 20_000].map(|rounds| {
        let memory = holding(rounds);
        let mut saves = tab(&memory);
        saves.load::<Save>("apples");
        memory.take_traffic();
        for kind in 0..5 {
            saves.edit("apples", |save| change(save, kind, 2));
        }
        memory.take_traffic()
    });
    assert!(few == many && many < 10_000, "{few} and {many}");
}

#[test]
fn news_is_folded_in_at_the_next_visit_if_there_is_room() {
    let memory = holding(1000);
    let saved = tab(&memory).edit("apples", |save| change(save, 1, 1));
    memory.refuse(KEY);
    assert!(tab(&memory).load::<Save>("apples") == saved && memory.keys() == [KEY, NEWS]);
    memory.make_room();
    assert!(tab(&memory).load::<Save>("apples") == saved && memory.keys() == [KEY]);
    assert!(tab(&memory).load::<Save>("apples") == saved);
}

#[test]
fn news_that_outlives_its_folding_adds_nothing_twice() {
    let memory = holding(1000);
    let saved = tab(&memory).edit("apples", |save| [1, 2].into_iter().for_each(|kind| change(save, kind, 1)));
    let news = memory.get(NEWS).unwrap();
    tab(&memory).load::<Save>("apples");
    memory.put(NEWS, &news);
    assert!(tab(&memory).load::<Save>("apples") == saved);
}

#[test]
fn an_import_replaces_the_news_too() {
    let memory = holding(1000);
    let mut saves = tab(&memory);
    saves.edit("apples", |save| change(save, 1, 1));
    assert!(saves.replace_all(&[("apples", save::to_text(&Save::default()))]));
    assert!(saves.load::<Save>("apples") == Save::default());
}

#[test]
fn damaged_news_is_kept_aside_and_the_history_stays() {
    let memory = holding(1000);
    let before: Save = tab(&memory).load("apples");
    memory.put(NEWS, b"{");
    let mut saves = tab(&memory);
    assert!(saves.load::<Save>("apples") == before);
    assert_eq!(
        saves.take_notices(),
        ["A save is damaged, so it was kept aside as sideshow.apples.news.kept-1."]
    );
}

proptest! {
    #![proptest_config(crate::headless::seeded(24))]
    #[test]
    fn two_tabs_and_an_export_always_have_the_whole_save(
        steps in prop::collection::vec((0..2_usize, 0..7_u8), 30),
    ) {
        let memory = holding(600);
        let mut tabs = [tab(&memory), tab(&memory)];
        let mut expected: Save = tabs[0].load("apples");
        for (number, (which, kind)) in (0..).zip(steps) {
            let found = if kind == 6 {
                tabs[which].load("apples")
            } else {
                change(&mut expected, kind, number);
                tabs[which].edit("apples", |save| change(save, kind, number))
            };
            let copies = tabs[1 - which].copies::<Save>("apples");
            let exported: Save = save::join(copies.iter().map(|text| save::parse(text).and_then(save::check).unwrap()));
            prop_assert!(found == expected && exported == expected, "at step {number}");
        }
    }
}

#[test]
fn the_news_fixture_adds_a_score_and_a_round_to_its_save() {
    let memory = Memory::default();
    memory.put(KEY, include_bytes!("../../../../tests/fixtures/apples-2.json"));
    memory.put(NEWS, include_bytes!("../../../../tests/fixtures/apples-2-news.json"));
    let save = tab(&memory).load::<Save>("apples");
    let rounds: Vec<_> = save.record.profiles.iter().map(|profile| profile.rounds.len()).collect();
    assert_eq!(rounds, [15, 0]);
    assert_eq!(["easy", "mid"].map(|board| save.standings.entries(board)[0].score), [150, 90]);
}
