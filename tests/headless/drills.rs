//! Training's drills through the whole app: each way of answering, and what is shown and kept.

use super::Player;
use super::player::key;
use super::screens::{at_every_size, at_every_size_from, inspect};
use crate::gfx::{Rect, Vec2};
use crate::input::{Action, Signal};
use crate::platform::Errand;
use crate::ui::{Look, Role};

const ROUTE: &str = "#/apples";

fn at(drill: &str) -> Player {
    let mut player = Player::open(ROUTE);
    player.click_each(&["Training", drill]);
    player
}

fn drills(player: &Player) -> serde_json::Value {
    player.stored("apples")["progress"]["profiles"][0]["drills"].clone()
}

/// Each square picture that the page paints itself, with the number that it is painted with.
fn squares(player: &Player) -> Vec<(Rect, f32)> {
    let nodes = player.app.ui.nodes().iter().filter(|node| node.rect.w == node.rect.h && node.rect.w < 100.0);
    nodes
        .filter_map(
            |node| if let Look::Own(_, number) = node.look { Some((node.rect, number)) } else { None },
        )
        .collect()
}

/// Notes where the worms are, keeps its eyes on those apples until they stop, and says where they did.
fn watch(player: &mut Player) -> Vec<Vec2> {
    let mut eyes: Vec<_> = squares(player)
        .iter()
        .filter(|(_, worm)| *worm == 1.0)
        .map(|(it, _)| (it.center(), Vec2::ZERO))
        .collect();
    assert!(!eyes.is_empty());
    while !player.says("Which") {
        player.frame(1.0 / 60.0, &[]);
        for (at, step) in &mut eyes {
            let places = squares(player).into_iter().map(|(rect, _)| rect.center());
            let next = places
                .min_by(|one, other| one.distance(*at + *step).total_cmp(&other.distance(*at + *step)))
                .unwrap();
            (*at, *step) = (next, next - *at);
        }
    }
    eyes.into_iter().map(|(at, _)| at).collect()
}

pub fn follow_trial(player: &mut Player, begins: &str) {
    player.click(begins);
    for at in watch(player) {
        player.click_at(at);
    }
    player.click("Done");
}

fn targets(player: &Player) -> Vec<(String, Vec2)> {
    let nodes = player.app.ui.nodes().iter().filter(|node| matches!(node.role, Role::Checkbox { .. }));
    nodes.map(|node| (node.label.to_string(), node.rect.center())).collect()
}

fn pick_apples(player: &mut Player, is_noticed: impl Fn(Vec2) -> bool) {
    for (_, at) in
        targets(player).into_iter().filter(|(label, at)| label.contains("apple") && is_noticed(*at))
    {
        player.click_at(at);
    }
}

fn switch(player: &mut Player) {
    player.wait(0.7);
    player.send(&[key(Action::Confirm, false), Signal::Release(Action::Confirm)]);
}

#[test]
fn catch_is_chosen_at_first_and_each_profile_keeps_its_own_choices() {
    let mut player = Player::open(ROUTE);
    player.click("Training");
    player.expect(&["Catch", "Follow", "Search", "1 minute", "Start", "Progress"]);
    player.click_each(&["Follow", "3 worms", "Plain background", "Profile: Player 1"]);
    player.set("Profile name", "Sam");
    player.click("Done");
    player.expect(&["Profile: Sam", "1 minute"]);
    let mut player = player.reopen(ROUTE);
    player.click_each(&["Training", "Profile: Sam", "Player 1", "Done", "Start"]);
    player.expect(&["Watch the 3 apples that show a worm.", "Trial 1 of 12"]);
}

#[test]
fn a_round_of_follow_speeds_up_for_one_who_keeps_track_and_is_kept() {
    let mut player = at("Follow");
    player.click("Start");
    for trial in 0..12 {
        follow_trial(&mut player, if trial == 0 { "Ready" } else { "Next" });
        player.expect(&["All right!"]);
    }
    assert_eq!(drills(&player)["follow"]["rounds"].as_array().unwrap().len(), 1);
    player.click("Next");
    player.expect(&["Right picks: 100%", "Speed held: 25.0", "Trials all right: 12 of 12"]);
    player.wait(1.0);
    player.click("Done");
    player.expect(&["Speed: 25"]);
}

