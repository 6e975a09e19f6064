//! Circuit through the whole app: its screens, and how input and sound keep time.

use super::Player;
use super::player::{finger, key};
use super::screens::{at_every_size, at_every_size_from, inspect, inspect_nodes};
use crate::gfx::vec2;
use crate::input::{Action, Contact, Signal};
use crate::platform::PageEvent;

const ROUTE: &str = "#/striker?mode=circuit&seed=7";
/// The first rival's beat, and the beats of his warm-up and his first two phrases, which are the same on every seed.
const BEAT: f32 = 60.0 / 130.0;
const WARM_UP: [f32; 5] = [8.0, 10.0, 16.0, 17.0, 18.0];
const CLIMB: [f32; 5] = [24.0, 26.0, 32.0, 33.0, 34.0];
const SAVE: &str = include_str!("../fixtures/striker-2-circuit.json");

/// The time in the tune that the last frame showed.
fn now(player: &Player) -> f32 {
    player.app.cx.audio.timed.as_ref().expect("a bout is keeping time").now
}

fn speed(player: &Player) -> f32 {
    player.app.cx.settings().game_speed as f32 / 100.0
}

fn tap() -> [Signal; 2] {
    [key(Action::Confirm, false), Signal::Release(Action::Confirm)]
}

/// Sends signals in the first frame after a time in the tune, with their true age.
fn send_at(player: &mut Player, time: f32, signals: &[Signal]) {
    let frame = 1.0 / player.hertz;
    while now(player) + frame * speed(player) < time {
        player.frame(frame, &[]);
    }
    let age = frame - (time - now(player)) / speed(player);
    player.frame(frame, &[&[Signal::Age(age)], signals].concat());
}

fn strike_on(player: &mut Player, beats: &[f32], lateness: f32) {
    for beat in beats {
        send_at(player, beat * BEAT + lateness, &tap());
    }
    player.wait(0.1);
}

fn begun(mut player: Player) -> Player {
    player.click("Play");
    player.wait(0.8);
    player.send(&tap());
    player
}

#[test]
fn a_first_visitor_plays_classic_and_the_card_leads_to_circuit() {
    let mut player = Player::open("#/striker");
    player.expect(&["Timing", "Classic"]);
    player.click("Circuit");
    player.wait(1.0);
    assert_eq!(player.app.address.take().unwrap().fragment, "#/striker?mode=circuit");
    player.click("Play");
    player.expect(&["Rival: 1", "Height: 0", "Lives: 3", "Bruno", "Strike!"]);
}

#[test]
fn a_strike_is_judged_by_its_own_time_at_any_frame_rate_and_game_speed() {
    for (hertz, game_speed) in [(8.0, 100), (30.0, 100), (60.0, 50), (144.0, 70)] {
        // The edge of a perfect strike is 33 ms from the beat.
        for (lateness, height) in [(0.026, 100), (-0.026, 100), (0.044, 80), (-0.044, 80)] {
            let mut player = Player::open(ROUTE);
            player.hertz = hertz;
            player.app.cx.change_settings(|settings| settings.game_speed = game_speed);
            let mut player = begun(player);
            strike_on(&mut player, &CLIMB, lateness);
            assert_eq!(player.reading("Climb"), height, "{lateness} s late at {hertz} Hz and {game_speed}%");
        }
    }
}

#[test]
fn the_music_paces_the_ticks_and_a_hitch_is_caught_up_with_no_strike_lost() {
    let mut player = begun(Player::open(ROUTE));
    send_at(&mut player, 23.5 * BEAT, &[]);
    let before = now(&player);
    player.app.cx.audio.time_heard = Some(0.02);
    player.frame(1.0 / 60.0, &[]);
    assert!((now(&player) - before - 0.02).abs() < 1e-4);
    let age = now(&player) + 0.45 - 24.0 * BEAT;
    player.app.cx.audio.time_heard = Some(0.45);
    player.frame(0.45, &[&[Signal::Age(age)], &tap()[..]].concat());
    player.frame(0.0, &[]);
    assert_eq!(player.reading("Climb"), 20);
}

#[test]
fn after_a_pause_a_stall_or_a_closed_page_the_phrase_is_played_again_before_play_goes_on() {
    let interruptions: [fn(Player) -> Player; 3] = [
        |mut player| {
            player.click("Pause");
            assert!(player.app.cx.audio.timed.is_none());
            player.click("Resume");
            player
        },
        |mut player| {
            player.frame(3.0, &[]);
            player
        },
        |mut player| {
            player.send(&[Signal::FocusLost]);
            let mut player = player.reopen(ROUTE);
            player.click_each(&["Go on", "Resume"]);
            player
        },
    ];
    for interrupt in interruptions {
        let mut player = begun(Player::open(ROUTE));
        strike_on(&mut player, &CLIMB[..3], 0.0);
        let mut player = interrupt(player);
        assert!((26.0..28.0).contains(&(now(&player) / BEAT)), "{}", now(&player) / BEAT);
        assert!(player.picture().written.contains(&"Get ready".to_owned()));
        // The first of these has been struck already, and does no harm.
        strike_on(&mut player, &CLIMB[2..], 0.0);
        assert_eq!(player.reading("Climb"), 100);
    }
}

