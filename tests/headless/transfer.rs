//! Exporting and importing saves, and choosing keys.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use proptest::prelude::*;

use super::Player;
use super::player::key;
use super::screens::at_every_size;
use crate::app::GAMES;
use crate::input::{Action, Signal};
use crate::platform::{Errand, MOST_FILE_BYTES, PageEvent};
use crate::save::Key;

const EXPORT: &str = include_str!("../fixtures/export-1.json");

fn choose(player: &mut Player, file: &[u8]) {
    player.click("Import save");
    assert_eq!(player.app.cx.errands.pop(), Some(Errand::ChooseFile));
    player.send(&[Signal::Page(PageEvent::File(STANDARD.encode(file)))]);
}

fn in_settings() -> Player {
    let mut player =
        Player::with_save("#/wormhole", &include_str!("../fixtures/wormhole-1.json").replace("124", "9"));
    player.click("Settings");
    player
}

fn exported(player: &mut Player) -> String {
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

#[test]
fn a_file_carries_every_save_whole() {
    let mut player = Player::open("");
    for name in GAMES.iter().map(|listing| listing.id).chain(["settings"]) {
        player.storage.put(
            &format!("sideshow.{name}"),
            &std::fs::read(format!("tests/fixtures/{name}-1.json")).unwrap(),
        );
    }
    player.click("Settings");
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let file = exported(&mut player);
    assert_eq!(
        (json(&file)["saves"].as_array().unwrap().len(), json(&imported(file.as_bytes()))),
        (GAMES.len() + 1, json(&file))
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
    let ansi = EXPORT.chars().map(|letter| letter as u8).collect();
    for file in [
        text.clone().into_bytes(),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        utf16(EXPORT, u16::to_le_bytes),
        ansi,
    ] {
        assert_eq!(imported(&file), imported(EXPORT.as_bytes()));
    }
}

#[test]
fn any_other_file_is_refused_with_its_cause_and_changes_nothing() {
    let edited = |from, to| EXPORT.replacen(from, to, 1).into_bytes();
    for (file, cause) in [
        (vec![], "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), "is not text"),
        (edited("\n{", "\n{{"), "is not JSON: see line 2"),
        (EXPORT.as_bytes()[..200].to_vec(), "is cut short"),
        (include_bytes!("../fixtures/wormhole-1.json").to_vec(), "is not one that Export save made"),
        (edited("\"sideshow\":1", "\"sideshow\":2"), "is from a newer Sideshow"),
        (edited("abduction", "dodgems"), "has a save called 'dodgems', which this Sideshow does not know"),
        (edited("\"version\":1", "\"version\":2"), "has a save for Settings that is from a newer Sideshow"),
        (edited("\"tank\":1", "\"tank\":7"), "has a save for Wormhole that is damaged"),
        (vec![b' '; MOST_FILE_BYTES + 1], "is over 8 MB"),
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
        let id = GAMES[game].id;
        let save = std::fs::read_to_string(format!("tests/fixtures/{id}-1.json")).unwrap();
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