#[test]
fn once_the_worms_have_gone_the_picture_and_the_mirror_are_the_same_however_many_there_were() {
    let [mut one, mut four] = ["1 worm", "4 worms"].map(|worms| {
        let mut player = at("Follow");
        player.click_each(&[worms, "Start", "Ready"]);
        player
    });
    // The prompt says how many there are, and is left out.
    let seen = |player: &mut Player| {
        let field: Vec<_> = player.picture().vertices().into_iter().filter(|(at, _)| at.x > 125.0).collect();
        (field, targets(player), player.app.ui.focused().map(|node| node.id.clone()))
    };
    assert!(seen(&mut one) != seen(&mut four));
    one.wait(2.1);
    four.wait(2.1);
    for _ in 0..45 {
        one.wait(0.2);
        four.wait(0.2);
        assert!(seen(&mut one) == seen(&mut four));
    }
    let places: Vec<_> = targets(&one).iter().map(|(_, at)| at.x).collect();
    assert!(places.len() == 8 && places.is_sorted());
}

#[test]
fn an_answer_can_wait_for_ever_and_be_changed_and_a_pause_gives_the_trial_again() {
    let mut player = at("Follow");
    player.click_each(&["1 worm", "Start", "Ready"]);
    player.wait(4.0);
    player.send(&[Signal::FocusLost]);
    assert!(player.heading() == "Paused" && squares(&player).is_empty() && player.app.cx.audio.paused);
    player.click_each(&["Resume", "Ready"]);
    let marked = watch(&mut player)[0];
    player.wait(120.0);
    player.click_each(&["Pause", "Resume"]);
    let other = targets(&player).into_iter().find(|(_, at)| at.distance(marked) > 1.0).unwrap().1;
    player.click_at(marked);
    player.click_at(other);
    player.click("Done");
    player.expect(&["0 of 1 right.", "Trial 1 of 12"]);
    player.click_each(&["Pause", "Leave"]);
    assert_eq!(drills(&player)["follow"]["rounds"], serde_json::json!([]));
}

#[test]
fn search_reports_the_misses_on_each_side_and_its_time_leaves_out_a_pause() {
    let mut player = at("Search");
    player.click_each(&["Sparse", "Start"]);
    let middle = targets(&player).iter().map(|(_, at)| at.x).sum::<f32>() / 16.0;
    pick_apples(&mut player, |at| at.x > middle);
    player.wait(20.0);
    player.click("Pause");
    player.wait(100.0);
    player.click_each(&["Resume", "Done"]);
    player.expect(&[
        "Found: 4 of 8",
        "Missed on the left: 4",
        "Missed on the right: 0",
        "Look-alikes picked: 0",
    ]);
    let round = &drills(&player)["search"]["rounds"][0];
    assert!((200..260).contains(&round[4].as_u64().unwrap()) && round[8].as_i64().unwrap() > 500, "{round}");
    assert!(player.says("Centre: 0.6"));
}

#[test]
fn no_practice_is_kept() {
    let mut player = at("Follow");
    player.click("Practice");
    ["Ready", "Next", "Next"].into_iter().for_each(|begins| follow_trial(&mut player, begins));
    player.click("Next");
    player.wait(1.0);
    player.click_each(&["Done", "Search", "Practice", "Done"]);
    player.wait(1.0);
    assert_eq!(player.heading(), "Practice over");
    player.click_each(&["Done", "Catch", "Practice"]);
    player.wait(21.0);
    player.wait_for(&["Progress"]);
    assert_eq!(player.heading(), "Training");
    let profile = &player.stored("apples")["progress"]["profiles"][0];
    // Nothing is stored of drills that are as they were at first.
    assert!(profile["rounds"] == serde_json::json!([]) && profile["drills"].is_null(), "{profile}");
}

