//! The waves and the calendar.

use crate::games::apples::harvest::editions::FIRST;
use crate::games::apples::harvest::rules::thing::{GROUND, Kind, Thing};
use crate::games::apples::harvest::rules::year::{SPELL, YEAR, Year};
use crate::games::apples::harvest::view::LESSONS;
use crate::games::apples::harvest::view::lessons::id_of;
use crate::sim::{Point, Purpose, Stream, TICK};
use crate::text::text;

fn places(things: &[Thing]) -> Vec<(i32, i32)> {
    things.iter().map(|thing| (thing.at.x as i32, thing.at.y as i32)).collect()
}

#[test]
fn there_are_over_thirty_waves_each_varied_by_the_seed_and_with_time_and_room_to_take_every_apple() {
    assert!(FIRST.waves.len() >= 30);
    for (number, wave) in FIRST.waves.iter().enumerate() {
        let takes: Vec<_> =
            (0..12).map(|seed| wave.things(&mut Stream::new(seed, Purpose::Course))).collect();
        assert!(
            takes.iter().any(|take| places(take) != places(&takes[0]) || take[0].kind != takes[0][0].kind)
        );
        for mut things in takes {
            assert!(things.iter().filter(|thing| thing.kind.is_apple()).count() >= 6, "wave {number}");
            for _ in 0..40 {
                things.iter_mut().for_each(|thing| thing.fall(TICK, 0.0));
            }
            let falling = || things.iter().filter(|thing| thing.gravity == 0.0);
            for apple in falling().filter(|thing| thing.kind.is_apple()) {
                assert!((45.0..GROUND - 250.0).contains(&apple.at.y), "wave {number}: {:?}", apple.at);
                let is_clear = |other: &Thing| !other.kind.snaps() || other.at.distance(apple.at) > 60.0;
                assert!(falling().all(is_clear), "wave {number}: {:?}", apple.at);
            }
        }
    }
}

#[test]
fn every_wave_is_dealt_within_five_minutes_and_something_new_comes_every_half_minute() {
    let mut year = Year::new(&FIRST, 3);
    let (mut known, mut last_news, mut shapes) = (Vec::new(), 0, Vec::new());
    while year.ticks < 5 * 60 * 60 {
        let things = year.tick(TICK * year.pace(), 1, Point::ZERO);
        let apples = things.iter().filter(|thing| !matches!(thing.kind, Kind::LookAlike(_)));
        let shape: Vec<_> = apples
            .map(|thing| (thing.course.y as i32, thing.velocity.y as i32, thing.orbit.radii.x as i32))
            .collect();
        if shape.len() >= 6 && !shapes.contains(&shape) {
            shapes.push(shape);
        }
        for twist in &year.twists {
            if !known.contains(twist) {
                known.push(*twist);
                last_news = year.ticks;
            }
        }
        assert!(year.ticks - last_news <= 2 * SPELL, "at tick {}", year.ticks);
        assert!(year.ticks < YEAR || year.twists.len() == 2);
    }
    assert!(known.len() == 15 && shapes.len() >= 34, "{known:?}, {} shapes", shapes.len());
}

#[test]
fn only_in_the_first_spring_does_a_wave_wait_for_a_player_who_is_behind() {
    let mut year = Year::new(&FIRST, 3);
    let is_wave = |things: Vec<Thing>| things.len() >= 6;
    assert!(is_wave(year.tick(TICK, 0, Point::ZERO)));
    while !is_wave(year.tick(TICK, 3, Point::ZERO)) {}
    assert_eq!(year.ticks, 3 * SPELL);
}

#[test]
fn every_twist_has_its_own_lesson_and_a_name() {
    for twist in FIRST.year.iter().chain(&FIRST.second_year).flatten() {
        let id = id_of(*twist);
        assert_eq!(id, format!("{twist:?}").to_lowercase());
        assert!(LESSONS.iter().any(|lesson| lesson.id == id) && text!(harvest::twist[id]).as_str() != id);
    }
}
