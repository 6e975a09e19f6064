//! Turns keys, pad, mouse and thumbs into commands.

use super::art;
use super::layout::ScreenLayout;
use crate::games::abduction::rules::saucer::{FULL_GAUGE, LOW_GAUGE, Steer};
use crate::games::abduction::rules::{Command, Raid};
use crate::gfx::palette::{DUSK, INK, RED, VIOLET};
use crate::gfx::{Color, Gfx, Rect, Sprite};
use crate::input::{Action, Device};
use crate::sim::TICKS_PER_SECOND;
use crate::text::{Text, text};
use crate::ui::theme::GAP;
use crate::ui::{Layout, Look, Node, Ui};

/// A finger on the playfield fires once the saucer is this near to being over it.
const ARRIVAL: f32 = 24.0;
const CLOAK: Color = Color::from_hex(0x6ff3ff);
const RAY_BUTTON: Color = Color::from_hex(0x14808f);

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

/// Says whether it has just been pressed.
fn thumb(node: Node, color: Color, icon: &'static Sprite, ui: &mut Ui) -> bool {
    ui.add(node.look(Look::Thumb(color, icon)).instant())
}

/// The button for hiding, with the cloak's gauge round it.
fn hide_button(raid: &Raid, area: Rect, ui: &mut Ui) -> bool {
    let saucer = &raid.saucer;
    let is_urgent = !saucer.hidden && raid.patrol.is_near();
    let label = if saucer.hidden { text!(abduction::show) } else { text!(abduction::hide) };
    let color = if saucer.hidden || is_urgent { VIOLET } else { DUSK };
    let button = Node::button(label, area).id("hide").pulsing(is_urgent);
    let is_pressed = !ui.spectating && thumb(button, color, &art::HIDE_ICON, ui);
    if ui.spectating {
        ui.add(Node::art(&art::HIDE_ICON, area.inset(14.0)));
    }
    let seconds = saucer.gauge.div_ceil(TICKS_PER_SECOND);
    let ring = Look::Own(paint_cloak, saucer.gauge as f32 / FULL_GAUGE as f32);
    ui.add(Node::picture(area, ring).pulsing(saucer.gauge <= LOW_GAUGE));
    ui.add(Node::reading(text!(abduction::cloak), seconds, area, Look::Unpainted));
    is_pressed
}

fn paint_cloak(node: &Node, share: f32, gfx: &mut Gfx) {
    let radius = node.rect.w / 2.0 + 1.0;
    let is_low = share <= LOW_GAUGE as f32 / FULL_GAUGE as f32;
    gfx.ring(node.rect.center(), radius, 9.0, INK);
    gfx.arc(node.rect.center(), radius, 0.0..share, 5.5, if is_low { RED } else { CLOAK });
}

/// `aim` is where in the street a pointer is asking for.
pub fn declare(raid: &Raid, aim: Option<f32>, layout: &ScreenLayout, ui: &mut Ui) -> Vec<Command> {
    let saucer = &raid.saucer;
    // A replay's own controls take the bottom right corner.
    let hide = if ui.spectating {
        Rect { x: 2.0 * GAP, y: ui.screen().h - 2.0 * GAP - layout.hide.h, ..layout.hide }
    } else {
        layout.hide
    };
    let toggles = hide_button(raid, hide, ui) || ui.shortcut(Action::Hide);
    if ui.spectating {
        return Vec::new();
    }
    let mut is_held = |label: Text, rect: Rect, color, icon| {
        ui.device() == Device::Touch
            && (thumb(Node::button(label, rect), color, icon, ui) || ui.is_pressing(rect))
    };
    let left = is_held(text!(abduction::left), layout.steering[0], DUSK, &art::LEFT_ICON);
    let right = is_held(text!(abduction::right), layout.steering[1], DUSK, &art::RIGHT_ICON);
    let thumb_fires = is_held(text!(abduction::ray), layout.ray, RAY_BUTTON, &art::RAY_ICON);

    let is_mouse = ui.mouse().is_some();
    let steer = match ui.axis(Action::Left, Action::Right) + f32::from(right) - f32::from(left) {
        ..0.0 => Steer::Left,
        0.0 => aim.map_or(Steer::Still, |x| saucer.steer_to(x)),
        _ => Steer::Right,
    };
    let has_arrived = saucer.ray.is_some() || aim.is_some_and(|x| (x - saucer.x).abs() < ARRIVAL);
    let fires =
        thumb_fires || ui.is_on(Action::Confirm) || ui.pressure().is_some() && (is_mouse || has_arrived);
    let mut commands = Vec::new();
    if toggles {
        commands.push(Command::Hide);
    }
    commands.extend([Command::Steer(steer), Command::Ray(fires)]);
    commands
}
