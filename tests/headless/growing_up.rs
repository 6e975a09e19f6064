//! Growing Up as a player meets it: the pages, the timetable and the save that both editions have.

use super::Player;
use super::player::mouse;
use super::screens::{at_every_size, at_every_size_from};
use crate::gfx::{Vec2, vec2};
use crate::input::{Action, Contact};
use crate::platform::System;
use crate::save::tests::Memory;
use crate::ui::{Look, Node, Role};

pub fn at_home(seed: u32) -> Player {
    let mut player = Player::open(&format!("#/growing-up?seed={seed}"));
    player.click_each(&["Play", "Skip"]);
    player
}

/// Only a link or a save can still begin a life of the first edition.
pub fn first_edition(seed: u32) -> Player {
    Player::open(&super::sharing::challenge("growing-up", |link| link.header.seed = seed))
}

/// In the first edition, whose timetable starts empty and always has the same activities.
fn planning() -> Player {
    let mut player = first_edition(7);
    player.click_each(&["Play", "Skip", "Schedule"]);
    player
}

fn drag(player: &mut Player, from: Vec2, to: Vec2) {
    for (contact, at) in [
        (Contact::Down, from),
        (Contact::Move, from + vec2(20.0, 0.0)),
        (Contact::Move, to),
        (Contact::Up, to),
    ] {
        player.send(&[mouse(contact, at)]);
    }
}

fn controls(player: &Player) -> Vec<Node> {
    player.app.ui.nodes().iter().filter(|node| node.role.is_control()).cloned().collect()
}

/// Does the first useful thing on any page, and says whether there was one.
pub fn take_a_step(player: &mut Player) -> bool {
    let all = controls(player);
    let empty: Vec<_> = all.iter().filter(|node| node.label.ends_with(": empty")).collect();
    let finger_under = |tile: &&Node| {
        player
            .app
            .ui
            .nodes()
            .iter()
            .any(|node| node.degrees == 90.0 && (node.rect.center().x - tile.rect.center().x).abs() < 1.0)
    };
    let onward = ["Give up", "Yes, give up", "Finish", "Start", "Continue", "Schedule", "Result"]
        .into_iter()
        .find(|label| player.find(label).is_some());
    match (player.heading(), empty.first(), onward) {
        ("Scoreboard", ..) => return false,
        ("The years go by", ..) => player.wait(3.5),
        (_, Some(cell), _) => player.click_each(&[&all[empty.len() % 6].label, &cell.label]),
        (.., Some(label)) => player.click(label),
        (_, None, None) => {
            let label = all.iter().take(3).find(finger_under).unwrap_or(&all[0]).label.clone();
            player.click(&label);
        }
    }
    player.wait(0.05);
    true
}

pub fn live(player: &mut Player) {
    while take_a_step(player) {}
}

#[test]
fn the_child_is_offered_at_random_and_can_be_renamed() {
    let mut player = Player::open("#/growing-up");
    let offered = player.find("Child's name").unwrap().value.clone();
    player.click("Another name");
    assert!(!offered.is_empty() && player.find("Child's name").unwrap().value != offered);
    player.set("Child's name", "Bo");
    player.click_each(&["Look 3", "Play"]);
    for heading in ["The couple", "The news", "The hospital", "Coming home", "At home with Bo"] {
        player.wait(0.3);
        player.click_at(vec2(300.0, 200.0));
        player.tap_at(vec2(300.0, 200.0));
        assert_eq!(player.heading(), heading);
    }
    player.expect(&[
        "Early childhood",
        "IQ: 0",
        "EQ: 0",
        "Memory: 0",
        "Creativity: 0",
        "Still to do: 3 schedules, Chess, Pixel art, Memory",
    ]);
}

#[test]
fn a_finger_points_at_each_minigame_until_it_is_played() {
    let mut player = at_home(7);
    let fingers = |player: &Player| {
        player.app.ui.nodes().iter().filter(|node| node.pulsing && matches!(node.look, Look::Art(_))).count()
    };
    player.click_each(&["Chess", "Back"]);
    assert_eq!(fingers(&player), 3);
    player.click_each(&["Chess", "Start", "Give up", "Yes, give up", "Continue"]);
    assert_eq!(fingers(&player), 2);
}

