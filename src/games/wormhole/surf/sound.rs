//! What Surf sounds like: a tune with a part for each step of the multiplier, a tone in its key, and the effects.

use super::rules::beat::{self, LEG_BEATS};
use super::rules::meter::TOP;
use super::rules::trick::Trick;
use super::rules::{Event, Surf};
use crate::audio::{Backing, Cue, Songbook, Sound, Timed, Tone};
use crate::games::wormhole::sound as classic;
use crate::sim::TICK;

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/surf.json")));

/// A tune is rendered a phrase at a time, since all of its layers at once would take too much memory.
const PHRASE_BEATS: u32 = 16;
/// A phrase is kept for this many beats of the next, while its last notes ring out.
const RINGING_BEATS: u32 = 6;
/// The tunes are written in sixteenths.
const UNITS_PER_BEAT: u32 = 4;

/// In hertz: A, B, C sharp, E and F sharp, which are in the key of every tune.
const SCALE: [f32; 7] = [110.0, 123.47, 138.59, 164.81, 185.0, 220.0, 246.94];
/// In the middle of the tunnel, and against a wave.
const LEVEL: [f32; 2] = [0.02, 0.2];

/// The seconds from the start of the run to a beat, and a share of the next.
fn time_of(beat: u32, share: f32) -> f32 {
    (beat::tick_of(beat) as f32 + share * beat::ticks_per_beat(beat / LEG_BEATS) as f32) * TICK
}

pub fn timed(surf: &Surf, blend: f32) -> Timed {
    let ticks = surf.ship.ticks + surf.wreck.map_or(0, |wreck| wreck.ticks_since);
    let now = (ticks as f32 - 1.0 + blend) * TICK;
    let beat = surf.ship.progress.beat;
    let phrase = beat / PHRASE_BEATS;
    let neighbour = if phrase > 0 && beat % PHRASE_BEATS < RINGING_BEATS { phrase - 1 } else { phrase + 1 };
    // The spray is a shaker, on every half beat.
    let shakes = (0..4).map(|half| time_of(beat, 0.5 * half as f32)).filter(|_| surf.surfing.is_some());
    Timed {
        waits_for_hitches: true,
        backings: [phrase, neighbour].into_iter().flat_map(|phrase| layers_of(phrase, surf)).collect(),
        layers: if surf.wreck.is_some() { 0 } else { surf.meter.multiplier as u8 },
        cues: shakes.map(|time| Cue { sound: SOUNDS.sound("spray"), time }).collect(),
        ..Timed::at(now)
    }
}

fn layers_of(phrase: u32, surf: &Surf) -> impl Iterator<Item = Backing> + use<> {
    let first = phrase * PHRASE_BEATS;
    let itinerary = &surf.course.itinerary;
    let leg = itinerary.leg(first / LEG_BEATS);
    let [start, end] = [first, first + PHRASE_BEATS].map(|beat| time_of(beat, 0.0));
    let units = PHRASE_BEATS * UNITS_PER_BEAT;
    let lowest = Backing {
        tune: SOUNDS.sound(if leg.creature.is_some() { "chase" } else { &itinerary.zone(leg).id }),
        layer: 0,
        first_beat: (first % LEG_BEATS * UNITS_PER_BEAT) as u16,
        beats: (0..=units).map(|unit| start + (end - start) * unit as f32 / units as f32).collect(),
    };
    (0..TOP as u8).map(move |layer| Backing { layer, ..lowest.clone() })
}

/// It climbs the scale as the ship nears a wave.
pub fn tone(surf: &Surf) -> Tone {
    let closeness = surf.ship.lean(&surf.course.tunnel).powi(2);
    let is_heard = surf.wreck.is_none() && surf.outside.is_none();
    Tone {
        hertz: SCALE[(closeness * (SCALE.len() - 1) as f32).round() as usize],
        level: if is_heard { LEVEL[0] + (LEVEL[1] - LEVEL[0]) * closeness } else { 0.0 },
    }
}

/// `chain` counts the orbs and stars just before this event, up which their pitch climbs.
pub fn effect(event: Event, surf: &Surf, chain: usize) -> Option<Sound> {
    let step = surf.meter.multiplier as usize - 1;
    let own = |name| SOUNDS.sound(name);
    let shared = |name| classic::SOUNDS.sound(name);
    Some(match event {
        Event::Scraped(_) if surf.contact > 1 => return None,
        // The music itself tells of these.
        Event::Stepped { is_up: false } | Event::Zone(_) => return None,
        Event::Stepped { is_up: true } => own("step").up_the_scale(step),
        Event::Orb => classic::orb(chain),
        Event::Star => own("star").up_the_scale(chain.min(9)),
        Event::Gained(power) => classic::power_up(power),
        Event::Mounted(_) => own("ride"),
        Event::Expiring => shared("expiring"),
        Event::Dismounted { .. } => own("ride-lost"),
        Event::Flipped => own("flip"),
        Event::Scraped(_) => shared("scrape"),
        Event::EnergyLow => shared("low-energy"),
        Event::EnergyOut => shared("empty"),
        Event::WipedOut => own("wipeout"),
        Event::Trick { trick: Trick::Launch, .. } => own("launch"),
        Event::Trick { trick: Trick::Gulp, .. } => own("gulp"),
        Event::Trick { .. } => own("trick").up_the_scale(step),
        Event::Destroyed(_) => shared("smash"),
        Event::Signed(_) => own("sign"),
        Event::Chased(_) => own("roar"),
        Event::Warned(_) => own("warning"),
        Event::Blasted => own("zap"),
        Event::Escaped { .. } => own("escaped"),
        Event::BrokeOut(_) => own("break-out"),
        Event::CameBack => own("dive-in"),
        Event::Wrecked(_) => shared("crash"),
    })
}
