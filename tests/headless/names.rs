//! Names in any script: typing them, keeping them, sending them and fitting them in.

use super::Player;
use super::growing_up::live;
use super::screens::{at_every_size, at_every_size_from};
use super::sharing::challenge;
use super::transfer::{choose, exported};
use crate::input::{Action, Signal};
use crate::platform::Errand;
use crate::route::Route;
use crate::sim::link::Link;
use crate::ui::theme::BODY;

const CHILD: &str = "Child's name";
const PROFILE: &str = "Profile name";

const FAMILY: &str = "👨‍👩‍👧‍👦";
const SCOTLAND: &str = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
/// Each is one character, of several letters.
const CLUSTERS: [&str; 8] =
    [FAMILY, SCOTLAND, "🇺🇦", "👍🏽", "❤\u{fe0f}", "क्षि", "e\u{323}\u{302}", "\u{1106}\u{1175}\u{11ab}"];
const NAMES: [&str; 8] =
    ["Łucja", "Оксана", "민준", "أحمد علي", "علی\u{200c}رضا", "Zoe\u{308}", "Bo 🎈", "👨‍👩‍👧‍👦🇺🇦"];

/// 24 characters and 120 bytes.
fn longest() -> String {
    "🇺🇦".repeat(6) + &"🎈".repeat(18)
}

fn child(player: &Player) -> &str {
    &player.find(CHILD).unwrap().value
}

fn link_in(url: &str) -> Link {
    let Ok(Route::Challenge(link) | Route::Replay(link)) = Route::parse(url) else {
        panic!("{url} is no link")
    };
    link
}

fn at_profiles() -> Player {
    let mut player = Player::with_save("#/apples", include_str!("../fixtures/apples-1.json"));
    player.click_each(&["Training", "Profile: Zoë"]);
    player
}

fn downloaded(player: &mut Player, button: &str) -> String {
    player.click(button);
    let Some(Errand::Download { text, .. }) = player.app.cx.errands.pop() else { panic!("no file") };
    text
}

#[test]
fn a_players_name_reaches_the_board_the_save_the_links_and_a_friend_unchanged() {
    for name in NAMES.into_iter().chain([longest().as_str()]) {
        let mut player = Player::open("#/wormhole?seed=7");
        let score = player.fly();
        player.enter_name(name);
        let url = player.share("Share");
        assert_eq!(link_in(&url).name, name);
        assert_eq!(link_in(&player.share_replay()).name, name);

        let mut player = player.reopen("#/wormhole");
        player.click("Top ten");
        assert!(player.says(&format!("1. {name}, ")), "{:?}", player.labels());
        assert_eq!(player.app.cx.settings().player_name(0), name);

        let shown = BODY.shortened(name, 150.0);
        assert!(Player::open(&url).says(&format!("{shown} scored {score}.")));
    }
}

#[test]
fn a_childs_name_lasts_a_life_and_reaches_a_friends_board() {
    for name in ["أحمد علي", &longest()] {
        let mut player = Player::open("#/growing-up?seed=7");
        player.set(CHILD, name);
        player.click_each(&["Play", "Skip"]);
        let mut player = player.reopen("#/growing-up");
        player.click("Play");
        live(&mut player);
        player.enter_name("Оксана");
        player.click("Share");
        let Some(Errand::Share { text, url }) = player.app.cx.errands.pop() else {
            panic!("nothing was shared")
        };
        assert!(text.starts_with(&format!("{name} grew up")), "{text}");

        let mut friend = Player::open(&url).reopen("#/growing-up");
        friend.click("Top ten");
        assert!(friend.says(&format!("1. Оксана, {name}, ")), "{:?}", friend.labels());
    }
}

#[test]
fn a_profiles_name_is_whole_in_a_kept_round_both_csv_files_and_an_export() {
    let name = longest();
    let mut player = at_profiles();
    player.set(PROFILE, &name);
    player.click_each(&["Done", "Start"]);
    player.wait(2.0);
    player.click("Pause");

    // The kept round alone has the name now.
    player.storage.put("sideshow.apples", include_bytes!("../fixtures/apples-1.json"));
    let mut player = player.reopen("#/apples");
    player.click_each(&["Go on", "Resume"]);
    let cell = format!("\r\n\"{name}\",");
    assert!(downloaded(&mut player, "Export CSV").contains(&cell));

    let mut player = player.reopen("#/apples");
    player.click("Settings");
    let file = exported(&mut player);
    let mut elsewhere = Player::open("#/");
    elsewhere.click("Settings");
    choose(&mut elsewhere, file.as_bytes());
    elsewhere.click("Import");
    let mut elsewhere = elsewhere.reopen("#/apples");
    elsewhere.click_each(&["Training", "Progress"]);
    for button in ["Export CSV", "Export history"] {
        assert!(downloaded(&mut elsewhere, button).contains(&cell), "{button}");
    }
}

#[test]
fn profiles_may_not_differ_only_in_case_spacing_or_what_cannot_be_seen() {
    for (one, other, count) in [
        ("Оксана", "ОКСАНА", 1),
        ("Οδυσσεας", "ΟΔΥΣΣΕΑΣ", 1),
        ("İpek", "ipek", 1),
        ("Strauß", "STRAUSS", 1),
        ("민 준", "민\u{3000}준", 1),
        ("أحمد", "\u{200f}أحمد", 1),
        ("Łucja", "Lucja", 2),
        ("👍🏽", "👍🏿", 2),
    ] {
        let mut player = at_profiles();
        for name in [one, other] {
            player.set(PROFILE, name);
            player.click("Add profile");
        }
        let profiles = player.stored("apples")["progress"]["profiles"].as_array().unwrap().len();
        assert_eq!(profiles, 2 + count, "{one} and {other}");
    }
}

