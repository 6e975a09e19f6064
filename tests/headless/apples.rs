//! Catch the Apple as a player meets it.

use super::Player;
use super::player::{finger, key};
use super::screens::{at_every_size_from, watch_demo};
use crate::games::apples::rules::drill::DrillSettings;
use crate::games::apples::rules::object::Drawn;
use crate::games::apples::rules::object::{Object, SIDE};
use crate::games::apples::rules::{Level, Options, Orchard};
use crate::gfx::{Pose, Rect, Vec2, vec2};
use crate::input::{Action, Contact, Signal};
use crate::platform::Errand;
use crate::sim::Rules;

/// A save with nothing in it but that the first lesson has been seen, so that a run begins at its first tick.
const TAUGHT: &str =
    r#"{"version":2,"standings":{"lessons":["catch"]},"progress":{"profiles":[],"chosen":0,"taught":false}}"#;

fn returning() -> Player {
    Player::with_save("#/apples?seed=7", include_str!("../fixtures/apples-1.json"))
}

/// A player, and a copy of their game by which the test sees what they do.
struct Watcher {
    player: Player,
    orchard: Orchard,
}

impl Watcher {
    fn new(button: &str, level: Level, seed: u32) -> Self {
        let mut player = Player::with_save(&format!("#/apples?seed={seed}"), TAUGHT);
        player.click(button);
        Self { player, orchard: Orchard::new(&(), &Options::From(level), seed) }
    }

    /// One frame, in which `signals` touch these places.
    fn frame(&mut self, signals: &[Signal], touched: &[Vec2]) {
        for at in touched {
            if let Some(touch) = self.orchard.under(at.x, at.y, Drawn::plainly(0.0), &[]) {
                self.orchard.apply(touch, &mut vec![]).unwrap();
            }
        }
        self.orchard.tick(&mut vec![]);
        self.player.frame(1.0 / 60.0, signals);
    }

    fn apples(&self) -> Vec<Object> {
        self.orchard.objects.iter().filter(|object| object.kind.is_apple()).copied().collect()
    }

    fn tap(&mut self, objects: &[Object]) {
        let playfield = Pose::fitting(Rect::new(0.0, 0.0, SIDE, SIDE), self.player.viewport.screen());
        let places: Vec<_> = objects.iter().map(|object| vec2(object.x, object.y)).collect();
        let fingers = places.iter().zip(0..).map(|(at, id)| finger(id, Contact::Down, playfield.place(*at)));
        self.frame(&fingers.collect::<Vec<_>>(), &places);
    }
}

#[test]
fn each_button_starts_its_level_and_losing_leads_back_to_the_start() {
    for (button, level, score) in [
        ("Play", "Easy", 0),
        ("Easy", "Easy", 0),
        ("Mid", "Mid", 50),
        ("Hard", "Hard", 100),
        ("Endless", "Endless", 0),
    ] {
        let mut player = Player::open("#/apples");
        let hud = [format!("Level: {level}"), format!("Score: {score}"), "Lives: 3".to_owned()];
        for button in [button, "Play again"] {
            player.click(button);
            hud.iter().for_each(|reading| player.expect(&[reading]));
            player.wait_for(&["Menu"]);
            assert_eq!((player.heading(), player.sounds().contains(&"lose")), ("Game over", true));
        }
        player.click_each(&["Menu", "Play"]);
        player.expect(&["Level: Easy"]);
    }
}

#[test]
fn two_fingers_take_two_apples_at_once_and_a_win_is_ranked_on_its_own_table() {
    let mut watcher = Watcher::new("Play", Level::Easy, 7);
    while watcher.apples().len() < 2 {
        watcher.frame(&[], &[]);
    }
    watcher.tap(&watcher.apples());
    watcher.frame(&[], &[]);
    watcher.player.expect(&["Score: 20"]);
    while watcher.orchard.end.is_none() {
        watcher.tap(&watcher.apples());
    }
    let mut player = watcher.player;
    player.wait_for(&["Menu"]);
    assert_eq!(player.heading(), "You win");
    assert!(
        player.sounds().contains(&"win")
            && player.announced.iter().any(|news| news.starts_with("Level: Mid."))
    );
    player.click_each(&["Menu", "Top ten"]);
    assert!(player.labels()[1].starts_with("1. Player 1, 3 lives, "));
    player.click("Next table");
    player.expect(&["Top ten: from Mid", "No scores yet. The first place is yours for the taking."]);
}

/// With only the arrows and Space, and a third of a second to notice each apple.
#[test]
fn the_cursor_is_quick_enough_to_win_hard() {
    let wins = (0..20).filter(|seed| {
        let mut watcher = Watcher::new("Hard", Level::Hard, *seed);
        let mut cursor = Vec2::splat(SIDE / 2.0);
        let mut moving_for = 0.0;
        while watcher.orchard.end.is_none() {
            let noticed =
                watcher.apples().into_iter().filter(|apple| watcher.orchard.ticks - apple.appeared > 20);
            let gap = noticed.max_by(|a, b| a.y.total_cmp(&b.y)).map(|apple| vec2(apple.x, apple.y) - cursor);
            let heading = gap.map_or(Vec2::ZERO, |gap| {
                Vec2::from(gap.to_array().map(|along| along.signum() * f32::from(along.abs() > 20.0)))
            });
            let presses = gap.is_some() && heading == Vec2::ZERO;
            let keys = [
                (Action::Left, heading.x < 0.0),
                (Action::Right, heading.x > 0.0),
                (Action::Up, heading.y < 0.0),
                (Action::Down, heading.y > 0.0),
                (Action::Confirm, presses),
            ];
            let signals =
                keys.map(|(action, down)| if down { key(action, false) } else { Signal::Release(action) });
            watcher.frame(&signals, presses.then_some(cursor).as_slice());
            // The test reckons where the ring is as a player would learn to.
            cursor += heading * crate::gfx::ease::lerp(380.0, 950.0, (moving_for + 1.0 / 120.0) / 0.2) / 60.0;
            cursor = cursor.clamp(Vec2::splat(30.0), Vec2::splat(SIDE - 30.0));
            moving_for = if heading == Vec2::ZERO { 0.0 } else { moving_for + 1.0 / 60.0 };
        }
        watcher.player.wait_for(&["Menu"]);
        watcher.player.heading() == "You win"
    });
    assert!(wins.count() >= 18);
}

