//! The ghost hand and the keys that show what to press.

use crate::gfx::palette::{CREAM, GOLD, INK, LILAC, WHITE, mix};
use crate::gfx::{Fill, Gfx, Pose, Rect, Sprite, TextStyle, Vec2, ease, sprite, vec2};
use crate::input::{Action, Device};
use crate::play::contract::{Gesture, Motion};
use crate::text::{Text, text};
use crate::ui::theme::READING;
use crate::ui::{Layout, Look, Node, Role, Ui, icons};

/// Its fingertip is at its origin.
pub static HAND: Sprite = sprite!("coach/hand");

/// How long each gesture takes, before the next has its turn.
const TURN_SECONDS: f32 = 1.5;
const KEY: f32 = 42.0;
const KEY_LETTERS: TextStyle = READING.size(17.0).color(INK);

/// One hand makes the gestures in turn. Keys are all shown, and go down in turn.
pub fn show(gestures: &[Gesture], seconds: f32, is_calm: bool, ui: &mut Ui) {
    let turns = seconds / TURN_SECONDS;
    for (index, gesture) in gestures.iter().enumerate() {
        let has_turn = turns as usize % gestures.len() == index;
        let depth = match gesture.motion {
            Motion::Timed(is_down) => f32::from(is_down),
            _ if !has_turn => 0.0,
            _ if is_calm => 1.0,
            Motion::Tap => press_depth((2.0 * turns).fract(), 0.3),
            Motion::Hold => press_depth(turns.fract(), 0.75),
        };
        if !ui.device().is_pointer() {
            key(gesture.action, gesture.at, depth, 1.0, ui);
        } else if has_turn {
            let at = gesture.at.clamp(Vec2::ZERO, ui.screen().size());
            ui.add(Node::picture(Rect::new(at.x, at.y, 0.0, 0.0), Look::Own(paint_hand, depth)));
        }
    }
}

/// From 0 to 1 and back, for a press that lasts `length` of its turn.
fn press_depth(share: f32, length: f32) -> f32 {
    ease::smooth((share - 0.05) / 0.15) * ease::smooth((0.2 + length - share) / 0.1)
}

fn paint_hand(node: &Node, depth: f32, gfx: &mut Gfx) {
    let tip = node.rect.point();
    gfx.glow(tip, Vec2::splat(56.0), GOLD.with_alpha(0.7 * depth));
    gfx.ring(tip, 30.0 - 12.0 * depth, 3.0, WHITE.with_alpha(0.35 + 0.65 * depth));
    // It comes from whichever side has room for it. At the foot it lies level, clear of any lesson over the controls.
    let screen = gfx.screen();
    let side = if tip.x > screen.w - 60.0 { -1.0 } else { 1.0 };
    let degrees = if tip.y > screen.h - 80.0 { -78.0 * side } else { -12.0 * side };
    gfx.group(Pose::from(tip).turn(degrees).stretch(side, 1.0), |gfx| {
        gfx.sprite(
            &HAND,
            Pose::from(vec2(6.0, 18.0) * (1.0 - depth)).size(0.9).swell(1.0 - 0.08 * depth).fade(0.92),
        );
    });
}

/// The width of the key or the pad's button for an action.
pub fn key_width(action: Action, ui: &Ui) -> f32 {
    (KEY_LETTERS.width(&key_name(action, ui)) + 26.0).max(KEY)
}

/// Draws it, pressed this far.
pub fn key(action: Action, centre: Vec2, depth: f32, opacity: f32, ui: &mut Ui) {
    let size = vec2(key_width(action, ui), KEY);
    let corner = (centre - size / 2.0).min(ui.screen().size() - size).max(Vec2::ZERO);
    let rect = Rect::new(corner.x, corner.y, size.x, size.y);
    let name = key_name(action, ui);
    let is_arrow = name.is_empty();
    let paint = if ui.device() == Device::Gamepad { paint_button } else { paint_key };
    ui.add(Node::new(Role::Picture, name, rect, Look::Own(paint, depth)).fade(opacity));
    if is_arrow {
        let degrees = match action {
            Action::Down => 90.0,
            Action::Left => 180.0,
            Action::Up => 270.0,
            _ => 0.0,
        };
        let face = face_of(rect, depth).centred(20.0, 20.0);
        ui.add(Node { degrees, ..Node::icon_picture(&icons::ARROW, INK, face).fade(opacity) });
    }
}

/// A direction that is on its own arrow key, or on a pad, has no name but an arrow.
fn key_name(action: Action, ui: &Ui) -> Text {
    match (ui.device(), action) {
        (Device::Gamepad, Action::Confirm) => text!(keys::pad_a),
        (Device::Gamepad, Action::Hide) => text!(keys::pad_x),
        (Device::Gamepad, _) => Text::default(),
        _ if action.is_direction() && ui.keys.has_usual_arrows() => Text::default(),
        _ => ui.key(action),
    }
}

fn face_of(key: Rect, depth: f32) -> Rect {
    Rect { y: key.y + 5.0 * depth, h: key.h - 6.0, ..key }
}

fn paint_key(node: &Node, depth: f32, gfx: &mut Gfx) {
    paint_cap(node, depth, 9.0, gfx);
}

fn paint_button(node: &Node, depth: f32, gfx: &mut Gfx) {
    paint_cap(node, depth, KEY / 2.0, gfx);
}

fn paint_cap(node: &Node, depth: f32, radius: f32, gfx: &mut Gfx) {
    let face = face_of(node.rect, depth);
    let whole = Rect { h: node.rect.bottom() - face.y, ..face };
    gfx.rounded(whole, radius, INK);
    gfx.rounded(whole.inset(2.5), radius - 2.5, mix(LILAC, INK, 0.3));
    gfx.rounded(face.inset(2.5), radius - 2.5, Fill::lit(mix(CREAM, GOLD, depth)));
    gfx.text(&node.label, face.center(), KEY_LETTERS);
}
