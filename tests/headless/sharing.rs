//! Daily challenges, links, replays, ghosts and interrupted runs.

use super::Player;
use super::recordings::fixture;
use super::screens::{at_every_size, at_every_size_from};
use crate::app::GAMES;
use crate::input::{Action, Signal};
use crate::platform::Errand;
use crate::route::{BadRoute, Route};
use crate::sim::calendar::DAY;
use crate::sim::link::{Header, Link, Unreadable};

pub const CHRISTMAS: u32 = 20_812 * DAY + 3600;

impl Player {
    /// A short flight that still depends on the seed.
    pub fn fly(&mut self) -> u32 {
        self.click("Play");
        self.hold(Action::Down, 0.1);
        self.wait_for(&["Share"]);
        self.reading("Light years")
    }

    /// From the results, and back to them.
    pub fn share_replay(&mut self) -> String {
        self.click("Top ten");
        let url = self.share("Share replay");
        self.click("Back");
        url
    }

    pub fn share(&mut self, button: &str) -> String {
        self.click(button);
        let Some(Errand::Share { text, url }) = self.app.cx.errands.pop() else {
            panic!("nothing was shared")
        };
        self.expect(&[&text]);
        assert_eq!(self.find("Link").unwrap().value, url);
        self.click("Back");
        url
    }
}

pub fn done(count: usize) -> String {
    format!("Done: {count}/{}", GAMES.len())
}

pub fn challenge(game: &str, change: impl FnOnce(&mut Link)) -> String {
    let mut link = Link { recording: None, ..fixture(game).link() };
    change(&mut link);
    Route::Challenge(link).to_string()
}

#[test]
fn the_daily_run_is_the_same_for_everyone_in_the_starting_ship_and_builds_a_streak() {
    let mut rich = Player::with_save("#/wormhole", include_str!("../fixtures/wormhole-1.json"));
    let (mut newcomer, mut scores) = (Player::open(""), Vec::new());
    for day in [0, 1, 2, 4] {
        let each = [&mut rich, &mut newcomer].map(|player| {
            player.app.cx.now = CHRISTMAS + day * DAY;
            player.go("#/");
            player.expect(&[&done(0), &format!("Streak: {}", day % 4)]);
            player.click_each(&["Today's challenge", "Wormhole"]);
            let score = player.fly();
            player.click_each(&["Play again"]);
            player.expect(&["Energy: 100"]);
            player.go("#/");
            player.expect(&[&done(1), &format!("Streak: {}", day % 4 + 1)]);
            player.click("Today's challenge");
            player.expect(&[&format!("Done: {score}")]);
            score
        });
        assert_eq!(each[0], each[1]);
        scores.push(each[0]);
    }
    assert!(scores.iter().any(|score| *score != scores[0]));
}

#[test]
fn a_daily_run_begun_before_midnight_counts_for_that_day() {
    let mut player = Player::open_at("#/wormhole/daily", CHRISTMAS, |_| 0);
    player.click("Play");
    player.app.cx.now += DAY;
    player.click_each(&["Menu", "Leave"]);
    player.wait_for(&["Streak: 1"]);
    player.expect(&[&done(0)]);
}

#[test]
fn a_daily_life_asks_before_replacing_the_one_under_way() {
    let mut player = Player::open("#/growing-up?seed=7");
    player.click_each(&["Play", "Skip"]);
    let mut player = player.reopen("#/growing-up/daily");
    player.click_each(&["Play", "Cancel"]);
    assert!(player.says("is waiting for you"));
    player.click_each(&["Play", "Start over", "Play", "Skip"]);
    let mut player = player.reopen("#/growing-up/daily");
    player.click("Play");
    player.expect(&["Schedule"]);
}

#[test]
fn a_friend_flies_the_same_run_in_the_same_ship_and_sees_both_scores() {
    let mut player = Player::with_save("#/wormhole", include_str!("../fixtures/wormhole-1.json"));
    let score = player.fly();
    player.enter_name("<b>Zoë</b>");
    let mut friend = Player::open(&format!("{}).", player.share("Share")));
    assert!(friend.says(&format!("<b>Zoë</b> scored {score}.")));
    friend.click("Play");
    friend.expect(&["Energy: 120"]);
    friend.hold(Action::Down, 0.1);
    friend.wait_for(&["Level with <b>Zoë</b>."]);
    friend.expect(&[&format!("Light years: {score}"), &format!("<b>Zoë</b>: {score}")]);
}

#[test]
fn the_longest_challenge_link_in_the_first_format_is_under_120_characters() {
    let longest = challenge("growing-up", |link| (link.name, link.extra) = ("é".repeat(12), vec![b'a'; 25]));
    assert!(longest.len() < 120, "{}", longest.len());
}

