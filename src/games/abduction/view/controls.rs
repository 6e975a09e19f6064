//! Turns keys, pad, mouse and thumbs into commands.

use super::art;
use super::art::TEAL;
use super::layout::Plan;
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

pub fn how_to_hide(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "Press {Hide} to hide, and again to come out.",
        Device::Mouse => "Click Hide, or press {Hide}, and again to come out.",
        Device::Touch => "Tap Hide, and tap it again to come out.",
        Device::Gamepad => "Press X to hide, and again to come out.",
    }
}

/// A button for a thumb, with its picture turned this far. Says whether it has just been pressed.
fn button(node: Node, color: Color, icon: &'static Sprite, degrees: f32, ui: &mut Ui) -> bool {
    let (label, mut face) = (node.label.clone(), node.rect.inset(6.0));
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
    let (plan, saucer) = (Plan::new(ui.screen()), &raid.saucer);
    let is_urgent = !saucer.hidden && !matches!(raid.patrol.car, Car::Away(_));
    let hide =
        Node::button(if saucer.hidden { "Show" } else { "Hide" }, plan.hide).id("hide").pulsing(is_urgent);
    let toggles = button(hide, VIOLET, &art::ICONS[2], 0.0, ui) || ui.shortcut(Action::Hide);

    let mut thumb = |label: &str, rect: Rect, color, icon: usize, degrees| {
        ui.device() == Device::Touch
            && (button(Node::button(label, rect), color, &art::ICONS[icon], degrees, ui)
                || ui.is_pressing(rect))
    };
    let (left, right) =
        (thumb("Left", plan.steering[0], DUSK, 0, 0.0), thumb("Right", plan.steering[1], DUSK, 0, 180.0));
    let thumb_fires = thumb("Ray", plan.ray, TEAL, 1, 0.0);

    let is_mouse = ui.mouse().is_some();
    let pointer = ui.pressure().or(ui.mouse()).map(|at| plan.playfield.point_at(at).x);
    let steer = match ui.axis(Action::Left, Action::Right) + f32::from(right) - f32::from(left) {
        ..0.0 => Steer::Left,
        0.0 => pointer.map_or(Steer::Still, |x| saucer.steer_to(x)),
        _ => Steer::Right,
    };
    let has_arrived = saucer.ray.is_some() || pointer.is_some_and(|x| (x - saucer.x).abs() < ARRIVAL);
    let fires =
        thumb_fires || ui.is_on(Action::Confirm) || ui.pressure().is_some() && (is_mouse || has_arrived);
    toggles.then_some(Command::Hide).into_iter().chain([Command::Steer(steer), Command::Ray(fires)]).collect()
}
