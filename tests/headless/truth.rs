//! What is said is true, and can be read.

use serde_json::{Value, json};

use super::Player;
use super::recordings::fixture;
use super::screens::at_every_size_from;
use crate::gfx::{Rect, Viewport, vec2};
use crate::input::{Action, Signal};
use crate::platform::PageEvent;
use crate::route::Route;
use crate::sim::TICK;
use crate::ui::{Look, Role};

const APPLES: &str = include_str!("../fixtures/apples-1.json");

#[test]
fn a_score_of_nothing_is_level_with_no_record() {
    let mut player = Player::open("#/apples");
    player.click("Play");
    player.wait_for(&["Menu"]);
    player.expect(&["Score: 0", "No points this time."]);
    player.click("Top ten");
    player.expect(&["No scores yet. The first place is yours for the taking."]);
}

#[test]
fn a_head_start_is_no_score() {
    for (level, start) in [("Mid", 50), ("Hard", 100)] {
        let mut player = Player::open("#/apples");
        player.click(level);
        player.wait_for(&["Menu"]);
        player.expect(&[&format!("You started with {start}, so only more than that counts."), "Best: 0"]);
        assert!(!player.sounds().contains(&"record") && !player.reopen("").says("Best"));
    }
}

#[test]
fn a_record_is_judged_against_what_another_tab_has_stored_meanwhile() {
    let mut player = Player::open("#/wormhole?seed=7");
    player.storage.put(
        "sideshow.wormhole",
        include_str!("../fixtures/wormhole-1.json").replace("124", "9000").as_bytes(),
    );
    let score = player.fly();
    player.expect(&[&format!("{} short of the record.", 9000 - score)]);
}

/// Each round is its game speed, the apples and the distractors touched of 30 and 15, and the speed reached.
fn progress(rounds: &[[u32; 4]], measure: &str) -> Player {
    let row = |&[pace, hits, slips, speed]: &[u32; 4]| {
        json!([0, 1, 1, 1, pace, hits, 30, 0, 0, slips, 15, 9, 9, 9, speed])
    };
    let mut save: Value = serde_json::from_str(APPLES).unwrap();
    save["progress"]["profiles"][0]["rounds"] = rounds.iter().map(row).collect();
    let mut player = Player::with_save("#/apples", &save.to_string());
    player.click_each(&["Training", "Progress", measure]);
    player
}

fn bars(player: &Player) -> Vec<Rect> {
    let nodes = player.app.ui.nodes().iter();
    nodes
        .filter(|node| matches!(node.look, Look::Bar(_)) && node.rect.h > 1.0)
        .map(|node| node.rect)
        .collect()
}

#[test]
fn a_chart_with_too_little_data_gives_no_highest() {
    let player = progress(&[[100, 2, 0, 8]; 3], "Time");
    player.expect(&["No round has enough to measure yet."]);
    assert!(!player.says("Highest") && bars(&player).is_empty());
}

#[test]
fn negative_sensitivity_hangs_below_the_line_in_proportion() {
    let player = progress(&[[100, 3, 14, 8], [100, 12, 9, 8]], "Sensitivity");
    player.expect(&["Highest: -0.48", "Zoë, 2 rounds: from -2.53 at first to -0.48 lately."]);
    let bars = bars(&player);
    assert!(bars[0].y == bars[1].y && (bars[0].h / bars[1].h - 2.53 / 0.48).abs() < 0.1, "{bars:?}");
}

#[test]
fn the_highest_is_that_of_a_round_and_a_bar_is_the_mean_of_all_its_rounds() {
    let mut rounds = vec![[100, 20, 0, 10]; 400];
    rounds[1][3] = 60;
    let player = progress(&rounds, "Speed");
    player.expect(&["Highest: 60", "10 rounds to a bar", "Zoë, 400 rounds: from 15 at first to 10 lately."]);
}

