//! Nothing that a player made is lost: to another tab, a kill, full storage, a link, an import or an older release.

use serde_json::{Value, json};

use super::Player;
use super::growing_up::{at_home, live};
use super::recordings::fixture;
use super::screens::at_every_size_from;
use super::sharing::challenge;
use super::transfer::{choose, exported};
use crate::input::{Action, Signal};
use crate::platform::{Lifespan, PageEvent};
use crate::route::BadRoute;
use crate::save::not_saving;
use crate::sim::Recording;
use crate::sim::link::{Link, MOST_CHARACTERS, Unreadable};

const GROWING_UP: &str = include_str!("../fixtures/growing-up-1.json");
const APPLES: &str = include_str!("../fixtures/apples-1.json");
const WORMHOLE: &str = include_str!("../fixtures/wormhole-1.json");

fn begin_life(player: &mut Player, name: &str) {
    player.set("Child's name", name);
    player.click_each(&["Play", "Skip"]);
}

fn train(player: &mut Player) {
    player.click("Start");
    player.wait_for(&["Export CSV"]);
}

fn rounds(player: &Player) -> Vec<(String, usize)> {
    let profiles = player.stored("apples")["progress"]["profiles"].as_array().unwrap().clone();
    let count = |profile: &Value| {
        (profile["name"].as_str().unwrap().to_owned(), profile["rounds"].as_array().unwrap().len())
    };
    profiles.iter().map(count).collect()
}

fn child_link(sender: &str, child: &str, score: u32) -> String {
    challenge("growing-up", |link| {
        (link.name, link.header.score) = (sender.to_owned(), score);
        link.extra = [b"\x02", child.as_bytes()].concat();
    })
}

#[test]
fn an_old_title_screen_erases_no_child_even_if_it_never_hears_of_the_other_tab() {
    let mut old = Player::open("#/growing-up");
    begin_life(&mut old.reopen("#/growing-up"), "Mia");
    old.click("Another name");
    old.expect(&["Mia is waiting for you. Early childhood."]);
    old.reopen("#/growing-up").expect(&["Mia is waiting for you. Early childhood."]);
}

#[test]
fn an_old_main_page_rewinds_no_life() {
    for is_told in [false, true] {
        let mut old = at_home(7);
        let mut new = old.reopen("#/growing-up");
        new.click_each(&["Play", "Schedule", "Bath", "Monday morning: empty"]);
        if is_told {
            old.come_back();
        } else {
            old.click("Chess");
        }
        old.expect(&["Monday morning: Bath"]);
        assert_eq!(old.stored("growing-up")["progress"]["life"]["timetable"], json!([["bath", 0]]));
    }
}

#[test]
fn two_children_begun_at_once_in_two_tabs_are_both_kept_and_take_turns() {
    let mut first = Player::open("#/growing-up");
    let mut second = first.reopen("#/growing-up");
    second.storage.fill();
    begin_life(&mut second, "Bo");
    first.set("Child's name", "Mia");
    first.storage.make_room();
    first.click_each(&["Play", "Skip"]);
    second.send(&[Signal::FocusLost]);
    let mut later = first.reopen("#/growing-up");
    later.expect(&["Bo is waiting for you. Early childhood. Mia is next."]);
    later.click_each(&["Start over", "Start over"]);
    later.expect(&["Mia is waiting for you. Early childhood."]);
}

#[test]
fn a_tab_whose_child_has_grown_up_elsewhere_says_so_and_leaves_the_next_child_alone() {
    let mut old = at_home(7);
    let mut new = old.reopen("#/growing-up");
    new.click("Play");
    live(&mut new);
    new.click("Restart");
    begin_life(&mut new, "Mia");
    old.come_back();
    old.expect(&["This game has moved on in another tab.", "Mia is waiting for you. Early childhood."]);
}

#[test]
fn a_tab_that_is_returned_to_shows_what_others_have_stored() {
    let mut hub = Player::open("");
    let (mut hangar, mut flier) = (hub.reopen("#/wormhole"), hub.reopen("#/wormhole?seed=7"));
    let score = flier.fly();
    flier.press(Action::Mute);
    hub.storage.put("sideshow.wormhole", WORMHOLE.replace("124", &score.to_string()).as_bytes());
    hub.come_back();
    hub.expect(&[&format!("Best: {score}"), "Unmute"]);
    let before = hangar.reading("Orbs");
    hangar.come_back();
    assert_eq!((before, hangar.reading("Orbs")), (0, flier.reopen("#/wormhole").reading("Orbs")));
}

