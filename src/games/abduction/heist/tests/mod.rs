//! Heist's rules, its promises of fairness, and its balance.

mod balance;
mod deeds;
mod fairness;
mod rules;

use super::editions::FIRST;
use super::rules::{Command, Event, Heist, Options};
use crate::games::abduction::rules::saucer::Steer;
use crate::sim::{Purpose, Rules, Status, Stream};

pub fn on_night(seed: u32, number: u32) -> Heist {
    Heist::on_night(&FIRST, Options { stretch: Some(1) }, seed, number)
}

/// Presses things at random until the night is over, and shows each tick to `check`.
pub fn careless(mut heist: Heist, seed: u32, mut check: impl FnMut(&Heist, &[Event])) {
    use Command::{Hide, Ray};
    let [left, still, right] = [Steer::Left, Steer::Still, Steer::Right].map(Command::Steer);
    let mut chance = Stream::new(seed, Purpose::Bot);
    // A theft stops the clock.
    for _ in 0..2 * 60 * 60 {
        if heist.status() != Status::Running {
            return;
        }
        let mut events = Vec::new();
        if chance.below(10) == 0 {
            _ = heist.apply(
                *chance.pick(&[left, still, right, Ray(true), Ray(true), Ray(false), Hide]),
                &mut events,
            );
        }
        heist.tick(&mut events);
        check(&heist, &events);
    }
}