#[test]
fn a_slowed_round_is_marked_and_is_no_improvement() {
    let rounds = [[100, 20, 0, 10], [50, 20, 0, 20]];
    progress(&rounds, "Speed").expect(&[
        "Zoë: too little data at 50% game speed to show a change yet.",
        "Hollow bars were in a slowed game.",
        "Highest: 10",
    ]);
    let long: Vec<_> = [[50, 3, 14, 20], [100, 20, 0, 10]].repeat(500);
    at_every_size_from(|| progress(&long, "Sensitivity"), |player| player.click("Time"));
}

/// The ticks of the one run that is being kept.
fn ticks(player: &mut Player) -> u64 {
    player.press(Action::Pause);
    player.click("Resume");
    player.stored("runs")["runs"][0]["ticks"].as_u64().unwrap()
}

#[test]
fn a_hitch_among_quick_frames_is_four_ticks_and_no_help() {
    let mut player = Player::open("#/wormhole?seed=7");
    player.click("Play");
    player.wait(0.5);
    for seconds in [0.25, 0.25, 30.0] {
        let before = ticks(&mut player);
        player.frame(seconds, &[]);
        assert_eq!(ticks(&mut player) - before, 4);
        player.wait(6.0 * TICK);
    }
    player.wait_for(&["Menu"]);
    assert!(!player.says("assisted"));
}

#[test]
fn a_slow_device_plays_at_full_speed_and_one_that_cannot_is_marked() {
    for (hertz, is_marked) in [(5.0, false), (2.6, true)] {
        let mut player = Player::open("#/apples");
        player.hertz = hertz;
        player.wait(2.0);
        player.click_each(&["Training", "Start"]);
        player.wait(5.0);
        assert_eq!(player.says("This device is running the game slowly"), is_marked);
        player.wait_for(&["Export CSV"]);
        assert_eq!(player.says("(game at 65%)"), is_marked);
        player.click_each(&["Done", "Back", "Play"]);
        player.wait_for(&["Play again"]);
        assert_eq!(player.says("(assisted)"), is_marked);
    }
}

#[test]
fn luck_is_not_assisted_by_a_lower_speed() {
    let mut player = Player::open("#/striker?seed=7");
    player.click("Settings");
    player.set("Game speed", "50");
    player.click_each(&["Done", "Lucky", "Play"]);
    while let button @ ("Strike!" | "Go on") = player.wait_for(&["Menu", "Strike!", "Go on"]) {
        player.click(button);
    }
    assert!(player.says("Score: ") && !player.says("assisted"));
}

#[test]
fn a_resumed_flight_tells_of_all_its_orbs_and_banks_each_once() {
    let outcomes = [false, true].map(|is_interrupted| {
        let meets_an_orb = |seed| {
            let mut player = Player::open(&format!("#/wormhole?seed={seed}"));
            player.click("Play");
            while player.heading() == "Wormhole" && !player.sounds().contains(&"orb") {
                player.wait(TICK);
            }
            (player.heading() == "Wormhole").then_some(player)
        };
        let mut player = (0..50).find_map(meets_an_orb).unwrap();
        if is_interrupted {
            player.send(&[Signal::FocusLost]);
            assert!(player.stored("wormhole")["progress"]["orbs"].as_u64() > Some(0));
            player = player.reopen("#/wormhole");
            player.click_each(&["Go on", "Resume"]);
        }
        player.wait_for(&["Menu"]);
        let told =
            player.labels().into_iter().find(|label| label.contains("to the hangar")).map(str::to_owned);
        (told, player.stored("wormhole")["progress"]["orbs"].clone())
    });
    assert_eq!(outcomes[0], outcomes[1]);
}

#[test]
fn a_full_timetable_still_shows_the_partners() {
    let mut player = super::growing_up::first_edition(7);
    player.click("Play");
    while player.find("Finish").is_none() {
        super::growing_up::take_a_step(&mut player);
    }
    player.expect(&[
        "Partners pay more on the same day: Blocks and Painting, Stories and Nap, Rhymes and Playtime.",
    ]);
}

