//! What each event sounds like.

use super::rules::Event;
use super::rules::puck::BELL_POINTS;
use crate::audio::{Audio, Songbook};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/striker.json")));

pub fn play(event: Event, audio: &mut Audio) {
    if event == Event::Awarded(BELL_POINTS) {
        audio.play(SOUNDS.sound("bell"));
    }
    audio.play(match event {
        Event::Notch(notch) => SOUNDS.sound("notch").transposed([0, 4, 7, 12][notch as usize - 1]),
        Event::Swung => SOUNDS.sound("swing"),
        Event::Hit => SOUNDS.sound("thump"),
        Event::Peg(peg) => SOUNDS.sound("peg").up_the_scale(peg as usize - 1),
        Event::Awarded(points) => SOUNDS.sound(&format!("award-{points}")),
        Event::Landed => SOUNDS.sound("land"),
        Event::Congratulated => SOUNDS.sound("congratulations"),
        Event::TurnPassed => return,
    });
}
