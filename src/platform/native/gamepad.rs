//! Gamepads through gilrs, reported as a browser would report them.

use gilrs::{Axis, Button, EventType, Gamepad, GamepadId, Gilrs};

use crate::platform::Pad;

/// The W3C standard layout, in order.
const STANDARD: [Button; 16] = {
    use Button::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};

fn bits(is_down: impl Fn(Button) -> bool) -> u32 {
    STANDARD.iter().enumerate().map(|(index, &button)| u32::from(is_down(button)) << index).sum()
}

pub fn poll(gilrs: &mut Gilrs) -> Vec<Pad> {
    // A tap may begin and end between two frames.
    let mut tapped = Vec::new();
    while let Some(event) = gilrs.next_event() {
        if let EventType::ButtonPressed(button, _) = event.event {
            tapped.push((event.id, button));
        }
    }
    let describe = |(id, gamepad): (GamepadId, Gamepad)| {
        let buttons = bits(|button| gamepad.is_pressed(button) || tapped.contains(&(id, button)));
        // gilrs says 0 for an axis that has not moved, so only a device with face buttons is trusted with a stick.
        let has_stick = gamepad.button_code(Button::South).is_some();
        let stick = vec![gamepad.value(Axis::LeftStickX), -gamepad.value(Axis::LeftStickY)];
        let axes = if has_stick { stick } else { Vec::new() };
        Pad { id: usize::from(id) as u32, is_standard: true, buttons, axes, changed: None }
    };
    gilrs.gamepads().map(describe).collect()
}
