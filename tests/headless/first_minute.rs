//! A first run's hold, its gestures, and the lessons that follow.

use super::Player;
use super::phones::APPLE;
use super::player::{WAITING, finger, key};
use super::screens::{at_every_size_from, inspect};
use crate::app::GAMES;
use crate::gfx::{Sprite, sprite, vec2};
use crate::input::{Action, Contact, Device, Devices, Frame, Press, Signal, WindowEvent};
use crate::platform::Pad;
use crate::save::Keys;

const ACTION_GAMES: [&str; 4] = ["striker", "wormhole", "apples", "abduction"];
static HAND: [Sprite; 1] = [sprite!("coach/hand")];

fn held(game: &str) -> Player {
    let mut player = Player::open(&format!("#/{game}?seed=7")).sized(360.0, 640.0);
    player.heeds_first_hold = true;
    player.click("Play");
    player.wait(1.0);
    player
}

fn pad(action: Action) -> Signal {
    Signal::Press(Press { action, device: Device::Gamepad, repeat: false, types: false })
}

#[test]
fn a_first_run_holds_still_under_a_ghost_hand_and_a_second_does_not() {
    for game in ACTION_GAMES {
        let mut player = held(game);
        let labels: Vec<String> = player.labels().into_iter().map(str::to_owned).collect();
        player.wait(60.0);
        assert_eq!(player.labels(), labels);
        assert!(player.says(WAITING) && !player.sees(&HAND).is_empty(), "{game}");

        // Neither a pause nor a reload is the press that it waits for, and there is no run to offer.
        player.click_each(&["Pause", "Resume"]);
        player.expect(&[WAITING]);
        let mut player = player.reopen(&format!("#/{game}"));
        player.heeds_first_hold = true;
        player.click("Play");
        player.expect(&[WAITING]);

        player.send(&[Signal::OtherPress]);
        assert!(!player.says(WAITING));
        player.click_each(&["Pause", "Restart"]);
        if player.heading() == "Start over?" {
            player.click("Restart");
        }
        assert!(player.says("Pause") && !player.says(WAITING), "{game}");
    }
}

#[test]
fn the_press_that_ends_the_hold_does_its_usual_job() {
    let mut player = held("striker");
    player.press(Action::Confirm);
    player.wait_for(&["Bells: 1"]);

    let mut player = held("wormhole");
    player.send(&[pad(Action::Right)]);
    player.wait_for(&["The right wave tore the hull."]);

    let mut player = held("apples");
    let apple = player.sees(&APPLE)[0].center();
    player.send(&[finger(1, Contact::Down, apple)]);
    player.expect(&["Score: 10"]);

    let mut player = held("abduction");
    player.press(Action::Hide);
    player.expect(&["Show"]);
}

#[test]
fn a_key_or_a_pad_button_with_no_meaning_ends_the_hold_too() {
    let full_stop =
        WindowEvent::KeyDown { code: macroquad::input::KeyCode::Period, shift: false, repeat: false };
    for (events, buttons) in [(vec![full_stop], 0), (vec![], 1 << 3)] {
        let mut player = held("wormhole");
        let pad = Pad { buttons, is_standard: true, ..Pad::default() };
        let frame = Frame { pixels_per_unit: 1.0, now: 0.0, seconds: 0.0 };
        player.send(&Devices::default().read(events, &[pad], frame, &Keys::default()));
        player.wait(1.0);
        assert!(player.reading("Light years") > 20);
    }
}

#[test]
fn keys_and_pads_are_shown_their_own_buttons_in_place_of_the_hand() {
    for (press, shown) in [(key(Action::Confirm, false), "Space"), (pad(Action::Confirm), "A")] {
        let mut player = Player::open("#/abduction");
        player.send(&[press]);
        player.wait(1.0);
        assert!(player.sees(&HAND).is_empty());
        assert!(player.picture().written.iter().any(|line| line == shown));
    }
}

#[test]
fn a_player_with_a_released_score_is_not_held() {
    let mut player = Player::with_save("#/wormhole", include_str!("../fixtures/wormhole-1.json"));
    player.heeds_first_hold = true;
    player.click("Play");
    player.wait(1.0);
    assert!(player.reading("Light years") > 20);
}

#[test]
fn a_lesson_comes_when_it_first_matters_stops_nothing_and_comes_only_once() {
    const LESSON: &str = "Leave the carrots and tubes alone.";
    let mut player = Player::open("#/apples?seed=7");
    player.click_each(&["Play", "Menu"]);
    assert!(player.announced.iter().any(|news| news == "An apple that lands costs a life."));
    assert!(player.announced.iter().all(|news| news != LESSON));

    player.click("Mid");
    player.wait_for(&[LESSON]);
    player.wait_for(&["Lives: 2"]);
    player.expect(&[LESSON]);
    player.wait_for(&["Menu"]);

    let mut player = player.reopen("#/apples?seed=7");
    player.click_each(&["Mid", "Menu"]);
    assert!(player.announced.iter().all(|news| news != LESSON));
}

