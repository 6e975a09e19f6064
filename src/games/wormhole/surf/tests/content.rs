//! The maps are well formed and keep to the beat, and every seed makes a whole course of them.

use std::collections::BTreeSet;

use super::{stretches, surf};
use crate::games::wormhole::surf::editions::FIRST;
use crate::games::wormhole::surf::rules::beat::LEG_BEATS;
use crate::games::wormhole::surf::rules::content::{Grade, LANES};
use crate::games::wormhole::surf::rules::thing::Prize;
use crate::text::text;

#[test]
fn there_are_at_least_forty_different_stretches_in_at_least_eight_named_zones() {
    assert!(stretches().map(|stretch| &stretch.map).collect::<BTreeSet<_>>().len() >= 40);
    assert!(FIRST.zones.len() >= 8);
    for zone in &FIRST.zones {
        assert_ne!(text!(surf::zone[zone.id]).to_string(), zone.id);
    }
}

#[test]
fn a_map_has_only_known_marks_and_its_crests_ramps_gates_and_echoes_are_on_beats() {
    for stretch in stretches() {
        let picture = stretch.map.join("\n");
        assert_eq!(stretch.map.len(), LANES + 2, "{picture}");
        for (row, marks) in stretch.map.iter().enumerate() {
            let is_wave = row % (LANES + 1) == 0;
            let key = if is_wave { "0123456789/ " } else { ".o*G#?@%|!O^ve=~" };
            assert!(
                marks.len() == stretch.columns() && marks.chars().all(|mark| key.contains(mark)),
                "{picture}"
            );
            let marks = marks.as_bytes();
            for column in (1..marks.len()).step_by(2) {
                let is_lower = |other: u8| other != b'/' && other.max(b'0') < marks[column];
                let is_crest = is_wave
                    && is_lower(marks[column - 1])
                    && is_lower(*marks.get(column + 1).unwrap_or(&b'0'));
                assert!(!is_crest && !b"/|!e".contains(&marks[column]), "column {column} of\n{picture}");
            }
        }
    }
}

#[test]
fn each_zone_after_the_first_has_a_thing_of_its_own() {
    let marks = |zone: usize| -> BTreeSet<_> {
        FIRST.zones[zone]
            .stretches
            .iter()
            .flat_map(|stretch| &stretch.map)
            .flat_map(|row| row.chars())
            .collect()
    };
    for zone in 1..FIRST.zones.len() {
        let others: BTreeSet<_> =
            (0..FIRST.zones.len()).filter(|other| *other != zone).flat_map(marks).collect();
        assert!(FIRST.zones[zone].is_dark || !marks(zone).is_subset(&others), "{}", FIRST.zones[zone].id);
    }
}

#[test]
fn every_leg_is_filled_exactly_and_a_rest_follows_each_hard_stretch() {
    for seed in 0..50 {
        let itinerary = surf(seed).course.itinerary;
        let legs: Vec<_> = (0..30).map(|leg| itinerary.stretches(leg)).collect();
        for leg in &legs {
            assert_eq!(leg.iter().map(|pick| pick.stretch.columns()).sum::<usize>(), 2 * LEG_BEATS as usize);
        }
        for pair in legs.concat().windows(2).filter(|pair| pair[0].stretch.grade == Grade::Hard) {
            assert!(matches!(pair[1].stretch.grade, Grade::Rest | Grade::Gift));
        }
    }
}

#[test]
fn the_first_twelve_legs_have_every_zone_creature_and_ride_in_an_order_that_the_seed_picks() {
    let orders = (0..20).map(|seed| {
        let itinerary = surf(seed).course.itinerary;
        let news = (0..12).map(|number| {
            let leg = itinerary.leg(number);
            leg.creature.map_or(itinerary.zone(leg).id.clone(), |creature| format!("{creature:?}"))
        });
        let order: Vec<_> = news.collect();
        assert_eq!(order.iter().collect::<BTreeSet<_>>().len(), 12);
        let gifts =
            (0..12).flat_map(|leg| itinerary.stretches(leg)).filter(|pick| pick.stretch.grade == Grade::Gift);
        let rides =
            gifts.filter(|pick| matches!(pick.gift, Prize::Ride(_))).map(|pick| format!("{:?}", pick.gift));
        assert_eq!(rides.collect::<BTreeSet<_>>().len(), 3);
        order
    });
    assert!(orders.collect::<BTreeSet<_>>().len() > 15);
}
