//! A recording of every game, which must play out as it did for as long as its revision stands.

use proptest::prelude::*;
use serde::Deserialize;

use super::Player;
use crate::app::GAMES;
use crate::games::{
    abduction::AbductionView, apples::ApplesView, growing_up::GrowingUpView, striker::StrikerView,
    wormhole::WormholeView,
};
use crate::play::View;
use crate::route::Route;
use crate::sim::link::{Header, Link};
use crate::sim::{Bot, Code, Counted, Recording, Rules, Run, Skill, Status};

#[derive(Deserialize)]
pub struct Fixture {
    pub game: String,
    pub score: u32,
    checksum: u32,
    code: String,
}

impl Fixture {
    pub fn link(&self) -> Link {
        Link::read(&self.code).unwrap()
    }
}

fn fixtures() -> Vec<Fixture> {
    serde_json::from_str(include_str!("../fixtures/recordings.json")).unwrap()
}

/// The latest for a game.
pub fn fixture(game: &str) -> Fixture {
    fixtures().into_iter().rfind(|fixture| fixture.game == game).unwrap()
}

/// A line for the fixtures: a novice's run, which meets most of a game's rules.
fn record<V: View>(seed: u32) -> String {
    let (mut run, mut bot) = (Run::<V::Rules>::new(&V::STANDARD, seed), V::Bot::new(Skill::NOVICE, seed));
    let outcome = loop {
        if let Status::Over(outcome) = run.rules().status() {
            break outcome;
        }
        bot.act(run.rules()).into_iter().for_each(|command| run.apply(command));
        run.tick();
    };
    let (score, options) = (outcome.scores[0], V::STANDARD.code());
    let header = Header {
        game: V::GAME.number,
        revision: V::Rules::REVISION,
        seed,
        options,
        score,
        merit: outcome.merit,
        assisted: false,
    };
    let (_, checksum) = Run::<V::Rules>::replay(options, seed, run.recording()).unwrap();
    let code =
        Link { header, name: "Bot".into(), extra: vec![], recording: Some(run.recording().clone()) }.code();
    format!(r#"{{ "game": "{}", "score": {score}, "checksum": {checksum}, "code": "{code}" }}"#, V::GAME.id)
}

#[test]
#[ignore = "prints lines to add to tests/fixtures/recordings.json after raising a revision"]
fn record_fixtures() {
    let lines = [
        record::<StrikerView>(7),
        record::<GrowingUpView>(7),
        record::<WormholeView>(10),
        record::<ApplesView>(7),
        record::<AbductionView>(7),
    ];
    println!("[\n  {}\n]", lines.join(",\n  "));
}

#[test]
fn each_recording_plays_out_as_it_did_or_else_is_from_older_rules() {
    for listing in GAMES {
        assert_eq!(
            fixture(listing.id).link().header.revision,
            listing.revision,
            "record {} again",
            listing.id
        );
    }
    for fixture in fixtures() {
        let mut player = Player::open(&format!("#/replay/{}", fixture.code));
        let listing = GAMES.iter().find(|listing| listing.id == fixture.game).unwrap();
        if fixture.link().header.revision < listing.revision {
            assert_eq!(player.heading(), "An older link");
            continue;
        }
        let advice = format!("the rules of {} have changed, so raise their REVISION", fixture.game);
        assert!(player.find("4x").is_some(), "{advice}");
        let score_name = (listing.inside.get().unwrap().driver)().game().score_name;
        player.click("4x");
        player.wait_for(&["Watch again"]);
        assert_eq!(
            (player.reading(score_name), player.reading("Checksum")),
            (fixture.score, fixture.checksum),
            "{advice}"
        );
        assert_eq!(player.storage.keys(), [""; 0]);
    }
}

/// Each press is two commands, down and up, at the uneven intervals that take the most room.
fn two_busy_minutes<V: View>() -> usize {
    let count = <V::Rules as Rules>::Command::COUNT;
    let commands = if V::GAME.id == "apples" { 480 } else { 960 };
    let (mut recording, mut left) = (Recording { ticks: 7200, packed: vec![] }, 7200);
    for _ in 0..commands {
        let wait = (128 / count).min(left);
        left -= wait;
        recording.push(wait, count - 1, count);
    }
    Route::Replay(Link { name: "x".repeat(24), recording: Some(recording), ..Link::default() })
        .to_string()
        .len()
}

#[test]
fn two_minutes_at_four_presses_a_second_fit_in_2000_characters() {
    let lengths = [
        two_busy_minutes::<StrikerView>(),
        two_busy_minutes::<WormholeView>(),
        two_busy_minutes::<ApplesView>(),
        two_busy_minutes::<AbductionView>(),
    ];
    assert!(lengths.iter().all(|length| *length <= 2000), "{lengths:?}");
}

proptest! {
    #![proptest_config(super::seeded(600))]
    #[test]
    fn no_change_to_a_recording_makes_any_rules_panic_or_hang(game in 0..GAMES.len(), changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4), options in prop_oneof![8 => Just(0), 1 => 0..600_u32, 1 => any::<u32>()]) {
        let mut link = fixture(GAMES[game].id).link();
        let packed = &mut link.recording.as_mut().unwrap().packed;
        changes.into_iter().for_each(|(place, byte)| *place.get_mut(packed) = byte);
        link.header.options ^= options;
        Player::open(&Route::Replay(link).to_string());
    }
}