#[test]
fn an_old_tab_writes_only_the_choice_that_it_changed() {
    let mut old = Player::open("#/striker");
    old.reopen("#/striker").click("Lucky");
    old.click("3 players");
    assert_eq!(old.stored("striker")["progress"], json!({"mode": "lucky", "players": 3, "taught": false}));
}

#[test]
fn a_round_goes_to_whoever_began_it_whatever_another_tab_does_to_the_profiles() {
    let mut trainee = Player::with_save("#/apples", APPLES);
    trainee.click_each(&["Training", "Profile: Zoë", "Grandad", "Done", "1 minute", "Start"]);
    trainee.reopen("#/apples").click_each(&["Training", "Profile: Grandad", "Delete profile", "Delete"]);
    trainee.come_back();
    trainee.wait_for(&["Export CSV"]);
    assert_eq!(rounds(&trainee), [("Zoë".into(), 14), ("Grandad".into(), 1)]);
}

#[test]
fn deleting_a_profile_takes_no_round_that_the_question_did_not_count() {
    let mut old = Player::with_save("#/apples", APPLES);
    let mut new = old.reopen("#/apples");
    old.click_each(&["Training", "Profile: Zoë", "Delete profile"]);
    new.click("Training");
    train(&mut new);
    old.expect(&["Zoë will lose every round: 14 in all."]);
    old.click("Delete");
    assert_eq!(rounds(&old)[0], ("Zoë".into(), 15));
}

#[test]
fn restart_in_a_minigame_starts_the_round_again_and_elsewhere_names_the_child() {
    let mut player = Player::open("#/growing-up");
    begin_life(&mut player, "Mia");
    player.click_each(&["Chess", "Start"]);
    player.wait(3.0);
    player.click_each(&["Pause", "Restart"]);
    player.expect(&["This round of Chess will be lost."]);
    player.click("Restart");
    assert_eq!((player.heading(), player.reading("Time")), ("Playing Chess", 60));
    player.click_each(&["Give up", "Yes, give up", "Continue", "Pause", "Restart"]);
    player.expect(&["Mia's childhood will be lost."]);
}

#[test]
fn clear_and_start_again_ask_first_and_say_whose_tallies_go() {
    let mut player = Player::open("#/striker?seed=7");
    player.click_each(&["Lucky", "2 players", "Play", "Clear", "Strike!"]);
    player.wait(3.0);
    let tally = player.labels().into_iter().find(|label| label.starts_with("Player 1: ")).unwrap().to_owned();
    player.click("Clear");
    assert!(player.says("This run will be lost: the tallies of all 2 players"));
    player.click("Cancel");
    player.expect(&[&tally]);
    assert_eq!(player.announced.iter().filter(|words| *words == "Cleared.").count(), 1);
    while player.wait_for(&["Strike!", "Start again"]) == "Strike!" {
        player.click("Strike!");
    }
    player.click("Start again");
    assert_eq!((player.heading(), player.focus()), ("Start over?", "Cancel"));
}

#[test]
fn friends_never_displace_the_players_entries_or_best() {
    let player = Player::with_save("#/growing-up", GROWING_UP);
    for friend in 0..12 {
        player.reopen(&child_link("Ana", &format!("Child {friend}"), 400 + friend));
    }
    player.reopen("").expect(&["Best: 311"]);
    let mut player = player.reopen("#/growing-up");
    player.click("Top ten");
    player.expect(&["1. Ana, Child 11, Lawyer: 411", "10. Sam, Noor, Vet: 311"]);
    player.click("Next table");
    player.expect(&["Friends: First edition", "10. Ana, Child 2, Lawyer: 402"]);
}

#[test]
fn a_score_that_the_rules_cannot_give_is_refused() {
    for (game, possible, impossible) in
        [("growing-up", 600, 2000), ("striker", 50, 51), ("apples", 150, 160), ("apples", 70, 75)]
    {
        let claiming = |score| Player::open(&challenge(game, |link| link.header.score = score));
        claiming(possible).expect(&["Play"]);
        let refused = claiming(impossible);
        refused.expect(&[&BadRoute::Link(Unreadable::Impossible).notice()]);
        assert_eq!(refused.storage.keys(), [""; 0]);
    }
}