#[test]
fn a_drop_counts_only_in_the_middle_of_an_empty_cell() {
    let mut player = planning();
    let (tile, cell) = (player.centre("Blocks"), player.find("Monday morning: empty").unwrap().rect);
    for miss in [cell.point() + 3.0, vec2(5.0, 300.0), tile] {
        drag(&mut player, tile, miss);
        assert_eq!(player.sounds().into_iter().rfind(|name| *name != "press"), Some("return"));
    }
    // Nor did the drag that ended on its own tile choose it.
    player.click("Monday morning: empty");
    player.expect(&["Fill the timetable: 12 to go"]);
    drag(&mut player, tile, cell.center() + 15.0);
    assert_eq!(player.sounds().last(), Some(&"snap"));
    let nap = player.centre("Nap");
    drag(&mut player, nap, cell.center());
    player.expect(&["Monday morning: Blocks", "Fill the timetable: 11 to go"]);
}

#[test]
fn a_placed_activity_moves_and_swaps_but_cannot_be_dragged_out() {
    let mut player = planning();
    player.click_each(&["Blocks", "Monday morning: empty", "Nap", "Tuesday evening: empty"]);
    let (first, second) = (player.centre("Monday morning: Blocks"), player.centre("Tuesday evening: Nap"));
    drag(&mut player, first, vec2(800.0, 200.0));
    drag(&mut player, first, second);
    player.expect(&["Monday morning: Nap", "Tuesday evening: Blocks"]);
    player.click_each(&["Monday morning: Nap", "Thursday morning: empty"]);
    player.expect(&["Monday morning: empty", "Thursday morning: Nap"]);
}

#[test]
fn a_drag_that_is_cancelled_or_paused_places_nothing() {
    let mut player = planning();
    let (tile, cell) = (player.centre("Blocks"), player.centre("Monday morning: empty"));
    player.send(&[mouse(Contact::Down, tile), mouse(Contact::Move, cell), mouse(Contact::Cancel, cell)]);
    player.send(&[mouse(Contact::Down, tile), mouse(Contact::Move, cell)]);
    player.press(Action::Pause);
    player.send(&[mouse(Contact::Up, cell)]);
    player.press(Action::Pause);
    player.click_at(cell);
    player.expect(&["Fill the timetable: 12 to go"]);
}

#[test]
fn one_key_fills_the_timetable_and_lands_on_finish() {
    let mut player = planning();
    (0..24).for_each(|_| player.press(Action::Confirm));
    assert_eq!(player.focus(), "Finish");
}

#[test]
fn moments_play_in_the_order_of_placing_and_return_home_by_themselves() {
    let mut player = planning();
    player.click_each(&["Nap", "Thursday evening: empty", "Painting", "Monday morning: empty"]);
    while player.find("Finish").is_none() {
        take_a_step(&mut player);
    }
    player.click("Finish");
    assert_eq!(player.heading(), "Nap (1 of 12)");
    player.wait(3.5);
    assert_eq!(player.heading(), "Painting (2 of 12)");
    let change = |player: &Player| {
        player.app.ui.nodes().iter().find(|node| node.label == "-6").map(|node| node.opacity)
    };
    assert_eq!(change(&player), Some(1.0));
    player.wait(2.1);
    assert!(change(&player).is_some_and(|opacity| opacity < 0.8));
    for _ in 0..2 {
        player.wait(40.0);
        assert_eq!(player.heading(), "What do you do?");
        player.press(Action::Confirm);
    }
    player.wait(20.0);
    player.expect(&["School years", "Schedule"]);
}

