//! The rules play the zones that they are given, and all that has an id has its words.

use crate::games::wormhole::bot::Pilot;
use crate::games::wormhole::classic::Classic;
use crate::games::wormhole::editions::FIRST;
use crate::games::wormhole::rules::Flight;
use crate::games::wormhole::rules::ship::{Loadout, MODELS, Upgrade};
use crate::games::wormhole::rules::zone::{Content, Zone};
use crate::play::Mode;
use crate::sim::{Bot, Code, Run, Skill};
use crate::text::text;

/// Of an expert's flight on seed 7.
fn checksum(content: &'static Content, seconds: u32) -> u32 {
    let loadout = Loadout::default();
    let mut run = Run::<Flight>::new(content, &loadout, 7);
    let mut pilot = Pilot::new(Skill::EXPERT, 7);
    for _ in 0..60 * seconds {
        if let Some(thrust) = pilot.act(run.rules()) {
            run.apply(thrust);
        }
        run.tick();
    }
    Run::<Flight>::replay(content, loadout.code(), 7, run.recording()).unwrap().1
}

#[test]
fn one_more_zone_changes_a_long_flight_but_not_the_first_edition() {
    let mut zones = FIRST.zones.to_vec();
    zones.push(Zone { id: "sixth", ..FIRST.zones[2].clone() });
    let longer = Box::leak(Box::new(Content { zones: zones.leak() }));
    // Half a minute is well short of the sixth zone, and two minutes are well into it.
    assert_eq!(checksum(longer, 30), checksum(&FIRST, 30));
    assert_ne!(checksum(longer, 120), checksum(&FIRST, 120));
    assert_eq!(checksum(&FIRST, 120), 1_955_898_548);
}

#[test]
fn every_zone_ship_and_upgrade_has_its_lines() {
    for Zone { id, .. } in Classic::EDITIONS.iter().flat_map(|edition| (edition.content)().zones) {
        assert_eq!(text!(wormhole::zone[id]).id(), format!("wormhole.zone[{id}]"));
    }
    for id in MODELS.iter().map(|model| model.id) {
        assert_eq!(text!(wormhole::ship[id]).id(), format!("wormhole.ship[{id}]"));
        assert_eq!(text!(wormhole::blurb[id]).id(), format!("wormhole.blurb[{id}]"));
    }
    for id in Upgrade::ALL.map(Upgrade::id) {
        assert_eq!(text!(wormhole::upgrade[id]).id(), format!("wormhole.upgrade[{id}]"));
        assert_eq!(text!(wormhole::effect[id]).id(), format!("wormhole.effect[{id}]"));
    }
}
