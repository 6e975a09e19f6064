//! A Night at the Fair through the whole app.

use std::collections::BTreeSet;

use super::Player;
use super::player::finger;
use super::screens::{at_every_size, at_every_size_from, inspect, inspect_nodes, watch_demo};
use super::sharing::CHRISTMAS;
use super::tickets::tickets;
use crate::fair::night::tests::acts::every_act;
use crate::input::{Action, Contact, Signal};
use crate::platform::{Errand, PageEvent, System};
use crate::play::act::Script;
use crate::route::{BadRoute, Route};
use crate::save::Key;
use crate::save::tests::Memory;
use crate::sim::calendar::DAY;
use crate::sim::link::{Link, Unreadable};

const SAVE: &str = include_str!("../fixtures/night-2.json");

fn party_of_three() -> Player {
    let mut player = Player::open("#/night?seed=7");
    player.click_each(&["Fox", "Grandad", "Play"]);
    player
}

fn press_id(player: &mut Player, id: &str) {
    player.app.ui.pause_for_thought();
    player.send(&[Signal::Page(PageEvent::Press(id.to_owned()))]);
}

/// Presses whatever leads on, and something in every act, until `is_there`.
fn blunder_until(player: &mut Player, is_there: impl Fn(&Player) -> bool) {
    for step in 0..20_000 {
        if is_there(player) {
            return;
        }
        let nodes = player.app.ui.nodes().iter().filter(|node| node.role.is_control() && node.enabled);
        let leads_on = |id: &String| {
            ["night.", "next-round", "target", "corner"].iter().any(|kind| id.starts_with(kind))
        };
        let is_detour = |id: &String| ["night.players", "night.one_at_a_time"].contains(&id.as_str());
        let ids: Vec<_> =
            nodes.map(|node| node.id.clone()).filter(|id| leads_on(id) && !is_detour(id)).collect();
        match ids.get(step * 7 % ids.len().max(1)) {
            Some(id) => press_id(player, id),
            None => player.hold(if step % 5 < 2 { Action::Left } else { Action::Right }, 0.1),
        }
        player.wait(0.35);
        if player.inspecting {
            inspect_nodes(player);
        }
    }
    panic!("stuck at {:?}", player.labels());
}

fn blunder_to(player: &mut Player, heading: &str) {
    blunder_until(player, |player| player.heading() == heading);
}

fn night(player: &Player) -> serde_json::Value {
    player.stored("night")["progress"]["under_way"][0].clone()
}

#[test]
fn the_big_top_opens_the_night_and_the_last_party_is_remembered() {
    let mut player = Player::open("#/");
    player.click("A Night at the Fair");
    player.click_each(&["Fox", "Grandad", "Names"]);
    player.set("Fox", "Ana");
    player.click_each(&["Grandad is little", "Done"]);
    let mut player = player.reopen("#/night");
    assert!(player.says("3 players!"));
    player.click("Play");
    assert_eq!(player.heading(), "Poppy, your go!");
    blunder_to(&mut player, "Ana, your go!");
    assert_eq!(night(&player)["players"][2]["is_little"], true);
}

#[test]
fn a_seventh_player_is_told_that_the_party_is_full() {
    let mut player = Player::open("#/night");
    player.click_each(&["Finn", "Amira", "Grandad", "Kit", "Granny", "Fox"]);
    assert!(player.says("6 players!") && player.says("The party is full"));
}

#[test]
fn a_call_waits_for_its_player() {
    let mut player = party_of_three();
    player.wait(120.0);
    player.expect(&["Ready!", "Round 1 of 9"]);
}

#[test]
fn a_pick_sets_an_act_going_while_its_order_shows_but_not_in_the_first_instant() {
    let begun = |seed: u32| {
        let mut player = Player::open(&format!("#/night?seed={seed}"));
        player.click_each(&["Fox", "Play", "Ready!"]);
        player
    };
    let seed = (0..200).find(|seed| begun(*seed).heading() == "Fix the picture!").unwrap();
    // Its fuse and its verdict take 10.4 s from when it is set going.
    for (wait, is_over) in [(0.0, false), (0.6, true)] {
        let mut player = begun(seed);
        player.wait(wait);
        let target =
            player.app.ui.nodes().iter().find(|node| node.id.starts_with("target")).unwrap().id.clone();
        press_id(&mut player, &target);
        player.wait(11.3 - wait);
        assert_eq!(player.heading() != "Fix the picture!", is_over, "after {wait} s");
    }
}

