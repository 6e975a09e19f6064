use proptest::prelude::*;

use super::{flight, run_for};
use crate::games::wormhole::editions::FIRST;
use crate::games::wormhole::record::{Logbook, Purchase};
use crate::games::wormhole::rules::course::Pickup;
use crate::games::wormhole::rules::debris::{Debris, Hull, Square};
use crate::games::wormhole::rules::ship::{Loadout, MODELS, Upgrade};
use crate::games::wormhole::rules::tunnel::{Side, ZONE_LENGTH};
use crate::games::wormhole::rules::*;
use crate::games::wormhole::sound;
use crate::save::Record;
use crate::sim::{Outcome, Refusal, Rules, Status};

/// Past the safe start, in a stretch with nothing in it.
fn cruising() -> Flight {
    let mut flight = flight(1);
    flight.course.cover(f32::MAX, 20_000.0);
    flight.ticks = 600;
    flight
}

fn at_lean(lean: f32) -> Flight {
    let mut flight = cruising();
    let [top, foot] = Side::BOTH.map(|side| flight.limit(side));
    flight.y = top + (foot - top) * (lean + 1.0) / 2.0;
    flight
}

fn scrape(flight: &mut Flight, side: Side, ticks: u32) -> Vec<Event> {
    let tick = |_| {
        flight.y = flight.limit(side) + 20.0 * side.sign();
        flight.velocity = 0.0;
        run_for(flight, 1)
    };
    (0..ticks).flat_map(tick).collect()
}

fn clear_tick(flight: &mut Flight) {
    flight.y = HEIGHT / 2.0;
    flight.velocity = 0.0;
    run_for(flight, 1);
}

fn put_square(flight: &mut Flight, ahead: f32, below: f32) {
    let met = Square { x: flight.distance + ahead, y: flight.y + below, half: 40.0, radians: 0.0 };
    flight.course.debris.push(Debris { met, spin: 0.0, swing: 0.0, nearest: f32::MAX });
}

fn put_pickup(flight: &mut Flight, ahead: f32, below: f32, power: Option<Power>) {
    flight.course.pickups.push(Pickup { x: flight.distance + ahead, y: flight.y + below, power });
}

#[test]
fn four_ticks_of_contact_are_survived_and_the_fifth_kills() {
    for side in Side::BOTH {
        let mut flight = cruising();
        assert_eq!(scrape(&mut flight, side, 4), [Event::Scraped(side); 4]);
        assert_eq!((flight.contact, flight.wreck), (4, None));
        assert_eq!(scrape(&mut flight, side, 1), [Event::Scraped(side), Event::Wrecked(Cause::Wave(side))]);
    }
}

#[test]
fn one_clear_tick_resets_the_count() {
    let mut flight = cruising();
    for _ in 0..10 {
        scrape(&mut flight, Side::Floor, 4);
        clear_tick(&mut flight);
        assert_eq!((flight.contact, flight.wreck), (0, None));
    }
}

#[test]
fn the_nearer_wave_pulls_harder_the_closer_it_is_and_even_in_the_middle() {
    for side in Side::BOTH {
        let pulls = [0.001, 0.3, 0.6, 0.95].map(|lean| side.sign() * at_lean(side.sign() * lean).pull());
        assert!(pulls[0] > 200.0 && pulls.is_sorted_by(|a, b| a < b), "{pulls:?}");
    }
}

#[test]
fn thrust_moves_the_ship_and_spends_energy() {
    for thrust in [Thrust::Up, Thrust::Down] {
        let mut flight = cruising();
        flight.apply(thrust, &mut vec![]).unwrap();
        assert_eq!(flight.apply(thrust, &mut vec![]), Err(Refusal));
        run_for(&mut flight, 15);
        assert!((flight.y - HEIGHT / 2.0) * thrust.sign() > 25.0);
        assert!((flight.energy - (100.0 - flight.loadout.thirst() / 4.0)).abs() < 0.01);
    }
}

#[test]
fn energy_warns_then_runs_out_and_the_ship_is_pulled_to_its_end() {
    let mut flight = at_lean(0.3);
    flight.energy = LOW_ENERGY + 0.1;
    flight.thrust = Thrust::Up;
    assert_eq!(run_for(&mut flight, 2), [Event::EnergyLow]);
    flight.energy = 0.1;
    assert_eq!(run_for(&mut flight, 2), [Event::EnergyOut]);
    assert_eq!(run_for(&mut flight, 600).last(), Some(&Event::Wrecked(Cause::Stranded)));
    assert!(flight.y > HEIGHT / 2.0);
}

