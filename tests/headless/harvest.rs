//! Harvest through the whole app: its screens, and how each device becomes the finger.

use super::Player;
use super::player::{finger, key};
use super::screens::{at_every_size, inspect, inspect_lessons, inspect_nodes};
use crate::gfx::{Vec2, vec2};
use crate::input::{Action, Contact, Signal};

const ROUTE: &str = "#/apples?mode=harvest&seed=7";

/// Holding still, with the six apples of the first wave in a row.
fn at_first_wave() -> Player {
    let mut player = Player::open(ROUTE);
    player.heeds_first_hold = true;
    player.click("Play");
    player.wait(0.8);
    player
}

/// A place in the field. `Room` lies over the last 50 units of it.
fn place(player: &Player, x: f32, y: f32) -> Vec2 {
    let ground = player.app.ui.nodes().iter().find(|node| node.label.starts_with("Room: ")).unwrap().rect;
    ground.point() + vec2(x, y - 950.0) * ground.w / 600.0
}

/// From one side to the other in a quarter of a second, without lifting.
fn sweep(player: &mut Player, id: u64) {
    player.send(&[finger(id, Contact::Down, place(player, 10.0, 310.0))]);
    let frames = (player.hertz / 4.0) as u32;
    for frame in 1..=frames {
        let at = place(player, 10.0 + 580.0 * frame as f32 / frames as f32, 310.0);
        player.frame(1.0 / player.hertz, &[finger(id, Contact::Move, at)]);
    }
    player.wait(0.1);
}

#[test]
fn a_sweep_threads_the_first_wave_and_lifting_scores_it_at_any_frame_rate() {
    for (hertz, end) in [(30.0, Contact::Up), (60.0, Contact::Cancel), (144.0, Contact::Up)] {
        let mut player = at_first_wave();
        player.hertz = hertz;
        sweep(&mut player, 1);
        player.expect(&["String: 6", "Score: 0", "Room: 12", "Season: Spring"]);
        player.send(&[finger(1, end, place(&player, 590.0, 310.0))]);
        player.expect(&["String: 0", "Score: 21"]);
        assert_eq!(player.sounds().iter().filter(|name| **name == "thread").count(), 6);
    }
}

#[test]
fn a_second_finger_neither_threads_nor_lets_go() {
    let mut player = at_first_wave();
    player.send(&[finger(1, Contact::Down, place(&player, 300.0, 900.0))]);
    sweep(&mut player, 2);
    player.expect(&["String: 0"]);
    let mut player = at_first_wave();
    sweep(&mut player, 1);
    let corner = place(&player, 20.0, 900.0);
    player.send(&[finger(2, Contact::Down, corner), finger(2, Contact::Up, corner)]);
    player.expect(&["String: 6", "Score: 0"]);
}

#[test]
fn a_string_that_was_in_hand_at_a_pause_or_a_closed_page_is_banked() {
    for closes in [false, true] {
        let mut player = at_first_wave();
        sweep(&mut player, 1);
        player.send(&[Signal::FocusLost]);
        if closes {
            player = player.reopen(ROUTE);
            player.click("Go on");
        }
        player.click("Resume");
        player.wait(0.1);
        player.expect(&["Score: 21"]);
    }
}

#[test]
fn a_sweep_that_begins_where_resume_was_just_pressed_threads() {
    let mut player = at_first_wave();
    player.click_at(place(&player, 300.0, 900.0));
    player.click("Pause");
    let resume = player.centre("Resume");
    player.click("Resume");
    player.send(&[finger(1, Contact::Down, resume)]);
    player.wait(0.7);
    for x in [20.0, 580.0] {
        player.send(&[finger(1, Contact::Move, place(&player, x, 400.0))]);
        player.wait(0.06);
    }
    assert!(player.reading("String") >= 4);
}

#[test]
fn keys_steer_the_ring_and_the_action_threads_for_as_long_as_it_is_held() {
    let mut player = at_first_wave();
    player.send(&[key(Action::Confirm, false)]);
    for (way, seconds) in [(Action::Up, 0.12), (Action::Left, 0.35), (Action::Right, 0.6)] {
        player.send(&[key(way, false)]);
        player.wait(seconds);
        player.send(&[Signal::Release(way)]);
    }
    let count = player.reading("String");
    assert!(count >= 4 && player.reading("Score") == 0, "{count}");
    player.send(&[Signal::Release(Action::Confirm)]);
    assert_eq!(player.reading("Score"), count * (count + 1) / 2);
}

#[test]
fn a_run_ends_on_its_own_board_with_its_longest_string() {
    let mut player = at_first_wave();
    sweep(&mut player, 1);
    player.send(&[finger(1, Contact::Up, place(&player, 590.0, 310.0))]);
    player.wait_for(&["Order: 3 red", "Order: 3 green"]);
    player.wait_for(&["Play again"]);
    player.expect(&["The ground is full. Season: Spring. Longest string: 6 apples."]);
    let board = &player.stored("apples")["standings"]["boards"][0];
    assert_eq!((&board["id"], &board["entries"][0]["score"]), (&"harvest".into(), &21.into()));
}

#[test]
fn every_screen_fits() {
    inspect_lessons(ROUTE, 19);
}

#[test]
#[ignore = "slow"]
fn the_demo_goes_through_a_year_and_all_that_it_shows_fits() {
    at_every_size("#/apples/demo?mode=harvest&seed=3", |player| {
        player.hertz = 4.0;
        for _ in 0..250 {
            player.wait(1.0);
            inspect_nodes(player);
        }
        inspect(player);
    });
}
