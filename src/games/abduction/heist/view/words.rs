//! All that Heist says: names, messages, and what a screen reader is told.

use crate::games::abduction::heist::rules::being::Being;
use crate::games::abduction::heist::rules::content::{Happening, Place};
use crate::games::abduction::heist::rules::gadget::Gadget;
use crate::games::abduction::heist::rules::kind::Kind;
use crate::games::abduction::heist::rules::lifting::{BEAM_REACH, HOOK};
use crate::games::abduction::heist::rules::night::{HAPPENING, Night, Theft};
use crate::games::abduction::heist::rules::pursuer::Role;
use crate::games::abduction::heist::rules::street;
use crate::games::abduction::heist::rules::{Event, Fate, Heist, Phase};
use crate::gfx::Color;
use crate::gfx::palette::{CREAM, GOLD};
use crate::text::{self, Text, text};

/// The night's name and its happening each show for this many ticks.
const TITLE_TICKS: u32 = 200;
/// On this many nights, lessons are backed up by hints in words.
const HINTED_NIGHTS: u32 = 2;
/// Bearings are given in steps of this many units.
const PACE: f32 = 50.0;

pub fn place(place: &Place) -> Text {
    if place.id == "fairground" { text!(heist::fairground) } else { text!(abduction::level[place.id]) }
}

/// `number` is counted from 0.
pub fn night_title(number: u32, at: &Place) -> Text {
    text::reading(&text!(abduction::night_number, number = number + 1), place(at))
}

fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Stroller => text!(heist::stroller),
        Kind::Jogger => text!(heist::jogger),
        Kind::Chef => text!(heist::chef),
        Kind::Bride => text!(heist::bride),
        Kind::Groom => text!(heist::groom),
        Kind::Tuba => text!(heist::tuba),
        Kind::Drummer => text!(heist::drummer),
        Kind::Trumpeter => text!(heist::trumpeter),
        Kind::Granny => text!(heist::granny),
        Kind::Reporter => text!(heist::reporter),
        Kind::Fan => text!(heist::fan),
        Kind::Sleeper => text!(heist::sleeper),
        Kind::Strongman => text!(heist::strongman),
        Kind::Clown => text!(heist::clown),
        Kind::Burglar => text!(heist::burglar),
        Kind::Director => text!(heist::director),
        Kind::Dog => text!(heist::dog),
        Kind::Cat => text!(heist::cat),
        Kind::Cow => text!(heist::cow),
        Kind::Bin => text!(heist::bin),
        Kind::Headquarters => text!(heist::headquarters),
    }
}

fn happening(happening: Happening) -> Text {
    match happening {
        Happening::Audience => text!(heist::audience),
        Happening::Parade => text!(heist::parade),
        Happening::Stampede => text!(heist::stampede),
        Happening::FunRun => text!(heist::fun_run),
        Happening::Fog => text!(heist::fog),
        Happening::Fireworks => text!(heist::fireworks),
        Happening::Lockdown => text!(heist::lockdown),
    }
}

pub struct GadgetWords {
    pub name: Text,
    pub effect: Text,
}

pub fn gadget(gadget: Gadget) -> GadgetWords {
    let (name, effect) = match gadget {
        Gadget::Cape => (text!(heist::cape), text!(heist::cape_effect)),
        Gadget::Booster => (text!(heist::booster), text!(heist::booster_effect)),
        Gadget::Glue => (text!(heist::glue), text!(heist::glue_effect)),
        Gadget::Butter => (text!(heist::butter), text!(heist::butter_effect)),
        Gadget::Chime => (text!(heist::chime), text!(heist::chime_effect)),
        Gadget::Zoo => (text!(heist::zoo), text!(heist::zoo_effect)),
        Gadget::Jammer => (text!(heist::jammer), text!(heist::jammer_effect)),
        Gadget::Ghost => (text!(heist::ghost), text!(heist::ghost_effect)),
        Gadget::Smoke => (text!(heist::smoke), text!(heist::smoke_effect)),
        Gadget::Moon => (text!(heist::moon), text!(heist::moon_effect)),
        Gadget::Whistle => (text!(heist::whistle), text!(heist::whistle_effect)),
        Gadget::Conga => (text!(heist::conga), text!(heist::conga_effect)),
    };
    GadgetWords { name, effect }
}

pub fn fate_in_words(fate: Fate) -> Text {
    match fate {
        Fate::Caught(Role::Walker) => text!(heist::caught_by_walker),
        Fate::Caught(Role::Car) => text!(heist::caught_by_car),
        Fate::Caught(Role::Van) => text!(heist::caught_by_van),
        Fate::Caught(Role::Helicopter) => text!(heist::caught_by_helicopter),
        Fate::Caught(Role::Spy) => text!(heist::caught_by_spy),
        Fate::Caught(Role::Tower) => text!(heist::caught_by_tower),
        Fate::FellShort => text!(heist::fell_short),
    }
}

pub fn orders(night: &Night) -> Text {
    let missing: Vec<_> =
        night.orders.iter().flat_map(|order| &order.missing).map(|one| kind(*one)).collect();
    if missing.is_empty() {
        text!(heist::orders_filled)
    } else {
        text!(heist::orders, people = text::list(missing))
    }
}