#[test]
fn one_child_is_one_entry_however_and_whenever_it_is_shared() {
    let mut parent = Player::open("#/growing-up?seed=7");
    begin_life(&mut parent, "Bo");
    live(&mut parent);
    let mut links = vec![parent.share("Share")];
    parent.enter_name("Sam");
    links.push(parent.share("Share"));
    let mut parent = parent.reopen("#/growing-up");
    parent.click_each(&["Top ten", "Share"]);
    let entry = parent.labels()[0].to_owned();
    links.push(parent.share(&entry));
    parent.click_each(&["Back", "Back", "Album"]);
    links.push(parent.share("Share"));
    assert_eq!((&links[1], &links[1]), (&links[2], &links[3]));

    let friend = Player::open("");
    for link in links.iter().chain(&links[..1]) {
        friend.reopen(link);
        parent.reopen(link);
    }
    let entries = &friend.stored("growing-up")["standings"]["friends"][0]["entries"];
    assert_eq!((entries.as_array().unwrap().len(), &entries[0]["name"]), (1, &json!("Sam")));
    assert_eq!(parent.stored("growing-up")["standings"].get("friends"), None);
}

#[test]
fn a_portrait_from_the_first_release_is_shared_with_its_score_if_the_board_still_has_it() {
    for (save, words) in [
        (
            GROWING_UP.to_owned(),
            "Noor grew up to be a vet. I scored 311 in Sideshow's Growing Up. Can you beat it?",
        ),
        (GROWING_UP.replacen("Noor", "Kim", 1), "Noor grew up to be a vet. Play Sideshow's Growing Up."),
    ] {
        let mut player = Player::with_save("#/growing-up", &save);
        player.click_each(&["Album", "Share"]);
        player.expect(&[words]);
        assert!(Player::open(&player.find("Link").unwrap().value).says("Noor, Vet"));
    }
}

#[test]
fn an_import_lists_what_it_would_lose_and_can_be_put_back() {
    let mut file: Value = serde_json::from_str(APPLES).unwrap();
    file["progress"]["profiles"] = json!([]);
    let empty =
        json!({"version": 1, "standings": {}, "progress": {"child": null, "life": null, "album": []}});
    let file = json!({"sideshow": 1, "saves": [{"name": "apples", "save": file}, {"name": "growing-up", "save": empty}]});
    let mut player = Player::with_save("#/apples", APPLES);
    player.storage.put("sideshow.growing-up", GROWING_UP.as_bytes());
    player.click("Settings");
    assert!(player.find("Undo import").is_none());
    choose(&mut player, file.to_string().as_bytes());
    player.expect(&[
        "Catch the Apple: replaced, best 150 to 150",
        "You lose the profile Zoë with 14 rounds; the profile Grandad with 0 rounds.",
        "You lose Zoë's childhood; a portrait (Noor, Vet); 1 score (311).",
    ]);
    player.click("Import");
    assert_eq!(rounds(&player), []);
    let mut player = player.reopen("");
    player.click_each(&["Settings", "Undo import", "Put back"]);
    assert_eq!(rounds(&player), [("Zoë".into(), 14), ("Grandad".into(), 0)]);
    player.reopen("#/growing-up").expect(&["Zoë is waiting for you. School years."]);
    player.reopen("").expect(&["Best: 311"]);
}

#[test]
fn an_import_asks_again_if_another_tab_has_given_it_more_to_lose() {
    let mut player = Player::with_save("#/apples", APPLES);
    let mut other = player.reopen("#/apples");
    player.click("Settings");
    let file = exported(&mut player);
    choose(&mut player, file.as_bytes());
    other.click("Training");
    train(&mut other);
    player.click("Import");
    player.expect(&["You lose 1 round of Zoë's training."]);
    assert_eq!(rounds(&player)[0].1, 15);
}

