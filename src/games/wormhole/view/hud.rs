//! Wormhole's one number, its warnings, and the mirror's readings of the gauges on the ship.

use super::gauges::Dials;
use super::layout::ScreenLayout;
use crate::games::wormhole::rules::tunnel::{self, Side, ZONE_LENGTH};
use crate::games::wormhole::rules::{Cause, FATAL_CONTACT, Flight, LOW_ENERGY, Power};
use crate::gfx::palette::{CREAM, GOLD, LILAC};
use crate::gfx::{Rect, TextStyle};
use crate::play::marked;
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Text, text};
use crate::ui::theme::READING;
use crate::ui::{Look, Node, Ui};

/// A zone's name shows for this far into it.
const ZONE_TITLE_LENGTH: f32 = 900.0;

pub fn cause_in_words(cause: Cause, is_upright: bool) -> Text {
    match cause {
        Cause::Wave(Side::Ceiling) if is_upright => text!(wormhole::left_wave),
        Cause::Wave(Side::Floor) if is_upright => text!(wormhole::right_wave),
        Cause::Wave(Side::Ceiling) => text!(wormhole::upper_wave),
        Cause::Wave(Side::Floor) => text!(wormhole::lower_wave),
        Cause::Stranded => text!(wormhole::stranded),
        Cause::Debris => text!(wormhole::debris),
    }
}

pub fn power_name(power: Power) -> Text {
    match power {
        Power::Overdrive => text!(wormhole::overdrive),
        Power::Magnet => text!(wormhole::magnet),
    }
}

/// `number` is counted from 0.
pub fn zone_name(flight: &Flight, number: usize) -> Text {
    text!(wormhole::zone[flight.content.zone(number).id])
}

pub fn dials(flight: &Flight) -> Dials {
    Dials {
        loadout: flight.loadout,
        energy: flight.energy,
        opacity: 1.0,
        powers: flight.powers,
        contact: flight.contact,
    }
}

/// The gauges on the ship, for the mirror.
pub fn read_dials(dials: &Dials, area: Rect, ui: &mut Ui) {
    let mut gauge = |name, value: u32| ui.add(Node::reading(name, value, area, Look::Unpainted).running());
    gauge(text!(wormhole::energy), dials.energy.ceil() as u32);
    gauge(text!(wormhole::hull), FATAL_CONTACT.saturating_sub(dials.contact));
    for (power, left) in Power::ALL.into_iter().zip(dials.powers).filter(|(_, left)| *left > 0) {
        gauge(power_name(power), left.div_ceil(TICKS_PER_SECOND));
    }
}

/// `is_assisted` is said of whichever is further: this flight, or the best before it.
pub fn declare(flight: &Flight, best: u32, is_assisted: bool, layout: &ScreenLayout, ui: &mut Ui) {
    let years = flight.light_years();
    let small = READING.size(TextStyle::SMALLEST).outlined(2.0);
    ui.big_number(text!(wormhole::light_years), years, layout.number, true);
    let under_number = Rect { y: layout.number.bottom(), h: 18.0, ..layout.number };
    ui.add(Node::caption(text!(wormhole::light_years), under_number, small.size(16.0).color(GOLD)));
    // While the flight is itself the best, the two numbers would be the same.
    let look = if best > years { Look::Text(small.color(LILAC)) } else { Look::Unpainted };
    ui.add(
        Node::reading(text!(common::best), marked(best.max(years), is_assisted), layout.best, look).running(),
    );

    read_dials(&dials(flight), under_number, ui);
    if let Some(words) = message(flight) {
        ui.message(words, if flight.energy <= LOW_ENERGY { GOLD } else { CREAM }, layout.message);
    }
}

/// The one thing most worth saying now.
fn message(flight: &Flight) -> Option<Text> {
    let zone = tunnel::zone_number(flight.distance);
    Some(match flight.distance {
        _ if flight.wreck.is_some() || flight.ticks == 0 => return None,
        _ if flight.energy == 0.0 => text!(wormhole::no_energy),
        _ if flight.energy <= LOW_ENERGY => text!(wormhole::low_energy),
        distance if distance % ZONE_LENGTH < ZONE_TITLE_LENGTH => {
            text!(wormhole::zone_title, number = zone + 1, name = zone_name(flight, zone))
        }
        _ => return None,
    })
}