#[test]
fn a_long_name_is_whole_wherever_there_is_room() {
    const NAME: &str = "Maximiliana Konstantina";
    let mut player = Player::open("#/growing-up?seed=7");
    player.viewport = Viewport::new(vec2(390.0, 844.0), 1.0);
    player.set("Child's name", NAME);
    player.click("Play");
    let mut named = 0;
    while super::growing_up::take_a_step(&mut player) {
        named += usize::from(player.says(NAME));
        assert!(!player.says("…"), "{:?}", player.labels());
    }
    assert!(named > 20);
}

#[test]
fn profiles_never_look_alike_and_can_be_renamed() {
    let mut player = Player::with_save("#/apples", APPLES);
    player.click_each(&["Training", "Profile: Zoë"]);
    for twin in ["zoË ", "Grand\u{a0}ad"] {
        player.set("Profile name", twin);
        player.click("Add profile");
        player.expect(&["There is already a profile of that name."]);
    }
    for name in ["Wilhelmina Wonnemond A", "Wilhelmina Wonnemond B"] {
        player.set("Profile name", name);
        player.click("Add profile");
    }
    assert!(player.labels()[2].ends_with("… (3)") && player.labels()[3].ends_with("… (4)"));
    player.click("Zoë");
    player.set("Profile name", "Zoe");
    player.click_each(&["Rename", "Done", "Progress"]);
    assert!(
        player.reopen("#/apples").stored("apples")["progress"]["profiles"][0]["name"] == "Zoe"
            && player.says("Zoe, 14 rounds")
    );
}

#[test]
fn the_album_opens_on_a_portrait_or_a_welcome_and_esc_closes_it() {
    let mut player = Player::open("#/growing-up?seed=7");
    player.click("Album");
    assert!(player.says("Who will they be?") && !player.says("Not found yet"));
    player.click_each(&["Back", "Play"]);
    while player.find("Album").is_none() {
        super::growing_up::take_a_step(&mut player);
    }
    player.click("Album");
    player.press(Action::Back);
    assert!(player.find("Continue").is_some(), "on {}", player.heading());
}

#[test]
fn a_notice_covers_no_badge_and_no_button_on_a_phones_start_screen() {
    for (width, height) in [(360.0, 640.0), (390.0, 844.0), (640.0, 360.0)] {
        let mut player = Player::with_save("#/wormhole?seed=7", include_str!("../fixtures/wormhole-1.json"));
        player.viewport = Viewport::new(vec2(width, height), 1.0);
        player.send(&[Signal::Page(PageEvent::Notice(crate::text::Text::verbatim(
            "From Ana: Chidi, Lawyer is on your scoreboard.",
        )))]);
        let nodes = player.app.ui.nodes();
        let notice = nodes.iter().find(|node| node.role == Role::Notice).unwrap().rect;
        for label in ["Best: 124", "Seed: 7", "Leave", "Play", "Hangar"] {
            assert!(!player.find(label).unwrap().rect.overlaps(&notice), "{label} at {width}");
        }
    }
}

#[test]
fn a_replays_speed_panel_covers_nothing() {
    for game in ["striker", "wormhole", "apples", "abduction"] {
        let route = Route::Replay(fixture(game).link()).to_string();
        at_every_size_from(
            || Player::open(&route),
            |player| {
                let panel = player.find("1x").unwrap().rect.combine_with(player.find("4x").unwrap().rect);
                let others = player
                    .app
                    .ui
                    .nodes()
                    .iter()
                    .filter(|node| !["", "1x", "2x", "4x"].contains(&node.label.as_str()));
                let covered: Vec<_> = others
                    .filter(|node| node.rect.overlaps(&panel))
                    .map(|node| node.label.as_str())
                    .collect();
                assert_eq!(covered, [""; 0], "{game}");
            },
        );
    }
}