#[test]
fn ten_years_of_training_are_imported_however_they_are_indented() {
    let mut save: Value = serde_json::from_str(APPLES).unwrap();
    let round = save["progress"]["profiles"][0]["rounds"][0].clone();
    save["progress"]["profiles"][0]["rounds"] = vec![round; 8 * 3650].into();
    let indented_by_two =
        serde_json::to_string_pretty(&json!({"sideshow": 1, "saves": [{"name": "apples", "save": save}]}));
    let file = indented_by_two.unwrap().replace("  ", "    ");
    assert!(file.len() > 15_500_000);
    let mut player = Player::open("");
    player.click("Settings");
    choose(&mut player, file.as_bytes());
    player.click("Import");
    assert_eq!(rounds(&player)[0].1, 8 * 3650);
}

#[test]
fn a_run_that_is_killed_loses_three_seconds_at_most() {
    let mut player = Player::open("#/apples");
    player.click_each(&["Training", "Start"]);
    player.wait(40.0);
    let mut returned = player.reopen("#/apples");
    returned.click_each(&["Go on", "Resume"]);
    assert!((20..=23).contains(&returned.reading("Time")));
}

#[test]
fn a_run_too_long_for_a_link_goes_on_whole() {
    const COMMANDS: u32 = 8;
    let mut recording = Recording::default();
    // Turning left and right 15,000 times within one tick.
    (0..30_000).for_each(|turn| recording.push(0, 2 * (turn % 2), COMMANDS));
    recording.ticks = 30;
    let code = Link { recording: Some(recording), ..fixture("abduction").link() }.code();
    assert!(code.len() > MOST_CHARACTERS);
    let save = json!({"version": 1, "standings": {"interrupted": {"code": code, "options": 256, "milestone": "Level 1"}}, "progress": {"levels": []}});
    let mut player = Player::with_save("#/abduction", &save.to_string());
    player.click_each(&["Go on", "Resume"]);
    player.wait(0.5);
    player.press(Action::Pause);
    player.reopen("#/abduction").expect(&["You left in the middle of a run."]);
    let runs = &player.stored("runs")["runs"];
    assert_eq!((runs.as_array().unwrap().len(), &runs[0]["ticks"]), (1, &json!(60)));
    assert!(runs[0]["run"]["code"].as_str().unwrap().len() > MOST_CHARACTERS);
}

#[test]
fn a_paused_run_that_another_tab_has_taken_further_is_not_rewound() {
    let mut old = Player::open("#/apples");
    old.click_each(&["Training", "Start"]);
    old.wait(1.0);
    old.press(Action::Pause);
    let mut new = old.reopen("#/apples");
    new.click_each(&["Go on", "Resume"]);
    new.wait(20.0);
    new.press(Action::Pause);
    old.send(&[Signal::FocusLost]);
    old.come_back();
    old.click("Resume");
    assert_eq!(old.reading("Time"), 39);
}

#[test]
fn with_full_storage_each_round_says_so_and_is_stored_once_there_is_room() {
    let mut player = Player::with_save("#/apples", APPLES);
    player.storage.fill();
    player.click("Training");
    for _ in 0..2 {
        train(&mut player);
        player.expect(&[&not_saving()]);
        player.click("Done");
    }
    player.go("#/");
    player.wait(10.0);
    assert!(player.app.page_state().is_idle && player.app.page_state().has_unsaved);
    player.storage.make_room();
    player.wait(6.0);
    assert_eq!((rounds(&player)[0].1, player.app.page_state().has_unsaved), (16, false));
}

#[test]
fn storage_that_will_not_last_is_asked_about_after_a_first_score_and_warned_of_once() {
    let mut player = Player::open("#/wormhole");
    assert!(!player.app.page_state().has_made_something);
    player.fly();
    assert!(player.app.page_state().has_made_something);
    let warned = [(); 2].map(|()| {
        let mut visit = player.reopen("");
        visit.send(&[Signal::Page(PageEvent::StorageLasts(Lifespan::AWeek))]);
        let is_warned = visit.says("Add Sideshow to your home screen to keep them, or use Export save");
        visit.click("Settings");
        visit.expect(&["This browser erases your saves after a week away."]);
        is_warned
    });
    assert_eq!(warned, [true, false]);
}

