//! What Harvest sounds like.

use super::rules::thing::{Kind, Thing, Variety};
use super::rules::touch::APPLES_TO_CLEAR_ONE;
use super::rules::{Event, Harvest};
use crate::audio::{Audio, Songbook};

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/harvest.json")));

/// The ids of the seasons, which are also the names of their tunes.
pub const SEASONS: [&str; 4] = ["spring", "summer", "autumn", "winter"];
/// A string climbs two octaves, and then goes round the upper one.
const OCTAVE: usize = 5;

pub fn play(event: &Event, rules: &Harvest, audio: &mut Audio) {
    let name = match event {
        Event::Threaded(Thing { kind: Kind::Apple(Variety::Golden), .. }, _) => "gold",
        Event::Threaded(_, count) => {
            let step = *count as usize - 1;
            let step = if step < OCTAVE { step } else { OCTAVE + (step - OCTAVE) % (OCTAVE + 1) };
            return audio.play(SOUNDS.sound("thread").up_the_scale(step));
        }
        Event::Banked(haul) => {
            for (name, is_due) in [("paid", haul.pay.is_some()), ("sweep", haul.cleared > 0)] {
                if is_due {
                    audio.play(SOUNDS.sound(name));
                }
            }
            if haul.twine.count() >= 2 * APPLES_TO_CLEAR_ONE { "bank-big" } else { "bank" }
        }
        Event::Took(Thing { kind: Kind::Magnet, .. }) => "magnet",
        Event::Took(Thing { kind: Kind::Acorn, .. }) => "shield",
        Event::Took(_) => "rustle",
        Event::Came(Kind::Wasp) => "wasp",
        Event::Came(Kind::Crow) => "caw",
        Event::Came(_) => "shiver",
        Event::Cracked(_) => "crack",
        Event::Shooed(_) => "shoo",
        Event::Stolen(_) => "steal",
        Event::Shielded(_) => "clang",
        Event::Snapped { .. } => "snap",
        Event::Fell(_) => "thud",
        Event::Bounced(_) => "boing",
        Event::Ripened(_) => "ripe",
        Event::Popped(_) => "pop",
        Event::GustComing => "gust",
        Event::CustomerCame => "customer",
        Event::CustomerLeft => "huff",
        Event::OrderReady => "ready",
        Event::SpellBegan if rules.year.is_new_season() => "season",
        Event::TreeTickled => "sneeze",
        Event::Lost => "over",
        Event::SpellBegan | Event::Vanished(_) | Event::TreeSneezed => return,
    };
    audio.play(SOUNDS.sound(name));
}