#[test]
fn a_growing_up_link_puts_that_child_on_the_scoreboard_once() {
    let link =
        challenge("growing-up", |link| (link.name, link.extra) = ("Ana".into(), b"\x02Chidi".to_vec()));
    let first = Player::open(&link);
    first.expect(&["From Ana: Chidi, Lawyer is on your scoreboard."]);
    let mut player = first.reopen(&link);
    player.click("Top ten");
    assert_eq!(
        player.labels(),
        [
            "First edition",
            &format!("1. Ana, Chidi, Lawyer: {}", fixture("growing-up").score),
            "Next table",
            "Back"
        ]
    );
}

#[test]
fn a_replay_shows_the_score_that_the_rules_give_whatever_it_claims() {
    let mut link = fixture("wormhole").link();
    link.header.score = 999_999;
    let honest = fixture("wormhole").score;
    Player::open(&Route::Replay(link.clone()).to_string()).expect(&[&format!("Bot: {honest}")]);
    assert!(Player::open(&Route::Challenge(link).to_string()).says(&format!("Bot scored {honest}.")));
}

#[test]
fn ones_own_replay_plays_at_three_speeds_and_leads_back_to_the_results() {
    let mut player = Player::open("#/wormhole?seed=7");
    let score = player.fly();
    let frames = ["1x", "2x", "4x"].map(|speed| {
        player.click_each(&["Top ten", "Watch replay", speed]);
        let frames =
            (0..).find(|_| (player.wait(1.0 / 60.0), player.find("Watch again").is_some()).1).unwrap();
        assert_eq!(player.reading("Light years"), score);
        player.click_each(&["Back", "Back"]);
        frames as u32
    });
    assert!(frames[0].abs_diff(2 * frames[1]) <= 2 && frames[0].abs_diff(4 * frames[2]) <= 4, "{frames:?}");
    Player::open(&player.share_replay()).expect(&[&format!("Player 1: {score}")]);
}

#[test]
fn the_best_run_and_a_friends_replay_can_be_raced_as_ghosts() {
    let mut player = Player::open("#/wormhole?seed=7");
    assert!(player.find("Race your ghost").is_none());
    let score = player.fly();
    let (replay, alone) = (player.share_replay(), player.share("Share"));
    let mut friend = Player::open(&replay);
    friend.click("Race the ghost");
    player = player.reopen("#/wormhole");
    player.click("Race your ghost");
    let ghosts = [&mut player, &mut friend, &mut Player::open(&alone)].map(|player| {
        player.wait_for(&[&format!("Player 1 scored {score}. Can you beat it?")]);
        player.click("Play");
        player.wait(1.0);
        // Only a ghost is drawn in this cyan at this opacity.
        player.picture().vertices().iter().any(|(_, color)| *color == [49, 109, 114, 114])
    });
    assert_eq!(ghosts, [true, true, false]);
}

#[test]
fn a_link_from_older_rules_shows_its_score_and_offers_a_fresh_run() {
    for listing in GAMES {
        let mut link = fixture(listing.info.id).link();
        (link.header.revision, link.header.options, link.header.score) = (0, u32::MAX, 42);
        for route in [Route::Challenge(link.clone()), Route::Replay(link)] {
            let mut player = Player::open(&route.to_string());
            assert!(player.says("Bot scored 42. The rules have changed"));
            player.click("Play a fresh run");
            // A life begins at the start screen, where the child is named.
            if listing.info.id == "growing-up" {
                player.click("Play");
            }
            player.expect(&["Pause"]);
        }
    }
}

#[test]
fn a_newer_damaged_or_impossible_link_says_which() {
    let good = challenge("apples", |_| {});
    let mut cut = fixture("apples").link();
    cut.recording.as_mut().unwrap().packed.pop();
    for (route, problem) in [
        (challenge("apples", |link| link.header.revision += 1), Unreadable::Newer),
        (challenge("apples", |link| link.header.game = u8::MAX), Unreadable::Newer),
        (good[..good.len() - 3].to_owned(), Unreadable::Damaged),
        (challenge("apples", |link| link.header.options = 99), Unreadable::Damaged),
        (
            challenge("apples", |link| link.header.options = u32::from_le_bytes([4, 1, 8, 1])),
            Unreadable::Damaged,
        ),
        (Route::Replay(cut).to_string(), Unreadable::Damaged),
    ] {
        let player = Player::open(&route);
        assert_eq!(player.heading(), "Sideshow");
        player.expect(&[&BadRoute::Link(problem).notice()]);
    }
}

#[test]
fn a_name_from_a_link_is_drawn_as_far_as_it_can_be() {
    assert!(Player::open(&challenge("striker", |link| link.name = "Ł\n{Up}".into())).says("Ł?{Up} scored"));
    assert!(Player::open(&challenge("striker", |link| link.name = " ".into())).says("A friend scored"));
}

