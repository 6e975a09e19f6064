//! The hub as a place: the figure, the things to poke, the attractions, and how it fills.

use std::collections::BTreeSet;

use serde_json::json;

use super::Player;
use super::screens::at_every_size_from;
use super::tickets::{owning, with_purse};
use crate::fair::prizes::{CATALOGUE, Kind};
use crate::gfx::{Sprite, Vec2, sprite, sprites};
use crate::input::Action;
use crate::platform::System;
use crate::save::tests::Memory;
use crate::ui::Look;

static FIRST_FIGURE: [Sprite; 1] = sprites!("figures/": "1");
static BULB: [Sprite; 1] = [sprite!("fair/bulb")];

fn attractions() -> Vec<&'static str> {
    CATALOGUE
        .prizes
        .iter()
        .filter(|prize| matches!(prize.kind, Kind::Attraction(_)))
        .map(|prize| prize.id)
        .collect()
}

/// Every prize, and a silver medal or better at every booth.
fn complete(reduced_motion: bool) -> Player {
    let storage = Memory::default();
    let all: Vec<_> = CATALOGUE.prizes.iter().map(|prize| prize.id).filter(|id| *id != "crown").collect();
    storage.put("sideshow.fair", owning(&all).as_bytes());
    for (game, board, score, details) in [
        ("striker", "circuit", 45_000, json!(["clown"])),
        ("apples", "harvest", 34_000, json!(["9"])),
        ("wormhole", "surf", 290_000, json!(["dart"])),
        ("abduction", "heist", 360_000, json!(["9"])),
        ("growing-up", "families", 600, json!(["Noor", "vet", "3"])),
    ] {
        let entry =
            json!({ "name": "Zoë", "score": score, "assisted": false, "details": details, "seed": 7 });
        let save = json!({ "version": 2, "standings": { "boards": [{ "id": board, "entries": [entry] }] }, "progress": {} });
        storage.put(&format!("sideshow.{game}"), save.to_string().as_bytes());
    }
    let mut player = Player::open_with("#/", storage, System { reduced_motion, ..System::default() });
    player.typed.push("Noor".to_owned());
    player
}

/// The one that walks, and not the one on its button.
fn figure(player: &mut Player) -> Vec2 {
    player.sees(&FIRST_FIGURE)[0].center()
}

#[test]
fn the_figure_strolls_to_the_booth_that_has_the_focus_and_a_press_does_not_wait_for_it() {
    let mut player = Player::open("#/");
    player.press(Action::Left);
    player.wait(6.0);
    let start = figure(&mut player);
    (0..3).for_each(|_| player.press(Action::Right));
    player.wait(0.5);
    let on_its_way = figure(&mut player);
    player.wait(4.0);
    let (arrived, booth) = (figure(&mut player), player.centre("Abduction") * player.viewport.zoom);
    assert!(start.x < on_its_way.x && on_its_way.x < arrived.x && (arrived.x - booth.x).abs() < 130.0);
    player.click("High Striker");
    assert_eq!(player.app.address.unwrap().fragment, "#/striker");
}

#[test]
fn the_focus_comes_back_to_the_booth_that_was_left() {
    for name in ["Wormhole", "Prizes", "A Night at the Fair"] {
        let mut player = Player::open("#/");
        player.click(name);
        player.wait(1.0);
        player.go("#/");
        assert_eq!(player.focus(), name);
    }
}

#[test]
fn a_best_score_from_a_later_mode_is_named_for_it() {
    complete(false).expect(&["Circuit: 45000", "Surf: 290000", "Best: 600"]);
}

#[test]
fn choosing_a_figure_covers_nothing_and_lasts() {
    let mut player = Player::open("#/");
    player.click("Change figure");
    player.expect(&["Your figure: Boy in stripes", "High Striker"]);
    let mut player = player.reopen("#/");
    (0..7).for_each(|_| player.click("Change figure"));
    player.expect(&["Your figure: Girl with plaits"]);
}

#[test]
fn eleven_things_answer_a_poke_even_with_reduced_motion_and_poking_them_all_is_a_feat() {
    let mut player =
        Player::open_with("#/", Memory::default(), System { reduced_motion: true, ..System::default() });
    // The booths and the big top come first.
    let nodes = player.app.ui.nodes().iter().filter(|node| matches!(node.look, Look::Cell)).skip(7);
    let things: Vec<_> = nodes.map(|node| node.label.to_string()).collect();
    assert_eq!(things.len(), 11);
    for thing in &things {
        assert!(!player.app.has_notice("What a feat! A prize is waiting for you at the stall."));
        let (before, said) = (player.picture().vertices(), player.announced.len());
        player.click(thing);
        assert!(player.sounds().last().unwrap().starts_with("poke-") && player.announced.len() == said + 1);
        assert!(player.picture().vertices() != before, "{thing}");
    }
    player.reopen("#/prizes").expect(&["Monocle: yours"]);
}