#[test]
fn closing_the_page_at_any_step_goes_on_from_there() {
    let mut player = Player::open("#/growing-up");
    player.click("Play");
    let mut steps = 0;
    while player.heading() != "Scoreboard" {
        let mut returned = Player::open_with("#/growing-up", player.storage.copy(), System::default());
        returned.click("Play");
        match player.heading().strip_prefix("Playing ") {
            Some(game) => assert_eq!(returned.heading(), game),
            None => {
                let lasting =
                    |player: &Player| controls(player).into_iter().map(|node| node.label).collect::<Vec<_>>();
                assert_eq!((returned.heading(), lasting(&returned)), (player.heading(), lasting(&player)));
                assert_eq!(
                    returned.storage.get("sideshow.growing-up"),
                    player.storage.get("sideshow.growing-up")
                );
            }
        }
        take_a_step(&mut player);
        steps += 1;
    }
    assert!(steps > 100);
}

#[test]
fn leaving_loses_nothing_and_starting_over_asks_first() {
    let mut player = planning();
    player.click_each(&[
        "Nap",
        "Monday morning: empty",
        "Pause",
        "Leave",
        "Growing Up",
        "Start over",
        "Cancel",
        "Play",
    ]);
    player.expect(&["Monday morning: Nap"]);
    player.click_each(&[
        "Pause",
        "Restart",
        "Cancel",
        "Restart",
        "Restart",
        "Play",
        "Skip",
        "Pause",
        "Leave",
        "Growing Up",
    ]);
    player.click_each(&["Start over", "Start over", "Play"]);
    assert_eq!(player.heading(), "How to play");
}

#[test]
fn a_finished_life_is_on_the_scoreboard_and_in_the_album_once() {
    let mut player = Player::open("#/growing-up?seed=7");
    player.set("Child's name", "Bo");
    player.click("Play");
    while player.find("Result").is_none() {
        take_a_step(&mut player);
    }
    let sum: u32 = ["IQ", "EQ", "Memory", "Creativity"].iter().map(|stat| player.reading(stat)).sum();
    assert!(player.find("Schedule").is_none());
    while player.find("Album").is_none() {
        take_a_step(&mut player);
    }
    player.click_each(&["Album", "Pause", "Resume"]);
    assert_eq!(player.heading(), "Album");
    let career =
        controls(&player).into_iter().find(|node| node.role == Role::Choice { on: true }).unwrap().label;
    player.click_each(&["Back", "Continue", "Continue", "Continue"]);
    player.enter_name("Sam");
    player.expect(&[&format!("1. Sam, Bo, {career}: {sum}, new"), "Restart"]);

    let mut player = player.reopen("#/growing-up");
    player.click("Album");
    player.expect(&[&career, "Careers found: 1 of 24", "Share"]);
    player.click_each(&["Back", "Play"]);
    assert_eq!(player.heading(), "Your turn");
}

#[test]
fn a_second_tab_does_not_empty_the_album() {
    let mut idle = at_home(1);
    let mut busy = idle.reopen("#/growing-up");
    busy.click("Play");
    live(&mut busy);
    idle.click("Schedule");
    let mut later = idle.reopen("#/growing-up");
    later.click("Album");
    later.expect(&["Careers found: 1 of 24"]);
}

#[test]
fn more_time_on_an_earlier_visit_still_marks_the_score() {
    let mut player = at_home(7);
    player.click_each(&["Pause", "Settings", "3x", "Done", "Resume", "Memory", "Start"]);
    player.click_each(&["Give up", "Yes, give up", "Continue", "Pause", "Settings", "1x"]);
    let mut player = player.reopen("#/growing-up");
    player.click("Play");
    live(&mut player);
    player.expect(&[&format!("Score: {} (assisted)", player.reading("Score"))]);
}

const FIXTURE: &str = include_str!("../fixtures/growing-up-1.json");

fn with_save(json: &str) -> Player {
    let storage = Memory::default();
    storage.put("sideshow.growing-up", json.as_bytes());
    Player::open_with("#/growing-up", storage, System::default())
}

