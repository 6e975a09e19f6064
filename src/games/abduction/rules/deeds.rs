//! What missions count. Nothing here looks at the level's number, since a run may begin at any level.

use super::thing::Kind;
use super::{Event, Phase, Raid, STREET};
use crate::sim::Deeds;

pub fn note(raid: &Raid, events: &[Event], deeds: &mut Deeds) {
    for event in events {
        match *event {
            Event::Grabbed(_) => {
                let Some(cargo) = raid.cargo() else { continue };
                deeds.set("is-from-above", u32::from(cargo.lane.y < STREET));
                deeds.add_if("mid-air-catches", cargo.kind.is_person() && cargo.y < cargo.lane.y);
            }
            // Being seen drops the cargo too.
            Event::Dropped(kind) => deeds.add_if("spared", kind.is_animal() && raid.phase == Phase::Playing),
            Event::Taken(kind) if kind.is_person() => {
                deeds.add("people-streak");
                deeds.add_if("from-above", deeds.now("is-from-above") > 0);
                deeds.add_if("in-countdown", raid.patrol.countdown().is_some());
            }
            Event::Taken(kind) => {
                deeds.set("people-streak", 0);
                deeds.add_if("cows", kind == Kind::Cow);
            }
            Event::AllClear => deeds.add("cars"),
            Event::Entered(Phase::Completed(_)) => {
                deeds.add("levels");
                deeds.add_if("perfect-levels", raid.stars() == [true; 3]);
                deeds.set("cows-kept", deeds.now("cows"));
            }
            _ => {}
        }
    }
}