#[test]
fn medals_bring_lights_music_guests_and_at_last_a_crown() {
    let (mut new, mut complete) = (Player::open("#/"), complete(false));
    assert!(complete.sees(&BULB).len() > new.sees(&BULB).len() + 40);
    assert_eq!(
        [&new, &complete].map(|player| player.app.cx.audio.music.unwrap().name()),
        ["waltz", "waltz-gala"]
    );
    assert!(!new.says("In the crowd"));
    complete.expect(&["In the crowd: Bruno, Captain Pepper, Rudi, The alien, Noor"]);
    complete.reopen("#/prizes").expect(&["Crown: yours"]);
}

#[test]
fn each_attraction_appears_moves_and_acts_when_touched() {
    for id in attractions() {
        let name = (CATALOGUE.name)(id).to_string();
        assert!(Player::open("#/").find(&name).is_none());
        // With and without it, the hub differs in one way now and in another later.
        let [mut with, mut without] = [&[id][..], &[]].map(|prizes| with_purse("#/", &owning(prizes)));
        let mut its_own = || {
            let [with, without] =
                [&mut with, &mut without].map(|player| (player.wait(0.7), player.picture().vertices()).1);
            with.into_iter().filter(|vertex| !without.contains(vertex)).collect::<Vec<_>>()
        };
        assert!(its_own() != its_own(), "{id}");

        let mut calm = complete(true);
        calm.click(&name);
        assert!(calm.heading() == name && calm.sounds().contains(&id));
        let acting = calm.picture().vertices();
        calm.wait(1.0);
        assert!(calm.picture().vertices() == acting);
        calm.wait(12.0);
        let resting = calm.picture().vertices();
        calm.click_at(calm.viewport.screen().center() - Vec2::X * 200.0);
        assert!(calm.picture().vertices() != resting, "{id}");
        calm.press(Action::Back);
        assert_eq!(calm.heading(), "Sideshow");
    }
}

#[test]
fn the_bandstand_plays_any_tune_heard_so_far_and_no_other() {
    let mut player = with_purse("#/wormhole", &owning(&["bandstand"]));
    player.fly();
    player.go("#/");
    player.click("Bandstand");
    let mut played = Vec::new();
    for button in ["Next tune", "Next tune", "Previous tune", "Back"] {
        player.click(button);
        played.push(player.app.cx.audio.music.unwrap().name());
    }
    assert_eq!(played, ["flight", "waltz", "flight", "flight"]);
}

#[test]
fn every_tune_has_a_name_of_its_own_and_a_title() {
    let tunes: Vec<serde_json::Value> =
        serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/every-tune.json"))).unwrap();
    let names: BTreeSet<_> = tunes.iter().map(|tune| tune["name"].as_str().unwrap()).collect();
    assert!(tunes.len() > 40 && names.len() == tunes.len());
    for name in names {
        assert!(crate::text::text!(tunes::title[name]).id().starts_with("tunes."), "{name}");
    }
}

#[test]
fn the_complete_hub_and_its_attractions_fit_every_screen() {
    at_every_size_from(
        || complete(false),
        |player| {
            for id in attractions() {
                player.click_each(&[&crate::text::glossary::in_english(&(CATALOGUE.name)(id)), "Back"]);
            }
            player.click_each(&["Change figure", "Seal"]);
        },
    );
}

#[test]
fn a_poor_score_in_a_later_mode_takes_neither_the_place_nor_the_medal_of_a_good_one() {
    let board = |id, score| json!({ "id": id, "entries": [{ "name": "Zoë", "score": score, "assisted": false, "details": [], "seed": 7 }] });
    let boards = [board("timing", 44), board("lucky", 34), board("circuit", 142)];
    let save = json!({ "version": 2, "standings": { "boards": boards }, "progress": {} });
    let hub = Player::with_save("#/striker", &save.to_string()).reopen("#/");
    hub.expect(&["Best: 44", "Medal: Silver"]);
    assert!(!hub.says("Circuit"));
}

#[test]
fn of_one_modes_boards_the_hub_shows_that_with_the_best_medal() {
    let board = |id, score| json!({ "id": id, "entries": [{ "name": "Zoë", "score": score, "assisted": false, "details": ["Noor", "vet"], "seed": 7 }] });
    let boards = [board("lives", 445), board("families", 450)];
    let save = json!({ "version": 2, "standings": { "boards": boards }, "progress": {} });
    Player::with_save("#/growing-up", &save.to_string())
        .reopen("#/")
        .expect(&["Best: 445", "Medal: Diamond"]);
}
