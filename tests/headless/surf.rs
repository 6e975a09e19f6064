//! Surf through the whole app: its screens, its board, the hangar and its ghosts.

use super::Player;
use super::player::finger;
use super::screens::{at_every_size, inspect, inspect_lessons, inspect_nodes};
use crate::gfx::{Viewport, vec2};
use crate::input::{Action, Contact};

const ROUTE: &str = "#/wormhole?mode=surf&seed=7";

/// With a finger held in the shallows of the right wave, on an upright phone.
fn surf(player: &mut Player, seconds: f32) {
    player.viewport = Viewport::new(vec2(360.0, 640.0), 1.0);
    player.wait(0.1);
    player.click("Play");
    player.send(&[finger(1, Contact::Down, vec2(270.0, 400.0))]);
    player.wait(seconds);
    player.send(&[finger(1, Contact::Up, vec2(270.0, 400.0))]);
}

fn crash(player: &mut Player) -> u32 {
    player.hold(Action::Right, 1.5);
    player.wait_for(&["Play again"]);
    player.reading("Score")
}

#[test]
fn a_finger_held_in_the_shallows_builds_the_multiplier_at_any_frame_rate() {
    for hertz in [30.0, 60.0, 144.0] {
        let mut player = Player::open(ROUTE);
        player.hertz = hertz;
        surf(&mut player, 6.0);
        player.expect(&["Surf: x2", "Hull: 5"]);
        assert!(player.sounds().contains(&"step"));
    }
}

#[test]
fn a_run_goes_on_its_own_board_and_its_orbs_go_to_the_hangar_whose_upgrades_it_has() {
    let mut player = Player::with_save(ROUTE, include_str!("../fixtures/wormhole-2.json"));
    let purse = player.reading("Orbs");
    surf(&mut player, 6.0);
    assert!(player.reading("Energy") > 100);
    let score = crash(&mut player);
    let saved = player.stored("wormhole");
    let boards = saved["standings"]["boards"].as_array().unwrap();
    let board = boards.iter().find(|board| board["id"] == "surf").unwrap();
    assert_eq!(
        (board["entries"].as_array().unwrap().len(), &board["entries"][0]["score"]),
        (1, &score.into())
    );
    player.click("Menu");
    assert!(player.reading("Orbs") > purse);
}

#[test]
fn a_run_is_taken_up_again_after_the_page_is_closed_and_can_then_be_raced_as_a_ghost() {
    let mut player = Player::open(ROUTE);
    surf(&mut player, 6.0);
    player.click("Pause");
    let mut player = player.reopen(ROUTE);
    player.viewport = Viewport::new(vec2(360.0, 640.0), 1.0);
    player.wait(0.1);
    player.click_each(&["Go on", "Resume"]);
    player.expect(&["Surf: x2"]);
    let score = crash(&mut player);
    player.click_each(&["Menu", "Race your ghost"]);
    player.wait_for(&[&format!("Player 1 scored {score}. Can you beat it?")]);
}

#[test]
fn every_screen_and_lesson_fits() {
    inspect_lessons(ROUTE, 20);
}

#[test]
#[ignore = "slow"]
fn the_demo_goes_through_the_zones_and_all_that_it_shows_fits() {
    at_every_size("#/wormhole/demo?mode=surf&seed=7", |player| {
        player.hertz = 4.0;
        for _ in 0..300 {
            player.wait(1.0);
            inspect_nodes(player);
        }
        inspect(player);
    });
}
