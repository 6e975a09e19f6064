//! The hub, routes, settings and widgets.

use super::Player;
use super::player::{key, mouse};
use super::screens::at_every_size;
use crate::app::{Address, GAMES};
use crate::gfx::vec2;
use crate::input::{Action, Contact, Signal};
use crate::platform::{PageEvent, System};
use crate::route::BadRoute;
use crate::save::tests::Memory;
use crate::save::{TimeLimits, not_saving};
use crate::ui::{Mirror, Role};

#[test]
fn each_booth_opens_its_game_and_changes_the_address() {
    for game in GAMES {
        let mut player = Player::open("#/");
        player.click(&(game.info.name)());
        player.wait_for(&["Play"]);
        assert_eq!((player.heading(), player.focus()), (&*(game.info.name)(), "Play"));
        assert_eq!(
            player.app.address,
            Some(Address { fragment: format!("#/{}", game.info.id), replace: false })
        );
    }
}

#[test]
fn an_unknown_route_opens_the_hub_with_a_notice_that_passes() {
    let mut player = Player::open("#/dodgems");
    assert_eq!(player.heading(), "Sideshow");
    assert_eq!(player.app.address, Some(Address { fragment: "#/".into(), replace: true }));
    player.expect(&[&BadRoute::Unknown.notice()]);
    player.wait(8.0);
    assert!(player.find(&BadRoute::Unknown.notice()).is_none());
}

#[test]
fn going_back_from_a_paused_game_brings_the_music_back() {
    let mut player = Player::open("#/striker");
    player.click_each(&["Play", "Pause", "Settings"]);
    player.send(&[Signal::Page(PageEvent::Route("#/".into()))]);
    player.wait(0.5);
    assert_eq!(player.heading(), "Sideshow");
    assert_eq!((player.app.cx.audio.music.unwrap().name(), player.app.cx.audio.paused), ("waltz", false));
}

#[test]
fn every_demo_plays_on_and_stores_nothing() {
    for game in GAMES {
        let mut player = Player::open(&format!("#/{}/demo", game.info.id));
        player.send(&[Signal::FocusLost]);
        player.wait(900.0);
        player.heard.clear();
        player.wait(10.0);
        assert!(!player.heard.is_empty(), "{} has stopped, or plays no effects", &(game.info.name)());
        assert_eq!((player.storage.keys(), &player.announced), (vec![], &vec![]));
        assert!(player.picture().draw_calls() <= 12);
    }
}

#[test]
fn settings_outlive_the_page() {
    let mut player = Player::open("");
    player.click_each(&["Settings", "Mute", "Reduced motion", "3x"]);
    player.set("Music volume", "30");
    player.set("Effects volume", "0");
    player.set("Game speed", "10");
    let cx = player.reopen("").app.cx;
    let settings = cx.settings();
    assert_eq!((settings.music_volume, settings.effects_volume, settings.game_speed), (30, 0, 50));
    assert_eq!((settings.muted, cx.reduced_motion(), settings.time_limits), (true, true, TimeLimits::Triple));
}

#[test]
fn reduced_motion_comes_from_the_system_and_stills_the_hub() {
    for reduced_motion in [false, true] {
        let mut player =
            Player::open_with("", Memory::default(), System { reduced_motion, ..System::default() });
        let before = player.picture().vertices();
        player.wait(1.0);
        assert_eq!(player.picture().vertices() == before, reduced_motion);
    }
}

#[test]
fn m_mutes_and_unmutes_and_says_so() {
    let mut player = Player::open("");
    for (muted, notice) in [(true, "Sound off"), (false, "Sound on")] {
        player.press(Action::Mute);
        assert_eq!(player.app.cx.settings().muted, muted);
        player.expect(&[notice]);
    }
}

#[test]
fn with_full_storage_settings_last_the_visit_and_the_player_is_told() {
    let mut player = Player::open("");
    player.storage.fill();
    player.click_each(&["Settings", "Mute", "Off"]);
    assert_eq!(player.find(&not_saving()).unwrap().role, Role::Text);
    assert_eq!(
        (player.app.cx.settings().muted, player.app.cx.settings().time_limits),
        (true, TimeLimits::Off)
    );
}

#[test]
fn arrows_go_to_the_nearest_control_and_move_sliders() {
    let mut player = Player::open("");
    player.click("Settings");
    for (action, focus) in
        [(Action::Up, "Off"), (Action::Up, "Game speed"), (Action::Left, "Game speed"), (Action::Down, "1x")]
    {
        player.press(action);
        assert_eq!(player.focus(), focus);
    }
    assert_eq!(player.app.cx.settings().game_speed, 90);
    player.press(Action::Back);
    assert_eq!(player.heading(), "Sideshow");
}

