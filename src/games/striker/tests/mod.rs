//! High Striker's rules and balance.

mod balance;
mod missions;
mod rules;

use super::rules::{Event, Options, Striker, Style};
use crate::sim::Run;

fn run(style: Style, players: usize, seed: u32) -> Run<Striker> {
    Run::new(&(), &Options { style, players }, seed)
}

fn awards(events: &[Event]) -> Vec<u32> {
    events
        .iter()
        .filter_map(|event| if let Event::Awarded(points) = event { Some(*points) } else { None })
        .collect()
}
