//! Growing Up's three minigames, through their controls.

use super::Player;
use super::growing_up::at_home;
use super::player::{key, mouse};
use crate::gfx::{Vec2, vec2};
use crate::input::{Action, Contact, Device, Pointer, Signal};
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
    let clicks = [9, 4, 0]
        .into_iter()
        .flat_map(|card| [Contact::Down, Contact::Up].map(|contact| mouse(contact, all[card].1)));
    player.send(&clicks.collect::<Vec<_>>());
    let open: Vec<_> = (0..24).filter(|card| !cells(&player)[*card].0.is_empty()).collect();
    assert_eq!((open, player.announced.len()), (vec![0], 3));
}

#[test]
fn memory_can_be_won_from_its_announcements_alone() {
    let mut player = playing("Memory");
    let (places, mut faces) = (cells(&player), Vec::new());
    for (_, at) in &places {
        player.announced.clear();
        player.click_at(*at);
        faces.push((player.announced[0].clone(), *at));
    }
    player.wait(1.0);
    faces.sort_by(|a, b| a.0.cmp(&b.0));
    faces.into_iter().for_each(|(_, at)| player.click_at(at));
    player.click("Continue");
    player.expect(&["Memory: 12", "EQ: 12"]);
}
