//! The start screen, the results as a reward, and the picture that is shared.

use super::Player;
use super::sharing::challenge;
use crate::app::GAMES;
use crate::gfx::{Sprite, sprites};
use crate::input::Action;
use crate::platform::{Errand, System};
use crate::save::tests::Memory;

static MEDALS: [Sprite; 4] = sprites!("medals/": "bronze" "silver" "gold" "diamond");

/// At the first frame of the results of ten lucky strikes.
fn just_finished(mut player: Player) -> Player {
    player.click_each(&["Lucky", "Play"]);
    while player.heading() != "Results" {
        if let Some(button) =
            ["Strike!", "Go on"].into_iter().find(|label| player.find(label).is_some_and(|node| node.enabled))
        {
            player.click(button);
        }
        player.wait(1.0 / 60.0);
    }
    player
}

/// One whose luck wins silver.
fn silver_route() -> String {
    let mut routes = (0..20).map(|seed| format!("#/striker?seed={seed}"));
    routes.find(|route| just_finished(Player::open(route)).says("Medal: Silver")).unwrap()
}

fn buttons(player: &Player) -> Vec<&str> {
    player
        .app
        .ui
        .nodes()
        .iter()
        .filter(|node| node.role.is_control())
        .map(|node| node.label.as_str())
        .collect()
}

fn shows(player: &mut Player, words: &str) -> bool {
    player.picture().written.iter().any(|line| line == words)
}

#[test]
fn the_mirror_has_the_result_at_once_while_the_picture_counts_up_to_its_medal_and_cheers_a_best() {
    let mut player = just_finished(Player::open(&silver_route()));
    let score = player.reading("Score");
    player.expect(&[&format!("Best: {score}"), "Medal: Silver", "Gold at 32"]);
    player.heard.clear();
    player.wait(0.5);
    assert!(
        !shows(&mut player, &score.to_string())
            && !shows(&mut player, "New best!")
            && player.sees(&MEDALS).is_empty()
    );
    player.wait(1.5);
    assert!(shows(&mut player, &score.to_string()) && shows(&mut player, "New best!"));
    assert_eq!((player.sees(&MEDALS).len(), player.sees(&MEDALS[1..2]).len()), (1, 1));
    let fanfare: Vec<_> =
        player.sounds().into_iter().filter(|name| !["move", "ticket"].contains(name)).collect();
    assert_eq!(fanfare, ["medal", "medal", "record"]);

    // The same again is no new best.
    player.click("Menu");
    let mut player = just_finished(player);
    player.wait(2.0);
    assert!(!shows(&mut player, "New best!") && player.says("Level with the record."));
}

#[test]
fn with_reduced_motion_the_picture_has_the_result_at_once_too() {
    let system = System { reduced_motion: true, ..System::default() };
    let mut player = just_finished(Player::open_with(&silver_route(), Memory::default(), system));
    let score = player.reading("Score");
    assert!(shows(&mut player, &score.to_string()) && shows(&mut player, "New best!"));
    assert_eq!(player.sees(&MEDALS[1..2]).len(), 1);
}

#[test]
fn results_have_four_buttons_and_the_rest_is_under_the_scores() {
    let mut player = just_finished(Player::open(&silver_route()));
    assert_eq!(buttons(&player), ["Play again", "Share", "Top ten", "Menu"]);
    player.click("Top ten");
    assert_eq!(buttons(&player), ["Your name", "Watch replay", "Share replay", "Keep striking", "Back"]);
    player.click_each(&["Back", "Play again"]);
    player.wait(0.5);
    assert!(player.reading("Attempts") == 0 && player.find("Strike!").unwrap().enabled);
}

#[test]
fn play_is_the_largest_thing_to_press_on_every_start_screen() {
    for game in GAMES {
        let player = Player::open(&format!("#/{}", game.info.id)).sized(360.0, 640.0);
        let controls = player.app.ui.nodes().iter().filter(|node| node.role.is_control());
        assert_eq!(controls.max_by_key(|node| (node.rect.w * node.rect.h) as u32).unwrap().label, "Play");
        assert!(player.says("Top ten") && player.says("Settings"));
        assert!(player.labels().iter().all(|label| !label.starts_with("1. ")));
    }
}

