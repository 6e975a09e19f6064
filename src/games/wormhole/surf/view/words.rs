//! What things are called in Surf, and all that it says to a screen reader.

use crate::games::wormhole::rules::tunnel::Side;
use crate::games::wormhole::surf::rules::itinerary::{Creature, Leg};
use crate::games::wormhole::surf::rules::ride::Ride;
use crate::games::wormhole::surf::rules::trick::Trick;
use crate::games::wormhole::surf::rules::{Cause, Event, Surf};
use crate::games::wormhole::view::hud as classic;
use crate::text::{Text, text};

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

pub fn creature_name(creature: Creature) -> Text {
    match creature {
        Creature::Hiss => text!(surf::hiss),
        Creature::Crackle => text!(surf::crackle),
        Creature::Howl => text!(surf::howl),
    }
}

pub fn zone_name(leg: Leg, surf: &Surf) -> Text {
    text!(surf::zone[surf.course.itinerary.zone(leg).id])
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