#[test]
fn a_save_in_the_first_format_opens_whole() {
    let mut player = with_save(FIXTURE);
    player.click("Top ten");
    player.expect(&["First edition", "1. Sam, Noor, Vet: 311"]);
    player.click_each(&["Back", "Album"]);
    player.expect(&["Vet"]);
    player.click_each(&["Back", "Play"]);
    player.expect(&["Tuesday afternoon: Piano", "Monday morning: Sums"]);
    player.click("Back");
    assert_eq!(player.heading(), "At home with Zoë");
    player.expect(&[
        "School years",
        "IQ: 28",
        "Creativity: 46",
        "Mood: 82",
        "Still to do: 2 schedules, Pixel art, Memory",
    ]);
}

#[test]
fn a_save_that_the_rules_could_not_carry_on_is_kept_aside() {
    let flaws = [
        ("\"planning\"", "{\"moment\":3}"),
        ("\"planning\"", "{\"story\":9}"),
        ("\"piano\"", "\"nap\""),
        ("\"look\":1", "\"look\":36"),
        (":82", ":820"),
    ];
    for (sound, flawed) in flaws {
        let json = FIXTURE.replacen(sound, flawed, 1);
        let player = with_save(&json);
        assert_eq!(player.storage.get("sideshow.growing-up.kept-1"), Some(json.into_bytes()), "{flawed}");
    }
}

#[test]
fn every_page_fits_with_the_widest_name() {
    at_every_size("#/growing-up", |player| {
        player.set("Child's name", &"W".repeat(24));
        player.click_each(&[
            "Album",
            "Mystery 15",
            "Back",
            "Play",
            "Pause",
            "Leave",
            "Growing Up",
            "Start over",
            "Cancel",
            "Play",
        ]);
        live(player);
    });
}

#[test]
fn the_pages_of_a_family_with_a_past_fit() {
    let open = || with_save(include_str!("../fixtures/growing-up-2.json"));
    at_every_size_from(open, |player| {
        player.click_each(&["Top ten", "Back", "Album", "Vet", "Share", "Back", "Back"]);
        player.click_each(&["Play", "Sums", "Monday morning: Sums", "Pause", "Restart"]);
        player.expect(&["Zoë's childhood will be lost."]);
    });
}

#[test]
fn a_child_with_no_name_is_called_kiddo() {
    at_every_size("#/growing-up", |player| {
        player.click("Another name");
        player.set("Child's name", " ");
        player.click_each(&["Play", "Skip"]);
        assert_eq!(player.heading(), "At home with Kiddo");
    });
}

#[test]
fn every_question_and_many_endings_of_the_first_edition_fit_both_ways_on_the_smallest_phone() {
    let mut asked = std::collections::BTreeSet::new();
    for (seed, size) in (0..40).flat_map(|seed| [(seed, vec2(360.0, 640.0)), (seed, vec2(640.0, 360.0))]) {
        let mut player = first_edition(seed);
        player.viewport = crate::gfx::Viewport::new(size, 1.0);
        player.set("Child's name", &"W".repeat(24));
        player.click("Play");
        while take_a_step(&mut player) {
            if player.heading() == "What do you do?" {
                asked.insert(controls(&player)[0].label.to_string());
            }
            super::screens::inspect_nodes(&player);
        }
    }
    assert_eq!(asked.len(), 36);
}

#[test]
fn confetti_is_drawn_after_a_panel_and_before_every_word_and_button() {
    let vertices_under_confetti = |player: &mut Player| {
        let (mut gfx, mut under) = (player.picture(), 0);
        let start = gfx.vertices().len();
        player.app.ui.draw(&mut gfx, |gfx| under = gfx.vertices().len() - start);
        (under, gfx.vertices().len() - start)
    };
    let mut player = at_home(7);
    assert_eq!(vertices_under_confetti(&mut player).0, 0);
    player.click("Chess");
    let (under, all) = vertices_under_confetti(&mut player);
    assert!(0 < under && under < all);
}

#[test]
fn confirm_hurries_the_years_going_by_and_does_not_pause() {
    let mut player = at_home(3);
    while player.heading() != "The years go by" {
        assert!(take_a_step(&mut player));
    }
    player.wait(1.5);
    player.press(Action::Confirm);
    player.wait(0.1);
    player.expect(&["Album"]);
}