#[test]
fn an_interrupted_run_goes_on_paused_from_that_moment() {
    for game in ["striker", "wormhole", "apples", "abduction"] {
        let mut player = Player::open(&format!("#/{game}"));
        player.click("Play");
        [Action::Down, Action::Confirm, Action::Left].into_iter().for_each(|action| player.hold(action, 0.1));
        player.wait(0.4);
        player.send(&[Signal::FocusLost]);
        let mut returned = player.reopen(&format!("#/{game}"));
        returned.click("Go on");
        assert_eq!(returned.heading(), "Paused");
        for player in [&mut player, &mut returned] {
            player.click("Resume");
            player.press(Action::Up);
            player.wait(4.0);
        }
        let readings = |player: &Player| {
            player
                .labels()
                .into_iter()
                .filter(|label| label.contains(": "))
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        assert!(readings(&player).len() > 1 && readings(&player)[..2] == readings(&returned)[..2], "{game}");
    }
}

#[test]
fn back_keeps_a_run_and_finishing_discarding_or_leaving_forgets_it() {
    for ending in [&["Discard"][..], &["Go on", "Resume", "Menu"], &["Go on", "Leave", "Leave"]] {
        let mut player = Player::open("#/wormhole");
        player.click("Play");
        player.hold(Action::Up, 0.1);
        player.go("#/");
        player.go("#/wormhole");
        player.click_each(ending);
        player.reopen("#/wormhole").expect(&["Play"]);
    }
}

#[test]
fn after_a_change_of_rules_an_interrupted_run_falls_back_to_its_level() {
    let link = fixture("abduction").link();
    let code = Link { header: Header { revision: 0, ..link.header }, ..link }.code();
    let save = format!(
        r#"{{"version":1,"standings":{{"interrupted":{{"code":"{code}","options":258,"milestone":"Level 3"}}}},"progress":{{"levels":[]}}}}"#
    );
    let mut player = Player::with_save("#/abduction", &save);
    player.expect(&["The rules have changed since you left your run, so it goes back to Level 3."]);
    player.click_each(&["Go on", "Resume"]);
    player.expect(&["Level: 3", "Score: 0"]);
}

#[test]
fn every_screen_fits_with_the_longest_names_and_scores() {
    let longest = |link: &mut Link| {
        (link.name, link.header.score, link.header.assisted) = ("W".repeat(24), u32::MAX, true)
    };
    at_every_size("#/", |player| player.click_each(&["Today's challenge", "Growing Up", "Top ten"]));
    at_every_size(&challenge("growing-up", |link| (longest(link), link.header.score = 600).0), |_| {});
    at_every_size(&challenge("apples", |link| (longest(link), link.header.revision = 0).0), |_| {});
    at_every_size(&challenge("wormhole", longest), |player| {
        player.click_each(&[
            "Play",
            "Share",
            "Back",
            "Top ten",
            "Watch replay",
            "4x",
            "Watch again",
            "Back",
            "Back",
            "Menu",
        ]);
        player.go("#/wormhole");
        player.click_each(&["Play", "Pause"]);
    });
    for game in ["striker", "apples", "abduction"] {
        let route = Route::Replay(Link { name: "W".repeat(24), ..fixture(game).link() }).to_string();
        at_every_size_from(
            || Player::open(&route),
            |player| player.click_each(&["4x", "Play this run", "Play"]),
        );
    }
}

#[test]
fn a_replay_gives_every_command_of_a_tick_even_straight_after_a_screen_that_waited() {
    let mut player = Player::open("#/abduction?seed=7");
    player.click_each(&["Play", "Continue"]);
    player.hold(Action::Left, 0.5);
    player.click_each(&["Top ten", "Watch replay", "4x", "Watch again"]);
}

#[test]
fn a_run_that_was_paused_outlives_being_discarded_in_another_tab() {
    let mut player = Player::open("#/wormhole");
    player.click("Play");
    player.hold(Action::Up, 0.1);
    player.press(Action::Pause);
    player.reopen("#/wormhole").click_each(&["Discard", "Play"]);
    player.send(&[Signal::FocusLost]);
    player.reopen("#/wormhole").expect(&["Go on"]);
}

#[test]
fn a_resumed_round_of_training_keeps_its_start_and_its_slowness() {
    let mut player = Player::open("#/apples");
    player.app.cx.now = CHRISTMAS;
    player.click("Settings");
    player.set("Game speed", "50");
    player.click_each(&["Done", "Training", "Start"]);
    player.wait(2.0);
    player.click_each(&["Pause", "Settings"]);
    player.set("Game speed", "100");
    let mut player = player.reopen("#/apples");
    player.click_each(&["Go on", "Resume", "Export CSV"]);
    assert!(player.says("(game at 50%)"));
    assert!(
        matches!(&player.app.cx.errands[0], Errand::Download { text, .. } if text.contains("2026-12-25 01:00:00"))
    );
}

#[test]
fn a_name_typed_after_just_missing_the_top_ten_renames_nobody() {
    let mut player = Player::open("#/wormhole?seed=7");
    for _ in 0..11 {
        player.fly();
        player.click("Menu");
    }
    player.fly();
    player.click("Top ten");
    player.set("Your name", "Ana");
    assert!(player.says("10. Player 1") && !player.says(". Ana") && !player.says(", new"));
}
