//! A recording of every game, which must play out as it did for as long as its revision stands.

use std::rc::Rc;

use proptest::prelude::*;
use serde::Deserialize;

use super::Player;
use super::tickets::{owning, with_purse};
use crate::app::GAMES;
use crate::fair::prizes::{CATALOGUE, Kind, Prize};
use crate::gfx::Rect;
use crate::input::Device;
use crate::platform::System;
use crate::play::{About, ModeDriver, Role, StandIn};
use crate::route::Route;
use crate::save::tests::Memory;
use crate::scene::Context;
use crate::sim::link::{Header, Link};
use crate::sim::{Recording, Skill, TICK};
use crate::ui::Ui;

#[derive(Deserialize)]
pub struct Fixture {
    pub game: String,
    pub score: u32,
    pub checksum: u32,
    pub code: String,
}

impl Fixture {
    pub fn link(&self) -> Link {
        Link::read(&self.code).unwrap()
    }
}

/// `recordings.json` has the first edition of each Classic, and comes first. Every later one has a file beside it.
pub fn fixtures() -> Vec<Fixture> {
    let names = std::fs::read_dir("tests/fixtures").unwrap().map(|file| file.unwrap().file_name());
    let mut later: Vec<_> = names
        .map(|name| name.into_string().unwrap())
        .filter(|name| name.starts_with("recordings-"))
        .collect();
    later.sort();
    let read = |name: String| std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap();
    let files = ["recordings.json".to_owned()].into_iter().chain(later).map(read);
    files.flat_map(|json| serde_json::from_str::<Vec<Fixture>>(&json).unwrap()).collect()
}

/// That of the first edition of Classic.
pub fn fixture(game: &str) -> Fixture {
    fixtures().into_iter().find(|fixture| fixture.game == game).unwrap()
}

/// Every edition of every mode of every game.
pub fn every_mode() -> Vec<Rc<dyn ModeDriver>> {
    GAMES.iter().flat_map(|listing| (listing.code.get().unwrap().driver)().modes().to_vec()).collect()
}

/// Starts a setup, lets a novice's bot play it with no screen around it, and gives the result as a link.
fn bot_run(mode: &dyn ModeDriver, seed: u32) -> Link {
    let mut cx = Context::new(Box::new(Memory::default()), System::default(), 1);
    let mut ui = Ui::new(Device::Mouse);
    cx.seconds = TICK;
    let setup = mode.about().setup(mode.about().standard, seed);
    let mut session = mode.start(setup, Role::Watching).unwrap();
    let result = loop {
        ui.begin(Rect::new(0.0, 0.0, 640.0, 360.0), &[], &mut cx.audio);
        session.advance(1.0, Some(&mut StandIn::Bot(Skill::NOVICE)), &mut cx, &mut ui);
        if let Some(result) = session.result() {
            break result;
        }
    };
    let header =
        Header { score: result.outcome.scores[0], merit: result.outcome.merit, ..result.link.header };
    Link { header, name: "Bot".into(), extra: Vec::new(), ..result.link }
}

fn checksum(mode: &dyn ModeDriver, link: &Link) -> Option<u32> {
    mode.start(link.header.setup(), Role::Watching)?.skip_to_end_of(link.recording.as_ref()?)
}

fn is_of(fixture: &Fixture, mode: &dyn ModeDriver) -> bool {
    let header = fixture.link().header;
    header.setup() == mode.about().setup(header.options, header.seed)
}

