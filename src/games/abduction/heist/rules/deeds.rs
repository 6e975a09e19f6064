//! What missions count.

use super::being::{Being, Doing};
use super::kind::Kind;
use super::night::MOST_ALARM;
use super::pursuer::Mind;
use super::{Event, Heist, LIVES, Phase};
use crate::sim::Deeds;

/// A cow stops nothing from further off than this.
const COW_REACH: f32 = 160.0;

pub fn note(heist: &Heist, events: &[Event], deeds: &mut Deeds) {
    let beings = &heist.crowd.beings;
    let witnesses = beings.iter().filter(|being| being.is_witness()).count() as u32;
    for event in events {
        match *event {
            Event::Linked(_) => deeds.add_if("witnesses-lifted", witnesses < deeds.now("witnesses")),
            // A catch sheds the chain too, and that is no trick.
            Event::Landed(Kind::Dog, _) if heist.phase == Phase::Playing => {
                let is_led = heist.pursuers.iter().any(|guard| matches!(guard.mind, Mind::LedAway(_)));
                deeds.add_if("guards-led", is_led);
            }
            Event::Clanged(_) => deeds.add("clangs"),
            Event::OrderFilled { .. } => deeds.add("orders"),
            Event::Delivered { people, .. } => note_delivery(heist, people, deeds),
            Event::Entered(Phase::Dawn(_)) if !heist.night.is_short() => {
                deeds.add_if("quiet-nights", heist.night.alarm == 0);
                deeds.add_if("safe-nights", heist.lives == LIVES);
            }
            _ => {}
        }
    }
    deeds.set("witnesses", witnesses);
    // A stampede stops traffic too, but only a cow that has been lifted sits.
    for car in heist.pursuers.iter().filter(|car| car.mind == Mind::Blocked) {
        let is_in_way = |cow: &Being| cow.doing == Doing::Sitting && (cow.at.x - car.at.x).abs() < COW_REACH;
        deeds.add_if("cow-blocks", beings.iter().any(is_in_way));
    }
}

fn note_delivery(heist: &Heist, people: u32, deeds: &mut Deeds) {
    let kinds = || heist.last_delivery.iter().map(|link| link.who.kind);
    let has = |wanted: &[Kind]| wanted.iter().all(|kind| kinds().any(|other| other == *kind));
    deeds.set("chain", people);
    if heist.chain.is_unseen {
        deeds.set("unseen-chain", people);
    }
    deeds.add_if("dog-ends", people > 0 && kinds().next_back() == Some(Kind::Dog));
    deeds.add_if("couples", has(&[Kind::Bride, Kind::Groom]));
    deeds.add_if("bands", has(heist.content.band));
    deeds.add_if("circuses", has(&[Kind::Clown, Kind::Strongman]));
    deeds.add_if("full-alarms", heist.night.alarm == MOST_ALARM);
    deeds.add_if("headquarters", has(&[Kind::Headquarters]));
}
