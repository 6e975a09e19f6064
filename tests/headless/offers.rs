//! The run that starts is the one that the screen offered.

use super::Player;
use super::growing_up::at_home;
use super::sharing::{CHRISTMAS, challenge, done};
use crate::input::{Action, Signal};
use crate::sim::calendar::DAY;

fn strike_to_results(player: &mut Player) -> u32 {
    let mut strikes = 0;
    loop {
        match player.wait_for(&["Menu", "Strike!", "Go on"]) {
            "Menu" => return strikes,
            button => {
                strikes += u32::from(button == "Strike!");
                player.click(button);
            }
        }
    }
}

#[test]
fn an_unfinished_run_waits_for_its_own_page_while_a_challenge_is_played_and_left() {
    for route in ["#/striker/daily".to_owned(), challenge("striker", |_| {})] {
        let mut lucky = Player::open("#/striker");
        lucky.click_each(&["Lucky", "Play", "Strike!"]);
        lucky.send(&[Signal::FocusLost]);

        let mut challenger = lucky.reopen(&route);
        challenger.expect(&["Mode: Timing"]);
        challenger.click_each(&["Play", "Strike!", "Strike!", "Pause"]);
        let mut challenger = challenger.reopen(&route);
        challenger.click_each(&["Go on", "Resume"]);
        assert_eq!(strike_to_results(&mut challenger), 8);
        challenger.click("Top ten");
        challenger.expect(&["Top ten: Timing"]);
        lucky.reopen("").expect(&[&done(usize::from(route.ends_with("daily")))]);

        lucky.reopen("#/striker").expect(&["Mode: Lucky. So far: 0 points from 1 strike."]);
    }
}

#[test]
fn a_page_with_a_seed_offers_no_run_on_another() {
    let mut player = Player::open("#/striker?seed=7");
    player.click_each(&["Play", "Strike!", "Pause"]);
    player.reopen("#/striker?seed=8").expect(&["Play"]);
    player.reopen("#/striker?seed=7").expect(&["Go on"]);
}

#[test]
fn a_challenge_offers_to_go_on_with_the_child_under_way() {
    for route in ["#/growing-up/daily".to_owned(), challenge("growing-up", |_| {})] {
        let mut parent = at_home(7);
        parent.click_each(&["Schedule", "Bath", "Monday morning: empty"]);
        let name = parent.stored("growing-up")["progress"]["child"]["name"].as_str().unwrap().to_owned();
        let mut player = parent.reopen(&route);
        player.click("Play");
        assert!(player.says(&format!("{name}'s childhood is under way")) && player.focus() == "Go on");
        player.click("Go on");
        player.expect(&["Monday morning: Bath"]);
        super::growing_up::live(&mut player);
        assert!(!player.says("Bot"));
    }
}

#[test]
fn a_link_from_a_party_is_ten_strikes_and_its_replay_seats_only_its_own_players() {
    let mut party = Player::open("#/striker?seed=7");
    party.click_each(&["Lucky", "3 players", "Play"]);
    assert_eq!(strike_to_results(&mut party), 30);
    let names = ["Ana", "Bo", "Cy"];
    party.click("Top ten");
    (0..3).for_each(|seat| party.set(&format!("Player {}", seat + 1), names[seat]));
    party.click("Back");
    let winner = names.iter().position(|name| party.says(&format!("{name} wins!"))).unwrap();

    let mut friend = Player::open(&party.share("Share"));
    friend.click("Play");
    assert_eq!(strike_to_results(&mut friend), 10);
    assert!(friend.says(&format!("{}: ", names[winner])));
    friend.enter_name("Viewer");
    let replay = friend.reopen(&party.share_replay());
    for (seat, name) in names.iter().enumerate() {
        let name = if seat == winner { name.to_string() } else { format!("Player {}", seat + 1) };
        assert!(replay.says(&format!("{name}: 0")) && !replay.says("Viewer"), "{:?}", replay.labels());
    }
    party.click_each(&["Top ten", "Watch replay"]);
    party.expect(&["Ana: 0, to strike", "Bo: 0", "Cy: 0"]);
}

#[test]
fn a_ghost_race_says_which_ship_and_its_menu_has_the_hangar() {
    let mut player = Player::with_save(
        "#/wormhole?seed=10",
        &include_str!("../fixtures/wormhole-1.json").replace("124", "1"),
    );
    player.fly();
    player.click_each(&["Menu", "Hangar", "Bumble", "Back", "Race your ghost", "Ship: Dart, 1 upgrade"]);
    player.fly();
    player.click_each(&["Menu", "Hangar"]);
    player.expect(&["You fly the Bumble."]);
}

#[test]
fn another_go_is_the_run_just_played_past_midnight_or_another_tabs_choice() {
    let mut player = Player::open_at("#/wormhole/daily", CHRISTMAS, |_| 0);
    let score = player.fly();
    player.app.cx.now += DAY;
    player.click("Play again");
    player.hold(Action::Down, 0.1);
    player.wait_for(&["Level with the record."]);
    assert_eq!(player.reading("Light years"), score);

    let mut player = Player::open("#/striker");
    player.click_each(&["Lucky", "Play"]);
    strike_to_results(&mut player);
    player.reopen("#/striker").click_each(&["Timing", "4 players"]);
    player.come_back();
    player.click("Play again");
    assert_eq!(strike_to_results(&mut player), 10);
    player.click("Top ten");
    player.expect(&["Top ten: Lucky"]);
}

#[test]
fn the_first_format_of_unfinished_runs_opens() {
    let player = Player::open("");
    player.storage.put("sideshow.runs", include_bytes!("../fixtures/runs-1.json"));
    let mut player = player.reopen("#/striker");
    player.click_each(&["Go on", "Resume"]);
    player.expect(&["Attempts: 1"]);
}

#[test]
fn strikes_after_the_results_are_not_taken_for_the_challenge() {
    let mut player = Player::open("#/striker/daily");
    player.click("Play");
    strike_to_results(&mut player);
    player.click_each(&["Top ten", "Keep striking", "Strike!", "Pause", "Leave"]);
    player.expect(&["Your score stands. What you have played since will be lost."]);
    player.reopen("#/striker/daily").expect(&["Play"]);
}