/// A novice's run meets most of a mode's rules, so that is what a new mode or edition is frozen with.
#[test]
fn every_edition_of_every_mode_has_a_recording() {
    for mode in every_mode() {
        if !fixtures().iter().any(|fixture| is_of(fixture, &*mode)) {
            let link = bot_run(&*mode, 7);
            let (game, score, checksum) =
                (mode.about().game.id, link.header.score, checksum(&*mode, &link).unwrap());
            let mode = mode.about().mode.id;
            // The browser tests take a line that names no mode to be of Classic.
            let named = if mode == "classic" { String::new() } else { format!(r#" "mode": "{mode}","#) };
            let line = format!(
                r#"{{ "game": "{game}",{named} "score": {score}, "checksum": {checksum}, "code": "{}" }}"#,
                link.code()
            );
            panic!("put this in a new file, such as tests/fixtures/recordings-{mode}.json:\n[{line}]");
        }
    }
}

#[test]
fn a_setup_goes_in_and_a_result_comes_out_with_no_screen_and_no_save() {
    for mode in every_mode() {
        let link = bot_run(&*mode, 7);
        assert_eq!(link.header.setup(), mode.about().setup(mode.about().standard, 7));
        assert!(link.header.score > 0 && checksum(&*mode, &link).is_some(), "{}", mode.about().game.id);
    }
}

#[test]
fn each_recording_plays_out_as_it_did() {
    for fixture in fixtures() {
        let mode =
            every_mode().into_iter().find(|mode| is_of(&fixture, &**mode)).expect("its edition still exists");
        let advice =
            format!("the rules of {} have changed: new play needs a new mode or edition", fixture.game);
        let mut player = Player::open(&format!("#/replay/{}", fixture.code));
        assert!(player.find("4x").is_some(), "{advice}");
        player.click("4x");
        player.wait_for(&["Watch again"]);
        assert_eq!(
            (player.reading(&(mode.about().mode.score_name)()), player.reading("Checksum")),
            (fixture.score, fixture.checksum),
            "{advice}"
        );
        assert_eq!(player.storage.keys(), [""; 0]);
    }
}

#[test]
fn each_recording_plays_out_the_same_with_any_prizes_in_use() {
    let for_games = |game: &str| {
        let is_its = |prize: &&Prize| matches!(prize.kind, Kind::ForGame(id, _) if id == game);
        CATALOGUE.prizes.iter().filter(is_its).collect::<Vec<_>>()
    };
    for fixture in fixtures() {
        for prize in for_games(&fixture.game) {
            let mut player = with_purse("#/", &owning(&[prize.id, "crown"]));
            player.go(&format!("#/replay/{}", fixture.code));
            assert!(player.app.cx.outfit.layers(prize.piece().unwrap().slot).is_some());
            player.hertz = 5.0;
            player.click("4x");
            player.wait_for(&["Watch again"]);
            assert_eq!(player.reading("Checksum"), fixture.checksum, "{}", prize.id);
        }
    }
}

/// Each press is two commands, down and up, or one where letting go means nothing. They come at the uneven intervals
/// that take the most room.
fn two_busy_minutes(about: &About) -> usize {
    let count = about.command_count;
    let commands = if about.game.id == "apples" || about.mode.id == "circuit" { 480 } else { 960 };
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

/// Harvest is played by sweeping, and has a test of its own. Heist has more commands, so each takes more room.
#[test]
fn two_minutes_at_four_presses_a_second_fit_in_2000_characters_or_in_heist_2300() {
    for mode in every_mode() {
        let about = mode.about();
        if !about.saves_run && about.mode.id != "harvest" {
            let limit = if about.mode.id == "heist" { 2300 } else { 2000 };
            assert!(two_busy_minutes(about) <= limit, "{} {}", about.game.id, about.mode.id);
        }
    }
}

proptest! {
    #![proptest_config(super::seeded(600))]
    #[test]
    fn no_change_to_a_recording_makes_any_rules_panic_or_hang(which in 0..fixtures().len(), changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4), options in prop_oneof![8 => Just(0), 1 => 0..600_u32, 1 => any::<u32>()]) {
        let mut link = fixtures()[which].link();
        let packed = &mut link.recording.as_mut().unwrap().packed;
        changes.into_iter().for_each(|(place, byte)| *place.get_mut(packed) = byte);
        link.header.options ^= options;
        Player::open(&Route::Replay(link).to_string());
    }
}
