//! What each event sounds like, and the tone that follows the ship.

use super::rules::{Event, Flight, Power};
use crate::audio::{Audio, Songbook, Tone};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/wormhole.json")));

/// In the middle of the tunnel, and against a wave.
const HERTZ: [f32; 2] = [82.0, 256.0];
const LEVEL: [f32; 2] = [0.06, 0.3];

pub fn tone(flight: &Flight) -> Tone {
    let closeness = flight.lean().abs();
    Tone {
        // In equal steps of pitch.
        hertz: HERTZ[0] * (HERTZ[1] / HERTZ[0]).powf(closeness),
        level: if flight.wreck.is_some() { 0.0 } else { LEVEL[0] + (LEVEL[1] - LEVEL[0]) * closeness },
    }
}

/// `chain` counts the orbs just before this event, up which their pitch climbs.
pub fn play(event: Event, flight: &Flight, chain: usize, audio: &mut Audio) {
    audio.play(match event {
        Event::Orb => SOUNDS.sound("orb").up_the_scale(chain.min(7)),
        Event::Scraped(_) if flight.contact > 1 => return,
        Event::Scraped(_) => SOUNDS.sound("scrape"),
        Event::EnergyLow => SOUNDS.sound("low-energy"),
        Event::EnergyOut => SOUNDS.sound("empty"),
        Event::Gained(Power::Overdrive) => SOUNDS.sound("overdrive"),
        Event::Gained(Power::Magnet) => SOUNDS.sound("magnet"),
        Event::Expiring(_) => SOUNDS.sound("expiring"),
        Event::Smashed(_) => SOUNDS.sound("smash"),
        Event::NearMiss => SOUNDS.sound("near-miss"),
        Event::Zone(_) => SOUNDS.sound("zone"),
        Event::Wrecked(_) => SOUNDS.sound("crash"),
    });
}
