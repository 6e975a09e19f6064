//! Play on an upright phone. Sizes are measured from what is drawn. `--nocapture` prints those in `docs/playing.md`.

use super::Player;
use super::growing_up::at_home;
use super::player::{finger, key, mouse};
use super::recordings::fixture;
use crate::gfx::{Rect, Sprite, Vec2, Viewport, sprite, sprites, vec2};
use crate::input::{Action, Contact};
use crate::route::Route;

const UPRIGHT: [(f32, f32); 2] = [(390.0, 844.0), (360.0, 640.0)];

static TOWER: [Sprite; 1] = [sprite!("striker/tower")];
static SHIP: [Sprite; 1] = [sprite!("wormhole/ship-dart")];
static COURSE: [Sprite; 4] = sprites!("wormhole/": "orb" "debris-1" "debris-2" "debris-3");
static ORB: [Sprite; 1] = [sprite!("wormhole/orb")];
pub static APPLE: [Sprite; 1] = [sprite!("apples/apple-green")];
static SAUCER: [Sprite; 1] = [sprite!("abduction/ufo")];
static LEG: [Sprite; 1] = [sprite!("abduction/leg")];
static CAR: [Sprite; 1] = [sprite!("abduction/car")];
static PEOPLE: [Sprite; 10] = sprites!("abduction/person-": "1" "2" "3" "4" "5" "6" "7" "8" "9" "10");

fn playing(game: &str, (width, height): (f32, f32)) -> Player {
    let mut player = Player::open(&format!("#/{game}?seed=7")).sized(width, height);
    player.click("Play");
    player.app.ui.pause_for_thought();
    player
}

/// The share of the screen's height over which these sprites are seen in the course of `seconds`.
fn share_covered(player: &mut Player, sprites: &[Sprite], seconds: u32) -> f32 {
    let height = player.viewport.pixels.y;
    let mut covered = Vec::new();
    for _ in 0..10 * seconds {
        player.wait(0.1);
        covered.extend(player.sees(sprites));
    }
    let all = covered.into_iter().reduce(Rect::combine_with).unwrap();
    (all.bottom().min(height) - all.top().max(0.0)) / height
}

/// CSS pixels to the unit of Abduction's town. The saucer's sway makes it up to 3% wider than it is.
fn town_scale(player: &mut Player) -> f32 {
    player.sees(&SAUCER)[0].w / SAUCER[0].extent().w / 1.03
}

#[test]
fn the_field_of_play_takes_three_quarters_of_the_height_in_each_action_game() {
    for size in UPRIGHT {
        let mut flight = Player::open("#/wormhole/demo?seed=7").sized(size.0, size.1);
        let mut orchard = playing("apples", size);
        // From the start, and not from where a first run holds.
        orchard.click_each(&["Pause", "Restart"]);
        let shares = [
            share_covered(&mut playing("striker", size), &TOWER, 1),
            share_covered(&mut flight, &COURSE, 8),
            share_covered(&mut orchard, &APPLE, 5),
            600.0 * town_scale(&mut playing("abduction", size)) / size.1,
        ];
        println!("{size:?}: tower, tunnel, orchard and town take {shares:.2?} of the height");
        assert!(shares.iter().all(|share| *share >= 0.75), "{shares:?} at {size:?}");
    }
}

#[test]
fn a_person_is_48_pixels_tall_and_the_ship_44_long() {
    for size in UPRIGHT {
        let mut player = playing("abduction", size);
        // The town's people are drawn before any in a marker or a lesson.
        let legs = player.sees(&LEG);
        let heights: Vec<f32> = (player.sees(&PEOPLE).iter().zip(legs.chunks(2)))
            .take(3)
            .map(|(body, legs)| body.combine_with(legs[0]).combine_with(legs[1]).h)
            .collect();
        let ship = playing("wormhole", size).sees(&SHIP)[0];
        println!(
            "{size:?}: people are {heights:.0?} px tall, and the ship is {:.0} by {:.0}",
            ship.w, ship.h
        );
        assert!(heights.len() == 3 && heights.iter().all(|height| (48.0..100.0).contains(height)));
        assert!(ship.h >= 44.0 && ship.h > ship.w, "it flies up the screen: {ship:?}");
    }
}

#[test]
fn growing_ups_boards_take_nine_tenths_of_the_width() {
    for (size, (game, cell)) in UPRIGHT
        .into_iter()
        .flat_map(|size| [("Pixel art", "Row "), ("Memory", "Card "), ("Chess", "")].map(|game| (size, game)))
    {
        let mut player = at_home(7).sized(size.0, size.1);
        player.click_each(&[game, "Start"]);
        player.wait(1.0);
        let nodes = player.app.ui.nodes().iter();
        let cells =
            nodes.filter(|node| if cell.is_empty() { node.steers } else { node.label.starts_with(cell) });
        let board = cells.map(|node| node.rect).reduce(Rect::combine_with).unwrap();
        let share = board.w / player.viewport.screen().w;
        println!("{size:?}: {game} takes {share:.2} of the width");
        assert!(share >= 0.9, "{game} takes {share} at {size:?}");
    }
}

