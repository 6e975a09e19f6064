//! Abduction as a player meets it.

use super::Player;
use super::player::{finger, key, mouse};
use super::screens::{at_every_size_from, watch_demo};
use crate::gfx::vec2;
use crate::input::{Action, Contact, Device, Press, Signal};

fn returning() -> Player {
    Player::with_save("#/abduction?seed=7", include_str!("../fixtures/abduction-1.json"))
}

fn at_the_siren() -> Player {
    let mut player = returning();
    player.click_each(&["Play", "Continue"]);
    player.wait_for(&["Car: 4"]);
    player
}

fn cause(player: &mut Player) -> &str {
    player.wait_for(&["Play again"]);
    assert_eq!(player.heading(), "Game over");
    player.labels()[0]
}

/// Plays by ear, as a screen reader would: lets go of whatever is not a person, and hides for the siren.
fn play_by_ear(player: &mut Player, until: &str) {
    let mut way = Action::Left;
    let mut frames = 0;
    player.announced.clear();
    while !player.find(until).is_some_and(|node| node.enabled) || player.heading() == "How to hide" {
        let news = std::mem::take(&mut player.announced).join(" ");
        if player.heading() == "How to hide" {
            player.click("Continue");
        } else if news.contains("Hide!") || news.contains("All clear") {
            player.press(Action::Hide);
        } else if news.contains("Lifting") && !news.contains("a person") {
            player.send(&[Signal::Release(Action::Confirm)]);
            player.wait(0.3);
        }
        frames += 1;
        assert!(frames < 60_000, "{:?}", player.labels());
        if frames % 130 == 0 {
            player.send(&[Signal::Release(way)]);
            way = if way == Action::Left { Action::Right } else { Action::Left };
        }
        let keys = [key(way, true), key(Action::Confirm, false)];
        player.frame(1.0 / 60.0, if player.heading() == "Abduction" { &keys } else { &[] });
    }
}

#[test]
fn how_to_hide_comes_every_time_names_the_device_and_is_deaf_at_first() {
    let pad =
        Signal::Press(Press { action: Action::Up, device: Device::Gamepad, repeat: false, types: false });
    let mut player = returning();
    for (button, signal, words) in [
        ("Play", key(Action::Up, false), "Press H to hide, and again to come out."),
        ("Play again", finger(1, Contact::Down, vec2(1.0, 1.0)), "Tap Hide, and tap it again to come out."),
        ("Play again", pad, "Press X to hide, and again to come out."),
    ] {
        player.click(button);
        player.send(&[signal, finger(1, Contact::Up, vec2(1.0, 1.0))]);
        player.wait_for(&[words]);
        player.press(Action::Confirm);
        player.wait(30.0);
        assert_eq!(player.heading(), "How to hide");
        player.click("Continue");
        assert_eq!(cause(&mut player), "The Men in Black saw you: you did not hide in time.");
    }
}

#[test]
fn a_pause_stops_the_countdown_and_the_car() {
    let mut player = at_the_siren();
    for showing in ["Car: 2", "Car: passing"] {
        player.wait_for(&[showing]);
        player.send(&[Signal::FocusLost]);
        player.wait(60.0);
        player.click("Resume");
        player.expect(&[showing]);
        player.press(Action::Hide);
    }
    assert_eq!(cause(&mut player), "The Men in Black saw you: you came out too soon.");
}

#[test]
fn the_music_tightens_from_the_siren_to_the_all_clear() {
    let mut player = at_the_siren();
    let is_tight = |player: &Player| player.app.cx.audio.interlude.unwrap().1;
    player.click("Hide");
    player.wait(6.0);
    assert!(is_tight(&player));
    player.wait(1.0);
    assert!(!is_tight(&player));
    assert!(["siren", "hide", "count", "all-clear"].iter().all(|name| player.sounds().contains(name)));
}

#[test]
fn a_mouse_alone_flies_and_fires() {
    let mut player = returning();
    player.click("Play");
    player.send(&[mouse(Contact::Down, vec2(160.0, 300.0))]);
    player.wait(1.5);
    [Action::Hide; 2].into_iter().for_each(|action| player.press(action));
    assert!(player.app.ui.mouse().is_some(), "hiding by key leaves the mouse in charge");
    player.send(&[mouse(Contact::Move, vec2(720.0, 300.0))]);
    player.wait(3.0);
    assert!(
        player.sounds().contains(&"ray") && player.announced.iter().any(|news| news.starts_with("Lifting"))
    );
}

#[test]
fn a_completed_level_keeps_its_stars_opens_the_next_and_adds_to_the_total() {
    let mut player = Player::open("#/abduction?seed=7");
    player.click("Levels");
    assert!(!player.find("Moonlit Park").unwrap().enabled);
    player.click("Old Town");
    play_by_ear(&mut player, "Continue");
    let stars = player.reading("Stars");
    assert_eq!(player.heading(), "Level completed!");
    player.click("Continue");
    player.expect(&["Level: 2", "Score: 0", "Total: 10"]);
    cause(&mut player);
    player.expect(&["Total: 10"]);
    let mut player = player.reopen("#/abduction");
    player.expect(&[&format!("Stars: {stars}/21"), "Best: 10"]);
    player.click_each(&["Levels", "Moonlit Park"]);
    player.expect(&["Level: 2", "Total: 0"]);
}

#[test]
fn more_time_marks_the_score_as_assisted() {
    let mut player = returning();
    player.click_each(&["Settings", "3x", "Done", "Levels", "Clover Farm"]);
    cause(&mut player);
    player.expect(&["Total: 0 (assisted)"]);
}

#[test]
fn every_screen_fits() {
    at_every_size_from(returning, |player| {
        player.click_each(&["Levels", "Back", "Play"]);
        player.send(&[finger(1, Contact::Down, vec2(1.0, 1.0)), finger(1, Contact::Up, vec2(1.0, 1.0))]);
        player.expect(&["Left", "Right", "Ray"]);
        player.click_each(&["Continue", "Hide"]);
        player.wait_for(&["Car: passing"]);
        player.click_each(&["Show", "Play again"]);
        player.inspecting = false;
        play_by_ear(player, "Continue");
        super::screens::inspect(player);
    });
    watch_demo("abduction", 330);
}

#[test]
fn going_home_after_a_level_keeps_the_total_and_replays() {
    let mut player = returning();
    player.click("Play");
    play_by_ear(&mut player, "Go home");
    assert_eq!(player.heading(), "Level completed!");
    player.click("Go home");
    player.wait_for(&["Menu"]);
    player.expect(&["Total: 10"]);
    player.click("Top ten");
    player.expect(&["2. Player 1, Level 1: 10, new"]);
    player.click_each(&["Watch replay", "4x"]);
    player.wait_for(&["Watch again"]);
    player.expect(&["Total: 10"]);
}

#[test]
fn the_open_nights_and_going_home_fit() {
    let veteran = || {
        let mut save = include_str!("../fixtures/abduction-1.json").to_owned();
        let key = save.find("\"levels\"").unwrap();
        let first_level = key + save[key..].find('[').unwrap() + 1;
        save.insert_str(first_level, r#"["headquarters",2],"#);
        Player::with_save("#/abduction?seed=7", &save)
    };
    at_every_size_from(veteran, |player| {
        player.click_each(&["Levels", "Endless nights"]);
        player.expect(&["Night: 1"]);
        player.click_each(&["Menu", "Play"]);
        player.inspecting = false;
        play_by_ear(player, "Go home");
        player.inspecting = true;
        player.click("Go home");
        player.wait_for(&["Menu"]);
        assert_eq!(player.heading(), "Home at last");
    });
}
