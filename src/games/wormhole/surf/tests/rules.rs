//! Each of Surf's rules, on a course drawn for it.

use proptest::prelude::*;

use super::{drawn, flying, hold, run_for, skim, surf};
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::tunnel::Side::{self, Ceiling, Floor};
use crate::games::wormhole::rules::{self as classic, FATAL_CONTACT, Power, Thrust};
use crate::games::wormhole::surf::rules::beat::{self, BEAT};
use crate::games::wormhole::surf::rules::chase::{BURSTS, MOST_LEAD};
use crate::games::wormhole::surf::rules::itinerary::Creature;
use crate::games::wormhole::surf::rules::meter::{Meter, TOP};
use crate::games::wormhole::surf::rules::outside::SKIN;
use crate::games::wormhole::surf::rules::ride::Ride;
use crate::games::wormhole::surf::rules::thing::{MIDDLE, Prize};
use crate::games::wormhole::surf::rules::trick::Trick;
use crate::games::wormhole::surf::rules::{Cause, Event, Surf};
use crate::sim::Rules;

/// A stretch at the first tempo, and a beat more.
const STRETCH: u32 = 9 * 31;
/// The first chase.
const CHASE_LEG: u32 = 2;

fn flat() -> Surf {
    flying(0, &[])
}

fn on(rows: &[(usize, &str)]) -> Surf {
    flying(0, &[drawn(rows)])
}

fn riding(ride: Ride, rows: &[(usize, &str)]) -> Surf {
    let mut surf = on(rows);
    surf.take(Prize::Ride(ride));
    surf
}

fn tricks(events: &[Event]) -> Vec<Trick> {
    events
        .iter()
        .filter_map(|event| if let Event::Trick { trick, .. } = event { Some(*trick) } else { None })
        .collect()
}

fn cause(surf: &Surf) -> Option<Cause> {
    surf.wreck.map(|wreck| wreck.cause)
}

#[test]
fn surfing_builds_the_multiplier_and_refills_energy_and_closer_does_both_faster() {
    let [near, far, middle] = [5.0, 50.0, 200.0].map(|gap| {
        let mut surf = flat();
        surf.ship.energy = 10.0;
        skim(&mut surf, Floor, gap, 200);
        (surf.meter.multiplier, surf.ship.energy)
    });
    assert_eq!([near.0, far.0, middle.0], [3, 2, 1]);
    assert!(near.1 > far.1 && far.1 > 40.0 && middle.1 == 10.0);
}

#[test]
fn the_score_is_distance_times_the_multiplier_and_speed_pays_as_score_without_leaving_the_beat() {
    let flown = |multiplier, model, has_overdrive: bool| {
        let mut surf = flat();
        surf.ship.loadout = Loadout { model, levels: [0; 3] };
        surf.meter.multiplier = multiplier;
        surf.ship.powers[Power::Overdrive as usize] = 300 * u32::from(has_overdrive);
        hold(&mut surf, 31, |_| MIDDLE);
        assert_eq!(surf.ship.x(), BEAT);
        surf.score() as f32
    };
    let scores = [flown(1, 0, false), flown(5, 0, false), flown(5, 3, false), flown(5, 0, true)];
    for (score, expected) in scores.into_iter().zip([16.0, 80.0, 96.0, 128.0]) {
        assert!((score - expected).abs() <= 1.0, "{scores:?}");
    }
}

#[test]
fn the_multiplier_outlasts_a_crossing_and_then_drains_in_the_middle() {
    let mut surf = flat();
    surf.meter = Meter::RETURNED;
    hold(&mut surf, 55, |_| MIDDLE);
    assert_eq!((surf.meter.multiplier, surf.meter.fill), (3, 0.5));
    hold(&mut surf, 200, |_| MIDDLE);
    assert_eq!(surf.meter.multiplier, 1);
}

#[test]
fn a_scrape_loses_the_multiplier_and_five_ticks_of_it_end_the_run() {
    let mut surf = flat();
    surf.meter = Meter::RETURNED;
    assert!(skim(&mut surf, Floor, -1.0, FATAL_CONTACT - 1).contains(&Event::WipedOut));
    assert_eq!((surf.meter.multiplier, cause(&surf)), (1, None));
    skim(&mut surf, Floor, -1.0, 1);
    assert_eq!(cause(&surf), Some(Cause::AsInClassic(classic::Cause::Wave(Floor))));
}

