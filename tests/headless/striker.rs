//! High Striker as a player meets it, and with it the screens that every game shares.

use super::Player;
use super::player::{key, mouse};
use super::screens::at_every_size;
use crate::gfx::vec2;
use crate::input::{Action, Contact, Signal};
use crate::platform::System;
use crate::save::tests::Memory;

fn playing(choices: &[&str]) -> Player {
    let mut player = Player::open("#/striker?seed=7");
    choices.iter().chain(&["Play"]).for_each(|label| player.click(label));
    player
}

/// Plays until the results listen, or until `Congratulations` if told to stop there.
pub fn strike_until(player: &mut Player, end: &str) {
    loop {
        match player.wait_for(&[end, "Strike!", "Go on"]) {
            found if found == end => return,
            found => player.click(found),
        }
    }
}

/// Strikes as the meter is fullest, and says how many frames that took to come.
pub fn perfect_strike(player: &mut Player) -> usize {
    player.wait_for(&["Strike!"]);
    let frames = (0..)
        .find(|_| player.reading("Power") == 100 || (player.wait(1.0 / 60.0), player.send(&[]), false).2)
        .unwrap();
    player.click("Strike!");
    frames
}

#[test]
fn one_key_plays_from_the_hub_to_a_second_game() {
    let mut player = Player::open("");
    let mut headings = vec![player.heading().to_owned()];
    for _ in 0..400 {
        player.press(Action::Confirm);
        player.wait(0.45);
        headings.push(player.heading().to_owned());
    }
    headings.dedup();
    assert_eq!(
        headings[..6],
        ["Sideshow", "High Striker", "Congratulations", "High Striker", "Results", "High Striker"]
    );
}

#[test]
fn a_bell_is_scored_heard_and_announced_together() {
    let mut player = playing(&[]);
    perfect_strike(&mut player);
    player.expect(&["Points: 0", "Bells: 0", "Attempts: 1"]);
    while !player.sounds().contains(&"bell") {
        player.expect(&["Points: 0"]);
        player.wait(1.0 / 60.0);
    }
    player.send(&[]);
    player.expect(&["Points: 5", "Bells: 1"]);
    assert!(player.sounds().contains(&"award-5"));
    assert_eq!(player.announced.last().unwrap(), "Ding! The bell rings. Plus 5 makes 5.");
}

#[test]
fn the_rail_sounds_higher_as_the_puck_climbs_and_lower_as_it_falls() {
    let mut player = playing(&[]);
    perfect_strike(&mut player);
    player.wait(3.0);
    let pitches: Vec<_> =
        player.heard.iter().filter(|sound| sound.name() == "peg").map(|sound| sound.semitones()).collect();
    let (up, down) = pitches.split_at(13);
    assert!(up.is_sorted_by(|a, b| a < b) && down.iter().rev().eq(up), "{pitches:?}");
}

#[test]
fn every_award_is_heard_as_it_is_scored() {
    let mut player = playing(&["Lucky"]);
    let mut awards = [false; 6];
    while awards.contains(&false) {
        let next = player.wait_for(&["Strike!", "Go on", "Top ten", "Keep striking"]);
        player.click(next);
        if next == "Strike!" {
            let before = player.reading("Points");
            player.heard.clear();
            player.wait(1.5);
            let award = player.reading("Points") - before;
            let heard: Vec<_> =
                player.sounds().into_iter().filter(|name| name.starts_with("award")).collect();
            assert_eq!(heard, [format!("award-{award}")]);
            awards[award as usize] = true;
        }
    }
}

#[test]
fn clear_zeroes_everything_in_mid_flight_and_ends_the_run_of_bells() {
    let mut player = playing(&[]);
    // A first run begins with the meter full.
    player.click("Clear");
    let unhurried = perfect_strike(&mut player);
    assert!(perfect_strike(&mut player) < unhurried);
    player.wait(0.4);
    player.click_each(&["Clear", "Clear"]);
    player.expect(&["Points: 0", "Bells: 0", "Attempts: 0"]);
    assert_eq!(player.focus(), "Strike!");
    assert_eq!(perfect_strike(&mut player), unhurried);
    player.wait(3.0);
    player.expect(&["Points: 5", "Bells: 1", "Attempts: 1"]);
}

