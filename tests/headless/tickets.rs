//! What pays tickets and what does not, the welcome, and the purse in the export.

use std::cell::Cell;

use serde_json::json;

use super::Player;
use super::drills::follow_trial;
use super::growing_up::{at_home, live, take_a_step};
use super::recordings::{every_mode, fixture};
use super::sharing::challenge;
use super::striker::{perfect_strike, strike_until};
use super::transfer::{choose, exported};
use crate::app::{COUNTERS, GAMES, WAGES};
use crate::fair::{Purse, open_office};
use crate::input::Signal;
use crate::platform::{PageEvent, System};
use crate::play::{self, office::OpenOffice};
use crate::route::Route;
use crate::save::tests::Memory;

pub fn with_purse(route: &str, json: &str) -> Player {
    let storage = Memory::default();
    storage.put("sideshow.fair", json.as_bytes());
    Player::open_with(route, storage, System::default())
}

/// A purse that has these prizes, all in use.
pub fn owning(prizes: &[&str]) -> String {
    let owned: Vec<_> = prizes.iter().map(|id| json!({ "id": id, "price": 0 })).collect();
    json!({ "version": 1, "welcome": 0, "owned": owned, "in_use": prizes }).to_string()
}

/// What the hub would show now.
pub fn tickets(player: &Player) -> u32 {
    player.reopen("#/").reading("Tickets")
}

/// Leaving out missions.
fn wages(player: &Player) -> u64 {
    let payments = player.stored("fair")["payments"].as_array().unwrap().clone();
    payments
        .iter()
        .filter(|each| each["mission"].is_null())
        .map(|each| each["tickets"].as_u64().unwrap())
        .sum()
}

/// It takes its time, so that the pay is more than a ticket or two.
fn strike_slowly(player: &mut Player, strikes: usize, is_perfect: bool) {
    for _ in 0..strikes {
        if player.wait_for(&["Strike!", "Go on"]) == "Go on" {
            player.click("Go on");
            player.wait_for(&["Strike!"]);
        }
        player.wait(6.0);
        if is_perfect {
            perfect_strike(player);
        } else {
            while player.reading("Power") > 10 {
                player.wait(1.0 / 60.0);
            }
            player.click("Strike!");
        }
    }
}

fn a_game_of_strikes(mut player: Player, is_perfect: bool) -> Player {
    player.click("Play");
    strike_slowly(&mut player, 10, is_perfect);
    strike_until(&mut player, "Play again");
    player
}

#[test]
fn the_hub_begins_at_nothing_and_has_what_the_results_spool_out() {
    let hub = Player::open("#/");
    assert_eq!((hub.reading("Tickets"), hub.storage.keys()), (0, vec![]));
    let mut player = a_game_of_strikes(hub.reopen("#/striker"), true);
    player.wait(3.0);
    let won = player.reading("Tickets won");
    assert!(
        won > 20
            && player.sounds().contains(&"ticket")
            && player.picture().written.contains(&format!("+{won}"))
    );
    assert_eq!(tickets(&player), won);
}

#[test]
fn better_play_pays_more_and_an_assisted_run_pays_in_full() {
    let [well, badly] = [true, false].map(|well| wages(&a_game_of_strikes(Player::open("#/striker"), well)));
    assert!(badly > 0 && well > 2 * badly, "{well} {badly}");
    let mut player = Player::open("#/striker");
    player.app.cx.change_settings(|settings| settings.game_speed = 90);
    let player = a_game_of_strikes(player, true);
    assert!(player.says("assisted") && wages(&player) >= well);
}

#[test]
fn lucky_pays_a_flat_rate_and_advances_no_mission() {
    let mut player = Player::open("#/striker?seed=7");
    player.click_each(&["Lucky", "Play"]);
    player.wait(100.0);
    strike_until(&mut player, "Play again");
    assert_eq!((player.reading("Tickets won"), tickets(&player)), (2, 2));
    assert!(
        player.stored("fair")["missions"][0]["open"].as_array().unwrap().iter().all(|open| open["best"] == 0)
    );
}

