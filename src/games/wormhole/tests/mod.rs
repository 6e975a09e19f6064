//! Wormhole's rules, fairness and balance.

mod balance;
mod content;
mod fairness;
mod missions;
mod rules;

use super::editions::FIRST;
use super::rules::ship::Loadout;
use super::rules::{Event, Flight};
use crate::sim::Rules;

fn flight(seed: u32) -> Flight {
    Flight::new(&FIRST, &Loadout::default(), seed)
}

fn run_for(flight: &mut Flight, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| flight.tick(&mut events));
    events
}
