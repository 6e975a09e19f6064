//! What missions count.

use super::object::{Kind, SIDE};
use super::{End, Event, Level, Options, Orchard};
use crate::sim::Deeds;

/// An apple below this is about to land.
const LOW: f32 = 0.75 * SIDE;

pub fn note(rules: &Orchard, events: &[Event], deeds: &mut Deeds) {
    if rules.drill.is_some() {
        return;
    }
    for event in events {
        match *event {
            Event::Caught(apple, _) => {
                deeds.set("streak", rules.streak);
                deeds.add_if("high-catches", apple.y < SIDE / 2.0);
                deeds.add_if("low-catches", apple.y > LOW);
                deeds.add_if("red-apples", apple.kind == Kind::RedApple);
                deeds.add_if("frozen-apples", apple.frozen > 0);
                deeds.add_if("last-life-catches", rules.lives == 1);
            }
            Event::Dropped(_) | Event::Fooled(_) => deeds.add("mistakes"),
            // What a bottle destroys follows its burst.
            Event::Burst(_) => deeds.set("blasted", 0),
            Event::Destroyed(_) => deeds.add("blasted"),
            Event::Streak(multiple) => deeds.set("multiple", multiple),
            Event::Ended(End::Won) if rules.options == Options::From(Level::Easy) => {
                deeds.add_if("flawless-win", deeds.now("mistakes") == 0)
            }
            _ => {}
        }
    }
}
