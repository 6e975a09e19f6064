//! The wasp and the crow, which fly at the string and do not fall.

use super::Event;
use super::thing::{Kind, Thing, WIDTH};
use super::twine::Twine;
use crate::sim::{Point, TICK, point};

/// In ticks.
const STAY: u32 = 390;
const BETWEEN_THEFTS: u32 = 35;
/// Units a second. A moving finger can keep a string ahead of the wasp.
const WASP_SPEED: f32 = 150.0;
const CROW_SPEED: f32 = 300.0;
const LEAVING_SPEED: f32 = 600.0;
const BEAK: f32 = 45.0;
/// A shorter string tempts neither.
const TEMPTING: usize = 3;

pub fn is_pest(thing: &Thing) -> bool {
    matches!(thing.kind, Kind::Wasp | Kind::Crow)
}

/// One tick.
pub fn fly(pest: &mut Thing, twine: &mut Twine, events: &mut Vec<Event>) {
    pest.before = pest.at;
    pest.age += 1;
    pest.is_leaving |= pest.age > STAY;
    let beads = &twine.beads;
    let is_tempted = beads.len() >= TEMPTING;
    let circling = point(WIDTH / 2.0, 300.0) + Point::heading(pest.age as f32 / 300.0) * 190.0;
    let (goal, speed) = match pest.kind {
        _ if pest.is_leaving => (point(pest.at.x, -200.0), LEAVING_SPEED),
        _ if !is_tempted => (circling, WASP_SPEED),
        Kind::Wasp => (beads[beads.len() / 2].at, WASP_SPEED),
        _ => (beads[0].at, CROW_SPEED),
    };
    let is_at_beak =
        pest.kind == Kind::Crow && is_tempted && !pest.is_leaving && pest.at.distance(goal) <= BEAK;
    if !is_at_beak {
        pest.at = pest.at.towards(goal, speed * TICK);
    } else if pest.age.is_multiple_of(BETWEEN_THEFTS) {
        events.push(Event::Stolen(twine.beads.remove(0)));
    }
}