#[test]
fn a_pause_beside_a_note_costs_nothing_whether_or_not_it_had_been_struck() {
    for (paused_at, struck) in [(33.0 * BEAT + 0.08, 3), (33.0 * BEAT - 0.01, 4)] {
        let mut player = begun(Player::open(ROUTE));
        for beat in &CLIMB[..struck] {
            send_at(&mut player, beat * BEAT - 0.03, &tap());
        }
        send_at(&mut player, paused_at, &[key(Action::Pause, false), Signal::Release(Action::Pause)]);
        player.click("Resume");
        player.heard.clear();
        strike_on(&mut player, &CLIMB[2..], 0.02);
        assert_eq!(player.reading("Climb"), 100, "after {struck} strikes");
        assert!(!player.sounds().iter().any(|name| ["early", "late"].contains(name)));
    }
}

#[test]
fn the_tune_is_kept_through_a_pause_and_paces_nothing_while_the_rules_wait() {
    let is_still = |player: &Player| player.app.cx.audio.timed.as_ref().unwrap().is_still;
    let mut player = Player::open(ROUTE);
    player.heeds_first_hold = true;
    player.click("Play");
    player.wait(0.8);
    assert!(is_still(&player));
    player.send(&tap());
    player.wait(0.1);
    assert!(!is_still(&player));
    player.click("Pause");
    player.wait(1.0);
    let resume = Signal::Page(PageEvent::Press(player.id_of("Resume")));
    for signals in [&[resume][..], &[]] {
        player.frame(0.02, signals);
        assert!(player.app.cx.audio.paused != player.app.cx.audio.timed.is_some());
    }
    assert!(!is_still(&player));
}

#[test]
fn a_practice_that_was_resumed_restarts_as_a_practice() {
    let mut player = Player::with_save(ROUTE, SAVE);
    player.click_each(&["Rivals", "Madame Puff"]);
    player.wait(1.0);
    player.send(&tap());
    player.wait(4.0);
    player.send(&[Signal::FocusLost]);
    let mut player = player.reopen(ROUTE);
    player.click_each(&["Go on", "Restart", "Restart"]);
    player.expect(&["Madame Puff"]);
}

#[test]
fn a_bout_is_won_by_banking_and_leaves_stars_a_best_and_the_next_rival() {
    let mut player = begun(Player::open(ROUTE));
    strike_on(&mut player, &WARM_UP, 0.0);
    assert_eq!(player.sounds().iter().filter(|name| **name == "note").count(), WARM_UP.len());
    strike_on(&mut player, &CLIMB, 0.0);
    player.wait_for(&["Wait: bank 100"]);
    player.expect(&["Strike: +85"]);
    strike_on(&mut player, &CLIMB.map(|beat| beat + 24.0), 0.0);
    player.wait_for(&["You win!"]);
    player.expect(&["Height: 200", "2 stars."]);
    assert!(player.announced.iter().any(|words| words.starts_with("Banked 100. You need ")));
    player.wait_for(&["Rival: 2"]);
    player.click_each(&["Pause", "Leave", "Leave"]);
    let mut player = player.reopen(ROUTE);
    player.click("Rivals");
    player.expect(&[
        "Bruno: 2 stars, best 200",
        "Captain Pepper: 0 stars, best 0",
        "Rival 3, not yet reached",
    ]);
}

#[test]
fn practice_is_unscored_and_a_hold_works_with_a_finger_while_another_lifts() {
    let mut player = Player::with_save(ROUTE, SAVE);
    let boards = player.stored("striker")["standings"]["boards"].clone();
    player.click_each(&["Rivals", "Madame Puff"]);
    player.wait(0.1);
    let beat = 60.0 / 132.0;
    let at = vec2(300.0, 200.0);
    for (time, id, contact) in
        [(22.0, 1, Contact::Down), (24.0, 2, Contact::Down), (25.0, 1, Contact::Up), (26.0, 2, Contact::Up)]
    {
        send_at(&mut player, time * beat, &[finger(id, contact, at)]);
    }
    player.wait_for(&["Height: 70"]);
    player.wait_for(&["Madame Puff: 0 stars, best 70"]);
    assert_eq!(player.stored("striker")["standings"]["boards"], boards);
}

#[test]
fn a_career_is_stored_again_as_it_was_read() {
    let mut player = Player::with_save(ROUTE, SAVE);
    player.click("2 players");
    let before: serde_json::Value = serde_json::from_str(SAVE).unwrap();
    let after = player.stored("striker");
    assert_eq!(after["progress"]["players"], 2);
    assert_eq!(after["progress"]["circuit"], before["progress"]["circuit"]);
    assert_eq!(after["standings"]["boards"][0]["entries"][0]["details"][0], "clown");
}

