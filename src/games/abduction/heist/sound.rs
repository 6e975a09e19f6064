//! What each event sounds like, and which tune is heard.

use super::rules::content::Landmark;
use super::rules::kind::Kind;
use super::rules::night::Theft;
use super::rules::{Event, Heist, Phase};
use crate::audio::{Songbook, Sound};
use crate::games::abduction::sound::SOUNDS as CLASSIC;
use crate::play::Music;

pub static SOUNDS: Songbook = Songbook::new(include_str!(concat!(env!("OUT_DIR"), "/music/heist.json")));

/// A rising run of notes stops climbing after this many.
const HIGHEST_STEP: usize = 10;
/// The music quickens at this step of the alarm, or with this many ticks left.
const HOT_ALARM: u32 = 2;
const LAST_TICKS: u32 = 12 * 60;

pub fn music(heist: &Heist) -> Music {
    let night = &heist.night;
    let (tune, interlude, is_due) = match night.place.landmark {
        Landmark::Headquarters => ("bureau", "grand-larceny", night.theft != Theft::NotYet),
        _ => ("tiptoe", "caper", night.alarm >= HOT_ALARM || night.ticks_left < LAST_TICKS),
    };
    Music { tune: SOUNDS.sound(tune), interlude: Some((SOUNDS.sound(interlude), is_due)) }
}

/// `order` is their place on the chain.
pub fn going_aboard(order: usize) -> Sound {
    SOUNDS.sound("bank").up_the_scale(order.min(HIGHEST_STEP))
}

fn cry(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Dog => Some("dog"),
        Kind::Cat => Some("cat"),
        Kind::Cow => Some("cow"),
        Kind::Bin => Some("clutter"),
        _ => None,
    }
}

pub fn effect(event: Event, heist: &Heist) -> Option<Sound> {
    let step = heist.chain.links.len().saturating_sub(1).min(HIGHEST_STEP);
    let name = match event {
        Event::Linked(kind) | Event::Landed(kind, _) if kind.is_junk() => {
            return Some(CLASSIC.sound(cry(kind)?));
        }
        Event::Linked(_) => return Some(SOUNDS.sound("link").up_the_scale(step)),
        Event::Dropped(_) => return Some(CLASSIC.sound("drop")),
        Event::Seen => return Some(CLASSIC.sound("blocked")),
        Event::Hid => return Some(CLASSIC.sound("hide")),
        Event::Showed => return Some(CLASSIC.sound("show")),
        Event::CloakLow => return Some(CLASSIC.sound("gauge-low")),
        Event::Alarmed => return Some(CLASSIC.sound("siren")),
        Event::Entered(Phase::Dawn(_)) if heist.night.is_short() => return Some(CLASSIC.sound("lose")),
        Event::Entered(Phase::Dawn(_)) if heist.night.theft == Theft::Done => "stolen",
        Event::Entered(Phase::Dawn(_)) => "dawn",
        Event::Entered(Phase::Caught { .. }) => "caught",
        Event::Entered(Phase::Wrenching(_)) => "wrench",
        Event::Entered(_) => return None,
        Event::Landed(..) => "thud",
        Event::Swatted(_) => "swat",
        Event::Snagged(_) => "snag",
        Event::Clanged(_) => "clang",
        Event::Oompah => "oompah",
        Event::Delivered { is_spoiled: true, .. } => "spoiled",
        Event::Delivered { .. } => "paid",
        Event::OrderFilled { .. } => "order",
        Event::HasEnough => "quota",
        Event::Noticed(_) | Event::Unmasked(_) => "huh",
        Event::Shrugged => "shrug",
        Event::Smoked => "poof",
        Event::Witnessed => "dial",
        Event::Happened(_) | Event::Unguarded => "happening",
        Event::Count(_) => "tick",
        Event::NightFell => "gadget",
    };
    Some(SOUNDS.sound(name))
}