#[test]
fn a_round_is_reported_kept_and_sets_the_next_rounds_speed() {
    let mut player = returning();
    player.click_each(&["Training", "Faster", "Start"]);
    player.expect(&["Time: 60", "Speed: 10"]);
    assert!(player.find("Lives: 3").is_none());
    player.click("Export CSV");
    player.expect(&["Speed reached: 2", "Too little data to say how long a catch takes."]);
    let [Errand::Download { text, .. }] = &player.app.cx.errands[..] else { panic!("no file") };
    let misses = text.matches(",miss,").count();
    player.expect(&[&format!("Apples caught: 0 of {misses}")]);
    let mut player = player.reopen("#/apples");
    player.click("Training");
    player.expect(&["Profile: Zoë", "Speed: 2"]);
    player.click("Progress");
    player.expect(&["Zoë, 15 rounds: from 8 at first to 2 lately."]);
}

#[test]
fn profiles_are_added_kept_apart_and_deleted_only_when_confirmed() {
    let mut player = returning();
    player.click_each(&["Training", "Profile: Zoë", "Grandad", "Done"]);
    player.expect(&["Speed: 5"]);
    player.click_each(&["Profile: Grandad", "Delete profile", "Cancel", "Zoë", "Delete profile"]);
    player.expect(&["Zoë will lose every round: 14 in all."]);
    player.click("Delete");
    player.set("Profile name", "Ana");
    player.click("Add profile");
    let mut player = player.reopen("#/apples");
    player.click_each(&["Training", "Profile: Ana"]);
    assert_eq!(player.labels()[..3], ["Grandad", "Ana", "Profile name"]);
}

#[test]
fn every_screen_fits() {
    at_every_size_from(returning, |player| {
        player.click_each(&[
            "Training",
            "Profile: Zoë",
            "Add profile",
            "Delete profile",
            "Cancel",
            "Done",
            "Progress",
        ]);
        player.click_each(&["Time", "Sensitivity", "Back", "Start", "Progress", "Back", "Profile: Zoë"]);
        player.set("Profile name", &"W".repeat(24));
        player.click_each(&["Add profile", "Delete profile", "Cancel", "Done", "Progress", "Back", "Back"]);
        player.click_each(&["Hard", "Menu", "Mid", "Menu", "Play", "Menu", "Top ten", "Next table"]);
    });
    watch_demo("apples", 60);
}

/// Takes every apple as it appears, until the game or the round ends.
fn having_caught_everything(buttons: &[&str], options: Options) -> Player {
    let mut player = Player::with_save("#/apples?seed=7", TAUGHT);
    player.click_each(buttons);
    let mut watcher = Watcher { player, orchard: Orchard::new(&(), &options, 7) };
    while watcher.orchard.end.is_none() {
        watcher.tap(&watcher.apples());
    }
    watcher.player
}

#[test]
fn a_win_and_a_full_report_fit() {
    let winning = || having_caught_everything(&["Play"], Options::From(Level::Easy));
    at_every_size_from(winning, |player| {
        player.wait_for(&["Menu"]);
        assert_eq!(player.heading(), "You win");
        player.click_each(&["Menu", "Top ten"]);
    });
    let settings = DrillSettings { minutes: 1, speed: 8, adaptive: true, size: 1 };
    let training = || having_caught_everything(&["Training", "Start"], Options::Training(settings));
    at_every_size_from(training, |player| {
        player.wait_for(&["Done"]);
        assert!(player.says("Median time to catch"));
        player.click_each(&["Progress", "Back", "Adapt the speed", "Profile: Player 1", "Delete profile"]);
        player.expect(&["Player 1 will lose every round: 1 in all."]);
    });
}

#[test]
fn a_long_history_with_slowed_rounds_fits() {
    let veteran = || {
        let mut save = include_str!("../fixtures/apples-1.json").to_owned();
        let key = save.find("\"rounds\"").unwrap();
        let first_round = key + save[key..].find('[').unwrap() + 1;
        save.insert_str(first_round, &"[1700000000,1,1,1,50,8,10,8,10,1,10,500,600,700,8],".repeat(40));
        Player::with_save("#/apples?seed=7", &save)
    };
    at_every_size_from(veteran, |player| {
        player.app.cx.change_settings(|settings| settings.game_speed = 90);
        player.click_each(&["Training", "Progress"]);
        player.expect(&["2 rounds to a bar", "Hollow bars were in a slowed game."]);
        assert!(player.says("lately at 100% game speed."));
        player.click_each(&["Back", "Start"]);
        player.wait_for(&["Speed reached: 2 (game at 90%)"]);
        player.click("Progress");
        player.expect(&["Zoë: too little data at 90% game speed to show a change yet."]);
    });
}
