//! From any device to an act's input.

use super::layout::StageLayout;
use crate::gfx::{Rect, vec2};
use crate::input::Action;
use crate::play::act::{Control, FIELD, Go};
use crate::play::{Gesture, Motion};
use crate::sim::Limited;
use crate::sim::act::Input;
use crate::text::text;
use crate::ui::{Layout, Look, Node, Role, Ui};

/// A finger this far from the thing that it steers, in the field's units, steers it as hard as a key does.
const FULL_STEER: f32 = 16.0;

/// Declares the controls of an act for one player, and adds what they did to `input`.
pub fn read(control: Control, go: &dyn Go, layout: &StageLayout, input: &mut Input, ui: &mut Ui) {
    match control {
        Control::Tap | Control::Hold | Control::Together => {
            ui.in_action();
            ui.add(Node::new(Role::Button, text!(night::press), field(layout), Look::Unpainted).instant());
            for stroke in ui.strokes() {
                input.is_pressed |= stroke.is_down;
                input.is_held = stroke.is_down;
            }
            // A screen reader's press is never let go, and a pause lets go of everything.
            input.is_held &= ui.is_held(Action::Confirm) || ui.is_pressing(ui.screen());
        }
        Control::Steer => {
            ui.in_action();
            input.steer = ui.axis(Action::Left, Action::Right);
        }
        Control::Pick => {
            let targets = go.targets();
            if targets.is_empty() {
                // Otherwise the focus would go to `Pause`.
                ui.in_action();
            }
            for (index, target) in targets.into_iter().enumerate() {
                let node =
                    Node::new(Role::Button, target.label, layout.field.place_rect(target.rect), Look::Cell);
                if ui.add(node.numbered("target", index).instant().first_choice(index == 0)) {
                    input.pick = Some(index);
                }
            }
        }
    }
}

/// It is asked at every tick, since the thing being steered moves between frames.
pub fn steer_to_pointer(go: &dyn Go, layout: &StageLayout, ui: &Ui) -> Option<f32> {
    let wanted = layout.field.point_at(ui.held_at().or(ui.mouse())?).x;
    Some(((wanted - go.steered_x()) / FULL_STEER).limited(-1.0, 1.0))
}

fn field(layout: &StageLayout) -> Rect {
    layout.field.place_rect(FIELD).inset(1.0)
}

/// What the ghost hand does until the player has done anything.
pub fn gestures(control: Control, layout: &StageLayout) -> Vec<Gesture> {
    let at = |x: f32| layout.field.place(vec2(x, 160.0));
    let gesture = |action, x, motion| Gesture { action, at: at(x), motion };
    match control {
        Control::Tap => vec![gesture(Action::Confirm, 125.0, Motion::Tap)],
        Control::Hold => vec![gesture(Action::Confirm, 125.0, Motion::Hold)],
        Control::Steer => {
            vec![gesture(Action::Left, -135.0, Motion::Hold), gesture(Action::Right, 135.0, Motion::Hold)]
        }
        Control::Pick | Control::Together => Vec::new(),
    }
}
