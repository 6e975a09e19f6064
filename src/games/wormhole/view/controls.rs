//! Turns keys, pad and pointer into thrust.

use super::layout::ScreenLayout;
use crate::games::wormhole::rules::{Flight, Thrust};
use crate::gfx::palette::{DUSK, VIOLET};
use crate::input::Device;
use crate::text::{Text, text};
use crate::ui::{Layout, Look, Node, Ui, icons};

pub fn instructions(ui: &Ui) -> Text {
    let [one, other] = ScreenLayout::new(ui.screen()).steering.map(|action| ui.key(action));
    match (ui.device(), ui.screen().is_tall()) {
        (Device::Keyboard, _) => text!(wormhole::by_keyboard, one, other),
        (Device::Mouse, false) => text!(wormhole::by_mouse, one, other),
        (Device::Mouse, true) => text!(wormhole::by_mouse_upright, one, other),
        (Device::Touch, false) => text!(wormhole::by_touch),
        (Device::Touch, true) => text!(wormhole::by_touch_upright),
        (Device::Gamepad, false) => text!(wormhole::by_gamepad),
        (Device::Gamepad, true) => text!(wormhole::by_gamepad_upright),
    }
}

/// What the keys, or failing those a pointer, are asking for.
pub fn wanted_thrust(flight: &Flight, layout: &ScreenLayout, ui: &Ui) -> Thrust {
    let [to_ceiling, to_floor] = layout.steering;
    match (ui.axis(to_ceiling, to_floor), ui.pressure()) {
        (..0.0, _) => Thrust::Up,
        (0.0, None) => Thrust::Off,
        // Easing off as the ship arrives lets it follow a finger without overshooting.
        (0.0, Some(pointer)) => {
            let gap = layout.playfield.point_at(pointer).y - flight.y;
            let after_coasting = gap - flight.velocity / flight.loadout.model().drag;
            if gap * after_coasting > 0.0 { Thrust::covering(after_coasting) } else { Thrust::Off }
        }
        _ => Thrust::Down,
    }
}

/// Shows thumbs where they hide nothing. These are only pictures, since a press anywhere to that side does the same.
pub fn thumb_rests(flight: &Flight, layout: &ScreenLayout, ui: &mut Ui) {
    if ui.device() != Device::Touch || ui.spectating || !ui.screen().is_tall() {
        return;
    }
    for ((thrust, degrees), rest) in [(Thrust::Up, 180.0), (Thrust::Down, 0.0)].into_iter().zip(layout.thumbs)
    {
        let color =
            if flight.is_thrusting() && flight.thrust == thrust { VIOLET } else { DUSK.with_alpha(0.5) };
        ui.add(Node { degrees, ..Node::picture(rest, Look::Thumb(color, &icons::CHEVRON)) });
    }
}