#[test]
fn a_screen_reader_can_strike() {
    let mut player = begun(Player::open(ROUTE));
    let press = Signal::Page(PageEvent::Press(player.id_of("Strike!")));
    send_at(&mut player, 24.0 * BEAT, &[press]);
    player.wait(0.1);
    assert_eq!(player.reading("Climb"), 20);
}

#[test]
fn a_party_takes_turns_and_its_challenge_is_one_bout_for_one() {
    let mut player = Player::with_save(ROUTE, SAVE);
    player.click_each(&["2 players", "Rivals", "Bruno"]);
    for (name, beats) in [("Player 1", &CLIMB[..2]), ("Player 2", &CLIMB[..])] {
        player.wait_for(&[&format!("{name}, strike when you are ready.")]);
        player.wait(8.0);
        player.send(&tap());
        strike_on(&mut player, beats, 0.0);
    }
    player.wait_for(&["Play again"]);
    player.expect(&["Player 1: 40", "Player 2: 100", "Player 2 wins!"]);
    player.click("Share");
    let link = player.app.ui.nodes().iter().find(|node| node.value.contains("#/")).unwrap().value.clone();
    let mut friend = Player::open(&link[link.find("#/").unwrap()..]);
    friend.expect(&["Against: Bruno"]);
    friend.click("Play");
    friend.wait_for(&["Play again"]);
}

/// Taps along with the clicks, this late each time.
fn tap_along(player: &mut Player, lateness: [f32; 8]) {
    player.wait(0.8);
    for late in lateness {
        let cues = &player.app.cx.audio.timed.as_ref().unwrap().cues;
        let click = cues.iter().map(|cue| cue.time).find(|time| time + late > now(player) + 0.3).unwrap();
        send_at(player, click + late, &tap());
    }
    player.wait(0.1);
}

#[test]
fn the_timing_offset_is_found_by_tapping_along_and_not_by_uneven_taps() {
    let mut player = Player::open("#/");
    player.click_each(&["Settings", "Timing offset"]);
    tap_along(&mut player, [0.0, 0.3, 0.1, -0.2, 0.25, -0.1, 0.4, 0.05]);
    player.expect(&["Offset: 0 ms", "Those taps were too uneven to tell. Try eight more."]);
    tap_along(&mut player, [0.45, 0.17, 0.19, 0.18, 0.16, 0.2, 0.18, 0.0]);
    player.expect(&["Offset: 180 ms"]);
    // The clicks now come sooner by that much, so what is left of the lateness is added.
    tap_along(&mut player, [0.02; 8]);
    player.click("Less");
    assert_eq!(player.stored("settings")["timing_offset"], 190);
    player.click("Reset");
    player.expect(&["Offset: 0 ms"]);
}

#[test]
fn a_player_who_is_steadily_late_is_offered_the_timing_offset_once() {
    for (lateness, is_offered) in [(0.2, true), (0.0, false)] {
        let mut player = begun(Player::open(ROUTE));
        let beats = [&WARM_UP[..], &[24.0, 26.0, 32.0, 34.0]].concat();
        strike_on(&mut player, &beats, lateness);
        let next = player.wait_for(&["Not now", "Again? Good! I have only just warmed up my toes."]);
        assert_eq!(next == "Not now", is_offered);
        if is_offered {
            assert!(player.says("about 200 ms after the beat"));
            player.click_each(&["Timing offset", "Back"]);
            player.wait_for(&["Again? Good! I have only just warmed up my toes."]);
            strike_on(&mut player, &beats, lateness);
            assert_eq!(player.wait_for(&["Not now", "Play again"]), "Play again");
        }
    }
}

#[test]
fn every_screen_fits() {
    at_every_size(ROUTE, |player| {
        player.heeds_first_hold = true;
        player.click_each(&["Rivals", "Back", "Settings", "Timing offset", "More", "Back", "Done", "Play"]);
        player.wait(0.8);
        player.send(&tap());
        strike_on(player, &[8.0, 10.0, 16.0, 17.0, 18.0, 24.0, 26.0, 32.0], 0.08);
        for label in ["Bruno wins", "Not now"] {
            player.wait_for(&[label]);
            inspect(player);
        }
        player.click_each(&["Not now", "Pause", "How to play"]);
    });
    let open = || Player::with_save(ROUTE, SAVE);
    at_every_size_from(open, |player| {
        player.click_each(&["4 players", "Rivals", "Captain Pepper"]);
        inspect(player);
    });
}

#[test]
#[ignore = "slow"]
fn the_demo_shows_every_rival_and_all_that_they_say_fits() {
    at_every_size("#/striker/demo?mode=circuit&seed=3", |player| {
        player.hertz = 4.0;
        while player.find("Remix: 2").is_none() {
            player.wait(0.5);
            inspect_nodes(player);
        }
        inspect(player);
    });
}
