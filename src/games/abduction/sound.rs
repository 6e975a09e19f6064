//! What each event sounds like.

use super::rules::thing::Kind;
use super::rules::{Event, Fate, Phase, Raid};
use crate::audio::{Audio, Songbook};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/abduction.json")));

/// The ray's hum is started afresh this often while it is on.
const HUM_SECONDS: f32 = 0.4;

#[derive(Default)]
pub struct Hum {
    seconds_left: f32,
}

impl Hum {
    /// Call it in every frame.
    pub fn keep_up(&mut self, is_on: bool, seconds: f32, audio: &mut Audio) {
        self.seconds_left = if is_on { self.seconds_left - seconds } else { 0.0 };
        if self.seconds_left < 0.0 {
            self.seconds_left += HUM_SECONDS;
            audio.play(SOUNDS.sound("ray"));
        }
    }
}

pub fn play(event: Event, raid: &Raid, audio: &mut Audio) {
    audio.play(match event {
        Event::Taken(kind) if kind.is_person() => {
            SOUNDS.sound("person").up_the_scale((raid.score as usize - 1) % 5)
        }
        // An animal protests as soon as it is grabbed, which is the cue to let go.
        Event::Grabbed(Kind::Dog) | Event::Taken(Kind::Dog) => SOUNDS.sound("dog"),
        Event::Grabbed(Kind::Cat) | Event::Taken(Kind::Cat) => SOUNDS.sound("cat"),
        Event::Grabbed(Kind::Cow) | Event::Taken(Kind::Cow) => SOUNDS.sound("cow"),
        Event::Grabbed(kind) if kind.is_person() => SOUNDS.sound("grab"),
        Event::Grabbed(_) | Event::Taken(_) => SOUNDS.sound("clutter"),
        Event::Dropped(_) => SOUNDS.sound("drop"),
        Event::Blocked => SOUNDS.sound("blocked"),
        Event::Hid => SOUNDS.sound("hide"),
        Event::Showed => SOUNDS.sound("show"),
        Event::GaugeLow => SOUNDS.sound("gauge-low"),
        Event::Siren => SOUNDS.sound("siren"),
        Event::Count(_) => SOUNDS.sound("count"),
        Event::AllClear => SOUNDS.sound("all-clear"),
        Event::Entered(Phase::Completed(_)) => SOUNDS.sound("win"),
        Event::Entered(Phase::Ending) => SOUNDS.sound("ending"),
        Event::Entered(Phase::Over(Fate::Took(_), _)) => SOUNDS.sound("lose"),
        Event::Entered(Phase::Over(fate, _)) if fate != Fate::WentHome => SOUNDS.sound("seen"),
        Event::Entered(_) => return,
    });
}
