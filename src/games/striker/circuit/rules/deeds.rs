//! What missions count.

use super::bout::{Bout, Climb};
use super::phrase::{Grade, Kind};
use super::{Circuit, Event, Options};
use crate::sim::Deeds;

pub fn note(rules: &Circuit, events: &[Event], deeds: &mut Deeds) {
    let bout = &rules.bout;
    for event in events {
        match *event {
            // A warm-up lifts nothing, and its bombs go by even if nobody is playing.
            Event::Met { kind: Kind::Feint, lift, .. } => deeds.add_if("bombs", lift > 0),
            Event::Met { kind, grade, .. } => {
                deeds.add_if("balloons", kind == Kind::Release);
                deeds.set("perfects", if grade == Grade::Perfect { deeds.now("perfects") + 1 } else { 0 });
            }
            Event::Slipped(_) => deeds.set("perfects", 0),
            Event::Reached(rungs) => {
                let Some(finished) = &bout.previous else { continue };
                deeds.add_if("silent-phrases", finished.is_silent);
                deeds.add_if("has-gone-on", rungs > 1);
                deeds.set("is-hot", finished.is_hot.into());
            }
            Event::Banked(climb) => note_bank(bout, climb, deeds),
            Event::Decided if bout.is_won() => note_win(rules, deeds),
            Event::RivalCame => {
                deeds.set("has-gone-on", 0);
                // A streak is one player's.
                if rules.players() > 1 {
                    deeds.set("perfects", 0);
                }
            }
            _ => {}
        }
    }
}

fn note_bank(bout: &Bout, climb: Climb, deeds: &mut Deeds) {
    let has_just_won = bout.is_won() && bout.banked - climb.height <= bout.target;
    deeds.set("banked-rungs", climb.rungs as u32);
    deeds.add_if("wobbly-banks", climb.wobbles);
    deeds.add_if("hot-banks", deeds.now("is-hot") > 0);
    deeds.add_if("last-chord-wins", has_just_won && bout.beat() >= bout.metre.start_of(bout.last_bar()));
}

fn note_win(rules: &Circuit, deeds: &mut Deeds) {
    deeds.add_if("clean-wins", !rules.bout.has_fallen);
    deeds.add_if("three-stars", rules.bout.stars() == 3);
    deeds.add_if("low-wins", deeds.now("has-gone-on") == 0);
    if rules.options == Options::Tour {
        deeds.add("rivals");
        deeds.add_if("comebacks", rules.earlier().last().is_some_and(|played| played.stars == 0));
    }
}