#[test]
fn two_tabs_keep_each_others_lessons() {
    let mut first = Player::open("#/apples?seed=7");
    let mut second = first.reopen("#/apples?seed=7");
    first.click_each(&["Mid", "Menu"]);
    second.click_each(&["Play", "Menu"]);
    let lessons = second.stored("apples")["standings"]["lessons"].clone();
    assert_eq!(lessons, serde_json::json!(["catch", "look-alikes", "drop"]));
}

#[test]
fn every_lesson_can_be_seen_again_from_the_pause_screen_and_fits_for_every_device() {
    for listing in GAMES.iter().filter(|listing| ACTION_GAMES.contains(&listing.info.id)) {
        let lessons = (listing.code.get().unwrap().driver)().infos()[0].lessons;
        let touch = [finger(1, Contact::Down, vec2(1.0, 300.0)), finger(1, Contact::Up, vec2(1.0, 300.0))];
        at_every_size_from(
            || held(listing.info.id),
            |player| {
                player.click_each(&["Pause", "How to play"]);
                for page in 1..=lessons.len() {
                    player.expect(&[&format!("Page: {page}/{}", lessons.len())]);
                    for signals in [&touch[..], &[key(Action::Hide, false)], &[pad(Action::Hide)]] {
                        player.send(signals);
                    }
                    player.click("Next");
                }
                player.click_each(&["Back", "Resume"]);
                player.expect(&[WAITING]);
            },
        );
    }
}

#[test]
fn a_held_run_fits_for_keys_and_pads() {
    for (game, press) in ACTION_GAMES
        .into_iter()
        .flat_map(|game| [(game, key(Action::Confirm, false)), (game, pad(Action::Confirm))])
    {
        at_every_size_from(
            || Player::open(&format!("#/{game}?seed=7")),
            |player| {
                player.send(std::slice::from_ref(&press));
                player.wait(0.5);
                player.expect(&[WAITING]);
                inspect(player);
            },
        );
    }
}

#[test]
fn a_repeat_of_the_press_on_play_ends_the_hold_if_it_is_kept_down() {
    let mut player = Player::open("#/abduction?seed=7");
    player.heeds_first_hold = true;
    player.send(&[key(Action::Confirm, false), Signal::Release(Action::Confirm)]);
    player.frame(0.1, &[]);
    player.frame(0.1, &[key(Action::Confirm, false)]);
    player.expect(&[WAITING]);
    player.wait(1.0);
    assert!(!player.says(WAITING));
}

#[test]
fn a_lesson_with_no_room_to_be_seen_is_kept_for_later() {
    let mut player = Player::open("#/striker?seed=7").sized(640.0, 360.0);
    player.click_each(&["4 players", "Play"]);
    player.wait(10.0);
    player.click_each(&["Pause", "Leave"]);
    let mut player = player.reopen("#/striker?seed=7");
    player.heeds_first_hold = true;
    player.click_each(&["1 player", "Play"]);
    player.expect(&[WAITING]);
}

#[test]
fn a_lesson_in_play_hides_no_apple_and_training_shows_none() {
    const LESSON: &str = "Leave the carrots and tubes alone.";
    let mut player = Player::open("#/apples?seed=7").sized(360.0, 640.0);
    player.click_each(&["Training", "Start"]);
    player.wait_for(&["Done"]);
    assert!(player.announced.iter().all(|news| news != LESSON));

    let mut player = player.reopen("#/apples?seed=7").sized(360.0, 640.0);
    player.click("Mid");
    player.wait_for(&[LESSON]);
    let card = player.find(LESSON).unwrap().rect;
    let mut lowest: f32 = 0.0;
    while player.says("Lives: 3") {
        player.wait(0.05);
        let heights = player.sees(&APPLE).into_iter().map(|apple| apple.center().y);
        // The card has an apple of its own.
        lowest = heights.filter(|y| *y != card.center().y).fold(lowest, f32::max);
    }
    assert!((500.0..card.top() + 12.0).contains(&lowest), "{lowest} {card:?}");
}

#[test]
fn abductions_first_lesson_is_written_out_on_a_wide_screen() {
    for (width, height) in [(640.0, 360.0), (1280.0, 720.0)] {
        let mut player = Player::open("#/abduction?seed=7").sized(width, height);
        player.heeds_first_hold = true;
        player.click("Play");
        player.wait(1.0);
        let written = player.picture().written.join(" ");
        assert!(written.contains("Point to fly"), "{width}: {written}");
    }
}
