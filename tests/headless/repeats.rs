//! A press acts on what the player meant to press.

use super::Player;
use super::growing_up::{at_home, take_a_step};
use super::player::{finger, key, mouse};
use crate::gfx::{Vec2, Viewport, vec2};
use crate::input::{Action, Contact, Device, Press, Signal};
use crate::platform::PageEvent;
use crate::save::Key;

const WORMHOLE: &str = include_str!("../fixtures/wormhole-1.json");
const APPLES: &str = include_str!("../fixtures/apples-1.json");

impl Player {
    pub fn sized(mut self, width: f32, height: f32) -> Self {
        self.viewport = Viewport::new(vec2(width, height), 1.0);
        self.wait(0.1);
        self
    }

    /// The second tap is a little to one side, as a thumb's is.
    fn double_tap(&mut self, label: &str) {
        self.wait_for(&[label]);
        let at = self.centre(label);
        self.click_at(at);
        self.wait(0.15);
        self.tap_at(at + vec2(3.0, 4.0));
    }

    fn tap_key(&mut self, action: Action) {
        self.send(&[key(action, false), Signal::Release(action)]);
    }
}

#[test]
fn a_double_tap_on_play_or_go_on_spends_no_strike_and_a_later_tap_does() {
    for size in [(390.0, 844.0), (1280.0, 720.0)] {
        let mut player = Player::open("#/striker?seed=7").sized(size.0, size.1);
        player.click("Lucky");
        let play = player.centre("Play");
        player.double_tap("Play");
        player.expect(&["Attempts: 0"]);
        player.wait(0.5);
        player.tap_at(play);
        player.expect(&["Attempts: 1"]);
        while player.wait_for(&["Strike!", "Go on"]) == "Strike!" {
            player.click("Strike!");
        }
        let attempts = player.reading("Attempts");
        player.double_tap("Go on");
        assert_eq!(player.reading("Attempts"), attempts);
    }
}

#[test]
fn a_key_pressed_twice_is_guarded_too_and_another_key_or_place_is_not() {
    let mut player = Player::open("#/striker");
    player.click("Lucky");
    player.tap_key(Action::Confirm);
    player.wait(0.15);
    player.tap_key(Action::Confirm);
    player.expect(&["Attempts: 0"]);
    player.tap_key(Action::Pause);
    player.tap_key(Action::Pause);
    assert_eq!(player.heading(), "Paused");
    player.tap_key(Action::Confirm);
    player.tap_at(vec2(640.0, 100.0));
    player.expect(&["Attempts: 1"]);
}

#[test]
fn a_screen_readers_double_press_is_guarded() {
    let mut player = Player::with_save("#/wormhole", &WORMHOLE.replace("640", "6400"));
    player.click("Hangar");
    player.wait(1.0);
    let id = player.id_of("Efficiency: 60");
    (0..2).for_each(|_| player.send(&[Signal::Page(PageEvent::Press(id.clone()))]));
    player.expect(&["Efficiency 1/3"]);
}

#[test]
fn hurrying_a_week_is_never_slowed_and_never_answers_a_question() {
    for (gap, by_key) in [(0.4, false), (0.15, false), (0.55, false), (0.4, true)] {
        let mut player = at_home(7).sized(390.0, 844.0);
        while player.heading() != "Schedule" || player.find("Finish").is_none() {
            take_a_step(&mut player);
        }
        player.click("Finish");
        player.wait(0.7);
        let at = player.centre("Continue");
        let hurry = |player: &mut Player| {
            if by_key {
                player.tap_key(Action::Confirm)
            } else {
                player.tap_at(at)
            }
            player.wait(gap);
        };
        (0..4).for_each(|_| hurry(&mut player));
        assert_eq!(player.heading(), "What do you do?");
        (0..20).for_each(|_| hurry(&mut player));
        assert_eq!(player.heading(), "What do you do?");
        player.wait(0.6);
        hurry(&mut player);
        assert_eq!(player.heading(), "And so...");
    }
}

#[test]
fn a_double_tap_spends_orbs_once_and_never_unasked() {
    let rich = || Player::with_save("#/wormhole", &WORMHOLE.replace("640", "6400"));
    let mut player = rich();
    let purse = player.reading("Orbs");
    player.click("Hangar");
    player.double_tap("Efficiency: 60");
    assert_eq!(player.reading("Orbs"), purse - 60);

    let mut player = rich().sized(800.0, 450.0);
    player.double_tap("Hangar");
    assert_eq!((player.heading(), player.reading("Orbs")), ("Hangar", purse));
}

#[test]
fn on_a_slow_device_a_tap_in_the_very_next_frame_is_guarded() {
    let mut player = Player::with_save("#/wormhole", &WORMHOLE.replace("640", "6400"));
    player.click("Hangar");
    player.wait(1.0);
    let at = player.centre("Efficiency: 60");
    (0..2).for_each(|_| player.frame(0.1, &[mouse(Contact::Down, at), mouse(Contact::Up, at)]));
    player.wait(0.1);
    player.expect(&["Efficiency 1/3"]);
}