#[test]
fn a_party_plays_to_a_podium_that_tallies_its_winner_pays_and_can_be_shared() {
    let mut player = party_of_three();
    let mut tunes = vec![];
    for round in ["Round 2 of 9", "Round 5 of 9", "The finale"] {
        blunder_until(&mut player, |player| player.find(round).is_some());
        tunes.push(player.app.cx.audio.music.unwrap().name());
    }
    assert_eq!(tunes, ["galop", "galop-quick", "galop-wild"]);
    blunder_to(&mut player, "Podium");
    assert!(!player.find("Another night").unwrap().enabled);
    assert_eq!(player.labels().iter().filter(|label| label.contains("Nights won: 1.")).count(), 1);
    assert!(player.reading("Tickets won") > 10 && player.reading("Tickets won") == tickets(&player));
    player.click("Share");
    assert!(player.shared_picture.as_ref().unwrap().written.iter().any(|words| words.ends_with(" wins!")));
    player.click_each(&["Back", "Another night"]);
    player.expect(&["Round 1 of 9"]);
    assert!(player.reopen("#/night").says("has won 1 night."));
}

#[test]
fn a_night_in_which_nobody_does_anything_pays_nothing() {
    let mut player = Player::open("#/night");
    player.click("Play");
    player.wait_for(&["Play again"]);
    assert_eq!((player.reading("Score"), tickets(&player)), (0, 0));
}

#[test]
fn a_night_survives_a_reload_and_a_go_begun_again_is_laid_out_afresh() {
    let mut player = party_of_three();
    blunder_to(&mut player, "Fox, your go!");
    player.click("Ready!");
    let (before, paid) = (night(&player), tickets(&player));
    let mut player = player.reopen("#/night");
    player.click("Go on");
    assert_eq!(player.heading(), "Fox, your go!");
    player.click("Ready!");
    assert_eq!((&night(&player)["players"], tickets(&player)), (&before["players"], paid));
    assert_ne!(night(&player)["begun"], before["begun"]);
}

#[test]
fn the_fixture_goes_on_from_where_it_was() {
    let mut player = Player::with_save("#/night", SAVE);
    assert!(player.says("1 round played by Zoë, Fox, Grandad"));
    player.click("Go on");
    assert_eq!(player.heading(), "Grandad, your go!");
}

#[test]
fn a_night_that_another_tab_has_finished_is_closed_here_and_counted_once() {
    let mut first = party_of_three();
    blunder_to(&mut first, "Fox, your go!");
    let mut second = first.reopen("#/night");
    second.click("Go on");
    blunder_to(&mut second, "Podium");
    let paid = tickets(&second);
    first.come_back();
    assert!(first.heading() == "A Night at the Fair" && first.says("moved on") && tickets(&first) == paid);
    assert_eq!(first.labels().iter().filter(|label| label.contains("has won")).count(), 1);
}

#[test]
fn a_player_joins_and_another_leaves_between_rounds() {
    let mut player = party_of_three();
    blunder_to(&mut player, "The scores so far");
    player.click_each(&["Players", "Kit", "Poppy", "Done"]);
    assert!(player.says("Kit: ") && !player.says("Poppy: "));
    blunder_to(&mut player, "Kit, your go!");
}

/// At the start of an act for all three, once its order has been read.
fn together() -> Player {
    let mut player = party_of_three();
    blunder_to(&mut player, "All together!");
    player.click("Ready!");
    player.wait(2.0);
    player
}

#[test]
fn each_player_has_a_corner_a_key_and_a_pad_that_moves_only_their_own_lane() {
    let after = |signals: &dyn Fn(&Player) -> Vec<Signal>| {
        let mut player = together();
        let signals = signals(&player);
        player.send(&signals);
        player.wait(0.25);
        let picture = player.picture();
        let field = picture.screen().center().x;
        let vertices = picture.vertices().into_iter().filter(|(at, _)| (at.x - field).abs() < 220.0);
        vertices.collect::<Vec<_>>()
    };
    let corner = |player: &Player, index: usize| {
        let rect =
            player.app.ui.nodes().iter().find(|node| node.id == format!("corner#{index}")).unwrap().rect;
        finger(index as u64, Contact::Down, rect.center())
    };
    let mut pictures = vec![after(&|_| Vec::new())];
    for (index, key) in ["A", "C", "L"].into_iter().enumerate() {
        let touched = after(&|player| vec![corner(player, index)]);
        assert!(touched == after(&|_| vec![Signal::Key(Key::named(key).unwrap())]));
        assert!(touched == after(&|_| vec![Signal::PadPress(index)]));
        assert!(!pictures.contains(&touched));
        pictures.push(touched);
    }
    assert!(!pictures.contains(&after(&|player| vec![corner(player, 0), corner(player, 2)])));
}

