//! Every course can be flown, and every stretch in every way.

use std::collections::BTreeSet;

use super::{drawn, flying, run_for, stretches, surf};
use crate::games::wormhole::rules::Thrust;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::editions::FIRST;
use crate::games::wormhole::surf::rules::beat::BEAT;
use crate::games::wormhole::surf::rules::content::{Grade, Stretch};
use crate::games::wormhole::surf::rules::meter::Meter;
use crate::games::wormhole::surf::rules::ride::Ride;
use crate::games::wormhole::surf::rules::thing::Prize;
use crate::games::wormhole::surf::rules::tunnel::COLUMN;
use crate::games::wormhole::surf::rules::{Event, Surf};
use crate::sim::{Rules, Run};

const THREE_MINUTES: u32 = 3 * 60 * 60;
/// The search changes thrust no faster than a finger could: ten times a second.
const HOLD: u32 = 6;
/// A zone at the first tempo, and one at the fastest.
const LEGS: [u32; 2] = [0, 20];

/// Depth first, trying first whatever keeps the ship surfing, and never visiting a like state twice. It allows no
/// scrape and no hit. `allows` may forbid more, and may change the state.
fn search(
    start: Surf,
    is_done: impl Fn(&Surf) -> bool,
    allows: impl Fn(&mut Surf) -> bool,
) -> Option<Vec<Thrust>> {
    let choices = |surf: &Surf| {
        let side = Side::towards(surf.ship.lean(&surf.course.tunnel));
        let wanted = surf.ship.limits(&surf.course.tunnel)[side as usize] - 45.0 * side.sign();
        let gap = wanted - surf.ship.y - surf.ship.velocity / 6.0;
        let mut order = Thrust::ALL.to_vec();
        order.sort_by(|a, b| (gap - 36.0 * b.sign()).abs().total_cmp(&(gap - 36.0 * a.sign()).abs()));
        order
    };
    let is_hurt = |event: &Event| {
        matches!(event, Event::Scraped(_) | Event::Wrecked(_) | Event::Dismounted { was_hit: true, .. })
    };
    let mut path = vec![(choices(&start), start)];
    let mut seen = BTreeSet::new();
    while let Some((untried, from)) = path.last_mut() {
        if is_done(from) {
            return Some(path[1..].iter().map(|(_, surf)| surf.ship.thrust).collect());
        }
        let Some(thrust) = untried.pop() else {
            path.pop();
            continue;
        };
        let mut next = from.clone();
        let _ = next.apply(thrust, &mut Vec::new());
        let is_whole = !run_for(&mut next, HOLD).iter().any(is_hurt);
        let lead = next.chase.map_or(0.0, |chase| chase.lead);
        let aimed: f32 = next.course.hazards.iter().map(|hazard| hazard.at.y).sum();
        let ship = &next.ship;
        let measures = [ship.y / 8.0, ship.velocity / 60.0, ship.energy / 20.0, lead / 20.0, aimed / 80.0];
        let likeness = (ship.ticks, ship.clings_to as u8, measures.map(|measure| measure as i32));
        if is_whole && allows(&mut next) && seen.insert(likeness) {
            path.push((choices(&next), next));
        }
    }
    None
}

fn can_be_flown(seeds: impl Iterator<Item = u32>) {
    for seed in seeds {
        let flight = search(surf(seed), |surf| surf.ship.ticks >= THREE_MINUTES, |_| true);
        let mut run = Run::<Surf>::new(&FIRST, &Loadout::default(), seed);
        for thrust in flight.unwrap_or_else(|| panic!("seed {seed} cannot be flown")) {
            run.apply(thrust);
            (0..HOLD).for_each(|_| run.tick());
        }
        assert_eq!((run.rules().ship.ticks, run.rules().wreck), (THREE_MINUTES, None), "seed {seed}");
    }
}

#[test]
fn a_sample_of_courses_can_be_flown_for_three_minutes() {
    can_be_flown((0..1000).step_by(40));
}

#[test]
#[ignore = "slow"]
fn a_thousand_courses_can_be_flown_for_three_minutes() {
    can_be_flown(0..1000);
}

/// From the middle of a flat stretch before it to a beat past its end, without breaking out.
fn has_a_way(stretch: &'static Stretch, leg: u32, ride: Option<Ride>, way: Option<Side>) -> bool {
    let mut start = flying(leg, &[drawn(&[]), stretch]);
    if let Some(ride) = ride {
        start.take(Prize::Ride(ride));
        start.ride_ticks = THREE_MINUTES;
    }
    let end = start.ship.x() + COLUMN * (16 + stretch.columns()) as f32 + BEAT;
    let allows = |surf: &mut Surf| {
        surf.meter = Meter::EMPTY;
        let (x, y) = (surf.ship.x(), surf.ship.y);
        surf.course.tunnel.island(x).is_none_or(|island| way.is_none_or(|way| island.way(x, y) == way))
    };
    search(start, |surf| surf.ship.x() > end, allows).is_some()
}

#[test]
fn every_stretch_can_be_flown_on_every_ride_and_by_both_ways_at_the_first_tempo_and_the_fastest() {
    let mut failures = Vec::new();
    for stretch in stretches() {
        let has_island = stretch.map.iter().any(|row| row.contains(['=', '~']));
        let is_two_sided = stretch.map.iter().filter(|row| row.contains('~')).count() > 1;
        let ways = if has_island && !is_two_sided { Side::BOTH.map(Some).to_vec() } else { vec![None] };
        assert!(stretch.grade != Grade::Fork || ways.len() == 2);
        for ride in Ride::ALL.map(Some).into_iter().chain([None]) {
            for (leg, way) in LEGS.into_iter().flat_map(|leg| ways.iter().map(move |way| (leg, *way))) {
                if !has_a_way(stretch, leg, ride, way) {
                    failures.push(format!("{ride:?} by {way:?} in leg {leg}:\n{}", stretch.map.join("\n")));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn the_search_finds_no_way_where_there_is_none() {
    let wall = drawn(&[1, 3, 5, 7].map(|row| (row, "........@@......")));
    assert!(!has_a_way(wall, 0, None, None) && has_a_way(wall, 0, Some(Ride::Whale), None));
}
