//! What each twist does.

use super::{Field, GREEN, PEPPER, RED};
use crate::games::apples::harvest::rules::Event;
use crate::games::apples::harvest::rules::thing::{Coat, Kind, Thing, Variety};
use crate::games::apples::harvest::rules::twist::Twist;
use crate::sim::{Purpose, Stream, point};

fn visited_by(twist: Twist, string: &[Kind]) -> Field {
    let mut field = Field::new();
    field.thread(string);
    field.put(twist.visitor(field.rules.finger, &mut Stream::new(1, Purpose::Course)).unwrap());
    field
}

fn coated(coat: Coat, y: f32) -> Field {
    let mut field = Field::new();
    field.put(Thing { coat, ..Thing::new(GREEN, point(300.0, y)) });
    field
}

#[test]
fn each_golden_apple_adds_the_strings_worth_again_and_one_that_lands_costs_nothing() {
    let golden = Kind::Apple(Variety::Golden);
    let mut field = Field::new();
    field.thread(&[golden, RED, golden]);
    assert_eq!(field.rules.twine.worth(), 18);
    let mut field = visited_by(Twist::Golden, &[]);
    field.let_go();
    field.wait(400);
    assert!(field.rules.things.is_empty() && field.rules.fallen == 0);
}

#[test]
fn a_gust_gives_warning_and_then_blows_fruit_and_string_aside() {
    let mut field = Field::with(Twist::Gusts);
    field.thread(&[RED; 5]);
    field.drop_at(GREEN, 100.0, 200.0);
    field.wait(30);
    assert!(
        field.has_seen(|event| matches!(event, Event::GustComing)) && field.rules.things[0].at.x == 100.0
    );
    field.wait(100);
    assert!(field.rules.things[0].at.x > 250.0 && field.end_of_string().x > 350.0);
}

#[test]
fn an_apple_in_blossom_turns_red_and_pays_more_if_it_is_left_to_ripen() {
    let taken = [0, 30].map(|ticks| {
        let mut field = coated(Coat::Blossom, 590.0);
        field.wait(ticks);
        field.finger(300.0, 620.0);
        (field.rules.twine.beads[0].variety, field.rules.twine.worth())
    });
    assert_eq!(taken, [(Variety::Green, 1), (Variety::Red, 6)]);
}

#[test]
fn a_wasp_snaps_a_string_that_hangs_still_and_leaves_if_there_is_none() {
    for length in [0, 8] {
        let mut field = visited_by(Twist::Wasp, &vec![RED; length]);
        if length == 0 {
            field.let_go();
        }
        field.wait(500);
        assert!(field.has_snapped() == (length > 0) && field.rules.things.is_empty());
    }
}

#[test]
fn maggots_spoil_one_apple_of_a_wave_and_it_snaps_the_string_but_may_be_left_to_land() {
    let mut wave = vec![Thing::new(RED, point(300.0, 100.0)); 6];
    Twist::Maggots.dress(&mut wave, &mut Stream::new(1, Purpose::Course));
    wave.retain(|thing| thing.kind != RED);
    assert_eq!(wave.iter().map(|thing| thing.kind).collect::<Vec<_>>(), [Kind::Maggoty(Variety::Red)]);
    for is_touched in [true, false] {
        let mut field = Field::new();
        field.put(wave[0]);
        field.finger(if is_touched { 300.0 } else { 50.0 }, 100.0);
        field.wait(450);
        assert_eq!((field.has_snapped(), field.rules.fallen), (is_touched, 0));
    }
}

#[test]
fn no_maggot_is_thrown_up_from_the_ground_and_no_gust_moves_an_icicle() {
    let mut tossed = [Thing { gravity: 1.0, ..Thing::new(RED, point(300.0, 965.0)) }];
    Twist::Maggots.dress(&mut tossed, &mut Stream::new(1, Purpose::Course));
    let mut icicle = Thing::new(Kind::Icicle, point(300.0, 100.0));
    icicle.fall(1.0, 120.0);
    assert_eq!((tossed[0].kind, icicle.at.x), (RED, 300.0));
}

