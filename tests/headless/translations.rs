//! The catalogues of the other languages, and changing between them.

use std::collections::BTreeSet;

use words::{Assets, Letters};

use super::Player;
use super::growing_up::{live, take_a_step};
use super::languages::speak;
use super::recordings::{every_mode, fixtures};
use crate::gfx::Face;
use crate::input::{Action, Signal};
use crate::platform::{Errand, PageEvent, System};
use crate::save::tests::Memory;
use crate::text::{self, Person, Pronoun, TRANSLATED, pseudo, text};

fn assets() -> Assets {
    Assets::open("assets").unwrap()
}

/// On a device that is set to a language.
fn visitor(route: &str, language: &str, storage: Memory) -> Player {
    speak("en");
    Player::open_with(route, storage, System { language: language.to_owned(), ..System::default() })
}

/// From the list of languages.
fn pick(player: &mut Player, code: &str) {
    player.send(&[Signal::Page(PageEvent::Press(format!("lang:{code}")))]);
    player.wait(0.1);
}

fn shows(player: &Player, words: &str) -> bool {
    player.nodes_as_shown().iter().any(|node| node.label.contains(words))
}

/// It is slow only so that a new English line need not wait for its translations. A release must.
#[test]
#[ignore = "slow"]
fn every_catalogue_is_complete() {
    let assets = assets();
    let mut missing = String::new();
    for language in &assets.languages {
        for id in assets.translation(language).unwrap().missing {
            missing += &format!("\n{}.po lacks {id}", language.code);
        }
    }
    assert!(missing.is_empty(), "these lines will be said in English:{missing}");
}

/// Reading one checks its placeholders and its plural forms: see the tests of `tools/words`.
#[test]
fn every_catalogue_is_sound_and_tells_gettext_how_many_plurals_it_has() {
    let assets = assets();
    for language in &assets.languages {
        let forms = assets.translation(language).unwrap().plurals.forms();
        let po = std::fs::read_to_string(format!("assets/lang/{}.po", language.code)).unwrap();
        assert!(po.contains(&format!("Plural-Forms: nplurals={forms};")), "{}", language.code);
    }
}

#[test]
fn every_character_is_in_both_typefaces_or_in_any_devices_font_for_its_language() {
    let assets = assets();
    for (language, listed) in assets.languages.iter().zip(TRANSLATED) {
        speak(listed.code);
        // Every font for these languages covers its country's standard set of characters.
        let standard = if listed.code == "ja" { encoding_rs::SHIFT_JIS } else { encoding_rs::GBK };
        let is_standard = |letter: char| !standard.encode(&letter.to_string()).2;
        let is_from_device = |letter: char| language.letters == Letters::Device && letter >= '\u{3000}';
        for (id, forms) in assets.translation(language).unwrap().lines {
            for letter in forms.concat().chars() {
                let is_set = Face::Text.has(letter) && Face::Title.has(letter);
                let is_drawn =
                    if letter >= '\u{3000}' { is_from_device(letter) && is_standard(letter) } else { true };
                assert!(is_set && is_drawn, "{letter:?} in {id} of {}", listed.code);
            }
        }
    }
}

#[test]
fn the_game_opens_in_the_devices_language_unless_the_player_has_picked_one() {
    let storage = Memory::default();
    let mut player = visitor("#/", "de", storage.clone());
    assert!(shows(&player, "Optionen"));
    player.click("Language");
    pick(&mut player, "uk");
    assert!(shows(&player, "Мова"));
    assert!(shows(&visitor("#/", "de", storage.clone()), "Параметри"));

    let mut player = visitor("#/", "de", storage.clone());
    player.click_each(&["Settings", "Language", "Automatic"]);
    assert_eq!((text::language_code(), player.stored("settings").get("language")), ("de", None));
    assert!(shows(&visitor("#/", "fr", storage), "Langue"));
}

