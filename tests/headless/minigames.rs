//! Growing Up's three minigames, through their controls.

use super::Player;
use super::growing_up::at_home;
use super::player::{key, mouse};
use super::screens::at_every_size_from;
use crate::gfx::{Vec2, vec2};
use crate::input::{Action, Contact, Device, Pointer, Press, Signal};
use crate::ui::Look;

const GAMES: [&str; 3] = ["Chess", "Pixel art", "Memory"];

fn playing(game: &str) -> Player {
    let mut player = at_home(7);
    player.click_each(&[game, "Start"]);
    player
}

/// Each cell or card: what it says after its name, and its middle.
fn cells(player: &Player) -> Vec<(String, Vec2)> {
    let cells = player.app.ui.nodes().iter().filter(|node| matches!(node.look, Look::Cell));
    cells
        .map(|node| {
            (node.label.split_once(": ").map_or("", |(_, state)| state).to_owned(), node.rect.center())
        })
        .collect()
}

fn touched(player: &Player) -> usize {
    cells(player).iter().filter(|(state, _)| state == "done").count() + player.reading("Slips") as usize
}

#[test]
fn pausing_or_leaving_the_tab_stops_each_timer() {
    for game in GAMES {
        for signal in [key(Action::Pause, false), Signal::FocusLost] {
            let mut player = playing(game);
            let full = player.reading("Time");
            while player.reading("Time") == full {
                player.wait(0.05);
            }
            player.send(&[signal]);
            // A hidden tab has no frames, and then one very long one.
            player.frame(3600.0, &[]);
            player.wait(200.0);
            player.click("Resume");
            assert_eq!(player.reading("Time"), full - 1, "{game}");
        }
    }
}

#[test]
fn a_clock_that_jumps_either_way_never_makes_a_time_or_a_stat_negative() {
    for game in GAMES {
        let mut player = playing(game);
        let mut last = player.reading("Time");
        for jump in [-50.0, 1e6].into_iter().cycle() {
            player.frame(jump, &[]);
            if player.find("Continue").is_some() {
                break;
            }
            // A minus sign would not be read as a number.
            assert!(player.reading("Time") <= last && last - player.reading("Time") <= 1);
            last = player.reading("Time");
        }
        assert!(last == 0 || game == "Chess");
        assert!(
            player.sounds().contains(&format!("{}-lose", game.to_lowercase().replace(' ', "-")).as_str())
        );
        player.click("Continue");
        player.expect(&["IQ: 0", "EQ: 0", "Memory: 0", "Creativity: 0"]);
    }
}

#[test]
fn each_minigame_has_its_own_music() {
    let tunes = GAMES.map(|game| playing(game).app.cx.audio.music.unwrap().name());
    assert_eq!(
        (tunes, at_home(7).app.cx.audio.music.unwrap().name()),
        (["chess", "pixel-art", "memory"], "home")
    );
}

#[test]
fn a_key_a_click_and_a_swipe_steer_alike() {
    let finger =
        |contact, x| Signal::Pointer(Pointer { id: 1, device: Device::Touch, contact, at: vec2(x, 250.0) });
    let pictures = [
        vec![key(Action::Right, false)],
        vec![mouse(Contact::Down, vec2(880.0, 300.0))],
        vec![finger(Contact::Down, 230.0), finger(Contact::Move, 260.0), finger(Contact::Up, 260.0)],
        vec![key(Action::Left, false)],
    ]
    .map(|signals| {
        let mut player = playing("Chess");
        player.send(&signals);
        player.wait(0.3);
        // The same device last, for the same words on screen.
        player.press(Action::Erase);
        player.wait(0.5);
        player.picture().vertices()
    });
    assert!(pictures[0] == pictures[1] && pictures[1] == pictures[2] && pictures[2] != pictures[3]);
}

#[test]
fn a_stroke_across_the_picture_in_one_frame_skips_no_cell() {
    let mut player = playing("Pixel art");
    let all = cells(&player);
    player.send(&[mouse(Contact::Down, all[60].1), mouse(Contact::Up, all[71].1 + vec2(90.0, 0.0))]);
    player.send(&[mouse(Contact::Move, all[0].1)]);
    assert_eq!(touched(&player), 12);
}

