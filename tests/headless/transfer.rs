//! Exporting and importing saves, and choosing keys.

use proptest::prelude::*;
use serde_json::Value;

use super::Player;
use super::player::key;
use super::screens::{at_every_size, at_every_size_from};
use crate::app::GAMES;
use crate::input::{Action, Signal};
use crate::platform::{self, Errand, MOST_FILE_BYTES, PageEvent};
use crate::save::Key;

const EXPORT: &str = include_str!("../fixtures/export-1.json");

pub fn choose(player: &mut Player, file: &[u8]) {
    player.click("Import save");
    assert_eq!(player.app.cx.errands.pop(), Some(Errand::ChooseFile));
    player.send(&[Signal::Page(PageEvent::File(platform::decode(file.to_vec())))]);
}

/// A game that is newer than this version gives its own first.
fn save_fixture(name: &str, version: u32) -> String {
    let read = |version| std::fs::read_to_string(format!("tests/fixtures/{name}-{version}.json")).ok();
    (version..100).find_map(read).unwrap_or_else(|| panic!("tests/fixtures has no save for {name}"))
}

fn in_settings() -> Player {
    let mut player =
        Player::with_save("#/wormhole", &include_str!("../fixtures/wormhole-1.json").replace("124", "9"));
    player.click("Settings");
    player
}

pub fn exported(player: &mut Player) -> String {
    player.click("Export save");
    let Some(Errand::Download { text, .. }) = player.app.cx.errands.pop() else { panic!("no file") };
    text
}

fn imported(file: &[u8]) -> String {
    let mut player = in_settings();
    choose(&mut player, file);
    player.click("Import");
    player.wait_for(&["Best: 124"]);
    player.click("Settings");
    exported(&mut player)
}