#[test]
fn follow_can_be_done_with_one_switch() {
    let mut player = at("Follow");
    player.click_each(&["Fast scan", "Practice"]);
    for _ in 0..3 {
        switch(&mut player);
        for at in watch(&mut player) {
            let is_lit = |player: &Player| {
                player.app.ui.nodes().iter().any(|it| it.label.starts_with("Lit") && it.rect.contains(at))
            };
            player.wait(0.3);
            while is_lit(&player) {
                player.wait(0.1);
            }
            while !is_lit(&player) {
                player.wait(0.1);
            }
            switch(&mut player);
        }
        player.wait_for(&["Lit: Done"]);
        switch(&mut player);
        player.expect(&["All right!"]);
    }
    switch(&mut player);
    player.expect(&["Right picks: 100%"]);
    player.wait(1.0);
    switch(&mut player);
    assert_eq!(player.heading(), "Training");
}

#[test]
fn search_can_be_done_with_a_switch_that_clicks_anywhere() {
    let mut player = at("Search");
    player.click_each(&["Sparse", "Slow scan", "Start"]);
    let press = |player: &mut Player| {
        player.wait(0.7);
        player.click_at(Vec2::splat(30.0));
    };
    for row in 1..=4 {
        player.send(&[Signal::FocusLost]);
        press(&mut player);
        player.wait_for(&[&format!("Lit: Row {row}")]);
        press(&mut player);
        for column in 1..=4 {
            let suffix = format!(" {}", 4 * (row - 1) + column);
            while !player
                .labels()
                .iter()
                .any(|label| label.starts_with("Lit: ") && !label.contains("Row") && label.ends_with(&suffix))
            {
                player.wait(0.1);
            }
            if player.labels().iter().any(|label| label.starts_with("Lit: ") && label.contains("apple")) {
                press(&mut player);
            }
        }
    }
    player.wait_for(&["Lit: Done"]);
    press(&mut player);
    player.expect(&["Found: 8 of 8", "Look-alikes picked: 0", "Centre: 0.000"]);
}

const SAVE: &str = include_str!("../fixtures/apples-2-drills.json");

#[test]
fn a_save_with_every_drill_is_stored_again_as_it_was_read() {
    let mut player = Player::with_save(ROUTE, SAVE);
    player.click_each(&["Training", "Catch", "Search"]);
    let before: serde_json::Value = serde_json::from_str(SAVE).unwrap();
    assert_eq!(player.stored("apples")["progress"], before["progress"]);
}

#[test]
fn a_printed_report_has_each_drill_and_a_name_stays_text() {
    let mut player = Player::with_save(ROUTE, &SAVE.replace("Grandad", "<b>Al</b> & Co"));
    player.click_each(&["Training", "Progress", "Print report"]);
    let Some(Errand::Print { html, .. }) = player.app.cx.errands.pop() else { panic!("nothing was printed") };
    let parts = [
        "&lt;b&gt;Al&lt;/b&gt; &amp; Co",
        "<h2>Catch",
        "<h2>Follow",
        "<h2>Search",
        "Hollow bars had other",
        "not test for",
    ];
    assert!(parts.iter().all(|part| html.contains(part)) && !html.contains("<b>"), "{html}");
}

#[test]
fn every_screen_fits() {
    at_every_size(ROUTE, |player| {
        player.click_each(&["Training", "Follow", "4 worms", "Practice"]);
        for begins in ["Ready", "Next", "Next"] {
            follow_trial(player, begins);
            inspect(player);
        }
        player.click_each(&["Pause", "Resume", "Next"]);
        player.wait(1.0);
        player.click_each(&["Done", "Search", "Crowded", "Start", "Done"]);
        player.wait(1.0);
        player.click_each(&["Progress", "Back", "Slow scan", "Start"]);
    });
    let open = || Player::with_save(ROUTE, SAVE);
    at_every_size_from(open, |player| {
        player.click_each(&["Training", "Progress"]);
        for choice in ["Centre", "Missed", "Follow", "Right picks", "Catch"] {
            player.click(choice);
            inspect(player);
        }
    });
}
