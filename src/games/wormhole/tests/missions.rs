//! Bots at the missions, all in the first ship with no upgrades.

use super::flight;
use crate::games::wormhole::bot::Pilot;
use crate::games::wormhole::classic::Classic;
use crate::games::wormhole::rules::course::Pickup;
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::{Flight, LOW_ENERGY, Thrust};
use crate::games::wormhole::surf::Surf;
use crate::headless::mission_bots::{Trial, check_missions};
use crate::sim::{Bot, Deeds, Rules, Skill};

/// It lets the orbs go by until its energy is low.
struct Daredevil(Pilot);

impl Bot<Flight> for Daredevil {
    fn new(skill: Skill, seed: u32) -> Self {
        let mut pilot = Pilot::new(skill, seed);
        pilot.wants_orbs = false;
        Self(pilot)
    }

    fn act(&mut self, flight: &Flight) -> Option<Thrust> {
        self.0.wants_orbs |= flight.energy <= LOW_ENERGY;
        self.0.act(flight)
    }
}

#[test]
fn a_bot_finishes_every_mission() {
    let dart = Loadout::default();
    let daredevil = |seed| Daredevil::new(Skill::AVERAGE, seed);
    let mut trials = vec![Trial::with::<Classic, _>(&dart, Skill::AVERAGE, 12, daredevil)];
    for skill in [Skill::NOVICE, Skill::AVERAGE, Skill::EXPERT] {
        trials.extend([Trial::of::<Classic>(&dart, skill, 20), Trial::of::<Surf>(&dart, skill, 12)]);
    }
    check_missions(include_str!("../../../../assets/content/wormhole/missions.json"), &trials);
}

fn note_ticks(flight: &mut Flight, ticks: u32) -> Deeds {
    let mut deeds = Deeds::default();
    for _ in 0..ticks {
        let mut events = Vec::new();
        flight.tick(&mut events);
        flight.note_deeds(&events, &mut deeds);
    }
    deeds
}

#[test]
fn a_fatal_scrape_is_no_escape() {
    let mut flight = flight(0);
    flight.thrust = Thrust::Down;
    let deeds = note_ticks(&mut flight, 200);
    assert!(flight.wreck.is_some() && deeds.most("contact") > 0);
    assert_eq!(deeds.most("scrapes"), 0);
}

#[test]
fn a_missed_orb_breaks_the_streak() {
    let mut flight = flight(0);
    let orbs = [(40.0, 0.0), (60.0, 0.0), (80.0, 120.0), (240.0, 0.0)];
    flight.course.pickups = orbs.map(|(x, off)| Pickup { x, y: flight.y + off, power: None }).to_vec();
    let deeds = note_ticks(&mut flight, 60);
    assert_eq!((deeds.most("orbs"), deeds.most("orb-streak")), (3, 2));
}