/// Whatever the button and the screen, two taps do what one does, unless the second means the same.
#[test]
fn no_double_tap_goes_through_two_screens() {
    let tours: [(&str, &[&str]); 5] = [
        ("#/", &["Today's challenge", "Back", "Settings", "Keys", "Back", "Done", "Catch the Apple"]),
        (
            "#/apples",
            &[
                "Training",
                "Profile: Player 1",
                "Delete profile",
                "Cancel",
                "Done",
                "Progress",
                "Back",
                "Back",
            ],
        ),
        ("#/abduction", &["Levels", "Back", "Top ten", "Back", "Play", "Pause", "Resume"]),
        (
            "#/striker",
            &["Lucky", "Play", "Strike!", "Clear", "Cancel", "Pause", "Restart", "Cancel", "Leave", "Leave"],
        ),
        (
            "#/growing-up",
            &[
                "Album",
                "Back",
                "Play",
                "Continue",
                "Skip",
                "Memory",
                "Start",
                "Give up",
                "Yes, give up",
                "Continue",
            ],
        ),
    ];
    for (size, (route, tour)) in
        super::screens::SIZES.into_iter().flat_map(|size| tours.map(|tour| (size, tour)))
    {
        let [mut once, mut twice] = [(); 2].map(|()| Player::open(route).sized(size.0, size.1));
        once.heeds_first_hold = true;
        for label in tour {
            once.click(label);
            once.wait(0.15);
            twice.double_tap(label);
            [&mut once, &mut twice].into_iter().for_each(|player| player.wait(0.7));
            assert_eq!(
                (twice.heading(), twice.labels()),
                (once.heading(), once.labels()),
                "{label} at {size:?}"
            );
        }
    }
}

#[test]
fn quick_presses_that_mean_the_same_all_count() {
    let mut player = Player::with_save("#/apples", APPLES);
    player.click("Training");
    player.wait(0.7);
    (0..5).for_each(|_| player.tap_at(player.centre("Faster")));
    player.expect(&["Speed: 14"]);

    let mut player = at_home(7);
    player.click("Schedule");
    player.wait(0.7);
    (0..24).for_each(|_| player.tap_key(Action::Confirm));
    assert_eq!(player.focus(), "Finish");
    player.tap_key(Action::Confirm);
    assert_eq!(player.heading(), "Schedule");
}

#[test]
fn a_finger_that_stays_down_after_a_stray_press_steers_once_the_guard_drops() {
    let mut player = Player::open("#/wormhole?seed=7").sized(390.0, 844.0);
    let play = player.centre("Play");
    player.click_at(play);
    player.send(&[finger(1, Contact::Down, play)]);
    player.wait(0.3);
    assert_eq!(player.app.ui.held_at(), None);
    player.wait(0.35);
    assert_eq!(player.app.ui.held_at(), Some(play));
}

#[test]
fn space_pressed_twice_on_a_key_does_not_choose_space() {
    let mut player = Player::open("");
    player.click_each(&["Settings", "Keys"]);
    player.send(&[Signal::Page(PageEvent::Focus(player.id_of("Up: Up")))]);
    for _ in 0..2 {
        player.send(&[Signal::Key(Key::named("Space").unwrap()), key(Action::Confirm, false)]);
        player.wait(0.15);
    }
    player.expect(&["Up: ?", "Action: Space"]);
}

#[test]
fn a_typed_profile_is_taken_by_enter_or_done() {
    for by_enter in [false, true] {
        let mut player = Player::with_save("#/apples", APPLES);
        player.click_each(&["Training", "Profile: Zoë", "Profile name"]);
        player.set("Profile name", "Ana");
        if by_enter {
            player.press(Action::Confirm);
        }
        player.click_each(&["Done", "Profile: Ana"]);
        player.set("Profile name", " grandad");
        player.click("Done");
        player.expect(&["Profile: Grandad"]);
    }
}

#[test]
fn holding_space_paints_only_cells_that_the_pointer_crossed() {
    // Each cell that is crossed is done by exactly one of the colours.
    let painted = |path: fn([Vec2; 2]) -> Vec<Vec2>| {
        let mut player = at_home(7);
        player.click_each(&["Pixel art", "Start"]);
        let cells: Vec<_> =
            player.app.ui.nodes().iter().filter(|node| node.label.starts_with("Row 6,")).collect();
        let points = path([cells[0].rect.center(), cells[cells.len() - 1].rect.center()]);
        for colour in 1..=7 {
            player.send(&[Signal::Release(Action::Confirm), mouse(Contact::Move, points[0])]);
            player.press(Action::Digit(colour));
            player.press(Action::Confirm);
            points.iter().for_each(|at| player.send(&[mouse(Contact::Move, *at)]));
        }
        player.labels().iter().filter(|label| label.ends_with(": done")).count()
    };
    let around = painted(|[first, last]| {
        vec![first, first - vec2(200.0, 0.0), vec2(640.0, -5.0), last + vec2(200.0, 0.0), last]
    });
    let across = painted(|[first, last]| vec![first, last]);
    assert_eq!((around, across), (2, 12));
}

#[test]
fn space_after_enter_is_no_repeat() {
    let mut player = Player::open("#/striker");
    player.click("Lucky");
    player.tap_key(Action::Confirm);
    player.send(&[Signal::Press(Press {
        action: Action::Confirm,
        device: Device::Keyboard,
        repeat: false,
        types: true,
    })]);
    player.expect(&["Attempts: 1"]);
}

#[test]
fn enter_pressed_twice_on_a_button_that_then_goes_presses_no_other() {
    let mut player = Player::with_save("#/wormhole", &WORMHOLE.replace("640", "6400"));
    player.click_each(&["Hangar", "Wisp"]);
    player.send(&[Signal::Page(PageEvent::Focus(player.id_of("Buy Wisp: 350 orbs")))]);
    for _ in 0..2 {
        player.tap_key(Action::Confirm);
        player.wait(0.15);
    }
    player.expect(&["You fly the Wisp."]);
}