#[test]
fn a_press_anywhere_strikes_once_and_a_held_key_does_not_repeat() {
    let mut player = playing(&["Lucky"]);
    player.send(&[mouse(Contact::Down, vec2(600.0, 200.0)), key(Action::Confirm, false)]);
    player.wait_for(&["Strike!"]);
    player.send(&[mouse(Contact::Up, vec2(600.0, 200.0)), key(Action::Confirm, true)]);
    player.expect(&["Attempts: 1"]);
}

#[test]
fn start_again_from_the_congratulations_begins_at_nothing() {
    let mut player = playing(&["Lucky"]);
    strike_until(&mut player, "Start again");
    assert_eq!(player.heading(), "Congratulations");
    assert!(player.reading("Points") >= 10);
    player.click_each(&["Start again", "Start again"]);
    player.expect(&["Points: 0", "Attempts: 0"]);
}

#[test]
fn every_way_of_pausing_stops_motion_and_sound() {
    for signal in [key(Action::Pause, false), key(Action::Back, false), Signal::FocusLost] {
        let mut player = playing(&[]);
        perfect_strike(&mut player);
        player.wait(0.4);
        player.send(&[signal]);
        player.expect(&["Resume", "Restart", "Settings", "Leave"]);
        player.wait(3.0);
        player.heard.clear();
        let frozen = player.picture().vertices();
        player.wait(5.0);
        assert!(
            player.picture().vertices() == frozen && player.heard.is_empty() && player.app.cx.audio.paused
        );
        player.click("Resume");
        player.expect(&["Points: 0"]);
        player.wait_for(&["Points: 5"]);
    }
}

#[test]
fn restart_and_leave_ask_first_once_there_is_something_to_lose() {
    let mut player = playing(&["Lucky"]);
    player.click_each(&["Pause", "Restart", "Strike!", "Pause", "Restart"]);
    assert_eq!((player.heading(), player.focus()), ("Start over?", "Cancel"));
    player.click_each(&["Cancel", "Resume"]);
    player.expect(&["Attempts: 1"]);
    player.click_each(&["Pause", "Leave"]);
    assert_eq!(player.heading(), "Leave the game?");
    player.click("Leave");
    player.wait_for(&["Five games. Step right up."]);
}

#[test]
fn results_are_deaf_for_their_first_seven_tenths_of_a_second() {
    let mut player = playing(&["Lucky"]);
    strike_until(&mut player, "Scored strikes left: 0");
    while player.heading() != "Results" {
        player.wait(1.0 / 60.0);
    }
    for _ in 0..13 {
        player.wait(0.05);
        player.send(&[key(Action::Confirm, false), key(Action::Back, false)]);
        player.click_at(player.centre("Menu"));
        assert_eq!(player.heading(), "Results");
    }
    player.wait(0.07);
    player.press(Action::Confirm);
    player.expect(&["Attempts: 0"]);
}

#[test]
fn a_score_is_kept_under_the_typed_name_in_its_own_mode_and_shown_on_the_hub() {
    let mut player = playing(&["Lucky"]);
    strike_until(&mut player, "Play again");
    let score = player.reading("Score");
    player.click_each(&["Top ten", "Your name"]);
    player.send(&"Zoëx".chars().map(Signal::Typed).chain([key(Action::Erase, false)]).collect::<Vec<_>>());
    player.reopen("").expect(&[&format!("Best: {score}")]);
    let mut player = player.reopen("#/striker");
    player.click("Top ten");
    player.expect(&["Top ten: Lucky", &format!("1. Zoë: {score}")]);
    player.click_each(&["Back", "Timing", "Top ten"]);
    assert!(player.labels().iter().all(|label| !label.contains("Zoë")));
}

