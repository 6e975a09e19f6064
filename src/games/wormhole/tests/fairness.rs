//! Every course can be flown.

use std::collections::BTreeSet;

use super::{flight, run_for};
use crate::games::wormhole::editions::FIRST;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::{Flight, Thrust, tunnel};
use crate::sim::{Rules, Run};

const THREE_MINUTES: u32 = 3 * 60 * 60;
/// The search changes thrust no faster than a finger could: ten times a second.
const HOLD: u32 = 6;

/// Depth first, trying first whatever leads to the next orb, and never visiting a like state twice.
fn search(seed: u32) -> Option<Vec<Thrust>> {
    let choices = |flight: &Flight| {
        let next = flight.course.pickups.iter().find(|orb| orb.x > flight.distance + 20.0);
        let gap =
            next.map_or(tunnel::middle(flight.distance), |orb| orb.y) - flight.y - flight.velocity / 6.0;
        let mut order = Thrust::ALL.to_vec();
        order.sort_by(|a, b| (gap - 36.0 * b.sign()).abs().total_cmp(&(gap - 36.0 * a.sign()).abs()));
        order
    };
    let mut path = vec![(flight(seed), choices(&flight(seed)))];
    let mut seen = BTreeSet::new();
    while let Some((from, untried)) = path.last_mut() {
        if from.ticks >= THREE_MINUTES {
            return Some(path[1..].iter().map(|(flight, _)| flight.thrust).collect());
        }
        let Some(thrust) = untried.pop() else {
            path.pop();
            continue;
        };
        let mut next = from.clone();
        let _ = next.apply(thrust, &mut Vec::new());
        run_for(&mut next, HOLD);
        let likeness =
            (next.ticks, (next.y / 8.0) as i32, (next.velocity / 60.0) as i32, (next.energy / 8.0) as i32);
        if next.wreck.is_none() && seen.insert(likeness) {
            path.push((next.clone(), choices(&next)));
        }
    }
    None
}

fn can_be_flown(seeds: impl Iterator<Item = u32>) {
    for seed in seeds {
        let mut run = Run::<Flight>::new(&FIRST, &Loadout::default(), seed);
        for thrust in search(seed).unwrap_or_else(|| panic!("seed {seed} cannot be flown")) {
            run.apply(thrust);
            (0..HOLD).for_each(|_| run.tick());
        }
        assert_eq!((run.rules().ticks, run.rules().wreck), (THREE_MINUTES, None), "seed {seed}");
    }
}

#[test]
fn a_sample_of_courses_can_be_flown_for_three_minutes() {
    can_be_flown((0..1000).step_by(20));
}

#[test]
#[ignore = "slow"]
fn a_thousand_courses_can_be_flown_for_three_minutes() {
    can_be_flown(0..1000);
}
