//! Wormhole as a player meets it.

use super::Player;
use super::player::{finger, key};
use super::screens::{at_every_size_from, watch_demo};
use crate::gfx::vec2;
use crate::input::{Action, Contact, Signal};

fn returning() -> Player {
    Player::with_save("#/wormhole?seed=7", include_str!("../fixtures/wormhole-1.json"))
}

fn flying() -> Player {
    let mut player = Player::open("#/wormhole?seed=7");
    player.click("Play");
    player
}

fn cause(player: &mut Player) -> String {
    player.wait_for(&["Play again"]);
    assert_eq!(player.heading(), "Game over");
    player.labels()[0].to_owned()
}

#[test]
fn keys_and_fingers_thrust_towards_the_wave_on_their_side() {
    let top = vec2(400.0, 2.0);
    for (signal, wave) in [
        (key(Action::Up, false), "upper"),
        (key(Action::Down, false), "lower"),
        (finger(1, Contact::Down, top), "upper"),
        (finger(1, Contact::Down, vec2(400.0, 498.0)), "lower"),
    ] {
        let mut player = flying();
        player.send(&[signal]);
        assert!(cause(&mut player).starts_with(&format!("The {wave} wave")));
        assert!(player.reading("Light years") < 40);
    }
}

#[test]
fn a_tap_within_one_frame_still_thrusts_and_a_cancelled_touch_stops() {
    let mut player = flying();
    for _ in 0..5 {
        player.frame(1.0 / 60.0, &[key(Action::Up, false), Signal::Release(Action::Up)]);
    }
    player.send(&[finger(1, Contact::Down, vec2(400.0, 2.0)), finger(1, Contact::Cancel, vec2(400.0, 2.0))]);
    player.wait(1.0);
    assert_eq!(player.reading("Energy"), 99);
}

#[test]
fn the_result_is_the_same_at_any_frame_rate() {
    let results = [30.0, 60.0, 144.0].map(|hertz| {
        let mut player = flying();
        player.hertz = hertz;
        player.hold(Action::Up, 1.0 / 6.0);
        (cause(&mut player), player.reading("Light years"))
    });
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
}

#[test]
fn a_pause_stops_the_ship_and_the_tone() {
    let mut player = flying();
    player.wait(1.0);
    assert!(player.app.cx.audio.tone.is_some());
    player.press(Action::Pause);
    player.wait(3.0);
    let picture = player.picture().vertices();
    player.wait(20.0);
    assert!(player.app.cx.audio.tone.is_none() && player.picture().vertices()[..5000] == picture[..5000]);
    player.click("Resume");
    assert_eq!(player.reading("Light years"), 26);
}

#[test]
fn space_does_not_pause_unless_tab_has_gone_there() {
    let mut player = flying();
    player.press(Action::Confirm);
    player.expect(&["Pause"]);
    [Action::Next, Action::Confirm].into_iter().for_each(|action| player.press(action));
    assert_eq!(player.heading(), "Paused");
}

#[test]
fn purchases_persist_and_are_flown() {
    let mut player = returning();
    player.expect(&["Orbs: 430", "Best: 124"]);
    player.click_each(&["Hangar", "Wisp", "Buy Wisp: 350 orbs", "Efficiency: 60", "Comet"]);
    assert!(
        !player.find("Buy Comet: 700 orbs").unwrap().enabled && !player.find("Tank: 160").unwrap().enabled
    );
    let mut player = player.reopen("#/wormhole");
    player.expect(&["Orbs: 20"]);
    player.click_each(&["Hangar"]);
    player.expect(&["You fly the Wisp.", "Efficiency 1/3", "Tank 1/3"]);
    player.click_each(&["Bumble", "Back", "Play"]);
    player.expect(&["Energy: 145"]);
}

#[test]
fn orbs_and_the_best_flight_are_kept() {
    let mut gathered = 0;
    let mut player = Player::open("");
    let fly = |seed| {
        player = player.reopen(&format!("#/wormhole?seed={seed}"));
        player.click("Play");
        player.hold(Action::Down, 0.15);
        cause(&mut player);
        gathered += player.sounds().iter().filter(|name| **name == "orb").count() as u32;
        player.reading("Light years")
    };
    let best = (0..8).map(fly).max().unwrap();
    let mut player = player.reopen("#/wormhole");
    assert!(gathered > 0 && player.reading("Orbs") == gathered);
    player.click("Play");
    assert_eq!(player.reading("Best"), best);
}

#[test]
fn a_best_flown_in_a_slowed_game_stays_marked_until_it_is_beaten() {
    let mut player = Player::open("#/wormhole?seed=7");
    player.app.cx.change_settings(|settings| settings.game_speed = 50);
    player.click("Play");
    player.hold(Action::Up, 1.0);
    player.press(Action::Pause);
    player.app.cx.change_settings(|settings| settings.game_speed = 100);
    let mut player = player.reopen("#/wormhole?seed=7");
    player.click_each(&["Go on", "Resume"]);
    player.send(&[key(Action::Up, false)]);
    cause(&mut player);
    let slowed = player.reading("Light years");
    player.click("Play again");
    player.expect(&[&format!("Best: {slowed} (assisted)")]);
    cause(&mut player);
    let fair = player.reading("Light years");
    player.click("Play again");
    assert!(fair > slowed);
    player.expect(&[&format!("Best: {fair}")]);
}

#[test]
fn orbs_spent_twice_from_two_tabs_are_owed() {
    let first = returning();
    let mut tabs = [first.reopen("#/wormhole"), first];
    tabs[0].click_each(&["Hangar", "Wisp", "Buy Wisp: 350 orbs"]);
    tabs[1].click_each(&["Hangar", "Tank: 160"]);
    let mut player = tabs[0].reopen("#/wormhole");
    player.click("Hangar");
    player.expect(&["Orbs: 0", "Tank 2/3", "Wisp"]);
    player.click("Wisp");
    player.expect(&["You fly the Wisp."]);
}

#[test]
fn every_screen_fits() {
    at_every_size_from(returning, |player| {
        player.click_each(&["Hangar", "Bumble", "Comet", "Back", "Play", "Play again", "Pause"]);
    });
    at_every_size_from(flying, |player| {
        player.wait(5.0);
        player.send(&[Signal::Release(Action::Up)]);
    });
    let assisted = || {
        let save = include_str!("../fixtures/wormhole-1.json");
        Player::with_save(
            "#/wormhole?seed=7",
            &save.replace("\"farthest\"", "\"farthest_assisted\":true,\"farthest\""),
        )
    };
    at_every_size_from(assisted, |player| player.click_each(&["Play", "Pause"]));
    watch_demo("wormhole", 100);
}

#[test]
fn a_finger_lifted_while_the_curtain_is_shut_is_not_left_down() {
    let mut player = Player::open("");
    player.send(&[finger(9, Contact::Down, vec2(400.0, 2.0))]);
    player.click("Wormhole");
    player.send(&[finger(9, Contact::Up, vec2(400.0, 2.0))]);
    player.click("Play");
    player.wait(1.0);
    player.expect(&["Energy: 100"]);
}
