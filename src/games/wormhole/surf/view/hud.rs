//! Surf's one number, and its messages.

use super::art::STEP_COLORS;
use super::words::{creature_name, ride_name, zone_name};
use crate::games::wormhole::rules::LOW_ENERGY;
use crate::games::wormhole::surf::rules::Surf;
use crate::games::wormhole::surf::rules::beat::{self, LEG_BEATS};
use crate::games::wormhole::surf::rules::chase::{BURSTS, MOST_LEAD};
use crate::games::wormhole::view::gauges::Dials;
use crate::games::wormhole::view::hud as classic;
use crate::games::wormhole::view::layout::ScreenLayout;
use crate::gfx::palette::{CREAM, GOLD};
use crate::gfx::{Color, Rect};
use crate::sim::{Limited, TICKS_PER_SECOND};
use crate::text::{Text, text};
use crate::ui::theme::READING;
use crate::ui::{Look, Node, Ui};

/// A zone's name shows for this many beats.
const TITLE_BEATS: u32 = 6;

pub fn dials(surf: &Surf) -> Dials {
    Dials {
        loadout: surf.ship.loadout,
        energy: surf.ship.energy,
        // Surfing keeps the tank nearly full, and the arc would then only hide the wave.
        opacity: (8.0 * (0.8 - surf.ship.energy / surf.ship.loadout.tank())).limited(0.0, 1.0),

        powers: surf.ship.powers,
        contact: surf.contact,
    }
}

pub fn declare(surf: &Surf, layout: &ScreenLayout, ui: &mut Ui) {
    ui.big_number(text!(common::score), surf.score(), layout.number, true);
    let under_number = Rect { y: layout.number.bottom(), h: 20.0, ..layout.number };
    let multiple = surf.meter.multiplier;
    let style = READING.size(17.0).outlined(2.5).color(STEP_COLORS[multiple as usize - 1]);
    let value = text!(surf::multiple, multiple);
    ui.add(Node::reading(text!(surf::multiplier), value, under_number, Look::Text(style)).running());
    classic::read_dials(&dials(surf), under_number, ui);
    let ride = surf.ship.ride.map(|ride| (ride_name(ride), surf.ride_ticks.div_ceil(TICKS_PER_SECOND)));
    let lead = surf.chase.map(|chase| (text!(surf::lead), (100.0 * chase.lead / MOST_LEAD) as u32));
    for (name, value) in ride.into_iter().chain(lead) {
        ui.add(Node::reading(name, value, under_number, Look::Unpainted).running());
    }
    if let Some((words, color)) = message(surf) {
        ui.message(words, color, layout.message);
    }
}

/// The one thing most worth saying now.
fn message(surf: &Surf) -> Option<(Text, Color)> {
    let leg = surf.leg();
    let beat = surf.ship.progress.beat % LEG_BEATS;
    Some(match surf.chase {
        _ if surf.wreck.is_some() || surf.ship.ticks == 0 => return None,
        _ if surf.outside.is_some() => (text!(surf::outside), GOLD),
        Some(chase) => {
            let ticks = BURSTS.saturating_sub(beat) * beat::ticks_per_beat(surf.ship.progress.leg());
            let seconds = ticks.div_ceil(TICKS_PER_SECOND);
            (text!(surf::hold_off, name = creature_name(chase.creature), seconds), GOLD)
        }
        _ if surf.ship.energy <= LOW_ENERGY && surf.ship.ride.is_none() => (text!(surf::low_energy), GOLD),
        _ if beat < TITLE_BEATS && leg.creature.is_none() => {
            (text!(wormhole::zone_title, number = leg.zone_number + 1, name = zone_name(leg, surf)), CREAM)
        }
        _ => return None,
    })
}
