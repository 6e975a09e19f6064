//! What missions count.

use super::trick::Trick;
use super::{Event, Surf};
use crate::sim::Deeds;

pub fn note(surf: &Surf, events: &[Event], deeds: &mut Deeds) {
    for event in events {
        match *event {
            Event::Trick { trick, .. } => note_trick(trick, deeds),
            Event::Stepped { .. } => deeds.set("multiplier", surf.meter.multiplier),
            Event::Star if surf.outside.is_some() => deeds.add("outside-stars"),
            Event::BrokeOut(_) => {
                deeds.add("break-outs");
                deeds.set("outside-stars", 0);
            }
            Event::Flipped => deeds.add("flips"),
            Event::Dismounted { was_hit: false, .. } => deeds.add("whole-rides"),
            Event::Escaped { .. } => deeds.add("escapes"),
            _ => {}
        }
    }
}

fn note_trick(trick: Trick, deeds: &mut Deeds) {
    // One bit for each kind that has been done.
    let done = deeds.now("trick-bits") | 1 << trick as u32;
    deeds.set("trick-bits", done);
    deeds.set("trick-kinds", done.count_ones());
    deeds.add(match trick {
        Trick::Crossover => "crossovers",
        Trick::Launch => "launches",
        Trick::Barrel => "barrels",
        Trick::Bullseye => "bullseyes",
        Trick::Slingshot => "slingshots",
        Trick::Narrows => "narrows",
        Trick::Gulp => "gulps",
        _ => return,
    });
}
