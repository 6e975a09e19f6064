//! Catch the Apple's rules, training and balance.

mod balance;
mod drills;
mod history;
mod missions;
mod rules;
mod training;

use super::rules::object::{Kind, Object, Posture};
use super::rules::{Event, Options, Orchard, Touch};
use crate::sim::Rules;

fn orchard(options: Options) -> Orchard {
    Orchard::new(&(), &options, 1)
}

fn run_for(orchard: &mut Orchard, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| orchard.tick(&mut events));
    events
}

/// Puts an object in play, falling at 120 units a second.
fn put(orchard: &mut Orchard, kind: Kind, x: f32, y: f32) -> Object {
    let id = 100 + orchard.objects.len() as u8;
    let appeared = orchard.ticks;
    let object = Object {
        id,
        kind,
        x,
        y,
        speed: 120.0,
        radians: 0.0,
        spin: 0.0,
        appeared,
        frozen: 0,
        before: Posture { y, radians: 0.0 },
    };
    orchard.objects.push(object);
    object
}

fn touch(orchard: &mut Orchard, object: Object) -> Vec<Event> {
    let mut events = Vec::new();
    orchard.apply(Touch(object.id), &mut events).unwrap();
    events
}

fn touch_a(orchard: &mut Orchard, kind: Kind) -> Vec<Event> {
    let object = put(orchard, kind, 300.0, 300.0);
    touch(orchard, object)
}

/// Lets one fall out of the playfield.
fn drop_a(orchard: &mut Orchard, kind: Kind) -> Vec<Event> {
    put(orchard, kind, 300.0, 599.0);
    run_for(orchard, 1)
}