#[test]
fn released_scores_have_their_medals_on_the_hub() {
    let player = Player::open("");
    player.storage.put("sideshow.striker", include_bytes!("../fixtures/striker-1.json"));
    player.storage.put("sideshow.apples", include_bytes!("../fixtures/apples-1.json"));
    player.storage.put("sideshow.wormhole", include_bytes!("../fixtures/wormhole-1.json"));
    player.storage.put("sideshow.abduction", include_bytes!("../fixtures/abduction-1.json"));
    let hub = player.reopen("");
    let mut labels = hub.labels();
    labels.retain(|label| label.starts_with("Medal: ") || label.starts_with("Best: "));
    assert_eq!(
        labels,
        ["Medal: Silver", "Best: 44", "Medal: Silver", "Best: 150", "Best: 124", "Medal: Bronze", "Best: 34"]
    );
}

#[test]
fn every_boards_goals_rise() {
    for game in GAMES {
        for mode in (game.code.get().unwrap().driver)().modes() {
            for board in mode.about().mode.boards {
                let ranks = board.goals.0.map(|goal| (goal.score, goal.merit));
                assert!(ranks[0].0 > 0 && ranks.is_sorted_by(|lower, higher| lower < higher), "{}", board.id);
            }
        }
    }
}

#[test]
fn the_shared_picture_has_the_art_the_medal_the_score_and_the_name() {
    static TOWER: [Sprite; 1] = sprites!("striker/": "tower");
    let mut player = just_finished(Player::open(&silver_route()));
    let score = player.reading("Score").to_string();
    player.enter_name("Оксана");
    player.click_each(&["Share", "Save picture"]);
    assert_eq!(
        player.app.cx.errands.pop(),
        Some(Errand::SavePicture { name: "sideshow-striker.png".into() })
    );
    let picture = player.shared_picture.unwrap();
    for words in ["High Striker", "Оксана", &score] {
        assert!(picture.written.iter().any(|line| line == words), "{words} is not in {:?}", picture.written);
    }
    for wanted in [&TOWER[0], &MEDALS[1]] {
        assert!(
            picture
                .sprites
                .iter()
                .any(|(sprite, at)| sprite.0 == wanted.0 && picture.screen().contains(at.center()))
        );
    }
}

#[test]
fn a_device_that_can_share_files_is_offered_the_picture_with_the_link_and_no_sheet_unasked() {
    let system = System { can_share_files: true, ..System::default() };
    let mut player = Player::open_with(&challenge("wormhole", |_| {}), Memory::default(), system);
    player.click_each(&["Play", "Share"]);
    assert_eq!(player.app.cx.errands, []);
    player.click_each(&["Share picture", "Share link"]);
    let [Errand::SharePicture { url: Some(with_picture), .. }, Errand::Share { url, .. }] =
        &player.app.cx.errands[..]
    else {
        panic!("{:?}", player.app.cx.errands)
    };
    assert!(with_picture == url && *url == player.find("Link").unwrap().value);
}

#[test]
fn the_shared_picture_of_a_run_with_no_points_says_so() {
    let mut player = Player::open("#/abduction?seed=7");
    player.click_each(&["Play", "Continue", "Share", "Save picture"]);
    assert!(player.shared_picture.unwrap().written.iter().any(|line| line == "0"));
}

#[test]
fn a_late_steer_leaves_the_focus_on_play_again() {
    let mut player = just_finished(Player::open("#/striker"));
    player.press(Action::Right);
    player.press(Action::Right);
    player.wait(1.0);
    assert_eq!(player.focus(), "Play again");
}

#[test]
fn a_second_mode_is_marked_as_new_once_the_first_has_a_score() {
    let mut player = Player::open("#/striker");
    assert!(!shows(&mut player, "New") && !player.reopen("#/").says("New: "));
    let player = just_finished(player);
    assert!(shows(&mut player.reopen("#/striker"), "New"));
    player.reopen("#/").expect(&["New: Circuit"]);
}
