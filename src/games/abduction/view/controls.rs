//! Turns keys, pad, mouse and thumbs into what the player asks of the saucer.

use super::art;
use super::layout::ScreenLayout;
use crate::games::abduction::rules::saucer::Steer;
use crate::gfx::palette::{DUSK, INK, RED, VIOLET};
use crate::gfx::{Color, Gfx, Rect, Sprite, Vec2};
use crate::input::{Action, Device};
use crate::play::{Gesture, Motion};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Text, text};
use crate::ui::theme::GAP;
use crate::ui::{Layout, Look, Node, Ui};

/// A finger on the playfield fires once the saucer is this near to being over it.
const ARRIVAL: f32 = 24.0;
const RAY_BUTTON: Color = Color::from_hex(0x14808f);

/// What the controls need to know of a saucer, in either mode.
pub struct Cockpit {
    pub x: f32,
    pub velocity: f32,
    pub is_beaming: bool,
    pub is_hidden: bool,
    pub is_in_danger: bool,
    pub cloak: Cloak,
    /// Where in the street a pointer is asking for.
    pub aim: Option<f32>,
    /// Whether a finger on the playfield fires on arrival, or only steers.
    pub finger_fires: bool,
}

/// All in ticks.
pub struct Cloak {
    pub ticks: u32,
    pub low: u32,
    pub full: u32,
}

/// What the player asks for in this frame.
pub struct Asked {
    pub steer: Steer,
    pub fires: bool,
    pub toggles_cloak: bool,
}

pub fn instructions(ui: &Ui) -> Text {
    let [left, right, action, hide] =
        [Action::Left, Action::Right, Action::Confirm, Action::Hide].map(|action| ui.key(action));
    match ui.device() {
        Device::Keyboard => text!(abduction::by_keyboard, left, right, action, hide),
        Device::Mouse => text!(abduction::by_mouse, left, right, action, hide),
        Device::Touch => text!(abduction::by_touch),
        Device::Gamepad => text!(abduction::by_gamepad),
    }
}

pub fn how_to_hide(ui: &Ui) -> Text {
    let key = ui.key(Action::Hide);
    match ui.device() {
        Device::Keyboard => text!(abduction::hide_by_keyboard, key),
        Device::Mouse => text!(abduction::hide_by_mouse, key),
        Device::Touch => text!(abduction::hide_by_touch),
        Device::Gamepad => text!(abduction::hide_by_gamepad),
    }
}

pub fn hiding_gesture(layout: &ScreenLayout, ui: &Ui) -> Gesture {
    let at = layout.hide.center();
    let at = if ui.device().is_pointer() { at } else { at - Vec2::Y * 62.0 };
    Gesture { action: Action::Hide, at, motion: Motion::Tap }
}

/// Says whether it has just been pressed.
fn thumb(node: Node, color: Color, icon: &'static Sprite, ui: &mut Ui) -> bool {
    ui.add(node.look(Look::Thumb(color, icon)).instant())
}

/// The button for hiding, with the cloak's gauge round it.
fn hide_button(cockpit: &Cockpit, area: Rect, ui: &mut Ui) -> bool {
    let Cockpit { is_hidden, is_in_danger, cloak, .. } = cockpit;
    let is_urgent = !is_hidden && *is_in_danger;
    let label = if *is_hidden { text!(abduction::show) } else { text!(abduction::hide) };
    let color = if *is_hidden || is_urgent { VIOLET } else { DUSK };
    let button = Node::button(label, area).id("hide").pulsing(is_urgent);
    let is_pressed = !ui.spectating && thumb(button, color, &art::HIDE_ICON, ui);
    if ui.spectating {
        ui.add(Node::art(&art::HIDE_ICON, area.inset(14.0)));
    }
    let seconds = cloak.ticks.div_ceil(TICKS_PER_SECOND);
    let ring = Look::Own(paint_cloak, cloak.ticks as f32 / cloak.full as f32);
    ui.add(Node::picture(area, ring).pulsing(cloak.ticks <= cloak.low));
    ui.add(Node::reading(text!(abduction::cloak), seconds, area, Look::Unpainted));
    is_pressed
}

fn paint_cloak(node: &Node, share: f32, gfx: &mut Gfx) {
    let radius = node.rect.w / 2.0 + 1.0;
    gfx.ring(node.rect.center(), radius, 9.0, INK);
    gfx.arc(node.rect.center(), radius, 0.0..share, 5.5, if node.pulsing { RED } else { art::CLOAK });
}

/// In a demo or a replay nothing is asked.
pub fn declare(cockpit: &Cockpit, layout: &ScreenLayout, ui: &mut Ui) -> Option<Asked> {
    // A replay's own controls take the bottom right corner.
    let hide = if ui.spectating {
        Rect { x: 2.0 * GAP, y: ui.screen().h - 2.0 * GAP - layout.hide.h, ..layout.hide }
    } else {
        layout.hide
    };
    let toggles_cloak = hide_button(cockpit, hide, ui) || ui.shortcut(Action::Hide);
    if ui.spectating {
        return None;
    }
    let mut is_held = |label: Text, rect: Rect, color, icon| {
        ui.device() == Device::Touch
            && (thumb(Node::button(label, rect), color, icon, ui) || ui.is_pressing(rect))
    };
    let left = is_held(text!(abduction::left), layout.steering[0], DUSK, &art::LEFT_ICON);
    let right = is_held(text!(abduction::right), layout.steering[1], DUSK, &art::RIGHT_ICON);
    let thumb_fires = is_held(text!(abduction::ray), layout.ray, RAY_BUTTON, &art::RAY_ICON);

    let is_mouse = ui.mouse().is_some();
    let gap = cockpit.aim.map(|x| x - cockpit.x);
    let steer = match ui.axis(Action::Left, Action::Right) + f32::from(right) - f32::from(left) {
        ..0.0 => Steer::Left,
        0.0 => gap.map_or(Steer::Still, |gap| Steer::to_rest(gap, cockpit.velocity)),
        _ => Steer::Right,
    };
    let has_arrived = cockpit.is_beaming || gap.is_some_and(|gap| gap.abs() < ARRIVAL);
    let pointer_fires = ui.held_at().is_some() && (is_mouse || has_arrived && cockpit.finger_fires);
    Some(Asked { steer, fires: thumb_fires || ui.is_on(Action::Confirm) || pointer_fires, toggles_cloak })
}