#[test]
fn a_name_takes_24_characters_and_120_bytes_and_is_cut_between_characters() {
    const TOO_LONG: &str = "A name can be 24 characters at most.";
    const TOO_LARGE: &str = "A name can be 120 bytes at most.";
    let mut player = Player::open("#/growing-up");
    for (character, fitting, complaint) in [
        ("a", 24, TOO_LONG),
        ("민", 24, TOO_LONG),
        ("e\u{323}\u{302}", 24, TOO_LONG),
        ("कि", 20, TOO_LARGE),
        ("🇺🇦", 15, TOO_LARGE),
        (FAMILY, 4, TOO_LARGE),
        (SCOTLAND, 4, TOO_LARGE),
    ] {
        let most = character.repeat(fitting);
        player.set(CHILD, &character.repeat(fitting + 1));
        assert_eq!(child(&player), most);
        player.expect(&[complaint]);
        player.set(CHILD, &most);
        assert_eq!(child(&player), most);
        assert!(!player.says(complaint));
    }
    let full = "🇺🇦".repeat(15);
    player.set(CHILD, &format!("{full}a"));
    assert_eq!(child(&player), full);
    // This would be part of the last flag, which stays.
    player.set(CHILD, &format!("{full}\u{fe0f}"));
    assert_eq!(child(&player), full);
}

#[test]
fn a_save_is_judged_by_the_bytes_of_its_names() {
    for (bytes, is_read) in [(120, true), (121, false)] {
        let name = "a".repeat(bytes);
        let save = include_str!("../fixtures/apples-2.json").replace("Grandad", &name);
        let player = Player::with_save("#/apples", &save);
        assert_eq!(player.storage.get("sideshow.apples.kept-1").is_none(), is_read);
    }
}

#[test]
fn what_no_name_may_hold_is_refused_with_its_cause_and_is_harmless_in_a_link() {
    let mut player = Player::open("#/growing-up");
    for (letter, complaint) in [
        ('\0', "A name cannot have control code U+0000."),
        ('\u{85}', "A name cannot have control code U+0085."),
        ('\n', "A name cannot have a line break."),
        ('\u{2028}', "A name cannot have a line break."),
        ('\u{202e}', "A name cannot have direction code U+202E."),
        ('\u{2067}', "A name cannot have direction code U+2067."),
        ('\u{fffd}', "A name cannot have a damaged character."),
    ] {
        let name = format!("Ł{letter}u");
        player.set(CHILD, &name);
        assert_eq!(child(&player), "Łu");
        player.expect(&[complaint]);

        let url = challenge("growing-up", |link| {
            link.extra = [&[2], name.as_bytes()].concat();
            link.name = name;
        });
        let mut friend = Player::open(&url).reopen("#/growing-up");
        friend.click_each(&["Top ten", "Next table"]);
        assert!(friend.says("1. Ł?u, Ł?u, Lawyer"), "{:?}", friend.labels());
    }
}

#[test]
fn typing_builds_a_character_and_backspace_takes_all_of_it() {
    let mut player = Player::open("#/growing-up");
    player.set(CHILD, "Bo");
    player.click(CHILD);
    for cluster in CLUSTERS {
        player.send(&cluster.repeat(2).chars().map(Signal::Typed).collect::<Vec<_>>());
        player.press(Action::Erase);
        assert_eq!(child(&player), format!("Bo{cluster}"));
        player.press(Action::Erase);
        assert_eq!(child(&player), "Bo");
    }
}

#[test]
fn neither_an_ellipsis_nor_a_fields_edge_splits_a_character() {
    for cluster in CLUSTERS {
        for width in 20..70 {
            let short = BODY.shortened(&cluster.repeat(4), width as f32);
            assert_eq!(short.replace(cluster, ""), "…");
        }
    }
    let mut player = Player::open("#/growing-up");
    let name = "कि".repeat(20);
    player.set(CHILD, &name);
    let shown = player.picture().written.into_iter().find(|line| line.ends_with("कि")).unwrap();
    assert!(shown.len() < name.len() && shown.starts_with("कि"), "{shown}");
}

#[test]
fn the_pages_of_a_life_fit_with_the_widest_name() {
    at_every_size("#/growing-up?seed=7", |player| {
        for refused in ["\u{202e}", "\u{85}", "\u{fffd}", &"🎈".repeat(25)] {
            player.set(CHILD, refused);
        }
        player.click("Play");
        live(player);
        player.enter_name(&longest());
        player.click("Share");
        player.expect(&["Link"]);
    });
}

#[test]
fn a_link_fits_with_names_that_nobody_could_type() {
    for name in ["W".repeat(120), "Ж ".repeat(40)] {
        let url = challenge("growing-up", |link| {
            link.extra = [&[2], name.as_bytes()].concat();
            link.name = name.clone();
        });
        at_every_size_from(
            || Player::open(&url),
            |player| {
                player.click("Top ten");
                assert!(player.says(&name));
            },
        );
    }
}
