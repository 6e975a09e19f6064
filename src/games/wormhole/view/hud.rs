//! Wormhole's readings, warnings and hints.

use super::art::{ENERGY, POWER_COLORS};
use crate::games::wormhole::rules::tunnel::{self, Side, ZONE_LENGTH};
use crate::games::wormhole::rules::{Cause, FATAL_CONTACT, Flight, LOW_ENERGY, Power, WARNING_TICKS};
use crate::gfx::palette::{CREAM, GOLD, GREEN, ORANGE, RED};
use crate::gfx::{Rect, TextStyle, Vec2};
use crate::input::{Action, Device};
use crate::play::{marked, pause_corner};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Text, text};
use crate::ui::theme::{GAP, READING, TOUCH};
use crate::ui::{Layout, Look, Node, Ui};

const ROW: f32 = 38.0;
/// A zone's name shows for this far into it.
const ZONE_TITLE_LENGTH: f32 = 900.0;
/// A player who has flown this many light years needs no hints.
const TAUGHT: u32 = 300;

pub fn instructions(ui: &Ui) -> Text {
    let [up, down] = [Action::Up, Action::Down].map(|action| ui.key(action));
    match ui.device() {
        Device::Keyboard => text!(wormhole::by_keyboard, up, down),
        Device::Mouse => text!(wormhole::by_mouse, up, down),
        Device::Touch => text!(wormhole::by_touch),
        Device::Gamepad => text!(wormhole::by_gamepad),
    }
}

pub fn cause_in_words(cause: Cause) -> Text {
    match cause {
        Cause::Wave(Side::Ceiling) => text!(wormhole::upper_wave),
        Cause::Wave(Side::Floor) => text!(wormhole::lower_wave),
        Cause::Stranded => text!(wormhole::stranded),
        Cause::Debris => text!(wormhole::debris),
    }
}

pub fn power_name(power: Power) -> Text {
    match power {
        Power::Overdrive => text!(wormhole::overdrive),
        Power::Magnet => text!(wormhole::magnet),
    }
}

/// `number` is counted from 0.
pub fn zone_name(flight: &Flight, number: usize) -> Text {
    text!(wormhole::zone[flight.content.zone(number).id])
}

/// `is_assisted` is said of whichever is further: this flight, or the best before it.
pub fn declare(flight: &Flight, best: u32, is_assisted: bool, ui: &mut Ui) {
    let screen = ui.screen();
    let style = READING.size(17.0);
    let mut area = screen.inset(GAP);
    let mut top = Rect { w: pause_corner(screen).x - 28.0 - GAP, ..area.cut_top(TOUCH, 2.0) };
    top.h = ROW;
    let score = top.cut_left(164.0, 4.0);
    let record = top.cut_left(104.0, 4.0);
    let gauges = if screen.is_tall() { area.cut_top(ROW, 0.0) } else { top.cut_right(top.w.min(290.0), 0.0) };
    let years = flight.light_years();
    ui.add(
        Node::reading(text!(wormhole::light_years), years, score, Look::Badge(style.color(GOLD))).running(),
    );
    let shown = marked(best.max(years), is_assisted);
    let look = Look::Badge(if is_assisted { style.size(TextStyle::SMALLEST) } else { style });
    // The mark takes a second line.
    let record = Rect { h: if is_assisted { TOUCH - 1.0 } else { ROW }, ..record };
    ui.add(Node::reading(text!(common::best), shown, record, look).running());

    let is_low = flight.energy <= LOW_ENERGY;
    let energy = Look::Gauge(style, flight.energy / flight.loadout.tank(), if is_low { RED } else { ENERGY });
    ui.add(
        Node::reading(text!(wormhole::energy), flight.energy.ceil() as u32, gauges.column(0, 2, 4.0), energy)
            .pulsing(is_low)
            .running(),
    );
    let left = FATAL_CONTACT.saturating_sub(flight.contact);
    let hull = Look::Gauge(
        style,
        left as f32 / FATAL_CONTACT as f32,
        if flight.contact > 0 { ORANGE } else { GREEN },
    );
    ui.add(Node::reading(text!(wormhole::hull), left, gauges.column(1, 2, 4.0), hull).running());

    // The other corner is left for a replay's controls.
    let foot = area.centred(area.w - 300.0, area.h);
    let mut timers = Rect { w: 130.0, ..area };
    for power in Power::ALL.into_iter().filter(|power| flight.has(*power)) {
        let left = flight.powers[power as usize];
        let rect = timers.cut_bottom(ROW, 4.0);
        let look =
            Look::Gauge(style, left as f32 / flight.full_ticks(power) as f32, POWER_COLORS[power as usize]);
        ui.add(
            Node::reading(power_name(power), left.div_ceil(TICKS_PER_SECOND), rect, look)
                .pulsing(left <= WARNING_TICKS),
        );
    }
    if let Some(words) = message(flight, best < TAUGHT && !ui.spectating, ui) {
        let room = if screen.is_tall() { area.offset(Vec2::Y * GAP) } else { foot };
        ui.message(words, if is_low { GOLD } else { CREAM }, room, screen.is_tall());
    }
}

/// The one thing most worth saying now.
fn message(flight: &Flight, is_learning: bool, ui: &Ui) -> Option<Text> {
    let zone = tunnel::zone_number(flight.distance);
    Some(match flight.distance {
        _ if flight.wreck.is_some() => return None,
        _ if flight.energy == 0.0 => text!(wormhole::no_energy),
        _ if flight.energy <= LOW_ENERGY => text!(wormhole::low_energy),
        ..900.0 if is_learning => instructions(ui),
        ..2000.0 if is_learning => text!(wormhole::energy_hint),
        distance if distance % ZONE_LENGTH < ZONE_TITLE_LENGTH => {
            text!(wormhole::zone_title, number = zone + 1, name = zone_name(flight, zone))
        }
        _ => return None,
    })
}
