//! Turns keys, pad, mouse and thumbs into commands.

use super::art::{self, COLOR};
use super::layout::ScreenLayout;
use crate::games::abduction::rules::patrol::Car;
use crate::games::abduction::rules::saucer::Steer;
use crate::games::abduction::rules::{Command, Raid};
use crate::gfx::palette::{DUSK, VIOLET};
use crate::gfx::{Color, Rect, Sprite};
use crate::input::{Action, Device};
use crate::text::{Text, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Ui};

/// A finger on the playfield fires once the saucer is this near to being over it.
const ARRIVAL: f32 = 24.0;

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

/// A button for a thumb, with its picture turned this far. Says whether it has just been pressed.
fn button(node: Node, color: Color, icon: &'static Sprite, degrees: f32, ui: &mut Ui) -> bool {
    let label = node.label.clone();
    let mut face = node.rect.inset(6.0);
    let pressed = ui.add(node.look(Look::Tile(color)).instant());
    face.h -= 4.0;
    let words =
        if face.w > 1.6 * face.h { face.cut_right(0.56 * face.w, 0.0) } else { face.cut_bottom(20.0, 0.0) };
    ui.add(Node { degrees, ..Node::art(icon, face.centred(40.0, 40.0)) });
    ui.add(Node::caption(label.clone(), words, READING.shrunk_to(&label, words.w - 6.0).outlined(2.0)));
    pressed
}

pub fn declare(raid: &Raid, ui: &mut Ui) -> Vec<Command> {
    if ui.spectating {
        return Vec::new();
    }
    let layout = ScreenLayout::new(ui.screen());
    let saucer = &raid.saucer;
    let is_urgent = !saucer.hidden && !matches!(raid.patrol.car, Car::Away(_));
    let label = if saucer.hidden { text!(abduction::show) } else { text!(abduction::hide) };
    let hide = Node::button(label, layout.hide).id("hide").pulsing(is_urgent);
    let toggles = button(hide, VIOLET, &art::HIDE_ICON, 0.0, ui) || ui.shortcut(Action::Hide);

    let mut thumb = |label: Text, rect: Rect, color, icon, degrees| {
        ui.device() == Device::Touch
            && (button(Node::button(label, rect), color, icon, degrees, ui) || ui.is_pressing(rect))
    };
    let left = thumb(text!(abduction::left), layout.steering[0], DUSK, &art::LEFT_ICON, 0.0);
    let right = thumb(text!(abduction::right), layout.steering[1], DUSK, &art::LEFT_ICON, 180.0);
    let thumb_fires = thumb(text!(abduction::ray), layout.ray, COLOR, &art::RAY_ICON, 0.0);

    let is_mouse = ui.mouse().is_some();
    let pointer = ui.pressure().or(ui.mouse()).map(|at| layout.playfield.point_at(at).x);
    let steer = match ui.axis(Action::Left, Action::Right) + f32::from(right) - f32::from(left) {
        ..0.0 => Steer::Left,
        0.0 => pointer.map_or(Steer::Still, |x| saucer.steer_to(x)),
        _ => Steer::Right,
    };
    let has_arrived = saucer.ray.is_some() || pointer.is_some_and(|x| (x - saucer.x).abs() < ARRIVAL);
    let fires =
        thumb_fires || ui.is_on(Action::Confirm) || ui.pressure().is_some() && (is_mouse || has_arrived);
    let mut commands = Vec::new();
    if toggles {
        commands.push(Command::Hide);
    }
    commands.extend([Command::Steer(steer), Command::Ray(fires)]);
    commands
}