#[test]
fn an_orb_brings_a_dry_ship_back_and_never_overfills_one() {
    for (energy, after) in [(0.0, ORB_ENERGY), (99.0, 100.0)] {
        let mut flight = cruising();
        flight.energy = energy;
        put_pickup(&mut flight, 10.0, 0.0, None);
        assert_eq!((run_for(&mut flight, 3), flight.energy), (vec![Event::Orb], after));
    }
}

#[test]
fn debris_kills_and_the_wreck_shows_before_the_score() {
    let mut flight = cruising();
    put_square(&mut flight, 100.0, 0.0);
    assert_eq!(run_for(&mut flight, 20), [Event::Wrecked(Cause::Debris)]);
    assert_eq!((flight.status(), flight.apply(Thrust::Up, &mut vec![])), (Status::Running, Err(Refusal)));
    run_for(&mut flight, WRECK_TICKS);
    assert_eq!(flight.status(), Status::Over(Outcome::solo(3)));
}

#[test]
fn only_a_narrow_escape_is_a_near_miss() {
    for (below, events) in [(60.0, vec![Event::NearMiss]), (90.0, vec![])] {
        let mut flight = cruising();
        flight.ticks = 0;
        put_square(&mut flight, 80.0, below);
        assert_eq!(run_for(&mut flight, 50), events);
    }
}

#[test]
fn overdrive_is_faster_free_of_the_pull_and_smashes_debris() {
    let mut flight = at_lean(0.5);
    put_pickup(&mut flight, 0.0, 0.0, Some(Power::Overdrive));
    put_square(&mut flight, 150.0, 0.0);
    assert!(matches!(run_for(&mut flight, 30)[..], [Event::Gained(Power::Overdrive), Event::Smashed(_)]));
    assert_eq!((flight.pull(), flight.wreck, flight.course.debris.len()), (0.0, None, 0));
    assert!(flight.speed() > 1.5 * cruising().speed());
}

#[test]
fn a_magnet_draws_in_orbs_that_are_near_and_no_others() {
    let mut flight = cruising();
    flight.powers[Power::Magnet as usize] = 400;
    put_pickup(&mut flight, 100.0, 150.0, None);
    put_pickup(&mut flight, 100.0, -(MAGNET_RANGE + 40.0), None);
    assert_eq!((run_for(&mut flight, 30), flight.course.pickups.len()), (vec![Event::Orb], 1));
}

#[test]
fn a_power_warns_before_it_ends_and_lasts_longer_upgraded() {
    for (power, level, ticks) in
        [(Power::Overdrive, 0, 300), (Power::Magnet, 0, 480), (Power::Magnet, 2, 720)]
    {
        let mut flight = cruising();
        flight.loadout.levels[Upgrade::Duration as usize] = level;
        put_pickup(&mut flight, 0.0, 0.0, Some(power));
        let mut tick = || {
            flight.y = HEIGHT / 2.0;
            (run_for(&mut flight, 1).contains(&Event::Expiring(power)), flight.has(power))
        };
        let story: Vec<_> = (0..=ticks).map(|_| tick()).collect();
        assert_eq!(story.iter().position(|(warned, _)| *warned), Some(ticks - WARNING_TICKS as usize));
        assert_eq!(story.iter().position(|(_, has)| !has), Some(ticks));
    }
}

#[test]
fn each_zone_is_announced_and_faster_than_the_last() {
    let mut speeds = Vec::new();
    for zone in 1..=FIRST.zones.len() {
        let mut flight = cruising();
        flight.distance = zone as f32 * ZONE_LENGTH - 1.0;
        assert!(run_for(&mut flight, 1).contains(&Event::Zone(zone)));
        speeds.push(flight.speed());
    }
    assert!(speeds.is_sorted_by(|a, b| a < b));
}

#[test]
fn the_course_comes_from_the_seed_alone() {
    let layout =
        |seed, model| Flight::new(&FIRST, &Loadout { model, levels: [model; 3] }, seed).course.debris;
    assert_eq!(layout(7, 0), layout(7, 3));
    assert_ne!(layout(7, 0), layout(8, 0));
}

#[test]
fn every_ship_handles_differently() {
    let climb = |model| {
        let mut flight = cruising();
        flight.loadout.model = model as u8;
        flight.thrust = Thrust::Up;
        run_for(&mut flight, 20);
        flight.y
    };
    let heights: Vec<_> = (0..MODELS.len()).map(climb).collect();
    assert!((0..heights.len()).all(|a| (0..a).all(|b| (heights[a] - heights[b]).abs() > 2.0)), "{heights:?}");
}

#[test]
fn the_tone_is_low_and_quiet_in_the_middle_and_rises_towards_either_wave() {
    for side in Side::BOTH {
        let tones = [0.0, 0.5, 1.0].map(|lean| sound::tone(&at_lean(lean * side.sign())));
        assert!(tones.is_sorted_by(|a, b| a.hertz < b.hertz && a.level < b.level));
        assert!(tones[0].hertz >= 80.0 && tones[2].hertz <= 260.0);
    }
}

