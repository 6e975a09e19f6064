//! How long each kind of pilot lasts. `--nocapture` prints the figures in `docs/wormhole.md`.

use super::flight;
use crate::games::wormhole::bot::Pilot;
use crate::games::wormhole::classic::Classic;
use crate::games::wormhole::rules::{Cause, Event};
use crate::headless::medals::check_goals;
use crate::play::Mode;
use crate::sim::{Bot, Rules, Skill};

const SEEDS: u32 = 200;

struct Flights {
    /// In seconds, shortest first.
    lengths: Vec<f32>,
    ran_dry: usize,
}

impl Flights {
    fn by(name: &str, pilot: impl Fn(u32) -> Option<Pilot>) -> Self {
        let mut lengths = Vec::new();
        let mut ran_dry = 0;
        let mut causes = [0; 3];
        let mut orbs = 0;
        for seed in 0..SEEDS {
            let mut flight = flight(seed);
            let mut pilot = pilot(seed);
            let mut events = Vec::new();
            while flight.wreck.is_none() {
                if let Some(thrust) = pilot.as_mut().and_then(|pilot| pilot.act(&flight)) {
                    flight.apply(thrust, &mut events).unwrap();
                }
                flight.tick(&mut events);
            }
            lengths.push(flight.ticks as f32 / 60.0);
            ran_dry += usize::from(events.contains(&Event::EnergyOut));
            orbs += events.iter().filter(|event| **event == Event::Orb).count();
            causes[match flight.wreck.unwrap().cause {
                Cause::Wave(_) => 0,
                Cause::Debris => 1,
                Cause::Stranded => 2,
            }] += 1;
        }
        lengths.sort_by(f32::total_cmp);
        let flights = Self { lengths, ran_dry };
        let median = flights.median();
        let orbs = orbs / SEEDS as usize;
        println!(
            "{name}: median {median:.1} s, wave/debris/energy {causes:?}, {ran_dry} ran dry, {orbs} orbs a run"
        );
        flights
    }

    fn median(&self) -> f32 {
        self.lengths[self.lengths.len() / 2]
    }
}

#[test]
fn pressing_nothing_is_safe_for_three_seconds_and_fatal_within_ten() {
    let idle = Flights::by("idle", |_| None);
    assert!(idle.lengths[0] > 3.0 && idle.lengths[SEEDS as usize - 1] < 10.0, "{:?}", idle.lengths);
}

#[test]
#[ignore = "slow"]
fn a_novice_lasts_15_to_45_seconds_and_an_expert_three_times_as_long() {
    let [novice, average, expert] =
        [("novice", Skill::NOVICE), ("average", Skill::AVERAGE), ("expert", Skill::EXPERT)]
            .map(|(name, skill)| Flights::by(name, |seed| Some(Pilot::new(skill, seed))).median());
    assert!((15.0..=45.0).contains(&novice) && average > novice && expert >= 3.0 * novice);
}

#[test]
fn an_expert_who_ignores_orbs_runs_dry() {
    let careless = Flights::by("expert ignoring orbs", |seed| {
        let mut pilot = Pilot::new(Skill::EXPERT, seed);
        pilot.wants_orbs = false;
        Some(pilot)
    });
    assert!(careless.ran_dry > 3 * SEEDS as usize / 4);
}

#[test]
#[ignore = "slow"]
fn medals_suit_each_kind_of_player() {
    check_goals::<Classic>(&Classic::STANDARD);
}
