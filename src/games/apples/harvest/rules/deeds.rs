//! What missions count.

use super::stall::PAY_AN_APPLE;
use super::thing::{Coat, Kind, Thing, Variety};
use super::year::SEASON;
use super::{Event, Harvest, Haul};
use crate::sim::Deeds;

pub fn note(rules: &Harvest, events: &[Event], deeds: &mut Deeds) {
    for event in events {
        match event {
            Event::Threaded(apple, _) => {
                deeds.add_if("bounced", apple.has_bounced);
                deeds.add_if("iced", apple.coat == Coat::CrackedIce);
                deeds.add_if("bubbles", apple.coat == Coat::Bubble);
                deeds.add_if("bumper-apples", rules.crop.age.is_some());
            }
            Event::TreeTickled => deeds.set("bumper-apples", 0),
            Event::Shooed(_) => deeds.add("crows"),
            Event::Banked(haul) => note_haul(rules, haul, deeds),
            Event::SpellBegan => deeds.set("seasons", rules.year.ticks / SEASON),
            _ => {}
        }
    }
}

fn note_haul(rules: &Harvest, Haul { twine, pay, cleared }: &Haul, deeds: &mut Deeds) {
    let count = twine.count();
    deeds.set("string", count);
    deeds.set("worth", twine.worth());
    deeds.set("golden", twine.multiple() - 1);
    deeds.set("ripe", twine.beads.iter().filter(|bead| bead.is_ripe).count() as u32);
    deeds.set("cleared", deeds.now("cleared") + cleared);
    deeds.add_if("orders", pay.is_some());
    // The customer has gone, but the pay tells how many apples they asked for.
    deeds.add_if("exact-orders", *pay == Some(twine.worth() + PAY_AN_APPLE * count));
    // A golden apple stands for any colour, as it does in an order.
    if twine.beads.iter().all(|bead| bead.variety != Variety::Green) {
        deeds.set("red-string", count);
    }
    let is_hunting = |thing: &Thing| thing.kind == Kind::Wasp && thing.is_in_play();
    if rules.things.iter().any(is_hunting) {
        deeds.set("wasp-string", count);
    }
    if rules.light().is_some() {
        deeds.set("night-string", count);
    }
}