/// Whether `new` has every value that `old` has, in the same place.
fn holds_all_of(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old
            .iter()
            .all(|(key, old)| key == "version" || new.get(key).is_some_and(|new| holds_all_of(new, old))),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds_all_of(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn a_file_carries_every_save_whole_from_any_version() {
    for version in [1, 2] {
        let mut player = Player::open("");
        let names = GAMES.iter().map(|listing| (listing.info.id, version)).chain([
            ("settings", version),
            ("night", 2),
            ("fair", 1),
            ("runs", 1),
        ]);
        for (name, version) in names {
            let save = save_fixture(name, version).into_bytes();
            player.storage.put(&format!("sideshow.{name}"), &save);
        }
        player.click("Settings");
        let file = exported(&mut player);
        let ids = [
            (r#""Dart""#, r#""dart""#),
            (r#""Level 4""#, r#""level","4""#),
            (r#""3 lives","30.0 s""#, r#""3","300""#),
        ];
        let with_ids = ids.iter().fold(file.clone(), |file, (words, ids)| file.replace(words, ids));
        let [before, after] =
            [&with_ids, &imported(file.as_bytes())].map(|text| serde_json::from_str::<Value>(text).unwrap());
        assert_eq!(before["saves"].as_array().unwrap().len(), GAMES.len() + 4);
        assert!(
            if version == 1 { holds_all_of(&after, &before) } else { after == before },
            "{before}\n{after}"
        );
    }
}

#[test]
fn the_details_of_a_released_score_read_as_they_did() {
    for (game, row) in [
        ("wormhole", "1. Zoë, Dart: 124"),
        ("abduction", "1. Zoë, Level 4: 34"),
        ("apples", "1. Zoë, 3 lives, 30.0 s: 150"),
    ] {
        let save = save_fixture(game, 1);
        let mut player = Player::with_save(&format!("#/{game}"), &save);
        player.click("Top ten");
        player.expect(&[row]);
    }
}

#[test]
fn a_flawed_save_is_left_out_of_a_file_and_the_player_is_told() {
    let mut player = in_settings();
    player.storage.put("sideshow.apples", b"{\"version\":1,");
    assert!(!exported(&mut player).contains("apples"));
    player.expect(&["The save for Catch the Apple is cut short. It was left out."]);
}

#[test]
fn a_long_list_of_losses_fits_and_must_be_seen_to_its_end() {
    let mut save: Value = serde_json::from_str(include_str!("../fixtures/apples-1.json")).unwrap();
    let profile = |id: u32| {
        let mut profile = save["progress"]["profiles"][0].clone();
        (profile["id"], profile["name"]) = ((100 + id).into(), format!("{}{id:02}", "W".repeat(22)).into());
        profile
    };
    save["progress"]["profiles"] = (0..20).map(profile).collect();
    let file = format!(
        r#"{{"sideshow":1,"saves":[{{"name":"apples","save":{}}}]}}"#,
        include_str!("../fixtures/apples-1.json")
    );
    at_every_size_from(
        || Player::with_save("#/apples", &save.to_string()),
        |player| {
            player.click("Settings");
            choose(player, file.as_bytes());
            let mut told = player.labels().concat();
            while !player.find("Import").unwrap().enabled {
                player.click("More");
                told += &player.labels().concat();
            }
            // A line with a name cut short in it stays in its own language.
            let loss = if crate::text::language_code().starts_with("en") { "with 14 rounds" } else { "14" };
            assert!(told.matches(loss).count() >= 20, "{told}");
            player.click_each(&["Import", "Settings", "Undo import"]);
        },
    );
}

#[test]
fn an_import_says_what_it_will_change_and_waits() {
    let mut player = in_settings();
    let before = exported(&mut player);
    choose(&mut player, EXPORT.as_bytes());
    player.expect(&[
        "Settings: added",
        "Wormhole: replaced, best 9 to 124",
        "Abduction: added, best 0 to 34",
        "Growing Up: kept as it is",
    ]);
    player.click("Cancel");
    assert_eq!(exported(&mut player), before);
    choose(&mut player, before.as_bytes());
    player.click_each(&["Import", "Wormhole", "Settings"]);
    choose(&mut player, before.as_bytes());
    player.expect(&["Wormhole: no change"]);
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(EXPORT).unwrap()).unwrap();
    let text = format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n").replace('ë', "\\u00eb"));
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    for file in [text.clone().into_bytes(), utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)] {
        assert_eq!(imported(&file), imported(EXPORT.as_bytes()));
    }
}

#[test]
fn any_other_file_is_refused_with_its_cause_and_changes_nothing() {
    const NOT_TEXT: &str = "is not UTF-8 text: if you edited it, save it as UTF-8";
    let edited = |from, to| EXPORT.replacen(from, to, 1).into_bytes();
    for (file, cause) in [
        (vec![], "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), NOT_TEXT),
        (EXPORT.chars().map(|letter| letter as u8).collect(), NOT_TEXT),
        (EXPORT.encode_utf16().flat_map(u16::to_le_bytes).collect(), NOT_TEXT),
        (format!("[{}0]", "[0],".repeat(2 << 20)).into_bytes(), "holds more values than a save can"),
        (edited("\n{", "\n{{"), "is not JSON: see line 2"),
        (EXPORT.as_bytes()[..200].to_vec(), "is cut short"),
        (include_bytes!("../fixtures/wormhole-1.json").to_vec(), "is not one that Export save made"),
        (edited("\"sideshow\":1", "\"sideshow\":2"), "is from a newer Sideshow"),
        (edited("abduction", "dodgems"), "has a save called 'dodgems', which this Sideshow does not know"),
        (edited("\"version\":1", "\"version\":99"), "has a save for Settings that is from a newer Sideshow"),
        (edited("\"tank\":1", "\"tank\":7"), "has a save for Wormhole that is damaged"),
        (vec![b' '; MOST_FILE_BYTES + 1], "is over 64 MB"),
    ] {
        let mut player = in_settings();
        let before = exported(&mut player);
        choose(&mut player, &file);
        player.expect(&[&format!("That file {cause}. Nothing has changed.")]);
        assert_eq!(exported(&mut player), before);
    }
}

#[test]
fn with_no_room_for_all_of_a_file_none_of_it_is_imported() {
    let mut player = in_settings();
    let before = exported(&mut player);
    player.storage.refuse("sideshow.abduction");
    choose(&mut player, EXPORT.as_bytes());
    player.click("Import");
    player.wait_for(&["Storage is blocked or full, so nothing was imported."]);
    player.click_each(&["Wormhole", "Settings"]);
    assert_eq!(exported(&mut player), before);
}

#[test]
fn a_chosen_key_does_nothing_else_is_kept_and_is_named_in_prompts() {
    let mut player = Player::open("");
    player.click_each(&["Settings", "Keys", "Hide: H"]);
    player.send(&[Signal::Key(Key::named("M").unwrap()), key(Action::Mute, false)]);
    player.click("Left: Left");
    player.press(Action::Back);
    player.expect(&["Hide: M", "Mute: H", "Left: Left"]);
    let mut player = player.reopen("#/abduction");
    player.press(Action::Next);
    player.expect(&["Left and Right fly. Hold Space for the ray. M hides."]);
    assert!(!player.app.cx.settings().muted);
    player.click_each(&["Settings", "Keys", "Reset keys", "Hide: H"]);
}

#[test]
fn every_screen_fits() {
    at_every_size("", |player| {
        player.click_each(&["Settings", "Keys", "Action: Space", "Back"]);
        choose(player, EXPORT.as_bytes());
    });
}

proptest! {
    #![proptest_config(super::seeded(400))]
    #[test]
    fn no_change_to_a_save_makes_a_game_panic(game in 0..GAMES.len(), place: prop::sample::Index, value in "(0|1|9|255|4294967295|-1|1e99|null|\\[\\]|\"\"|[0-9]{2,5})") {
        let id = GAMES[game].info.id;
        let save = save_fixture(id, 1);
        let starts: Vec<_> = save.match_indices([':', '[', ',']).map(|(at, _)| at + 1).filter(|at| save.as_bytes()[*at].is_ascii_digit()).collect();
        let start = *place.get(&starts);
        let rest = save[start..].trim_start_matches(|letter: char| letter.is_ascii_digit());
        let mut player = Player::with_save(&format!("#/{id}"), &format!("{}{value}{rest}", &save[..start]));
        for label in ["Hangar", "Levels", "Training", "Progress", "Time", "Back", "Start", "Play"] {
            if player.find(label).is_some() {
                player.click(label);
                player.wait(0.2);
                prop_assert!(player.picture().vertices().iter().all(|(at, _)| at.is_finite()));
            }
        }
    }
}

#[test]
fn a_released_ghost_can_still_be_raced() {
    let mut save: Value = serde_json::from_str(&save_fixture("wormhole", 1)).unwrap();
    save["standings"]["best_run"] = super::recordings::fixture("wormhole").link().code().into();
    let mut player = Player::with_save("#/wormhole", &save.to_string());
    player.click("Race your ghost");
    player.wait(0.6);
    assert!(player.says("Bot scored"), "{:?}", player.labels());
}

#[test]
fn stars_on_a_level_from_a_later_edition_are_kept() {
    let save = save_fixture("abduction", 2).replace(r#"["farm",1]"#, r#"["farm",1],["moon",2]"#);
    let mut player = Player::with_save("#/abduction", &save);
    player.expect(&["Stars: 6/21"]);
    player.click("Settings");
    assert!(exported(&mut player).contains(r#"["moon",2]"#));
}
