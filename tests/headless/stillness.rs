//! Which screens stand still, so that a page can stop drawing them.

use super::Player;
use super::recordings::every_mode;
use crate::gfx::Gfx;
use crate::input::Action;
use crate::platform::System;
use crate::save::tests::Memory;

/// Draws every frame for some seconds, as the shell does, and says whether the page may then doze.
fn settles(player: &mut Player) -> bool {
    let mut gfx = Gfx::new();
    for _ in 0..100 {
        player.frame(0.05, &[]);
        player.app.draw(&mut gfx);
        gfx.take_uploads();
    }
    player.app.page_state().is_still
}

fn every_start_screen() -> impl Iterator<Item = String> {
    let modes = every_mode().into_iter().map(|mode| (mode.about().game.id, mode.about().mode.id));
    modes.map(|(game, mode)| format!("#/{game}?mode={mode}&seed=7")).chain(["#/night?seed=7".to_owned()])
}

#[test]
fn every_pause_and_its_settings_stand_still_and_no_run_does() {
    let mut moving = Vec::new();
    for route in every_start_screen() {
        let mut player = Player::open(&route);
        player.click("Play");
        player.wait(1.0);
        for button in ["Pause", "Settings"] {
            player.click(button);
            moving.extend((!settles(&mut player)).then(|| format!("{button} in {route}")));
        }
        player.click_each(&["Done", "Resume"]);
        player.app.draw(&mut Gfx::new());
        assert!(!player.app.page_state().is_still, "{route}");
    }
    assert_eq!(moving, [""; 0]);
}

#[test]
fn reduced_motion_stills_the_hub_the_stall_and_every_start_screen() {
    let is_still = |route: &String, reduced_motion| {
        settles(&mut Player::open_with(
            route,
            Memory::default(),
            System { reduced_motion, ..System::default() },
        ))
    };
    let routes = every_start_screen().chain(["#/", "#/prizes"].map(str::to_owned));
    assert_eq!(Vec::from_iter(routes.filter(|route| !is_still(route, true))), [""; 0]);
    assert!(!is_still(&"#/".to_owned(), false));
}

#[test]
fn a_report_of_training_stands_still_and_the_page_that_clicks_does_not() {
    let mut player = Player::with_save("#/apples", include_str!("../fixtures/apples-2-drills.json"));
    player.click_each(&["Training", "Progress"]);
    assert!(settles(&mut player));
    (0..2).for_each(|_| player.press(Action::Back));
    player.click_each(&["Settings", "Timing offset"]);
    assert!(!settles(&mut player));
}
