//! Surf's rules, content, fairness, balance and music.

mod balance;
mod content;
mod fairness;
mod rules;
mod sound;

use super::editions::FIRST;
use super::rules::beat::{LEG_BEATS, Progress};
use super::rules::content::{Grade, Stretch};
use super::rules::itinerary::Pick;
use super::rules::thing::Prize;
use super::rules::tunnel::Tunnel;
use super::rules::{Event, Surf};
use crate::games::wormhole::rules::ship::Loadout;
use crate::games::wormhole::rules::tunnel::Side;
use crate::sim::Rules;

fn surf(seed: u32) -> Surf {
    Surf::new(&FIRST, &Loadout::default(), seed)
}

fn run_for(surf: &mut Surf, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| surf.tick(&mut events));
    events
}

fn stretches() -> impl Iterator<Item = &'static Stretch> {
    FIRST.common.iter().chain(FIRST.zones.iter().flat_map(|zone| &zone.stretches))
}

/// Flat waves, but for these rows of the map.
fn drawn(rows: &[(usize, &str)]) -> &'static Stretch {
    let mut map: Vec<_> = (0..9).map(|row| if row % 8 == 0 { "0" } else { "." }.repeat(16)).collect();
    for (row, marks) in rows {
        map[*row] = (*marks).to_owned();
    }
    Box::leak(Box::new(Stretch { grade: Grade::Easy, map }))
}

/// A ship under the full pull, at the start of a leg that has these stretches and then only flat waves.
fn flying(leg: u32, stretches: &[&'static Stretch]) -> Surf {
    let mut surf = surf(0);
    let pick = |stretch| Pick { stretch, is_flipped: false, gift: Prize::Orb };
    let flat = std::iter::repeat_n(drawn(&[]), 40);
    surf.course.to_lay = flat.chain(stretches.iter().rev().copied()).map(pick).collect();
    surf.course.tunnel = Tunnel { first: (2 * leg * LEG_BEATS) as usize, columns: vec![], islands: vec![] };
    surf.course.pickups.clear();
    surf.course.hazards.clear();
    surf.ship.progress = Progress::at(leg * LEG_BEATS);
    surf.ship.ticks = 1000;
    surf.course.cover(0.0, surf.ship.x() + 1.0);
    surf
}

/// Holds the ship at a height for some ticks, whatever pulls it. `height` may depend on the course.
fn hold(surf: &mut Surf, ticks: u32, height: impl Fn(&Surf) -> f32) -> Vec<Event> {
    let tick = |_| {
        surf.ship.y = height(surf);
        surf.ship.velocity = 0.0;
        run_for(surf, 1)
    };
    (0..ticks).flat_map(tick).collect()
}

/// Holds the hull this far from an outer wave.
fn skim(surf: &mut Surf, side: Side, gap: f32, ticks: u32) -> Vec<Event> {
    hold(surf, ticks, |surf| {
        surf.course.tunnel.wave(side, surf.ship.x()) - side.sign() * (surf.ship.hull().radius + gap)
    })
}
