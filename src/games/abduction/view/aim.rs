//! The place in the street that a finger or the mouse has asked for.
//!
//! The camera follows the saucer, so the street slides under a pointer that is still. Reading the place afresh in each
//! frame would send the saucer after it, to the end of the street.

use crate::gfx::Pose;
use crate::ui::Ui;

/// A mouse that has moved this far means what is now under it. Less is a tremor, or a nudge.
const NEW_AIM: f32 = 24.0;

#[derive(Default)]
pub struct Aim {
    anchor: Option<Anchor>,
}

/// What was under the pointer, and where on the screen that was.
#[derive(Clone, Copy)]
struct Anchor {
    street: f32,
    screen: f32,
}

impl Aim {
    pub fn update(&mut self, camera: Pose, ui: &Ui) -> Option<f32> {
        let Some(pointer) = ui.held_at().or(ui.mouse()) else {
            self.anchor = None;
            return None;
        };
        // A mouse's button only fires, but each new finger asks for a place.
        self.anchor.take_if(|anchor| match ui.mouse() {
            Some(_) => (pointer.x - anchor.screen).abs() > NEW_AIM,
            None => ui.pressed_elsewhere(),
        });
        let anchor =
            self.anchor.get_or_insert(Anchor { street: camera.point_at(pointer).x, screen: pointer.x });
        Some(anchor.street + (pointer.x - anchor.screen) / camera.size)
    }
}