#[test]
fn space_paints_under_the_pointer_or_the_cursor_for_as_long_as_it_is_held() {
    let mut player = playing("Pixel art");
    let all = cells(&player);
    player.send(&[mouse(Contact::Move, all[24].1)]);
    player.press(Action::Confirm);
    player.send(&[mouse(Contact::Move, all[29].1)]);
    player.press(Action::Down);
    assert_eq!(touched(&player), 7);
    player.send(&[Signal::Release(Action::Confirm)]);
    player.press(Action::Down);
    assert_eq!(touched(&player), 7);
}

#[test]
fn a_picture_painted_by_its_numbers_wins_and_pays_on_the_main_page() {
    let mut player = playing("Pixel art");
    for (index, (number, at)) in cells(&player).into_iter().enumerate() {
        if index % 2 == 0 {
            player.click(&number)
        } else {
            player.press(Action::Digit(number.parse().unwrap()))
        }
        player.click_at(at);
    }
    player.wait_for(&["Continue"]);
    assert!(player.heading() == "Well done!" && player.sounds().contains(&"pixel-art-win"));
    player.click_at(vec2(20.0, 300.0));
    player.expect(&["Creativity: 12", "EQ: 12", "IQ: 0"]);
    assert_eq!(player.app.ui.nodes().iter().filter(|node| node.label == "+12").count(), 2);
}

#[test]
fn three_clicks_within_one_frame_all_count_in_order() {
    let mut player = playing("Memory");
    let all = cells(&player);
    player.announced.clear();
    let clicks = [9, 5, 0]
        .into_iter()
        .flat_map(|card| [Contact::Down, Contact::Up].map(|contact| mouse(contact, all[card].1)));
    player.send(&clicks.collect::<Vec<_>>());
    let open: Vec<_> = (0..24).filter(|card| !cells(&player)[*card].0.is_empty()).collect();
    assert_eq!((open, player.announced.len()), (vec![0], 3));
}

#[test]
fn memory_can_be_won_from_its_announcements_alone() {
    let mut player = playing("Memory");
    match_by_ear(&mut player);
    player.click("Continue");
    player.expect(&["Memory: 12", "EQ: 12"]);
}

#[test]
fn each_intro_and_round_fits_with_every_device() {
    let use_each_device = |player: &mut Player| {
        for device in [Device::Keyboard, Device::Gamepad, Device::Touch, Device::Mouse] {
            player.send(&[Signal::Press(Press {
                action: Action::Erase,
                device,
                repeat: false,
                types: false,
            })]);
        }
    };
    at_every_size_from(
        || at_home(7),
        |player| {
            for game in GAMES {
                player.click(game);
                use_each_device(player);
                player.click("Start");
                use_each_device(player);
                player.click_each(&["Pause", "Restart"]);
                player.expect(&[&format!("This round of {game} will be lost.")]);
                player.click_each(&["Cancel", "Resume", "Give up", "Yes, give up"]);
                player.wait_for(&["Continue"]);
                use_each_device(player);
                player.click("Continue");
            }
        },
    );
}

fn paint_by_numbers(player: &mut Player) {
    let all = cells(player);
    for digit in 1..=7 {
        player.press(Action::Digit(digit));
        let wanted = all.iter().filter(|(number, _)| *number == digit.to_string());
        let clicks = wanted.flat_map(|(_, at)| [mouse(Contact::Down, *at), mouse(Contact::Up, *at)]);
        player.send(&clicks.collect::<Vec<_>>());
    }
}

/// Turns every card over to hear what it is, and then turns them in pairs.
fn match_by_ear(player: &mut Player) {
    let mut faces = Vec::new();
    for (_, at) in cells(player) {
        player.announced.clear();
        player.click_at(at);
        faces.push((player.announced[0].clone(), at));
    }
    player.wait(1.0);
    faces.sort_by(|a, b| a.0.cmp(&b.0));
    for (_, at) in faces {
        player.click_at(at);
    }
}

#[test]
fn the_pages_after_a_win_and_a_loss_fit() {
    let read_verdict = |player: &mut Player, words: &str| {
        player.wait_for(&["Continue"]);
        assert!(player.says(words), "{:?}", player.labels());
        player.click("Continue");
    };
    at_every_size_from(
        || at_home(7),
        |player| {
            for reward in ["12 of 12: +12 to Creativity and EQ.", "12 of 12 is no better than before"] {
                player.click_each(&["Pixel art", "Start"]);
                paint_by_numbers(player);
                read_verdict(player, reward);
            }
            player.click_each(&["Memory", "Start"]);
            match_by_ear(player);
            read_verdict(player, "Every pair found.");
            player.click_each(&["Chess", "Start"]);
            read_verdict(player, "No points this time.");
        },
    );
}
