//! What missions count.

use super::meter::NOTCHES;
use super::puck::BELL_POINTS;
use super::{Event, SCORED_STRIKES, Striker, Style};
use crate::sim::Deeds;

const STRONG: u32 = 4;

pub fn note(rules: &Striker, events: &[Event], deeds: &mut Deeds) {
    if rules.style == Style::Lucky || rules.tally().attempts as usize > SCORED_STRIKES {
        return;
    }
    for event in events {
        match *event {
            // How long the meter has been watched for this strike.
            Event::Notch(_) => deeds.add("notches"),
            Event::Awarded(points) => note_award(rules, points, deeds),
            _ => {}
        }
    }
}

fn note_award(rules: &Striker, points: u32, deeds: &mut Deeds) {
    let rang = points == BELL_POINTS;
    let notches = deeds.now("notches");
    deeds.set("notches", 0);
    deeds.add_if("bells", rang);
    deeds.add_if("quick-strikes", points >= STRONG && notches <= NOTCHES);
    deeds.add_if("patient-bells", rang && notches >= 3 * NOTCHES);

    // These are read from the striker's own tally, so that a party cannot share them.
    let scored = &rules.tally().scored;
    let latest = || scored.iter().rev().copied();
    deeds.add_if("last-bell", rang && scored.len() == SCORED_STRIKES);
    deeds.set("bell-streak", rules.tally().streak);
    deeds.set("strong-streak", latest().take_while(|award| *award >= STRONG).count() as u32);
    deeds.set("kinds", (0..=BELL_POINTS).filter(|award| scored.contains(award)).count() as u32);
    if latest().take(points as usize).eq((1..=points).rev()) {
        deeds.set("stairs", points);
    }
}