#[test]
fn a_toadstool_bounces_an_apple_once() {
    let mut field = Field::with(Twist::Toadstools);
    field.drop_at(RED, 150.0, 950.0);
    field.drop_at(RED, 300.0, 950.0);
    field.wait(100);
    assert!(field.rules.fallen == 1 && field.rules.things[0].at.y < 500.0);
    field.wait(200);
    assert_eq!(field.rules.fallen, 2);
}

#[test]
fn leaves_are_brushed_away_and_harm_nothing() {
    let mut field = Field::new();
    field.thread(&[RED; 3]);
    field.drop_at(Kind::Leaves, 300.0, 400.0);
    field.finger(300.0, 325.0);
    assert!(field.rules.things.is_empty() && field.rules.twine.count() == 3);
}

#[test]
fn a_crow_steals_from_the_end_until_it_is_shooed() {
    let mut field = visited_by(Twist::Crow, &[GREEN, RED, RED, RED, RED, RED, RED, RED]);
    while field.rules.twine.count() == 8 {
        field.wait(1);
    }
    assert!(field.rules.twine.beads.iter().all(|bead| bead.variety == Variety::Red));
    let crow = field.rules.things[0].at;
    field.finger(crow.x, crow.y);
    field.wait(200);
    assert_eq!((field.rules.twine.count(), field.rules.score, field.rules.things.len()), (7, 20, 0));
}

#[test]
fn ice_needs_a_second_pass_or_a_second_tap() {
    for lifts in [true, false] {
        let mut field = coated(Coat::Ice, 380.0);
        field.finger(300.0, 400.0);
        field.wait(10);
        assert_eq!((field.rules.things[0].coat, field.rules.twine.count()), (Coat::CrackedIce, 0));
        if lifts {
            field.let_go()
        } else {
            field.finger(450.0, 400.0)
        }
        field.wait(3);
        field.finger(300.0, 400.0);
        assert_eq!(field.rules.twine.count(), 1);
    }
}

#[test]
fn an_icicle_gives_a_second_to_get_out_from_under_it() {
    for moves in [true, false] {
        let mut field = visited_by(Twist::Icicles, &[RED; 3]);
        field.wait(60);
        assert!(!field.has_snapped());
        field.finger(if moves { 550.0 } else { 300.0 }, 100.0);
        field.wait(120);
        assert_eq!(field.has_snapped(), !moves);
    }
}

#[test]
fn at_night_a_longer_string_sheds_more_light() {
    let mut field = Field::with(Twist::Night);
    let bare = field.rules.light().unwrap();
    field.thread(&[RED; 10]);
    assert!(field.rules.light().unwrap() > bare + 50.0 && Field::new().rules.light().is_none());
}

#[test]
fn a_bubble_carries_its_apple_up_and_drops_it() {
    let mut field = visited_by(Twist::Bubbles, &[]);
    field.let_go();
    field.wait(300);
    assert!(field.rules.things[0].at.y < 300.0);
    field.wait(320);
    assert!(field.has_seen(|event| matches!(event, Event::Popped(_))) && field.rules.fallen == 1);
}

#[test]
fn a_magnet_pulls_apples_iced_or_not_but_no_look_alike() {
    let mut field = Field::new();
    field.thread(&[Kind::Magnet]);
    field.drop_at(PEPPER, 450.0, 100.0);
    field.put(Thing { coat: Coat::Ice, ..Thing::new(RED, point(150.0, 100.0)) });
    field.wait(30);
    assert_eq!((field.rules.twine.count(), field.rules.things[0].at.x), (1, 450.0));
}

#[test]
fn a_spider_comes_most_of_the_way_down_and_goes_back_up() {
    let mut field = visited_by(Twist::Spider, &[]);
    field.let_go();
    field.wait(250);
    assert!((600.0..800.0).contains(&field.rules.things[0].at.y));
    field.wait(300);
    assert!(field.rules.things.is_empty());
}

#[test]
fn an_acorn_takes_one_blow() {
    let mut field = Field::new();
    field.thread(&[Kind::Acorn, RED, RED, PEPPER]);
    assert_eq!(field.rules.twine.count(), 2);
    field.thread(&[PEPPER]);
    assert!(field.has_snapped());
}
