//! A site of one game.

use super::Player;
use super::screens::at_every_size_from;
use super::sharing::challenge;
use crate::input::Action;
use crate::platform::System;
use crate::save::tests::Memory;

fn open(route: &str) -> Player {
    Player::open_with(
        route,
        Memory::default(),
        System { only_game: Some("wormhole".into()), ..System::default() },
    )
}

#[test]
fn it_opens_on_the_start_screen_and_every_way_out_leads_back_there() {
    at_every_size_from(
        || open(""),
        |player| {
            player.press(Action::Back);
            player.wait(1.0);
            assert!(
                player.heading() == "Wormhole" && player.find("Leave").is_none() && !player.says("Mission")
            );
            player.click_each(&["Play", "Pause", "Resume"]);
            player.wait_for(&["Play again"]);
            assert!(player.says("Top ten flights") && !player.says("Tickets"));
            player.click_each(&["Play again", "Pause", "Leave"]);
            if player.heading() == "Leave the game?" {
                player.click("Leave");
            }
            player.wait_for(&["Hangar"]);
            assert!(player.storage.get("sideshow.fair").is_none());
        },
    );
}

#[test]
fn its_own_links_open_and_any_other_says_that_there_is_only_this_game() {
    const NOTICE: &str = "This site has only Wormhole, so here is its start screen.";
    for route in ["#/", "#/wormhole?mode=surf", "#/wormhole/daily", &challenge("wormhole", |_| {})] {
        let player = open(route);
        assert!(player.heading() == "Wormhole" && !player.says(NOTICE), "{route}");
    }
    for route in ["#/striker", "#/prizes", "#/night", "#/nowhere", &challenge("apples", |_| {})] {
        let player = open(route);
        assert!(player.heading() == "Wormhole" && player.says(NOTICE), "{route}");
    }
}