#[test]
fn orbs_come_into_sight_equally_far_ahead_on_every_screen() {
    let sights = [(390.0, 844.0), (360.0, 640.0), (700.0, 700.0), (640.0, 360.0), (1600.0, 500.0)].map(
        |(width, height)| {
            let mut player = Player::open("#/wormhole/demo?seed=7").sized(width, height);
            let ahead = if height > width { Vec2::NEG_Y } else { Vec2::X };
            let ship = player.sees(&SHIP)[0];
            let scale = ship.size().max_element() / SHIP[0].extent().w;
            let mut furthest = 0.0_f32;
            for _ in 0..240 {
                player.wait(1.0 / 60.0);
                let on_screen = player
                    .sees(&ORB)
                    .into_iter()
                    .filter(|orb| Rect::new(0.0, 0.0, width, height).contains(orb.center()));
                furthest = on_screen
                    .map(|orb| (orb.center() - ship.center()).dot(ahead) / scale)
                    .fold(furthest, f32::max);
            }
            furthest
        },
    );
    assert!(sights.iter().all(|sight| (700.0..=715.0).contains(sight)), "{sights:?}");
}

#[test]
fn a_recording_has_one_checksum_upright_wide_and_turned_half_way() {
    for game in ["striker", "wormhole", "apples", "abduction"] {
        let recorded = fixture(game);
        for [first, then] in [[(390.0, 844.0); 2], [(844.0, 390.0); 2], [(390.0, 844.0), (844.0, 390.0)]] {
            let mut player =
                Player::open(&Route::Replay(recorded.link()).to_string()).sized(first.0, first.1);
            player.click("4x");
            player.wait(1.0);
            let mut player = player.sized(then.0, then.1);
            player.wait_for(&["Watch again"]);
            assert_eq!(player.reading("Checksum"), recorded.checksum, "{game}");
        }
    }
}

#[test]
fn left_upright_flies_the_very_run_that_up_flies_wide_and_each_names_its_own_wave() {
    let flights = [((390.0, 844.0), Action::Left, "left"), ((844.0, 390.0), Action::Up, "upper")].map(
        |(size, way, wave)| {
            let mut player = playing("wormhole", size);
            player.press(way);
            player.wait_for(&["Play again"]);
            player.expect(&[&format!("The {wave} wave tore the hull.")]);
            player.share_replay()
        },
    );
    assert_eq!(flights[0], flights[1]);
}

#[test]
fn upright_a_finger_thrusts_to_its_side_of_the_ship() {
    for (x, wave) in [(2.0, "left"), (355.0, "right")] {
        let mut player = playing("wormhole", (360.0, 640.0));
        player.send(&[finger(1, Contact::Down, vec2(x, 600.0))]);
        player.wait_for(&[&format!("The {wave} wave tore the hull.")]);
    }
}

#[test]
fn turning_the_phone_lets_go_of_every_control_and_the_run_goes_on() {
    let turn = |player: &mut Player| player.viewport = Viewport::new(vec2(640.0, 360.0), 1.0);
    let mut player = playing("wormhole", (360.0, 640.0));
    player.send(&[finger(1, Contact::Down, vec2(20.0, 20.0)), key(Action::Up, false)]);
    player.wait(0.1);
    turn(&mut player);
    player.wait(0.1);
    let (energy, years) = (player.reading("Energy"), player.reading("Light years"));
    player.send(&[finger(1, Contact::Move, vec2(22.0, 20.0))]);
    player.wait(1.0);
    assert!(energy < 100 && player.reading("Energy") == energy && player.reading("Light years") > years);

    let mut player = playing("abduction", (360.0, 640.0));
    player.send(&[finger(1, Contact::Down, vec2(1.0, 1.0)), finger(1, Contact::Up, vec2(1.0, 1.0))]);
    player.send(&[
        finger(1, Contact::Down, player.centre("Right")),
        finger(2, Contact::Down, player.centre("Ray")),
    ]);
    player.wait(0.2);
    assert!(player.sounds().contains(&"ray"));
    turn(&mut player);
    player.wait(0.5);
    let x = player.sees(&SAUCER)[0].center().x;
    player.heard.clear();
    player.wait(1.0);
    assert!((player.sees(&SAUCER)[0].center().x - x).abs() < 2.0 && !player.sounds().contains(&"ray"));
}