#[test]
fn crossing_is_a_trick_that_pays_half_each_time_that_it_is_repeated_until_it_is_forgotten() {
    let mut surf = flat();
    let events = [Floor, Ceiling, Floor, Ceiling].map(|side| skim(&mut surf, side, 40.0, 1)).concat();
    let paid = events.iter().filter_map(|event| match event {
        Event::Trick { trick: Trick::Crossover, points, .. } => Some(*points),
        _ => None,
    });
    // The second takes the multiplier to x2.
    assert_eq!(paid.collect::<Vec<_>>(), [160, 80, 80]);
    skim(&mut surf, Ceiling, 70.0, 16 * 31);
    assert_eq!(surf.judge.freshness(Trick::Crossover), 1.0);
}

#[test]
fn leaving_a_crest_is_a_trick_and_leaving_the_flat_is_not() {
    for (floor, expected) in [("0000246420000000", vec![Trick::Aerial]), ("0000000000000000", vec![])] {
        let mut surf = on(&[(8, floor)]);
        skim(&mut surf, Floor, 30.0, 3 * 31);
        surf.apply(Thrust::Up, &mut vec![]).unwrap();
        assert_eq!(tricks(&run_for(&mut surf, 31)), expected);
    }
}

#[test]
fn passing_close_is_a_near_miss_and_passing_between_is_a_thread() {
    let mut surf = on(&[(4, "........#.......")]);
    let debris = surf.course.hazards[0];
    let misses = (40..90).step_by(4).map(|offset| {
        let mut surf = surf.clone();
        let events = hold(&mut surf, STRETCH, |_| debris.at.y + offset as f32);
        (cause(&surf).is_some(), tricks(&events))
    });
    let mut misses: Vec<_> = misses.collect();
    misses.dedup();
    assert_eq!(misses, [(true, vec![]), (false, vec![Trick::NearMiss]), (false, vec![])]);
    surf = on(&[(2, "........@......."), (6, "........@.......")]);
    assert_eq!(tricks(&hold(&mut surf, STRETCH, |_| MIDDLE)), [Trick::Thread]);
}

#[test]
fn a_ramp_throws_a_ship_that_surfs_it_and_no_other() {
    for (gap, is_thrown) in [(40.0, true), (120.0, false)] {
        let mut surf = on(&[(8, "01234567/0000000")]);
        let events = skim(&mut surf, Floor, gap, 4 * 31);
        assert_eq!((tricks(&events) == [Trick::Launch], surf.ship.velocity < -800.0), (is_thrown, is_thrown));
    }
}

#[test]
fn the_narrow_way_of_a_fork_or_a_breaker_is_a_trick_and_the_wide_way_is_not() {
    for (marks, trick) in [("....========....", Trick::Narrows), ("....~~~~~~~~....", Trick::Barrel)] {
        assert_eq!(tricks(&skim(&mut on(&[(5, marks)]), Floor, 45.0, STRETCH)), [trick]);
        assert_eq!(tricks(&skim(&mut on(&[(5, marks)]), Ceiling, 45.0, STRETCH)), []);
    }
}

#[test]
fn a_fork_is_signed_once_and_six_beats_ahead() {
    let mut surf = flying(0, &[drawn(&[]), drawn(&[(3, "....========....")])]);
    assert!(!hold(&mut surf, 4 * 31 - 1, |_| MIDDLE).contains(&Event::Signed(Ceiling)));
    assert_eq!(hold(&mut surf, 5 * 31, |_| MIDDLE), [Event::Signed(Ceiling)]);
    assert_eq!(surf.course.tunnel.islands[0].from, 10.0 * BEAT);
}

#[test]
fn a_gap_sucks_out_a_ship_that_does_nothing_and_pays_one_that_holds_its_line() {
    let gap = [(8, "0000        0000")];
    let mut surf = on(&gap);
    skim(&mut surf, Floor, 30.0, 2 * 31);
    run_for(&mut surf, 90);
    assert_eq!(cause(&surf), Some(Cause::Gap));
    assert_eq!(tricks(&skim(&mut on(&gap), Floor, 30.0, STRETCH)), [Trick::Leap]);
}