#[test]
fn doing_nothing_pays_nothing_and_advances_no_mission_in_any_mode() {
    for mode in every_mode() {
        let mut player = Player::open(&mode.about().route(Some(7)).to_string());
        player.heeds_first_hold = true;
        player.click("Play");
        // As a newcomer sets the run going.
        player.click_at(player.viewport.screen().center());
        player.hertz = 20.0;
        player.wait(150.0);
        player.send(&[Signal::FocusLost]);
        let purse: Purse = player.app.cx.saves.load(Purse::NAME);
        let progress: u32 = purse.logs().iter().flat_map(|log| &log.open).map(|open| open.best).sum();
        assert_eq!((tickets(&player), progress), (0, 0), "{} {}", mode.about().game.id, mode.about().mode.id);
    }
}

#[test]
fn demos_replays_and_a_friends_score_pay_nothing() {
    let friend =
        challenge("growing-up", |link| (link.header.score, link.extra) = (400, b"\x02Chidi".to_vec()));
    for route in ["#/wormhole/demo".to_owned(), Route::Replay(fixture("wormhole").link()).to_string(), friend]
    {
        let mut player = Player::open(&route);
        player.wait(60.0);
        assert_eq!(tickets(&player), 0, "{route}");
    }
    let mut player = a_game_of_strikes(Player::open("#/striker"), true);
    let before = tickets(&player);
    player.click_each(&["Top ten", "Watch replay"]);
    player.wait_for(&["Watch again"]);
    assert_eq!(tickets(&player), before);
}

#[test]
fn training_pays_for_the_time_in_which_the_player_answers_however_well() {
    let pay = |answer: &dyn Fn(&mut Player)| {
        let mut player = Player::open("#/apples");
        player.click_each(&["Training", "Follow", "Start"]);
        for _ in 0..4 {
            answer(&mut player);
        }
        player.click_each(&["Pause", "Leave"]);
        let said = player.app.has_notice(&format!("That earned {} tickets.", tickets(&player)));
        (tickets(&player), said)
    };
    let begins = |player: &mut Player| player.wait_for(&["Ready", "Next"]);
    let right = pay(&|player| {
        let button = begins(player);
        follow_trial(player, button)
    });
    let wrong = pay(&|player| {
        let button = begins(player);
        player.click(button);
        while !player.says("Which") {
            player.wait(1.0 / 60.0);
        }
        for target in 0.. {
            if player.find("Done").is_some() {
                break;
            }
            player.send(&[Signal::Page(PageEvent::Press(format!("target#{target}")))]);
            player.app.ui.pause_for_thought();
        }
        player.click("Done");
    });
    assert!(right.0 >= 3 && right.1 && right == wrong, "{right:?} {wrong:?}");
    assert_eq!(pay(&|player| player.wait(60.0)), (0, false));
}

#[test]
fn a_run_is_paid_once_however_often_and_in_however_many_tabs_it_is_resumed() {
    let mut first = Player::open("#/striker?seed=7");
    first.click("Play");
    strike_slowly(&mut first, 5, true);
    first.wait(4.0);
    first.click("Pause");
    let half = tickets(&first);
    assert!(half > 0);
    let resume = |player: &Player| {
        let mut tab = player.reopen("#/striker?seed=7");
        tab.click_each(&["Go on", "Resume"]);
        tab
    };
    resume(&first).click("Pause");
    assert_eq!(tickets(&first), half);
    for mut tab in [resume(&first), resume(&first)] {
        strike_slowly(&mut tab, 5, true);
        strike_until(&mut tab, "Play again");
    }
    let wage = wages(&first) as u32;
    let expected = wages(&a_game_of_strikes(Player::open("#/striker?seed=7"), true)) as u32;
    assert!(wage.abs_diff(expected) <= 2, "{wage} {expected}");
    let paid = first.stored("fair")["payments"].as_array().unwrap().clone();
    assert_eq!(
        paid.iter().map(|each| each["tickets"].as_u64().unwrap()).sum::<u64>(),
        u64::from(tickets(&first))
    );
}

#[test]
fn a_life_is_paid_for_all_its_sittings_and_another_on_its_seed_afresh() {
    let think_and_step = |player: &mut Player, steps| {
        for _ in 0..steps {
            player.wait(3.0);
            take_a_step(player);
        }
        player.send(&[Signal::FocusLost]);
    };
    let mut player = at_home(7);
    think_and_step(&mut player, 20);
    let early = wages(&player);
    let mut player = player.reopen("#/growing-up?seed=7");
    player.click("Play");
    assert!(early > 0 && wages(&player) == early);
    live(&mut player);
    let whole = tickets(&player);
    assert!(wages(&player) > 2 * early && player.reading("Tickets won") == whole);
    player.click_each(&["Restart", "Play", "Skip"]);
    think_and_step(&mut player, 20);
    assert!(tickets(&player) > whole);
}