#[test]
fn tab_wraps_round_both_ways() {
    let mut player = Player::open("");
    player.click("Settings");
    for (action, focus) in
        [(Action::Next, "Music volume"), (Action::Previous, "Done"), (Action::Previous, "Language")]
    {
        player.press(action);
        assert_eq!(player.focus(), focus);
    }
}

#[test]
fn a_slider_follows_a_drag_that_leaves_it() {
    let mut player = Player::open("");
    player.click("Settings");
    player.send(&[mouse(Contact::Down, player.centre("Music volume"))]);
    assert_eq!(player.app.cx.settings().music_volume, 50);
    player.send(&[mouse(Contact::Up, vec2(0.0, 0.0)), mouse(Contact::Move, vec2(900.0, 0.0))]);
    assert_eq!(player.app.cx.settings().music_volume, 0);
}

#[test]
fn a_press_that_is_cancelled_slides_off_or_repeats_does_nothing() {
    let mut player = Player::open("#/striker");
    let play = player.centre("Play");
    player.send(&[mouse(Contact::Down, play), mouse(Contact::Cancel, play), mouse(Contact::Up, play)]);
    player.send(&[mouse(Contact::Down, play), mouse(Contact::Up, vec2(0.0, 0.0))]);
    player.send(&[key(Action::Confirm, true)]);
    player.expect(&["Play"]);
}

#[test]
fn the_mirror_is_silent_at_rest_and_follows_a_running_value_twice_a_second() {
    let mut player = Player::open("#/striker");
    let changes_in_five_seconds = |player: &mut Player| {
        let mut mirror = Mirror::default();
        mirror.update(&player.app.ui, 1.0, 0.0);
        (0..300)
            .filter_map(|_| (player.wait(1.0 / 60.0), mirror.update(&player.app.ui, 1.0, 1.0 / 60.0)).1)
            .count()
    };
    assert_eq!(changes_in_five_seconds(&mut player), 0);
    player.click("Play");
    // Until its lessons are over.
    player.wait(9.0);
    assert!((8..=10).contains(&changes_in_five_seconds(&mut player)));
}

#[test]
fn the_hub_and_settings_fit_every_screen() {
    at_every_size("#/nowhere", |player| player.click_each(&["Settings", "Off", "Language", "Done", "Done"]));
}

#[test]
fn the_browsers_back_closes_each_panel_in_turn() {
    let mut player = Player::open("#/striker");
    player.click_each(&["Play", "Pause", "Settings", "Keys"]);
    for (panels, heading) in [(3, "Keys"), (2, "Settings"), (1, "Paused")] {
        assert_eq!((player.app.page_state().panels, player.heading()), (panels, heading));
        assert!(!player.app.page_state().is_playing);
        player.send(&[Signal::Page(PageEvent::Back)]);
    }
    assert_eq!((player.app.page_state().panels, player.app.page_state().is_playing), (0, true));
}

/// The page keeps an entry in the browser's history for each panel, so the count must never flicker.
#[test]
fn back_closes_one_panel_at_a_time_and_the_page_is_told_of_each() {
    for (route, before, buttons) in [
        ("#/", &[][..], &["Today's challenge"][..]),
        ("#/", &[], &["Settings", "Keys"]),
        ("#/apples", &[], &["Training", "Profile: Player 1", "Delete profile"]),
        ("#/striker", &["Play", "Strike!"], &["Pause", "Restart"]),
        ("#/striker", &["Play"], &["Pause", "Settings", "Keys"]),
    ] {
        let mut player = Player::open(route);
        player.click_each(before);
        let (mut counts, mut headings) = (vec![0], Vec::new());
        let mut send = |player: &mut Player, signal: Signal| {
            player.app.ui.pause_for_thought();
            for signals in [&[signal][..], &[], &[]] {
                player.frame(0.0, signals);
                counts.push(player.app.page_state().panels);
            }
        };
        for button in buttons {
            headings.push(player.heading().to_owned());
            let press = Signal::Page(PageEvent::Press(player.id_of(button)));
            send(&mut player, press);
        }
        for heading in headings.iter().rev() {
            send(&mut player, Signal::Page(PageEvent::Back));
            assert_eq!(player.heading(), heading);
        }
        counts.dedup();
        assert_eq!(
            counts,
            Vec::from_iter((0..buttons.len()).chain((0..=buttons.len()).rev())),
            "{buttons:?}"
        );
    }
}

#[test]
fn back_in_the_frame_that_starts_a_run_from_a_page_does_not_close_the_run() {
    let mut player = Player::open("#/apples");
    player.click("Training");
    player.app.ui.pause_for_thought();
    player.send(&[Signal::Page(PageEvent::Press(player.id_of("Start"))), Signal::Page(PageEvent::Back)]);
    player.expect(&["Pause", "Caught: 0"]);
}