#[test]
fn a_gate_is_open_at_its_ring_when_the_ship_arrives_even_if_it_hops() {
    for marks in ["........|.......", "........!......."] {
        let mut surf = on(&[(2, marks)]);
        let gate = surf.course.hazards[0];
        assert_eq!(gate.opening(gate.at.x - BEAT) != gate.at.y, marks.contains('!'));
        assert_eq!(tricks(&hold(&mut surf.clone(), STRETCH, |_| gate.at.y)), [Trick::Bullseye]);
        hold(&mut surf, STRETCH, |_| MIDDLE + 50.0);
        assert_eq!(cause(&surf), Some(Cause::Gate));
    }
}

#[test]
fn a_current_and_a_black_hole_both_pull_and_passing_close_to_the_hole_is_a_slingshot() {
    let pull = |marks| {
        let mut surf = on(&[(4, marks)]);
        hold(&mut surf, 4 * 31, |_| MIDDLE + 80.0);
        (surf.ship.pull(&surf.course), tricks(&hold(&mut surf, 31, |_| MIDDLE + 80.0)))
    };
    let [plain, current, hole] = ["................", "....^^^^^^^^....", "........O......."].map(pull);
    assert!(plain.0 > 0.0 && current.0 < 0.0 && hole.0 < current.0);
    assert_eq!(hole.1, [Trick::Slingshot]);
}

#[test]
fn an_echo_hits_a_ship_that_holds_the_line_that_it_had_four_beats_before() {
    let echo = [(4, "............e...")];
    let mut surf = on(&echo);
    hold(&mut surf, 3 * 31, |_| MIDDLE);
    let mut moved = surf.clone();
    hold(&mut surf, STRETCH, |_| MIDDLE);
    hold(&mut moved, STRETCH, |_| MIDDLE + 60.0);
    assert_eq!([cause(&surf), cause(&moved)], [Some(Cause::Echo), None]);
}

#[test]
fn in_the_dark_only_spray_lights_the_way() {
    let itinerary = surf(0).course.itinerary;
    let is_dark = |number: &u32| itinerary.zone(itinerary.leg(*number)).is_dark;
    let [lit, unlit] = [45.0, 200.0].map(|gap| {
        let mut surf = flying((0..12).find(is_dark).unwrap(), &[]);
        skim(&mut surf, Floor, gap, 300);
        surf.sight()
    });
    assert_eq!([lit, unlit], [600.0, 250.0]);
}

#[test]
fn a_ride_takes_one_hit_for_the_ship_and_keeps_the_multiplier() {
    for ride in Ride::ALL {
        let mut surf = riding(ride, &[(1, "....|.......|...")]);
        surf.meter = Meter::RETURNED;
        let events = hold(&mut surf, 2 * 31 + 5, |_| MIDDLE);
        assert!(events.contains(&Event::Dismounted { ride, was_hit: true }), "{ride:?}");
        assert!(cause(&surf).is_none() && surf.meter.multiplier == 3);
        hold(&mut surf, STRETCH, |_| MIDDLE);
        assert_eq!(cause(&surf), Some(Cause::Gate));
    }
}

#[test]
fn the_board_sticks_to_a_wave_by_itself_and_flips_at_a_touch() {
    let mut surf = riding(Ride::Board, &[(8, "0024642000246420")]);
    let side = |surf: &Surf| surf.surfing.map(|surfing| surfing.side);
    run_for(&mut surf, 200);
    assert_eq!(side(&surf), Some(Floor));
    surf.apply(Thrust::Up, &mut vec![]).unwrap();
    assert_eq!(run_for(&mut surf, 1), [Event::Flipped]);
    surf.apply(Thrust::Off, &mut vec![]).unwrap();
    run_for(&mut surf, 40);
    assert_eq!((side(&surf), surf.ship.ride), (Some(Ceiling), Some(Ride::Board)));
}

#[test]
fn the_whale_swallows_debris_and_the_twin_mirrors_the_ship_and_gathers_for_it() {
    let mut whale = riding(Ride::Whale, &[(4, "....#...@.......")]);
    assert_eq!(tricks(&hold(&mut whale, STRETCH, |_| MIDDLE)), [Trick::Gulp; 2]);
    assert_eq!(whale.ship.ride, Some(Ride::Whale));
    let mut twins = riding(Ride::Twins, &[(2, "........oo......")]);
    hold(&mut twins, STRETCH, |_| MIDDLE + 120.0);
    assert!((twins.ship.twin - (MIDDLE - 120.0)).abs() < 1.0 && twins.orbs == 2);
}