#[test]
fn strikes_after_the_tenth_add_points_but_no_second_entry() {
    let mut player = playing(&["Lucky"]);
    strike_until(&mut player, "Play again");
    let score = player.reading("Score");
    let saved = player.storage.get("sideshow.striker");
    player.click_each(&["Top ten", "Keep striking"]);
    (0..15).for_each(|_| player.click("Strike!"));
    assert!(player.reading("Points") > score);
    assert_eq!((player.reading("Attempts"), player.storage.get("sideshow.striker")), (25, saved));
}

#[test]
fn slowing_the_game_even_for_a_moment_marks_the_score() {
    let mut player = playing(&[]);
    player.click("Clear");
    for speed in ["50", "100"] {
        player.click_each(&["Pause", "Settings"]);
        player.set("Game speed", speed);
        player.click_each(&["Done", "Resume"]);
        if speed == "50" {
            assert_eq!(perfect_strike(&mut player), 92);
        }
    }
    strike_until(&mut player, "Play again");
    player.expect(&[&format!("Score: {} (assisted)", player.reading("Score"))]);
}

#[test]
fn the_same_presses_score_the_same_at_30_60_and_144_hertz() {
    let runs = [30.0, 60.0, 144.0].map(|hertz| {
        let mut player = playing(&[]);
        player.hertz = hertz;
        // Sixths of a second are whole frames at all three rates.
        for sixths in (0..200).map(|press| 4 + press % 5) {
            player.wait(sixths as f32 / 6.0);
            player.press(Action::Confirm);
        }
        player.announced
    });
    assert!(runs[0].len() > 30 && runs[0] == runs[1] && runs[1] == runs[2], "{runs:#?}");
}

#[test]
fn the_hint_goes_for_good_once_it_has_been_seen() {
    const HINT: &str = "Strike when the meter is full!";
    let mut player = playing(&[]);
    player.expect(&[HINT]);
    perfect_strike(&mut player);
    player.wait(3.5);
    let mut player = player.reopen("#/striker");
    player.click_each(&["Discard", "Play"]);
    assert!(player.find(HINT).is_none());
}

#[test]
fn saves_in_the_first_format_open_whole() {
    let storage = Memory::default();
    storage.put("sideshow.settings", include_bytes!("../fixtures/settings-1.json"));
    storage.put("sideshow.striker", include_bytes!("../fixtures/striker-1.json"));
    let mut player = Player::open_with("#/striker", storage, System::default());
    player.click("Top ten");
    player.expect(&["1. Zoë: 31", "2. Player 2: 24 (assisted)"]);
    player.click_each(&["Back", "Play"]);
    player.expect(&["Zoë: 0, to strike", "Player 2: 0"]);
    assert_eq!((player.app.cx.settings().music_volume, player.app.cx.settings().game_speed), (40, 80));
}

#[test]
fn every_screen_fits_with_the_widest_names() {
    at_every_size("#/striker?seed=4294967295", |player| {
        player.click_each(&["Top ten", "Back", "Settings"]);
        player.set("Game speed", "90");
        player.click_each(&["Done", "Play", "Strike!", "Pause", "Leave", "Cancel", "Resume"]);
        player.click_each(&["Clear", "Clear", "Pause", "Leave", "High Striker", "Lucky", "Play"]);
        strike_until(player, "Play again");
        player.enter_name(&"W".repeat(30));
        player.click_each(&["Menu", "4 players", "Play"]);
        strike_until(player, "Play again");
        player.click("Top ten");
        ["Player 2", "Player 3", "Player 4"].into_iter().for_each(|label| player.set(label, &"W".repeat(24)));
        player.click_each(&["Back", "Share", "Back", "Menu", "Leave", "High Striker"]);
    });
}

#[test]
fn the_start_screen_says_what_lucky_changes() {
    const LUCKY: &str = "Ten strikes with no meter: it is all down to luck.";
    let mut player = Player::open("#/striker");
    assert!(!player.says(LUCKY));
    player.click("Lucky");
    assert!(player.picture().written.join(" ").contains(LUCKY));
}
