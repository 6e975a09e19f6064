//! A day is the player's own calendar day.

use serde_json::json;

use super::Player;
use super::sharing::done;
use crate::platform::Errand;
use crate::sim::calendar::DAY;

const HOUR: u32 = 3600;
/// 2026-12-21, in days since 1970.
const MONDAY: u32 = 20_808;

#[derive(Clone, Copy)]
struct Zone(fn(u32) -> i32);

const LOS_ANGELES: Zone = Zone(|_| -8 * 3600);
const SYDNEY: Zone = Zone(|_| 11 * 3600);

impl Zone {
    /// Sets a player's clock to an hour of a local day.
    fn set(self, player: &mut Player, day: u32, hour: u32) {
        (player.app.cx.utc_offset, player.app.cx.now) =
            (self.0, (day * DAY + hour * HOUR).saturating_add_signed(-self.0(0)));
    }

    fn play(self, player: &mut Player, day: u32, hour: u32) -> u32 {
        self.set(player, day, hour);
        player.go("#/wormhole/daily");
        let score = player.fly();
        player.go("#/");
        score
    }

    fn streak(self, player: &mut Player, day: u32, hour: u32) -> u32 {
        self.set(player, day, hour);
        player.go("#/");
        player.reading("Streak")
    }
}

/// With a streak that the first release stored, in days of UTC.
fn with_streak(first: u32, last: u32) -> Player {
    let save = json!({"version": 1, "standings": {"daily": {"days": [[first, last]], "latest": [last, 40], "assisted": true}},
        "progress": {"mode": "timing", "players": 1, "taught": true}});
    Player::with_save("#/striker", &save.to_string())
}

#[test]
fn two_afternoons_in_los_angeles_are_a_streak_of_two() {
    let mut player = Player::open("");
    LOS_ANGELES.play(&mut player, MONDAY, 15);
    LOS_ANGELES.play(&mut player, MONDAY + 1, 17);
    player.expect(&["Streak: 2", &done(1)]);
    player.click("Today's challenge");
    player.expect(&["One run of each game for 2026-12-22, the same for everyone. It changes at midnight."]);
    assert_eq!(
        [(2, 23), (3, 0)].map(|(day, hour)| LOS_ANGELES.streak(&mut player, MONDAY + day, hour)),
        [2, 0]
    );
}

#[test]
fn a_date_has_the_same_run_everywhere() {
    let scores = [(SYDNEY, 0, 0), (LOS_ANGELES, 0, 23), (LOS_ANGELES, 1, 0)]
        .map(|(zone, day, hour)| zone.play(&mut Player::open(""), MONDAY + day, hour));
    assert!(scores[0] == scores[1] && scores[1] != scores[2], "{scores:?}");
}

#[test]
fn a_streak_stored_in_utc_holds_in_the_west() {
    // Three evenings, up to Monday's, which was Tuesday in UTC.
    let mut player = with_streak(MONDAY - 1, MONDAY + 1);
    assert_eq!(LOS_ANGELES.streak(&mut player, MONDAY, 20), 3);
    assert_eq!(LOS_ANGELES.streak(&mut player, MONDAY + 1, 20), 3);
    player.click("Today's challenge");
    player.expect(&["Done: 40 (assisted)"]);
    LOS_ANGELES.play(&mut player, MONDAY + 2, 20);
    player.expect(&["Streak: 4"]);
}

#[test]
fn a_streak_stored_in_utc_holds_in_the_east_but_not_through_a_day_that_was_missed() {
    // Three mornings, up to Tuesday's, which was Monday in UTC.
    let mut player = with_streak(MONDAY - 2, MONDAY);
    assert_eq!(SYDNEY.streak(&mut player, MONDAY + 2, 9), 3);
    SYDNEY.play(&mut player, MONDAY + 2, 9);
    SYDNEY.play(&mut player, MONDAY + 3, 15);
    player.expect(&["Streak: 5"]);

    let mut player = with_streak(MONDAY - 2, MONDAY);
    assert_eq!(SYDNEY.streak(&mut player, MONDAY + 2, 15), 0);
    SYDNEY.play(&mut player, MONDAY + 2, 15);
    player.expect(&["Streak: 1"]);
}

#[test]
fn a_challenge_done_with_the_clock_a_year_ahead_spoils_no_other_day() {
    for mut player in [Player::open(""), with_streak(MONDAY + 365, MONDAY + 365)] {
        SYDNEY.play(&mut player, MONDAY + 365, 12);
        let score = SYDNEY.play(&mut player, MONDAY, 12);
        player.expect(&[&done(1), "Streak: 1"]);
        player.click("Today's challenge");
        player.expect(&[&format!("Done: {score}")]);
    }
}

#[test]
fn dates_on_screen_and_in_file_names_are_local_and_those_in_a_csv_are_utc() {
    let mut player = Player::open("#/apples");
    LOS_ANGELES.set(&mut player, MONDAY, 20);
    player.click_each(&["Training", "Start", "Export CSV", "Progress", "Export history"]);
    assert!(player.app.ui.nodes().iter().any(|node| node.label == "2026-12-21"));
    player.click_each(&["Back", "Back", "Settings", "Export save"]);
    assert_eq!(player.app.cx.errands.len(), 3);
    for errand in &player.app.cx.errands {
        let Errand::Download { name, text } = errand else { panic!("no file") };
        assert!(
            name.contains("2026-12-21") && (name.ends_with("json") || text.contains("2026-12-22 04:00:00")),
            "{name}"
        );
    }
}