#[test]
fn a_language_of_a_newer_release_stays_in_the_settings_and_the_devices_is_spoken() {
    let storage = Memory::default();
    storage.put("sideshow.settings", br#"{"version":2,"language":"cy"}"#);
    let mut player = visitor("#/", "es", storage);
    player.press(Action::Mute);
    assert_eq!((text::language_code(), &player.stored("settings")["language"]), ("es", &"cy".into()));
}

#[test]
fn not_even_the_notices_of_a_bad_link_and_a_damaged_save_are_in_english() {
    for (route, settings) in [("#/nowhere", "{}"), ("#/", "{ damaged")] {
        let storage = Memory::default();
        if settings != "{}" {
            storage.put("sideshow.settings", settings.as_bytes());
        }
        let player = visitor(route, "uk", storage);
        let notice = player.nodes_as_shown().iter().find(|node| node.id == "notice").unwrap();
        assert!(notice.label.contains(['і', 'о', 'а']), "{}", notice.label);
    }
}

#[test]
fn the_globe_leads_to_the_list_alone_which_says_who_made_the_translations() {
    let mut player = Player::open("#/");
    player.click("Language");
    player.expect(&[
        "English",
        "Deutsch",
        "Español",
        "Français",
        "Português (Brasil)",
        "Українська",
        "日本語",
        "简体中文",
    ]);
    assert!(player.says("made by an AI model") && player.says("No native speaker"));
    player.press(Action::Back);
    assert_eq!(player.heading(), "Sideshow");
}

#[test]
fn a_run_goes_on_in_a_language_picked_from_its_pause() {
    let play = |code: &str| {
        speak("en");
        let mut player = Player::open("#/wormhole?seed=7");
        player.click("Play");
        player.wait(1.0);
        player.click_each(&["Pause", "Settings", "Language"]);
        pick(&mut player, code);
        player.click_each(&["Done", "Done", "Resume"]);
        player.wait_for(&["Play again"]);
        assert_eq!(text::language_code(), code);
        player.stored("wormhole")
    };
    assert_eq!(play("ja"), play("en"));
}

#[test]
fn a_life_begun_in_one_language_goes_on_through_all_the_others_to_the_same_end() {
    let raise = |codes: &[&'static str]| {
        speak("en");
        let mut player = Player::open("#/growing-up?seed=7");
        player.set("Child's name", "Bo");
        player.click_each(&["Play", "Skip"]);
        for code in codes {
            (0..6).for_each(|_| assert!(take_a_step(&mut player)));
            player = visitor("#/growing-up", code, player.storage.clone());
            player.click("Play");
        }
        live(&mut player);
        let save = player.stored("growing-up");
        assert!(save["progress"]["tree"][0]["memoir"]["score"].as_u64().unwrap() > 0);
        save
    };
    let every: Vec<_> = TRANSLATED.iter().map(|language| language.code).collect();
    assert_eq!(raise(&every), raise(&vec!["en"; every.len()]));
}

#[test]
fn a_replay_has_the_same_checksum_in_every_language() {
    for language in TRANSLATED {
        for fixture in fixtures() {
            let mut player = visitor(&format!("#/replay/{}", fixture.code), language.code, Memory::default());
            player.hertz = 5.0;
            player.click("4x");
            player.wait_for(&["Watch again"]);
            assert_eq!(
                (player.reading("Checksum"), text::language_code()),
                (fixture.checksum, language.code)
            );
        }
    }
}

#[test]
fn a_career_follows_the_choice_of_he_she_or_they() {
    speak("de");
    let named = |pronoun| text!(growing_up::career["doctor"], child = Person { name: "Bo".into(), pronoun });
    assert_eq!([Pronoun::He, Pronoun::She, Pronoun::They].map(named), ["Arzt", "Ärztin", "Medizin"]);
}

#[test]
fn dates_and_decimals_take_the_local_form() {
    for (code, date, decimal) in [
        ("en", "2026-12-05", "-0.25"),
        ("de", "05.12.2026", "-0,25"),
        ("fr", "05/12/2026", "-0,25"),
        ("ja", "2026/12/05", "-0.25"),
    ] {
        speak(code);
        assert_eq!([text::date("2026-12-05"), text::decimal("-0.25")], [date, decimal]);
    }
}

#[test]
fn a_printed_report_is_translated_and_the_csv_and_the_names_of_files_are_not() {
    let errands = |code| {
        let storage = Memory::default();
        storage.put("sideshow.apples", include_bytes!("../fixtures/apples-2-drills.json"));
        let mut player = visitor("#/apples", code, storage);
        player.click_each(&["Training", "Progress", "Export history", "Print report"]);
        let [csv, Errand::Print { name, html }] = &player.app.cx.errands[..] else { panic!("no report") };
        (csv.clone(), name.clone(), html.clone())
    };
    let (english, ukrainian) = (errands("en"), errands("uk"));
    assert_eq!((english.0, english.1), (ukrainian.0, ukrainian.1));
    let words = |html: &str| -> BTreeSet<String> {
        let outside_tags =
            html.split_once("<article>").unwrap().1.split('<').filter_map(|tag| tag.split_once('>'));
        let words =
            outside_tags.flat_map(|(_, text)| text.split(|letter: char| !letter.is_ascii_alphabetic()));
        words.filter(|word| word.len() > 1).map(str::to_owned).collect()
    };
    assert!(words(&english.2).len() > 30 && ukrainian.2.contains("<html lang=uk>"));
    assert_eq!(Vec::from_iter(words(&ukrainian.2)), ["Grandad"]);
}

/// The pseudo-language fails at any plain word, so it finds what a scene has kept from the language before.
#[test]
fn no_screen_that_leads_to_the_settings_keeps_a_word_of_the_language_before() {
    let modes = every_mode().into_iter().map(|mode| (mode.about().game.id, mode.about().mode.id));
    let routes: BTreeSet<_> = modes.map(|(game, mode)| format!("#/{game}?mode={mode}&seed=7")).collect();
    let mut visits = vec![("#/", vec![], "Change figure")];
    for route in &routes {
        visits.extend([(route.as_str(), vec![], "Play"), (route.as_str(), vec!["Play", "Pause"], "Resume")]);
    }
    visits.push(("#/night?seed=7", vec![], "Play"));
    visits.push(("#/night?seed=7", vec!["Finn", "Play", "Pause"], "Resume"));
    visits.push(("#/night?seed=7", vec!["Finn", "Play", "Ready!", "Pause"], "Resume"));
    for (route, buttons, onward) in visits {
        speak("en");
        let mut player = Player::open(route);
        player.typed.extend(player.find("Child's name").map(|field| field.value.clone()));
        player.click_each(&buttons);
        player.click("Settings");
        pseudo::speak(true);
        player.come_back();
        player.click_each(&["Done", onward]);
        player.wait(4.0);
    }
}