/// The chase of a seed that has this creature first.
fn chased_by(creature: Creature) -> Surf {
    let mut chased = flying(CHASE_LEG, &[]);
    let mut itineraries = (0..).map(|seed| surf(seed).course.itinerary);
    chased.course.itinerary = itineraries.find(|it| it.leg(CHASE_LEG).creature == Some(creature)).unwrap();
    chased
}

/// To a beat of the chase, with nothing to dodge, and never breaking out.
fn flee(surf: &mut Surf, gap: f32, beat: u32) -> Vec<Event> {
    let tick = |_| {
        surf.course.hazards.clear();
        surf.meter = Meter::EMPTY;
        skim(surf, Floor, gap, 1)
    };
    (0..beat * beat::ticks_per_beat(CHASE_LEG)).flat_map(tick).collect()
}

#[test]
fn a_creature_catches_a_ship_that_does_not_surf_and_bursts_behind_one_that_does() {
    let mut idle = chased_by(Creature::Hiss);
    let mut surfing = idle.clone();
    flee(&mut idle, 200.0, BURSTS);
    assert_eq!(cause(&idle), Some(Cause::Caught(Creature::Hiss)));
    flee(&mut surfing, 30.0, BURSTS - 1);
    assert_eq!(surfing.chase.unwrap().lead, MOST_LEAD);
    assert!(flee(&mut surfing, 30.0, 1).contains(&Event::Escaped { points: 500 }) && surfing.chase.is_none());
}

#[test]
fn each_creature_has_its_own_attack_which_is_signalled_over_a_second_before_it_hits() {
    let attacks = Creature::ALL.map(|creature| {
        let mut surf = chased_by(creature);
        assert!(flee(&mut surf, 35.0, 8).contains(&Event::Warned(creature)));
        let attack = surf.course.hazards[0].danger;
        skim(&mut surf, Floor, 35.0, 70);
        assert_eq!(cause(&surf), None);
        skim(&mut surf, Floor, 35.0, 70);
        assert_eq!(cause(&surf), Some(Cause::Attacked(creature)));
        attack
    });
    assert!(attacks[0] != attacks[1] && attacks[1] != attacks[2] && attacks[0] != attacks[2]);
}

#[test]
fn at_the_top_multiplier_the_ship_rides_outside_unharmed_and_comes_back_shielded() {
    for side in Side::BOTH {
        let mut surf = on(&[(4, "....|...|...|...")]);
        surf.meter.multiplier = TOP - 1;
        surf.meter.fill = 1.0;
        assert_eq!(skim(&mut surf, side, 10.0, 1), [Event::BrokeOut(side)]);
        run_for(&mut surf, 6 * 31);
        assert!(side.sign() * (surf.ship.y - MIDDLE) > SKIN);
        assert!(run_for(&mut surf, 7 * 31 + 1).contains(&Event::CameBack));
        assert!(cause(&surf).is_none() && surf.shield > 0 && surf.meter.multiplier == 3);
    }
}

proptest! {
    #![proptest_config(crate::headless::seeded(200))]
    #[test]
    fn whatever_is_pressed_the_score_never_falls_and_all_stays_within_bounds(seed: u32, leg in 0..30_u32, ride in 0..4_usize, presses in prop::collection::vec((0..3_usize, 1..20_u32), 120)) {
        let mut surf = flying(leg, &[]);
        surf.course.itinerary = super::surf(seed).course.itinerary;
        surf.course.to_lay = surf.course.itinerary.stretches(leg).into_iter().skip(1).rev().collect();
        if let Some(ride) = Ride::ALL.get(ride) {
            surf.take(Prize::Ride(*ride));
        }
        for (thrust, ticks) in presses {
            let score = surf.score();
            // The shield keeps a random pilot flying for long enough to meet things.
            surf.shield = if ticks % 4 == 0 { 0 } else { 20 };
            let _ = surf.apply(Thrust::ALL[thrust], &mut vec![]);
            run_for(&mut surf, ticks);
            prop_assert!(surf.score() >= score && (0.0..=100.0).contains(&surf.ship.energy));
            prop_assert!((1..=TOP).contains(&surf.meter.multiplier));
            prop_assert_eq!(surf.meter.multiplier == TOP, surf.outside.is_some());
            prop_assert!(surf.outside.is_some() || (surf.ship.y - MIDDLE).abs() < SKIN);
        }
    }
}
