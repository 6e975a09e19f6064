//! Missions on the start, pause and results screens, and their cheer.

use super::Player;
use super::screens::at_every_size_from;
use super::striker::{perfect_strike, strike_until};
use super::tickets::{tickets, with_purse};
use crate::app::COUNTERS;
use crate::gfx::{Viewport, vec2};
use crate::input::Action;
use crate::platform::System;
use crate::ui::{Node, Role};

fn missions(player: &Player) -> Vec<String> {
    player.labels().into_iter().filter(|label| label.starts_with("Mission")).map(str::to_owned).collect()
}

const BELLS: &str = "Mission: Ring the bell 2 times. 0 of 2. Pays 10 tickets.";
const SWAP_BELLS: &str = "Swap mission: Ring the bell 2 times";

#[test]
fn a_mission_shows_its_progress_is_cheered_at_once_and_gives_way_after_the_results() {
    let mut player = Player::open("#/striker");
    assert_eq!((missions(&player).len(), &*missions(&player)[0]), (3, BELLS));
    player.click("Play");
    player.wait(2.0);
    perfect_strike(&mut player);
    player.wait(3.0);
    player.click("Pause");
    assert!(player.says("Ring the bell 2 times. 1 of 2."));
    player.click("Resume");
    perfect_strike(&mut player);
    while !player.sounds().contains(&"mission") {
        assert!(player.find("Strike!").is_none_or(|button| !button.enabled), "it comes with the bell");
        player.wait(1.0 / 60.0);
    }
    let done = "Mission done: Ring the bell 2 times. It paid 10 tickets.";
    assert!(player.announced.iter().any(|words| words == done) && tickets(&player) >= 10);
    player.wait(0.5);
    assert!(player.picture().written.contains(&"+10".to_owned()) && player.app.page_state().is_playing);
    strike_until(&mut player, "Play again");
    player.expect(&[done]);
    let mut elsewhere = Player::open_with("#/striker", player.storage.copy(), System::default());
    elsewhere.wait(0.1);
    player.click("Menu");
    for player in [player, elsewhere] {
        assert!(
            missions(&player).len() == 3 && !player.says("Mission done") && !player.says("Ring the bell 2")
        );
    }
}

#[test]
fn any_mission_is_swapped_for_nothing_at_the_start_or_in_a_pause_and_stays_swapped() {
    for buttons in [&[][..], &["Play", "Pause"]] {
        let mut player = with_purse("#/striker", r#"{"version":1,"welcome":7}"#);
        player.click_each(buttons);
        let before = missions(&player);
        player.click(SWAP_BELLS);
        let after = missions(&player);
        assert!(after[0] != before[0] && after[1..] == before[1..]);
        assert_eq!((missions(&player.reopen("#/striker/daily")), tickets(&player)), (after, 7));
    }
}

#[test]
fn on_a_small_phone_they_take_turns_and_keys_can_swap_each() {
    let mut player = Player::open("#/striker");
    player.viewport = Viewport::new(vec2(360.0, 640.0), 1.0);
    player.wait(0.1);
    let before = missions(&player);
    player.press(Action::Down);
    assert_eq!(player.focus(), "Next mission");
    for action in [Action::Confirm, Action::Confirm, Action::Right, Action::Confirm] {
        player.press(action);
    }
    assert!(missions(&player)[..2] == before[..2] && missions(&player)[2] != before[2]);
}

#[test]
fn every_mission_fits_every_screen() {
    for counter in COUNTERS {
        let route = format!("#/{}/daily", counter.game);
        at_every_size_from(
            || Player::open(&route),
            |player| {
                for _ in 0..24 {
                    let is_swap = |node: &&Node| node.role == Role::Button && node.id.starts_with("swap");
                    let at = player.app.ui.nodes().iter().rfind(is_swap).unwrap().rect.center();
                    player.click_at(at);
                }
            },
        );
    }
}

#[test]
fn missions_say_that_luck_does_not_count() {
    let mut player = Player::open("#/striker");
    let is_marked = |player: &Player| {
        missions(player).iter().map(|each| each.contains("Not by luck: ")).collect::<Vec<_>>()
    };
    player.click("Lucky");
    assert_eq!(is_marked(&player), [true; 3]);
    player.click("Timing");
    assert_eq!(is_marked(&player), [false; 3]);
}
