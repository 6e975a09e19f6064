//! What each event sounds like.

use super::rules::{End, Event, Orchard, STREAK};
use crate::audio::{Audio, Songbook};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/apples.json")));

pub fn play(event: Event, orchard: &Orchard, audio: &mut Audio) {
    audio.play(match event {
        Event::Caught(..) => SOUNDS.sound("catch").up_the_scale(((orchard.streak - 1) % STREAK) as usize),
        Event::Dropped(_) => SOUNDS.sound("miss"),
        Event::Fooled(_) => SOUNDS.sound("wrong"),
        Event::Tossed => SOUNDS.sound("toss"),
        Event::Burst(_) => SOUNDS.sound("fizz"),
        Event::Destroyed(_) => return,
        Event::Thawed => SOUNDS.sound("thaw"),
        Event::Reached(_) => SOUNDS.sound("level"),
        Event::Streak(_) => SOUNDS.sound("streak"),
        Event::Ended(End::Won) => SOUNDS.sound("win"),
        Event::Ended(End::Lost) => SOUNDS.sound("lose"),
        Event::Ended(End::TimeUp) => SOUNDS.sound("round-over"),
    });
}