#[test]
fn with_one_mouse_a_shared_act_is_played_one_at_a_time() {
    let mut player = party_of_three();
    blunder_to(&mut player, "All together!");
    player.click_each(&["One at a time", "Ready!"]);
    player.expect(&["Press"]);
    blunder_to(&mut player, "The scores so far");
    assert!(
        night(&player)["players"].as_array().unwrap().iter().all(|each| each["goes"]
            .as_array()
            .unwrap()
            .len()
            == 3)
    );
}

#[test]
fn a_pause_stops_the_act_and_restart_asks_first() {
    let mut player = party_of_three();
    player.click("Ready!");
    player.wait(2.0);
    player.send(&[Signal::FocusLost]);
    player.wait(1.0);
    let before = player.picture().vertices();
    player.wait(30.0);
    assert!(
        player.heading() == "Paused" && player.app.cx.audio.paused && player.picture().vertices() == before
    );
    player.click_each(&["Restart", "Cancel", "Resume"]);
    player.expect(&["Player: Poppy"]);
}

#[test]
fn the_same_presses_have_the_same_results_at_any_frame_rate() {
    let [slow, usual, fast] = [30.0, 60.0, 144.0].map(|hertz| {
        let mut player = party_of_three();
        player.hertz = hertz;
        player.click("Ready!");
        player.wait_for(&["Ready!"]);
        night(&player)["players"].clone()
    });
    assert!(slow == usual && usual == fast);
}

#[test]
fn acts_by_ear_are_explained_before_each_begins_even_alone() {
    let mut player = Player::open("#/night");
    player.click_each(&["Acts by ear", "Play"]);
    for _ in 0..4 {
        player.wait_for(&["Ready!"]);
        let is_told = |(_, script): &(_, &Script)| player.says(&(script.explanation)());
        assert!(every_act().into_iter().find(is_told).unwrap().0.is_by_ear);
        player.click("Ready!");
    }
}

#[test]
fn playing_alone_has_a_board_and_a_slower_game_is_marked() {
    let mut player = Player::open("#/night?seed=1");
    player.app.cx.change_settings(|settings| settings.game_speed = 90);
    player.click("Play");
    while {
        blunder_to(&mut player, "Game over");
        player.reading("Score") == 0
    } {
        player.go("#/night");
        player.click("Play");
    }
    assert!(player.says("(assisted)"));
    player.click("Top ten");
    assert!(player.says("1. Player 1"), "{:?}", player.labels());
}

fn shared_link(player: &mut Player) -> (String, String) {
    player.click("Share");
    let Some(Errand::Share { text, url }) = player.app.cx.errands.pop() else { panic!("nothing is shared") };
    player.click("Back");
    (text, url)
}

/// The orders of the acts, in turn.
fn play_show(player: &mut Player, is_idle: bool) -> Vec<String> {
    let mut orders = Vec::new();
    for _ in 0..7 {
        let is_act = |player: &Player| player.app.ui.nodes().iter().any(|node| node.id == "explanation");
        while !is_act(player) {
            player.wait(0.1);
        }
        orders.push(player.heading().to_owned());
        while is_idle && is_act(player) {
            player.wait(0.1);
        }
        blunder_until(player, |player| !is_act(player));
    }
    orders
}

#[test]
fn tonights_show_counts_for_the_streak_shares_its_first_try_and_is_the_same_for_a_friend_later() {
    let mut player = Player::open_at("#/", CHRISTMAS, |_| 0);
    player.click_each(&["Today's challenge", "Tonight's show"]);
    player.click("Play");
    player.click("Pause");
    assert!(player.find("Restart").is_none());
    player.click("Resume");
    let orders = play_show(&mut player, true);
    let (words, link) = shared_link(&mut player);
    assert_eq!(words, "Sideshow, the show of 2026-12-25: 💥💥💥💥💥💥💥 0/7");
    player.click("Play again");
    assert_eq!(play_show(&mut player, false), orders);
    assert_eq!(shared_link(&mut player), (words, link.clone()));
    player.go("#/");
    assert_eq!(player.reading("Streak"), 1);

    let mut friend = Player::open_at(&link, CHRISTMAS + 40 * DAY, |_| 0);
    assert!(
        friend.says("2026-12-25")
            && friend.says("Player 1: 0 of 7")
            && !orders.iter().any(|order| friend.says(order))
    );
    friend.click("Play");
    assert_eq!(play_show(&mut friend, false), orders);
    assert!(friend.says("Player 1: 0 of 7") && friend.says("Your first try: "));
    friend.go("#/");
    assert_eq!(friend.reading("Streak"), 0);

    let mut tomorrow = Player::open_at("#/night/daily", CHRISTMAS + DAY, |_| 0);
    tomorrow.click("Play");
    assert_ne!(play_show(&mut tomorrow, true), orders);
}

