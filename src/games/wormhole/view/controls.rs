//! Turns keys, pad and pointer into thrust.

use super::layout::ScreenLayout;
use crate::games::wormhole::rules::Thrust;
use crate::gfx::Vec2;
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

/// What the keys are asking for. Failing those, `follow` says what a pointer at a place on the screen means.
pub fn wanted_thrust(layout: &ScreenLayout, ui: &Ui, follow: impl Fn(Vec2) -> Thrust) -> Thrust {
    let [to_ceiling, to_floor] = layout.steering;
    match (ui.axis(to_ceiling, to_floor), ui.held_at()) {
        (..0.0, _) => Thrust::Up,
        (0.0, None) => Thrust::Off,
        (0.0, Some(pointer)) => follow(pointer),
        _ => Thrust::Down,
    }
}

/// For a ship that is `gap` above a finger, and would coast `coast` further down. Easing off as it arrives lets it
/// follow the finger without overshooting.
pub fn following(gap: f32, coast: f32) -> Thrust {
    let after_coasting = gap - coast;
    if gap * after_coasting > 0.0 { Thrust::covering(after_coasting) } else { Thrust::Off }
}

/// Shows thumbs where they hide nothing. These are only pictures, since a press anywhere to that side does the same.
pub fn thumb_rests(burning: Option<Thrust>, layout: &ScreenLayout, ui: &mut Ui) {
    if ui.device() != Device::Touch || ui.spectating || !ui.screen().is_tall() {
        return;
    }
    for ((thrust, degrees), rest) in [(Thrust::Up, 180.0), (Thrust::Down, 0.0)].into_iter().zip(layout.thumbs)
    {
        let color = if burning == Some(thrust) { VIOLET } else { DUSK.with_alpha(0.5) };
        ui.add(Node { degrees, ..Node::picture(rest, Look::Thumb(color, &icons::CHEVRON)) });
    }
}