/// Says whether that changed anything.
fn buy(logbook: &mut Logbook, purchase: Purchase) -> bool {
    let before = logbook.clone();
    logbook.edit(purchase);
    *logbook != before
}

#[test]
fn orbs_buy_only_what_they_can_pay_for() {
    let mut logbook = Logbook::default();
    logbook.orbs = 215;
    assert!(
        !buy(&mut logbook, Purchase::Ship(2))
            && buy(&mut logbook, Purchase::Ship(1))
            && buy(&mut logbook, Purchase::Upgrade(Upgrade::Tank))
            && !buy(&mut logbook, Purchase::Upgrade(Upgrade::Efficiency))
    );
    assert_eq!((logbook.purse(), logbook.loadout().tank()), (5, 145.0));
    logbook.orbs = 9999;
    assert_eq!(
        [(); 4].map(|()| buy(&mut logbook, Purchase::Upgrade(Upgrade::Efficiency))),
        [true, true, true, false]
    );
    assert!(logbook.is_valid() && logbook.loadout().thirst() < 0.71 * Loadout::default().thirst());
}

#[test]
fn two_tabs_keep_each_others_orbs_and_purchases() {
    let mut before = Logbook::default();
    before.orbs = 500;
    let mut here = before.clone();
    let mut stored = before.clone();
    here.orbs = 510;
    stored.orbs = 530;
    assert!(buy(&mut here, Purchase::Upgrade(Upgrade::Tank)) && buy(&mut stored, Purchase::Ship(1)));
    here.merge_into(&before, &mut stored);
    assert_eq!((stored.orbs, stored.owns(1), stored.loadout().levels), (540, true, [1, 0, 0]));
}

/// By brute force: the least distance from points along the hull's line to the square's four sides.
fn measured_clearance(square: Square, hull: Hull) -> f32 {
    use crate::gfx::{Vec2, vec2};
    let corner = |turns: usize| {
        let angle = square.radians + std::f32::consts::FRAC_PI_2 * (turns as f32 + 0.5);
        vec2(square.x, square.y) + Vec2::from_angle(angle) * square.half * 2_f32.sqrt()
    };
    let distance = |point: Vec2| {
        let sides = (0..4).map(|side| (point - corner(side), corner(side + 1) - corner(side)));
        let to_side =
            |(to, side): (Vec2, Vec2)| to.distance(side * (to.dot(side) / side.dot(side)).clamp(0.0, 1.0));
        if sides.clone().all(|(to, side)| side.perp_dot(to) > 0.0) {
            0.0
        } else {
            sides.map(to_side).fold(f32::MAX, f32::min)
        }
    };
    let along = (-200..=200).map(|step| distance(vec2(hull.x + hull.reach * step as f32 / 200.0, hull.y)));
    along.fold(f32::MAX, f32::min) - hull.radius
}

proptest! {
    #![proptest_config(crate::headless::seeded(4000))]
    #[test]
    fn collision_follows_the_rotated_square(x in -120_f32..120.0, y in -110_f32..110.0, half in 26_f32..68.0, radians in -7_f32..7.0, model in 0..4_u8) {
        let hull = Hull { x: 0.0, y: 0.0, ..Flight::new(&FIRST, &Loadout { model, levels: [0; 3] }, 0).hull() };
        let square = Square { x, y, half, radians };
        let found = square.clearance(&hull);
        let measured = measured_clearance(square, hull);
        prop_assert!(if measured < -0.01 { found < 0.0 } else { (found - measured).abs() < 0.01 }, "{found} {measured}");
    }
}

proptest! {
    #![proptest_config(crate::headless::seeded(200))]
    #[test]
    fn whatever_is_pressed_the_ship_stays_in_the_tunnel_and_only_debris_in_view_hits(seed: u32, presses in prop::collection::vec((0..3_usize, 1..20_u32), 80)) {
        let mut flight = flight(seed);
        for (thrust, ticks) in presses {
            let _ = flight.apply(Thrust::ALL[thrust], &mut vec![]);
            run_for(&mut flight, ticks);
            prop_assert!((0.0..=100.0).contains(&flight.energy) && flight.contact <= FATAL_CONTACT);
            prop_assert!(flight.y > flight.limit(Side::Ceiling) - 1.0 && flight.y < flight.limit(Side::Floor) + 1.0);
            let hit = flight.course.debris.iter().find(|debris| debris.nearest < 0.0);
            prop_assert_eq!(hit.is_some(), matches!(flight.wreck, Some(Wreck { cause: Cause::Debris, .. })));
            prop_assert!(hit.is_none_or(|hit| (-BEHIND..AHEAD).contains(&(hit.met.x - flight.distance))));
        }
    }
}