#[test]
fn the_saucer_stops_over_the_place_that_was_asked_for_though_the_camera_has_moved() {
    static LAMP: [Sprite; 1] = [sprite!("abduction/street-lamp")];
    for is_finger in [true, false] {
        let mut player = playing("abduction", (360.0, 640.0));
        let lamp_in_view = |player: &mut Player| {
            player
                .sees(&LAMP)
                .into_iter()
                .map(|lamp| lamp.center().x)
                .min_by_key(|x| (x - 180.0).abs() as u32)
                .unwrap()
        };
        let lamp = lamp_in_view(&mut player);
        let place = vec2(lamp + 110.0, 300.0);
        let pointer = |contact, at| if is_finger { finger(1, contact, at) } else { mouse(contact, at) };
        player.send(&[pointer(Contact::Down, place)]);
        for step in 0..30 {
            player.wait(0.1);
            player.send(&[pointer(Contact::Move, place + Vec2::X * (step % 2) as f32)]);
        }
        let lamp_now = lamp_in_view(&mut player);
        let from_lamp = player.sees(&SAUCER)[0].center().x - lamp_now;
        assert!(lamp - lamp_now > 40.0, "the camera moved only from {lamp} to {lamp_now}");
        assert!((from_lamp - 110.0).abs() < 12.0, "it stopped {from_lamp} from the lamp");
    }
}

#[test]
fn everyone_whom_a_wide_screen_shows_is_in_view_or_has_a_marker_and_so_has_the_car() {
    let [mut narrow, mut wide] = [(360.0, 640.0), (844.0, 390.0)]
        .map(|size| Player::open("#/abduction/demo?seed=7").sized(size.0, size.1));
    let screen = Rect::new(-4.0, 0.0, 368.0, 640.0);
    let (mut marked, mut cars) = (0, 0);
    for _ in 0..80 {
        narrow.wait(0.25);
        wide.wait(0.25);
        let in_view = |all: &[Rect]| all.iter().filter(|at| screen.overlaps(at)).count();
        let seen = narrow.sees(&PEOPLE);
        let people = wide.sees(&PEOPLE).len();
        // Someone who is only fading in or out has no marker.
        assert!(in_view(&seen) + 1 >= people, "{seen:?} of {people}");
        marked += seen.len() - people;
        if wide.says("Car: 2") || !wide.sees(&CAR).is_empty() {
            cars += 1;
            assert!(in_view(&narrow.sees(&CAR)) > 0, "the car is at {:?}", wide.sees(&CAR));
        }
    }
    assert!(marked > 40 && cars > 10, "{marked} markers and {cars} cars");
}

#[test]
fn thumb_controls_lie_below_the_street_and_change_sides_for_the_left_hand() {
    for size in UPRIGHT {
        let mut player = playing("abduction", size);
        let street = player
            .sees(&LEG)
            .iter()
            .map(Rect::bottom)
            .fold(player.sees(&SAUCER)[0].center().y + 470.0 * town_scale(&mut player), f32::max);
        let order = |player: &mut Player| {
            player.send(&[finger(1, Contact::Down, vec2(1.0, 1.0)), finger(1, Contact::Up, vec2(1.0, 1.0))]);
            let mut controls = ["Left", "Right", "Hide", "Ray"];
            assert!(
                controls
                    .iter()
                    .all(|label| player.find(label).unwrap().rect.top() * player.viewport.zoom > street)
            );
            controls.sort_by_key(|label| player.centre(label).x as u32);
            controls
        };
        assert_eq!(order(&mut player), ["Left", "Right", "Hide", "Ray"]);
        player.click_each(&["Pause", "Settings", "Left-handed", "Done", "Resume"]);
        assert_eq!(order(&mut player), ["Ray", "Hide", "Left", "Right"]);
        assert!(player.reopen("").app.cx.settings().left_handed);
    }
}

#[test]
fn an_apple_is_round_on_a_tall_screen_and_is_caught_where_it_is_drawn_and_nowhere_else() {
    for size in UPRIGHT {
        // In widths of the apple. Were its reach stretched as its fall is, the last would catch it too.
        for (offset, score) in [
            (vec2(0.0, 0.0), 10),
            (vec2(0.5, 0.0), 10),
            (vec2(0.0, 0.6), 10),
            (vec2(0.8, 0.0), 0),
            (vec2(0.0, 0.8), 0),
        ] {
            let mut player = playing("apples", size);
            player.wait(1.0);
            let apple = player.sees(&APPLE).into_iter().max_by_key(|apple| apple.y as u32).unwrap();
            let shape = APPLE[0].extent().size();
            assert!((apple.w / apple.h - shape.x / shape.y).abs() < 0.01);
            let at = (apple.center() + offset * apple.w) / player.viewport.zoom;
            player.send(&[finger(1, Contact::Down, at)]);
            assert_eq!(player.reading("Score"), score, "{offset} at {size:?}");
        }
    }
}