/// Where the beam and the nearest person are, for a player who cannot see them.
pub fn bearings(heist: &Heist) -> Text {
    let x = heist.saucer.hatch.x;
    let bearing = |name: Text, other: f32, near: f32| {
        let steps = ((other - x).abs() / PACE).round() as u32;
        let way = match other - x {
            gap if gap.abs() < near => text!(heist::here),
            ..0.0 => text!(heist::to_the_left, steps),
            _ => text!(heist::to_the_right, steps),
        };
        text::reading(&name, way)
    };
    let people = heist.crowd.beings.iter().filter(|being| being.who.kind.is_person()).map(|being| being.at.x);
    let quarry = match heist.night.theft {
        Theft::Open => Some(bearing(text!(heist::hook), HOOK.x, PACE)),
        _ => street::nearest(x, people, |x| *x).map(|x| bearing(text!(heist::nearest), x, PACE / 2.0)),
    };
    text::list([bearing(text!(heist::beam), heist.mothership.x, BEAM_REACH)].into_iter().chain(quarry))
}

/// The one thing most worth saying now.
pub fn message(heist: &Heist) -> Option<(Text, Color)> {
    let night = &heist.night;
    let words = match (heist.phase, night.theft) {
        (Phase::Caught { .. }, _) if heist.saucer.is_hidden => text!(heist::stuck_out),
        (Phase::Caught { captor, .. }, _) => fate_in_words(Fate::Caught(heist.pursuers[captor].role)),
        (Phase::Dawn(_), Theft::Done) => text!(heist::stolen),
        (Phase::Dawn(_), _) if night.is_short() => text!(heist::fell_short),
        (Phase::Dawn(_), _) => text!(heist::good_night),
        (Phase::Wrenching(_), _) => text!(heist::heave),
        (Phase::Playing, Theft::Open) => text!(heist::unguarded),
        (Phase::Playing, Theft::Aloft) => text!(heist::aloft),
        (Phase::Playing, _) if heist.saucer.is_hidden && heist.is_watched() => text!(heist::sticking_out),
        (Phase::Playing, _) if night.ticks < TITLE_TICKS => {
            return Some((night_title(night.number, night.place), CREAM));
        }
        (Phase::Playing, _) if night.ticks < 3 * TITLE_TICKS && night.is_ordered(Kind::Director) => {
            text!(heist::steal_director)
        }
        (Phase::Playing, _) if (HAPPENING.start..HAPPENING.start + TITLE_TICKS).contains(&night.ticks) => {
            happening(night.place.happening)
        }
        (Phase::Playing, _) if is_last_chance(heist) => {
            text!(heist::hurry)
        }
        (Phase::Playing, _) if night.number < HINTED_NIGHTS => return Some((hint(heist)?, CREAM)),
        _ => return None,
    };
    Some((words, GOLD))
}

/// Whether there is a chain, little time, and a beam that will be on before dawn.
fn is_last_chance(heist: &Heist) -> bool {
    (heist.mothership.busy..=600).contains(&heist.night.ticks_left) && !heist.chain.links.is_empty()
}

fn hint(heist: &Heist) -> Option<Text> {
    if heist.chain.kinds().last().is_some_and(|kind| heist.spoils(kind)) {
        Some(text!(heist::tap_to_drop))
    } else if heist.crowd.beings.iter().any(Being::is_witness) {
        Some(text!(heist::stop_witness))
    } else {
        (!heist.night.is_short() && heist.chain.links.is_empty()).then(|| text!(heist::has_enough))
    }
}

pub fn announcement(event: Event, heist: &Heist) -> Option<Text> {
    let count = heist.chain.links.len();
    Some(match event {
        Event::Linked(who) => text!(heist::linked, who = kind(who), count),
        Event::Dropped(who) => text!(heist::dropped, who = kind(who), count),
        Event::Swatted(_) => text!(heist::swat),
        Event::Snagged(_) => text!(heist::snagged, count),
        Event::Delivered { points, .. } => text!(heist::paid, points),
        Event::OrderFilled { points } => text!(heist::order_bonus, points),
        Event::HasEnough => text!(heist::has_enough),
        Event::Hid => text!(abduction::hidden),
        Event::Showed => text!(abduction::in_the_open),
        Event::CloakLow => text!(abduction::cloak_low),
        Event::Noticed(_) => text!(heist::noticed),
        Event::Seen => text!(heist::seen),
        Event::Shrugged => text!(abduction::car_gone),
        Event::Unmasked(_) => text!(heist::unmasked),
        Event::Smoked => gadget(Gadget::Smoke).name,
        Event::Witnessed => text!(heist::witnessed),
        Event::Alarmed => text::reading(&text!(heist::alarm), heist.night.alarm),
        Event::Count(10) => text!(heist::ten_seconds),
        Event::Unguarded | Event::Happened(_) | Event::NightFell | Event::Entered(_) => message(heist)?.0,
        Event::Landed(..) | Event::Clanged(_) | Event::Oompah | Event::Count(_) => return None,
    })
}