fn invitation(change: impl FnOnce(&mut Link)) -> String {
    let mut link = Link { name: "W".repeat(24), ..Link::default() };
    (link.header.game, link.header.revision, link.header.seed) = (250, 1, 20_817);
    (link.header.options, link.header.score) = (0b101, 2);
    change(&mut link);
    Route::Challenge(link).to_string()
}

#[test]
fn a_bad_invitation_is_refused_with_its_cause() {
    for (route, cause) in [
        (invitation(|link| link.header.edition = 200), Unreadable::Newer),
        (invitation(|link| link.header.score = 7), Unreadable::Impossible),
        (invitation(|link| link.header.seed = u32::MAX), Unreadable::Damaged),
    ] {
        let mut player = Player::open(&route);
        player.wait(0.5);
        assert!(player.app.has_notice(&BadRoute::Link(cause).notice()), "{cause:?}");
    }
}

#[test]
fn the_demo_reaches_its_podium_again_and_again_and_stores_nothing() {
    let mut player = Player::open("#/night/demo");
    player.hertz = 20.0;
    player.wait(700.0);
    assert!(player.sounds().iter().filter(|name| **name == "podium").count() >= 2);
    assert_eq!((player.storage.keys(), &player.announced), (vec![], &vec![]));
    assert!(player.picture().draw_calls() <= 12);
}

#[test]
fn the_demo_fits_every_screen() {
    watch_demo("night", 60);
}

#[test]
fn a_night_for_six_with_the_widest_names_fits_every_screen() {
    at_every_size("#/night?seed=3", |player| {
        player.hertz = 10.0;
        player.click_each(&["Top ten", "Back", "Finn", "Amira", "Grandad", "Kit", "Fox", "Names"]);
        for name in ["Poppy", "Finn", "Amira", "Grandad", "Kit", "Fox"] {
            player.set(name, &"W".repeat(24));
        }
        player.click_each(&["Done", "Play", "Ready!", "Pause", "Restart", "Cancel", "Resume"]);
        blunder_to(player, "The scores so far");
        player.click_each(&["Players", "Done"]);
        blunder_to(player, "Podium");
        player.click_each(&["Share", "Back"]);
    });
}

#[test]
fn playing_alone_and_a_friends_show_fit_every_screen() {
    let open = || {
        let storage = Memory::default();
        storage.put("sideshow.night", SAVE.as_bytes());
        let mut player = Player::open_with(&invitation(|_| {}), storage, System::default());
        player.typed.push("Zoë".to_owned());
        player
    };
    at_every_size_from(open, |player| {
        player.hertz = 10.0;
        player.click_each(&["Share", "Back", "Play"]);
        blunder_until(player, |player| player.find("Play again").is_some());
        player.go("#/night");
        player.click_each(&["Discard", "Fox", "Grandad", "Play"]);
        blunder_to(player, "Game over");
        player.click_each(&["Top ten", "Back", "Share"]);
    });
}

#[test]
fn every_act_fits_every_screen_and_so_does_its_explanation() {
    at_every_size("#/", |player| {
        let mut seen = BTreeSet::new();
        player.hertz = 10.0;
        for seed in 0.. {
            player.go(&format!("#/night?seed={seed}"));
            if player.find("Discard").is_some() {
                player.click("Discard");
            }
            player.click("Play");
            player.wait(1.5);
            if seen.insert(
                player.app.ui.nodes().iter().find(|node| node.id == "explanation").unwrap().label.id(),
            ) {
                player.click_each(&["Pause", "Resume"]);
                for _ in 0..8 {
                    player.wait(0.6);
                    inspect(player);
                }
            }
            if seen.len() == every_act().len() {
                break;
            }
        }
    });
}