fn with_released_saves(route: &str) -> Player {
    let storage = Memory::default();
    for game in GAMES.iter().map(|listing| listing.info.id) {
        storage.put(
            &format!("sideshow.{game}"),
            &std::fs::read(format!("tests/fixtures/{game}-1.json")).unwrap(),
        );
    }
    Player::open_with(route, storage, System::default())
}

#[test]
fn the_welcome_fits_every_screen() {
    super::screens::at_every_size_from(
        || with_released_saves("#/"),
        |player| assert!(player.says("Welcome back!")),
    );
}

#[test]
fn a_player_from_the_first_release_is_welcomed_once_and_nothing_covers_the_hub() {
    let player = with_released_saves("#/");
    let welcome = player.reading("Tickets");
    assert!(welcome > 200, "{welcome}");
    player.expect(&[&format!("Welcome back! Your records earn {welcome} tickets."), "High Striker"]);
    assert!(player.app.page_state().is_idle);
    let again = player.reopen("#/");
    assert_eq!((again.reading("Tickets"), again.says("Welcome")), (welcome, false));

    // One who plays before seeing the hub is not welcomed for that run too.
    let mut player = with_released_saves("#/striker");
    player.click("Play");
    strike_until(&mut player, "Play again");
    assert_eq!(tickets(&player), welcome + player.reading("Tickets won"));
}

#[test]
fn a_file_from_the_first_release_brings_its_welcome_once() {
    let mut player = Player::open("#/");
    let mut totals = Vec::new();
    for _ in 0..2 {
        player.click("Settings");
        choose(&mut player, include_bytes!("../fixtures/export-1.json"));
        player.click("Import");
        player.wait(1.0);
        totals.push(player.reading("Tickets"));
    }
    assert!(totals[0] > 0 && totals[0] == totals[1], "{totals:?}");
}

#[test]
fn an_import_names_the_tickets_prizes_and_missions_that_it_would_lose() {
    let mut poorer = with_purse("#/", &owning(&["party-hat"]));
    poorer.click("Settings");
    let file = exported(&mut poorer);
    let mut player = with_purse("#/", include_str!("../fixtures/fair-1.json"));
    player.click("Settings");
    choose(&mut player, file.as_bytes());
    assert!(
        ["265 tickets", "6 prizes", "1 mission done"].iter().all(|loss| player.says(loss)),
        "{:?}",
        player.labels()
    );
    player.click_each(&["Import", "Settings", "Undo import", "Put back"]);
    assert_eq!(tickets(&player), 265);
}

#[test]
fn undoing_an_import_pays_no_welcome_for_runs_that_have_been_paid() {
    let mut player = Player::open("#/");
    let import = |player: &mut Player| {
        player.click("Settings");
        choose(player, include_bytes!("../fixtures/export-1.json"));
        player.click("Import");
        player.wait(1.0);
    };
    import(&mut player);
    let flights = include_str!("../fixtures/wormhole-2.json").replace("124", "90000");
    player.storage.put("sideshow.wormhole", flights.as_bytes());
    import(&mut player);
    let before = tickets(&player);
    player.click_each(&["Settings", "Undo import", "Put back"]);
    assert_eq!(tickets(&player), before);
}

#[test]
fn an_office_that_opens_late_pays_once_for_every_run_that_it_missed() {
    thread_local!(static HAS_COME: Cell<bool> = const { Cell::new(false) });
    let late: OpenOffice = |arrival, cx| HAS_COME.get().then(|| open_office(arrival, COUNTERS, WAGES, cx))?;
    let mut player = Player::open("#/");
    let striker = (GAMES[0].code.get().unwrap().driver)();
    let visit = play::open(striker, Route::game("striker"), late, &mut player.app.cx).unwrap();
    player.app.show(visit);
    player.click("Lucky");
    for button in ["Play", "Play again"] {
        player.click(button);
        strike_until(&mut player, "Play again");
    }
    assert!(!player.says("Tickets won"));
    HAS_COME.set(true);
    player.wait(0.1);
    assert_eq!((player.reading("Tickets won"), tickets(&player)), (2, 4));
}
