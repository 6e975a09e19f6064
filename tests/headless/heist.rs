//! Heist through the whole app: its controls, its screens and its board.

use super::Player;
use super::player::finger;
use super::screens::{at_every_size, inspect, inspect_lessons, inspect_nodes};
use crate::gfx::{Viewport, vec2};
use crate::input::{Action, Contact, Signal};

const ROUTE: &str = "#/abduction?mode=heist&seed=7";

/// By keyboard, since a mouse would go on steering from where it had clicked.
fn play(player: &mut Player) {
    player.press(Action::Confirm);
    player.wait_for(&["Pause"]);
    player.send(&[Signal::OtherPress]);
}

/// Lifts whoever is under the saucer at the start, and stops in the beam.
fn deliver_one(player: &mut Player) {
    player.hold(Action::Confirm, 0.8);
    player.hold(Action::Left, 0.55);
    player.wait(1.0);
}

/// Waits for the page between nights or for the results, and says whether it is the results.
fn sit_out_the_night(player: &mut Player) -> bool {
    player.hertz = 10.0;
    while player.heading() != "Pick a gadget" && player.find("Play again").is_none() {
        player.wait(1.0);
    }
    player.wait(1.0);
    player.heading() != "Pick a gadget"
}

#[test]
fn a_chain_is_lifted_and_delivered_at_any_frame_rate() {
    for hertz in [30.0, 60.0, 144.0] {
        let mut player = Player::open(ROUTE);
        player.hertz = hertz;
        play(&mut player);
        deliver_one(&mut player);
        player.expect(&["Chain: 0", "Lives: 3"]);
        assert!(player.reading("Score") >= 30 && player.sounds().contains(&"bank"));
    }
}

#[test]
fn a_finger_on_the_street_lowers_the_chain_and_one_in_the_sky_only_steers() {
    for (y, lifts) in [(490.0, true), (230.0, false)] {
        let mut player = Player::open(ROUTE);
        player.viewport = Viewport::new(vec2(360.0, 640.0), 1.0);
        player.wait(0.1);
        player.click("Play");
        player.send(&[finger(1, Contact::Down, vec2(180.0, y))]);
        player.wait(1.0);
        assert_eq!(player.reading("Chain") > 0, lifts);
    }
}

#[test]
fn a_run_is_taken_up_again_after_the_page_is_closed_and_ends_on_its_own_board() {
    let mut player = Player::with_save(ROUTE, include_str!("../fixtures/abduction-1.json"));
    play(&mut player);
    deliver_one(&mut player);
    let score = player.reading("Score");
    player.click("Pause");
    let mut player = player.reopen(ROUTE);
    player.click_each(&["Go on", "Resume"]);
    assert_eq!(player.reading("Score"), score);
    while !sit_out_the_night(&mut player) {
        player.press(Action::Confirm);
    }
    let saved = player.stored("abduction");
    let boards = saved["standings"]["boards"].as_array().unwrap();
    let board = boards.iter().find(|board| board["id"] == "heist").unwrap();
    assert_eq!((boards.len(), &board["entries"][0]["score"]), (2, &score.into()));
}

#[test]
fn every_screen_and_lesson_fits() {
    inspect_lessons(ROUTE, 13);
}

#[test]
fn the_page_of_gadgets_fits() {
    at_every_size(ROUTE, |player| {
        play(player);
        assert!(!sit_out_the_night(player));
        inspect(player);
    });
}

#[test]
#[ignore = "slow"]
fn the_demo_goes_through_a_week_and_all_that_it_shows_fits() {
    at_every_size("#/abduction/demo?mode=heist&seed=7", |player| {
        player.hertz = 4.0;
        for _ in 0..420 {
            player.wait(1.0);
            inspect_nodes(player);
        }
        inspect(player);
    });
}
