//! What each event sounds like, and the tone that follows the ship.

use super::rules::{Event, Flight, Power};
use crate::audio::{Audio, Songbook, Sound, Tone};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/wormhole.json")));

/// In the middle of the tunnel, and against a wave.
const HERTZ: [f32; 2] = [82.0, 256.0];
const LEVEL: [f32; 2] = [0.06, 0.3];

/// Things that are picked up one soon after another, up which the pitch climbs.
#[derive(Default)]
pub struct Chain {
    last_tick: Option<u32>,
    /// How many came before the latest.
    pub length: usize,
}

impl Chain {
    const MOST_TICKS_APART: u32 = 30;

    pub fn add(&mut self, tick: u32) {
        let is_chained =
            self.last_tick.replace(tick).is_some_and(|last| tick - last < Self::MOST_TICKS_APART);
        self.length = if is_chained { self.length + 1 } else { 0 };
    }
}

pub fn tone(flight: &Flight) -> Tone {
    let closeness = flight.lean().abs();
    Tone {
        // In equal steps of pitch.
        hertz: HERTZ[0] * (HERTZ[1] / HERTZ[0]).powf(closeness),
        level: if flight.wreck.is_some() { 0.0 } else { LEVEL[0] + (LEVEL[1] - LEVEL[0]) * closeness },
    }
}

/// `chain` counts the orbs just before this one, up which their pitch climbs.
pub fn orb(chain: usize) -> Sound {
    SOUNDS.sound("orb").up_the_scale(chain.min(7))
}

pub fn power_up(power: Power) -> Sound {
    SOUNDS.sound(match power {
        Power::Overdrive => "overdrive",
        Power::Magnet => "magnet",
    })
}

pub fn play(event: Event, flight: &Flight, chain: usize, audio: &mut Audio) {
    audio.play(match event {
        Event::Orb => orb(chain),
        Event::Scraped(_) if flight.contact > 1 => return,
        Event::Scraped(_) => SOUNDS.sound("scrape"),
        Event::EnergyLow => SOUNDS.sound("low-energy"),
        Event::EnergyOut => SOUNDS.sound("empty"),
        Event::Gained(power) => power_up(power),
        Event::Expiring(_) => SOUNDS.sound("expiring"),
        Event::Smashed(_) => SOUNDS.sound("smash"),
        Event::NearMiss => SOUNDS.sound("near-miss"),
        Event::Zone(_) => SOUNDS.sound("zone"),
        Event::Wrecked(_) => SOUNDS.sound("crash"),
    });
}