#[test]
fn a_save_that_the_first_release_has_set_aside_is_taken_back_and_merged_with_its_own() {
    let mut player = Player::with_save("#/wormhole?seed=7", WORMHOLE);
    let score = player.fly();
    let ours = player.storage.get("sideshow.wormhole").unwrap();
    let orbs = player.stored("wormhole")["progress"]["orbs"].as_u64().unwrap();
    let theirs = json!({"version": 1, "standings": {"boards": [{"id": "flights", "entries": [{"name": "Old", "score": 900, "assisted": false}]}]},
        "progress": {"orbs": 5, "ships": [], "flying": null, "tank": 0, "efficiency": 0, "duration": 0, "farthest": 900}});
    player.storage.put("sideshow.wormhole.kept-1", b"{ damaged long ago");
    player.storage.put("sideshow.wormhole.kept-2", &ours);
    player.storage.put("sideshow.wormhole", theirs.to_string().as_bytes());

    let mut hub = player.reopen("");
    hub.click("Settings");
    let mut elsewhere = Player::open("");
    elsewhere.click("Settings");
    choose(&mut elsewhere, exported(&mut hub).as_bytes());
    elsewhere.click("Import");
    for player in [player.reopen("#/wormhole"), elsewhere] {
        let save = player.stored("wormhole");
        let scores: Vec<_> = save["standings"]["boards"][0]["entries"]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["score"].clone())
            .collect();
        assert_eq!(scores, [900, score.max(124), score.min(124)]);
        assert_eq!(
            (&save["progress"]["orbs"], &save["progress"]["ships"], &save["progress"]["tank"]),
            (&json!(orbs + 5), &json!(["bumble"]), &json!(1))
        );
    }
    assert_eq!(
        player.storage.keys().iter().filter(|key| key.contains("kept")).collect::<Vec<_>>(),
        ["sideshow.wormhole.kept-1"]
    );
}

#[test]
fn a_run_that_another_tab_has_finished_is_not_brought_back_to_count_twice() {
    let mut old = Player::open("#/wormhole");
    old.click("Play");
    old.wait(1.0);
    old.press(Action::Pause);
    old.reopen("#/wormhole").click_each(&["Go on", "Resume", "Menu"]);
    old.send(&[Signal::FocusLost]);
    old.reopen("#/wormhole").expect(&["Play"]);
    old.come_back();
    old.expect(&["This game has moved on in another tab.", "Play"]);
}

#[test]
fn a_second_import_says_that_it_ends_the_chance_to_undo_the_first() {
    const WARNING: &str = "You lose the saves that your last import replaced.";
    let file = include_str!("../fixtures/export-1.json");
    let mut player = Player::open("");
    for (file, is_warned) in
        [(file.to_owned(), false), (file.to_owned(), false), (file.replace("124", "9"), true)]
    {
        player.click("Settings");
        choose(&mut player, file.as_bytes());
        assert_eq!(player.says(WARNING), is_warned);
        player.click("Import");
        player.wait(0.6);
    }
}

#[test]
fn a_score_that_a_file_has_under_another_name_is_no_loss() {
    let mut player = Player::with_save("#/wormhole", &WORMHOLE.replace("Zoë", "Ana"));
    player.click("Settings");
    choose(&mut player, include_bytes!("../fixtures/export-1.json"));
    assert!(player.says("Wormhole: replaced") && !player.says("You lose"));
}

#[test]
fn the_screens_for_friends_and_for_sharing_fit_with_a_full_board_of_the_widest_names() {
    let mut save: Value = serde_json::from_str(include_str!("../fixtures/growing-up-2.json")).unwrap();
    let wide = "W".repeat(24);
    let entry = json!({"name": wide, "score": 311, "assisted": true, "details": [wide, "vet"]});
    save["standings"]["boards"][0]["entries"] = vec![entry; 10].into();
    for child in ["/child", "/waiting/0/child", "/album/0/child"] {
        save["progress"].pointer_mut(child).unwrap()["name"] = wide.clone().into();
    }
    at_every_size_from(
        || Player::with_save("#/growing-up/daily", &save.to_string()),
        |player| {
            player.click_each(&["Play", "Cancel", "Album", "Share", "Back", "Back", "Top ten", "Share"]);
            let entry = player.labels()[0].to_owned();
            player.click_each(&[&entry, "Back", "Back", "Next table"]);
        },
    );
}
