//! What missions count.

use super::{Event, Flight, Power};
use crate::sim::Deeds;

/// An orb this far behind is out of any ship's reach.
const MISSED: f32 = 60.0;

pub fn note(flight: &Flight, events: &[Event], deeds: &mut Deeds) {
    let passed = flight.before.distance - MISSED..flight.distance - MISSED;
    if flight.course.pickups.iter().any(|orb| orb.power.is_none() && passed.contains(&orb.x)) {
        deeds.set("orb-streak", 0);
    }
    for event in events {
        match event {
            Event::Orb => {
                deeds.add("orbs");
                deeds.add("orb-streak");
                deeds.add_if("magnet-orbs", flight.has(Power::Magnet));
                let is_full = flight.energy >= flight.loadout.tank();
                deeds.add_if("refills", is_full && deeds.now("has-run-low") > 0);
            }
            Event::EnergyLow => deeds.add("has-run-low"),
            Event::Smashed(_) => deeds.add("smashes"),
            Event::NearMiss => deeds.add("near-misses"),
            _ => {}
        }
    }
    // A scrape counts once the ship is clear of the wave.
    deeds.add_if("scrapes", flight.contact == 0 && deeds.now("contact") > 0 && flight.wreck.is_none());
    deeds.set("contact", flight.contact);
    deeds.set("light-years", flight.light_years());
}
