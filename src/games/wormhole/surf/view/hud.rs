//! Surf's one number, its messages, and all that it says to a screen reader.

use super::art::STEP_COLORS;
use crate::games::wormhole::rules::LOW_ENERGY;
use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::beat::{self, LEG_BEATS};
use crate::games::wormhole::surf::rules::chase::{BURSTS, MOST_LEAD};
use crate::games::wormhole::surf::rules::itinerary::{Creature, Leg};
use crate::games::wormhole::surf::rules::ride::Ride;
use crate::games::wormhole::surf::rules::trick::Trick;
use crate::games::wormhole::surf::rules::{Cause, Event, Surf};
use crate::games::wormhole::view::gauges::Dials;
use crate::games::wormhole::view::hud as classic;
use crate::games::wormhole::view::layout::ScreenLayout;
use crate::gfx::palette::{CREAM, GOLD};
use crate::gfx::{Color, Rect};
use crate::sim::{Limited, TICKS_PER_SECOND};
use crate::text::{Text, text};
use crate::ui::theme::READING;
use crate::ui::{Look, Node, Ui};

/// A zone's name shows for this many beats.
const TITLE_BEATS: u32 = 6;

pub fn cause_in_words(cause: Cause, is_upright: bool) -> Text {
    match cause {
        Cause::AsInClassic(cause) => classic::cause_in_words(cause, is_upright),
        Cause::Gap => text!(surf::lost_in_gap),
        Cause::Gate => text!(surf::hit_gate),
        Cause::Hole => text!(surf::fell_in_hole),
        Cause::Echo => text!(surf::hit_echo),
        Cause::Attacked(creature) => text!(surf::attacked, name = creature_name(creature)),
        Cause::Caught(creature) => text!(surf::caught, name = creature_name(creature)),
    }
}

pub fn trick_name(trick: Trick) -> Text {
    match trick {
        Trick::Aerial => text!(surf::aerial),
        Trick::Crossover => text!(surf::crossover),
        Trick::Thread => text!(surf::thread),
        Trick::NearMiss => text!(surf::near_miss),
        Trick::Launch => text!(surf::launch),
        Trick::Barrel => text!(surf::barrel),
        Trick::Leap => text!(surf::leap),
        Trick::Bullseye => text!(surf::bullseye),
        Trick::Slingshot => text!(surf::slingshot),
        Trick::Narrows => text!(surf::narrows),
        Trick::Gulp => text!(surf::gulp),
        Trick::Smash => text!(surf::smash),
    }
}

pub fn ride_name(ride: Ride) -> Text {
    match ride {
        Ride::Board => text!(surf::surfboard),
        Ride::Whale => text!(surf::whale),
        Ride::Twins => text!(surf::twins),
    }
}

fn creature_name(creature: Creature) -> Text {
    match creature {
        Creature::Hiss => text!(surf::hiss),
        Creature::Crackle => text!(surf::crackle),
        Creature::Howl => text!(surf::howl),
    }
}

fn zone_name(leg: Leg, surf: &Surf) -> Text {
    text!(surf::zone[surf.course.itinerary.zone(leg).id])
}

pub fn dials(surf: &Surf) -> Dials {
    Dials {
        loadout: surf.ship.loadout,
        energy: surf.ship.energy,
        // Surfing keeps the tank nearly full, and the arc would then only hide the wave.
        opacity: (8.0 * (0.8 - surf.ship.energy / surf.ship.loadout.tank())).limited(0.0, 1.0),

        powers: surf.ship.powers,
        contact: surf.contact,
    }
}

pub fn declare(surf: &Surf, layout: &ScreenLayout, ui: &mut Ui) {
    ui.big_number(text!(common::score), surf.score(), layout.number, true);
    let under_number = Rect { y: layout.number.bottom(), h: 20.0, ..layout.number };
    let multiple = surf.meter.multiplier;
    let style = READING.size(17.0).outlined(2.5).color(STEP_COLORS[multiple as usize - 1]);
    let value = text!(surf::multiple, multiple);
    ui.add(Node::reading(text!(surf::multiplier), value, under_number, Look::Text(style)).running());
    classic::read_dials(&dials(surf), under_number, ui);
    let ride = surf.ship.ride.map(|ride| (ride_name(ride), surf.ride_ticks.div_ceil(TICKS_PER_SECOND)));
    let lead = surf.chase.map(|chase| (text!(surf::lead), (100.0 * chase.lead / MOST_LEAD) as u32));
    for (name, value) in ride.into_iter().chain(lead) {
        ui.add(Node::reading(name, value, under_number, Look::Unpainted).running());
    }
    if let Some((words, color)) = message(surf) {
        ui.message(words, color, layout.message);
    }
}

/// The one thing most worth saying now.
fn message(surf: &Surf) -> Option<(Text, Color)> {
    let leg = surf.leg();
    let beat = surf.ship.progress.beat % LEG_BEATS;
    Some(match surf.chase {
        _ if surf.wreck.is_some() || surf.ship.ticks == 0 => return None,
        _ if surf.outside.is_some() => (text!(surf::outside), GOLD),
        Some(chase) => {
            let ticks = BURSTS.saturating_sub(beat) * beat::ticks_per_beat(surf.ship.progress.leg());
            let seconds = ticks.div_ceil(TICKS_PER_SECOND);
            (text!(surf::hold_off, name = creature_name(chase.creature), seconds), GOLD)
        }
        _ if surf.ship.energy <= LOW_ENERGY && surf.ship.ride.is_none() => (text!(surf::low_energy), GOLD),
        _ if beat < TITLE_BEATS && leg.creature.is_none() => {
            (text!(wormhole::zone_title, number = leg.zone_number + 1, name = zone_name(leg, surf)), CREAM)
        }
        _ => return None,
    })
}

pub fn announcement(event: Event, surf: &Surf, is_upright: bool) -> Option<Text> {
    Some(match event {
        Event::Gained(power) => text!(wormhole::power_gained, power = classic::power_name(power)),
        Event::Mounted(ride) => text!(wormhole::power_gained, power = ride_name(ride)),
        Event::Expiring => text!(surf::ending_soon),
        Event::Dismounted { .. } => text!(surf::ride_over),
        Event::EnergyLow => text!(wormhole::energy_is_low),
        Event::EnergyOut => text!(wormhole::energy_is_out),
        Event::Stepped { .. } => text!(surf::stepped, multiple = surf.meter.multiplier),
        Event::WipedOut => text!(surf::wipeout),
        Event::Trick { trick, points, .. } => text!(surf::earned, what = trick_name(trick), points),
        Event::Zone(leg) => {
            text!(wormhole::zone_entered, number = leg.zone_number + 1, name = zone_name(leg, surf))
        }
        Event::Signed(Side::Ceiling) if is_upright => text!(surf::rich_left),
        Event::Signed(Side::Floor) if is_upright => text!(surf::rich_right),
        Event::Signed(Side::Ceiling) => text!(surf::rich_above),
        Event::Signed(Side::Floor) => text!(surf::rich_below),
        Event::Chased(creature) => text!(surf::chased, name = creature_name(creature)),
        Event::Warned(creature) => text!(surf::warned, name = creature_name(creature)),
        Event::Escaped { points } => text!(surf::earned, what = text!(surf::escape), points),
        Event::BrokeOut(_) => text!(surf::outside),
        Event::CameBack => text!(surf::came_back),
        Event::Wrecked(cause) => cause_in_words(cause, is_upright),
        Event::Orb
        | Event::Star
        | Event::Flipped
        | Event::Scraped(_)
        | Event::Destroyed(_)
        | Event::Blasted => {
            return None;
        }
    })
}
